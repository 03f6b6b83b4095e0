"""One voice conversation: feeds the floor with what is heard, and carries out what it decides.

The session owns every recognition and reply task. A failure in one of them ends that turn and no other.
"""

import asyncio
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from bot.audio.echo import EchoDetector, Played
from bot.audio.pcm import Samples
from bot.audio.playout import Playout
from bot.audio.vad import SpeechDetector, Window
from bot.conversation import decisions
from bot.conversation.decisions import Errand, Job, Room
from bot.conversation.floor import Floor
from bot.conversation.host import Host, Result
from bot.conversation.microphone import NEW_BURST_S
from bot.conversation.recital import Recital
from bot.conversation.response import Memory, Response
from bot.conversation.turn import Turn
from bot.conversation.volume import Level
from bot.engines.protocols import EngineError
from bot.errors import UserError
from bot.tasks import Tasks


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
        self._floor = Floor(room, lambda: self._memory.lately_spoken)
        self._tasks = Tasks()
        self._timer: asyncio.TimerHandle | None = None
        self._ears: dict[int, _Ear] = {}
        self._recognitions: dict[Turn, asyncio.Task[object]] = {}
        self._errands: dict[Errand, Recital] = {}
        self._current: Response | None = None
        self._memory = Memory()
        self._closed = False

    def set_room(self, room: Room) -> None:
        self._floor.room = room

    def hear(self, speaker: int, samples: Samples) -> None:
        now_s = self._loop.time()
        if (ear := self._ears.get(speaker)) is None:
            ear = self._ears[speaker] = _Ear(EchoDetector(self._played))
        elif now_s - ear.heard_s > NEW_BURST_S:
            ear.speech.restart()
        ear.heard_s = now_s
        windows = ear.speech.feed(samples)
        for window in windows:
            if ear.echo.is_echo(window.samples, voiced=window.voiced):
                self._floor.echo_found(speaker, now_s)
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
        was_busy = self._floor.stop()
        self._step()
        return was_busy

    def forget(self, speakers: Iterable[int]) -> None:
        for speaker in speakers:
            self._ears.pop(speaker, None)
            self._floor.forget(speaker)
        self._step()

    def forget_last_reply(self) -> None:
        self._memory.last = None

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
                self._prepare(job)
            case decisions.Commit(job) if self._current:
                self._current.commit()
            case decisions.Halt() if self._current:
                response, self._current = self._current, None
                response.halt()
            case decisions.SetLevel(level):
                self.playout.set_gain(level.value, may_begin=level in (Level.FULL, Level.LOWERED))
            case decisions.Drop(job, outcome):
                if isinstance(job, Errand):
                    self._errands.pop(job, None)
                    self._host.report(job.speaker, Result(outcome))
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
            self._floor.recognition_failed(turn, error, probe=probe)
            if not isinstance(error, EngineError | UserError):
                raise
        else:
            del self._recognitions[turn]
            turn.times_s = {"pause": began_s - turn.spoke_until_s, "recognition": self._loop.time() - began_s}
            self._floor.recognised(turn, transcript, self._loop.time(), probe=probe)
        finally:
            self._step()

    def _prepare(self, job: Job) -> None:
        def on_ready() -> None:
            self._floor.reply_ready(job)
            self._loop.call_soon(self._step)

        def on_end(_: object) -> None:
            if self._current is response:
                self._current = None
                self._floor.reply_ended(job, self._loop.time())
                self._step()

        asked = self._errands.pop(job) if isinstance(job, Errand) else job
        response = self._current = Response(job.speaker, asked, self._host, self._memory)
        response.start(self._tasks, on_ready).add_done_callback(on_end)
