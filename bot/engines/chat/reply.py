"""Reads a streamed chat reply under the bot's own deadlines and length cap."""

import asyncio
import json
import math
import uuid
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from dataclasses import dataclass, replace
from typing import Any

import httpx2
import openai

from bot.engines.chat.events import MAX_EVENT_BYTES, too_much
from bot.engines.chat.request import CALL_ECHO, MOST_THINKING_TOKENS, conversation_fault, is_botched_call
from bot.engines.chat.thinking import Thinking, text_of
from bot.engines.openai_api import complaint_of
from bot.engines.protocols import EngineError, Fault, ToolCall
from bot.pace import CHARS_PER_TOKEN_CAP, Pace

# The second is Mistral's, for a full context.
LENGTH_REASONS = ("length", "model_length")
# More than are ever run. The reply ends at the next one.
MOST_CALLS = 16


@dataclass(frozen=True)
class Deadlines:
    # Some servers load the model when it is first asked.
    first_token_s: float = 60.0
    next_token_s: float = 20.0
    # How far reasoning, a call or text may fall behind one token a second.
    slack_s: float = 60.0


class EarlyError(EngineError):
    """The server reported a failure inside the stream before any text, so the request can be made again."""

    def __init__(self, cause: EngineError, status: int | None, complaint: str) -> None:
        super().__init__(cause.fault, str(cause))
        self.status = status
        self.complaint = complaint


class StarvedError(EngineError):
    """The reply reached its limit with nothing written, so the model spent it all on thinking."""


class _Reply:
    def __init__(self) -> None:
        self.calls: list[ToolCall] = []
        self.chars = 0
        self.label_chars = 0  # of the calls' ids, names and signatures
        self.has_text = False
        self.thinking = Thinking()
        self.finish: str | None = None
        self.declined = False
        self._positions: dict[int | None, int] = {}

    def take(self, chunk: Any) -> str:
        """Returns the chunk's text, without any reasoning."""
        if not chunk.choices:
            return ""
        choice = chunk.choices[0]
        if reason := choice.finish_reason:
            self.finish = reason if isinstance(reason, str) else "stop"
        if choice.delta is None:
            return ""
        self.declined |= bool(choice.delta.refusal)
        for part in choice.delta.tool_calls or ():
            self._extend_call(part)
        self.thinking.take(choice.delta)
        text = text_of(choice.delta.content)
        self.has_text |= bool(text.strip())
        self.chars += len(text)
        return text

    def _extend_call(self, part: Any) -> None:
        position = self._positions.get(part.index)
        # Some servers give every call the same index, and some give none an id.
        if position is None or (part.id and part.id != self.calls[position].id):
            if len(self.calls) == MOST_CALLS:
                self.finish = "tool_calls"
                return
            self.label_chars += len(str(part.id))
            position = self._positions[part.index] = len(self.calls)
            self.calls.append(ToolCall(part.id or f"call_{uuid.uuid4().hex[:9]}", "", ""))
        if signature := getattr(part, CALL_ECHO, None):
            self.label_chars += len(json.dumps(signature))
            self.calls[position] = replace(self.calls[position], echo={CALL_ECHO: signature})
        if part.function is None:
            return
        call, more = self.calls[position], part.function.arguments or ""
        self.label_chars += len(str(part.function.name or ""))
        more = more if isinstance(more, str) else json.dumps(more)
        self.calls[position] = replace(
            call, name=call.name or part.function.name or "", arguments=call.arguments + more
        )
        self.chars += len(more)


async def read_reply(
    chunks: AsyncIterator[Any],
    *,
    first_token_by: float,
    next_token_s: float,
    max_tokens: int,
    on_thinking: Callable[[], None] = lambda: None,
    slack_s: float = math.inf,
) -> AsyncGenerator[str | ToolCall]:
    """`first_token_by` is on the event loop's clock. Only text and reasoning move a deadline: empty chunks do not."""
    reply, deadline = _Reply(), first_token_by
    now = asyncio.get_running_loop().time
    most_chars = max_tokens * CHARS_PER_TOKEN_CAP
    most_thought = most_chars + MOST_THINKING_TOKENS * CHARS_PER_TOKEN_CAP
    pace: Pace | None = None
    while not reply.finish:
        asked_s = now()
        try:
            async with asyncio.timeout_at(min(deadline, asked_s + pace.left_s) if pace else deadline):
                chunk = await anext(chunks)
        except openai.APIError as error:
            raise _reported(error, reply) from None
        except (StopAsyncIteration, httpx2.HTTPError):
            raise broke_off() from None
        if pace:
            pace.waited(now() - asked_s)
        chars_before, thought_before = reply.chars, reply.thinking.chars
        text = reply.take(chunk)[: most_chars - chars_before]
        if size := reply.chars - chars_before + reply.thinking.chars - thought_before:
            pace = pace or Pace(slack_s)
            pace.wrote(max(size, len(text.encode(errors="replace"))))
        if reply.thinking.chars > thought_before:
            on_thinking()
            deadline = max(deadline, now() + next_token_s)
        if text:
            yield text
        if reply.chars > chars_before:
            deadline = now() + next_token_s
        if reply.label_chars + reply.thinking.opaque_chars > MAX_EVENT_BYTES:
            raise too_much()
        if reply.chars > most_chars or (reply.thinking.chars > most_thought and not reply.finish):
            reply.finish = "length"
    _check_ending(reply, reply.finish)
    for call in reply.calls:
        # Every call carries the reasoning, so that it goes back whichever of them are run.
        yield replace(call, echo={**reply.thinking.echo, **call.echo})


def _check_ending(reply: _Reply, reason: str) -> None:
    if is_botched_call(None, reason):
        raise broke_off() if reply.has_text else EarlyError(broke_off(), None, reason)
    if reason == "error":
        raise broke_off()
    if reply.declined or reason.startswith("content_filter"):
        raise EngineError(Fault.DECLINED, "The model declined to answer. Try asking another way.")
    if reason in LENGTH_REASONS:
        kind = EngineError if reply.has_text or reply.calls else StarvedError
        raise kind(Fault.TOO_LONG, "The reply reached its length limit. Ask for the rest, or for less.")


def _reported(error: openai.APIError, reply: _Reply) -> EngineError:
    complaint = complaint_of(error)
    cause = conversation_fault(None, complaint) or broke_off()
    if reply.has_text or not isinstance(error.body, dict):
        return cause
    # Groq and OpenRouter name the status that they would have answered with, had the stream not begun.
    statuses = (error.body.get("status_code"), error.body.get("code"))
    status = next((status for status in statuses if status in range(400, 600)), None)
    return EarlyError(cause, status, complaint)


def broke_off() -> EngineError:
    return EngineError(
        Fault.CUT_OFF, "The model's reply broke off. Ask again; if it keeps happening, read the server's log."
    )
