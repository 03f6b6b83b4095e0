"""A server's own pronunciations.

An entry matches whole words, in any case. A pattern sees at most WINDOW_WORDS words of one clause, and is switched
off for the reply once a match takes longer than TIME_LIMIT_S. What an entry says is not looked up again.
"""

import re
from functools import lru_cache

import regex

from filters.controls import without_controls
from filters.marks import MARKS
from filters.options import GlossaryEntry, Options, Report
from filters.patterns import Match, Pattern, any_of
from filters.rules import ANY_CHARACTER, Mode, Rule
from filters.stage import Stage
from filters.text import UNSPACED

WINDOW_WORDS = 4
MAX_PHRASE_CHARS = 100
MAX_SPOKEN_CHARS = 200
TIME_LIMIT_S = 0.05
_MAX_REPEAT = 1000

_LETTER = rf"[^\W{UNSPACED}]"
_WORD = rf"(?: [^\s,;!?.{MARKS}{UNSPACED}]++ | (?<=\d) , (?=\d) | \. (?=\w) | [{UNSPACED}]{{1,4}}+ )++"
_FIRST_WORD = Pattern(rf"{_WORD} [ ]?+", limit=MAX_PHRASE_CHARS)
_WINDOW = Pattern(rf"{_WORD} (?: [ ] {_WORD} ){{0,{WINDOW_WORDS - 1}}}+", limit=MAX_PHRASE_CHARS)


class GlossaryError(ValueError):
    """Why an entry cannot be used, in words for the admin who wrote it."""


@lru_cache(maxsize=512)
def _compile(pattern: str) -> "regex.Pattern[str]":
    regex.compile(pattern)  # Alone first: in a group, `a)(b` would pass.
    return regex.compile(rf"(?:{pattern})(?:(?<!{_LETTER})|(?!{_LETTER}))", regex.IGNORECASE)


def check_entry(entry: GlossaryEntry) -> None:
    """Raise `GlossaryError` unless the entry is safe to use."""
    if not entry.phrase.strip():
        raise GlossaryError("The phrase is empty.")
    if len(entry.phrase) > MAX_PHRASE_CHARS or len(entry.spoken) > MAX_SPOKEN_CHARS:
        raise GlossaryError(f"A phrase can have {MAX_PHRASE_CHARS} characters, and its spoken form {MAX_SPOKEN_CHARS}.")
    if not (entry.phrase + entry.spoken).replace("\u200c", "").replace("\u200d", "").isprintable():
        raise GlossaryError("An entry cannot hold line breaks or control characters.")
    if entry.is_pattern:
        _check_pattern(entry)


def _check_pattern(entry: GlossaryEntry) -> None:
    # Counted repeats are unrolled when compiled, which no time limit covers.
    repeats = 1
    for count in re.findall(r"\{\s*(\d+)", entry.phrase):
        repeats *= max(1, int(count))
    if repeats > _MAX_REPEAT:
        raise GlossaryError(f"The pattern repeats too much: it sees only {MAX_PHRASE_CHARS} characters at a time.")
    try:
        pattern = _compile(entry.phrase)
    except (regex.error, ValueError, KeyError) as error:
        raise GlossaryError(f"The pattern does not compile: {error}.") from error
    if any(int(group) > pattern.groups for group in re.findall(r"\\(\d)", entry.spoken)):
        raise GlossaryError("The spoken form refers to a group that the pattern does not have.")
    try:
        if any((match := pattern.search(probe, timeout=TIME_LIMIT_S)) and not match[0] for probe in ("", "a 1")):
            raise GlossaryError("The pattern matches the empty string, so it would match everywhere.")
        for unit in {"a", "1", "a ", "ab", *filter(str.isalnum, entry.phrase)}:
            pattern.match((unit * MAX_PHRASE_CHARS)[:MAX_PHRASE_CHARS] + "\0", timeout=TIME_LIMIT_S)
    except (TimeoutError, MemoryError) as error:
        raise GlossaryError("The pattern is too slow. Avoid a repeat inside a repeat, as in (a+)+.") from error


@lru_cache(maxsize=32)
def _mode(phrases: frozenset[str], has_patterns: bool) -> Mode:
    rules = []
    if phrases:
        edge = f"(?:(?<!{_LETTER})|(?!{_LETTER}))"
        start = f"{edge}(?i:{any_of({phrase[0] for phrase in phrases})})"
        pattern = Pattern(f"{edge} (?i: {any_of(phrases)} ) {edge}", limit=MAX_PHRASE_CHARS + 1)
        first_words = frozenset(re.split(r"\W", phrase.lower())[0] for phrase in phrases)
        rules.append(Rule(start, pattern, GlossaryFilter.say_phrase, first_words))
    if has_patterns:
        rules.append(Rule(rf"(?<!{_LETTER})\S", ANY_CHARACTER, GlossaryFilter.say_pattern, words=None))
    return Mode(rules)


class GlossaryFilter(Stage):
    name = "glossary"
    summary = "Applies the server's own pronunciations"

    def __init__(self, options: Options | None = None, *, for_text: bool = False, report: Report | None = None) -> None:
        super().__init__(options, for_text=for_text, report=report)
        entries = self.options.glossary
        exact = [entry for entry in entries if entry.phrase and not entry.is_pattern]
        self._phrases = {entry.phrase.lower(): entry for entry in exact} | {entry.phrase: entry for entry in exact}
        self._patterns = [entry for entry in entries if entry.is_pattern]
        self.prose = self.mode = _mode(frozenset(entry.phrase for entry in exact), bool(self._patterns))

    def say_phrase(self, match: Match) -> str | None:
        entry = self._phrases.get(match[0]) or self._phrases.get(match[0].lower())
        return without_controls(entry.spoken) if entry else None

    def say_pattern(self, match: Match) -> str | None:
        if not (first_word := self.ahead(_FIRST_WORD, match.start())):
            return None
        for entry in tuple(self._patterns):
            # Most words begin no match, and need not wait for a whole window.
            if not self._match(entry, first_word[0], partial=True):
                continue
            window = self.ahead(_WINDOW, match.start())
            if window and (found := self._match(entry, window[0], partial=False)) and found[0]:
                self.consume(match.start() + found.end())
                return without_controls(_fill(entry.spoken, found))
        return None

    def _match(self, entry: GlossaryEntry, text: str, *, partial: bool) -> "Match | None":
        try:
            return _compile(entry.phrase).match(text, partial=partial, timeout=TIME_LIMIT_S)
        except (TimeoutError, MemoryError):
            self._patterns.remove(entry)
            self.report.timed_out.append(entry)
            return None


def _fill(spoken: str, match: Match) -> str:
    r"""Put in the groups that `\1` to `\9` name. Any other backslash is just text."""
    groups = (match[0], *match.groups(""))
    return re.sub(r"\\(\d)", lambda it: "".join(groups[int(it[1]) : int(it[1]) + 1]), spoken)
