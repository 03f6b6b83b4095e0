import asyncio
import json
import shutil

import pytest

from bot.engines.voices.piper import PiperVoice
from bot.engines.voices.piper_files import piper_files
from tests.standin.edge import EdgeStandIn
from tests.standin.openai import OpenAIStandIn


@pytest.fixture(scope="session")
def piper(tmp_path_factory):
    """The real voice with its noise turned off, so that it says the same thing in the same way on every run."""
    [model] = piper_files(None, [])
    copy = tmp_path_factory.mktemp("piper") / model.name
    shutil.copy(model, copy)
    config = json.loads(model.with_suffix(".onnx.json").read_text(encoding="utf-8"))
    config["inference"] |= {"noise_scale": 0, "noise_w": 0}
    copy.with_suffix(".onnx.json").write_text(json.dumps(config), encoding="utf-8")
    voice = PiperVoice(piper_files(str(copy), []), threads=1, streams=True)
    yield voice
    asyncio.run(voice.close())


@pytest.fixture
async def server():
    async with OpenAIStandIn() as standin:
        yield standin


@pytest.fixture
async def edge(monkeypatch):
    # A busy machine must not pass for a stalled service. The tests of stalls set their own deadlines.
    for name in ("FIRST_AUDIO_DEADLINE_S", "NEXT_AUDIO_DEADLINE_S", "LIST_DEADLINE_S"):
        monkeypatch.setattr(f"bot.engines.voices.edge.{name}", 600)
    async with EdgeStandIn() as standin:
        standin.redirect(monkeypatch.setattr)
        yield standin


@pytest.fixture
async def closing():
    """Closes an engine after the test."""
    engines = []
    yield lambda engine: engines.append(engine) or engine
    for engine in engines:
        await engine.close()
