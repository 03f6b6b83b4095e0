"""One person's turn: its audio, how far it has got, and how long a pause must be to mean something.

A turn keeps every part of what was said, so that speech which goes on after a pause is recognised as one.
"""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from bot.audio.background import UnbrokenSpeech, without_background
from bot.audio.pcm import Samples, join, rms
from bot.audio.vad import WINDOW_MS, Window
from bot.conversation.meaning import Ending, Meaning
from bot.conversation.parts import LONGEST_PART, SHORTEST_PART, SHORTEST_REST, Part, is_a_pause, quietest
from bot.conversation.words import Command
from bot.engines.protocols import Transcript
from bot.phrases import OverLimitError

MAX_UTTERANCE_S = 60
TAIL_WINDOWS = 10
# The silence that confirms the end of a turn.
CONFIRM_S = {Ending.FINISHED: 0.65, Ending.UNMARKED: 0.85, Ending.DOUBTFUL: 1.3, Ending.UNFINISHED: 1.6}
PATIENT_CONFIRM_S = {Ending.FINISHED: 2.0, Ending.UNMARKED: 2.0, Ending.DOUBTFUL: 2.5, Ending.UNFINISHED: 3.0}
# The pause that starts each recognition of a turn. The more of them the speaker cancels by going on, the longer the
# next waits, and after the last only a pause that ends the turn will do. That bounds the waste.
EAGER_PAUSES_S = (0.064, 0.064, 0.064, 0.096, 0.16, 0.65)
# In a turn that is for the bot, each stretch this long with no hesitation makes up for one cancelled recognition,
FLUENT_MS = 1200
HESITATION_S = 0.16
# but a turn this long is a speech, with a pause in every sentence.
LONG_TURN_MS = 10_000
LONG_TURN_PAUSE_S = 0.16
# A hosted recogniser charges for what is cancelled too, so it is not started at a mere breath.
PAID_LONG_TURN_PAUSE_S = 0.4
# A voice fades at the end of a sentence, and seldom before the short silences inside one. So once its last few windows
# are this far under its recent peak, one quiet window will do for the shortest of those pauses.
FADED_RATIO = 0.25
FADED_WINDOWS = 3
PEAK_WINDOWS = 60
# Most talk in a group is not for the bot, and must not keep the recogniser from talk that is.
OVERHEARD_PAUSES_S = (0.32, 0.65, 0.65)
# With no packets to measure a pause by, the clock does it, allowing for audio still on its way.
IN_TRANSIT_S = 0.06
# The model starts at most this long before the turn is over, which is wasted if the speaker goes on.
PREPARE_LEAD_S = 0.9
EARLY_MODEL_CALLS = 2
# After those, it takes a pause this much longer than any that the speaker has gone on from.
UNUSUAL_PAUSE_S = 0.064
MOST_EARLY_MODEL_CALLS = 4


class Phase(Enum):
    SPEAKING = auto()
    RECOGNISING = auto()
    UNDERSTOOD = auto()
    OVERRUN = auto()


class Progress(StrEnum):
    """Where an unanswered turn is."""

    SPEAKING = "speaking"  # no pause has been heard yet
    RECOGNISING = "recognising"
    QUEUED = "queued"
    MODEL = "model"
    LOOKUP = "lookup"
    TOOL = "tool"
    VOICE = "voice"


class Outcome(StrEnum):
    """What became of an utterance."""

    ANSWERED = "answered"
    OBEYED = "obeyed"
    NOISE = "noise"
    ECHO = "echo"
    ASSENT = "assent"
    NOT_ADDRESSED = "not_addressed"
    TOO_LONG = "too_long"
    STALE = "stale"
    BUSY = "busy"
    STOPPED = "stopped"
    OVER_LIMIT = "over_limit"
    ENGINE_ERROR = "engine_error"
    UNDECRYPTABLE = "undecryptable"
    OPTED_OUT = "opted_out"
    NOT_ALLOWED = "not_allowed"
    NO_CARD = "no_card"
    CALLED = "called"
    CROWDED = "crowded"
    NO_PAUSE = "no_pause"

    @classmethod
    def of(cls, error: Exception) -> "Outcome":
        return cls.OVER_LIMIT if isinstance(error, OverLimitError) else cls.ENGINE_ERROR


