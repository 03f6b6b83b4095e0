"""The last step of every chain: mends the spaces and punctuation around each gap, and touches nothing else.

A space is held until the next character, since a removal takes the space before it. The space after a sentence is
not: it is how the segmenter learns that the sentence is over.
"""

import re

from filters.marks import GAPS, STYLES, visible
from filters.patterns import Match, Pattern
from filters.rules import rule
from filters.scanner import CONTEXT_CHARS, Scanner
from filters.text import is_unspaced, starts_sentence

_MOST_SPACES = 40
"""A gap takes no more than this many of the spaces before it."""

_SPACE = rf"[ \t{GAPS}{STYLES}]"
_NEEDS_MENDING = re.compile(rf"[{GAPS}]|[\t{STYLES}] *\Z| {{{_MOST_SPACES}}}")
_RUN_START = rf"{_SPACE}{{0,{_MOST_SPACES}}}[{GAPS}]|{_SPACE}{{1,{_MOST_SPACES}}}\Z"
_UNLESS_AFTER_SENTENCE = rf"(?! (?<= [.!?] [{STYLES}]? ) [ {STYLES}] ) ."
_RUN = Pattern(f"{_SPACE}*+", limit=2 * _MOST_SPACES)
_SPACES = Pattern("[ ]*+", limit=8)
_PUNCTUATION = Pattern(r"[,;，、。！？] | [.:!?…]++ (?! [\w\[] )", limit=8)
_LINE_BREAKS = Pattern(r"\s*+", limit=8)
_ONLY_STYLES = str.maketrans("", "", " \t" + GAPS)
_OPENERS = "([{¡¿“‘«\"'*_/"


class Spacing(Scanner):
    def __init__(self, holds_spaces: bool = True) -> None:
        super().__init__()
        self._holds_spaces = holds_spaces
        self._spaces = ""

    @property
    def holds_space(self) -> bool:
        """Whether plain prose has left a space waiting. A gap may yet take it, but never joins two words by that."""
        return bool(self._spaces)

    def push(self, text: str, final: bool = False) -> str:
        text, self._spaces = self._spaces + text, ""
        if final or not self._holds_spaces:
            return super().push(text, final)
        body = text.rstrip(" ")
        if self.busy or _NEEDS_MENDING.search(text):
            # Left to the rules, the space after a word would keep them busy with every word to come.
            if body[-1:].isalnum():
                text, self._spaces = body, text[len(body) :]
            return super().push(text)
        # Every word of plain prose comes this way, so it skips the rules.
        last = (body or (self.passed[-1] if self.passed else self.before))[-1]
        if last in STYLES:
            return super().push(text)
        if last in ".!?":
            body = text[: len(body) + 1]
        self._spaces = text[len(body) :]
        if body:
            self.passed.append(body)
        return body

    @rule(_RUN_START, _UNLESS_AFTER_SENTENCE, limit=1)
    def _gap(self, match: Match) -> str | None:
        if match[0] in " \t" and not self._holds_spaces:
            return None
        rest = self.take(_RUN)
        run = match[0] + (rest[0] if rest else "")
        if not any(gap in run[: _MOST_SPACES + 1] for gap in GAPS):
            return None
        styles = run.translate(_ONLY_STYLES)
        before = visible(self.before)
        if not before.strip() and self.written < CONTEXT_CHARS:
            self.take(_LINE_BREAKS)
        if punctuation := self.ahead(_PUNCTUATION):
            if punctuation[0] == "." and before.rstrip(" ").endswith(","):
                # The comma has been released, so a line break ends the sentence.
                self.take(_PUNCTUATION)
                self.take(_SPACES)
                return styles + "\n"
            if not self._is_orphan(punctuation[0], before):
                return styles
            self.take(_PUNCTUATION)
            if before[-1:].isspace():
                self.take(_SPACES)
            elif self.next_character() == " ":
                return styles
        return self._space_between(before, self.next_character(), " " in run) + styles

    @staticmethod
    def _is_orphan(punctuation: str, before: str) -> bool:
        """Whether the punctuation has lost the words that it closed."""
        last = before.rstrip(" ")[-1:]
        return starts_sentence(before) or last in ":(" or (last in ",;，" and punctuation in ",;，")

    @staticmethod
    def _space_between(before: str, following: str, was_spaced: bool) -> str:
        last = before[-1:]
        closes_german_quotation = last == "“" and before[-2:-1] in tuple(".!?…")
        if last.isspace() or (last in "([¡¿“" and not closes_german_quotation) or following in "\r\n)]”":
            return ""
        if last.isascii() and last.isalpha() and is_unspaced(following or " "):
            return ""
        runs_together = following.isalnum() and last not in _OPENERS
        return " " if was_spaced or (runs_together and not is_unspaced(last) and not is_unspaced(following)) else ""
