"""Spoken forms for what a voice would misread: money, measures, dates, times, phone numbers, e-mail and operators.

It rewrites only what it is sure of. A bare number is left for the voice, and so is everything in a language with
no table.
"""

import re
from collections.abc import Callable

from filters.code import CodeAware
from filters.languages import in_any_language
from filters.marks import MARKS, visible
from filters.patterns import Match, Pattern, any_of
from filters.quantities import Speller, Unsure
from filters.scanner import rule
from filters.text import last_word, starts_line, words

_CURRENCY = any_of(in_any_language(lambda table: table.numbers.currencies))
_UNITS = in_any_language(lambda table: table.numbers.units)
_PERIOD = any_of(_UNITS | in_any_language(lambda table: table.numbers.periods))
_SCALES = in_any_language(lambda table: table.numbers.scales)
_SCALE_LETTER = any_of(scale for scale in _SCALES if len(scale) <= 2)
_SCALE = rf"(?: {_SCALE_LETTER} | [ ] {any_of(scale for scale in _SCALES if len(scale) > 2)} ) (?!\w)"

_STARTS = r"(?<! [\w$€£¥\#^/\\] | [\w%] [-–.,:+] )"
_ENDS = r"(?! [\w^/] | [-–.,:] \d )"
_SPACE = r"[ \u00a0\u202f]"
_NUMBER = rf"""(?: [0-9]{{1,3}}+ (?: {_SPACE} [0-9]{{3}} (?!\d) )++ (?: , [0-9]++ )?
    | [0-9]++ (?: [.,] [0-9]++ )*+ | \. [0-9]++ )"""
_RANGE_MARK = rf"(?: [-–~] | [ ] [–~] [ ] | [ ] - [ ] (?= {_CURRENCY} ) )"
_QUANTITY = rf"""{_STARTS}
    (?: (?P<about> [~≈±] ) [ ]?+ )?  (?P<sign> [-−+] )?
    (?: (?P<currency> {_CURRENCY} ) [ ]?+ (?P<sign> [-−] )? )?
    (?P<low> {_NUMBER} )
    (?: (?P<low_scale> {_SCALE} )? %?+ {_RANGE_MARK} {_CURRENCY}?+ (?P<high> {_NUMBER} ) )?
    (?: (?(currency) | (?! m ) ) (?P<scale> {_SCALE} ) )?             # m is a million only in money
    (?: {_SPACE}?+ (?P<currency> {_CURRENCY} ) (?!\w)
      | {_SPACE}?+ (?(currency) (?!) ) (?P<unit> {any_of(_UNITS)} ) (?! [\w'’] | -\p{{L}} ) )?
    (?: / (?P<period> {_PERIOD} ) )?  (?P<plus> \+ (?!\w) )?
{_ENDS}"""
_QUANTITY_START = r"[0-9~≈±$€£¥₩₹¢]|[-−+.](?:[0-9.$€£¥₩₹¢A-Z]|\Z)|(?<!\w)[A-Z]{1,3}(?:\$|\Z)|USD|EUR|GBP|JPY|MXN"

_DATE = rf"""{_STARTS} (?:
      (?P<year> [12][0-9]{{3}} ) (?P<mark> [-/] ) (?P<month> [0-9]{{1,2}} ) (?P=mark) (?P<day> [0-9]{{1,2}} )
    | (?P<first> [0-9]{{1,2}} ) (?P<mark> [-/] ) (?P<second> [0-9]{{1,2}} ) (?P=mark) (?P<year> [12][0-9]{{3}} )
) {_ENDS}"""
_CLOCK = r"""(?P<hour> [0-9]{1,2}+ ) (?: : (?P<minute> [0-5][0-9] ) )?
    (?: [ ]?+ (?: (?P<half> [apAP] ) (?: [mM] | \. [ ]?+ [mM] (?P<stop> \.?+ ) ) (?!\w) ) )?"""
_TIME = rf"{_STARTS} {_CLOCK} (?(half) | (?(minute) | (?!) ) ) (?! [\w/] | [.,:] \d )"
_TIME_RANGE_END = Pattern(rf"[ ]?+ [-–] [ ]?+ {_CLOCK} (?! [\w/] | [.,:] \d )", limit=20)
_PHONE = rf"""{_STARTS} (?:
      (?: \+?+ [0-9]{{1,3}}+ [ .-]?+ (?= \( ) | \+ [0-9]{{1,3}}+ [ .-] | 1- )?
      (?: \( [0-9]{{3}} \) [ -]?+ | [0-9]{{3}} [.-] ) [0-9]{{3}} [.-] [0-9]{{4}}
    | \+ [0-9]{{1,3}}+ (?= (?: [ -]?+ [0-9] ){{8}} ) (?: [ -] [0-9]{{1,8}}+ ){{2,5}}+ ) {_ENDS}"""
