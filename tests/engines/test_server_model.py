import asyncio
import logging
from contextlib import aclosing
from types import SimpleNamespace

import pytest
from openai.types.chat import ChatCompletionChunk

from bot.engines.chat import events
from bot.engines.chat.listing import chat_models
from bot.engines.chat.reply import MOST_CALLS, Deadlines, _Reply, read_reply
from bot.engines.chat.request import COMPATIBLE, OPENAI
from bot.engines.chat.server import ServerModel
from bot.engines.openai_api import MAX_COMPLAINT_BYTES
from bot.engines.protocols import Fault, Message, ToolCall
from tests.engines.helpers import collect, endpoint, failure
from tests.standin.openai import Gate, OpenAIStandIn, Reply
from tests.virtual_time import now, on_virtual_time

QUESTION = [Message("user", "A private question")]
SEARCH = SimpleNamespace(name="web_search", description="Search.", parameter="query")


@pytest.fixture
def model(server, closing):
    return closing(ServerModel(endpoint(server), None))


async def ask(model, heard=None, **options):
    heard = [] if heard is None else heard
    async for item in model.stream(QUESTION, **{"max_tokens": 100} | options):
        heard.append(item)
    return "".join(heard)


async def test_text_streams_before_the_reply_ends_and_thinking_is_off_and_unseen(server, model):
    gate = Gate()
    server.replies.append(Reply("First", gate, " second", reasoning="Let me think"))
    async with aclosing(model.stream(QUESTION, max_tokens=50)) as reply:
        assert await anext(reply) == "First"
        gate.release()
        assert await collect(reply) == [" second"]
    body = server.requests[0].body
    assert body["messages"] == [{"role": "user", "content": "A private question"}]
    assert (body["model"], body["max_tokens"], body["reasoning_effort"]) == ("stand-in", 50, "none")
    assert body["chat_template_kwargs"] == {"enable_thinking": False}


async def test_cancelling_hangs_up(server, model):
    gate = Gate()
    server.replies.append(Reply("First", gate))
    asking = asyncio.create_task(ask(model))
    await gate.reached.wait()
    asking.cancel()
    await asyncio.wait([asking])
    await server.requests[0].ended.wait()
    assert server.requests[0].hung_up.is_set()


async def test_closing_a_reply_hangs_up(server, model):
    server.replies.append(Reply("First", Gate()))
    async with aclosing(model.stream(QUESTION, max_tokens=50)) as reply:
        await anext(reply)
    await server.requests[0].ended.wait()
    assert server.requests[0].hung_up.is_set()


async def test_tool_calls_arrive_whole_after_the_text_and_can_be_answered(server, model):
    server.replies.append(Reply("Looking", calls=[("web_search", {"query": "weather in Tokyo"}), ("read_page", "{}")]))
    text, search, read = await collect(model.stream(QUESTION, tools=[SEARCH], max_tokens=50))
    assert (text, read.name) == ("Looking", "read_page")
    assert search == ToolCall("call_1_0", "web_search", '{"query": "weather in Tokyo"}')
    assert server.requests[0].body["tools"][0]["function"]["parameters"]["required"] == ["query"]
    exchange = [Message("assistant", "", (search,)), Message("tool", "Sunny", tool_call_id=search.id)]
    await collect(model.stream(QUESTION + exchange, max_tokens=50))
    _, call, result = server.requests[1].messages
    assert call["tool_calls"][0]["id"] == result["tool_call_id"] == search.id


@pytest.mark.parametrize(
    ("ending", "fault"),
    [
        ({"end": "cut"}, Fault.CUT_OFF),
        ({"end": "drop"}, Fault.CUT_OFF),
        ({"end": "error"}, Fault.CUT_OFF),
        ({"end": "failed"}, Fault.CUT_OFF),
        ({"end": "length"}, Fault.TOO_LONG),
        ({"end": "content_filter"}, Fault.DECLINED),
        ({"refusal": "No."}, Fault.DECLINED),
        ({"end": "cut", "calls": [("web_search", '{"que')]}, Fault.CUT_OFF),
    ],
)
async def test_a_bad_ending_raises_after_the_text_so_far(server, model, ending, fault):
    gate, heard = Gate(), []
    server.replies.append(Reply("So", gate, **ending))

    async def listen():
        async for item in model.stream(QUESTION, max_tokens=50):
            heard.append(item)
            gate.release()

    assert (await failure(listen())).fault is fault
    assert (heard, len(server.requests)) == (["So"], 1)


