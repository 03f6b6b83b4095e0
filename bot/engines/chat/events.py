"""Reads the server-sent events of a chat reply, within limits.

The SDK's own reader has none: it keeps a line of any length, and builds an object for every item of any list.
"""

import asyncio
import json
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, suppress
from types import SimpleNamespace
from typing import Any

import httpx2
import openai
import pydantic_core
from openai.types.chat.chat_completion_chunk import ChoiceDelta

from bot.engines.protocols import CallerOptions, EngineError, Fault

# Some servers send a whole reply as one event. The longest that the bot accepts fits, even in escapes.
MAX_EVENT_BYTES = 256 * 1024
# Over twice the longest reply with all its reasoning, sent a token at a time.
MAX_STREAM_BYTES = 16 * 1024 * 1024
MAX_LIST_ITEMS = 128
STEP_BYTES = 4096
USAGE_FIELDS = ("prompt_tokens", "completion_tokens")
EMPTY_DELTA = {"content": None, "refusal": None, "tool_calls": None}

Chunk = SimpleNamespace
"""Has the `choices` and `usage` of the SDK's ChatCompletionChunk, which takes longer to build than all the rest."""


async def read_blocks(response: httpx2.Response) -> AsyncGenerator[bytes]:
    """The body a little at a time, so that a flood leaves the event loop to others in between."""
    unbroken = 0
    async with aclosing(response.aiter_bytes()) as blocks:
        async for block in blocks:
            for start in range(0, len(block), STEP_BYTES):
                yield (step := block[start : start + STEP_BYTES])
                if (unbroken := unbroken + len(step)) >= STEP_BYTES:
                    unbroken = 0
                    await asyncio.sleep(0)


async def read_chunks(blocks: AsyncIterator[bytes], request: httpx2.Request) -> AsyncGenerator[Chunk]:
    """Past a limit it yields what it can make of the event in hand, and raises TOO_LONG."""
    data, line, total = bytearray(), bytearray(), 0
    after_return = False
    async for block in blocks:
        total += len(block)
        # The two bytes of one line end may come in two blocks.
        for part in (block.removeprefix(b"\n") if after_return else block).splitlines(keepends=True):
            line += part
            if not part.endswith((b"\n", b"\r")):
                continue
            if line.startswith(b"data:"):
                data += line[5:]
            elif data and line.isspace():
                if data.lstrip().startswith(b"[DONE]"):
                    return
                if not data.isspace():
                    yield _chunk(_parsed(data), request)
                data.clear()
            line.clear()
        after_return = block.endswith(b"\r")
        if len(data) + len(line) > MAX_EVENT_BYTES or total > MAX_STREAM_BYTES:
            if start := _start_of(data + line.removeprefix(b"data:")):
                yield start
            raise too_much()


async def counted(chunks: AsyncGenerator[Chunk], options: CallerOptions) -> AsyncGenerator[Chunk]:
    """Adds the server's own count to `options`. Some send a running total with every chunk."""
    prompt_tokens, completion_tokens = options.prompt_tokens, options.completion_tokens
    async with aclosing(chunks):
        async for chunk in chunks:
            if chunk.usage:
                options.prompt_tokens = prompt_tokens + chunk.usage.prompt_tokens
                options.completion_tokens = completion_tokens + chunk.usage.completion_tokens
            yield chunk


def too_much() -> EngineError:
    return EngineError(Fault.TOO_LONG, "The model sent far more than a reply can hold. Ask for less.")


def _parsed(data: bytearray) -> Any:
    try:
        return json.loads(data.decode())
    except RecursionError:
        raise too_much() from None


def _chunk(event: Any, request: httpx2.Request) -> Chunk:
    """An event of the wrong shape raises TypeError or AttributeError, as it would in the SDK."""
    if error := event.get("error"):
        raise openai.APIError("The stream reported an error", request, body=error)
    choices = [
        SimpleNamespace(delta=_delta(_trimmed(choice.get("delta"))), finish_reason=choice.get("finish_reason"))
        for choice in list(event.get("choices") or ())[:1]
    ]
    usage = _usage(event.get("usage") or _so_far(event))
    return Chunk(choices=choices, usage=usage and SimpleNamespace(**usage))


def _delta(fields: dict[str, Any] | None) -> object:
    if fields is None:
        return None
    return ChoiceDelta.construct(**fields) if fields.get("tool_calls") else SimpleNamespace(**EMPTY_DELTA | fields)


def _so_far(event: Any) -> dict[str, int] | None:
    """llama.cpp's running counts."""
    match event.get("timings"):
        case {"cache_n": int(cached), "prompt_n": int(read), "predicted_n": int(written)}:
            return {"prompt_tokens": cached + read, "completion_tokens": written}
    return None


def _usage(usage: Any) -> dict[str, int] | None:
    counts = {name: usage.get(name) for name in USAGE_FIELDS} if isinstance(usage, dict) else {}
    whole = {name: count for name, count in counts.items() if isinstance(count, int)}
    return whole if len(whole) == len(USAGE_FIELDS) else None


def _trimmed(delta: Any) -> dict[str, Any] | None:
    if delta is None:
        return None
    if isinstance(calls := delta.get("tool_calls"), list):
        del calls[MAX_LIST_ITEMS:]  # only the first few are ever run
    if len(delta) > MAX_LIST_ITEMS or any(isinstance(it, list) and len(it) > MAX_LIST_ITEMS for it in delta.values()):
        raise too_much()
    return dict(delta)


def _start_of(data: bytearray) -> Chunk | None:
    """The text at the start of an event that is too long to read."""
    with suppress(ValueError, LookupError, TypeError):
        event = pydantic_core.from_json(bytes(data), allow_partial="trailing-strings")
        if isinstance(text := event["choices"][0]["delta"]["content"], str):
            return Chunk(choices=[SimpleNamespace(delta=_delta({"content": text}), finish_reason=None)], usage=None)
    return None