_EMAIL = (
    r"(?<! [\w.+-] ) [A-Za-z0-9] [A-Za-z0-9_.+-]{0,63}+ @ [A-Za-z0-9-]++ (?: \. [A-Za-z0-9-]++ )++ (?<= [A-Za-z]{2} )"
)

_OPERATOR = r"[<>!]= | \*\* | [=+*×÷<>≤≥≠≈^±−-]"
_SAME_AS = {"<=": "≤", ">=": "≥", "!=": "≠", "**": "^", "*": "×", "−": "-"}
_OPERAND = Pattern(
    rf"""(?P<space> [ ]?+ ) [{MARKS}]*+
    (?: (?P<number> [-−(]?+ [$€£¥]?+ \.?+ \d ) | (?P<letter> \(?+ \p{{L}} (?!\p{{L}}) ) | \p{{L}} )""",
    limit=12,
)
_REST_OF_SUM = Pattern(r"[\d ()+*/×÷.,-]++ =", limit=40)
_SMALL_POWER = Pattern(r"[23] (?! \w | [.,]\d )", limit=3)

_NEXT_WORD = Pattern(r"[ ] (?P<word> \p{L}++ )", limit=20)
_ENDS_SENTENCE = Pattern(r"[ ]*+ (?: [\r\n] | (?!.) ) | [ ] \p{Lu} (?! \p{Lu} )", limit=6)
_CURRENCY_NAMES = words(
    "dollars dollar bucks pesos peso dólares dólar euros euro pounds libras CAD AUD NZD COP ARS CLP"
)
_BEFORE_A_TIME = words("at by until from to till around before after it's las la")


