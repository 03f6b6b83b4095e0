"""One voice conversation: feeds the floor with what is heard, and carries out what it decides.

The session owns every recognition and reply task. A failure in one of them ends that turn and no other.
"""

import asyncio
import math
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from bot.audio.echo import EchoDetector, Played
from bot.audio.pcm import Samples
from bot.audio.playout import Playout
from bot.audio.vad import SpeechDetector, Window
from bot.conversation import decisions
from bot.conversation.decisions import Errand, Job, Room
from bot.conversation.floor import Floor
from bot.conversation.head_start import HeadStart
from bot.conversation.history import Question
from bot.conversation.host import Host, Result, TakesOptOuts, Watcher
from bot.conversation.interjections import Interjections
from bot.conversation.microphone import NEW_BURST_S
from bot.conversation.overhearing import Overhearing, Utterance
from bot.conversation.recital import Recital
from bot.conversation.recognitions import Recognitions
from bot.conversation.response import Memory, Response, Typed
from bot.conversation.spoken_reply import SpokenReply
from bot.conversation.turn import Outcome, Progress
from bot.conversation.volume import Level
from bot.engines.protocols import LocalEngines
from bot.tasks import Tasks

PAUSE_CHECK_S = 0.05
ERRAND_CHECK_S = 0.01


@dataclass
class _Ear:
    echo: EchoDetector
    speech: SpeechDetector = field(default_factory=SpeechDetector)
    heard_s: float = -math.inf


