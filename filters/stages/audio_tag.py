"""Cues and stage directions.

For a voice, a known cue is kept when it will be performed; other cues and stage directions go, and any other
bracket loses its marks and keeps its words. In text, only known cues go. Each is held for at most CUE_LIMIT characters.
"""

import re

import regex

from filters.code import CodeAware
from filters.languages import TABLES, in_any_language
from filters.marks import BOLD, CUE_MARKS, CUES, EMPHASIS_OFF, GAP, GAPS, ITALIC, MARKS, visible
from filters.options import Options, Report
from filters.patterns import Match, Pattern
from filters.scanner import rule
from filters.text import is_unspaced, starts_sentence, words

CUE_LIMIT = 160
_MOST_WORDS_IN_PARENTHESES = 6

LOWER_CASE_WORDS = r"\p{Ll}[\p{Ll}'’-]++ (?: [,;]?+ [ ] [\p{Ll}'’-]++ )*+"

_CUE_WORDS = words(" ".join(CUES))
_ACTIONS = in_any_language(lambda table: table.actions)
_COPULAS = in_any_language(lambda table: table.copulas)
_COMMON = in_any_language(lambda table: table.common_words)
_MANNER = " | ".join(table.manner_form for table in TABLES.values())
_ACTION_FORM = Pattern(" | ".join(rf"(?: {table.action_form} ) (?!\w)" for table in TABLES.values()))

_MORE_OPENERS = Pattern(f"[(*_{ITALIC}]{{0,2}}+", limit=3)
_HEAD_WORD = Pattern(rf"(?i: (?: {_MANNER} ) [ ] ){{0,3}}+ (?P<word> \p{{L}}++ )", limit=60)
_PHRASE = Pattern(rf"(?P<phrase> [\p{{L}} ,'’.…{GAPS}-]++ ) (?: [){EMPHASIS_OFF}]++ | [*_]++ [)]?+ )", CUE_LIMIT)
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

    @rule(r"\[", r"\[ (?P<inside> [\p{L} ,;:'’.…!-]++ ) \]", limit=CUE_LIMIT)
    def _bracket(self, match: Match) -> str | None:
        inside = match["inside"].strip()
        last = self.before[-1]
        if self.for_text:
            is_free = last.isspace() or last in GAPS + ".!?。！？"
            is_cue = is_free and set(inside.lower().replace(",", " ").split() or "-") <= _CUE_WORDS
            is_label = inside.istitle() and not starts_sentence(self.before)
            return GAP if is_cue and not is_label and self.next_character() not in ("(", ":") else None
        is_index = (last.isalnum() or last in "_)") and not is_unspaced(last)
        if is_index or not self._is_cue(inside):
            return None
        cues = "".join(CUE_MARKS.get(part.strip(), "") for part in inside.lower().split(","))
        return cues if cues and self._performs else GAP

    @rule(r"[\[\]]", ".", limit=1)
    def _other_bracket(self, match: Match) -> str | None:
        return None if self.for_text else GAP

    @rule(rf"[(*_{ITALIC}{BOLD}]", r"(?<! [A-Za-z0-9*_] ) .", limit=1)
    def _stage_direction(self, match: Match) -> str | None:
        if self.for_text:
            return None
        self.take(_MORE_OPENERS)
        if not (head := self.ahead(_HEAD_WORD)):
            return None
        is_listed = head["word"].lower() in _ACTIONS
        opens_sentence = starts_sentence(self.before)
        # Parentheses and bold type hold real content far more often than italics do.
        may_be_verb = opens_sentence and match[0] not in "(" + BOLD and self._looks_like_verb(head)
        if not (is_listed or may_be_verb) or not (phrase := self.take(_PHRASE)):
            return None
        said = phrase["phrase"].split()
        if _COPULAS.intersection(said) or (match[0] == "(" and len(said) > _MOST_WORDS_IN_PARENTHESES):
            return None
        following = self._following()
        stands_alone = following in '\r\n¿¡[(*"“' or following[0].isupper()
        if head[0][0].isupper():
            is_title = match[0] == BOLD or any(word.istitle() for word in said[1:])
            return GAP if opens_sentence and stands_alone and not is_title else None
        if is_listed and following not in _COPULAS:
            stands_alone = stands_alone or opens_sentence or match[0] == "(" or visible(self.before).endswith(", ")
        return GAP if stands_alone else None

    def _is_cue(self, inside: str) -> bool:
        said = inside.lower().replace(",", " ").split()
        if not said:
            return False
        head = _HEAD_WORD.compiled.match(inside)
        is_known = set(said) <= _CUE_WORDS and inside != "out"
        is_action = is_known or bool(head and head["word"].lower() in _ACTIONS)
        if is_action and inside.islower():
            return True
        is_lower_case = regex.fullmatch(LOWER_CASE_WORDS, inside.rstrip(".…!"), regex.VERBOSE) is not None
        if not (is_action or is_lower_case):
            return False
        return starts_sentence(self.before) and self._following() not in _COPULAS

    @staticmethod
    def _looks_like_verb(head: Match) -> bool:
        word = head["word"]
        return head[0].islower() and word not in _COMMON and _ACTION_FORM.compiled.match(word) is not None

    def _following(self) -> str:
        """The next word, or else the next character; empty at the end."""
        following = self.ahead(_FOLLOWING)
        return following["next"] if following else ""
