"""Spoken forms for what a voice would misread: money, measures, dates, times, phone numbers and e-mail addresses.

It rewrites only what it is sure of. A bare number is left for the voice, and so is everything in a language with
no table. `filters.amounts` has the forms of a quantity, and `filters.operators` the signs that stand between numbers.
"""

import re
from collections.abc import Callable

from filters.amounts import measures, rates, sizes, slashes, times
from filters.amounts.lexicon import (
    CURRENCY_SIGN,
    DIGIT,
    ENDS,
    FRACTION_SIGN,
    LEADING_CURRENCY,
    LETTER,
    LIMIT,
    SPACE,
    STARTS,
    WORD,
    Lexicon,
    lexicon_of,
)
from filters.amounts.reading import Reading
from filters.languages import TABLES
from filters.marks import MARKS
from filters.operators import OperatorRules
from filters.patterns import Match, Pattern
from filters.quantities import Speller, Unsure
from filters.rules import rule
from filters.text import CJK, last_word

_FORMS = (
    times.DATE,
    times.SPAN_OF_DAYS,
    times.DOTTED_DATE,
    times.NAMED_DATE,
    times.YEAR,
    rates.PACE,
    slashes.RATIO,
    times.TIME,
    times.DURATION,
    times.ORDINAL,
    sizes.DICE,
    sizes.HEIGHT,
    sizes.SIZE,
    sizes.INCHES,
    sizes.MULTIPLE,
    slashes.TALLY,
    slashes.FRACTIONS,
    slashes.PAIR,
    rates.COUNTED_RATE,
    measures.SPLIT,
    measures.MEASURE,
)
"""The first that fits is taken."""
_ANY_GATE = Pattern("|".join(f"(?: {form.gate.source} )" for form in _FORMS[:-1]), limit=LIMIT)
"""Most numbers pass no gate but the last, and one test shows that."""

_LONGEST_SYMBOL = 3
_SIGNS = "$€£¥₩₹¢₽₴₺฿￥＄₫₱₪₡₦₸₾₲"
_QUANTITY_START = (
    rf"(?<![A-Za-z0-9_]){DIGIT}|{FRACTION_SIGN}|[~≈±{_SIGNS}]"
    rf"|(?<![A-Za-z])[-−+.](?:[0-9０-９.{_SIGNS}A-Z]|\Z)"
    r"|(?<![A-Za-z0-9_])[A-Z]{1,3}(?:[$¥]|\Z)|(?:[A-Z]{3}|R[spM]|Bs|S/)\.?[ \u00a0]?(?:[-−.0-9]|\Z)"
)
_QUANTITY_HEAD = rf"""{STARTS} (?: (?<! \w ) ~ [ ]?+ | [≈±] [ ]?+ )? [-−+]?+
    (?: (?! {DIGIT} ) (?: {CURRENCY_SIGN} | {LEADING_CURRENCY} ) {SPACE}?+ [-−]?+ )?
    (?: (?: (?<! \w ) \. )? {DIGIT}++ (?: [.,:] {DIGIT}++ )*+ | {FRACTION_SIGN} )"""
_BARE = rf"""{STARTS} [0-9]++ (?= [ ] (?P<word> {LETTER}{{2,}}+ ) (?! / )
    | [.,;:!?)]?+ (?: [\r\n] | (?!.) ) | (?: (?P<dot> (?<! \d{{3}} ) \. ) | [.,;:!?)] ) [ ] )"""
