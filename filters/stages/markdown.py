"""Markdown's marks go and its words stay. This file has emphasis and tables.

`filters.lines` adds lists and headings, `filters.omissions` spoilers and blanks, and `filters.tags` HTML and Discord's
markup. Emphasis is unwrapped as it opens, with nothing held, so an unclosed one loses no word.
"""

from filters.lead_ins import LeadIn
from filters.marks import BOLD, EMPHASIS_OFF, GAP, ITALIC, visible
from filters.omissions import HIDDEN_LIMIT
from filters.patterns import Match, Pattern
from filters.rules import rule
from filters.tags import TagRules
from filters.text import BLANK, UNSPACED, is_unspaced, last_word, starts_line, stop_after

__all__ = ["HIDDEN_LIMIT", "MarkdownFilter"]

_TABLE = "table"
_LINE_START = "line start"

_DELIMITER_ROW = r"[ \t>]*+ (?= [^\n|]*+ \| ) \|?+ [ ]*+ :?+ -++ :?+ [ ]*+ (?: \| | (?= [\r\n] ) )"
_ABOVE_DELIMITER = Pattern(rf"(?P<cells> [^\n]*+ ) (?= \n {_DELIMITER_ROW} )")
# Every line waits on this, so it covers only what prose can afford: two words, or a few unspaced characters.
_FIRST_HEADING = Pattern(
    rf"""[*_]*+ (?= \p{{L}} ) (?: [{UNSPACED}] (?<= \p{{L}} ) ){{1,4}}+ [*_]*+ [ ]?+ \|
       | [*_]*+ (?! [{UNSPACED}] ) \p{{L}}++ (?: [ ] \w++ )?+ [*_]*+ [ ]*+ \|""",
    limit=32,
)
_FIRST_CELL = Pattern(r"[ ] [^|\n]*+ (?<= [ ] ) \| | [-: ]{3,}+ \|")

_CLOSES_INSIDE_WORD = Pattern(r"\p{L}{2,}+ \*", limit=30)
_CLOSES_ON_THIS_LINE = Pattern(r"[^*\n]*+ (?<! \s ) \*", limit=80)
_HIGHLIGHTED = Pattern(r"\p{L} [^=\n]*+ (?<! \s ) == (?! [\w=] )", limit=120)
_EXTENSION = Pattern(r"\. [a-z]", limit=2)
_OPERAND = Pattern(r"[ ]?+ [\d(]", limit=2)