class Session:
    def __init__(
        self,
        host: Host,
        room: Room,
        wake_player: Callable[[], None],
        *,
        on_prepare: Callable[[], None] = lambda: None,
        watcher: Watcher | None = None,
        on_utterance: Callable[[Utterance], None] = lambda _: None,
        local: LocalEngines | None = None,
    ) -> None:
        """`on_prepare` is called as each reply is started, some time before its first sound.

        `on_utterance` gets everyone's words, while `overhearing` has been told that they are wanted.
        """
        self._host = host
        self._on_prepare = on_prepare
        self._watcher = watcher
        self._loop = asyncio.get_running_loop()
        self._played = Played(self._loop.time)
        self.playout = Playout(wake_player, self._played.add)
        local = local or LocalEngines()
        self._floor = Floor(
            room,
            lambda: self._memory.lately_spoken,
            takes_opt_outs=isinstance(host, TakesOptOuts),
            pays_to_hear=not local.has_recogniser,
        )
        self._tasks = Tasks()
        self._interjections = Interjections(self.playout, self._tasks)
        self.overhearing = Overhearing(host.transcribe, self._floor.open_turn, on_utterance, self._tasks)
        self._decided: deque[decisions.Decision] = deque()
        self._timer: asyncio.TimerHandle | None = None
        self._ears: dict[int, _Ear] = {}
        self._recognitions = Recognitions(host, self._floor, self._tasks, self._step)
        self._head_start = HeadStart(local, host, self._floor, self._tasks)
        self._errands: dict[Errand, Recital | Typed] = {}
        self._current: Response | None = None
        self._memory = Memory()
        self._closed = False

    @property
    def last_reply(self) -> Question | None:
        """The question behind what "again" would repeat. For speech that was asked for in writing, it has no text."""
        return self._memory.question

    def progress(self, speaker: int) -> Progress | None:
        """Where the speaker's unanswered turn is now, if they have one."""
        own = self._current.progress if self._current and self._current.speaker == speaker else None
        return own or self._floor.progress(speaker)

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
            self.overhearing.hear(speaker, window, now_s)
        if windows:
            self._step()
            self._head_start.follow(speaker)

    def announce(self, speaker: int, recital: Recital) -> None:
        """Plays `recital` when the floor is free."""
        self._request(speaker, recital)

    def ask(self, speaker: int, typed: Typed) -> None:
        """Makes and plays a reply when the floor is free. It can be interrupted like the answer to speech."""
        self._request(speaker, typed)

    async def perform(self, speaker: int, typed: Typed, waited_s: float = 0.0) -> None:
        """Like `ask`, for speech that has already `waited_s`. Returns once it has been said, stopped or dropped."""
        errand = self._request(speaker, typed, waited_s)
        while not self._closed and self._floor.holds(errand):  # noqa: ASYNC110
            await asyncio.sleep(ERRAND_CHECK_S)

    def was_stopped_since(self, since_s: float) -> bool:
        """Whether someone has said "stop" since then, at a moment when nothing had the floor."""
        return self._floor.idle_stop_s >= since_s

    async def wait_for_pause(self, within_s: float) -> bool:
        until_s = self._loop.time() + within_s
        while not (self._closed or self._floor.is_pause(self._loop.time())):
            if self._loop.time() >= until_s:
                return False
            await asyncio.sleep(PAUSE_CHECK_S)
        return not self._closed

    async def ring(self, speaker: int, speech: SpokenReply, *, chime: bool) -> bool:
        """Says something that nobody has just asked for. Returns whether it was heard to its end."""
        if self._closed:
            return False
        if chime:
            self._interjections.chime()
        await self.perform(speaker, lambda _: speech)
        recital = speech.recital
        return recital.begun and not recital.failure and recital.heard == len(recital.pieces)

    def halt(self) -> None:
        """Ends the reply, and spares a question that is being asked."""
        self._floor.halt()
        self._step()

    def prepare_again(self) -> None:
        """Starts afresh any reply that is not committed yet, because the conversation has changed."""
        self._floor.prepare_again()
        self._step()

    def take_speech(self, speaker: int) -> Samples | None:
        """The audio of the speaker's turn so far, which then gets no reply."""
        speech = turn.audio() if (turn := self._floor.open_turn(speaker)) else None
        self.forget([speaker])
        return speech

    def stop(self) -> bool:
        """Returns whether there was anything to stop."""
        was_busy = self._floor.stop()
        self._step()
        return self._interjections.stop() or was_busy

    def forget(self, speakers: Iterable[int]) -> None:
        """What they had said is still put into words, unless `overhearing` is told to forget them too."""
        for speaker in speakers:
            self._ears.pop(speaker, None)
            self._floor.forget(speaker)
            self._recognitions.forget(speaker)
        self._step()

    def reset_pace(self) -> None:
        """Undoes the spoken command "slower"."""
        self._memory.pace = 1.0

    def forget_last_reply(self) -> None:
        self._memory.last = self._memory.question = None
        self._floor.forget_last_reply()

    async def close(self) -> None:
        self.stop()
        self._closed = True
        if self._timer:
            self._timer.cancel()
        await self._tasks.close()

    def _request(self, speaker: int, work: Recital | Typed, waited_s: float = 0.0) -> Errand:
        errand = Errand(speaker, self._loop.time() - waited_s)
        self._errands[errand] = work
        self._floor.request(errand)
        self._step()
        return errand

    def _step(self) -> None:
        if self._closed:
            return
        # The host may call back in while a decision is carried out. One queue keeps the decisions in order.
        self._decided += self._floor.decide(self._loop.time())
        while self._decided:
            self._carry_out(self._decided.popleft())
        self.overhearing.follow()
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
            case decisions.Recognise():
                self._recognitions.recognise(decision)
            case decisions.RecognisePart():
                self._recognitions.recognise_part(decision)
            case decisions.CancelRecognition(turn):
                self._recognitions.cancel(turn)
            case decisions.Prepare(job):
                self._prepare(job)
            case decisions.Commit(job) if self._current:
                if self._watcher:
                    self._watcher.committed(job)
                self._current.commit()
            case decisions.Halt() if self._current:
                response, self._current = self._current, None
                response.halt()
                if self._watcher and response.is_committed:
                    self._watcher.halted()
            case decisions.SetLevel(level):
                self.playout.set_gain(level.value, may_begin=level in (Level.FULL, Level.LOWERED))
            case decisions.Drop(job, outcome):
                self._drop(job, outcome)
                if self._watcher:
                    self._watcher.dropped(job, outcome)
            case decisions.OptOut(speaker, language) if isinstance(self._host, TakesOptOuts):
                self._host.opt_out(speaker)
                self._interjections.say(self._host.recital(speaker, self._memory.pace), "say.opted_out", language)
            case decisions.LookForCall():
                self._recognitions.look_for_call(decision)
            case decisions.ReportNoPause(speaker):
                self._host.report(speaker, Result(Outcome.NO_PAUSE, expected=True))

    def _drop(self, job: Job, outcome: Outcome) -> None:
        if isinstance(job, Errand):
            self._errands.pop(job, None)
            self._host.report(job.speaker, Result(outcome, expected=True))
            return
        self._recognitions.cancel_parts(job)
        self._head_start.cancel(job)
        self.overhearing.dropped(job, outcome)
        if outcome is Outcome.CALLED:
            self._interjections.chime()
        # Words that were crowded out are unknown, so they may have been a call.
        expected = job.awaits_answer or outcome is Outcome.CROWDED
        self._host.report(job.speaker, Result(outcome, expected, job.times_s, job.error))

    def _prepare(self, job: Job) -> None:
        def on_ready() -> None:
            self._floor.reply_ready(job)
            self._loop.call_soon(self._step)

        def on_end(_: object) -> None:
            if self._current is response:
                self._current = None
                if self._watcher and response.is_committed:
                    self._watcher.ended()
                self._floor.reply_ended(job, self._loop.time())
                self._step()

        asked = self._errands.pop(job) if isinstance(job, Errand) else job
        present = frozenset(self._floor.room.people)
        response = self._current = Response(job.speaker, asked, self._host, self._memory, present)
        if self._watcher:
            response.on_speech = self._watcher.began
        response.start(self._tasks, on_ready).add_done_callback(on_end)
        self._on_prepare()
