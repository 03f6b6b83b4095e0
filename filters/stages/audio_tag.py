"""Cues and stage directions.

For a voice, a known cue is kept when it will be performed; other cues and stage directions go, and any other
bracket loses its marks and keeps its words. In text, only known cues go. Each is held for at most CUE_LIMIT characters.
"""

import re

from filters.code import CodeAware
from filters.languages import TABLES, in_any_language
from filters.marks import BOLD, CUE_MARKS, CUES, EMPHASIS_OFF, GAP, GAPS, ITALIC, MARKS, visible
from filters.options import Options, Report
from filters.patterns import Match, Pattern
from filters.rules import rule
from filters.text import is_unspaced, starts_line, starts_sentence, words

CUE_LIMIT = 160
_MOST_WORDS_IN_PARENTHESES = 6

LOWER_CASE_WORDS = r"\p{Ll}[\p{Ll}'’-]++ (?: [,;]?+ [ ] [\p{Ll}'’-]++ )*+"

_LOWER_CASE_WORDS = Pattern(LOWER_CASE_WORDS)

_SOUNDS = in_any_language(lambda table: table.sounds)
_CUE_WORDS = words(" ".join(CUES))
_ACTIONS = in_any_language(lambda table: table.actions)
_COPULAS = in_any_language(lambda table: table.copulas)
_COMMON = in_any_language(lambda table: table.common_words)
_MANNER = " | ".join(f"{table.manner_form} | {table.adverb_form}" for table in TABLES.values())
_ADVERB = Pattern(" | ".join(table.adverb_form for table in TABLES.values()))
_ACTION_FORM = Pattern(" | ".join(rf"(?: {table.action_form} ) (?!\w)" for table in TABLES.values()))

_MORE_OPENERS = Pattern(f"[(*_{ITALIC}]{{0,2}}+", limit=3)
_HEAD_WORD = Pattern(rf"(?i: (?: {_MANNER} ) [ ] ){{0,3}}+ (?P<word> \p{{L}}++ )", limit=60)
_PHRASE = Pattern(rf"(?P<phrase> [\p{{L}} ,'’.…{GAPS}-]++ ) (?: [){EMPHASIS_OFF}]++ | [*_]++ [)]?+ )", CUE_LIMIT)
_LINK_TARGET = Pattern(r"[(:] | \[ \d", limit=2)
_FOLLOWING = Pattern(rf"[ \t{MARKS}]*+ (?P<next> \p{{L}}++ | . | )", limit=30)


class AudioTagFilter(CodeAware):
    name = "audio_tag"
    summary = "Keeps the cues that a voice performs, and drops other cues and stage directions"

    def __init__(
        self,
        options: Options | None = None,
        *,
        for_text: bool = False,
        report: Report | None = None,
        keep_valid: bool = True,
    ) -> None:
        super().__init__(options, for_text=for_text, report=report)
        self._performs = keep_valid and self.options.perform_tags

    def inline_code(self, whole: str, code: str) -> str:
        return whole if self.for_text else re.sub(r"[\[\]]", GAP, whole)

    @rule(r"\[", r"\[ (?P<inside> \p{L} [\w ,;:'’.…!-]*+ ) \]", limit=CUE_LIMIT)
    def _bracket(self, match: Match) -> str | None:
        inside = match["inside"].strip()
        last = self.before[-1]
        if self.for_text:
            is_free = last.isspace() or last in GAPS + ".!?。！？"
            is_label = inside.istitle() and not starts_sentence(self.before)
            return GAP if is_free and _is_known(inside) and not is_label and not self.ahead(_LINK_TARGET) else None
        is_index = (last.isalnum() or last in "_)") and not is_unspaced(last)
        if is_index or not self._is_cue(inside):
            return None
        cues = "".join(CUE_MARKS.get(part.strip(), "") for part in inside.lower().split(","))
        return cues if cues and self._performs else GAP

    @rule(r"[\[\]]")
    def _other_bracket(self, match: Match) -> str | None:
        return None if self.for_text else GAP

    @rule(rf"(?<![A-Za-z0-9*_])[(*_{ITALIC}{BOLD}](?![\d ])")
    def _stage_direction(self, match: Match) -> str | None:
        if self.for_text:
            return None
        self.take(_MORE_OPENERS)
        if not (head := self.ahead(_HEAD_WORD)):
            return None
        word, in_parentheses = head["word"].lower(), match[0] == "("
        opens_sentence = starts_sentence(self.before)
        is_listed = word in _ACTIONS or (in_parentheses and opens_sentence and _is_adverb(head[0]))
        # Parentheses and bold type hold real content far more often than italics do.
        may_be_verb = opens_sentence and match[0] not in "(" + BOLD and head[0].islower() and _is_verb(word)
        if not (is_listed or may_be_verb) or not (phrase := self.take(_PHRASE)):
            return None
        said = phrase["phrase"].split()
        if _COPULAS.intersection(said) or (in_parentheses and len(said) > _MOST_WORDS_IN_PARENTHESES):
            return None
        if not is_listed and (said[-1].endswith(".") or (len(said) == 1 and word in _COMMON)):
            return None
        return GAP if self._stands_outside_sentence(said, match[0], is_listed) else None

    def _stands_outside_sentence(self, said: list[str], opener: str, is_listed: bool) -> bool:
        following, opens_sentence = self._following(), starts_sentence(self.before)
        is_before_sentence = following in '\r\n¿¡[(*"“' or following[0].isupper()
        if said[0][0].isupper():
            is_title = opener == BOLD or any(word.istitle() for word in said[1:])
            return opens_sentence and is_before_sentence and not is_title
        if not is_listed:
            # Alone on its line, an unlisted word may as well be a heading or a list item.
            return is_before_sentence and not (len(said) == 1 and starts_line(self.before) and following in "\r\n")
        if opener == "(" and not opens_sentence:
            return len(said) == 1 and (is_before_sentence or said[0] in _SOUNDS)
        is_set_off = opens_sentence or visible(self.before).endswith(", ")
        return is_before_sentence or (is_set_off and following not in _COPULAS)

    def _is_cue(self, inside: str) -> bool:
        head = _HEAD_WORD.compiled.match(inside)
        first = inside.split()[0].rstrip(",").lower()
        is_action = _is_known(inside) or first in CUES or _is_adverb(inside)
        is_action = is_action or bool(head and head["word"].lower() in _ACTIONS)
        if is_action and inside.islower():
            return True
        if not (is_action or _LOWER_CASE_WORDS.compiled.fullmatch(inside.rstrip(".…!"))):
            return False
        return starts_sentence(self.before) and self._following() not in _COPULAS

    def _following(self) -> str:
        """The next word, or else the next character; empty at the end."""
        following = self.ahead(_FOLLOWING)
        return following["next"] if following else ""


def _is_known(inside: str) -> bool:
    """Whether the words are cues and nothing else."""
    said = set(inside.lower().replace(",", " ").split())
    return said <= _CUE_WORDS and any(said.issuperset(cue.split()) for cue in CUES)


def _is_adverb(word: str) -> bool:
    return _ADVERB.compiled.fullmatch(word) is not None


def _is_verb(word: str) -> bool:
    return _ACTION_FORM.compiled.match(word) is not None
