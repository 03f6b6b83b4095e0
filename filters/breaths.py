"""Whether the words so far can be said alone, so that a reply's first piece may end before its sentence does."""

import re
from dataclasses import dataclass
from functools import lru_cache

import regex

from filters.languages import TABLES, Language, read, words_in
from filters.marks import CUES, visible
from filters.notation import notation_for
from filters.patterns import any_of
from filters.text import UNSPACED, last_word

CLAUSE_WORDS = 3
"""The fewest words that make a first piece at a comma, unless they are an interjection."""
JOINT_WORDS = 6
"""The fewest that make one with no punctuation, before a word such as "and"."""
HURRIED_WORDS = 4
"""The same for a listener who is waiting, before a word such as "because", which opens a clause. Before one such as
"for", which opens only a phrase, it is one more."""

_WRITTEN_CUE = re.compile(rf"\[{any_of(CUES)}\]")
_WORD = regex.compile(rf"(?=[\p{{L}}\p{{N}}])[{UNSPACED}]{{1,2}}|[\p{{L}}\p{{N}}][^\s{UNSPACED}]*")
_INNER_DOT = re.compile(r"\.(?!\w)")
_GERMAN_QUOTATION = re.compile(r"„[^“”]*[“”]|»(?=\w)[^«»]*«")
_OPEN_GERMAN_QUOTATION = re.compile(r"„|»\w")
_DAY = re.compile(r"(?:(?<!\d)\d\d?[a-z]{0,2}|\w\.)\Z")
_SHORT_ITEM = re.compile(r"[,:] \S+(?: \S+)?\Z|\d \w+\Z")


@dataclass(frozen=True)
class _Binding:
    spelling_words: frozenset[str] = frozenset()
    binding_words: frozenset[str] = frozenset()
    spelled_day: str = ""
    lead_ins: frozenset[str] = frozenset()


@lru_cache(maxsize=64)
def _binding(code: str) -> _Binding:
    own, table = read(_Binding, code, "sentences"), TABLES[code]
    return _Binding(
        own.spelling_words | (table.numbers.quantity_words if table.numbers else frozenset()),
        own.binding_words | table.articles | table.conjunctions | table.copulas | table.joints | table.phrase_openers,
        own.spelled_day,
        own.lead_ins,
    )


def _interjections(table: Language) -> frozenset[str]:
    return table.interjections


def _greetings(table: Language) -> frozenset[str]:
    return table.greetings


def _conjunctions(table: Language) -> frozenset[str]:
    return table.conjunctions


def _determiners(table: Language) -> frozenset[str]:
    return table.determiners


def count_words(text: str) -> int:
    return len(_WORD.findall(_WRITTEN_CUE.sub("", text), concurrent=False))


def is_enclosed(text: str) -> bool:
    """Whether a bracket or a quotation is still open."""
    if not text.isascii() and _OPEN_GERMAN_QUOTATION.search(text := _GERMAN_QUOTATION.sub("", text)):
        return True
    pairs = zip("([“«「", ")]”»」", strict=True)
    # The bracket of "2)" closes nothing, so counting alone is not enough.
    is_open = any(text.count(a) > text.count(b) or text.rfind(a) > text.rfind(b) for a, b in pairs if a in text)
    return is_open or text.count('"') % 2 == 1


def is_interjection(word: str, code: str) -> bool:
    return word.lower() in words_in(_interjections, code)


def is_conjunction(word: str, code: str) -> bool:
    return word in words_in(_conjunctions, code)


def opens_a_clause(word: str, code: str) -> bool:
    """Whether a word after a comma is such as "you" or "if", which no item of a list begins with."""
    table = TABLES.get(code)
    return bool(table and word in table.sentence_openers and word not in table.articles | table.determiners)


def _is_mid_spoken_form(head: str, code: str) -> bool:
    """Whether a comma here is one that was added to a formula or a date: "the quantity a plus b, over 2"."""
    if code not in TABLES:
        return False
    opener, day = notation_for(code).forms.get("group", "").partition("{}")[0], _binding(code).spelled_day
    return bool((opener.strip() and opener in head) or (day and re.search(rf"{day}\Z", head[-30:])))


def stands_alone(head: str, code: str, *, hurries: bool = False) -> bool:
    """Whether the words before a comma are enough for a piece."""
    word = last_word(head)
    if is_conjunction(word, code) or _is_mid_spoken_form(visible(head), code):
        return False
    if count_words(head) >= CLAUSE_WORDS or is_interjection(word, code):
        return True
    said = visible(_WRITTEN_CUE.sub("", head)).strip(" \n¡").lower().replace("’", "'")
    return said in words_in(_greetings, code) or (hurries and code in TABLES and said in _binding(code).lead_ins)


def may_be_mid_date(head: str) -> bool:
    """Whether a number after the comma would belong with these words: "July 28, 1914", "Do., 14.11."."""
    return _DAY.search(visible(head)[-6:]) is not None


def may_be_mid_list(head: str, code: str) -> bool:
    """Whether the words before a comma end like an item. Only then is it worth a wait to see the next."""
    word = last_word(head)
    if is_interjection(word, code):
        return False
    return word in words_in(_determiners, code) or _SHORT_ITEM.search(visible(head)[-40:]) is not None


def breathes_before(word: str, head: str, table: Language, *, hurries: bool) -> bool:
    """Whether a long clause with no punctuation can end before this word."""
    # A voice has already paused at a dot, so a second breath would chop the sentence up.
    if not (word in table.joints or (hurries and word in table.phrase_openers and not _INNER_DOT.search(head))):
        return False
    if count_words(head) < _fewest_words(word, table, hurries=hurries):
        return False
    binding = _binding(table.code)
    if last_word(head.removesuffix(",")) in binding.binding_words:
        return False
    # Each of these is one thing: "between four and five", "two dollars and ten cents", "ada dot lee at example".
    return not any(it.isdigit() or it in binding.spelling_words for it in re.findall(r"\w+", head.lower())[-2:])


def _fewest_words(word: str, table: Language, *, hurries: bool) -> int:
    if not hurries or word in table.conjunctions:  # "and" may join only two names
        return JOINT_WORDS
    return HURRIED_WORDS + (word not in table.joints)
