"""What one reply may take of time, memory and the event loop, whichever model writes it."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing

from bot.conversation.draft import STEP_CHARACTERS
from bot.engines.protocols import EngineError, Fault, ToolCall
from bot.pace import CHARS_PER_TOKEN_CAP, Pace

# Loading, queueing and thinking come first. Only the model's client sees those, and it ends a stall much sooner.
FIRST_TEXT_S = 600.0
SLACK_S = 45.0
# Discord lets the answer to a command be edited for 15 minutes, and the reader must still be told why it ended.
WHOLE_REPLY_S = 840.0


class TimedOutError(EngineError):
    def __init__(self, seconds: float) -> None:
        super().__init__(Fault.STALLED, "The model wrote too slowly. Check its server's load.")
        self.seconds = round(seconds)


class StreamLimits:
    def __init__(self, max_tokens: int) -> None:
        self._characters_left = max_tokens * CHARS_PER_TOKEN_CAP
        self._clock = asyncio.get_running_loop().time
        self._began_s: float | None = None

    async def apply(self, stream: AsyncGenerator[str | ToolCall]) -> AsyncGenerator[str | ToolCall]:
        """The same stream in small steps. Time that the reader takes is not held against the model."""
        self._began_s = self._clock() if self._began_s is None else self._began_s
        pace: Pace | None = None
        async with aclosing(stream):
            while True:
                asked_s = self._clock()
                try:
                    left_s = min(pace.left_s if pace else FIRST_TEXT_S, self._began_s + WHOLE_REPLY_S - asked_s)
                    async with asyncio.timeout(left_s):
                        event = await anext(stream, None)
                except TimeoutError:
                    raise TimedOutError(self._clock() - self._began_s) from None
                if event is None:
                    return
                if pace:
                    pace.waited(self._clock() - asked_s)
                if isinstance(event, ToolCall):
                    yield event
                elif event:
                    text = event[: max(0, self._characters_left)]
                    self._characters_left -= len(event)
                    if pace or not text.isspace():  # some models write a line break, and then think
                        pace = pace or Pace(SLACK_S)
                        pace.wrote(len(text.encode(errors="replace")))
                    async with aclosing(in_steps(text)) as steps:
                        async for step in steps:
                            yield step
                    if self._characters_left < 0:
                        raise EngineError(Fault.TOO_LONG, "The model wrote far past its limit. Ask for less.")
                await asyncio.sleep(0)  # a thousand tokens may have arrived together


async def in_steps(text: str) -> AsyncGenerator[str]:
    """Lets everything else run between steps, since the filters are slow on some text."""
    for start in range(0, len(text), STEP_CHARACTERS):
        if start:
            await asyncio.sleep(0)
        yield text[start : start + STEP_CHARACTERS]
