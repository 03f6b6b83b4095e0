"""Small facts about text that several stages need."""

import re

import regex

from filters.marks import MARKS

LETTERS = r"A-Za-zÀ-ÖØ-öø-ɏЀ-ӿḀ-ỿ"
"""For a character class: Latin and Cyrillic letters."""
INDICES = "²³¹⁰-ₜᴬ-ᵪⱼ"
"""For a character class: raised and lowered signs, many of which Unicode counts as letters."""
CJK = r"\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff"
UNSPACED = rf"{CJK}\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3001-\u303f\uff01-\uff65"
"""For a character class: the scripts, and their punctuation, that put no spaces between words."""
CARD_SUIT = r"(?<= (?<!\w) (?: [AKQJВДКТ2-9] | 10 ) ) [♠♣♥♦] \ufe0f?+"
"""A suit glued to a rank names a playing card, and is no decoration."""
RATING_STAR = r"(?<= (?<! [\w.,] ) (?: \d (?: [.,] \d )? | 10 ) ) [★☆⭐] \ufe0f?+ (?! [★☆⭐] )"
"""One star glued to a score is its unit."""

SENTENCE_ENDS = (
    ".!?…。！？．｡।॥؟۔։።፧፨။។៕‽⁇⁈\u0700\u0701\u0702\u07f9\u166e\u1803\u1809\u1c7e\u1c7f\ua4ff\ua60e\ua60f\uabeb"
)
"""Unicode's sentence terminators, for the scripts in everyday use."""
CLOSERS = "\"'”’»›)」』）“‘«‹"
"""The last four close a German quotation."""
BLANK = " \t\r\u00a0\u2002\u2003\u3000" + MARKS

# `regex` compiles a wide range of characters many times faster than `re` does.
_UNSPACED = regex.compile(f"[{UNSPACED}]")
_CJK_LETTER = regex.compile(f"[{CJK}]")
_WORD_END = regex.compile(r"[\p{L}\p{M}\p{N}\p{Sc}%°★]")
_SPELLED_LETTER = re.compile("[A-Za-zА-я]")
_LAST_WORD = re.compile(r"[\w'’]*")
_SCRIPT_SAMPLE = 40
_LETTERS_PER_IDEOGRAPH = 3


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def is_unspaced(character: str) -> bool:
    return not character.isascii() and _UNSPACED.match(character, concurrent=False) is not None


def starts_line(before: str) -> bool:
    return before.rstrip(BLANK).endswith("\n")


def starts_sentence(before: str) -> bool:
    return before.rstrip(BLANK + CLOSERS + "¡¿").endswith((*SENTENCE_ENDS, "\n"))


def last_word(before: str) -> str:
    """The word that `before` ends with, spaces and marks aside; empty after punctuation."""
    backwards = _LAST_WORD.match(before.rstrip(BLANK)[::-1])
    return backwards[0][::-1] if backwards else ""


def stop_after(before: str) -> str:
    """The full stop of the script that the last line is mostly in."""
    recent = before.rstrip().rpartition("\n")[2][-_SCRIPT_SAMPLE:]
    ideographs = len(_CJK_LETTER.findall(recent, concurrent=False))
    return "。" if ideographs and ideographs * _LETTERS_PER_IDEOGRAPH >= len(_SPELLED_LETTER.findall(recent)) else "."


def ends_in_word(before: str) -> bool:
    """Whether no punctuation has closed the last word or amount."""
    return _WORD_END.match(before.rstrip(BLANK + CLOSERS + "*_`]“")[-1:], concurrent=False) is not None
