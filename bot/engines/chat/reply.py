"""Reads a streamed chat reply under the bot's own deadlines and length cap."""

import asyncio
import json
import uuid
from collections.abc import AsyncGenerator, AsyncIterator
from dataclasses import dataclass, replace
from typing import Any

import httpx2
import openai

from bot.engines.chat.request import conversation_fault
from bot.engines.protocols import EngineError, Fault, ToolCall

# Well above real text, so that it stops only a server that ignores the limit it was sent.
CHARS_PER_TOKEN_CAP = 8


@dataclass(frozen=True)
class Deadlines:
    # Some servers load the model when it is first asked.
    first_token_s: float = 60.0
    next_token_s: float = 20.0


class _Reply:
    def __init__(self) -> None:
        self.calls: list[ToolCall] = []
        self.chars = 0
        self.finish: str | None = None
        self.declined = False
        self._positions: dict[int | None, int] = {}

    def take(self, chunk: Any) -> str:
        """Returns the chunk's text. Reasoning arrives in other fields, and is left there."""
        if not chunk.choices:
            return ""
        choice = chunk.choices[0]
        self.finish = choice.finish_reason
        if choice.delta is None:
            return ""
        self.declined |= bool(choice.delta.refusal)
        for part in choice.delta.tool_calls or ():
            self._extend_call(part)
        text = choice.delta.content if isinstance(choice.delta.content, str) else ""
        self.chars += len(text)
        return text

    def _extend_call(self, part: Any) -> None:
        position = self._positions.get(part.index)
        # Some servers give every call the same index, and some give none an id.
        if position is None or (part.id and part.id != self.calls[position].id):
            position = self._positions[part.index] = len(self.calls)
            self.calls.append(ToolCall(part.id or f"call_{uuid.uuid4().hex[:9]}", "", ""))
        if part.function is None:
            return
        call, more = self.calls[position], part.function.arguments or ""
        more = more if isinstance(more, str) else json.dumps(more)
        self.calls[position] = replace(
            call, name=call.name or part.function.name or "", arguments=call.arguments + more
        )
        self.chars += len(more)


async def read_reply(
    chunks: AsyncIterator[Any], *, first_token_by: float, next_token_s: float, max_tokens: int
) -> AsyncGenerator[str | ToolCall]:
    """`first_token_by` is on the event loop's clock. Only progress moves a deadline: empty chunks do not."""
    reply, deadline = _Reply(), first_token_by
    while not reply.finish:
        try:
            async with asyncio.timeout_at(deadline):
                chunk = await anext(chunks)
        except openai.APIError as error:
            raise conversation_fault(None, error.message) or _broke_off() from None
        except (StopAsyncIteration, httpx2.HTTPError):
            raise _broke_off() from None
        chars_before = reply.chars
        if text := reply.take(chunk):
            yield text
        if reply.chars > chars_before:
            deadline = asyncio.get_running_loop().time() + next_token_s
        if reply.chars > max_tokens * CHARS_PER_TOKEN_CAP:
            reply.finish = reply.finish or "length"
    if reply.finish == "error":
        raise _broke_off()
    if reply.declined or reply.finish == "content_filter":
        raise EngineError(Fault.DECLINED, "The model declined to answer. Try asking another way.")
    if reply.finish == "length":
        raise EngineError(Fault.TOO_LONG, "The reply reached its length limit. Ask for the rest, or for less.")
    for call in reply.calls:
        yield call


def _broke_off() -> EngineError:
    return EngineError(
        Fault.CUT_OFF, "The model's reply broke off. Ask again; if it keeps happening, read the server's log."
    )
