"""A server's own pronunciations.

An entry matches whole words, in any case. A pattern sees at most WINDOW_WORDS words of one clause. What an entry says
is not looked up again.

Any server's manager writes these, so one reply's share of the event loop is bounded three ways: the time to compile
patterns, the time to match them, and the text that entries add for later stages to read.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from filters.controls import without_controls
from filters.foreign_patterns import Budget, ForeignPattern, TooLargeError, clock, compile_foreign
from filters.marks import MARKS
from filters.options import GlossaryEntry, Options, Report
from filters.patterns import Match, Pattern, any_of
from filters.rules import ANY_CHARACTER, Mode, Rule
from filters.stage import Stage
from filters.text import UNSPACED

WINDOW_WORDS = 4
MAX_PHRASE_CHARS = 100
MAX_SPOKEN_CHARS = 200
TIME_LIMIT_S = 0.02
"""For all the matching of one reply."""
TIME_PER_CHARACTER_S = 0.00002
"""What a reply earns back as it goes on, so that a full glossary of ordinary patterns lasts through a long one."""
COMPILE_LIMIT_S = 0.04
"""Patterns that are not compiled by then sit the reply out. `prepare_glossary` prevents that."""
MAX_ADDED_CHARS = 1000
"""By which entries may lengthen a reply at a stretch. Each character of the reply earns one back."""

_LETTER = rf"[^\W{UNSPACED}]"
# Anywhere but between two letters. Naming the class once halves the time to compile a pattern.
_NOT_MID_WORD = rf"(?s-i:(?!.(?<={_LETTER}{{2}})))"
_EDGE = Pattern(_NOT_MID_WORD, limit=1)
_WORD = rf"(?: [^\s,;!?.{MARKS}{UNSPACED}]++ | (?<=\d) , (?=\d) | \. (?=\w) | [{UNSPACED}]{{1,4}}+ )++"
_FIRST_WORD = Pattern(rf"(?<!{_LETTER}) {_WORD} [ ]?+", limit=MAX_PHRASE_CHARS)
_WINDOW = Pattern(rf"{_WORD} (?: [ ] {_WORD} ){{0,{WINDOW_WORDS - 1}}}+", limit=MAX_PHRASE_CHARS)
_PROBE_S = 3 * TIME_LIMIT_S  # a probe is far longer than a real word
_REMEMBERED_WORDS = 2000
_TOO_LONG = f"A phrase can have {MAX_PHRASE_CHARS} characters, and its spoken form {MAX_SPOKEN_CHARS}."


class GlossaryError(ValueError):
    """Why an entry cannot be used, in words for the admin who wrote it."""


@lru_cache(maxsize=2048)
def _compile(pattern: str) -> ForeignPattern | str:
    """Gives the reason for a refusal instead of raising it, so that it is remembered too."""
    if len(pattern) > MAX_PHRASE_CHARS:
        return _TOO_LONG
    try:
        return compile_foreign(pattern, _NOT_MID_WORD)
    except TooLargeError:
        return f"The pattern repeats too much: it sees only {MAX_PHRASE_CHARS} characters at a time."
    except Exception as error:  # the engine raises half a dozen kinds
        return f"The pattern does not compile: {error}."


def prepare_glossary(entries: Iterable[GlossaryEntry]) -> None:
    """Compile the patterns ahead of a reply. It is slow the first time, so call it in a thread."""
    for entry in entries:
        if entry.is_pattern:
            _compile(entry.phrase)


def check_entry(entry: GlossaryEntry) -> None:
    """Raise `GlossaryError` unless the entry is safe to use."""
    if not entry.phrase.strip():
        raise GlossaryError("The phrase is empty.")
    if len(entry.phrase) > MAX_PHRASE_CHARS or len(entry.spoken) > MAX_SPOKEN_CHARS:
        raise GlossaryError(_TOO_LONG)
    if not (entry.phrase + entry.spoken).replace("\u200c", "").replace("\u200d", "").isprintable():
        raise GlossaryError("An entry cannot hold line breaks or control characters.")
    if entry.is_pattern:
        _check_pattern(entry)


def _check_pattern(entry: GlossaryEntry) -> None:
    if isinstance(result := _compile(entry.phrase), str):
        raise GlossaryError(result)
    pattern = result.compiled
    if any(int(group) > pattern.groups for group in re.findall(r"\\(\d)", entry.spoken)):
        raise GlossaryError("The spoken form refers to a group that the pattern does not have.")
    try:
        for probe in ("", "a 1"):
            if (match := Budget(_PROBE_S, 1).run(pattern.search, probe, concurrent=True)) and not match[0]:
                raise GlossaryError("The pattern matches the empty string, so it would match everywhere.")
        for unit in {"a", "1", "a ", "ab", *filter(str.isalnum, entry.phrase)}:
            probe = (unit * MAX_PHRASE_CHARS)[:MAX_PHRASE_CHARS] + "\0"
            Budget(_PROBE_S, 1).run(pattern.match, probe, concurrent=True)
    except (TimeoutError, MemoryError) as error:
        raise GlossaryError("The pattern is too slow. Avoid a repeat inside a repeat, as in (a+)+.") from error


def _fold(text: str) -> str:
    """Lower case, letter for letter and whatever stands beside it."""
    return text.replace("İ", "i").lower().replace("ς", "σ")


class _Phrases:
    """The plain entries. They are compared as strings: one expression for them all takes too long to compile."""

    def __init__(self, entries: Sequence[GlossaryEntry]) -> None:
        self.as_written = {entry.phrase: entry for entry in entries}
        self.folded = {_fold(entry.phrase): entry for entry in entries}
        self.by_initial: dict[str, list[str]] = {}
        for phrase in sorted(self.folded, key=len, reverse=True):
            self.by_initial.setdefault(phrase[0], []).append(phrase)


@lru_cache(maxsize=32)
def _mode(phrases: frozenset[str], has_patterns: bool) -> Mode:
    rules = []
    if phrases:
        # It starts in more places than a phrase can, since `re` is slow to compile the exact class of letters.
        start = f"(?:(?<![A-Za-z])|(?![A-Za-z]))(?i:{any_of({phrase[0] for phrase in phrases})})"
        first_words = frozenset(re.split(r"\W", phrase.lower())[0] for phrase in phrases)
        rules.append(Rule(start, ANY_CHARACTER, GlossaryFilter.say_phrase, first_words))
    if has_patterns:
        rules.append(Rule(r"(?<![A-Za-z])\S", ANY_CHARACTER, GlossaryFilter.say_pattern, words=None))
    return Mode(rules)


class GlossaryFilter(Stage):
    name = "glossary"
    summary = "Applies the server's own pronunciations"

    def __init__(self, options: Options | None = None, *, for_text: bool = False, report: Report | None = None) -> None:
        super().__init__(options, for_text=for_text, report=report)
        entries = self.options.glossary
        plain = [entry for entry in entries if 0 < len(entry.phrase) <= MAX_PHRASE_CHARS and not entry.is_pattern]
        self._phrases = _Phrases(plain)
        self._patterns = self._compiled(entry for entry in entries if entry.is_pattern)
        self._budget = Budget(TIME_LIMIT_S, len(self._patterns))
        self._candidates: dict[str, list[ForeignPattern]] = {}
        self._room = MAX_ADDED_CHARS
        self._earned_until = 0
        self.prose = self.mode = _mode(frozenset(self._phrases.as_written), bool(self._patterns))
        if not entries:
            self.retire()

    def say_phrase(self, match: Match) -> str | None:
        start = match.start()
        text = match.string[start : start + MAX_PHRASE_CHARS]
        folded = _fold(text)
        for phrase in self._phrases.by_initial.get(folded[0], ()):
            if folded.startswith(phrase):
                if self.ahead(_EDGE, start) and self.ahead(_EDGE, start + len(phrase)):
                    entry = self._phrases.as_written.get(text[: len(phrase)]) or self._phrases.folded[phrase]
                    return self._replace(start, len(phrase), entry.spoken)
            elif phrase.startswith(folded):
                self.ahead(ANY_CHARACTER, start + len(text))  # waits for the rest, if any may come
        return None

    def say_pattern(self, match: Match) -> str | None:
        start = match.start()
        self._earn()
        if not self._patterns or self._budget.left_s <= 0 or not (first_word := self.ahead(_FIRST_WORD, start)):
            return None
        # Most words begin no match, and need not wait for a whole window.
        if not (candidates := self._may_start(first_word[0])) or not (window := self.ahead(_WINDOW, start)):
            return None
        for pattern in candidates:
            if (found := self._match(pattern, window[0], partial=False)) and found[0]:
                return self._replace(start, found.end(), _fill(self._patterns[pattern].spoken, found))
        return None

    def _compiled(self, entries: Iterable[GlossaryEntry]) -> dict[ForeignPattern, GlossaryEntry]:
        patterns: dict[ForeignPattern, GlossaryEntry] = {}
        deadline_s = clock() + COMPILE_LIMIT_S
        for entry in entries:
            if clock() > deadline_s:
                break
            if isinstance(pattern := _compile(entry.phrase), str):
                self.report.timed_out.append(entry)
            else:
                patterns.setdefault(pattern, entry)
        return patterns

    def _may_start(self, word: str) -> list[ForeignPattern]:
        """Words and their first letters repeat, and each is tried once."""
        if (found := self._candidates.get(word)) is None:
            if len(word) == 1:
                found = [
                    pattern
                    for pattern in tuple(self._patterns)
                    if pattern.looks_around or not word.isalnum() or self._match(pattern, word, partial=True)
                ]
            else:
                found = [pattern for pattern in self._may_start(word[0]) if self._match(pattern, word, partial=True)]
            if self._budget.left_s > 0 and len(self._candidates) < _REMEMBERED_WORDS:
                self._candidates[word] = found
        return found

    def _match(self, pattern: ForeignPattern, text: str, *, partial: bool) -> "Match | None":
        if self._budget.left_s <= 0 or pattern not in self._patterns:
            return None
        try:
            return self._budget.run(pattern.compiled.match, text, partial=partial)
        except (TimeoutError, MemoryError):
            self.report.timed_out.append(self._patterns.pop(pattern))
            return None

    def _earn(self) -> None:
        read, self._earned_until = self.written - self._earned_until, self.written
        self._budget.earn(read * TIME_PER_CHARACTER_S)
        self._room = min(self._room + read, MAX_ADDED_CHARS)

    def _replace(self, start: int, length: int, spoken: str) -> str | None:
        self._earn()
        if len(spoken) - length > self._room:
            return None
        spoken = without_controls(spoken)
        self._room -= len(spoken) - length
        self._earned_until += len(spoken) - length
        self.consume(start + length)
        return spoken


def _fill(spoken: str, match: Match) -> str:
    r"""Put in the groups that `\1` to `\9` name. Any other backslash is just text."""
    groups = (match[0], *match.groups(""))
    return re.sub(r"\\(\d)", lambda it: "".join(groups[int(it[1]) : int(it[1]) + 1]), spoken)
