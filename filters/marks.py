"""What stages tell each other inside the text.

Every mark is one control character. Input cannot forge one, because control characters are removed before any
stage runs, and no caller sees one, because `render` is the only way out.
"""

import re

GAP = "\x01"
"""Something was removed here; the spaces and punctuation around it are mended last."""
LINK_GAP = "\x02"
"""A gap where a web address stood. Two of them come before words that take its place and hold no dot."""
CODE_ON = "\x03"
CODE_OFF = "\x04"
ITALIC = "\x05"
BOLD = "\x06"
EMPHASIS_OFF = "\x07"

CUES = (
    "happily",
    "excited",
    "curious",
    "warmly",
    "sad",
    "nervous",
    "tired",
    "sarcastic",
    "awe",
    "mischievously",
    "laughs",
    "laughs softly",
    "giggles",
    "sighs",
    "gasps",
    "whispers",
    "pause",
    "rushed",
    "drawn out",
)
# The range starts after U+0085, which Python counts as a line break.
CUE_MARKS = {cue: chr(0x86 + index) for index, cue in enumerate(CUES)}
CUE_NAMES = {mark: cue for cue, mark in CUE_MARKS.items()}

GAPS = GAP + LINK_GAP
STYLES = CODE_ON + CODE_OFF + ITALIC + BOLD + EMPHASIS_OFF
MARKS = GAPS + STYLES + "".join(CUE_NAMES)

_MARK = re.compile(f"[{MARKS}]")
_WRITTEN_CUES = {mark: f"[{cue}]" for mark, cue in CUE_NAMES.items()}


def render(text: str) -> str:
    """Plain text, with cues in brackets."""
    return text if text.isprintable() else _MARK.sub(lambda mark: _WRITTEN_CUES.get(mark[0], ""), text)


def visible(text: str) -> str:
    """The text without any mark."""
    return text if text.isprintable() else _MARK.sub("", text)
