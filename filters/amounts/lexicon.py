"""The pieces of which a form's pattern is made. Those of a language are made when a text in it first has a number."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property

from filters import cldr
from filters.languages import Language
from filters.marks import STYLES
from filters.patterns import Pattern, any_of
from filters.quantities import Speller
from filters.text import CJK

LIMIT = 80
WORD = rf"[^\W{CJK}]"
"""A character that would make a number part of a name. In a script without spaces, any letter may touch a number."""
LETTER = rf"[^\W\d_{CJK}]"
DIGIT = "[0-9０-９]"
SPACE = r"[ \u00a0\u202f]"
FRACTION_SIGN = "[¼½¾⅓⅔⅕⅛⅜⅝⅞]"
CURRENCY_SIGN = rf"(?: [A-Z]{{0,2}}+ \p{{Sc}} | {any_of(filter(str.isalpha, cldr.CURRENCIES))} )"
LEADING_CURRENCY = any_of(cldr.LEADING_CURRENCIES)
DASH = rf"(?: [-–~〜～] | {SPACE} [–~〜～] {SPACE} | (?: … | \.{{2,3}}+ ) (?= [-−+] \d ) )"
STARTS = rf"(?<! {WORD} | [\p{{Sc}}\#^/\\] | (?: {WORD} | % ) [-–.,+] | \d [:：，．] | {FRACTION_SIGN} [-–]? )"
ENDS = rf"(?! {WORD} | [\^/×⁻] | {FRACTION_SIGN} | [-–.,:：] \d )"
STYLE = f"[{STYLES}]"


def _spellings(written: Iterable[str]) -> str:
    """Matches any of them, and nothing if there is none."""
    return any_of(written).replace("_", f"{SPACE}?+").replace("(?:)", "(?!)")


def _long_list(written: frozenset[str]) -> str:
    """`_spellings`, behind a look at the first character, which spares most numbers the hundreds of them."""
    initials = re.escape("".join(sorted({spelling[:1] for spelling in written})))
    return f"(?: (?= [{initials}] ) {_spellings(written)} )"


class Lexicon:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.speller = Speller(language)
        self.table = self.speller.table
        self._patterns: dict[Callable[[Lexicon], str], Pattern] = {}

    def pattern(self, make: Callable[["Lexicon"], str]) -> Pattern:
        if make not in self._patterns:
            self._patterns[make] = Pattern(make(self), LIMIT)
        return self._patterns[make]

    @staticmethod
    def word(words: Iterable[str]) -> str:
        return rf"(?: {_spellings(words)} (?! (?<= {LETTER} ) {LETTER} ) )"

    @cached_property
    def number(self) -> str:
        # Where a space is not the usual separator, "2 500 mg tablets" are two of them.
        group = rf"{SPACE} [0-9]{{3}}" if self.table.decimal_mark == "," else r"(?: [\u00a0\u202f] [0-9]{3} | [ ] 000 )"
        return rf"""(?: [0-9]{{1,3}}+ (?: {group} (?!\d) )++ (?: , [0-9]++ )?
            | {DIGIT}++ (?: [.,．，] {DIGIT}++ )*+ | \. [0-9]++ )"""

    @cached_property
    def currencies(self) -> frozenset[str]:
        own = (written for written, key in self.table.abbreviations.items() if key.isupper())
        return frozenset({*cldr.CURRENCIES, *self.table.currencies, *own})

    @cached_property
    def units(self) -> frozenset[str]:
        return frozenset({*self.speller.units, *self.table.units, *self.table.abbreviations}) - self.currencies

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """The first word, in lower case, of whatever changes how the number before it is said."""
        table, speller = self.table, self.speller
        entries = self.units.union(
            self.currencies,
            table.scales,
            table.clock_words,
            table.year_words,
            table.range_words,
            ("am", "pm", self.conjunction),
            speller.nouns_by_word if speller.has_genders else (),
            (*self.months, *table.date_ranges) if table.day_rules else (),
        )
        return frozenset(re.split(r"[\W_]", entry)[0].lower() for entry in entries)

    @cached_property
    def conjunction(self) -> str:
        return self.table.phrases.get("between", "").format("", "").strip()

    @cached_property
    def months(self) -> dict[str, int]:
        """By name, and by the first letters that may stand for it before a dot."""
        names = enumerate(self.speller.months, 1)
        return {name[:length]: month for month, name in names for length in (3, 4, len(name))}

    @cached_property
    def currency(self) -> str:
        return _long_list(self.currencies)

    @cached_property
    def unit(self) -> str:
        return rf"(?: {_long_list(self.units)} (?! {WORD} | [²³] | ['’] \p{{L}} ) )"

    @cached_property
    def small_words(self) -> frozenset[str]:
        """Words that are no nouns."""
        language = self.language
        grammar = (language.prepositions, language.conjunctions, language.copulas, language.determiners)
        return language.articles.union(*grammar, language.sentence_openers, language.joints, self.table.not_nouns)

    @cached_property
    def sign_words(self) -> tuple[str, ...]:
        """What the signs of arithmetic have become, by the time that the number after one is read."""
        return tuple(self.language.symbols[sign] for sign in "=+-×÷" if sign in self.language.symbols)

    def is_plural(self, word: str) -> bool:
        return word not in self.small_words and re.search(f"(?:{self.table.plural_ending})$", word) is not None


_LEXICONS: dict[str, Lexicon] = {}


def lexicon_of(language: Language) -> Lexicon:
    if language.code not in _LEXICONS or _LEXICONS[language.code].language is not language:
        _LEXICONS[language.code] = Lexicon(language)
    return _LEXICONS[language.code]
