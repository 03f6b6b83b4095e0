"""Speaks pieces in order, without gaps: it synthesises a little ahead of the player, and knows how far it was heard.

Nothing plays before `commit`. A piece that no voice can say is passed over, and the rest still play. While the model is
late it says so, on a track of its own that gives way as soon as there is an answer to play. A piece with no text is a
soft sound.
"""

import asyncio
import math
from collections import deque
from collections.abc import AsyncGenerator, Callable, Iterable
from contextlib import aclosing, suppress
from dataclasses import dataclass

from bot.audio.chime import wordless_sound
from bot.audio.pcm import PLAYING_RATE, Samples, silence
from bot.audio.playout import Clip, Playout, Track
from bot.conversation.own_lines import is_fixed_line
from bot.conversation.own_lines import own_piece as own_piece  # released under this module's name
from bot.conversation.waiting import MODEL_LATE_S
from bot.engines.protocols import EngineError, FellBack, Line, Voice
from bot.errors import UserError
from filters import Piece

PIECES_AHEAD = 2
SENTENCE_PAUSE_SAMPLES = PLAYING_RATE * 40 // 1000
SECONDS_PER_CHARACTER = 0.05  # brisk speech, so that a clip's length is not overestimated
NEXT_PIECE_S = 0.3  # about how long a model takes to write one
BREATH_S = 0.12  # a gap this short between two pieces sounds like a breath
SLOW_SERVICE_S = 1.5
LAG_SAMPLES = 24
MIN_LAG_SAMPLES = 3
# Long enough that the pauses of a slow model are not each remarked on.
STILL_LATE_S = 15.0
VOICE_LATE_S = 5.0
SILENCE_CHECK_S = 0.25


async def _wordless() -> AsyncGenerator[Samples | FellBack]:
    yield wordless_sound()


