"""Scanners joined end to end, between the two steps that are always on.

The output is exactly that of pushing all text through every scanner in turn. For speed, text goes around each
scanner that is idle and has no trigger in it.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from filters.controls import Controls
from filters.rules import Mode
from filters.scanner import Scanner
from filters.spacing import Spacing

SLICE_CHARS = 512
"""Longer input is taken a slice at a time, which bounds every buffer."""
_WORD_CHARS = 24
_REMEMBERED_WORDS = 30_000
_PLAIN_WORD = re.compile(r"(?<!\w)([A-Za-zÀ-ÖØ-öø-ÿ][a-zß-öø-ÿ]+)(?=[\s,;!?)]|[.:]\s)")


def slices(text: str) -> Iterator[str]:
    return (text[start : start + SLICE_CHARS] for start in range(0, len(text), SLICE_CHARS))


class _Waker(dict[str, int]):
    """Gives, as bits, the scanners in which a rule may start somewhere in a text. Words repeat, so it remembers."""

    def __init__(self, modes: tuple[Mode, ...]) -> None:
        self._searches = [(1 << index, mode.trigger.search) for index, mode in enumerate(modes)]
        self._by_any_word = sum(1 << index for index, mode in enumerate(modes) if mode.starts_in_any_word)
        self._by_word: Counter[str] = Counter()
        for index, mode in enumerate(modes):
            self._by_word.update(dict.fromkeys(mode.words, 1 << index))

    def __missing__(self, text: str) -> int:
        parts = _PLAIN_WORD.split(text)
        if len(parts) == 1:
            woken = sum([bit for bit, search in self._searches if search(text)])
        else:
            woken = self._by_any_word | self[parts[0]]
            for index in range(1, len(parts), 2):
                woken |= self._by_word.get(parts[index].lower(), 0) | self[parts[index + 1]]
        if len(text) <= _WORD_CHARS:
            if len(self) >= _REMEMBERED_WORDS:
                self.clear()
            self[text] = woken
        return woken


_waker = lru_cache(maxsize=8)(_Waker)


class Pipeline:
    """Marked text out, for raw text in."""

    def __init__(self, stages: Sequence[Scanner], *, holds_spaces: bool = True) -> None:
        self._scanners = [Controls(), *stages]
        self.last = Spacing(holds_spaces)
        for upstream, scanner in pairwise([*self._scanners, self.last]):
            scanner.upstream = upstream
        self._bits = [(1 << index, scanner) for index, scanner in enumerate(self._scanners)]
        self._woken = _waker(tuple(scanner.prose for scanner in self._scanners))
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
        awake = self._busy | self._woken[text]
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
                awake = self._busy | self._woken[text]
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
