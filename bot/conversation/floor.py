"""Turn-taking, with no I/O: events and the time go in, and `decide` gives out what to do.

- At most one job has the floor. It is prepared early, and committed only once its turn is confirmed over.
- Until then, more speech from its speaker halts it and joins the same turn.
- Only an addressed turn is ever prepared. Every other turn ends in a `Drop` that says why.
"""

import math
from collections import defaultdict
from collections.abc import Callable

from bot.audio.vad import Window
from bot.conversation.decisions import (
    AddressMode,
    CancelRecognition,
    Commit,
    Decision,
    Drop,
    Errand,
    Halt,
    Job,
    Prepare,
    Recognise,
    Room,
    SetLevel,
)
from bot.conversation.meaning import Meaning, repeats, understand
from bot.conversation.microphone import Microphone
from bot.conversation.turn import Outcome, Phase, Turn
from bot.conversation.volume import LOWERED_FOR_S, Level, level_for
from bot.conversation.words import Command
from bot.engines.protocols import Transcript

MIN_SPEECH_MS = 96
EARLY_MODEL_CALLS = 2
PREPARE_LEAD_S = 0.9
# A reply with nothing to say yet stays uncommitted this much longer, so a late afterthought can still join its turn.
COMMIT_GRACE_S = 0.9
PROBE_EVERY_MS = 1500
ECHO_TAIL_S = 0.8
ECHO_FOUND_WITHIN_MS = 320
# The words that must repeat the bot's to be its echo, with no sign of one in the sound. Once the bot has finished,
# "the blue one" more likely answers "the red one or the blue one?".
MIN_ECHO_WORDS = 3
MIN_LATE_ECHO_WORDS = 6
FOLLOW_UP_S = 6.0
MAX_WAITING = 3
STALE_S = 45.0


