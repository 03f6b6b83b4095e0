"""Money and measures: a number or a range, with its sign, scale, unit and rate."""

from filters.amounts.counts import say_measure
from filters.amounts.lexicon import (
    CURRENCY_SIGN,
    DASH,
    ENDS,
    FRACTION_SIGN,
    LEADING_CURRENCY,
    LETTER,
    SPACE,
    WORD,
    Lexicon,
)
from filters.amounts.rates import with_slashes
from filters.amounts.reading import Form, Reading
from filters.patterns import Match, Pattern
from filters.text import is_unspaced


def _scale(lexicon: Lexicon) -> str:
    scales = lexicon.table.scales
    letters = [scale for scale in scales if len(scale) <= 2 and not is_unspaced(scale[0])]
    money = rf"{SPACE}?+ {lexicon.currency} (?! {LETTER} )"
    letter, word = lexicon.word(letters), lexicon.word(scales.keys() - letters)
    # Only in money is m a million, or may a letter stand apart from its number.
    return rf"""(?: (?(currency) (?: {SPACE} (?! [Tm] (?! {LETTER} ) | [^A-Za-z] ) )? | (?! m (?! {LETTER} ) ) )
            {letter}
        | {SPACE}?+ (?! m (?! {LETTER} ) ) {letter} (?= {money} )
        | {SPACE}?+ {word} (?: \. (?= {money} | {SPACE} {lexicon.unit} ) )? )"""


def _single_measure(lexicon: Lexicon) -> str:
    return _measure(lexicon, may_be_range=False)


def _measure(lexicon: Lexicon, may_be_range: bool = True) -> str:
    number, currency, unit, scale = lexicon.number, lexicon.currency, lexicon.unit, _scale(lexicon)
    myriad = lexicon.word(scale for scale in lexicon.table.scales if is_unspaced(scale[0]))
    return rf"""
        (?: (?P<about> [~≈±] ) [ ]?+ )?  (?P<sign> [-−+] )?
        (?: (?! [0-9] ) (?P<currency> (?= {CURRENCY_SIGN} ) {currency} | {LEADING_CURRENCY} )
            {SPACE}?+ (?P<sign> [-−] )? )?
        (?P<low> {number} (?(currency) ½?+ ) )
        (?: {"" if may_be_range else "(?!)"}
            (?: (?P<low_scale> {scale} )? (?: {SPACE}?+ (?P<low_unit> {currency} | {unit} ) )?
                (?P<dash> {DASH} | [ ] - [ ] )
              | (?(currency) (?!) ) (?P<joint> [ ] {lexicon.word(lexicon.table.range_words)} [ ] ) )
            (?P<high_sign> (?<! - ) [-−+] )?  (?(currency) (?P<repeated> {CURRENCY_SIGN} {SPACE}?+ )? )
            (?P<high> {number} ) )?
        (?P<more> \+ (?= {SPACE} (?: {unit} | {currency} (?! {WORD} ) ) ) )?
        (?: [.,] [-–] (?(currency) (?! \w ) | (?= {SPACE}?+ {currency} ) ) | (?P<scale> {scale} ) )?
        (?: {SPACE}?+ (?P<currency> {currency} ) (?! {WORD} )
          | (?(currency) (?!) ) (?P<gap> {SPACE} | - | ) (?P<unit> {unit} ) )?
        (?P<plus> \+ (?! {WORD} | [$€£] ) )?
        (?(currency) (?: [ ]?+ (?P<each> {lexicon.word(lexicon.table.after_a_price)} ) )? )
        (?: {ENDS} | (?= / ) (?(currency) | (?(unit) | (?(scale) | (?!) ) ) ) )  (?! {myriad} )"""


def _read_measure(reading: Reading, match: Match) -> str | None:
    said = say_measure(reading, match, "")
    if said is None and (match["joint"] or match["dash"] == " - "):
        # What follows the first number is a quantity of its own, or the rest of a sum.
        if not (first := reading.ahead(reading.lexicon.pattern(_single_measure), match.start())):
            return None
        reading.consume(first.end())
        match, said = first, say_measure(reading, first, "")
    if said is None:
        reading.consume(match.end())
        return match[0]
    if match["each"]:
        return f"{said} {reading.table.after_a_price[match['each']]}"
    if not any(match.group("currency", "unit", "scale")):
        return said
    return with_slashes(reading, match, said, reading.lexicon.pattern(_measure))


def _split(lexicon: Lexicon) -> str:
    return rf"(?P<whole> [0-9]++ ) (?P<unit> m | € ) (?P<rest> [0-9]{{2}} ) {ENDS}"


def _read_split(reading: Reading, match: Match) -> str | None:
    """As in 1m72 and 27€50, where the unit stands for the decimal mark."""
    speller = reading.speller
    if speller.decimal_mark != "," or (match["unit"] == "m" and match["whole"] not in ("1", "2")):
        return None
    return f"{reading.count(speller.parse(match['whole']), speller.noun(match['unit']))} {match['rest']}"


SPLIT = Form(Pattern(r"[0-9]++ [m€] [0-9]", limit=8), _split, _read_split)
MEASURE = Form(Pattern(f"(?! {FRACTION_SIGN} ) .", limit=1), _measure, _read_measure)
