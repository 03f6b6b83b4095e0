"""Puts all of a call's speech into words, for as long as something wants them.

The floor's transcript of a turn is used wherever there is one. What the floor never recognises, because it was too long
or crowded out, is recognised here: one clip at a time, and behind all other work.
"""

import asyncio
import math
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from bot.audio.pcm import join
from bot.audio.vad import WINDOW_MS, Window
from bot.conversation.floor import MIN_SPEECH_MS
from bot.conversation.parts import BREATH_WINDOWS, quietest
from bot.conversation.turn import TAIL_WINDOWS, Outcome, Phase, Turn
from bot.engines.protocols import EngineError, Fault, Transcript
from bot.errors import UserError
from bot.priority import RANK
from bot.tasks import Tasks

WINDOW_S = WINDOW_MS / 1000
# A question waits for the clip that the recogniser has begun, so clips are short.
SHORTEST_CLIP = 4000 // WINDOW_MS
LONGEST_CLIP = 8000 // WINDOW_MS
MOST_WAITING = 180_000 // WINDOW_MS
RETRY_S = 1.0


class Wanted(Enum):
    NOTHING = auto()
    TURNS = auto()
    CLIPS = auto()  # a long turn comes out while it is being spoken, which takes a second recognition of it


@dataclass(frozen=True)
class Utterance:
    """`text` is None for speech that could not be recognised. Times are the event loop's."""

    speaker: int
    text: str | None
    began_s: float
    until_s: float
    is_for_bot: bool = False


@dataclass
class _Speech:
    """The part of a turn that is not in words yet. It is `clipped` once any has been recognised here."""

    turn: Turn
    began_s: float
    windows: list[tuple[Window, float]] = field(default_factory=list)  # each with the time at which it was heard
    clipped: bool = False


@dataclass(frozen=True, eq=False)
class _Clip:
    turn: Turn
    windows: list[tuple[Window, float]]


