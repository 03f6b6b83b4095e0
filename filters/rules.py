"""How a stage states its rules. `filters.scanner` runs them."""

import re
import string
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any, TypeVar

from filters.patterns import HOLD_LIMIT, Match, OneCharacter, Pattern, any_of
from filters.text import LETTERS

PROSE = "prose"
ANY_CHARACTER = OneCharacter()
_ALPHABETS = (string.ascii_lowercase, "".join(map(chr, range(ord("а"), ord("я") + 1))))
_COMMON_CHARACTERS = string.printable + _ALPHABETS[1]
_REMEMBERED_CHARACTERS = 1024

Action = Callable[[Any, Match], str | None]
_Method = TypeVar("_Method", bound=Action)


@dataclass(frozen=True)
class Rule:
    start: str
    pattern: Pattern
    action: Action
    words: frozenset[str] | None = frozenset()
    """The plain words at which the rule can start; None for any. One in lower case stands for every case."""


Ready = tuple[re.Pattern[str], Pattern, Action]
"""A rule with its start compiled."""


class Mode:
    """The rules in force, and whether the text between their matches is kept. Each part is compiled on first use."""

    def __init__(self, rules: list[Rule], keeps_text: bool = True) -> None:
        self.keeps_text = keeps_text
        self.stated = rules
        self.starts_in_any_word = any(rule.words is None for rule in rules)
        self.words = frozenset(word for rule in rules for word in rule.words or ())
        self.rules_at = lru_cache(_REMEMBERED_CHARACTERS)(self._rules_at)
        """The rules that can start at a character."""

    @cached_property
    def rules(self) -> list[Ready]:
        return [(re.compile(rule.start), rule.pattern, rule.action) for rule in self.stated]

    @cached_property
    def trigger(self) -> re.Pattern[str]:
        """Finds the next character at which a rule may start."""
        starts = "|".join(dict.fromkeys(rule.start for rule in self.stated)) or "(?!)"
        # Trying every start at every character is slow, so two quick tests rule out most places first.
        idle = "".join(character for character in _COMMON_CHARACTERS if not self.rules_at(character))
        candidate = f"[^{re.escape(idle)}]" if idle else "(?s:.)"
        for alphabet in _ALPHABETS:
            if letters := self._idle_inside_words(alphabet):
                candidate += f"(?<![{alphabet}][{letters}])"
        return re.compile(f"{candidate}(?<=(?={starts})(?s:.))")

    def _rules_at(self, character: str) -> tuple[Ready, ...]:
        return tuple(ready for ready in self.rules if ready[0].match(character))

    def _idle_inside_words(self, alphabet: str) -> str:
        """Those at which no rule can start, when they follow another of the alphabet."""
        return "".join(
            letter
            for letter in alphabet
            if not any(start.match(last + letter, 1) for start, _, _ in self.rules_at(letter) for last in alphabet)
        )


def rule(
    start: str,
    pattern: str = "",
    *,
    limit: int = HOLD_LIMIT,
    until: str = "",
    words: Iterable[str] = (),
    mode: str = PROSE,
) -> Callable[[_Method], _Method]:
    r"""Make a method a rule of `mode`. With no pattern, it matches the one character at its start.

    `start` is a cheap `re` expression, without groups, that lets the scanner skip ordinary text. It must match wherever
    `pattern` could, even if the text stops short after one character (hence the `\Z` in some) and even if the text
    before is missing (so it looks behind only negatively). The fewer other places it matches, the faster the chain is.
    A rule that starts at ordinary words lists them in `words` instead.
    """
    listed = frozenset(words)
    if listed:
        start = f"{start}|{_word_start(listed)}" if start else _word_start(listed)

    def register(method: _Method) -> _Method:
        stated = Rule(start, Pattern(pattern, limit, until) if pattern else ANY_CHARACTER, method, listed)
        method.__dict__.setdefault("rules", []).insert(0, (mode, stated))
        return method

    return register


def _word_start(words: frozenset[str]) -> str:
    """Matches at these words, and at an unfinished word, which may become one."""
    # Branching on a first letter with its case spelled out is several times faster than one list that ignores case.
    branches = "|".join(
        f"[{first}{first.upper()}](?i:{any_of(word[1:] for word in words if word[0] == first)})"
        for first in sorted({word[0] for word in words})
    )
    # Any letter that the words use, but no wider a range: `re` compiles those slowly.
    spelling = "".join(words)
    letters = "A-Za-z" + "".join(sorted({letter for letter in spelling + spelling.upper() if not letter.isascii()}))
    return rf"(?<![{LETTERS}])(?=[{letters}])(?:(?:{branches})(?![{LETTERS}])|[{letters}À-ÿ]{{1,20}}\Z)"


@cache
def mode_of(classes: tuple[type, ...], name: str, keeps_text: bool) -> Mode:
    """Gather a mode's rules from a class and its bases, in the order written, bases first."""
    methods = {key: value for base in reversed(classes) for key, value in vars(base).items()}
    stated = [entry for method in methods.values() for entry in getattr(method, "rules", ())]
    return Mode([rule for mode, rule in stated if mode == name], keeps_text)
