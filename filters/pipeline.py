"""Scanners joined end to end, between the two steps that are always on.

The output is exactly that of pushing all text through every scanner in turn. For speed, text goes around each
scanner that is idle and has no trigger in it.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from filters.controls import Controls
from filters.scanner import Scanner
from filters.spacing import Spacing

SLICE_CHARS = 512
"""Longer input is taken a slice at a time, which bounds every buffer."""
_WORD_CHARS = 24
_REMEMBERED_WORDS = 16384
_EVERY_SCANNER = -1


def slices(text: str) -> Iterator[str]:
    return (text[start : start + SLICE_CHARS] for start in range(0, len(text), SLICE_CHARS))


@lru_cache(maxsize=8)
def _waker(triggers: tuple[re.Pattern[str], ...]) -> Callable[[str], int]:
    """A function that gives, as bits, the scanners that a word wakes. Words repeat, so it remembers."""
    searches = [(1 << index, trigger.search) for index, trigger in enumerate(triggers)]

    @lru_cache(maxsize=_REMEMBERED_WORDS)
    def woken(word: str) -> int:
        return sum([bit for bit, search in searches if search(word)])

    return woken


class Pipeline:
    """Marked text out, for raw text in."""

    def __init__(self, stages: Sequence[Scanner], *, holds_spaces: bool = True) -> None:
        self._scanners = [Controls(), *stages]
        self.last = Spacing(holds_spaces)
        for upstream, scanner in pairwise([*self._scanners, self.last]):
            scanner.upstream = upstream
        self._bits = [(1 << index, scanner) for index, scanner in enumerate(self._scanners)]
        self._woken = _waker(tuple(scanner.prose.trigger for scanner in self._scanners))
        self._busy = 0
        self._passed = ""
        self._since_catch_up = 0

    def push(self, text: str) -> str:
        size = len(text)
        if size > SLICE_CHARS:
            return "".join(map(self.push, slices(text)))
        self._since_catch_up += size
        if self._since_catch_up > 2 * SLICE_CHARS:
            self._catch_up()
        awake = self._busy | (self._woken(text) if size <= _WORD_CHARS else _EVERY_SCANNER)
        if not awake:
            self._passed += text
            return self.last.push(text)
        if self._passed:
            self._share_passed()
        for bit, scanner in self._bits:
            if not awake & bit:
                scanner.passed += text
                continue
            output = scanner.push(text)
            self._busy = self._busy | bit if scanner.busy else self._busy & ~bit
            if not output:
                return ""
            if output != text:
                text = output
                awake = self._busy | (self._woken(text) if len(text) <= _WORD_CHARS else _EVERY_SCANNER)
        return self.last.push(text)

    def drain(self, text: str, *, is_over: bool) -> str:
        """Take the last text before a tool call, or before the end of the reply, and release what is held."""
        self._share_passed()
        for scanner in (*self._scanners, self.last):
            text = scanner.finish(text) if is_over else scanner.pause(text)
        self._busy = sum(bit for bit, scanner in self._bits if scanner.busy)
        return text

    def _share_passed(self) -> None:
        passed, self._passed = self._passed, ""
        for scanner in self._scanners:
            scanner.passed += passed

    def _catch_up(self) -> None:
        self._share_passed()
        self._since_catch_up = 0
        for scanner in self._scanners:
            scanner.catch_up()