@pytest.mark.parametrize("reason", [1, True, {"type": "stop"}])
async def test_a_finish_reason_that_is_no_string_is_a_plain_end(server, model, reason):
    server.replies.append(Reply("So", end=reason))
    assert await ask(model) == "So"


async def test_an_empty_reply_is_just_empty(server, model):
    server.replies.append(Reply())
    assert await ask(model) == ""


@pytest.mark.parametrize(("deadlines", "text"), [(Deadlines(0.1, 600), ""), (Deadlines(600, 0.1), "So")])
async def test_keep_alives_do_not_hide_a_stall(server, closing, deadlines, text):
    server.replies.append(Reply(text, end="stall"))
    heard, model = [], closing(ServerModel(endpoint(server), "any", deadlines=deadlines))
    assert (await failure(ask(model, heard))).fault is Fault.STALLED
    assert "".join(heard) == text


async def test_a_server_that_ignores_the_cap_is_cut_off(server, model):
    server.replies.append(Reply("word " * 500))
    heard = []
    assert (await failure(ask(model, heard, max_tokens=10))).fault is Fault.TOO_LONG
    assert 40 < len("".join(heard)) < 100


@pytest.mark.parametrize(
    ("parameter", "complaint"),
    [
        ("chat_template_kwargs", "Unrecognized request argument supplied: chat_template_kwargs"),
        ("chat_template_kwargs", "Extra inputs are not permitted"),
        ("reasoning_effort", "tiny does not support thinking"),
        ("max_tokens", "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."),
        ("tools", "tiny does not support tools"),
    ],
)
async def test_a_refused_option_is_dropped_and_remembered(server, model, parameter, complaint):
    server.refuses = {parameter: complaint}
    assert await ask(model, tools=[SEARCH]) == "Okay."
    server.rejected.clear()
    assert await ask(model, tools=[SEARCH]) == "Okay."
    assert not server.rejected
    assert model.supports_tools == (parameter != "tools") == bool(server.requests[-1].tools)


async def test_a_refusal_for_another_reason_teaches_nothing_and_quotes_nothing(server, model, caplog):
    caplog.set_level(logging.DEBUG)
    server.answer = lambda request: Reply(status=400, error="Bad tools near: A private question")
    error = await failure(ask(model, tools=[SEARCH]))
    assert error.fault is Fault.REFUSED
    assert "private" not in str(error) + caplog.text
    assert model.supports_tools


def test_openai_gets_the_least_effort_that_its_model_allows():
    body = OPENAI.body(QUESTION, (), 50)
    assert body.keys() == {"messages", "max_completion_tokens", "reasoning_effort"}
    plainer = OPENAI.after_refusal(400, "'reasoning_effort' does not support 'none'", body)
    assert plainer.body(QUESTION, (), 50)["reasoning_effort"] == "minimal"


def test_a_complaint_about_a_tools_result_does_not_turn_tools_off():
    body = COMPATIBLE.body([*QUESTION, Message("tool", "", tool_call_id="1")], [SEARCH], 50)
    assert COMPATIBLE.after_refusal(500, "A tool message must follow a call", body) is None


@pytest.mark.parametrize(
    "reply",
    [
        Reply(status=400, error="This model's maximum context length is 4096 tokens"),
        Reply(status=400, error="request (2031 tokens) exceeds the available context size (1024 tokens)"),
        Reply(status=413, error="Request too large on tokens per minute"),
        Reply(end="error", error="The model is loaded with a context length of only 4096 tokens"),
    ],
    ids=["vLLM", "llama.cpp", "Groq", "LM Studio"],
)
async def test_an_overflowing_context_names_the_setting(server, model, reply):
    server.replies.append(reply)
    assert "LLM_CONTEXT_TOKENS" in str(await failure(ask(model)))


async def test_a_moderators_refusal_is_not_blamed_on_the_key(server, model):
    server.replies.append(Reply(status=403, error="This model requires moderation. Your input was flagged"))
    assert (await failure(ask(model))).fault is Fault.DECLINED


async def test_one_botched_tool_call_does_not_turn_tools_off(server, model):
    server.replies.append(Reply(status=400, error="tool call validation failed (tool_use_failed)"))
    assert await ask(model, tools=[SEARCH]) == "Okay."
    assert model.supports_tools and [bool(request.tools) for request in server.requests] == [True, False]


