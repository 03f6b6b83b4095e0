"""Scanners joined end to end, between the two steps that are always on.

The output is exactly that of pushing all text through every scanner in turn. For speed, text goes around each
scanner that is idle and has no trigger in it.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from itertools import pairwise
from operator import or_

from filters.controls import Controls
from filters.rules import Mode
from filters.scanner import Scanner
from filters.spacing import Spacing
from filters.text import LETTERS

SLICE_CHARS = 512
"""Longer input is taken a slice at a time, which bounds every buffer."""
_REMEMBERED_WORDS = 30_000
_WORD_CHARS = 24
_DEFERRED_CHARS = 24
_MID_CLAUSE = re.compile(r"(?<!\S)(?![*_`]+ )[^\s.,;:!?…，。！？]+ +\Z")
"""A last word with no punctuation. Marks alone do not count, as they may close a sentence."""
_PLAIN_WORD = re.compile(rf"(?<!\w)([{LETTERS}](?:(?![A-Z])[{LETTERS}])+)(?=[\s,;!?)]|[.:]\s)")
"""A finished, ordinary word. Only a rule that lists it in `words` can start there."""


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
            # A trigger matches its first character alone, so the characters tell which are worth a search.
            possible = reduce(or_, map(self.__getitem__, text), 0) if len(text) != 1 else -1
            woken = sum([bit for bit, search in self._searches if possible & bit and search(text)])
        else:
            woken = self._by_any_word | self[parts[0]]
            for index in range(1, len(parts), 2):
                word = parts[index]
                woken |= self._by_word.get(word, 0) | self._by_word.get(word.lower(), 0) | self[parts[index + 1]]
        if len(text) <= _WORD_CHARS:
            if len(self) >= _REMEMBERED_WORDS:
                self.clear()
            self[text] = woken
        return woken


_waker = lru_cache(maxsize=8)(_Waker)


class Pipeline:
    """Marked text out, for raw text in."""

    def __init__(self, stages: Sequence[Scanner], *, may_wait: bool = True) -> None:
        """Without `may_wait`, nothing is held but what a stage holds: no space, and no word for speed's sake."""
        self._scanners = [Controls(), *stages]
        self.last = Spacing(holds_spaces=may_wait)
        for upstream, scanner in pairwise([*self._scanners, self.last]):
            scanner.upstream = upstream
        self._bits = [(1 << index, scanner) for index, scanner in enumerate(self._scanners)]
        self._woken = _waker(tuple(scanner.prose for scanner in self._scanners))
        self._busy = 0
        self._defers = may_wait
        self._deferred = ""
        self._deferred_wakes = 0
        self._passed = ""
        self._since_catch_up = 0

    def push(self, text: str) -> str:
        size = len(text)
        if size > SLICE_CHARS:
            return "".join(map(self.push, slices(text)))
        self._since_catch_up += size
        if self._since_catch_up > 2 * SLICE_CHARS:
            self._catch_up()
        woken = self._woken[text]
        if not (woken or self._busy or self._deferred):
            self._passed += text
            return self.last.push(text)
        awake = woken | self._deferred_wakes
        text, self._deferred, self._deferred_wakes = self._deferred + text, "", 0
        # A rule nearly always needs the next word too, so asking it now would mean asking it twice.
        if woken and self._defers and len(text) < _DEFERRED_CHARS and _MID_CLAUSE.search(text):
            self._deferred, self._deferred_wakes = text, awake
            return ""
        return self._run(text, awake | self._busy)

    @property
    def is_waiting(self) -> bool:
        """Whether text is held that more input could release."""
        return bool(self._busy or self._deferred)

    def hurry(self, text: str) -> str:
        """`push` a short text, and put nothing off for speed's sake."""
        released = self.push(text)
        text, awake = self._deferred, self._deferred_wakes
        self._deferred, self._deferred_wakes = "", 0
        return released + self._run(text, awake | self._busy) if text else released

    def _run(self, text: str, awake: int) -> str:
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
        text, self._deferred, self._deferred_wakes = self._deferred + text, "", 0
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
