"""Which local recogniser hears. The choice is real, and the two models are fakes that say their own names."""

import asyncio
import logging
from contextlib import asynccontextmanager

import pytest

from bot.audio.pcm import silence
from bot.config import Settings
from bot.engines.hearing import local_recogniser, standby
from bot.engines.hearing.parakeet_files import is_parakeet, parakeet_folder
from bot.engines.hearing.standby import WithStandby
from bot.engines.local.checksums import CHECKSUMS_FILE, with_checksums
from bot.engines.protocols import EngineError, Fault, Transcript
from bot.priority import IS_SPARE
from bot.wiring import open_recogniser
from tests.engines.helpers import failure
from tests.virtual_time import on_virtual_time

OFFLINE = EngineError(Fault.UNREACHABLE, "Cannot download.")


class Fake:
    def __init__(self, name, load_s=0):
        self.name, self.load_s, self.error, self.opened, self.is_open = name, load_s, None, [], False

    @asynccontextmanager
    async def __call__(self, model=None, settings=None):
        self.opened.append(model)
        await asyncio.sleep(self.load_s)
        if self.error:
            raise self.error
        self.is_open = True
        try:
            yield self
        finally:
            self.is_open = False

    async def transcribe(self, audio, **_):
        return Transcript(self.name)


@pytest.fixture
def fakes(monkeypatch, caplog):
    caplog.set_level(logging.INFO)
    parakeet, whisper = Fake("Parakeet"), Fake("Whisper")
    monkeypatch.setattr(local_recogniser, "_open_parakeet", parakeet)
    monkeypatch.setattr(local_recogniser, "_open_whisper", whisper)
    monkeypatch.setattr(local_recogniser, "usable_memory", lambda: 8e9)
    return parakeet, whisper


async def who_hears(recogniser, *languages):
    return (await recogniser.transcribe(silence(0), languages=languages)).text


async def chosen(**settings):
    async with open_recogniser(Settings(**settings)) as recogniser:
        return await who_hears(recogniser, "en")


@pytest.mark.parametrize(
    ("settings", "memory", "name", "reason"),
    [
        ({}, 8e9, "Parakeet", "it knows your LANGUAGES"),
        ({"stt_model": "small"}, 8e9, "Whisper", "STT_MODEL is small"),
        ({"languages": ("en", "ja")}, 8e9, "Whisper", "LANGUAGES has ja"),
        ({}, 2e9, "Whisper", "2.2 GB of memory, and it can have 2.0 GB"),
        ({"openai_api_key": "key"}, 2e9, "Parakeet", "there is room"),
        ({"stt_model": "NVIDIA/parakeet-tdt-0.6b-v3", "languages": ("en", "ja")}, 1e9, "Parakeet", "STT_MODEL"),
    ],
)
async def test_start_up_says_which_it_chose_and_why(fakes, monkeypatch, caplog, settings, memory, name, reason):
    monkeypatch.setattr(local_recogniser, "usable_memory", lambda: memory)
    assert await chosen(**settings) == name
    [message] = caplog.messages
    assert message.startswith(f"Hearing with {name}, because") and reason in message
    assert [fake.name for fake in fakes if fake.opened] == [name]


async def test_without_parakeet_it_carries_on_with_whisper_and_says_so_once(fakes, caplog):
    fakes[0].error = OFFLINE
    assert await chosen() == "Whisper"
    [message] = caplog.messages
    assert "Hearing with Whisper" in message and str(OFFLINE) in message


@pytest.mark.parametrize(
    ("first", "told"), [(OFFLINE, str(OFFLINE)), (EngineError(Fault.UNSUPPORTED, "Damaged."), f"Damaged. {OFFLINE}")]
)
async def test_with_neither_there_is_one_message(fakes, caplog, first, told):
    fakes[0].error, fakes[1].error = first, OFFLINE
    assert str(await failure(chosen())) == told and not caplog.messages


def test_models_carries_on_without_parakeet_unless_it_was_named(fakes, monkeypatch, caplog):
    def offline(_):
        raise OFFLINE

    monkeypatch.setattr("bot.engines.hearing.whisper_files.whisper_folder", lambda _: None)
    monkeypatch.setattr("bot.engines.hearing.parakeet_files.parakeet_folder", offline)
    local_recogniser.download(Settings())
    assert str(OFFLINE) in caplog.text
    with pytest.raises(EngineError):
        local_recogniser.download(Settings(stt_model="parakeet"))


async def test_a_members_other_language_loads_whisper_once_and_only_for_them(fakes):
    async with open_recogniser(Settings()) as recogniser:
        heard = await asyncio.gather(*(who_hears(recogniser, *codes) for codes in (["ja"], ["en", "ko"], ["fr"], [])))
        assert heard == ["Whisper", "Whisper", "Parakeet", "Parakeet"] and fakes[1].opened == [None]
    assert not any(fake.is_open for fake in fakes)


@on_virtual_time
async def test_a_download_outlives_the_turn_that_started_it():
    whisper = Fake("Whisper", load_s=100)
    recogniser = WithStandby(Fake("Parakeet"), {"en"}, whisper)
    assert "still downloading" in str(await failure(who_hears(recogniser, "ja")))
    assert await who_hears(recogniser, "ja", "en") == "Parakeet"
    await asyncio.sleep(100)
    assert await who_hears(recogniser, "ja") == "Whisper" and len(whisper.opened) == 1


async def test_a_standby_that_a_preview_asked_for_is_warmed_like_any_other():
    @asynccontextmanager
    async def open_whisper():
        yield Fake("cold" if IS_SPARE.get() else "warm")

    IS_SPARE.set(True)
    assert await who_hears(WithStandby(Fake("Parakeet"), {"en"}, open_whisper), "ja") == "warm"


@on_virtual_time
async def test_a_failed_download_is_explained_and_tried_again_later():
    whisper = Fake("Whisper")
    whisper.error = OFFLINE
    recogniser = WithStandby(Fake("Parakeet"), {"en"}, whisper)
    assert [str(await failure(who_hears(recogniser, "ja"))) for _ in range(2)] == [str(OFFLINE)] * 2
    whisper.error = None
    await asyncio.sleep(standby.RETRY_AFTER_S)
    assert await who_hears(recogniser, "ja") == "Whisper" and len(whisper.opened) == 2


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / "weights.bin").write_bytes(b"weighty"),
        lambda folder: (folder / "weights.bin").unlink(),
        lambda folder: (folder / CHECKSUMS_FILE).write_text("["),
    ],
    ids=["changed", "missing", "bad list"],
)
def test_a_damaged_folder_is_found_before_it_is_loaded(tmp_path, damage):
    (tmp_path / "joint.onnx").touch()
    (tmp_path / "weights.bin").write_bytes(b"weights")
    with_checksums(lambda _: None)(tmp_path)
    assert is_parakeet(str(tmp_path)) and parakeet_folder(str(tmp_path)) == tmp_path
    damage(tmp_path)
    with pytest.raises(EngineError, match=r"is damaged\. Delete that folder"):
        parakeet_folder(str(tmp_path))
