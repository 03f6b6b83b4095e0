"""Which language a text is in, judged as it goes by.

Each sentence is in the script that most of its words are in, and a tally for each script picks among its languages.
A name has no vote, and a quotation's votes end with it. `language` changes only on strong evidence, since a voice
follows it; `leaning` is for a stage that must add a word now.
"""

import re
from collections.abc import Sequence
from copy import copy
from functools import lru_cache

from filters.evidence import HAN, LATIN, Evidence, scripts_of, skim, weigh, written_in
from filters.evidence import Votes as Votes  # released under this module's name
from filters.languages import base_code
from filters.marks import BOLD, CODE_OFF, CODE_ON, EMPHASIS_OFF, ITALIC
from filters.patterns import Pattern
from filters.tally import Tally
from filters.text import CJK, INDICES, SENTENCE_ENDS

_LATIN_WORDS_TO_SWITCH = 2
"""Other scripts borrow Latin names and commands all the time."""
_WORDS_TO_CONFIRM = 3
_UNLISTED_LATIN_WEIGHT = 0.4
_LONGEST_SYMBOL = 3
"""Variables, units and functions are Latin in any script."""
_OWN_SCRIPT_WEIGHT = 3
"""A voice for another script can read Latin letters, and a Latin voice cannot read the other."""

_QUOTES = {
    '"': '"”',
    "“": '”"',
    "„": '“”"',
    "«": "»",
    "»": "«",
    "‘": "’'",
    "'": "'’",
    "「": "」",
    "『": "』",
    "《": "》",
}
_ASIDES = {"(": ")", "（": "）", "`": "`", CODE_ON: CODE_OFF}
_EMPHASIS = {"*": "*", ITALIC: EMPHASIS_OFF, BOLD: EMPHASIS_OFF}
_CLOSERS = _QUOTES | _ASIDES | _EMPHASIS
_ALSO_CLOSE = "\"'“»*`"
_BREAKS = frozenset(SENTENCE_ENDS + "\n:：") - {"…"}
_MARKS = re.escape("".join(sorted({*_CLOSERS, *"".join(_CLOSERS.values()), *_BREAKS, *",;、，—"} - set(".*`"))))
_LETTER = rf"[^\P{{L}}{CJK}ªº{INDICES}]"
_TOKEN = Pattern(
    rf"""(?: (?<! [A-Za-z0-9] ) [A-Za-z0-9]++ (?: [./_@:]++ [A-Za-z0-9-]++ )++     # an address is in no language,
      | (?<= \d ) [A-Za-zА-я]++                                                          # nor is "2d6" or "3x"
      | (?P<word> {_LETTER}++ (?: (?: \p{{M}} | ['’·] (?= {_LETTER} ) ) {_LETTER}*+ )*+ | [¿¡] | [^\P{{L}}ªº{INDICES}] )
      | (?<= (?P<previous> . ) )? (?P<mark> \. (?! [A-Za-z0-9] ) | \*++ | `++ | [{_MARKS}] ) )"""
)
_REMEMBERED_CHARS = 24
_SYLLABIC = (HAN, "Hangul")

_Token = tuple[str, Evidence | None, str]
"""A word and its evidence, or else a mark and the character before it."""


def _is_word(word: str, evidence: Evidence) -> bool:
    """A lone letter is a symbol or part of a face, unless a language lists it or its script has such words."""
    script = evidence.script
    return script == LATIN or (
        bool(written_in(script)) and (len(word) > 1 or evidence.is_listed or script in _SYLLABIC)
    )


def _tokens(text: str) -> tuple[_Token, ...]:
    if text.isascii() and text.isalpha():
        return ((text, weigh(text), ""),)
    tokens: list[_Token] = []
    for word, previous, mark in _TOKEN.compiled.findall(text, concurrent=False):
        if mark:
            tokens.append((mark[0], None, previous))
        elif word and _is_word(word, evidence := weigh(word)):
            tokens.append((word, evidence, ""))
    return tuple(tokens)


_remembered_tokens = lru_cache(maxsize=8192)(_tokens)