class NumbersFilter(CodeAware):
    name = "numbers"
    summary = "Says money, measures, dates, times, phone numbers, e-mail addresses and operators"

    def _say(self, match: Match, read: Callable[[Speller], str]) -> str:
        """What `read` makes of the match, or the match as written when that is not certain."""
        try:
            if language := self.language:
                return read(Speller(language))
        except (Unsure, KeyError):
            pass
        self.consume(match.end())
        return match[0]

    @rule(r"(?<![\w.+-])[A-Za-z0-9][A-Za-z0-9_.+-]{0,63}(?:@|\Z)", _EMAIL, limit=120)
    def _email(self, match: Match) -> str:
        def read(speller: Speller) -> str:
            names = {**speller.symbols, "-": speller.symbols["dash"]}
            return " ".join(re.sub(r"[@._+-]", lambda mark: f" {names[mark[0]]} ", match[0]).split())

        return self._say(match, read)

    @rule("[0-9]", _DATE, limit=14)
    def _date(self, match: Match) -> str:
        def read(speller: Speller) -> str:
            if match["month"]:
                return speller.date(int(match["year"]), int(match["month"]), int(match["day"]))
            day, month = int(match["first"]), int(match["second"])
            # English writers disagree on the order, so only a day past the twelfth settles it.
            if not speller.table.is_day_first and max(day, month) <= 12 and day != month:
                raise Unsure
            return speller.date(int(match["year"]), *((day, month) if month > 12 else (month, day)))

        return self._say(match, read)

    @rule("[0-9+(]", _PHONE, limit=30)
    def _phone(self, match: Match) -> str:
        def read(speller: Speller) -> str:
            groups = ", ".join(speller.digits(group) for group in re.findall(r"\d+", match[0]))
            return f"{speller.symbols['+']} {groups}" if match[0][0] == "+" else groups

        return self._say(match, read)

    @rule("[0-9]", _TIME, limit=20)
    def _time(self, match: Match) -> str:
        until = self.take(_TIME_RANGE_END)
        last = until or match
        # Without a hint, 3:16 may be a verse and 16:10 a ratio.
        if not (last["half"] or until or match[0][0] == "0" or last_word(self.before).lower() in _BEFORE_A_TIME):
            return match[0]
        stop = "." if last["stop"] and self.ahead(_ENDS_SENTENCE) else ""

        def read(speller: Speller) -> str:
            clocks = (match, until) if until else (match,)
            times = [speller.time(int(it["hour"]), int(it["minute"] or 0), (it["half"] or "").lower()) for it in clocks]
            return (self._range(speller, *times) if until else times[0]) + stop

        return self._say(match, read)

    @rule("[1-7]", rf"{_STARTS} [1-7] / [2348] (?= [ ] \p{{L}} )", limit=6)
    def _fraction(self, match: Match) -> str:
        def read(speller: Speller) -> str:
            fraction, previous = speller.table.fractions[match[0]], last_word(self.before).lower()
            if previous in words("on by until el del"):  # It may be a date.
                raise Unsure
            return speller.table.phrases["mixed_fraction"].format(fraction) if previous.isdigit() else fraction

        return self._say(match, read)

    @rule("#", rf"(?<! [\w&] ) \# (?P<rank> [1-9][0-9]?+ ) {_ENDS}", limit=6)
    def _rank(self, match: Match) -> str:
        if last_word(self.before).lower() in words("number número"):
            return match["rank"]
        return self._say(match, lambda speller: speller.table.phrases["rank"].format(match["rank"]))

    @rule("[♯♭]", r"(?<= (?<!\w) (?: [A-G] | (?i: do | re | mi | fa | sol | la | si ) ) ) .", limit=1)
    def _accidental(self, match: Match) -> str:
        return self._say(match, lambda speller: f" {speller.symbols[match[0]]}")

    @rule(_QUANTITY_START, _QUANTITY, limit=80)
    def _quantity(self, match: Match) -> str:
        if not any(match.group("about", "sign", "currency", "unit", "high")) or self._is_ambiguous(match):
            return match[0]
        return self._say(match, lambda speller: self._read_quantity(speller, match))

    def _is_ambiguous(self, match: Match) -> bool:
        if match["currency"]:
            following = self.ahead(_NEXT_WORD)
            return bool(following and following["word"] in _CURRENCY_NAMES)
        if match["unit"]:
            # Glued to a number, m is as often minutes or millions; a degree sign may be an ordinal's.
            return match["unit"] == "m" and match[0][-2:-1].isdigit()
        is_phone = (
            bool(match["high"]) and len(match["high"]) == 4 and len(match["low"]) in (3, 4) and match["low"] > "2100"
        )
        return is_phone or bool(match["high"] and self.ahead(_REST_OF_SUM))

    def _read_quantity(self, speller: Speller, match: Match) -> str:
        table, symbol = speller.table, match["currency"]
        low = speller.parse(match["low"])
        noun = table.currencies[symbol] if symbol else table.units[match["unit"]] if match["unit"] else None
        scale = table.scales[match["scale"].strip()] if match["scale"] else None
        if noun and match["unit"] != "%" and last_word(self.before).lower() in table.singular_articles:
            raise Unsure  # "A $5 bill" takes no plural.
        if match["high"]:
            high = speller.parse(match["high"])
            low_scale = table.scales[match["low_scale"].strip()] if match["low_scale"] else None
            if high.value <= low.value and not (low_scale or match["sign"]):
                raise Unsure  # A score or a subtraction.
            ends = (speller.count(low, None, low_scale), speller.count(high, noun, scale))
            # Bare numbers stay as digits, so that the voice reads years as years.
            said = self._range(speller, *(ends if noun or scale else (match["low"], match["high"])))
        else:
            said = speller.money(low, symbol) if symbol and not scale else speller.count(low, noun, scale)
        if period := match["period"]:
            said = table.phrases["rate"].format(said, table.periods.get(period) or table.units[period].one)
        if match["plus"]:
            said = table.phrases["or_more"].format(said)
        if sign := match["sign"]:
            said = f"{speller.symbols['+' if sign == '+' else '-']} {said}"
        if match["about"] == "±":
            return f"{speller.symbols['±']} {said}"
        return table.phrases["about"].format(said) if match["about"] else said

    def _range(self, speller: Speller, *ends: str) -> str:
        is_between = last_word(self.before).lower() in words("between entre")
        return speller.table.phrases["between" if is_between else "range"].format(*ends)

    @rule(
        r"[=+*×÷<>≤≥≠≈^±−]|!(?:=|\Z)|(?<!\S)-",
        rf"(?<! [-=<>+*!] ) (?: (?! - ) | (?<= [ ] ) ) (?! ! ) (?: {_OPERATOR} ) | (?<= [ ] ) !=",
        limit=2,
    )
    def _operator(self, match: Match) -> str | None:
        operator = _SAME_AS.get(match[0], match[0])
        if not (right := self.ahead(_OPERAND)) or not self._is_operator(operator, right):
            return None
        if operator == "^" and (power := self.take(_SMALL_POWER)):
            operator = "²" if power[0] == "2" else "³"
        left_space = "" if self.before[-1].isspace() or self.before[-1] == "(" else " "
        right_space = "" if right["space"] or operator in "²³" else " "
        return self._say(match, lambda speller: left_space + speller.symbols[operator] + right_space)

    def _is_operator(self, operator: str, right: Match) -> bool:
        before = visible(self.before)
        left = last_word(before)
        is_spaced = before[-1] == " " and bool(right["space"])
        left_is_term = left[-1:].isdigit() or len(left) == 1 or before.rstrip(" ").endswith((")", "%", "²"))
        are_terms = left_is_term and bool(right["number"] or right["letter"])
        if operator in "<>":
            closes_a_tag = operator == ">" and "<" in before.rpartition(" ")[2]
            return not closes_a_tag and (bool(right["number"]) or (are_terms and is_spaced))
        if operator in "≤≥≠≈±÷":
            return True
        if operator == "-":
            return are_terms and is_spaced and self.ahead(_REST_OF_SUM) is not None
        if operator in "=+" and is_spaced:
            return not starts_line(before)
        return are_terms and (before[-1] == " ") == bool(right["space"])
