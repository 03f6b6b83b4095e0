"""Tool-call syntax that leaked into the text.

Everything is anchored: JSON or a run of CJK goes only beside a recipient or inside call markers. An open call
swallows the rest, up to the real tool call. Before its anchor, a JSON object is held for at most JSON_LIMIT characters.
"""

import builtins
import re

from filters.code import CodeAware
from filters.marks import GAP
from filters.patterns import Match, Pattern
from filters.rules import rule
from filters.text import CJK

JSON_LIMIT = 800
_PAYLOAD = "payload"

TOOL_TOKEN = r"""
    < [|｜] (?: (?i: [\w▁]*? (?: tool | action | function ) [\w▁]*+ ) | python_(?:tag|start|end) | plugin | DSML
             | channel | constrain | message | call ) [|｜] >?
"""

_ELEMENT = r"""
    < (?P<name> (?: \w++ : | [|｜]DSML[|｜] )?
        (?: (?i: (?: [a-z]+ _ )? (?: tool | function ) [_-]?
                  (?: calls? | use | responses? | results? | outputs? | code )
                | use_mcp_tool ) (?= [\s>] )
          | (?: invoke | functions? | tools? ) (?= = | \s++ name \s* = | > \s*+ \[?+ \{ ) ) )
    [^<>\n]*+ (?: > | (?= </ ) )
"""
_PAIRED_TOKENS = {
    r"< [|｜] (?P<name> (?: tool | action | python ) [\w▁]*? ) (?<! argument ) [_▁:] (?: begin | start ) [|｜] >": (
        r"< [|｜] NAME [_▁:] end [|｜] >"  # DeepSeek, Kimi, LFM, InternLM
    ),
    r"<\| (?P<name> tool_\w++ ) >": r"< NAME \|>",  # Gemma
    r"<start_ (?P<name> function_\w++ ) >": r"<end_ NAME >",  # FunctionGemma
    r"<\|START_ (?P<name> ACTION | TOOL_RESULT ) \|>": r"<\|END_ NAME \|>",  # Command
    r"\[ (?P<name> TOOL_RESULTS? | TOOL_REQUEST | AVAILABLE_TOOLS | TOOL_CALL ) \]": r"\[ (?: / | END_ ) NAME \]",
    _ELEMENT: r"</ NAME \s*+ >",  # Hermes, Qwen, GLM, Llama, MiniMax, XML invoke
}
_BLOCKS = [(Pattern(opener, limit=200), closer) for opener, closer in _PAIRED_TOKENS.items()]
_CLOSER_NEARBY = Pattern(r"[^<{]*+ [<{]")

_STRING = r""" " (?: [^"\\]++ | \\. )*+ " """


def _json_object(depth: int) -> str:
    nested = f"| {_json_object(depth - 1)}" if depth else ""
    return rf"""\{{ (?: [^{{}}"]++ | {_STRING} {nested} )*+ \}}"""


_NOISE = rf"[{CJK}\uac00-\ud7a3]"
_CHANNEL = r"(?: <\|channel\|> )? (?: commentary | analysis )"
_TOOL = r"(?: functions? | tools? | browser | web | container | multi_tool_use ) (?: \. [A-Za-z_][A-Za-z0-9_-]*+ )++"
_RECIPIENT = rf"""(?: <\|start\|> )? (?:
      (?: assistant [ ]?+ )? (?: {_CHANNEL} [ ]?+ )? to= (?: {_TOOL} | python (?= \s*+ (?: < | code | \{{ ) ) )
    | functions \. [\w-]++ [ ] to=assistant
)"""
_BEFORE_RECIPIENT = rf"[ ]?+ (?: {_NOISE}++ [ ]?+ )? {_RECIPIENT}"
_AFTER_NOISE = Pattern(rf"{_NOISE}{{0,30}}+ [ ]?+ (?: {_json_object(4)} [ ]?+ )? {_RECIPIENT}", limit=JSON_LIMIT)
_NOT_LATIN = r"[^\x00-\u024f\s]"
_HEADER_REST = rf"(?: \s*+ (?: {_CHANNEL} | <\|constrain\|> | json | code | {_NOT_LATIN}++ | {GAP} ) )*+ \s*+"
_ARGUMENTS = Pattern(rf"{_HEADER_REST} (?: <\|message\|> \s*+ )? (?= \{{ )", limit=120)
_MESSAGE = Pattern(rf"{_HEADER_REST} <\|message\|>", limit=120)
_TRAILING_NOISE = Pattern(rf"[ ]?+ {_NOISE}++", limit=60)
_CJK = re.compile(_NOISE)