class _Passage:
    """The evidence of a stretch of text, which a quotation inside it works on a copy of."""

    def __init__(self, seed: str, listeners: Sequence[str]) -> None:
        self._seed, self._listeners = seed, listeners
        self._tallies: dict[str, Tally] = {}
        self.seed_script = self.script = self._usual_script = scripts_of(seed)[0]
        self._is_seed_latin = self.script == LATIN
        self._weights: dict[str, float] = {}
        self._before_name: Tally | None = None
        """The tally to go back to if the words since prove to be part of a name."""
        self.is_mid_sentence = False

    def __copy__(self) -> "_Passage":
        twin = _Passage.__new__(_Passage)
        twin.__dict__ = self.__dict__.copy()
        twin._tallies = {script: tally.copy() for script, tally in self._tallies.items()}
        twin._weights = self._weights.copy()
        return twin

    def tally(self, script: str = "") -> Tally:
        script = script or self.script
        if script not in self._tallies:
            self._tallies[script] = Tally(script, self._seed, self._listeners)
        return self._tallies[script]

    @property
    def is_script_settled(self) -> bool:
        if not self._weights:
            return self.script in scripts_of(self._seed)
        return self.script == self._usual_script or len(self._weights) == 1

    def read_mark(self, mark: str) -> None:
        self._before_name = None
        if mark in _BREAKS:
            self._usual_script, self._weights, self.is_mid_sentence = self.script, {}, False
            for tally in self._tallies.values():
                tally.end_sentence()

    def read_word(self, word: str, evidence: Evidence) -> None:
        script = evidence.script
        if script == self.script == self._usual_script == LATIN and self.is_mid_sentence and word.islower():
            # Most words come this way. It is what the steps below would do.
            (self._tallies.get(LATIN) or self.tally(LATIN)).count(word, evidence)
            self._weights[LATIN] = self._weights.get(LATIN, 0) + 1
            if self._before_name and not evidence.joins_names:
                self._before_name = None
            return
        tally = self._tallies.get(script) or self.tally(script)
        is_capital = word[0].isupper()
        is_name = is_capital and self.is_mid_sentence and word.partition("'")[0].partition("’")[0] != "I"
        if is_name:
            if self._before_name and script == LATIN:
                self._tallies[script] = self._before_name.copy()
            self._before_name = self._tallies[script].copy() if script == LATIN else None
        elif is_capital and script == LATIN:
            # It may begin a name, as in "Las Vegas" or "Let It Be". While little is known, a vote is too dear to lose.
            may_lose_vote = tally.is_backed or self.is_mid_sentence or weigh(word.lower()).joins_names
            before = tally.copy() if may_lose_vote else None
            tally.count(word, evidence)
            self._before_name = before or tally.copy()
        else:
            tally.count(word, evidence)
            self._before_name = self._before_name if evidence.joins_names else None
        self.is_mid_sentence = self.is_mid_sentence or word not in "¿¡"
        self._weigh_script(word, evidence, is_name)

    def _weigh_script(self, word: str, evidence: Evidence, is_name: bool) -> None:
        script, weights = evidence.script, self._weights
        is_usual = script == self._usual_script
        if script != LATIN:
            weight = _OWN_SCRIPT_WEIGHT if is_usual else 0.5 if script == HAN else 1
        elif is_name or (not is_usual and evidence.joins_names and self._before_name):
            return
        else:
            unlisted = 1 if self._is_seed_latin else _UNLISTED_LATIN_WEIGHT
            is_word = word.islower() and len(word) > _LONGEST_SYMBOL
            weight = 1 if is_usual or evidence.is_strong else unlisted * is_word
        weights[script] = total = weights.get(script, 0) + weight
        lead = total - weights.get(self.script, 0)
        is_enough = script != LATIN or total >= _LATIN_WORDS_TO_SWITCH - self._is_seed_latin
        if lead >= 0 if is_usual else lead > 0 and is_enough:
            self.script = script


