"""The part of the `audio_tag` stage that drops what a model copies from its prompt.

The prompt labels each message with its speaker and adds notes to the history, so a model may label its own reply or
write such a note. Both go from speech and from text.
"""

import re
from functools import lru_cache

from filters.languages import DEFAULT_CODES, base_code
from filters.marks import GAP, MARKS, visible
from filters.markup_stage import MarkupStage, markup_words, with_rule
from filters.options import Options, Report
from filters.patterns import Match, Pattern, any_of
from filters.rules import ANY_CHARACTER, Mode, Rule, rule
from filters.scanner import CONTEXT_CHARS
from filters.text import ends_in_word

_LONGEST_LABEL = 90
_NOTE_LIMIT = 300
_PROMPT_LANGUAGE = DEFAULT_CODES[0]
_SCORE = Pattern(r"\d++ (?: [ ] \p{L}++ )? (?: [,;] [ ] \p{Lu} \p{L}++ : | [ ]*+ \n )", limit=40)


@lru_cache(maxsize=64)
def _with_labels(mode: Mode, labels: frozenset[str]) -> tuple[Pattern, Mode]:
    """The pattern of a label, and the stage's rules with one that looks for it."""
    stress = f"[*_{MARKS}]*+"
    label = rf"""[*_]*+ (?: \[ (?i: {any_of(labels)} ) \] | (?i: {any_of(labels)} ) ) {stress}
        (?: [ ]?+ \( [\p{{L}} ,]++ \) {stress} )? [ ]?+
        (?: : (?= {stress} \s ) | ： | (?<= \] [ ] ) (?= \p{{Lu}} ) ) (?: [*_]++ (?= \s ) )? \s*+"""
    openings = any_of({it[:3].lower() for it in labels})
    initials = re.escape("".join(sorted({case[0] for it in labels for case in (it[0].lower(), it[0].upper())})))
    first_words = frozenset(re.findall(r"[^\W\d_]+", " ".join(labels).lower()))
    start = rf"(?<!\w)(?:[*_\[]|(?=[{initials}])(?:(?i:{openings})|\w\w?\Z|\W))"
    first = Rule(start, ANY_CHARACTER, EchoRules.drop_label, first_words)
    return Pattern(label, _LONGEST_LABEL), with_rule(mode, first)


@lru_cache(maxsize=64)
def _notes(code: str) -> Pattern:
    return Pattern(f"(?i: {markup_words(code).echoed_notes or '(?!)'}\n) (?! \\( )", _NOTE_LIMIT)


class EchoRules(MarkupStage):
    def __init__(self, options: Options | None = None, *, for_text: bool = False, report: Report | None = None) -> None:
        super().__init__(options, for_text=for_text, report=report)
        codes = (_PROMPT_LANGUAGE, base_code(self.options.language))
        labels = {*self.options.own_names, *(label for code in codes for label in markup_words(code).speaker_labels)}
        self._label, self.prose = _with_labels(self.prose, frozenset(filter(None, map(str.strip, labels))))
        self.mode = self.prose

    def drop_label(self, match: Match) -> str | None:
        """Only the reply's first words can be one. Later, a name and a colon are a script or a score."""
        if self.written >= CONTEXT_CHARS or visible(self.before).strip():
            return None
        self.consume(match.start())
        if not (label := self.take(self._label)) or self.ahead(_SCORE):
            return None
        # Emphasis that opened before the name still has to close.
        return GAP + "".join(mark for mark in label[0] if mark in MARKS)

    @rule(r"[\[［](?:[^\W\d]{2}|\w?\Z)|\((?:[A-Za-z]{3}|[A-Za-z]{0,2}\Z)")
    def _echoed_note(self, match: Match) -> str | None:
        """Only a note in square brackets gets translated."""
        self.consume(match.start())
        if not (self.take(_notes(_PROMPT_LANGUAGE)) or (match[0] != "(" and self.take(_notes(self.language_so_far)))):
            return None
        is_parted = not self.for_text and ends_in_word(self.before) and self.next_word()[0][:1].isupper()
        return self.stop() if is_parted else GAP