_CALL_HEAD = r"""
    (?: \[TOOL_CALLS\] | <\| (?: tool | function ) _calls? \|> ) \s*+
    (?: [\w.-]++ (?: \[CALL_ID\] \w++ )? (?: \[ARGS\] \s*+ )? )? (?= [{\[(] )
  | <\|python_tag\|> \s*+ (?: (?= [{\[] ) | \w++ \.call (?= \( ) )
  | ✿FUNCTION✿ : \s*+ [\w.-]++ \s*+ ✿ARGS✿ : \s*+ (?= \{ )
  | (?<![A-Za-z]) functools (?= \[ \s*+ \{ )
"""
_PYTHON_CALLS = rf"""(?<! [\w\])] ) \[ (?= (?P<name> [a-z_][\w.]{{2,}}+ ) \( (?:
      \s*+ \w++ \s*+ = (?!=) (?: [^()"']++ | {_STRING} | '[^']*+' )*+ (?! \) (?! \s*+ [,\]] ) )   # keyword arguments
    | (?<= _\w{{1,40}} \( ) \) [,\]]                                                            # or a tool-like name
) )"""
_NEXT_CALL = Pattern(r"""\s*+ ; \s*+ (?= \{ \s*+ " )""", limit=12)
_STRAY = rf"""
    {TOOL_TOKEN} (?<= > ) | <\|"\|> | <tool_\w++ \|> | \[ (?: TOOL_CALLS | ARGS ) \] [a-z_]*+
  | </ (?: \w++ : )? (?: tool_?(?:calls?|use|response|result) | function(?:_calls?|_results?)? | invoke | parameter ) >
"""


class ToolCallLeakFilter(CodeAware):
    name = "tool_leak"
    summary = "Drops tool calls that leaked into the text"
    waits_on_spaces = False

    _depth = 0
    _quote = ""

    @rule(r"[<\[]")
    def _block(self, match: Match) -> str | None:
        for opener, closer in _BLOCKS:
            if found := self.ahead(opener, match.start()):
                self.consume(found.end())
                if self.is_mentioned(_CLOSER_NEARBY):
                    return None
                if not found[0].endswith("/>"):
                    self.skip_through(r"[<\[]", closer.replace("NAME", re.escape(found["name"])))
                return GAP
        return None

    @rule(r"[<\[✿]|(?<![A-Za-z])f(?:unctools|[a-z]{0,7}\Z)", _CALL_HEAD, limit=120)
    def _call_with_payload(self, match: Match) -> str:
        return self._skip_payload(depth=0)

    @rule(r"\[", _PYTHON_CALLS)
    def _python_calls(self, match: Match) -> str | None:
        """A list that calls Python's own functions, or is being assigned, is code on show."""
        if hasattr(builtins, match["name"]) or self.before.endswith("= "):
            return None
        return self._skip_payload(depth=1)

    @rule("<", r"<\|python_tag\|>", limit=14)
    def _raw_code(self, match: Match) -> str:
        # A gap is all that `reasoning` leaves of the closing token.
        self.skip_through(f"[<{GAP}]", rf"<\|eo[mt]_id\|> | {GAP}")
        return GAP

    @rule(
        r'\{\s{0,20}(?:["}]|\Z)',
        rf"""(?= \{{ \s{{0,20}}+ ["}}] ) (?: {_json_object(4)} )++
            (?: {_BEFORE_RECIPIENT} | \s{{0,4}}+ </tool_call> )""",
        limit=JSON_LIMIT,
    )
    @rule(
        r"<|(?<![A-Za-z])(?:to=|functions\.|(?:assistant|commentary|analysis)[a-z]*(?:=|\Z))",
        rf"(?: (?=<) | (?<! [A-Za-z0-9?&/_-] ) ) {_RECIPIENT}",
        limit=160,
        words=("assistant", "commentary", "analysis", "assistantcommentary", "assistantanalysis"),
    )
    def _recipient(self, match: Match) -> str:
        if self.take(_ARGUMENTS):
            return self._skip_payload(depth=0)
        if self.take(_MESSAGE):
            self.skip_through(f"[<{GAP}]", rf"<\| (?: call | end ) \|> | {GAP}")
        elif self._is_among_other_script():
            self.take(_TRAILING_NOISE)
        return GAP

    @rule(f"(?<!{_NOISE}){_NOISE}")
    def _noise_before_recipient(self, match: Match) -> str | None:
        return self._recipient(match) if self._is_among_other_script() and self.take(_AFTER_NOISE) else None

    @rule(r"[<\[]", _STRAY, limit=60)
    def _stray_token(self, match: Match) -> str:
        return GAP

    def _is_among_other_script(self) -> bool:
        before = self.before
        return not _CJK.search(before) and any(map(str.isalpha, before))

    def _skip_payload(self, depth: int) -> str:
        self._depth, self._quote = depth, ""
        self.enter(_PAYLOAD, keeps_text=False)
        return GAP

    @rule(r"\\", r"\\.", limit=2, mode=_PAYLOAD)
    def _escape(self, match: Match) -> str:
        return ""

    @rule("[\"']", mode=_PAYLOAD)
    def _quotation_mark(self, match: Match) -> str:
        if self._quote in ("", match[0]):
            self._quote = "" if self._quote else match[0]
        return ""

    @rule(r"[{}\[\]()]", mode=_PAYLOAD)
    def _bracket(self, match: Match) -> str:
        if self._quote:
            return ""
        depth = self._depth + (1 if match[0] in "{[(" else -1)
        if depth <= 0 and not self.take(_NEXT_CALL):
            self.leave()
        self._depth = depth
        return ""

    @rule("<", r"<\|call\|>", limit=8, mode=_PAYLOAD)
    def _end_of_broken_payload(self, match: Match) -> str:
        return self.leave()
