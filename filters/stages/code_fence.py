"""Fenced blocks are left to the caption. Inline code keeps its words, marked so that later stages know it for code.

A sentence that leads into a block, or into a table that `markdown` will drop, is given an ending.
"""

from filters.code import CodeAware
from filters.lead_ins import SHELLS, LeadIn
from filters.link_words import link_words
from filters.marks import CODE_OFF, CODE_ON, GAP
from filters.patterns import Match, Pattern
from filters.rules import rule
from filters.text import is_unspaced, starts_line

_INFO = Pattern(r"[ \t]*+ (?P<info> [\w+\#-]*+ ) [ \t\r]*+ (?P<line_break> \n )?", limit=24)
_BLOCK_FOLLOWS = Pattern(r"[ \t\r]*+ \n \s*+ (?= ``` | ~~~ [a-z]++ \r?+ \n )", limit=24)
_SENTENCE_GOES_ON = Pattern(r"[ ]*+ (?: (?P<word> [\p{Ll}\p{Lo}] ) | [,;.!?。、] )", limit=8)
_TABLE_HEAD = Pattern(r"[^\n]*+ \n [ \t]*+ \|?+ [ ]*+ :?+ -++ :?+ [ ]*+ \|")


class CodeFenceFilter(CodeAware):
    name = "code_fence"
    summary = "Drops fenced code blocks, and keeps the words of inline code"
    keeps_fences = False

    _ending_in_doubt = ""
    """For a block after a colon in mid-line, where only what follows can show whether the sentence needs it."""

    def inline_code(self, whole: str, code: str) -> str:
        return CODE_ON + code.strip() + CODE_OFF

    def fence_opened(self, fence: str) -> str:
        line = self.ahead(_INFO)
        info = line["info"].lower() if line and line["line_break"] else ""
        lead_in = LeadIn(self.before, self.language_so_far)
        ending = lead_in.ending(is_command=not info or info in SHELLS, has_chat=self.options.has_chat)
        self.report.withheld.add("code")
        if starts_line(self.before) or self.before.endswith(GAP):
            return self._say(ending, ends_sentence=True)
        if lead_in.has_colon:
            self._ending_in_doubt, ending = ending, ""
        return self._say(ending, ends_sentence=False)

    def fence_closed(self, fence: str) -> str:
        if not self._ending_in_doubt:
            return ""
        following = self.ahead(_SENTENCE_GOES_ON)
        ending, self._ending_in_doubt = self._ending_in_doubt, ""
        return "" if following and following["word"] else self._say(ending, ends_sentence=not following)

    @rule(":")
    def _colon_before_object(self, match: Match) -> str | None:
        """A voice would pause at it. Only after the few words that can take a block does a colon wait like this."""
        if not LeadIn(self.before, self.language_so_far).lacks_object or not self.take(_BLOCK_FOLLOWS):
            return None
        return GAP

    @rule(r"\|")
    def _table(self, match: Match) -> str | None:
        if "markdown" in self.options.disabled or not starts_line(self.before):
            return None
        remark = LeadIn(self.before, self.language_so_far).remark(has_chat=self.options.has_chat)
        if not remark and self.options.has_chat and self.next_character() != "|":
            remark = link_words(self.language_so_far).table_in_chat
        return self._say(remark, ends_sentence=True) + "\n|" if remark and self.ahead(_TABLE_HEAD) else None

    def _say(self, ending: str, *, ends_sentence: bool) -> str:
        if not ending:
            return GAP
        self.report.points_to_chat |= self.options.has_chat
        stop = "" if not ends_sentence else "。" if is_unspaced(ending[-1]) else "."
        return GAP + ending + stop + GAP

    def pause(self, text: str) -> str:
        """A block that is open when the model calls a tool is still open when it goes on."""
        return self.push(text)

    def finish(self, text: str) -> str:
        return super().pause(text)
