"""Matching against text that is still arriving: the one place that decides whether to hold back.

A pattern's answer is *settled* when no further text could change it. That is so if the matcher never needed a
character past the end, or if it has seen `limit` characters, past which it never looks. A settled answer is
therefore the same however the text was split.

Patterns are verbose, and `.` matches a line break. Write a word's end as `(?!\\w)` and the text's end as `(?!.)`:
`\\b` and `$` answer without asking for another character. A look-behind must be of bounded length.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from typing import TypeAlias, cast

import regex

Match: TypeAlias = "regex.Match[str]"

HOLD_LIMIT = 300
_RELEASES_GIL = False
"""Winning it back from the audio threads would cost far more than a match."""
_Compiler = Callable[[str], "regex.Pattern[str]"]
_compiler: ContextVar[_Compiler] = ContextVar("compiler", default=regex.compile)


@contextmanager
def compiled_by(compiler: _Compiler) -> Iterator[None]:
    """Within this, a pattern's first use goes to `compiler`, which may have it ready from an earlier start.

    Run only the program's own text within it, since a pattern can quote a reply or a server's settings.
    """
    token = _compiler.set(compiler)
    try:
        yield
    finally:
        _compiler.reset(token)


class Undecided(Exception):
    """The answer depends on text that has not arrived. Its arguments are the pattern, and where it started."""


class Pattern:
    """A regular expression, compiled on first use, with the most characters it may hold back.

    `until` names the characters that can settle a long wait, so that it is not tried again on every word.
    """

    def __init__(self, source: str, limit: int = HOLD_LIMIT, until: str = "") -> None:
        self.source = source
        self.limit = limit
        self.until = frozenset(until)

    @cached_property
    def compiled(self) -> "regex.Pattern[str]":
        return _compiler.get()(f"(?sx)(?>{self.source}\n)")

    def settle(self, text: str, at: int, final: bool) -> "Match | None":
        """Match at `at`, or raise `Undecided`. `final` says that no more text will come."""
        end = at + self.limit
        # The last two arguments are `concurrent` and `partial`; as keywords they would cost more than a short match.
        if final or end <= len(text):
            return self.compiled.match(text, at, end, _RELEASES_GIL)
        match = self.compiled.match(text, at, end, _RELEASES_GIL, True)
        # The group is atomic, so a partial full match means that the preferred way of matching reached the end.
        if match and (match.partial or self.compiled.fullmatch(text, at, None, _RELEASES_GIL, True)):
            raise Undecided(self, at)
        return match

    def may_match(self, text: str, at: int) -> bool:
        """Whether it matches at `at`, or could with more text. It never waits."""
        return self.compiled.match(text, at, at + self.limit, _RELEASES_GIL, True) is not None


class OneCharacter(Pattern):
    """Any one character. Many rules ask for no more, and `re` answers that several times faster."""

    def __init__(self) -> None:
        super().__init__(".", limit=1)
        self._match = cast("Callable[[str, int], Match | None]", re.compile(".", re.DOTALL).match)

    def settle(self, text: str, at: int, final: bool) -> "Match | None":
        return self._match(text, at) or super().settle(text, at, final)


def any_of(phrases: Iterable[str]) -> str:
    """A group that matches any one of the phrases, the longest first."""
    return f"(?:{'|'.join(re.escape(phrase) for phrase in sorted(phrases, key=lambda it: (-len(it), it)))})"
