import asyncio
from contextlib import aclosing, suppress

import aiohttp
import pytest
import pytest_asyncio

from bot.config import Settings
from bot.engines.chat import embedded, events
from bot.engines.chat.embedded import EmbeddedModel
from bot.engines.chat.gguf_files import gguf_file
from bot.engines.local.cores import share
from bot.engines.opening import started
from bot.engines.protocols import CallerOptions, EngineError, Fault, Message
from bot.wiring import open_model
from tests.engines.helpers import collect, failure
from tests.speech import TEST_MODEL
from tests.standin.service import Log

pytestmark = pytest.mark.asyncio(loop_scope="module")

SYSTEM = Message("system", "You are a helpful assistant in a voice channel. Answer in one short sentence.")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def model():
    parameters = embedded._parameters

    def greedy(*arguments):
        chosen = parameters(*arguments)
        chosen.sampling.temp = 0
        return chosen

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(embedded, "_parameters", greedy)
        async with open_model(Settings(llm_model="HuggingFaceTB/SmolLM2-135M-Instruct")) as opened:
            yield opened


@pytest.fixture
def chunks(monkeypatch):
    """Everything that the server sends, including its own count of cached tokens."""
    seen, read = Log(), events._chunk
    monkeypatch.setattr(events, "_chunk", lambda event, request: seen.append(event) or read(event, request))
    return seen


async def answer(model, question, max_tokens):
    text = ""
    with suppress(EngineError):
        async for part in model.stream([SYSTEM, Message("user", question)], max_tokens=max_tokens):
            text += part
    return text


async def test_the_converted_model_knows_things_and_keeps_quiet(model, capfd):
    assert "Paris" in await answer(model, "Which city is the capital of France?", 24)
    assert (model.service, model.supports_tools) == (None, False)
    assert capfd.readouterr() == ("", "")


async def test_the_system_prompt_is_read_once(model, chunks):
    await answer(model, "Hello", 1)
    await answer(model, "Goodbye", 1)
    assert chunks[-1]["timings"]["cache_n"] > chunks[-1]["timings"]["prompt_n"]


async def test_a_reply_that_is_ended_early_has_the_servers_own_counts(model, chunks):
    options = CallerOptions()
    async with aclosing(
        model.stream([SYSTEM, Message("user", "Tell a story.")], max_tokens=50, options=options)
    ) as reply:
        for _ in range(3):
            await anext(reply)
    [total] = {chunk["prompt_progress"]["total"] for chunk in chunks if "prompt_progress" in chunk}
    assert (options.prompt_tokens, options.completion_tokens) == (total, 3)


async def test_cancelling_frees_the_model_even_while_it_reads_the_prompt(model, chunks):
    for _ in range(2):
        chunks.clear()
        asking = asyncio.create_task(answer(model, "word " * 1900, 1))
        while not any("prompt_progress" in chunk for chunk in chunks):
            await chunks.reaches(len(chunks) + 1)
        asking.cancel()
        await asyncio.wait([asking])
    # Had the first request run on, the second would have found its whole prompt in the cache.
    progress = chunks[-1]["prompt_progress"]
    assert progress["cache"] < progress["total"] * 0.9


async def test_a_prompt_too_long_for_the_context_is_explained(model):
    error = await failure(collect(model.stream([Message("user", "word " * 3000)], max_tokens=5)))
    assert error.fault is Fault.REFUSED
    assert "LLM_CONTEXT_TOKENS" in str(error)


async def test_the_server_is_on_loopback_and_wants_its_key(model):
    address = model._server.listening_address
    assert address.startswith("http://127.0.0.1:")
    async with aiohttp.ClientSession() as session, session.post(f"{address}/v1/chat/completions", json={}) as response:
        assert response.status == 401


async def test_a_damaged_file_is_explained(tmp_path):
    (tmp_path / "model.gguf").write_bytes(b"not a model")
    with pytest.raises(EngineError, match="Cannot load"):
        EmbeddedModel(tmp_path / "model.gguf", threads=share(1))


async def test_a_prompt_that_was_read_ahead_is_not_read_again(model, chunks):
    words = "Which of the rivers that run through the middle of Europe is the longest"
    await model.read_ahead([SYSTEM, Message("user", words)], ())
    await answer(model, f"{words} one?", 1)
    assert chunks[-1]["timings"]["prompt_n"] < 12


async def test_two_replies_are_written_at_once_where_there_are_cores():
    two = EmbeddedModel(gguf_file(TEST_MODEL), threads=share(2), is_starter=True, jobs=2)
    async with started(two):
        asked = [SYSTEM, Message("user", "Count from one to a hundred.")]
        async with aclosing(two.stream(asked, max_tokens=400)) as first:
            await anext(first)
            assert "Paris" in await answer(two, "Which city is the capital of France?", 24)
        assert two.context_tokens == embedded.CONTEXT_TOKENS