class MarkdownFilter(TagRules):
    name = "markdown"
    summary = "Removes Markdown, HTML and Discord markup, and leaves tables to the caption"

    _in_highlight = False
    _open_emphasis = 0

    def finish(self, text: str) -> str:
        output = self.push(text, final=True)
        return output + self.append(self._end_of_line(None))

    @rule(r"[\r\n]")
    def _line_break(self, match: Match) -> str:
        ending = self._end_of_line(match)
        self.enter(_LINE_START, keeps_text=True)
        return ending + match[0]

    def _end_of_line(self, line_break: "Match | None") -> str:
        stop = self.end_line(line_break)
        ending = EMPHASIS_OFF if self._open_emphasis else ""
        self._open_emphasis, self._in_underscores = 0, False
        return ending + stop

    # Spans

    @rule(r"=(?:=|\Z)", "==", limit=2)
    def _highlight(self, match: Match) -> str | None:
        if not (self._in_highlight or (self.before[-1].isspace() and self.ahead(_HIGHLIGHTED))):
            return None
        self._in_highlight = not self._in_highlight
        return ""

    @rule(r"[*_]", r"\*++ | _++", limit=20)
    def _emphasis(self, match: Match) -> str:
        marks, last, following = match[0], self.before[-1], self.next_character()
        is_inside_word = _is_letter_or_digit(last) and _is_letter_or_digit(following)
        if (is_inside_word and marks[0] == "_") or self._is_operator(marks, last, following):
            return marks
        if self._open_emphasis and _can_close(last, following):
            self._open_emphasis = max(0, self._open_emphasis - len(marks))
            self._in_underscores = self._in_underscores and marks[0] != "_"
            return "" if self._open_emphasis else EMPHASIS_OFF
        follows_variable = last.isascii() and len(last_word(self.before)) < 2
        if is_inside_word and (follows_variable or not self.ahead(_CLOSES_INSIDE_WORD)):
            return marks if len(marks) == 1 or follows_variable else ""
        if marks == "*" and self._is_literal_star(last, following):
            return marks
        if _can_open(marks, last, following):
            was_open, self._open_emphasis = self._open_emphasis, self._open_emphasis + len(marks)
            self._in_underscores = self._in_underscores or marks[0] == "_"
            return "" if was_open else BOLD if len(marks) > 1 else ITALIC
        # A star that stands alone or follows a letter is being named: "press *", "A* search".
        is_named = len(marks) == 1 and (last.isspace() or len(last_word(self.before)) < 2)
        return marks if is_named else GAP

    def _is_literal_star(self, last: str, following: str) -> bool:
        """As in "dial *67", "match a.*b" and "delete old*.log"."""
        may_be_literal = following.isdigit() or following == "#" or (last == "." and following.isalnum())
        return bool(self.ahead(_EXTENSION) or (may_be_literal and not self.ahead(_CLOSES_ON_THIS_LINE)))

    def _is_operator(self, marks: str, last: str, following: str) -> bool:
        if marks not in ("*", "**"):
            return False
        operand = visible(self.before).rstrip(" ")[-1:]
        if last == " " == following:
            return marks == "*" or operand.isdigit() or bool(self.ahead(_OPERAND))
        if last == " ":
            return marks == "*" and operand.isdigit() and following.isdigit()
        if last.isdigit() and following.isdigit():
            return True
        return not self._open_emphasis and (last.isdigit() or last == ")") and (following.isalnum() or following == "(")

    @rule(r"\\", r"\\ (?: (?P<character> [!-/:-@\[\]^_`{|}~] ) | (?= \r?\n ) )", limit=3)
    def _escape(self, match: Match) -> str:
        character = match["character"] or ""
        is_spaced = self.before[-1] == " " == self.next_character()
        is_inside_word = self.before[-1].isalnum() and self.next_character().isalnum()
        return "" if character in "*_`" and not is_spaced and not is_inside_word else character

    @rule("`", "`++", limit=12)
    @rule(r"\|", r"(?<! \S ) \|\| (?= \w )", limit=3)
    def _unpaired_mark(self, match: Match) -> str | None:
        if match[0] == "`" and self.before[-1].isalpha() and self.next_character().isalpha():
            return "'"
        is_named = match[0] == "`" and self.before[-1] == " " == self.next_character()
        return None if is_named else GAP

    # Tables

    @rule(r"\S", mode=_LINE_START)
    def _table_without_leading_pipe(self, match: Match) -> str:
        self.consume(match.start())
        may_be_a_word = match[0].isalpha() or match[0] in "*_"
        if may_be_a_word and self.ahead(_FIRST_HEADING) and self.take(_ABOVE_DELIMITER):
            said = self._table_stand_in()
            self.changed()
            return self._skip_table(said)
        return self.leave()

    @rule(r"\|", r"(?<! \| ) \| (?! \| )", limit=2)
    def _table(self, match: Match) -> str | None:
        opens_line = starts_line(self.before)
        if opens_line and self.ahead(_FIRST_CELL):
            return self._skip_table(self._table_stand_in())
        if not (header := self.take(_ABOVE_DELIMITER)):
            return None
        if opens_line or self.before.rstrip(BLANK).endswith(":"):
            return self._skip_table(self._table_stand_in())
        # The first heading is already released, so the others follow it.
        cells = "".join(f", {cell.strip(BLANK + '*_')}" for cell in header["cells"].split("|") if cell.strip())
        return self._skip_table(f"{GAP}{cells}.")

    def _table_stand_in(self) -> str:
        """What ends a sentence that led into the table, unless `code_fence` has ended it."""
        remark = LeadIn(self.before, self.language_so_far).remark(has_chat=self.options.has_chat)
        self.report.points_to_chat |= bool(remark) and self.options.has_chat
        return GAP + remark + stop_after(remark) if remark else GAP

    def _skip_table(self, replacement: str) -> str:
        self.report.withheld.add("table")
        self.enter(_TABLE, keeps_text=False)
        return replacement

    @rule(r"\n", r"\n (?! [^\n|]*+ \| )", mode=_TABLE)
    def _table_ends(self, match: Match) -> str:
        self._needs_pause = False
        return self.leave() + match[0]


def _can_open(marks: str, last: str, following: str) -> bool:
    if following == ".":
        return last.isspace() and len(marks) > 1  # "**...and then**"
    return bool(following.strip()) and following not in ",;:!?)"


def _can_close(last: str, following: str) -> bool:
    begins_a_word = last in '(["“¿¡' + ITALIC + BOLD and following.isalnum()
    return not last.isspace() and not begins_a_word


def _is_letter_or_digit(character: str) -> bool:
    return character.isalnum() and not is_unspaced(character)
