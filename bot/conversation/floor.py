"""Turn-taking, with no I/O: events and the time go in, and `decide` gives out what to do.

- At most one job has the floor. It is prepared early, and committed only once its turn is confirmed over.
- Until then, more speech from its speaker halts it and joins the same turn.
- Only an addressed turn is ever prepared. Every other turn ends in a `Drop` that says why.
- Turns count in the order in which they were spoken, whenever their transcripts come back.
"""

import math
from collections import defaultdict
from collections.abc import Callable

from bot.audio.background import Foreground
from bot.audio.vad import Window
from bot.conversation.attention import CALLED_S, Attention
from bot.conversation.attention import FOLLOW_UP_S as FOLLOW_UP_S
from bot.conversation.decisions import (
    AddressMode,
    CancelRecognition,
    Commit,
    Decision,
    Drop,
    Errand,
    Halt,
    Job,
    LookForCall,
    OptOut,
    Prepare,
    Recognise,
    RecognisePart,
    ReportNoPause,
    Room,
    SetLevel,
)
from bot.conversation.meaning import Meaning, repeats, understand
from bot.conversation.microphone import Microphone
from bot.conversation.turn import EARLY_MODEL_CALLS as EARLY_MODEL_CALLS  # released under this module's name
from bot.conversation.turn import MAX_UTTERANCE_S, Outcome, Phase, Progress, Turn
from bot.conversation.turn import PREPARE_LEAD_S as PREPARE_LEAD_S  # likewise
from bot.conversation.volume import LOWERED_FOR_S, Level, level_for
from bot.conversation.words import Command, word_count
from bot.engines.protocols import EngineError, Fault, Transcript

MIN_SPEECH_MS = 96
# A reply with nothing to say yet stays uncommitted this much longer, so a late afterthought can still join its turn.
COMMIT_GRACE_S = 0.9
PROBE_EVERY_MS = 1500
ECHO_TAIL_S = 0.8
ECHO_FOUND_WITHIN_MS = 320
# The words that must repeat the bot's to be its echo, with no sign of one in the sound. Once the bot has finished,
# "the blue one" more likely answers "the red one or the blue one?".
MIN_ECHO_WORDS = 3
MIN_LATE_ECHO_WORDS = 6
PAUSE_S = 0.5
MAX_WAITING = 3
STALE_S = 45.0
ENDLESS_S = 2 * MAX_UTTERANCE_S


