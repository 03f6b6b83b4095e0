"""Reads Parakeet's frames into words: greedily, but with a boost for hinted names.

Where a hint's first piece is nearly the best choice, the whole hint is tried from there. It is kept only if each of its
pieces is nearly the best and the word ends with it. So a boost never leaves half a name, or bends another word.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.engines.hearing.parakeet_inputs import LSTM_LAYERS, STATE_WIDTH
from bot.engines.hearing.parakeet_pieces import SPACE, Pieces

Vector = NDArray[np.float32]

MOST_TOKENS_A_FRAME = 10
# How far below the best score a piece may be: the first of a hint, and each later one.
FIRST_PIECE_BOOST = 6.0
NEXT_PIECE_BOOST = 12.0
# All of a hint's pieces together get this much for each letter, since a short name is near so many other words.
BOOST_PER_LETTER = 2.0
MOST_PIECES_TRIED = 40
# The least time in which a hint can be said.
FRAMES_PER_LETTER = 0.5
SPARE_FRAMES = 4


@dataclass(frozen=True)
class Networks:
    """`predict` takes a token and a state, and returns a prediction and the next state.

    `join` takes a frame and a prediction, and scores each token, then the blank, then each number of frames to move on.
    """

    predict: Callable[[int, Vector], Sequence[Vector]]
    join: Callable[[Vector, Vector], Vector]


@dataclass(frozen=True)
class Word:
    """`text` includes the punctuation after the word. `chance` is how sure the model was of its first piece."""

    text: str
    chance: float


@dataclass(frozen=True)
class _Choice:
    """A place at which the model would write something. `scores` has one for each piece.

    `closing` is the best chance that a closing mark had, here or since the piece before. Past the last frame, which
    `is_end`, nothing more is written.
    """

    state: Vector
    frame: int
    written_in_frame: int
    scores: Vector
    duration: int
    closing: float
    is_end: bool = False

    @property
    def chance(self) -> float:
        return float(1 / np.exp(self.scores - self.scores.max()).sum())

    def shortfall(self, token: int) -> float:
        return float(self.scores.max() - self.scores[token])


class _Way(NamedTuple):
    """A piece of a hint that could be written at `choice`, and what would then be left of the hint and its boost."""

    choice: _Choice
    token: int
    rest: str
    spare_boost: float


@dataclass(frozen=True)
class _Fit:
    spelling: str
    spare_boost: float
    after: _Choice


class Search:
    """One clip's search. Only the `usable` tokens are written, except to spell a hint.

    After `read`, `closing` is the best chance that a closing mark had after the last word.
    """

    def __init__(
        self, networks: Networks, pieces: Pieces, frames: Vector, usable: NDArray[np.bool_], hints: Sequence[str]
    ) -> None:
        self.closing = 0.0
        self._networks = networks
        self._pieces = pieces
        self._frames = frames
        self._usable = usable
        self._spellings = pieces.spellings(hints)

    def read(self) -> list[Word]:
        words: list[Word] = []
        choice = self._next_choice(self._pieces.blank, np.zeros((2 * LSTM_LAYERS, STATE_WIDTH), np.float32), 0, 0)
        while not choice.is_end:
            if fit := self._best_fit(choice):
                words += [Word(word, 1.0) for word in fit.spelling.split(SPACE)]
                choice = fit.after
                self.closing = choice.closing
                continue
            token = int(np.where(self._usable, choice.scores, -np.inf).argmax())
            piece = self._pieces[token]
            if piece.startswith(SPACE) or not words:
                words.append(Word(piece.removeprefix(SPACE), choice.chance))
            else:
                words[-1] = Word(words[-1].text + piece, words[-1].chance)
            choice = self._write(choice, token)
            self.closing = choice.closing if piece[-1].isalnum() else max(self.closing, choice.closing)
        return [word for word in words if word.text]

    def _best_fit(self, choice: _Choice) -> _Fit | None:
        fits = [fit for spelling in self._spellings if (fit := self._fit(choice, spelling))]
        return max(fits, key=lambda fit: fit.spare_boost, default=None)

    def _fit(self, start: _Choice, spelling: str) -> _Fit | None:
        """Tries the ways to divide `spelling` into pieces, the likeliest first."""
        letters = len(spelling.replace(SPACE, ""))
        # Where the audio ends, the model is unsure of everything, and any name would be near enough.
        if len(self._frames) - start.frame < FRAMES_PER_LETTER * letters + SPARE_FRAMES:
            return None
        untried = self._ways_on(start, spelling, BOOST_PER_LETTER * letters, FIRST_PIECE_BOOST)
        for _ in range(MOST_PIECES_TRIED):
            if not untried:
                break
            choice, token, rest, spare = untried.pop()
            after = self._write(choice, token)
            if rest:
                untried += [] if after.is_end else self._ways_on(after, rest, spare, NEXT_PIECE_BOOST)
            elif after.is_end or not self._pieces[int(after.scores.argmax())][0].isalpha():
                return _Fit(spelling, spare, after)
        return None

    def _ways_on(self, choice: _Choice, spelling: str, spare: float, boost: float) -> list[_Way]:
        """The best comes last."""
        near = [token for token in self._pieces.starts_of(spelling) if choice.shortfall(token) <= min(boost, spare)]
        return [
            _Way(choice, token, spelling.removeprefix(self._pieces[token]), spare - choice.shortfall(token))
            for token in sorted(near, key=choice.shortfall, reverse=True)
        ]

    def _write(self, choice: _Choice, token: int) -> _Choice:
        written = choice.written_in_frame + 1
        if choice.duration or written == MOST_TOKENS_A_FRAME:
            return self._next_choice(token, choice.state, choice.frame + max(1, choice.duration), 0)
        return self._next_choice(token, choice.state, choice.frame, written)

    def _next_choice(self, last_token: int, state: Vector, frame: int, written: int) -> _Choice:
        blank, closing = self._pieces.blank, 0.0
        prediction, state = self._networks.predict(last_token, state)
        while frame < len(self._frames):
            scores, durations = np.split(self._networks.join(self._frames[frame], prediction), [blank + 1])
            duration = int(durations.argmax())
            weights = np.exp(scores - scores.max())
            closing = max(closing, float(weights[self._pieces.closing_marks].sum() / weights.sum()))
            if scores.argmax() != blank:
                return _Choice(state, frame, written, scores[:blank], duration, closing)
            frame, written = frame + max(1, duration), 0
        return _Choice(state, frame, written, np.zeros(0, np.float32), 0, closing, is_end=True)
