"""Thinking blocks and chat-template tokens.

An open block swallows the rest, up to a tool call. A closing tag alone takes nothing with it, since released text
cannot be taken back. Tokens that belong to a tool call are left for `tool_leak`, which needs them as anchors.
"""

from filters.code import CodeAware
from filters.marks import GAP
from filters.patterns import Match, Pattern
from filters.rules import rule
from filters.stages.tool_leak import TOOL_TOKEN

_THINKING = r"""(?: \w+ : )? (?i: (?: (?: inner | internal | chain_of ) _ )?
    (?: think (?:ing)? | thoughts? | reasoning | reflection | scratchpad | analysis | monologue ) (?: _process )? )"""

_BLOCKS = {
    rf'< {_THINKING} (?: [ ] \w++ = "[^"]*+" )*+ [ ]?+ >': rf"</ {_THINKING} [ ]?+ >",
    rf"<\| {_THINKING} \|> (?= [^<]*+ <\|/ )": rf"<\|/ {_THINKING} \|>",
    r"\[THINK\]": r"\[/THINK\]",  # Mistral
    "◁think▷": "◁/think▷",  # Kimi
    r"<\|channel> thought": r"<channel\|>",  # Gemma
    r"<\|begin_of_thought\|>": r"<\|end_of_thought\|>",
    r"<\|START_THINKING\|>": r"<\|END_THINKING\|>",  # Command
    r"<\|channel\|> analysis \s*+ <\|message\|>": r"<\|(?: end | return | call )\|> | (?= <\|channel\|>final )",
}
_OPENER = "|".join(f"(?P<block{index}> {opener} )" for index, opener in enumerate(_BLOCKS))
_CLOSERS = {f"block{index}": closer for index, closer in enumerate(_BLOCKS.values())}
_CLOSER_NEARBY = Pattern(r"(?: [^<\[◁]++ | (?! .[/|] | <channel ) . )*+ .")

_ROLE = r"(?: assistant | model | user | system | tool | ipython )"
_TEMPLATE_TOKEN = rf"""
    (?: <\| (?: start | im_start | im_{_ROLE} | start_header_id | header_start | start_of_role ) \|>
      | <start_of_turn> | <\|turn> ) (?: {_ROLE} (?![a-z]) )?
  | <\|channel\|> (?: final | commentary ) \s*+ <\|message\|>
  | (?! {TOOL_TOKEN} ) < [|｜] [A-Za-z/] [\w▁/]*+ [|｜] >
  | < [|｜] [a-z] [\w▁]++ [|｜]?+ (?!.)   # cut short by the token limit
  | < (?: turn | channel ) \|> | </ (?: assistant | user | system ) >
  | </? (?: s | (?:seed:)? (?i: [be]os ) | [se]op | pad | unk | answer ) >
  | < (?: (?: start_of | end_of | extra_id ) _\w++ | unused \d++ ) > | \[ (?: [BE]OS | PAD | UNK ) \] (?! \( )
  | <</?SYS>> | \[ /? (?: INST | SYSTEM_PROMPT | gMASK ) \] | \[/THINK\] | ◁/think▷ | </ {_THINKING} >
"""


class ReasoningFilter(CodeAware):
    name = "reasoning"
    summary = "Drops thinking blocks and chat-template tokens"

    @rule(r"[<\[◁]", _OPENER)
    def _block(self, match: Match) -> str | None:
        if self.is_mentioned(_CLOSER_NEARBY):
            return None
        self.skip_through(r"[<\[◁]", _CLOSERS[match.lastgroup or ""])
        return GAP

    @rule(r"(?<![^\n])a(?:nalysis|[a-z]{0,6}\Z)", r"(?<=\n) analysis (?= \p{Lu} \p{Ll} )", limit=12)
    def _harmony_without_tokens(self, match: Match) -> str | None:
        """A server that strips special tokens leaves "analysisThey ask...assistantfinalHello"."""
        if self.written:
            return None
        self.skip_through("a", "assistantfinal")
        return GAP

    @rule("<", r"(?<!\n) <s> [^<\n]++ </s> | <s> [^<\[\n]++ </s> (?= [ ] \S )")
    def _struck_text(self, match: Match) -> str:
        """With more on its line, the pair is HTML, not the start and end of a sequence."""
        return match[0]

    @rule(r"[<\[◁]", _TEMPLATE_TOKEN, limit=80)
    def _token(self, match: Match) -> str:
        return GAP