class Floor:
    def __init__(
        self, room: Room, lately_spoken: Callable[[], str], *, takes_opt_outs: bool = False, pays_to_hear: bool = False
    ) -> None:
        self.room = room
        self.wake_at_s = math.inf
        self.idle_stop_s = -math.inf  # when a stop was last said that found nothing to stop
        self._lately_spoken = lately_spoken
        self._takes_opt_outs = takes_opt_outs
        self._pays_to_hear = pays_to_hear
        self._attention = Attention(lately_spoken)
        self._now_s = 0.0
        self._decisions: list[Decision] = []
        self._microphones: defaultdict[int, Microphone] = defaultdict(Microphone)
        self._open: dict[int, Turn] = {}  # turns that more speech would join
        self._turns: list[Turn] = []  # turns that have not yet earned a reply
        self._waiting: list[Job] = []
        self._current: Job | None = None
        self._committed = self._ready = False
        self._ended_s = -math.inf
        self._talk_s = -math.inf
        self._unheld: set[int] = set()  # whose microphone has carried the current reply
        self._level = Level.FULL

    def hear(self, speaker: int, window: Window, now_s: float) -> None:
        turn = self._open.get(speaker)
        microphone = self._microphones[speaker]
        window = microphone.gate.judge(window, now_s)
        onset = microphone.is_speaking(window, now_s)
        if onset:
            self._talk_s = now_s
            if turn is None:
                self._begin(speaker, microphone, now_s)
            microphone.pre_roll.clear()  # what is in a turn must not open the next one too
        if turn is None:
            return
        turn.stopped &= not onset
        if turn.phase in (Phase.RECOGNISING, Phase.UNDERSTOOD):
            if onset:
                self._resume(turn)
            else:
                window = Window(window.samples, voiced=False)
        turn.add(window, now_s)
        if foreground := turn.unbroken.foreground():
            self._leave_out_background(turn, foreground, now_s)
        elif turn.too_long:
            self._overrun(turn)
        elif part := turn.next_part():
            self._decisions.append(RecognisePart(turn, part, self._rank(turn)))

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
        languages = self.room.languages.get(turn.speaker)
        meaning = understand(transcript, self.room.names, others, languages)
        if meaning.command and self._attention.takes_as_answer(meaning, turn.began_s, languages):
            meaning = understand(transcript, self.room.names, others, languages, as_answer=True)
        verdict = self._idle_talk(turn, meaning)
        turn.addressed = verdict is None and self._is_addressed(turn, transcript.text, meaning)
        if turn.addressed and meaning.opts_out and self._takes_opt_outs:
            self._opt_out(turn, transcript.language)
            return
        is_asker = self._asker == turn.speaker
        interrupts = not turn.stopped and (turn.addressed or (verdict is None and is_asker and not self.room.is_group))
        # With no name, "Stop" may be the start of "Stop pushing", so the reply is only held until the turn is over.
        turn.interrupts = interrupts and is_asker and self.room.is_group and not (meaning.calls_bot or turn.expected)
        if interrupts and not turn.interrupts:
            self._interrupt(turn, meaning)
        if probe:
            turn.harmless = verdict is not None
            return
        turn.phase, turn.transcript, turn.meaning = Phase.UNDERSTOOD, transcript, meaning
        turn.expected |= meaning.calls_bot
        self._microphones[turn.speaker].has_called |= meaning.calls_bot
        turn.verdict = verdict or _verdict(turn, meaning, self.room)

    def recognition_failed(self, turn: Turn, error: Exception, *, probe: bool) -> None:
        """The audio is kept, so that it is tried again if the speaker goes on."""
        if probe:
            turn.harmless = True
        elif isinstance(error, EngineError) and error.fault is Fault.OVERLOADED and not turn.likely:
            turn.phase, turn.verdict = Phase.UNDERSTOOD, Outcome.CROWDED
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
        undecided = [turn for turn in self._turns if _may_be_a_question(turn)]
        was_busy = bool(self._current or self._waiting or undecided)
        self._withdraw([*self._waiting, *self._turns])
        if self._current:
            self._halt()
        self._attention.dismiss()
        return was_busy

    def halt(self) -> None:
        """Ends the reply and any errands. Unlike `stop`, it spares a question that is being asked."""
        self._withdraw([job for job in self._waiting if isinstance(job, Errand)])
        if self._committed:
            self._halt()

    def prepare_again(self) -> None:
        """What an uncommitted reply was started from has changed."""
        if (job := self._current) and not self._committed:
            self._release(job)
            self._waiting.append(job)

    def is_pause(self, now_s: float) -> bool:
        """Whether nobody is talking or waiting for an answer."""
        is_asked = any(turn.likely and not turn.verdict for turn in self._turns)
        return not (self._current or self._waiting or is_asked) and now_s - self._talk_s >= PAUSE_S

    def holds(self, job: Job) -> bool:
        return job is self._current or job in self._waiting

    def open_turn(self, speaker: int) -> Turn | None:
        return self._open.get(speaker)

    def forget(self, speaker: int) -> None:
        """The speaker left or opted out: nothing of theirs that is still unanswered is kept."""
        for job in [*self._turns, *self._waiting, None if self._committed else self._current]:
            if isinstance(job, Turn) and job.speaker == speaker:
                self._drop(job, Outcome.STOPPED)
        self._microphones.pop(speaker, None)
        self._attention.dismiss(speaker)

    def forget_last_reply(self) -> None:
        self._attention.dismiss()

    def progress(self, speaker: int) -> Progress | None:
        """How far the speaker's oldest turn has got, among those that do not have the floor yet."""
        if any(job.speaker == speaker for job in self._waiting):
            return Progress.QUEUED
        turns = [turn for turn in self._turns if turn.speaker == speaker and not turn.stopped]
        if any(turn.phase in (Phase.RECOGNISING, Phase.UNDERSTOOD) and not turn.verdict for turn in turns):
            return Progress.RECOGNISING
        is_speaking = any(turn.phase is Phase.OVERRUN or not turn.verdict for turn in turns)
        return Progress.SPEAKING if is_speaking else None

    def decide(self, now_s: float) -> list[Decision]:
        """Call after every event, and again at `wake_at_s`."""
        self._now_s, self.wake_at_s = now_s, math.inf
        for turn in [*self._turns]:
            if turn in self._turns:  # an earlier one may have withdrawn it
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

    def _rank(self, turn: Turn) -> float:
        return 0 if turn.likely else self._microphones[turn.speaker].rank

    def _begin(self, speaker: int, microphone: Microphone, now_s: float) -> None:
        is_auto = self.room.mode is AddressMode.AUTO
        near_bot = self._committed or now_s - self._ended_s <= ECHO_TAIL_S
        turn = Turn(
            speaker,
            patient=speaker in self.room.patient,
            expected=not self.room.needs_name or self._attention.was_called_by(speaker, now_s),
            may_command=is_auto and self._attention.was_answering(speaker, now_s),
            over_bot=self._committed,
            near_bot=near_bot,
            masked=near_bot and microphone.echoes(now_s),
            spoke_until_s=now_s,
            began_s=now_s,
            invited=is_auto and self._attention.invites(speaker, now_s),
            over_background=microphone.gate.is_closed(now_s),
            is_paid=self._pays_to_hear,
        )
        for window in microphone.lead_in(now_s):
            turn.add(window, now_s)
        self._open[speaker] = turn
        self._turns.append(turn)

    def _resume(self, turn: Turn) -> None:
        self._release(turn)
        turn.phase, turn.meaning, turn.verdict, turn.error = Phase.SPEAKING, None, None, None
        self._turns.append(turn)

    def _leave_out_background(self, turn: Turn, foreground: Foreground, now_s: float) -> None:
        self._microphones[turn.speaker].gate.close(foreground.peak, foreground.background_peak, now_s)
        self._resume(turn)
        turn.over_background = True
        turn.start_over(foreground.windows, now_s)

    def _overrun(self, turn: Turn) -> None:
        """The turn stays open, since it may yet prove to be a television with a question over it."""
        if not turn.awaits_answer:
            self._decisions.append(LookForCall(turn.speaker, turn.all_parts()))
        unbroken = turn.unbroken
        self._drop(turn, Outcome.TOO_LONG)
        turn.phase, turn.unbroken, turn.interrupts = Phase.OVERRUN, unbroken, False
        self._open[turn.speaker] = turn
        self._turns.append(turn)

    def _is_addressed(self, turn: Turn, text: str, meaning: Meaning) -> bool:
        if meaning.calls_bot or not self.room.needs_name:
            return True
        if meaning.calls_other or turn.expected:
            return not meaning.calls_other
        if meaning.opts_out and turn.may_command:
            return True
        if meaning.command and not (meaning.also_to_friends and self.room.is_group):
            is_waiting = any(job.speaker == turn.speaker for job in self._waiting)
            stops_own = meaning.command is Command.STOP and (self._asker == turn.speaker or is_waiting)
            if turn.may_command or stops_own:
                return True
        if meaning.command and meaning.command is not Command.GO_ON:  # "Go ahead" may answer "Shall I?"
            return False
        languages = self.room.languages.get(turn.speaker)
        is_auto = self.room.mode is AddressMode.AUTO
        return is_auto and self._attention.goes_on(turn.speaker, turn.began_s, text, languages)

    def _interrupt(self, turn: Turn, meaning: Meaning) -> None:
        """Ends what `turn` supersedes. A stop finds its speaker's own questions before anyone else's answer."""
        stops = meaning.command is Command.STOP
        if stops:
            jobs = [job for job in (*self._waiting, *self._turns) if job.speaker == turn.speaker]
            turn.withdrew |= self._withdraw([job for job in jobs if _asked_s(job) < turn.spoke_until_s])
            self._attention.dismiss(turn.speaker)
        current = self._current
        stops_others = stops and not (turn.withdrew or meaning.retracts)
        if current is None and stops_others:
            self.idle_stop_s = turn.spoke_until_s
        if current is None or _asked_s(current) > turn.spoke_until_s:
            return
        halts = (stops or self._committed) if current.speaker == turn.speaker else stops_others
        if halts:
            turn.withdrew |= not self._committed
            self._halt()
            if stops:
                self._attention.dismiss()

    def _withdraw(self, jobs: list[Job]) -> bool:
        """Returns whether any was known to be a question.

        Words that are not known yet are still recognised, because they may ask not to be heard.
        """
        found = False
        for job in jobs:
            if isinstance(job, Errand) or job in self._waiting or _is_a_question(job):
                self._drop(job, Outcome.STOPPED)
                found = True
            else:
                job.stopped, job.interrupts = True, False
        return found

    def _opt_out(self, turn: Turn, language: str | None) -> None:
        if self._asker == turn.speaker:
            self._halt()
        self._drop(turn, Outcome.OBEYED)
        self.forget(turn.speaker)
        self._decisions.append(OptOut(turn.speaker, language))

    def _await_question(self, call: Turn) -> None:
        """After the name alone. If that was slow to be recognised, the question may have begun already."""
        self._attention.called(call.speaker, self._now_s)
        for turn in self._turns:
            if turn.speaker == call.speaker and 0 < turn.began_s - call.spoke_until_s <= CALLED_S:
                turn.expected = True
                if turn.verdict is Outcome.NOT_ADDRESSED and turn.meaning and not turn.meaning.calls_other:
                    turn.addressed = True
                    turn.verdict = _verdict(turn, turn.meaning, self.room)

    def _may_follow_a_call(self, turn: Turn) -> bool:
        """Whether what its speaker said just before is still being recognised, and may be the name."""
        earlier = [other for other in self._turns if other.speaker == turn.speaker and other.began_s < turn.began_s]
        return any(other.phase is Phase.RECOGNISING for other in earlier)

    def _idle_talk(self, turn: Turn, meaning: Meaning) -> Outcome | None:
        """Why the words neither start a turn nor stop a reply, if so."""
        if not meaning.words:
            return Outcome.NOISE
        needed = 1 if turn.masked and not meaning.command else MIN_ECHO_WORDS if turn.over_bot else MIN_LATE_ECHO_WORDS
        is_long = word_count(" ".join(meaning.words)) >= needed
        if turn.near_bot and is_long and repeats(meaning.words, self._lately_spoken()):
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
                    self._decisions.append(Recognise(turn, rank=self._rank(turn)))
                elif turn.speaker == self._asker and turn.voiced_ms >= 2 * turn.probed_ms + PROBE_EVERY_MS:
                    turn.probed_ms = turn.voiced_ms
                    self._decisions.append(Recognise(turn, probe=True))
            case Phase.RECOGNISING if self._due(turn.over_at_s):
                self._close(turn)
            case Phase.UNDERSTOOD if turn.interrupts and turn.meaning:
                if self._due(turn.over_at_s):
                    turn.interrupts = False
                    self._interrupt(turn, turn.meaning)
                    self._advance(turn)
            case Phase.UNDERSTOOD if turn.verdict is Outcome.NOT_ADDRESSED and self._may_follow_a_call(turn):
                if self._due(turn.over_at_s):
                    self._close(turn)
            case Phase.UNDERSTOOD if turn.verdict:
                if self._due(turn.over_at_s):
                    self._drop(turn, turn.verdict)
                    if turn.verdict is Outcome.CALLED:
                        self._await_question(turn)
                    elif turn.verdict is Outcome.NOT_ADDRESSED:
                        self._attention.talked_to_friends(turn.speaker, turn.began_s)
            case Phase.UNDERSTOOD:
                if self._due(turn.prepare_at_s):
                    self._turns.remove(turn)
                    self._attention.asked(turn.speaker)
                    self._enqueue(turn)
            case Phase.OVERRUN if self._due(turn.over_at_s):
                self._turns.remove(turn)
                self._close(turn)
            case Phase.OVERRUN if not turn.reported_endless and self._due(turn.began_s + ENDLESS_S):
                turn.reported_endless = True
                self._decisions.append(ReportNoPause(turn.speaker))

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
        self._committed = True
        self._attention.reply_began(job.speaker, job.transcript.text if isinstance(job, Turn) else None)
        self._decisions.append(Commit(job))

    def _wanted_level(self) -> Level:
        if self._asker is None:
            return Level.FULL
        lately = not self._due(self._talk_s + LOWERED_FOR_S)
        return level_for(
            self._asker, self._turns, self._level, lately=lately, unheld=self._unheld, in_group=self.room.is_group
        )

    def _halt(self) -> None:
        assert self._current
        if self._committed:
            self._decisions.append(Halt(self._current))
            self._vacate()
        else:
            self._drop(self._current, Outcome.STOPPED)

    def _vacate(self) -> None:
        if self._committed:
            self._ended_s = self._now_s
            self._attention.reply_ended(self._now_s)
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
            turn.discard_audio()

    def _drop(self, job: Job, outcome: Outcome) -> None:
        self._release(job)
        if isinstance(job, Turn):
            self._close(job)
            job.discard_audio()
        self._decisions.append(Drop(job, outcome))


def _verdict(turn: Turn, meaning: Meaning, room: Room) -> Outcome | None:
    """Why words that are no idle talk get no reply, if so."""
    if not turn.addressed:
        return Outcome.NOT_ADDRESSED
    if turn.stopped:
        return Outcome.STOPPED
    if meaning.command is Command.STOP and not (meaning.forgets and room.can_forget and not turn.withdrew):
        return Outcome.OBEYED
    return Outcome.CALLED if meaning.only_name else None


def _is_a_question(turn: Turn) -> bool:
    if turn.phase is Phase.UNDERSTOOD:
        return turn.verdict in (None, Outcome.CALLED)
    return turn.phase is Phase.RECOGNISING and turn.expected


def _may_be_a_question(turn: Turn) -> bool:
    has_paused = turn.phase is not Phase.SPEAKING or turn.quiet_windows > 0
    return has_paused and turn.phase is not Phase.OVERRUN and not (turn.verdict or turn.stopped)


def _asked_s(job: Job) -> float:
    return job.spoke_until_s if isinstance(job, Turn) else job.asked_s
