"""Where code begins and ends, for every stage that must not mistake a mention of syntax for the syntax itself.

A fence has no length limit and outlasts a tool call. Inline code stays on one line and within the hold limit.
"""

from filters.marks import CODE_OFF, CODE_ON, MARKS
from filters.patterns import Match, Pattern
from filters.rules import rule
from filters.stage import Stage
from filters.text import starts_line

_FENCED = "fenced"

_INLINE_CODE = r"(?<!`) (?P<ticks> ``?+ ) (?!`) (?P<code> (?: [^`\n]++ | (?! (?P=ticks) (?!`) ) `++ )++ ) (?P=ticks)"
_FENCE = r"(?<![`~]) (?: `{3,}+ | ~{3,}+ )"

_INFO_LINE = Pattern(r"""[ \t]*+ (?P<info> [\w+\#.-]*+ ) (?: [ \t]++ [\w-]++ = [^\n]*+ )? [ \t\r]*+ (?: \n | (?!.) )""")
_GLUED_CODE = Pattern(r"[\w{\[<$\#/]")
_NESTED_INFO = Pattern(r"[a-z][\w+\#-]*+ [ \t\r]*+ \n", limit=24)
_END_OF_WORD = Pattern(r"""(?! [\w"'] )""")
_END_OF_LINE = Pattern(r"[ \t\r]*+ (?: \n | (?!.) )", limit=24)
_SPACE_OR_PUNCTUATION = Pattern(r"[ ,.;:]")


class CodeAware(Stage):
    """Lets code through untouched by the subclass's rules."""

    keeps_fences = True
    _fence = ""
    _is_first_line = False
    _is_markdown = False
    _nested = 0

    def inline_code(self, whole: str, code: str) -> str:
        return whole

    def fence_opened(self, fence: str) -> str:
        return fence

    def fence_closed(self, fence: str) -> str:
        return fence

    def is_mentioned(self, closer: Pattern) -> bool:
        """Whether the tag just matched stands in a sentence like a word, with no `closer` near enough to pair with."""
        before = self.before
        in_sentence = before[-1] == " " and before[-2:-1].isalpha()
        return in_sentence and bool(self.ahead(_SPACE_OR_PUNCTUATION)) and not self.ahead(closer)

    @rule(CODE_ON, f"{CODE_ON} (?P<code> [^{CODE_OFF}]*+ ) {CODE_OFF}", limit=400)
    @rule("`", _INLINE_CODE)
    def _inline_code(self, match: Match) -> str:
        return self.inline_code(match[0], match["code"])

    @rule(r"```|~~~|[`~]{1,2}\Z", _FENCE)
    def _fence_opens(self, match: Match) -> str | None:
        line = self.ahead(_INFO_LINE)
        if match[0][0] == "`":
            opens = bool(line and (starts_line(self.before) or line[0][:1] in "\r\n" or "\n" in line[0]))
            opens = opens or bool(self.ahead(_GLUED_CODE))
        else:
            # Tildes also trail off a sentence, so in mid-line they need an introduction.
            opens = bool(line and (line["info"] or self.before.rstrip(" \t" + MARKS).endswith(("\n", ":"))))
            opens = opens and bool(line and "\n" in line[0])
        if not opens or (line and line["info"].startswith(".")):
            return None
        self._fence, self._is_first_line, self._nested = match[0], True, 0
        self._is_markdown = bool(line and line["info"] in ("md", "markdown"))
        self.enter(_FENCED, keeps_text=self.keeps_fences)
        return self.fence_opened(match[0])

    @rule(r"```|~~~|[`~]{1,2}\Z", rf"(?: (?<= (?P<line> \n [ \t>]{{0,40}} ) ) )? {_FENCE}", mode=_FENCED)
    def _fence_closes(self, match: Match) -> str | None:
        if not match[0].startswith(self._fence):
            return None
        if match["line"] is None:
            last = match.string[match.start() - 1]
            ends_code = last not in " \"'" and self.ahead(_END_OF_WORD)
            if not (self._is_first_line or ends_code or (last == " " and self.ahead(_END_OF_LINE))):
                return None
        elif self.ahead(_NESTED_INFO):
            # Models show Markdown with fences of the same length inside it.
            self._nested += self._is_markdown
            return None
        elif self._nested:
            self._nested -= 1
            return None
        self.leave()
        return self.fence_closed(match[0])

    @rule("\n", mode=_FENCED)
    def _line_ends(self, match: Match) -> None:
        self._is_first_line = False
