"""The first step of every chain, which no switch turns off: control characters go.

That covers terminal escapes, bidi overrides and zero-width spaces. Line breaks, tabs and the joiners that scripts
and emoji need stay. It is also what keeps input from forging a mark.
"""

import re

from filters.patterns import Match
from filters.rules import rule
from filters.scanner import Scanner

CONTROL = r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"

TERMINAL_ESCAPE = r"""
    \x1b \[ [0-?]*+ [!-/]*+ [@-~]                               # colour and cursor movement
  | \x9b [0-9;]++ [@-~]
  | \x1b [\]P^_] [^\x07\x1b\x9c\n]*+ (?: [\x07\x9c] | \x1b \\ )   # window title, hyperlink
  | \x1b (?: [()] [0-9A-B] | [78=>] )                           # character set, saved cursor, keypad
"""


def without_controls(text: str) -> str:
    """For text that joins a reply after this step, such as a member's name."""
    return re.sub(CONTROL, "", text)


class Controls(Scanner):
    @rule(r"[\x1b\x9b]", TERMINAL_ESCAPE)
    @rule(CONTROL)
    def _control(self, match: Match) -> str:
        return ""

    @rule(r"[\x0b\x0c\x85]")
    def _unusual_line_break(self, match: Match) -> str:
        return "\n"