_MONEY_AFTER = Pattern(r"[^ \n]*+ (?: [ ] \p{L}++ ){0,2}+", limit=36)
_GROUPED = re.compile(r"(?<![\d.,])(?<!\d{3}\s)(?!\d{3}\s\d{3}\s(?!000))[1-9]\d{0,2}(?:\s\d{3}(?!\d))+")
"""A voice reads each group as a number of its own, which suits only a phone number."""
_PHONE = rf"""{STARTS} (?:
      (?: \+?+ [0-9]{{1,3}}+ [ .-]?+ (?= \( ) | \+ [0-9]{{1,3}}+ [ .-] | 1- )?
      (?: \( [0-9]{{3}} \) [ -]?+ | [0-9]{{3}} [.-] ) [0-9]{{3}} [.-] [0-9]{{4}}
    | \+?+ [0-9] [ -]?+ (?: \( [0-9]{{3}} \) | [0-9]{{3}} ) [ -]?+ [0-9]{{3}} (?: - [0-9]{{2}} ){{2}}
    | (?: \+ [0-9]{{2}} [ ] )? \( [0-9]{{2}} \) [ ]?+ [0-9]{{4,5}}+ - [0-9]{{4}}
    | \+ [0-9]{{1,3}}+ (?= (?: [ -]?+ [0-9] ){{8}} ) (?: [ -] [0-9]{{1,8}}+ ){{2,5}}+
    | (?= 0 (?: [ .-]?+ [0-9] ){{8}} ) (?:
        0 [0-9]{{1,4}}+ (?P<gap> [ -] ) [0-9]{{2,8}}+ (?: (?P=gap) [0-9]{{2,4}}+ ){{0,3}}+ (?! [ ] [0-9] )
      | 0 [1-9] (?: \. [0-9]{{2}} ){{4}} )
) {ENDS}"""
_EMAIL = rf"""(?<! {WORD} | [.+-] ) [A-Za-z0-9] [A-Za-z0-9_.+-]{{0,63}}+ @ [A-Za-z0-9-]++ (?: \. [A-Za-z0-9-]++ )++
    (?<= [A-Za-z]{{2}} )"""
_NAME = r"[\p{Han}\p{Katakana}ー]"
_WAVE = rf"""(?<= \d [{CJK}]{{1,4}} ) [~〜～] (?= [^\s\d]{{0,2}} \d )
    | (?<= \d [:：/] \d\d? | \d [{CJK}]? [(（] [{CJK}] [)）] ) [〜～]
    | (?<= \d [{CJK}]{{0,4}} ) [〜～] (?= [ )）\n] | (?!.) | で | と | が | の | (?<= 円 . ) [{MARKS}]*+ [、。] )
    | (?<= {_NAME}{{2}} ) [〜～] (?= {_NAME}{{2,6}}+ [はのがをで（：] [^\d。！？\n]{{0,8}}+ \d )
    | (?<= 曜 日? ) [〜～] (?= . 曜 ) | (?<= [月火水木金土] ) [〜～] (?= [火水木金土日] (?! \p{{Han}} ) )"""
"""A range whose first end has a counter, as in 10時〜12時, or that has no second end; or the way between two places."""


def _abbreviation_after(lexicon: Lexicon) -> str:
    return rf"(?: [-–] [0-9.,]++ )? [ ]?+ (?= [A-Za-z] ) {lexicon.unit} (?: \. (?= [ ] \p{{Ll}} ) )?"


def _is_bare(match: Match, code: str) -> bool:
    if not (language := TABLES.get(code)) or not language.numbers:
        return not match["word"] or len(match["word"]) > _LONGEST_SYMBOL
    if match["word"]:
        return match["word"].lower() not in lexicon_of(language).vocabulary
    return not (match["dot"] and language.numbers.day_rules)


