"""The part of the `markdown` stage that reads lines: lists, headings, quotes and rules.

A list's numbers are said, since people answer with them. An item, a heading or a bare line ends in a pause.
"""

import re

from filters.marks import GAP, GAPS, MARKS, visible
from filters.markup_stage import MarkupStage, linking_words, never_last, previous_word, seldom_last
from filters.patterns import Match, Pattern
from filters.rules import rule
from filters.text import BLANK, CJK, CLOSERS, SENTENCE_ENDS, ends_in_word, is_unspaced, starts_line, stop_after

_DEEPEST_LIST = 8
_MOST_BARE_WORDS = 3
_SHORTEST_WRAPPED_LINE = 45
"""Prose is never wrapped narrower than this, so a shorter line among items is one of them."""
_PAUSES = SENTENCE_ENDS + ",;:，；：、"

_LINE_END = r"[ \t\r]*+ (?= \n | (?!.) )"
_AFTER_SPACE = rf"(?<![^\s>*_{MARKS}])"
_RULE = Pattern(
    rf"""(?: (?! _ (?: [ ] _ ){{3}} ) (?P<dash> [-*_=~—–] ) (?: [ ]?+ (?P=dash) ){{2,}}+
           | == | [⸺⸻]++ | \+ [-=+]{{3,}}+ ) {_LINE_END}"""
)
_QUOTE = Pattern(
    r"""(?: >{2,3}+ | > (?! = | [ ]?+
          (?: [$€£¥] | \d (?! \d?+ (?: [.)] [ ] | [:h] \d\d ) | \d*+ (?: [年月] \d | . 目 ) ) ) ) )
        [ ]?+ (?: \[! [A-Z]++ \] )?
      | -\# [ ]""",
    limit=24,
)
"""Before an amount, it compares."""
_NUMBER = rf"""(?P<number> [0-9]{{1,3}}+ )
    (?: (?P<mark> [.)] ) (?: (?P<space> [ \t]++ ) | (?= [*_]++ [ ] | \*\* \p{{L}} | [{CJK}\p{{Hangul}}] ) )
      | (?P<mark> [、）．] ) [ ]?+ (?! (?<= [、．] ) \d ) )"""
_ITEM = Pattern(
    rf"""(?: (?P<heading> \#{{1,6}}+ ) (?: [ \t]++ | {_LINE_END} | (?<= \#\# ) (?= \p{{L}} ) )
           | [-*+–] (?: [ \t\u00a0]++ | {_LINE_END} ) | [•◦‣⁃·→・] [ \t]*+ | {_NUMBER}
        ) (?: \[ [ xX] \] [ ] )?""",
    limit=24,
)
_NEXT_ITEM = Pattern(
    rf"""(?: [^\n•]*+ • | (?: [^\n]*+ \n ){{1,4}}? ) [ \t>\#*_{MARKS}]*+
    (?P<number> [0-9]{{1,3}}+ ) [.)、）．] (?! \d )""",
    limit=200,
)
_ITEM_IN_LINE = Pattern(rf"(?<= [ :：{MARKS}] | [、。，；] ) {_NUMBER}", limit=12)
_SECOND_IN_LINE = Pattern(r"[^\n]*? (?<! [\w(] ) 2 (?P<mark> [.)、）] ) (?! \d )", limit=120)
_LETTERED_ITEM = re.compile(r"\n\s*\(?[A-Ha-hа-е]\)\s[^\n]*\Z")
_NEXT_LINE = Pattern(
    rf"""\r?+ \n?+ (?P<blank> [ \t\r]*+ \n )? [\s{MARKS}*_]*+
        (?: (?P<letter> \p{{L}} [.)] [ ] ) | (?P<word> \p{{Ll}}++ ) | (?P<sign> . ) )""",
    limit=40,
)


