"""Whether what looks like a range, a unit or a scale is one, by the words around it."""

import re

from filters.amounts.reading import Reading
from filters.operators import REST_OF_SUM
from filters.patterns import Match, Pattern
from filters.text import last_word

_LATEST_YEAR = 2100
_LEAST_HEAT = 30
_DECADE = re.compile(r"[2-9]0|[1-9]00|[12]\d{3}")
_GOLD = re.compile(r"\dg\b")
_NAMES = ("4k", "8k", "401k")
"""Screens and a pension plan."""
_INITIALS = ("N", "J", "V", "W", "Н")
_NAME_AFTER = Pattern(r"\.?+ [ ] \p{Lu} | - \d", limit=3)
_LETTERS = ("A", "K")
_LABEL_GOES_ON = Pattern(r"[-.:&] \w | :", limit=2)
_RATE = Pattern(r"[/·⋅] [\p{Ll}(]", limit=2)
_ENDING = Pattern(r"- \p{Ll}", limit=2)
_CLAUSE_ENDS = Pattern(r"(?! [ ]?+ [\w$€£] )", limit=3)
_DOT_IN_A_CLAUSE = Pattern(r"\. (?: [ ] \p{Ll} | , )", limit=3)


def is_range(reading: Reading, match: Match) -> bool:
    low, high = match["low"], match["high"]
    is_measured = match["currency"] or match["unit"]
    if match["dash"] == " - ":
        # A spaced hyphen also follows a label, as in "Day 1 - 5 km".
        is_label = reading.previous in reading.table.counters or last_word(reading.before).istitle()
        is_same = match["low_unit"] == is_measured or match["repeated"]
        is_scaled_alike = match["scale"] and match["scale"] == match["low_scale"]
        if not (is_measured or is_scaled_alike) or (match["low_unit"] and not is_same) or (is_label and not is_same):
            return False
        if reading.is_beside_a_sign or not all(re.fullmatch(r"[1-9].*|0[.,].*|0", it) for it in (low, high)):
            return False
    if match["low_unit"] in (*_INITIALS, *reading.table.subjects) and not is_measured:
        return False  # 10W-30 is an oil.
    if match["low_scale"] and not (match["scale"] or match["joint"] or match["low_unit"] or is_measured):
        return False  # 2k-1 is algebra.
    if match["joint"] or match["dash"] in ("〜", "～"):
        return True
    if not is_measured and (_may_be_phone(low, high) or reading.ahead(REST_OF_SUM)):
        return False
    if not is_measured and f"range:{reading.previous}" in reading.table.phrases and not reading.is_before_a_noun:
        return False  # "À 11-12" may be a score.
    if not is_measured and re.fullmatch(r"(1[4-9]|20)\d\d", low) and len(high) == 2 and match["dash"] == "–":
        return high > low[2:]  # 1939–45.
    if any(match.group("sign", "low_scale", "scale")) or match["low_unit"] not in (None, is_measured):
        return True
    return reading.speller.parse(high).value > reading.speller.parse(low).value  # Not a score or a subtraction.


def _may_be_phone(low: str, high: str) -> bool:
    """As 555-0142 may be, unlike a span of years or of round numbers."""
    if len(high) != 4 or len(low) not in (3, 4) or not (low + high).isdigit():
        return False
    is_span = max(int(low), int(high)) < _LATEST_YEAR or low[-1] == high[-1] == "0"
    return not (is_span and (len(low) == 4 or low[-1] == "0"))


def may_be_year(number: str) -> bool:
    return number.isdecimal() and len(number) == 4 and int(number) < _LATEST_YEAR and int(number) % 50 != 0