@dataclass(eq=False)
class Turn:
    speaker: int
    patient: bool
    expected: bool  # needs no name: the bot answers everyone, or it has just been called
    may_command: bool  # its speaker was the last one answered, so "go on" needs no name
    over_bot: bool  # began while the bot was talking
    near_bot: bool  # or just after
    masked: bool  # an echo hides its quieter parts, so a short pause may be none
    spoke_until_s: float
    windows: list[Samples] = field(default_factory=list)
    voiced_ms: int = 0
    quiet_windows: int = 0
    phase: Phase = Phase.SPEAKING
    recognitions: int = 0  # less those that fluent speech has made up for
    model_calls: int = 0
    probed_ms: int = 0
    harmless: bool = False  # a probe found no words, so it does not hold the bot's voice
    transcript: Transcript = field(default_factory=lambda: Transcript(""))
    meaning: Meaning | None = None
    verdict: Outcome | None = None  # why it will be dropped, unless the speaker goes on
    times_s: dict[str, float] = field(default_factory=dict)
    error: Exception | None = None
    began_s: float = 0.0
    invited: bool = False  # began when a follow-up needs no name, though it may yet be talk to friends
    addressed: bool = False  # its latest transcript was for the bot
    interrupts: bool = False  # it will halt the reply, unless more words show that it is talk to friends
    stopped: bool = False  # a stop came after its last word
    withdrew: bool = False  # it is a stop, and has taken back a question of its speaker's
    over_background: bool = False  # a television hides its quieter parts, so a short pause may be none
    reported_endless: bool = False
    unbroken: UnbrokenSpeech = field(default_factory=UnbrokenSpeech)
    voiced: list[bool] = field(default_factory=list)  # for each of the windows
    parts: list[Part] = field(default_factory=list)
    fluent_ms: int = 0
    has_faded: bool = False
    previewed_ms: int | None = None  # how much had been said at its last head start
    seems_to_call: bool = False  # a preview of its first words had the bot's name in it
    is_paid: bool = False  # each recognition costs money
    longest_pause_s: float = 0.0  # that its speaker has gone on from

    def add(self, window: Window, now_s: float) -> None:
        if self.phase is not Phase.OVERRUN:
            self.windows.append(window.samples)
            self.voiced.append(window.voiced)
        self.unbroken.add(window)
        self.quiet_windows = 0 if window.voiced else self.quiet_windows + 1
        if window.voiced:
            self.voiced_ms += WINDOW_MS
            self.fluent_ms = self.fluent_ms + WINDOW_MS if now_s - self.spoke_until_s < HESITATION_S else 0
            self.longest_pause_s = max(self.longest_pause_s, now_s - self.spoke_until_s)
            self.spoke_until_s = now_s
            if self.fluent_ms >= FLUENT_MS and (self.awaits_answer or self.seems_to_call):
                self.fluent_ms, self.recognitions = 0, max(0, self.recognitions - 1)
        elif self.quiet_windows == 1:
            self.has_faded = self.likely and _fades(self.windows[-PEAK_WINDOWS - 1 : -1])

    def start_over(self, windows: list[Window], now_s: float) -> None:
        """Keeps only `windows`, the last of which has just been heard."""
        self.discard_audio()
        self.voiced_ms = self.probed_ms = self.recognitions = self.model_calls = 0
        self.previewed_ms, self.longest_pause_s = None, 0.0
        self.began_s = now_s - len(windows) * WINDOW_MS / 1000
        for count, window in enumerate(windows, 1):
            self.add(window, self.began_s + count * WINDOW_MS / 1000)

    def discard_audio(self) -> None:
        self.windows.clear()
        self.voiced.clear()
        self.parts.clear()
        self.unbroken = UnbrokenSpeech()

    def audio(self) -> Samples:
        return self._audio(0, self._speech_end)

    def rest(self) -> Samples:
        """The audio that is in none of its parts."""
        return self._audio(self._parts_end, self._speech_end)

    def next_part(self) -> Part | None:
        """Cuts one off, if the speaker is talking and has said too much to leave until the end."""
        start, count = self._parts_end, len(self.windows)
        if self.quiet_windows or count - start <= LONGEST_PART:
            return None
        end = quietest(self.windows, self.voiced, range(start + SHORTEST_PART, count - SHORTEST_REST))
        self.parts.append(Part(self._audio(start, end), end, is_a_pause(self.voiced, end)))
        return self.parts[-1]

    def all_parts(self) -> tuple[Part, ...]:
        return *self.parts, Part(self.rest(), len(self.windows), ends_in_a_pause=True)

    @property
    def command(self) -> Command | None:
        return self.meaning.command if self.meaning else None

    @property
    def likely(self) -> bool:
        """Whether, before its words are known, it is likely to be for the bot."""
        return self.expected or self.invited or self.seems_to_call

    @property
    def awaits_answer(self) -> bool:
        return self.expected or self.addressed or (self.invited and self.error is not None)

    @property
    def too_long(self) -> bool:
        return len(self.windows) * WINDOW_MS > MAX_UTTERANCE_S * 1000

    @property
    def recognise_at_s(self) -> float:
        is_eager = self.likely and not (self.patient or self.masked or self.over_background)
        pauses = EAGER_PAUSES_S if is_eager else OVERHEARD_PAUSES_S
        pause_s = pauses[self.recognitions] if self.recognitions < len(pauses) else self._confirm_s(Ending.UNFINISHED)
        if self.voiced_ms > LONG_TURN_MS:
            pause_s = max(pause_s, PAID_LONG_TURN_PAUSE_S if self.is_paid else LONG_TURN_PAUSE_S)
        elif pause_s == EAGER_PAUSES_S[0] and self.has_faded and self.quiet_windows:
            return self.spoke_until_s
        measured = self.quiet_windows * WINDOW_MS >= pause_s * 1000
        return self.spoke_until_s + (0 if measured else pause_s + IN_TRANSIT_S)

    @property
    def prepare_at_s(self) -> float:
        earliest_s = self.over_at_s - PREPARE_LEAD_S
        if self.model_calls < EARLY_MODEL_CALLS:
            return earliest_s
        if self.model_calls < MOST_EARLY_MODEL_CALLS:
            return min(self.over_at_s, max(earliest_s, self.spoke_until_s + self.longest_pause_s + UNUSUAL_PAUSE_S))
        return self.over_at_s

    @property
    def over_at_s(self) -> float:
        """Until the words are known, they may be unfinished. So may a misheard name, which more words would mend."""
        if self.verdict is Outcome.NOT_ADDRESSED and self.meaning and self.meaning.resembles_name:
            return self.spoke_until_s + self._confirm_s(Ending.UNFINISHED)
        if self.phase is Phase.OVERRUN or self.verdict:
            return self.spoke_until_s + self._confirm_s(Ending.FINISHED)
        return self.spoke_until_s + self._confirm_s(self.meaning.ending if self.meaning else Ending.UNFINISHED)

    def _confirm_s(self, ending: Ending) -> float:
        return (PATIENT_CONFIRM_S if self.patient else CONFIRM_S)[ending]

    @property
    def _parts_end(self) -> int:
        return self.parts[-1].end if self.parts else 0

    @property
    def _speech_end(self) -> int:
        return len(self.windows) - max(0, self.quiet_windows - TAIL_WINDOWS)

    def _audio(self, start: int, end: int) -> Samples:
        samples = join(self.windows[start:end])
        return without_background(samples, self.voiced[start:end]) if self.over_background and end > start else samples


def _fades(windows: list[Samples]) -> bool:
    levels = [rms(window) for window in windows]
    return sum(levels[-FADED_WINDOWS:]) / FADED_WINDOWS < max(levels, default=0) * FADED_RATIO
