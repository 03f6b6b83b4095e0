"""One voice conversation: feeds the floor with what is heard, and carries out what it decides.

The session owns every recognition and reply task. A failure in one of them ends that turn and no other.
"""

import asyncio
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from bot.audio.echo import EchoDetector, Played
from bot.audio.pcm import Samples
from bot.audio.playout import Playout
from bot.audio.vad import SpeechDetector, Window
from bot.conversation import decisions
from bot.conversation.decisions import Errand, Job, Level, Room
from bot.conversation.floor import Floor
from bot.conversation.recital import Recital, own_piece
from bot.conversation.spoken_reply import SpokenReply
from bot.conversation.turn import Outcome, Turn
from bot.conversation.words import Command
from bot.engines.protocols import EngineError, Transcript
from bot.errors import UserError
from bot.tasks import Tasks

NEW_BURST_S = 0.4
SLOWER_BY = 0.85
SLOWEST = 0.6
ECHOED_PIECES = 6


@dataclass(frozen=True)
class Result:
    """What became of one utterance. `expected` says that the speaker is waiting for an answer."""

    outcome: Outcome
    expected: bool = False
    times_s: dict[str, float] = field(default_factory=dict)
    error: Exception | None = None
    explained: bool = False  # a caption has already told of the error


class Host(Protocol):
    """The place where the conversation happens."""

    async def transcribe(self, speaker: int, audio: Samples, *, urgent: bool) -> Transcript: ...

    def answer(self, speaker: int, transcript: Transcript, pace: float) -> SpokenReply: ...

    def recital(self, speaker: int, pace: float) -> Recital: ...

    def report(self, speaker: int, result: Result) -> None: ...

    def leave(self) -> None: ...


@dataclass
class _Ear:
    echo: EchoDetector
    speech: SpeechDetector = field(default_factory=SpeechDetector)
    heard_s: float = -math.inf