@pytest.mark.parametrize("arguments", ["", '{"que', "[1]"])
async def test_a_model_can_be_told_that_its_arguments_were_malformed(server, model, arguments):
    call = ToolCall("1", "web_search", arguments)
    exchange = [Message("assistant", "", (call,)), Message("tool", "Use JSON.", tool_call_id=call.id)]
    assert await collect(model.stream(QUESTION + exchange, max_tokens=50)) == ["Okay", "."]
    assert server.requests[0].messages[1]["tool_calls"][0]["function"]["arguments"] == "{}"


async def test_a_rate_limit_is_waited_out_only_if_it_is_short(server, model):
    server.replies += [Reply(status=429), "Okay.", Reply(status=429, retry_after_s=3)]
    assert await ask(model) == "Okay."
    assert (await failure(ask(model))).fault is Fault.OVERLOADED


async def test_a_loading_server_is_waited_for(server, model):
    server.loading = 3
    assert await ask(model) == "Okay."


async def test_the_only_chat_model_and_its_context_are_discovered(server, model):
    server.models = ["text-embedding-small", {"id": "qwen", "max_model_len": 8192}]
    await model.start()
    await ask(model)
    assert (server.requests[0].body["model"], model.context_tokens) == ("qwen", 8192)


def test_only_a_whole_word_rules_a_model_out_of_chat():
    chat = ["/models/whispering-llama-8b.gguf", "embedded-coder", "transcriber-llama", "watts-7b"]
    others = ["whisper_large", "CrisperWhisper", "gpt-4o-transcribe", "embeddinggemma", "bge-reranker", "my_tts_1"]
    assert list(chat_models([{"id": name} for name in chat + others])) == chat


async def test_a_named_model_needs_no_list(server, closing):
    server.models = None
    model = closing(ServerModel(endpoint(server), "mine", context_tokens=1000))
    await model.start()
    assert (await ask(model), model.context_tokens) == ("Okay.", 1000)


@pytest.mark.parametrize(
    ("listing", "tokens"),
    [
        ({"data": [{"id": "mine", "context_length": 8192}, {"id": "other", "context_length": 512}]}, 8192),
        ({"data": [{"id": "model.gguf", "meta": {"n_ctx": 1024, "n_ctx_train": 8192}}]}, 1024),
        ([{"id": "mine", "context_length": 1_000_000}], 32_768),
        ({"data": None}, 4096),
    ],
    ids=["OpenRouter", "llama.cpp under another name", "a bare list", "Ollama with no model"],
)
async def test_each_servers_list_gives_the_context(server, closing, listing, tokens):
    server.listings["models"] = listing
    model = closing(ServerModel(endpoint(server), "mine"))
    await model.start()
    assert model.context_tokens == tokens


async def test_a_list_that_failed_at_start_up_is_read_at_the_first_reply(server, closing):
    server.script(key="not ready", models=[{"id": "mine", "max_model_len": 2048}])
    model = closing(ServerModel(endpoint(server), "mine"))
    await failure(model.start())
    server.key = None
    assert (await ask(model), model.context_tokens) == ("Okay.", 2048)


def test_calls_that_share_an_index_stay_apart():
    reply = _Reply()
    for name in ("first", "second"):
        call = {"index": 0, "id": name, "function": {"name": name, "arguments": "{}"}}
        reply.take(ChatCompletionChunk.construct(choices=[{"delta": {"tool_calls": [call]}}]))
    assert reply.calls == [ToolCall("first", "first", "{}"), ToolCall("second", "second", "{}")]


@pytest.mark.parametrize(
    ("status", "complaint"),
    [
        (500, "tools param requires --jinja flag"),
        (500, "this model cannot use tools"),
        (500, "Internal error: 'tools' param is not allowed for this model"),
        (500, "Tool calling is disabled"),
        (404, "No endpoints found that support tool use"),
    ],
)
async def test_tools_refused_with_an_odd_status_are_dropped(server, model, status, complaint):
    server.answer = lambda request: Reply(status=status, error=complaint) if request.tools else "Okay."
    assert (await ask(model, tools=[SEARCH]), model.supports_tools) == ("Okay.", False)


async def test_a_server_on_this_machine_is_not_reached_through_a_proxy(server, closing, monkeypatch):
    async with OpenAIStandIn("From the proxy.") as proxy:
        monkeypatch.setenv("http_proxy", proxy.origin)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        assert await ask(closing(ServerModel(endpoint(server), "any"))) == "Okay."


@pytest.mark.parametrize("answer", [{}, {"models": [{"name": "chat"}]}, {"data": None}, []])
def test_a_list_of_another_shape_is_an_empty_one_and_stops_nothing(answer):
    assert chat_models(answer) == {}


