"""Puts idle local engines to work on a turn while it is still being spoken.

The recogniser previews the words so far. In a group, that shows early whether the turn calls the bot. An embedded model
then reads the prompt that those words would make, and so has only the last few left to read when the turn is over.
All of it is spare work: it gives way to any other, and nothing depends on it.
"""

import asyncio
from contextlib import suppress
from dataclasses import replace

from bot.conversation.addressing import without_call
from bot.conversation.floor import Floor
from bot.conversation.host import Host
from bot.conversation.parts import joined
from bot.conversation.turn import Phase, Turn
from bot.engines.protocols import EngineError, LocalEngines, Transcript
from bot.errors import UserError
from bot.priority import IS_SPARE
from bot.tasks import Tasks

FIRST_PREVIEW_MS = 900  # time enough for "Hey Sayable"
PREVIEW_EVERY_MS = 500


class HeadStart:
    def __init__(self, engines: LocalEngines, host: Host, floor: Floor, tasks: Tasks) -> None:
        self._engines = engines
        self._host = host
        self._floor = floor
        self._tasks = tasks
        self._working: tuple[Turn, asyncio.Task[object]] | None = None

    def follow(self, speaker: int) -> None:
        """Call after the floor has heard more of the speaker."""
        if self._working or not (self._engines.has_recogniser or self._engines.model):
            return
        turn = self._floor.open_turn(speaker)
        if turn is None or turn.phase is not Phase.SPEAKING or turn.quiet_windows or turn.over_bot:
            return
        if turn.previewed_ms is None and turn.likely and self._engines.model:
            self._start(turn, has_words=False)  # the instructions and the history are known already
        elif self._is_worth_a_preview(turn):
            self._start(turn, has_words=True)

    def cancel(self, turn: Turn) -> None:
        if self._working and self._working[0] is turn:
            self._working[1].cancel()

    def _is_worth_a_preview(self, turn: Turn) -> bool:
        if not self._engines.has_recogniser or turn.voiced_ms < FIRST_PREVIEW_MS:
            return False
        if turn.likely:
            return bool(self._engines.model) and turn.voiced_ms >= (turn.previewed_ms or 0) + PREVIEW_EVERY_MS
        return turn.previewed_ms is None

    def _start(self, turn: Turn, *, has_words: bool) -> None:
        turn.previewed_ms = turn.voiced_ms
        task = self._tasks.start(self._work(turn, has_words=has_words), "A head start")
        self._working = turn, task
        task.add_done_callback(self._finished)

    def _finished(self, _: object) -> None:
        self._working = None

    async def _work(self, turn: Turn, *, has_words: bool) -> None:
        IS_SPARE.set(True)
        with suppress(EngineError, UserError):  # the real work will meet any lasting trouble, and report it
            heard = await self._preview(turn) if has_words else Transcript("")
            if turn.likely and (model := self._engines.model) and (heard.text or not has_words):
                reply = self._host.answer(turn.speaker, heard, 1.0).new_reply
                if reply:
                    await reply.read_ahead(model)

    async def _preview(self, turn: Turn) -> Transcript:
        parts = tuple(turn.parts)
        heard = joined(parts, await self._host.transcribe(turn.speaker, turn.rest(), urgent=False))
        room = self._floor.room
        call = without_call(heard.text, room.names, room.languages.get(turn.speaker), heard.language)
        turn.seems_to_call |= call is not None
        # The last word is most likely cut in two.
        return replace(heard, text=heard.text.rpartition(" ")[0])