class Floor:
    def __init__(self, room: Room, lately_spoken: Callable[[], str]) -> None:
        self.room = room
        self.wake_at_s = math.inf
        self._lately_spoken = lately_spoken
        self._now_s = 0.0
        self._decisions: list[Decision] = []
        self._microphones: defaultdict[int, Microphone] = defaultdict(Microphone)
        self._open: dict[int, Turn] = {}  # turns that more speech would join
        self._turns: list[Turn] = []  # turns that have not yet earned a reply
        self._waiting: list[Job] = []
        self._current: Job | None = None
        self._committed = self._ready = False
        self._last_asker: int | None = None
        self._invites_follow_up = False
        self._ended_s = -math.inf
        self._talk_s = -math.inf
        self._unheld: set[int] = set()  # whose microphone has carried the current reply
        self._level = Level.FULL

    def hear(self, speaker: int, window: Window, now_s: float) -> None:
        turn = self._open.get(speaker)
        microphone = self._microphones[speaker]
        onset = microphone.is_speaking(window, now_s)
        if onset:
            self._talk_s = now_s
            if turn is None:
                self._begin(speaker, microphone, now_s)
            microphone.pre_roll.clear()  # what is in a turn must not open the next one too
        if turn is None:
            return
        if turn.phase in (Phase.RECOGNISING, Phase.UNDERSTOOD):
            if onset:
                self._resume(turn)
            else:
                window = Window(window.samples, voiced=False)
        turn.add(window, now_s)
        if turn.too_long:
            self._drop(turn, Outcome.TOO_LONG)
            turn.phase = Phase.OVERRUN
            self._open[speaker] = turn
            self._turns.append(turn)

    def echo_found(self, speaker: int, now_s: float) -> None:
        """The speaker's microphone carries the bot's voice. Finding that out takes a moment, which opened a turn."""
        turn, microphone = self._open.get(speaker), self._microphones[speaker]
        if turn and turn.near_bot and turn.voiced_ms <= ECHO_FOUND_WITHIN_MS and not microphone.echoes(now_s):
            self._drop(turn, Outcome.ECHO)
        microphone.echoed_s = now_s
        self._unheld.add(speaker)

    def recognised(self, turn: Turn, transcript: Transcript, now_s: float, *, probe: bool) -> None:
        self._now_s = now_s
        others = tuple(name for person, name in self.room.people.items() if person != turn.speaker)
        meaning = understand(transcript, self.room.names, others)
        verdict = self._idle_talk(turn, meaning)
        follows_up = turn.expected and not (self.room.needs_name and meaning.calls_other)
        addressed = meaning.calls_bot or follows_up or (turn.may_command and meaning.command is not None)
        stops = meaning.command is Command.STOP and addressed
        if verdict is None and self._current and (stops or self._asker == turn.speaker):
            self._halt()
            self._invites_follow_up &= not stops
        if probe:
            turn.harmless = verdict is not None
            return
        turn.phase, turn.transcript, turn.meaning = Phase.UNDERSTOOD, transcript, meaning
        turn.expected |= meaning.calls_bot
        turn.verdict = verdict or (Outcome.OBEYED if stops else None if addressed else Outcome.NOT_ADDRESSED)

    def recognition_failed(self, turn: Turn, error: Exception, *, probe: bool) -> None:
        """The audio is kept, so that it is tried again if the speaker goes on."""
        if probe:
            turn.harmless = True
        else:
            turn.phase, turn.verdict, turn.error = Phase.UNDERSTOOD, Outcome.of(error), error

    def request(self, errand: Errand) -> None:
        self._enqueue(errand)

    def reply_ready(self, job: Job) -> None:
        """The prepared reply has something to say or do, and needs its commit."""
        self._ready |= job is self._current

    def reply_ended(self, job: Job, now_s: float) -> None:
        if job is self._current:
            self._now_s = now_s
            self._vacate()

    def stop(self) -> bool:
        """Halts the reply, and drops the questions on their way to one. Returns whether there were any."""
        asked = [
            turn for turn in self._turns if turn.phase is not Phase.SPEAKING and turn.expected and not turn.verdict
        ]
        jobs = [*self._waiting, *asked]
        for job in jobs:
            self._drop(job, Outcome.STOPPED)
        was_answering = self._current is not None
        if was_answering:
            self._halt()
        self._invites_follow_up = False
        return was_answering or bool(jobs)

    def forget(self, speaker: int) -> None:
        """The speaker left or opted out: nothing of theirs that is still unanswered is kept."""
        for job in [*self._turns, *self._waiting, None if self._committed else self._current]:
            if isinstance(job, Turn) and job.speaker == speaker:
                self._drop(job, Outcome.STOPPED)
        self._microphones.pop(speaker, None)

    def decide(self, now_s: float) -> list[Decision]:
        """Call after every event, and again at `wake_at_s`."""
        self._now_s, self.wake_at_s = now_s, math.inf
        for turn in [*self._turns]:
            self._advance(turn)
        for job in [*self._waiting]:
            if isinstance(job, Turn) and self._due(job.over_at_s):
                self._close(job)
            if self._due(_asked_s(job) + STALE_S):
                self._drop(job, Outcome.STALE)
        self._grant()
        if (level := self._wanted_level()) is not self._level:
            self._level = level
            self._decisions.insert(0, SetLevel(level))
        decisions, self._decisions = self._decisions, []
        return decisions

    @property
    def _asker(self) -> int | None:
        """The person being answered."""
        return self._current.speaker if self._current and self._committed else None

    def _due(self, at_s: float) -> bool:
        if self._now_s < at_s:
            self.wake_at_s = min(self.wake_at_s, at_s)
        return self._now_s >= at_s

    def _begin(self, speaker: int, microphone: Microphone, now_s: float) -> None:
        since_reply_s = now_s - self._ended_s
        was_asker = speaker == self._asker or (speaker == self._last_asker and since_reply_s <= FOLLOW_UP_S)
        may_command = was_asker and self.room.mode is AddressMode.AUTO
        near_bot = self._committed or since_reply_s <= ECHO_TAIL_S
        turn = Turn(
            speaker,
            patient=speaker in self.room.patient,
            expected=not self.room.needs_name or (may_command and self._invites_follow_up),
            may_command=may_command,
            over_bot=self._committed,
            near_bot=near_bot,
            masked=near_bot and microphone.echoes(now_s),
            spoke_until_s=now_s,
        )
        for window in microphone.lead_in(now_s):
            turn.add(window, now_s)
        self._open[speaker] = turn
        self._turns.append(turn)

    def _resume(self, turn: Turn) -> None:
        self._release(turn)
        turn.phase, turn.meaning, turn.verdict, turn.error = Phase.SPEAKING, None, None, None
        self._turns.append(turn)

    def _idle_talk(self, turn: Turn, meaning: Meaning) -> Outcome | None:
        """Why the words neither start a turn nor stop a reply, if so."""
        if not meaning.words:
            return Outcome.NOISE
        needed = 1 if turn.masked and not meaning.command else MIN_ECHO_WORDS if turn.over_bot else MIN_LATE_ECHO_WORDS
        if turn.near_bot and len(meaning.words) >= needed and repeats(meaning.words, self._lately_spoken()):
            self._unheld.add(turn.speaker)
            return Outcome.ECHO
        if self._committed and turn.over_bot and (meaning.assent or meaning.command is Command.GO_ON):
            return Outcome.ASSENT
        return None

    def _advance(self, turn: Turn) -> None:
        match turn.phase:
            case Phase.SPEAKING if turn.voiced_ms < MIN_SPEECH_MS:
                turn.verdict = Outcome.NOISE
                if self._due(turn.over_at_s):
                    self._drop(turn, Outcome.NOISE)
            case Phase.SPEAKING:
                turn.verdict = None
                if self._due(turn.recognise_at_s):
                    turn.phase = Phase.RECOGNISING
                    turn.recognitions += 1
                    self._decisions.append(Recognise(turn))
                elif turn.speaker == self._asker and turn.voiced_ms >= 2 * turn.probed_ms + PROBE_EVERY_MS:
                    turn.probed_ms = turn.voiced_ms
                    self._decisions.append(Recognise(turn, probe=True))
            case Phase.RECOGNISING if self._due(turn.over_at_s):
                self._close(turn)
            case Phase.UNDERSTOOD if turn.verdict:
                if self._due(turn.over_at_s):
                    self._drop(turn, turn.verdict)
            case Phase.UNDERSTOOD:
                if self._due(turn.over_at_s - (PREPARE_LEAD_S if turn.model_calls < EARLY_MODEL_CALLS else 0)):
                    self._turns.remove(turn)
                    self._enqueue(turn)
            case Phase.OVERRUN if self._due(turn.over_at_s):
                self._turns.remove(turn)
                self._close(turn)

    def _enqueue(self, job: Job) -> None:
        if len(self._waiting) < MAX_WAITING:
            self._waiting.append(job)
        else:
            self._drop(job, Outcome.BUSY)

    def _grant(self) -> None:
        if self._current is None and self._waiting:
            self._current = min(self._waiting, key=_asked_s)
            self._waiting.remove(self._current)
            if isinstance(self._current, Turn):
                self._current.model_calls += 1
            self._decisions.append(Prepare(self._current))
        job = self._current
        if job is None or self._committed:
            return
        if isinstance(job, Turn):
            if not self._due(job.over_at_s + (0 if self._ready else COMMIT_GRACE_S)):
                return
            self._close(job)
        self._committed, self._invites_follow_up = True, isinstance(job, Turn)
        self._decisions.append(Commit(job))

    def _wanted_level(self) -> Level:
        if self._asker is None:
            return Level.FULL
        lately = not self._due(self._talk_s + LOWERED_FOR_S)
        return level_for(self._asker, self._turns, self._level, lately=lately, unheld=self._unheld)

    def _halt(self) -> None:
        assert self._current
        if self._committed:
            self._decisions.append(Halt(self._current))
            self._vacate()
        else:
            self._drop(self._current, Outcome.STOPPED)

    def _vacate(self) -> None:
        if self._committed:
            self._last_asker, self._ended_s = self._asker, self._now_s
            self._unheld.clear()
        elif isinstance(self._current, Turn):
            self._close(self._current)
        self._current, self._committed, self._ready = None, False, False

    def _release(self, job: Job) -> None:
        """Takes an uncommitted job out of wherever it is, and stops the work on it."""
        if job is self._current:
            self._decisions.append(Halt(job))
            self._current, self._ready = None, False
        elif job in self._waiting:
            self._waiting.remove(job)
        elif isinstance(job, Turn) and job in self._turns:
            self._turns.remove(job)
            self._decisions.append(CancelRecognition(job))

    def _close(self, turn: Turn) -> None:
        """No more speech can join the turn, so its audio is of no further use once recognition has it."""
        if self._open.get(turn.speaker) is turn:
            del self._open[turn.speaker]
        if turn.phase is not Phase.RECOGNISING:
            turn.windows.clear()

    def _drop(self, job: Job, outcome: Outcome) -> None:
        self._release(job)
        if isinstance(job, Turn):
            self._close(job)
            job.windows.clear()
        self._decisions.append(Drop(job, outcome))


def _asked_s(job: Job) -> float:
    return job.spoke_until_s if isinstance(job, Turn) else job.asked_s
