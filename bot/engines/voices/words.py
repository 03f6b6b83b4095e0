"""Releases streamed speech one whole word at a time, so that a failure never falls inside a word. No I/O."""

from collections import deque

from bot.audio.pcm import Samples, join, silence
from bot.engines.voices.pieces import has_words


class WordGate:
    """`said_chars` is how far into the text the released audio reaches."""

    def __init__(self, text: str) -> None:
        self.said_chars = 0
        self._text = text
        self._marked_chars = 0
        self._word_ends: deque[tuple[int, int]] = deque()
        self._held = silence(0)
        self._released_samples = 0

    @property
    def all_said(self) -> bool:
        return not has_words(self._text[self.said_chars :])

    def mark(self, word: str, end_sample: int) -> None:
        """A word that is not in the text leaves with the next one that is."""
        start = self._text.find(word, self._marked_chars)
        if start >= 0:
            self._marked_chars = start + len(word)
            self._word_ends.append((end_sample, self._marked_chars))

    def feed(self, samples: Samples) -> Samples:
        self._held = join([self._held, samples])
        count = 0
        while self._word_ends and self._word_ends[0][0] <= self._released_samples + len(self._held):
            end_sample, self.said_chars = self._word_ends.popleft()
            count = max(count, end_sample - self._released_samples)
        return self._release(len(self._held) if self.all_said else count)

    def flush(self) -> Samples:
        return self._release(len(self._held))

    def _release(self, count: int) -> Samples:
        released, self._held = self._held[:count], self._held[count:]
        self._released_samples += count
        return released
