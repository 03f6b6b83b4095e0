"""Matching against text that is still arriving: the one place that decides whether to hold back.

A pattern's answer is *settled* when no further text could change it. That is so if the matcher never needed a
character past the end, or if it has seen `limit` characters, past which it never looks. A settled answer is
therefore the same however the text was split.

Patterns are verbose, and `.` matches a line break. Write a word's end as `(?!\\w)` and the text's end as `(?!.)`:
`\\b` and `$` answer without asking for another character. A look-behind must be of bounded length.
"""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import TypeAlias

import regex

Match: TypeAlias = "regex.Match[str]"

HOLD_LIMIT = 300


class Undecided(Exception):
    """The answer depends on text that has not arrived."""


class Pattern:
    """A regular expression, compiled on first use, with the most characters it may hold back."""

    def __init__(self, source: str, limit: int = HOLD_LIMIT) -> None:
        self.source = source
        self.limit = limit

    @cached_property
    def compiled(self) -> "regex.Pattern[str]":
        return regex.compile(f"(?>{self.source}\n)", regex.VERBOSE | regex.DOTALL)

    def settle(self, text: str, at: int, final: bool) -> "Match | None":
        """Match at `at`, or raise `Undecided`. `final` says that no more text will come."""
        end = at + self.limit
        # The group is atomic, so a partial full match means that the preferred way of matching reached the end.
        if not final and end > len(text) and self.compiled.fullmatch(text, at, partial=True):
            raise Undecided
        return self.compiled.match(text, at, end)


def any_of(phrases: Iterable[str]) -> str:
    """A group that matches any one of the phrases, the longest first."""
    return f"(?:{'|'.join(re.escape(phrase) for phrase in sorted(phrases, key=lambda it: (-len(it), it)))})"


def word_start(phrases: Iterable[str]) -> str:
    """A rule's `start` for these Latin words in any case. It also stops at an unfinished word, which may become one."""
    return rf"(?<![A-Za-zÀ-ÿ])(?:(?i:{any_of(phrases)})(?![A-Za-z])|[A-Za-zÀ-ÿ]{{1,20}}\Z)"