def is_unit(reading: Reading, match: Match, number_group: str) -> bool:
    """Whether the groups "gap" and "unit" hold a unit, and not a plural, an initial or a word."""
    table, unit, number = reading.table, match["unit"], match[number_group]

    def is_cued() -> bool:
        return reading.has(table.cues.get(unit, frozenset()), reading.preceding(2) + reading.following()[:2])

    # One amount of a game's gold that was left as written shows what the next is.
    is_glued_g = unit == "g" and not match["gap"] and table.price_words
    if is_glued_g and (reading.has(table.price_words, reading.preceding(5)) or _GOLD.search(reading.before)):
        is_weighed = reading.is_before_a_noun and reading.previous not in reading.lexicon.language.prepositions
        return is_weighed or reading.next_word in table.partitives - table.singular_articles
    if unit == "º":
        # It is the mark of an ordinal, and often typed for that of degrees.
        return number.isdecimal() and int(number) >= _LEAST_HEAT and not reading.is_before_a_noun and is_cued()
    if match["gap"] == "-" and len(unit) == 1 and any(mark[0] == "-" for mark in table.ordinal_marks):
        return False  # The ending of an ordinal.
    if unit in _LETTERS or unit in table.subjects:
        is_the_subject = _is_the_subject(reading, match, number)
        if is_the_subject or unit not in (*table.cues, *_INITIALS):
            return is_the_subject
    if unit in table.homographs:
        ends_clause = reading.ahead(_CLAUSE_ENDS) is not None
        is_glued = not match["gap"] and not (len(unit) == 1 and unit.isascii())
        return is_glued or bool(reading.ahead(_DOT_IN_A_CLAUSE)) or (ends_clause and is_cued())
    if match["gap"] != "-" and table.case_rules and reading.ahead(_ENDING):
        return False
    if unit in table.year_words and (may_be_year(number) or reading.is_before(table.eras)):
        return False
    if unit in table.cues and unit.isupper():
        return len(number) > 1 and is_cued() and (reading.ahead(_NAME_AFTER) or ".")[0][0] == "."
    if unit in _INITIALS and (name := reading.ahead(_NAME_AFTER)):
        return name[0][0] == "." and not match["gap"]
    if len(unit) == 1 and unit.isalpha() and not match["gap"] and unit not in "gL" and reading.is_beside_a_sign:
        return False
    if unit == "s" and not match["gap"]:
        if not number.isdecimal():
            return True
        if _DECADE.fullmatch(number):
            if reading.before.endswith(("'", "’", "‘")):
                return False
            language, cues = reading.lexicon.language, table.cues.get(unit, frozenset())
            is_age = reading.previous in (language.articles | language.determiners) - table.singular_articles - cues
            is_timed = reading.next_word in cues or (is_cued() and not is_age and not reading.is_before_a_noun)
            return len(number) < 4 and is_timed
    return bool(match["gap"]) or unit not in table.cues or is_cued()


def _is_the_subject(reading: Reading, match: Match, number: str) -> bool:
    """As in "a current of 2 A", and unlike "seat 2 A"."""
    if match["gap"] == "-" or reading.previous in reading.table.counters or reading.ahead(_LABEL_GOES_ON):
        return False
    if reading.ahead(_RATE) or (match["gap"] and not number.isdecimal()):
        return True
    return re.search(reading.table.subjects.get(match["unit"], "(?!)"), reading.before.lower()) is not None


def is_name(reading: Reading, match: Match) -> bool:
    """Whether a scale with no unit is better left: a 5K run, 3M tape, seat 12B, or a word that is written out."""
    scale = (match["scale"] or "").strip()
    if not scale or any(match.group("currency", "unit", "about", "sign", "high")):
        return False
    noun, number = reading.table.scales[scale], match["low"]
    if scale in (noun.one, noun.many, *noun.forms.values()):
        return True
    if len(scale) > 1:
        return False
    if not number.isdecimal():
        return number.startswith("0")
    if match[0].lower() in _NAMES or reading.previous in reading.table.singular_articles or reading.is_beside_a_sign:
        return True
    return not (scale.islower() and noun == reading.table.scales["k"]) and not (
        scale in "KM" and len(number) > 1 and reading.is_before_a_noun
    )


def is_adjective(reading: Reading, match: Match) -> bool:
    """As in "a $5 bill", which takes no plural."""
    table = reading.table
    if not table.singular_articles:
        return False
    if match["gap"] == "-":
        return True
    if reading.previous in table.singular_articles:
        return bool(reading.next_word) and (last_word(reading.before) != "A" or len(reading.preceding(2)) == 1)
    if reading.previous in table.singular_determiners:
        return reading.is_before_a_noun
    if reading.previous.isdecimal() or reading.previous in table.quantity_words - {table.between}:
        return reading.lexicon.is_plural(reading.next_word)  # "Two $20 bills".
    return False