class VoiceLag:
    """How long a hosted voice has lately taken to give its first audio. A local one outruns its own speech."""

    def __init__(self, *, hosted: bool) -> None:
        self._hosted = hosted
        self._recent_s: deque[float] = deque(maxlen=LAG_SAMPLES)

    def record(self, lag_s: float) -> None:
        self._recent_s.append(lag_s)

    @property
    def worst_s(self) -> float:
        if not self._hosted:
            return 0
        if len(self._recent_s) < MIN_LAG_SAMPLES:
            return SLOW_SERVICE_S
        lags_s = sorted(self._recent_s)
        slow_s = lags_s[-2 if len(lags_s) > LAG_SAMPLES // 2 else -1]  # one hiccup among many is no pattern
        # A voice that varies will sooner or later be slower than it has been yet.
        return min(2 * slow_s - lags_s[0], SLOW_SERVICE_S)


@dataclass(frozen=True)
class Style:
    voice: str | None = None
    speed: float = 1.0
    volume: float = 1.0


class Recital:
    def __init__(
        self,
        voice: Voice,
        lag: VoiceLag,
        playout: Playout,
        style: Style,
        on_trouble: Callable[[Exception | FellBack], None],
    ) -> None:
        self.pieces: list[Piece] = []
        self.times_s: dict[str, float] = {}
        self.begun = False
        self.failure: Exception | None = None
        self.aside = ""  # the line that covers a wait, once it has been played
        self.on_begin: Callable[[], None] = lambda: None
        self._voice = voice
        self._lag = lag
        self._playout = playout
        self._style = style
        self._on_trouble = on_trouble
        self._loop = asyncio.get_running_loop()
        self._changed = asyncio.Event()
        self._track = Track(style.volume, lambda: self._loop.call_soon_threadsafe(self._changed.set))
        self._asked_s: list[float] = []
        self._ended = self._committed = self._playing = False
        self._waiting_line: Piece | None = None
        self._on_late_voice: Callable[[bool], None] = lambda _: None
        self._aside_track: Track | None = None

    def cover_waits(self, line: Piece, on_late_voice: Callable[[bool], None]) -> None:
        self._waiting_line, self._on_late_voice = line, on_late_voice

    def say(self, piece: Piece) -> None:
        self.pieces.append(piece)
        self._changed.set()

    def end(self) -> None:
        self._ended = True
        self._changed.set()

    def say_all(self, pieces: Iterable[Piece]) -> None:
        self.pieces += pieces
        self.end()

    def commit(self) -> None:
        self._committed = True
        self._changed.set()

    def interrupt(self) -> None:
        self._committed = False
        self._playout.remove(self._track)
        self._end_aside()

    @property
    def track(self) -> Track:
        return self._track

    @property
    def finished(self) -> int:
        """How many pieces played to their end."""
        return self._track.position

    @property
    def heard(self) -> int:
        """How many pieces the listener has, counting one that was more than half said."""
        clip = next(iter(self._track.clips[self.finished :]), None)
        return self.finished + bool(clip and clip.complete and clip.played * 2 > clip.length)

    async def run(self) -> None:
        """Returns when every piece has been heard."""
        track = self._track
        try:
            async with asyncio.TaskGroup() as syntheses:
                watching = syntheses.create_task(self._watch_silence())
                while not (self._ended and self._committed and track.position == len(self.pieces)):
                    self._changed.clear()
                    for piece in self.pieces[len(track.clips) : track.position + 1 + PIECES_AHEAD]:
                        self._asked_s.append(self._loop.time())
                        syntheses.create_task(self._synthesise(piece, track.add_clip()))
                    start_s = self._start_s() if self._committed and not self._playing else math.inf
                    if start_s <= self._loop.time():
                        self._playing, start_s = True, math.inf
                        self._playout.play(track)
                    with suppress(TimeoutError):
                        async with asyncio.timeout_at(None if start_s == math.inf else start_s):
                            await self._changed.wait()
                    if track.begun and not self.begun:
                        self.begun = True
                        self.on_begin()
                watching.cancel()
        finally:
            self._end_aside()
            self._on_late_voice(False)
            self._playout.remove(track)

    def _start_s(self) -> float:
        """The earliest start at which the audio in hand outlasts the wait for the next piece."""
        in_hand_s = 0.0
        for piece, clip, asked_s in zip(self.pieces, self._track.clips, self._asked_s, strict=False):
            if not clip.length and not clip.complete:
                return asked_s + self._lag.worst_s - in_hand_s - BREATH_S if in_hand_s else math.inf
            expected_s = 0 if clip.complete else len(piece.text) * SECONDS_PER_CHARACTER / self._style.speed
            in_hand_s += max(clip.length / PLAYING_RATE, expected_s)
        if not self._asked_s:
            return math.inf
        if self._ended or len(self.pieces) > len(self._asked_s):
            return -math.inf
        return self._asked_s[0] + NEXT_PIECE_S + self._lag.worst_s - in_hand_s - BREATH_S

    async def _synthesise(self, piece: Piece, clip: Clip) -> None:
        asked_s = self._loop.time()
        try:
            async with aclosing(self._audio(piece)) as audio:
                async for samples in audio:
                    if isinstance(samples, FellBack):
                        self._on_trouble(samples)
                        continue
                    if len(samples) and piece.text and not clip.length:
                        lag_s = self._loop.time() - asked_s
                        if not is_fixed_line(piece.text, piece.language):  # which may have come from a cache
                            self._lag.record(lag_s)
                        if clip is self._track.clips[0]:
                            self.times_s["voice"] = lag_s
                    self._track.extend(clip, samples)
                    self._arrived()
        except (EngineError, UserError) as error:
            self.failure = error
            self._on_trouble(error)
        pause = SENTENCE_PAUSE_SAMPLES if piece.ends_sentence and clip.length else 0
        self._track.extend(clip, silence(pause), last=True)
        self._arrived()

    def _audio(self, piece: Piece) -> AsyncGenerator[Samples | FellBack]:
        return self._voice.speak(self._line(piece)) if piece.text else _wordless()

    def _line(self, piece: Piece) -> Line:
        return Line(piece.text, piece.language, piece.cues, piece.emphasis, self._style.voice, self._style.speed)

    def _arrived(self) -> None:
        self._changed.set()
        if self._playing:
            self._end_aside()
            self._playout.wake()

    @property
    def _lacks_words(self) -> bool:
        return self._committed and not self._ended and self.finished == len(self.pieces)

    async def _watch_silence(self) -> None:
        late_s, since_s = MODEL_LATE_S, self._loop.time()
        progress: tuple[int, int | None] = (0, None)
        while self._waiting_line:
            await asyncio.sleep(SILENCE_CHECK_S)
            clip = next(iter(self._track.clips[self.finished :]), None)
            before, progress = progress, (self.finished, clip.played if clip else None)
            if progress != before:
                since_s = self._loop.time()
            silent_s = self._loop.time() - since_s
            self._on_late_voice(clip is not None and not clip.complete and silent_s >= VOICE_LATE_S)
            if self._lacks_words and silent_s >= late_s:
                await self._say_aside(self._waiting_line)
                late_s, since_s = STILL_LATE_S, self._loop.time()

    async def _say_aside(self, piece: Piece) -> None:
        track = Track(self._style.volume, lambda: None)
        clip = track.add_clip()
        with suppress(EngineError, UserError):  # the answer will meet the same trouble, and report it
            async with aclosing(self._audio(piece)) as audio:
                async for samples in audio:
                    if not isinstance(samples, FellBack):
                        track.extend(clip, samples)
        track.extend(clip, silence(0), last=True)
        if self._lacks_words and clip.length:
            self.aside, self._aside_track = piece.text, track
            self._playout.play(track)
            await asyncio.sleep(clip.length / PLAYING_RATE + SILENCE_CHECK_S)
            self._end_aside()

    def _end_aside(self) -> None:
        if track := self._aside_track:
            self._aside_track = None
            self._playout.remove(track)
            if self._playing and self._committed:
                self._playout.play(self._track)