class Overhearing:
    """`open_turn` gives the turn that a speaker's next words would join."""

    def __init__(
        self,
        transcribe: Callable[..., Awaitable[Transcript]],
        open_turn: Callable[[int], Turn | None],
        on_utterance: Callable[[Utterance], None],
        tasks: Tasks,
    ) -> None:
        self._transcribe = transcribe
        self._open_turn = open_turn
        self._on_utterance = on_utterance
        self._tasks = tasks
        self._wanted = Wanted.NOTHING
        self._speech: dict[Turn, _Speech] = {}
        self._clips: deque[_Clip] = deque()
        self._worker: asyncio.Task[object] | None = None

    def want(self, wanted: Wanted) -> None:
        self._wanted = wanted
        if wanted is Wanted.NOTHING:
            self._speech.clear()
            self._keep_clips(lambda _: False)

    def hear(self, speaker: int, window: Window, now_s: float) -> None:
        """Call after the floor has heard `window`."""
        if self._wanted is Wanted.NOTHING or (turn := self._open_turn(speaker)) is None:
            return
        speech = self._speech.get(turn)
        if speech is None or speech.began_s != turn.began_s:  # the floor starts a turn over when it finds a television
            self._speech[turn] = _Speech(turn, turn.began_s, _heard_so_far(turn, now_s))
            return
        if turn.quiet_windows <= TAIL_WINDOWS:
            speech.windows.append((Window(window.samples, voiced=not turn.quiet_windows), now_s))
        if turn.phase is Phase.OVERRUN or (self._wanted is Wanted.CLIPS and not turn.likely):
            # A pause this soon may be the end of the turn, whose transcript the floor will have anyway.
            takes_breath = turn.quiet_windows == 0 and _follows_a_breath(speech.windows)
            if takes_breath and len(speech.windows) > SHORTEST_CLIP + BREATH_WINDOWS:
                self._clip(speech, len(speech.windows) - BREATH_WINDOWS)
            while len(speech.windows) > LONGEST_CLIP:
                self._clip(speech, _quietest(speech.windows))

    def dropped(self, turn: Turn, outcome: Outcome) -> None:
        if outcome in (Outcome.NOISE, Outcome.ECHO) and (speech := self._speech.get(turn)) and not speech.clipped:
            del self._speech[turn]
        elif turn in self._speech and self._open_turn(turn.speaker) is not turn:
            self._finish(self._speech.pop(turn))

    def follow(self) -> None:
        """Call after each of the floor's steps."""
        for turn, speech in list(self._speech.items()):
            is_over = self._open_turn(turn.speaker) is not turn
            if is_over and (speech.clipped or turn.phase is not Phase.RECOGNISING):
                self._finish(self._speech.pop(turn))
            elif speech.clipped and turn.phase in (Phase.RECOGNISING, Phase.UNDERSTOOD):
                self._clip(speech, len(speech.windows))

    def owes_words(self, before_s: float) -> bool:
        """Whether speech that had ended by then is still on its way."""
        turns = [*self._speech, *(clip.turn for clip in self._clips)]
        return any(turn.spoke_until_s <= before_s for turn in turns)

    def give_up(self) -> None:
        """Tells of all that is still on its way, as words where it has them, and wants no more."""
        for speech in self._speech.values():
            self._finish(speech)
        for clip in self._clips:
            self._tell(clip, None)
        self.want(Wanted.NOTHING)

    def forget(self, speaker: int) -> None:
        self._speech = {turn: speech for turn, speech in self._speech.items() if turn.speaker != speaker}
        self._keep_clips(lambda clip: clip.turn.speaker != speaker)

    def _finish(self, speech: _Speech) -> None:
        turn = speech.turn
        if speech.clipped or not (turn.meaning or turn.error):
            while speech.windows:
                is_long = len(speech.windows) > LONGEST_CLIP
                self._clip(speech, _quietest(speech.windows) if is_long else len(speech.windows))
        elif turn.verdict not in (Outcome.NOISE, Outcome.ECHO):
            text = None if turn.error else turn.transcript.text
            self._on_utterance(Utterance(turn.speaker, text, turn.began_s, turn.spoke_until_s, turn.addressed))

    def _clip(self, speech: _Speech, count: int) -> None:
        windows, speech.windows, speech.clipped = speech.windows[:count], speech.windows[count:], True
        if sum(window.voiced for window, _ in windows) * WINDOW_MS < MIN_SPEECH_MS:
            return
        clip = _Clip(speech.turn, windows)
        if sum(len(waiting.windows) for waiting in self._clips) + len(windows) > MOST_WAITING:
            self._tell(clip, None)
            return
        self._clips.append(clip)
        if len(self._clips) == 1:
            self._worker = self._tasks.start(self._work(), "Recognition")

    def _keep_clips(self, is_kept: Callable[[_Clip], bool]) -> None:
        before, self._clips = self._clips, deque(filter(is_kept, self._clips))
        if before and self._worker and not is_kept(before[0]):
            self._worker.cancel()
            self._worker = self._tasks.start(self._work(), "Recognition") if self._clips else None

    async def _work(self) -> None:
        RANK.set(math.inf)
        while self._clips:
            clip, text = self._clips[0], None
            audio = join([window.samples for window, _ in clip.windows])
            try:
                text = (await self._transcribe(clip.turn.speaker, audio, urgent=False)).text
            except (EngineError, UserError) as error:
                if isinstance(error, EngineError) and error.fault is Fault.OVERLOADED:
                    await asyncio.sleep(RETRY_S)
                    continue
            self._clips.popleft()
            self._tell(clip, text)

    def _tell(self, clip: _Clip, text: str | None) -> None:
        voiced_s = [at_s for window, at_s in clip.windows if window.voiced]
        if text != "":
            self._on_utterance(Utterance(clip.turn.speaker, text, voiced_s[0], voiced_s[-1], clip.turn.addressed))


def _heard_so_far(turn: Turn, now_s: float) -> list[tuple[Window, float]]:
    """Stamped no later than the turn began, so that speech from before it was wanted is known as such."""
    first_s = min(turn.began_s, now_s - len(turn.windows) * WINDOW_S)
    pairs = enumerate(zip(turn.windows, turn.voiced, strict=True))
    return [(Window(samples, voiced=voiced), first_s + count * WINDOW_S) for count, (samples, voiced) in pairs]


def _follows_a_breath(windows: list[tuple[Window, float]]) -> bool:
    return not any(window.voiced for window, _ in windows[-BREATH_WINDOWS - 1 : -1])


def _quietest(windows: list[tuple[Window, float]]) -> int:
    samples, voiced = [window.samples for window, _ in windows], [window.voiced for window, _ in windows]
    return quietest(samples, voiced, range(SHORTEST_CLIP, LONGEST_CLIP - BREATH_WINDOWS))