class LineRules(MarkupStage):
    _needs_pause = False
    _in_heading = False
    _among_items = False
    """Whether the line before was an item, or led into one with a colon."""
    _next_numbers: tuple[int, ...] = ()
    """What each open list, outermost first, would number its next item."""
    _next_in_countdown = 0
    _next_in_line = 0
    _ones = 0
    """How many items in a row were written "1.", which Markdown numbers for itself."""
    _indent = 0

    @rule(rf"{_AFTER_SPACE}(?:[-*_~—–⸺⸻>#+•◦‣⁃·→・]|=(?:=|\Z)|[0-9]{{1,3}}(?:[.)、）．]|\Z))")
    def _line_marker(self, match: Match) -> str | None:
        if not starts_line(self.before):
            return None
        self.consume(match.start())
        if not match[0].isdigit() and (self.take(_RULE) or self.take(_QUOTE)):
            return ""
        if not (item := self.take(_ITEM)):
            return None
        said = self._numbered(item) if item["number"] else ""
        if said is not None:
            self._needs_pause = True
            self._in_heading = self._in_heading or bool(item["heading"])
        return said

    def _numbered(self, item: Match) -> str | None:
        """A list counts up or down; any other number is part of the sentence."""
        written, lists = int(item["number"]), self._next_numbers
        if written not in (1, *lists) and (not written or written != self._next_in_countdown):
            following = self.ahead(_NEXT_ITEM)
            if not following or abs(int(following["number"]) - written) != 1:
                self._next_in_countdown = written - 1
                return None
        indent = len(self.before) - self.before.rfind("\n")
        ones = self._ones + 1 if written == 1 and indent == self._indent else int(written == 1)
        is_ordinal = item["mark"] == "." and self.next_word()[0].lower() in self.words.ordinal_nouns
        said = item[0] if is_ordinal else self._say_number(ones or written, item)
        depth = len(lists) - 1 - lists[::-1].index(written) if written in lists else _DEEPEST_LIST
        self._next_numbers = (*lists[:depth][1 - _DEEPEST_LIST :], written + 1)
        self._next_in_countdown, self._next_in_line = written - 1, 0 if is_ordinal else written + 1
        self._ones, self._indent = ones, indent
        return said

    def _say_number(self, number: int, item: Match) -> str:
        closes_emphasis = not item["space"] and self.next_word()[0] and self.next_character() in "*_"
        said = self.item_number(number)
        return said if closes_emphasis or is_unspaced(said[-1]) else f"{said} "

    @rule(r"(?<![A-Za-z0-9.,])[0-9]{1,2}(?:[.)）]|\Z)")
    def _item_in_line(self, match: Match) -> str | None:
        """As in "Pick: 1) tea 2) coffee"."""
        before = visible(self.before).rstrip(BLANK)
        is_first = match[0] == "1" and before.endswith((":", "：", "?", "？"))
        if not (is_first or match[0] == str(self._next_in_line or "")[:1]):
            return None
        self.consume(match.start())
        if not (item := self.take(_ITEM_IN_LINE)):
            return None
        number, line = int(item["number"]), before.rpartition("\n")[2]
        if is_first and number == 1:
            second = self.ahead(_SECOND_IN_LINE)
            is_item = bool(second and second["mark"] == item["mark"])
        elif item["mark"] == ".":
            # An item on a line of its own may have a sentence that ends "at level 2."
            is_item = number == self._next_in_line and not (self._needs_pause and ends_in_word(before))
        else:
            is_item = number == self._next_in_line and line.count("(") <= line.count(")")
        if not is_item or (item["mark"] == "." and self.next_word()[0].lower() in self.words.ordinal_nouns):
            return None
        is_open = ends_in_word(before) and previous_word(before) not in self.known(never_last)
        said = (self.stop() if is_open else "") + self._say_number(number, item)
        self._next_in_line = number + 1
        return said

    @rule("•", rf"(?<= [ {MARKS}] ) • [ ] {_NUMBER}", limit=14)
    def _bulleted_item_in_line(self, match: Match) -> str:
        """As in "Pick one • 1. Tea • 2. Coffee"."""
        number = int(match["number"])
        said = (self.stop() if ends_in_word(self.before) else GAP) + self._say_number(number, match)
        self._next_in_line = number + 1
        return said

    @rule("#", rf"(?<= [ ] ) \#++ {_LINE_END}", limit=24)
    def _closing_hashes(self, match: Match) -> str | None:
        return GAP if self._in_heading else None

    def end_line(self, line_break: "Match | None") -> str:
        """The stop that the line lacks, if any. It may have to wait for the next line."""
        before = self.before
        line = visible(before.rpartition("\n")[2])
        is_item = self._needs_pause or bool(")" in before and _LETTERED_ITEM.search(before))
        if is_item:
            pauses = before.rstrip(BLANK + CLOSERS)[-1:] not in _PAUSES + "\n"
        else:
            pauses = bool(line_break and ends_in_word(line) and self._stands_alone(line, line_break))
        if line.strip():
            self._among_items = is_item or pauses or line.rstrip().endswith((":", "："))
            if self._in_heading or not (self._needs_pause or line[0].isspace()):
                self._ones = 0
        self._needs_pause = self._in_heading = False
        self._next_in_line = 0
        return GAP + stop_after(before) if pauses else ""

    def _stands_alone(self, line: str, line_break: Match) -> bool:
        """Whether a line with no punctuation is whole, rather than prose that runs on in the next."""
        following = self.ahead(_NEXT_LINE, line_break.start())
        if not following or following["sign"] in tuple(_PAUSES + ")"):
            return False
        if following["letter"]:
            return True
        previous, sign = previous_word(line), following["sign"] or ""
        if previous in self.known(seldom_last if following["word"] or sign.isdigit() else never_last):
            return False
        if not following["word"]:
            return True
        if following["word"] in self.known(linking_words) and not self._among_items:
            return False
        is_short = len(line) < _SHORTEST_WRAPPED_LINE and (self._among_items or len(line.split()) <= _MOST_BARE_WORDS)
        return is_short or bool(following["blank"]) or self.before.rstrip(" ").endswith(tuple(GAPS))
