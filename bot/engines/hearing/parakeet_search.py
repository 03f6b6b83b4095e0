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
class LastWord:
    """How a clip ends: the chance of its last word's last piece, the best chance that a closing mark had in any frame
    from there on, and how many such frames there are.
    """

    chance: float
    mark_chance: float
    frames: int


@dataclass(frozen=True)
class _Choice:
    """A place at which the model would write something. `scores` has one for each piece."""

    state: Vector
    frame: int
    written_in_frame: int
    scores: Vector
    duration: int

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
    after: _Choice | None


class Search:
    """One clip's search. Only the `usable` tokens are written, except to spell a hint."""

    def __init__(
        self, networks: Networks, pieces: Pieces, frames: Vector, usable: NDArray[np.bool_], hints: Sequence[str]
    ) -> None:
        self._networks = networks
        self._pieces = pieces
        self._frames = frames
        self._usable = usable
        self._spellings = pieces.spellings(hints)
        self._last: tuple[_Choice, int] | None = None

    def read(self) -> list[Word]:
        words: list[Word] = []
        choice = self._next_choice(self._pieces.blank, np.zeros((2 * LSTM_LAYERS, STATE_WIDTH), np.float32), 0, 0)
        while choice:
            if fit := self._best_fit(choice):
                words += [Word(word, 1.0) for word in fit.spelling.split(SPACE)]
                choice, self._last = fit.after, None
                continue
            token = int(np.where(self._usable, choice.scores, -np.inf).argmax())
            piece = self._pieces[token]
            if piece[-1].isalnum():
                self._last = choice, token
            if piece.startswith(SPACE) or not words:
                words.append(Word(piece.removeprefix(SPACE), choice.chance))
            else:
                words[-1] = Word(words[-1].text + piece, words[-1].chance)
            choice = self._write(choice, token)
        return [word for word in words if word.text]

    def last_word(self) -> LastWord | None:
        """Call after `read`. None if there was no word, or the last was a hint, which the model did not choose."""
        if self._last is None:
            return None
        choice, token = self._last
        prediction, _ = self._networks.predict(token, choice.state)
        frames, best = self._frames[choice.frame :], 0.0
        for frame in frames:
            scores = self._networks.join(frame, prediction)[: self._pieces.blank + 1]
            weights = np.exp(scores - scores.max())
            best = max(best, float(weights[self._pieces.closing_marks].sum() / weights.sum()))
        return LastWord(choice.chance, best, len(frames))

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
                untried += self._ways_on(after, rest, spare, NEXT_PIECE_BOOST) if after else []
            elif after is None or not self._pieces[int(after.scores.argmax())][0].isalpha():
                return _Fit(spelling, spare, after)
        return None

    def _ways_on(self, choice: _Choice, spelling: str, spare: float, boost: float) -> list[_Way]:
        """The best comes last."""
        near = [token for token in self._pieces.starts_of(spelling) if choice.shortfall(token) <= min(boost, spare)]
        return [
            _Way(choice, token, spelling.removeprefix(self._pieces[token]), spare - choice.shortfall(token))
            for token in sorted(near, key=choice.shortfall, reverse=True)
        ]

    def _write(self, choice: _Choice, token: int) -> _Choice | None:
        written = choice.written_in_frame + 1
        if choice.duration or written == MOST_TOKENS_A_FRAME:
            return self._next_choice(token, choice.state, choice.frame + max(1, choice.duration), 0)
        return self._next_choice(token, choice.state, choice.frame, written)

    def _next_choice(self, last_token: int, state: Vector, frame: int, written: int) -> _Choice | None:
        """None when only blanks are left."""
        blank = self._pieces.blank
        prediction, state = self._networks.predict(last_token, state)
        while frame < len(self._frames):
            scores, durations = np.split(self._networks.join(self._frames[frame], prediction), [blank + 1])
            duration = int(durations.argmax())
            if scores.argmax() != blank:
                return _Choice(state, frame, written, scores[:blank], duration)
            frame, written = frame + max(1, duration), 0
        return None