class NumbersFilter(OperatorRules):
    name = "numbers"
    summary = "Says money, measures, dates, times, phone numbers, e-mail addresses and operators"
    _last_time = ""
    """The last time of day that was said. Another that is listed after it needs no hint of its own."""
    _dollar = "$"
    """The currency that a bare $ stands for."""
    _last_code = ""
    """The language at the last number that needed it looked up."""

    def _say(self, match: Match, read: Callable[[Speller], str]) -> str:
        """What `read` makes of the match, or the match as written when that is not certain."""
        try:
            if language := self.language:
                return read(Speller(language))
        except (Unsure, KeyError):
            pass
        return match[0]

    @rule("(?<![A-Za-z0-9_])[0-9]", _BARE, limit=32)
    def _bare(self, match: Match) -> str | None:
        """Most numbers are. They are not worth the forms, nor even a fresh look at the language."""
        if not (self._last_code and _is_bare(match, self._last_code)):
            self._last_code = self.language_so_far
            if not _is_bare(match, self._last_code):
                return None
        return match[0]

    @rule(r"(?<![A-Za-z0-9_.+-])[A-Za-z0-9][A-Za-z0-9_.+-]{0,63}(?:@|\Z)", _EMAIL, limit=120)
    def _email(self, match: Match) -> str:
        def read(speller: Speller) -> str:
            names = {**speller.symbols, "-": speller.symbols["dash"]}
            return " ".join(re.sub(r"[@._+-]", lambda mark: f" {names[mark[0]]} ", match[0]).split())

        return self._say(match, read)

    @rule(r"[+(](?:[0-9]|\Z)|(?<![A-Za-z0-9_])(?:0[0-9]|[0-9]{1,3}(?:[.(-]| [(0-9]| ?\Z))", _PHONE, limit=30)
    def _phone(self, match: Match) -> str:
        def read(speller: Speller) -> str:
            def say(group: str) -> str:
                is_pair = speller.table.says_phone_pairs and len(group) in (2, 3) and group[0] != "0"
                return speller.spell(int(group)) if is_pair else speller.digits(group)

            groups = ", ".join(map(say, re.findall(r"\d+", match[0])))
            return f"{speller.symbols['+']} {groups}" if match[0][0] == "+" else groups

        return self._say(match, read)

    @rule("#", rf"(?<! {WORD} | & ) \# (?P<rank> [1-9][0-9]?+ ) {ENDS}", limit=6)
    @rule("№", rf"№ {SPACE}?+ (?P<rank> [0-9]++ )", limit=12)
    def _rank(self, match: Match) -> str:
        def read(speller: Speller) -> str:
            said = speller.table.phrases["rank"].format(match["rank"])
            return said.removeprefix(last_word(self.before).lower() + " ")  # Not "number number 1".

        return self._say(match, read)

    @rule("[~〜～]", _WAVE, limit=18)
    def _wave(self, match: Match) -> str:
        return self._say(match, lambda speller: speller.table.phrases["range"].format("", ""))

    @rule("[(（](?:[\u4e00-\u9fff]|\\Z)", rf"(?<= \d [{CJK}]? ) [(（] (?P<day> [{CJK}] ) [)）]", limit=3)
    def _weekday(self, match: Match) -> str:
        def read(speller: Speller) -> str:
            is_after_a_date = self.before.endswith(speller.table.phrases["date_without_year"][-1])
            return speller.table.weekdays[match["day"]] if is_after_a_date else match[0]

        return self._say(match, read)

    @rule(r"(?<![\w/])[A-Za-zА-я]{1,3}(?:/|\Z)", rf"(?<! [\w/] | \d [ ] ) {LETTER}{{1,3}}+ /", limit=4)
    def _lone_unit(self, head: Match) -> str | None:
        if not (language := self.language) or not language.numbers:
            return None
        lexicon = lexicon_of(language)
        if not (match := self.ahead(lexicon.pattern(rates.lone_unit), head.start())):
            return None
        self.consume(match.end())
        try:
            return rates.read_lone_unit(Reading(self, lexicon, self._last_time, self._dollar), match)
        except (Unsure, KeyError):
            return None

    def _note_dollar(self, reading: Reading, head: Match) -> None:
        """A peso or a real that is named near any amount settles what later ones are in."""
        if (local := reading.table.local_dollars) and (after := self.ahead(_MONEY_AFTER, head.start())):
            for word in re.findall(r"\w+\$?", f"{reading.before} {after[0]}".lower()):
                reading.dollar = next((key for key, cues in local.items() if word in cues), reading.dollar)

    @rule(_QUANTITY_START, _QUANTITY_HEAD, limit=60, words=("Bs", "Rp", "Rs"))
    def _quantity(self, head: Match) -> str | None:
        if (likeliest := TABLES.get(self.language_so_far)) and likeliest.numbers:
            # "min" and "mi" are words somewhere, and no evidence of that language.
            self.take(lexicon_of(likeliest).pattern(_abbreviation_after))
        if not (language := self.language) or not language.numbers:
            self.consume(head.end())
            return head[0]
        lexicon = lexicon_of(language)
        reading = Reading(self, lexicon, self._last_time, self._dollar)
        self._note_dollar(reading, head)
        for form in _FORMS if _ANY_GATE.may_match(head.string, head.start()) else _FORMS[-1:]:
            if not self.ahead(form.gate, head.start()):
                continue
            match = head
            try:
                if not (found := self.ahead(lexicon.pattern(form.pattern), head.start())):
                    continue
                match = found
                self.consume(match.end())
                said = form.read(reading, match)
            except (Unsure, KeyError):
                self.consume(match.end())
                return match[0]
            if said is not None:
                if form is times.TIME:
                    self._last_time = said
                self._dollar = reading.dollar
                is_grouped = lexicon.speller.decimal_mark == "," or re.search(r"\d(?:[^\S ]| 000)", match[0])
                if is_grouped and reading.previous not in reading.table.counters:
                    return _GROUPED.sub(lambda number: "".join(number[0].split()), said)
                return said
        return None