class LanguageTracker:
    """`languages` are the listeners'. They win ties, and any other language needs more evidence."""

    def __init__(self, seed: str | None, languages: Sequence[str] = ()) -> None:
        self._passage = _Passage(base_code(seed), [base_code(code) for code in languages])
        self._around: _Passage | None = None
        """What to go back to when the open quotation closes."""
        self._closers = ""
        self._last_character = " "
        self._quoted: _Passage | None = None
        self._own_scripts: frozenset[str] = frozenset()
        """Those of the piece's words outside quotations."""
        self._script_at_start = self._passage.script
        self._expected: str | None = None
        self._clause_words = self._expected_lead = 0
        """The lead is that of the piece's words in clauses of the expected language, over its other words."""

    def __copy__(self) -> "LanguageTracker":
        twin = LanguageTracker.__new__(LanguageTracker)
        twin.__dict__ = self.__dict__.copy()
        twin._passage, twin._around = copy(self._passage), copy(self._around)
        return twin

    @property
    def language(self) -> str | None:
        """For a voice to say the text since `start_piece` in. It is a quotation's only if there is nothing else."""
        if not self._own_scripts:
            return (self._quoted if self._quoted and not self._around else self._passage).tally().spoken
        passage = self._around or self._passage
        if passage.seed_script != LATIN and {passage.seed_script, LATIN} == self._own_scripts:
            return passage.tally(passage.seed_script).spoken
        if self._expected_lead > self._clause_words:
            return self._expected
        if passage.script == LATIN and LATIN not in self._own_scripts:
            return passage.tally(min(self._own_scripts)).spoken
        if passage.script == LATIN and self._script_at_start in self._own_scripts:
            return passage.tally(self._script_at_start).spoken
        return passage.tally().spoken

    @property
    def is_settled(self) -> bool:
        """Whether the text itself, rather than the seed or a tie, is behind `leaning`."""
        return self._passage.is_script_settled and self._passage.tally().is_settled

    @property
    def is_blank(self) -> bool:
        """Whether nothing but a default is behind `leaning`."""
        return self._passage.tally().is_blank

    @property
    def likeliest(self) -> str:
        """The best guess, for recognising words; empty if unknown."""
        return self._passage.tally().likeliest

    @property
    def leaning(self) -> str:
        """The language in which to add a word; empty in doubt."""
        return self._passage.tally().leaning

    def glance_at(self, text: str) -> str:
        """The language, if reading `text` would only confirm it. Empty if it has to be read."""
        passage = self._passage
        tally = passage.tally()
        code = tally.unopposed
        if not code or self._around or not passage.is_script_settled or (telling := skim(text, code)) is None:
            return ""
        if telling >= _WORDS_TO_CONFIRM:
            tally.confirm()
        return code if tally.is_confirmed else ""

    def start_piece(self) -> None:
        self._quoted, self._own_scripts = None, frozenset()
        self._clause_words = self._expected_lead = 0
        self._script_at_start = self._passage.script

    def skip(self) -> None:
        """Some text goes unread, in which a quotation may have closed."""
        self._passage, self._around = self._around or self._passage, None
        self._passage.is_mid_sentence = True

    def read(self, text: str) -> None:
        before = self._last_character
        for part in text.split(" "):
            for token, evidence, previous in (_tokens if len(part) > _REMEMBERED_CHARS else _remembered_tokens)(part):
                if evidence is None:
                    self._read_mark(token, previous or before)
                    continue
                self._passage.read_word(token, evidence)
                self._clause_words += 1
                if evidence.script not in self._own_scripts and not self._around:
                    self._own_scripts |= {evidence.script}
            before = " "
        self._last_character = text[-1:] or self._last_character

    def _read_mark(self, mark: str, previous: str) -> None:
        passage = self._passage
        if self._clause_words and not self._around:
            tally = passage.tally()
            if tally.is_as_expected:
                self._expected = tally.language
                self._expected_lead += self._clause_words
            else:
                self._expected_lead -= self._clause_words
        self._clause_words = 0
        if self._around and mark in self._closers:
            if previous in _BREAKS and mark in _EMPHASIS.values() and not self._around.is_mid_sentence:
                self._around = None  # A whole sentence in emphasis is no title.
                return
            self._quoted, self._passage, self._around = passage, self._around, None
            if previous in _BREAKS:
                self._passage.read_mark(previous)
        elif not self._around and self._opens_quotation(mark, previous):
            self._around, self._closers = copy(passage), _CLOSERS[mark]
            if mark in _QUOTES:
                passage.read_mark(":")
        else:
            passage.read_mark(mark)
            if mark == "\n":
                self._around = None

    def _opens_quotation(self, mark: str, previous: str) -> bool:
        if mark not in _CLOSERS:
            return False
        return mark not in _ALSO_CLOSE or previous.isspace() or previous in "([:：，—" or weigh(previous).script == HAN


def detect_language(text: str, seed: str | None, languages: Sequence[str] = ()) -> str | None:
    """The ISO 639-1 code of the language that `text` ends in: `seed` unless it shows another, None if unknown."""
    tracker = LanguageTracker(seed, languages)
    tracker.read(text)
    return tracker.language
