"""Scanners joined end to end, between the two steps that are always on.

The output is exactly that of pushing all text through every scanner in turn. For speed, text goes around each
scanner that is idle and has no trigger in it. Nothing is ever held for speed's sake.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from filters.controls import Controls
from filters.scanner import Scanner
from filters.spacing import Spacing
from filters.waker import waker_of

SLICE_CHARS = 512
"""Longer input is taken a slice at a time, which bounds every buffer."""
_CATCH_UP_CHARS = 4 * SLICE_CHARS
"""How much text may go around a scanner before it has to take that in."""


def slices(text: str) -> Iterator[str]:
    return (text[start : start + SLICE_CHARS] for start in range(0, len(text), SLICE_CHARS))


class Pipeline:
    """Marked text out, for raw text in. A set of scanners is an integer, with a bit for each."""

    def __init__(self, stages: Sequence[Scanner], *, may_wait: bool = True) -> None:
        """Without `may_wait`, nothing is held but what a stage holds, not even a space."""
        self._scanners = [Controls(), *stages]
        self.last = Spacing(holds_spaces=may_wait)
        for upstream, scanner in pairwise([*self._scanners, self.last]):
            scanner.upstream = upstream
        self._woken = waker_of(tuple(scanner.prose for scanner in self._scanners))
        self._busy = 0
        self._passed: list[str] = []
        """Text that went around every scanner."""
        self._until_catch_up = _CATCH_UP_CHARS
        self._find_route()

    def push(self, text: str) -> str:
        size = len(text)
        if size > SLICE_CHARS:
            return "".join(map(self.push, slices(text)))
        self._until_catch_up -= size or 1
        if self._until_catch_up < 0:
            self._catch_up()
        if not (awake := self._woken[text] & self._on_route | self._busy):
            self._passed.append(text)
            return self.last.push(text)
        if self._passed:
            self._share_passed()
        for bit, scanner, passed in self._route:
            if not awake & bit:
                passed.append(text)
                continue
            output = scanner.push(text)
            if scanner.busy:
                self._busy |= bit
            else:
                self._busy &= ~bit
                if scanner.is_retired:
                    self._find_route()
            if output != text:
                if not output:
                    return ""
                text = output
                awake = self._woken[text] | self._busy
        return self.last.push(text)

    @property
    def is_waiting(self) -> bool:
        """Whether text is held that more input could release."""
        return bool(self._busy)

    def hurry(self, text: str) -> str:
        """The same as `push`."""
        return self.push(text)

    def drain(self, text: str, *, is_over: bool) -> str:
        """Take the last text before a tool call, or before the end of the reply, and release what is held."""
        self._share_passed()
        for scanner in (*self._scanners, self.last):
            text = scanner.finish(text) if is_over else scanner.pause(text)
        self._busy = sum(bit for bit, scanner, _ in self._route if scanner.busy)
        return text

    def _find_route(self) -> None:
        numbered = enumerate(self._scanners)
        self._route = [(1 << index, scanner, scanner.passed) for index, scanner in numbered if not scanner.is_retired]
        self._on_route = sum(bit for bit, _, _ in self._route)

    def _share_passed(self) -> None:
        text = "".join(self._passed)
        self._passed.clear()
        for _, _, passed in self._route:
            passed.append(text)

    def _catch_up(self) -> None:
        self._share_passed()
        self._until_catch_up = _CATCH_UP_CHARS
        for scanner in (*self._scanners, self.last):
            scanner.catch_up()
