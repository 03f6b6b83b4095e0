"""A session's work for the recogniser: at most one recognition of each turn, and one for each part of a long turn.

A turn's recognition is cancelled whenever its speaker goes on. Its parts carry on, until the turn is dropped.
"""

import asyncio
import math
from collections.abc import Callable, Sequence
from contextlib import suppress

from bot.audio.pcm import Samples
from bot.conversation.addressing import without_call
from bot.conversation.decisions import LookForCall, Recognise, RecognisePart
from bot.conversation.floor import Floor
from bot.conversation.host import Host, Result
from bot.conversation.parts import Part, joined
from bot.conversation.turn import Outcome, Turn
from bot.engines.protocols import EngineError, Transcript
from bot.errors import UserError
from bot.priority import RANK
from bot.tasks import Tasks


class Recognitions:
    """`on_result` is called after the floor has been told of a transcript or a failure."""

    def __init__(self, host: Host, floor: Floor, tasks: Tasks, on_result: Callable[[], None]) -> None:
        self._host = host
        self._floor = floor
        self._tasks = tasks
        self._on_result = on_result
        self._clock = asyncio.get_running_loop().time
        self._turns: dict[Turn, asyncio.Task[object]] = {}
        self._parts: dict[Part, tuple[Turn, asyncio.Task[object]]] = {}
        self._searches: dict[int, asyncio.Task[object]] = {}

    def recognise(self, order: Recognise) -> None:
        turn = order.turn
        self.cancel(turn)
        work = self._recognise(order, tuple(turn.parts), turn.rest())
        self._turns[turn] = self._tasks.start(work, "Recognition")

    def recognise_part(self, order: RecognisePart) -> None:
        task = self._tasks.start(self._recognise_early(order), "Recognition")
        self._parts[order.part] = order.turn, task
        task.add_done_callback(lambda _: self._parts.pop(order.part))

    def look_for_call(self, order: LookForCall) -> None:
        self.forget(order.speaker)
        self._searches[order.speaker] = self._tasks.start(self._look_for_call(order), "Recognition")

    def cancel(self, turn: Turn) -> None:
        if task := self._turns.pop(turn, None):
            task.cancel()

    def cancel_parts(self, turn: Turn) -> None:
        for owner, task in self._parts.values():
            if owner is turn:
                task.cancel()

    def forget(self, speaker: int) -> None:
        if task := self._searches.pop(speaker, None):
            task.cancel()

    async def _recognise(self, order: Recognise, parts: Sequence[Part], rest: Samples) -> None:
        RANK.set(order.rank)
        turn, began_s = order.turn, self._clock()
        try:
            heard = await self._host.transcribe(turn.speaker, rest, urgent=turn.likely)
            for part in parts:
                await self._words_of(part, turn.speaker, urgent=turn.likely)
        except Exception as error:
            del self._turns[turn]
            self._floor.recognition_failed(turn, error, probe=order.probe)
            if not isinstance(error, EngineError | UserError):
                raise
        else:
            del self._turns[turn]
            turn.times_s = {"pause": began_s - turn.spoke_until_s, "recognition": self._clock() - began_s}
            self._floor.recognised(turn, joined(parts, heard), self._clock(), probe=order.probe)
        finally:
            self._on_result()

    async def _recognise_early(self, order: RecognisePart) -> None:
        RANK.set(order.rank)
        turn, part = order.turn, order.part
        with suppress(EngineError, UserError):  # it is tried again with the rest of the turn
            part.transcript = await self._host.transcribe(turn.speaker, part.audio, urgent=turn.likely)

    async def _words_of(self, part: Part, speaker: int, *, urgent: bool) -> Transcript:
        if part in self._parts:
            _, task = self._parts[part]
            await asyncio.wait([task])  # unlike `await task`, this leaves it running if the speaker goes on
        if part.transcript is None:
            part.transcript = await self._host.transcribe(speaker, part.audio, urgent=urgent)
        return part.transcript

    async def _look_for_call(self, order: LookForCall) -> None:
        RANK.set(math.inf)
        with suppress(EngineError, UserError):
            for part in order.parts:
                heard, room = await self._words_of(part, order.speaker, urgent=False), self._floor.room
                if without_call(heard.text, room.names, room.languages.get(order.speaker), heard.language) is not None:
                    self._host.report(order.speaker, Result(Outcome.TOO_LONG, expected=True))
                    return
