"""Where code begins and ends, for every stage that must not mistake a mention of syntax for the syntax itself.

A fence has no length limit and outlasts a tool call. Inline code stays on one line and within the hold limit.
"""

from functools import lru_cache

from filters.languages import Language
from filters.marks import CODE_OFF, CODE_ON
from filters.patterns import Match, Pattern, any_of
from filters.rules import rule
from filters.stage import Stage
from filters.text import BLANK, starts_line

_FIRST_LINE = "first line of a fence"
_FENCED = "fenced"

_INLINE_CODE = r"(?<!`) (?P<ticks> ``?+ ) (?!`) (?P<code> (?: [^`\n]++ | (?! (?P=ticks) (?!`) ) `++ )++ ) (?P=ticks)"
_FENCE = r"(?<![`~]) (?: `{3,}+ | ~{3,}+ )"

_FENCE_START = r"```|~~~|[`~]{1,2}\Z"
_CLOSING_FENCE = rf"(?: (?<= (?P<line> \n [ \t>]{{0,40}} ) ) )? {_FENCE}"

_INFO_LINE = Pattern(
    r"[ \t]*+ (?P<info> \w [\w+\#.-]*+ )? (?: [ \t]++ [\w-]++ = [^\n]*+ )? [ \t\r]*+ (?: (?P<line_break> \n ) | (?!.) )"
)
_NESTED_INFO = Pattern(r"[a-z][\w+\#-]*+ [ \t\r]*+ \n", limit=24)
_END_OF_WORD = Pattern(r"""(?! [\w"'] )""")
_END_OF_LINE = Pattern(r"[ \t\r]*+ (?: \n | (?!.) )", limit=24)
_SPACE_OR_PUNCTUATION = Pattern(r"[ ,.;:]")
_NEXT_WORD = Pattern(r"[ ] (?P<word> [\w']++ ) [ ]", limit=12)


def _copulas(table: Language) -> frozenset[str]:
    return table.copulas


def _joining_words(table: Language) -> frozenset[str]:
    return table.conjunctions | table.prepositions | table.copulas


@lru_cache(maxsize=16)
def _glued_code(joining_words: frozenset[str]) -> Pattern:
    """In "start with ```python and go on", the sentence carries on and nothing closes."""
    goes_on = rf"\w++ (?: [,.;)] (?!\S) | [ ] {any_of(joining_words)} [ ] )"
    return Pattern(rf"(?! {goes_on} (?! [^`\n]*+ (?<! \s ) ``` ) ) [\w{{\[<$\#/]")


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
        follows_word = before[-1] == " " and before[-2:-1].isalpha() and self.ahead(_SPACE_OR_PUNCTUATION)
        is_quoted = before[-1] in "\"'“«(" and self.next_character() in "\"'”»)"
        return bool(follows_word or is_quoted or self._precedes_copula()) and not self.ahead(closer)

    def _precedes_copula(self) -> bool:
        following = self.ahead(_NEXT_WORD)
        return bool(following and following["word"] in self.known(_copulas))

    @rule(CODE_ON, f"{CODE_ON} (?P<code> [^{CODE_OFF}]*+ ) {CODE_OFF}", limit=400)
    @rule("`", _INLINE_CODE)
    def _inline_code(self, match: Match) -> str:
        return self.inline_code(match[0], match["code"])

    @rule(_FENCE_START, _FENCE)
    def _fence_opens(self, match: Match) -> str | None:
        line = self.ahead(_INFO_LINE)
        if not self._opens_block(match[0], line):
            return None
        replacement = self.fence_opened(match[0])  # first, as it may have to wait
        self._fence, self._is_first_line, self._nested = match[0], True, 0
        self._is_markdown = bool(line and line["info"] in ("md", "markdown"))
        self.enter(_FIRST_LINE, keeps_text=self.keeps_fences)
        return replacement

    def _opens_block(self, fence: str, line: "Match | None") -> bool:
        if fence[0] == "`":
            if line and (line["line_break"] or starts_line(self.before)):
                return True
            return self.ahead(_glued_code(self.known(_joining_words))) is not None
        # Tildes also trail off a sentence, so in mid-line they need a language or a colon.
        return bool(line and line["line_break"] and (line["info"] or self.before.rstrip(BLANK).endswith(("\n", ":"))))

    @rule(_FENCE_START, _CLOSING_FENCE, mode=_FIRST_LINE)
    @rule(_FENCE_START, _CLOSING_FENCE, mode=_FENCED)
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
        replacement = self.fence_closed(match[0])
        self.leave()
        return replacement

    @rule("\n", mode=_FIRST_LINE)
    def _line_ends(self, match: Match) -> None:
        self._is_first_line = False
        self.enter(_FENCED, keeps_text=self.keeps_fences)