class Session:
    def __init__(self, host: Host, room: Room, wake_player: Callable[[], None]) -> None:
        self._host = host
        self._loop = asyncio.get_running_loop()
        self._played = Played(self._loop.time)
        self.playout = Playout(wake_player, self._played.add)
        self._floor = Floor(room, self._lately_spoken)
        self._tasks = Tasks()
        self._timer: asyncio.TimerHandle | None = None
        self._ears: dict[int, _Ear] = {}
        self._recognitions: dict[Turn, asyncio.Task[object]] = {}
        self._errands: dict[Errand, Recital] = {}
        self._current: tuple[SpokenReply | Recital, asyncio.Task[object]] | None = None
        self._last_reply: SpokenReply | None = None
        self._last_recital: Recital | None = None
        self._pace = 1.0
        self._closed = False

    def set_room(self, room: Room) -> None:
        self._floor.room = room

    def hear(self, speaker: int, samples: Samples) -> None:
        now_s = self._loop.time()
        if (ear := self._ears.get(speaker)) is None:
            ear = self._ears[speaker] = _Ear(EchoDetector(self._played))
        elif now_s - ear.heard_s > NEW_BURST_S:
            ear.speech = SpeechDetector()  # the silence in between was never sent
        ear.heard_s = now_s
        windows = ear.speech.feed(samples)
        for window in windows:
            if ear.echo.is_echo(window.samples, voiced=window.voiced):
                self._floor.echo_found(speaker)
                window = Window(window.samples, voiced=False)
            self._floor.hear(speaker, window, now_s)
        if windows:
            self._step()

    def announce(self, speaker: int, recital: Recital) -> None:
        """Plays `recital` when the floor is free."""
        errand = Errand(speaker, self._loop.time())
        self._errands[errand] = recital
        self._floor.request(errand)
        self._step()

    def stop(self) -> bool:
        """Returns whether there was anything to stop."""
        was_busy = self._current is not None
        self._floor.stop()
        self._step()
        return was_busy

    def forget(self, speaker: int) -> None:
        self._ears.pop(speaker, None)
        self._floor.forget(speaker)
        self._step()

    def forget_last_reply(self) -> None:
        self._last_reply = None

    async def close(self) -> None:
        self.stop()
        self._closed = True
        if self._timer:
            self._timer.cancel()
        await self._tasks.close()

    def _step(self) -> None:
        if self._closed:
            return
        for decision in self._floor.decide(self._loop.time()):
            self._carry_out(decision)
        wake_at_s = self._floor.wake_at_s
        # A timer that fires early only decides again, and that is cheaper than moving it for every window.
        if self._timer is None or wake_at_s < self._timer.when():
            if self._timer:
                self._timer.cancel()
            self._timer = self._loop.call_at(wake_at_s, self._on_timer) if wake_at_s < math.inf else None

    def _on_timer(self) -> None:
        self._timer = None
        self._step()

    def _carry_out(self, decision: decisions.Decision) -> None:
        match decision:
            case decisions.Recognise(turn, probe):
                self._cancel_recognition(turn)
                work = self._recognise(turn, turn.audio(), probe=probe)
                self._recognitions[turn] = self._tasks.start(work, "Recognition")
            case decisions.CancelRecognition(turn):
                self._cancel_recognition(turn)
            case decisions.Prepare(job):
                speech = self._errands.pop(job) if isinstance(job, Errand) else self._response_to(job)
                self._current = speech, self._tasks.start(self._perform(job, speech), "A reply")
            case decisions.Commit(job):
                self._commit(job)
            case decisions.Halt():
                assert self._current
                (speech, task), self._current = self._current, None
                speech.interrupt()
                task.cancel()
            case decisions.SetLevel(level):
                self.playout.set_gain(level.value, may_begin=level in (Level.FULL, Level.LOWERED))
            case decisions.Drop(job, outcome):
                if isinstance(job, Errand):
                    self._errands.pop(job, None)
                    self._host.report(job.speaker, Result(outcome, expected=True))
                else:
                    self._host.report(job.speaker, Result(outcome, job.expected, job.times_s, job.error))

    def _cancel_recognition(self, turn: Turn) -> None:
        if task := self._recognitions.pop(turn, None):
            task.cancel()

    async def _recognise(self, turn: Turn, audio: Samples, *, probe: bool) -> None:
        began_s = self._loop.time()
        try:
            transcript = await self._host.transcribe(turn.speaker, audio, urgent=turn.expected)
        except Exception as error:
            del self._recognitions[turn]
            turn.error = error
            self._floor.recognition_failed(turn)
            if not isinstance(error, EngineError | UserError):
                raise
        else:
            del self._recognitions[turn]
            turn.times_s = {"pause": began_s - turn.spoke_until_s, "recognition": self._loop.time() - began_s}
            self._floor.recognised(turn, transcript, self._loop.time(), probe=probe)
        finally:
            self._step()

    def _response_to(self, turn: Turn) -> SpokenReply | Recital:
        command, last = turn.command, self._last_reply
        unfinished = last is not None and last.place < len(last.reply.pieces)
        # With nothing left unsaid, "go on" asks for more, and only the model has that.
        if command is None or (command is Command.GO_ON and last and not unfinished):
            return self._host.answer(turn.speaker, turn.transcript, self._pace)
        recital = self._host.recital(turn.speaker, self._pace_after(command))
        if command is Command.LEAVE:
            recital.end()
        elif last:
            return last.retold(recital, last.place if unfinished and command is not Command.AGAIN else 0)
        else:
            key = "say.slower" if command is Command.SLOWER else "say.nothing_yet"
            recital.say_all([own_piece(key, turn.transcript.language)])
        return recital

    def _pace_after(self, command: Command | None) -> float:
        return max(SLOWEST, self._pace * SLOWER_BY) if command is Command.SLOWER else self._pace

    def _commit(self, job: Job) -> None:
        assert self._current
        speech, _ = self._current
        speech.commit()
        self._last_recital = speech.recital if isinstance(speech, SpokenReply) else speech
        if isinstance(speech, SpokenReply):
            self._last_reply = speech
        if isinstance(job, Turn):
            self._pace = self._pace_after(job.command)
            if job.command is Command.LEAVE:
                self._host.leave()

    async def _perform(self, job: Job, speech: SpokenReply | Recital) -> None:
        def on_ready() -> None:
            self._floor.reply_ready(job)
            self._loop.call_soon(self._step)

        recital = speech.recital if isinstance(speech, SpokenReply) else speech
        if isinstance(job, Turn):
            recital.on_begin = lambda: self._report(job, speech, recital)
        try:
            await speech.run(on_ready)
        except Exception as error:
            speech.interrupt()
            self._host.report(job.speaker, Result(Outcome.ENGINE_ERROR, expected=True, error=error))
            raise
        else:
            if isinstance(job, Turn) and not recital.begun:
                self._report(job, speech, recital)
        finally:
            if self._current and self._current[0] is speech:
                self._current = None
                self._floor.reply_ended(job, self._loop.time())
                self._step()

    def _report(self, turn: Turn, speech: SpokenReply | Recital, recital: Recital) -> None:
        """Called as the answer becomes audible."""
        reply = speech.reply if isinstance(speech, SpokenReply) and speech.is_first else None
        times_s = turn.times_s | (reply.times_s if reply else {}) | recital.times_s
        if recital.begun:
            times_s["total"] = self._loop.time() - turn.spoke_until_s
        error = reply.failure if reply else None
        outcome = Outcome.of(error) if error else Outcome.ANSWERED if reply else Outcome.OBEYED
        self._host.report(turn.speaker, Result(outcome, times_s=times_s, error=error, explained=True))

    def _lately_spoken(self) -> str:
        if (recital := self._last_recital) is None:
            return ""
        end = recital.finished + 1
        return " ".join(piece.text for piece in recital.pieces[max(0, end - ECHOED_PIECES) : end])