async def test_one_huge_chunk_gives_its_start_and_says_why_it_ends(server, model):
    server.replies.append(Reply({"content": "word " * 320_000}))
    heard = []
    assert (await failure(ask(model, heard))).fault is Fault.TOO_LONG
    assert "".join(heard) == "word " * 160


@pytest.mark.parametrize(
    "delta",
    [
        {"reasoning_details": [{"type": "reasoning.encrypted", "data": "x" * 100_000}]},
        {"reasoning_details": [{}] * 5000},
        {"tool_calls": [{"index": 0, "function": {"name": "x" * 100_000}}]},
        {"tool_calls": [{"index": 0, "function": {"arguments": "[" * 100_000}}]},
    ],
    ids=["signatures", "fragments", "names", "arguments"],
)
async def test_nothing_that_a_reply_carries_grows_without_limit(server, model, delta):
    server.replies.append(Reply(*[delta] * 5, end="stall"))
    assert (await failure(ask(model))).fault is Fault.TOO_LONG


@pytest.mark.parametrize("at_once", [1, 2000])
async def test_of_thousands_of_calls_only_the_first_are_read(server, model, at_once):
    calls = [{"index": index, "function": {"name": "web_search", "arguments": "{}"}} for index in range(2000)]
    server.replies.append(Reply(*({"tool_calls": calls[at : at + at_once]} for at in range(0, 2000, at_once))))
    assert len(await collect(model.stream(QUESTION, tools=[SEARCH], max_tokens=50))) == MOST_CALLS


async def test_deeply_nested_arguments_go_back_as_none(server, model):
    call = ToolCall("1", "web_search", "[" * 3000)
    await collect(model.stream([*QUESTION, Message("assistant", "", (call,))], max_tokens=50))
    assert server.requests[0].messages[1]["tool_calls"][0]["function"]["arguments"] == "{}"


async def test_only_the_start_of_a_huge_complaint_is_read(server, model):
    server.answer = lambda request: Reply(status=403, error="x" * MAX_COMPLAINT_BYTES + " flagged by moderation")
    assert (await failure(ask(model))).fault is Fault.REFUSED


async def blocks_of(*blocks):
    for block in blocks:
        yield block


@pytest.mark.parametrize("block", [b"x", b"data: 1\n", b"\n"], ids=["line", "event", "blank lines"])
async def test_an_endless_stream_is_given_up_at_a_limit(block, monkeypatch):
    monkeypatch.setattr(events, "MAX_STREAM_BYTES", 3 * events.MAX_EVENT_BYTES)
    blocks = blocks_of(*[block * 4096] * 200)
    assert (await failure(collect(events.read_chunks(blocks, None)))).fault is Fault.TOO_LONG
    assert await collect(blocks)


async def test_an_event_nested_too_deeply_is_refused():
    blocks = blocks_of(b"data: " + b"[" * 100_000 + b"\n\n")
    assert (await failure(collect(events.read_chunks(blocks, None)))).fault is Fault.TOO_LONG


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
async def test_events_are_read_however_their_lines_end_and_their_bytes_arrive(line_end):
    lines = [": hello", "", "event: chunk", 'data:{"choices":', 'data: [{"delta": {"content": "añ"}}]}', "", ""]
    body = line_end.join(lines).encode()
    for blocks in ([body], [bytes([byte]) for byte in body]):
        [chunk] = await collect(events.read_chunks(blocks_of(*blocks), None))
        assert chunk.choices[0].delta.content == "añ"


@on_virtual_time
async def test_reasoning_that_only_drips_runs_out_of_time():
    async def chunks():
        while True:
            await asyncio.sleep(15)
            yield ChatCompletionChunk.construct(choices=[{"delta": {"reasoning": "Hm"}}])

    with pytest.raises(TimeoutError):
        await collect(read_reply(chunks(), first_token_by=60, next_token_s=20, max_tokens=400, slack_s=60))
    assert now() < 90


@pytest.mark.parametrize("block_bytes", [64, 10 * events.STEP_BYTES])
async def test_a_flood_that_has_already_arrived_leaves_the_event_loop_to_others(block_bytes):
    blocks = [bytes(block_bytes)] * (10 * events.STEP_BYTES // block_bytes)
    read = others_ran_at = 0

    def other_work():
        nonlocal others_ran_at
        others_ran_at = read

    asyncio.get_running_loop().call_soon(other_work)
    async for step in events.read_blocks(SimpleNamespace(aiter_bytes=lambda: blocks_of(*blocks))):
        read += len(step)
    assert (others_ran_at, read) == (events.STEP_BYTES, 10 * events.STEP_BYTES)
