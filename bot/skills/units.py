"""Exact conversion between units. A name that means several, such as "ounces", is settled by the other side."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

import regex
from pydantic import BaseModel, Field

from bot.conversation.actions import ToolAnswer
from bot.phrases.plurals import plural_form
from bot.skills.context import ToolContext, as_text
from bot.skills.figures import Figure, as_decimal, figure, hedged
from bot.skills.numbers import MAX_DIGITS, number_words, read_number
from bot.skills.plain_request import Found, PlainRequest, whole_match
from bot.skills.skill import Skill
from bot.skills.spelling import NEVER, UNSPACED_EDGE, closed_up, fold, rewritten
from bot.skills.unit_names import CLDR_KEYS, cldr_pattern, cldr_patterns
from bot.skills.unit_sizes import UNITS, Unit
from filters.languages import read, section

MAX_CHARACTERS = 200
MAX_NAME_WORDS = 16  # in a script with no spaces, each letter counts as one
MAX_PARTS = 3
MAX_QUOTED = 40
PLACES = 2
SYMBOL_LANGUAGE = "en"  # the tool's arguments are written as this language writes them
# What a number with no unit counts after another, as in "5 foot 11".
NEXT_SMALLER = {"ft": "in", "st": "lb", "lb": "oz", "m": "cm", "h": "min", "min": "s"}
BINARY = {"B": "B", "kB": "KiB", "MB": "MiB", "GB": "GiB", "TB": "TiB", "PB": "PiB"}
CALENDAR = {"month", "year", "decade", "century"}
FOOD_ENERGY = {"kcal", "kJ"}  # beside kilojoules, calories are the ones on a packet
TO_METRIC = {
    "in": "cm", "ft": "m", "yd": "m", "mi": "km", "oz": "g", "lb": "kg", "st": "kg", "tsp": "ml", "tbsp": "ml",
    "fl oz": "ml", "cup": "ml", "pt": "ml", "qt": "l", "gal": "l", "°F": "°C", "mph": "km/h", "ft²": "m²",
    "acre": "ha", "psi": "bar",
}  # fmt: skip
TO_IMPERIAL = {
    "mm": "in", "cm": "in", "m": "ft", "km": "mi", "g": "oz", "kg": "lb", "ml": "fl oz", "l": "gal", "°C": "°F",
    "km/h": "mph", "m²": "ft²", "ha": "acre", "bar": "psi",
}  # fmt: skip


@dataclass(frozen=True)
class UnitWords:
    names: Mapping[str, str] = field(default_factory=dict)
    name_forms: Sequence[str] = ("one", "other")
    other_names: Mapping[str, str] = field(default_factory=dict)
    also: Mapping[str, str] = field(default_factory=dict)
    feminine: Set[str] = frozenset()
    rewrites: Mapping[str, str] = field(default_factory=dict)
    amount: str = "(?P<amount>.+)"
    joiner: str = NEVER


@cache
def _unit_words(language: str) -> UnitWords:
    return read(UnitWords, language, "units")


class Conversion(BaseModel):
    quantity: str = Field(description="Such as 2.5 km, 3/4 cup, 1 imp gal or 5 ft 11 in")
    to: str = Field(description="Such as mi, °C or ft+in")


class Part(NamedTuple):
    """One amount of a quantity, with every unit that its name could mean."""

    amount: Fraction
    units: Sequence[Unit]


class Measure(NamedTuple):
    amount: Fraction
    unit: Unit


def recognise(request: PlainRequest, context: ToolContext) -> Conversion | None:
    return next(filter(None, (_conversion(found, request.language) for found in request.matches("units"))), None)


def warm(language: str) -> None:
    """Any question that opens with "how many" needs this table."""
    if section(language, "units"):
        _units_by_name(language)


def _conversion(found: Found, language: str) -> Conversion | None:
    parts = _read_quantity(found.groups["quantity"], language)
    if not parts:
        return None
    if "to" in found.groups:
        targets = _read_targets(found.groups["to"], language)
    else:
        counterparts = ({} if "imperial" in found.groups else TO_METRIC) | (
            {} if "metric" in found.groups else TO_IMPERIAL
        )
        targets = [[UNITS[counterparts[unit.symbol]] for unit in parts[0].units if unit.symbol in counterparts]]
    if not all(targets):
        return None
    if "substance" in found.groups:  # an ounce of flour is a weight, whatever is on the other side
        parts, targets = [Part(part.amount, part.units[:1]) for part in parts], [units[:1] for units in targets]
    measures, units = _settled(parts, targets)
    kinds = {unit.kind for unit in [*units, *(measure.unit for measure in measures)]}
    if "substance" in found.groups and kinds not in ({"mass"}, {"volume"}):
        return None
    # "How many minutes in a mile?" and cups to grams have real answers, which take more than a table.
    is_a_mistake = kinds == {"length", "mass"} or (
        "convert" in found.groups and kinds not in ({"mass", "volume"}, {"mass", "energy"})
    )
    if (len(kinds) > 1 and not is_a_mistake) or [measure.unit for measure in measures] == units:
        return None
    quantity = " ".join(f"{measure.amount} {measure.unit.symbol}" for measure in measures)
    return Conversion(quantity=quantity, to="+".join(unit.symbol for unit in units))


def _words(text: str, language: str) -> list[str]:
    text = regex.sub(r"(?<=\d ?)([KMG])b\b(?!/)|^([KMG])b$", r"\1\2bit", text)  # only its case tells Mb from MB
    rewrites = _unit_words(language).rewrites
    text = (rewritten(text, rewrites) if rewrites else fold(text)).replace("º", "°").replace("''", '"')
    text = regex.sub(r"(?<=m|ft|in|yd|mi)(?:\^([23])|(?<=m)([23]))(?![\d.,])", _raised, text)
    text = regex.sub(r"(?<=\p{Ll})\.|,(?= )|(?<=[\p{Ll}\d])-(?=\p{Ll})", " ", text)
    return regex.findall(r"[-−]?[\d.,/]*\d|\p{Ll}[\p{Ll}/²³]*|\S", text)


def _raised(power: regex.Match[str]) -> str:
    return "²" if power[0].endswith("2") else "³"


@cache
def _units_by_name(language: str) -> dict[tuple[str, ...], list[Unit]]:
    tables = _unit_words(language)
    from_cldr = {symbol: _cldr_names(symbol, language) for symbol in UNITS if symbol not in tables.names}
    symbols = {symbol: symbol for symbol in UNITS if symbol not in number_words(language)}  # "um" can be one
    table: dict[tuple[str, ...], list[Unit]] = {}
    for names in (tables.names, tables.other_names, from_cldr, symbols, tables.also):
        for symbol, spellings in names.items():
            for spelling in filter(None, spellings.split("|")):
                units = table.setdefault(tuple(_words(spelling, language)), [])
                if UNITS[symbol] not in units:
                    units.append(UNITS[symbol])
    return table


def _cldr_names(symbol: str, language: str) -> str:
    return "|".join(name.format("").strip() for name in cldr_patterns(CLDR_KEYS.get(symbol, ""), language).values())


def _read_quantity(text: str, language: str) -> list[Part]:
    """Empty unless it is all amounts and their units. A unit by itself is one of it."""
    words, names = _words(text, language), _units_by_name(language)
    parts: list[Part] = []
    start = index = 0
    while index < len(words):
        sizes = range(min(MAX_NAME_WORDS, len(words) - index), 0, -1)
        if not (size := next((size for size in sizes if tuple(words[index : index + size]) in names), 0)):
            index += 1
            continue
        amount = _read_amount(words[start:index], language) if index else Fraction(1)
        if amount is None or len(parts) == MAX_PARTS:
            return []
        parts.append(Part(amount, names[tuple(words[index : index + size])]))
        start = index = index + size
    if parts and start < len(words):
        rest, last = _read_amount(words[start:], language), parts[-1]
        smaller = [UNITS[NEXT_SMALLER[unit.symbol]] for unit in last.units if unit.symbol in NEXT_SMALLER]
        if rest is not None and 0 < rest < 1:  # "a mile and a half"
            parts[-1] = Part(last.amount + rest, last.units)
        elif rest is not None and smaller:
            parts.append(Part(rest, smaller))
        else:
            return []
    return [] if len(parts) > 1 and any(part.amount < 0 for part in parts) else parts


def _read_amount(words: Sequence[str], language: str) -> Fraction | None:
    groups = whole_match(_unit_words(language).amount, " ".join(words)) or {}
    amount = read_number(groups.get("amount", ""), language)
    return -amount if amount and "below_zero" in groups else amount


def _read_targets(text: str, language: str) -> list[list[Unit]]:
    gap = f"(?: |{UNSPACED_EDGE})"
    names = regex.split(rf"(?i)\+|{gap}(?:{_unit_words(language).joiner}){gap}", text, maxsplit=1)
    return [_units_by_name(language).get(tuple(_words(name, language)), []) for name in names]


def _settled(parts: Sequence[Part], targets: Sequence[Sequence[Unit]]) -> tuple[list[Measure], list[Unit]]:
    """The first reading in which the units are of one kind, and not the same on both sides."""

    def oddness(units: Sequence[Unit]) -> tuple[int, bool, bool]:
        is_repeated = units[0] == units[-1] and len(units) == 2
        return len({unit.kind for unit in units}), is_repeated, {unit.symbol for unit in units} != FOOD_ENERGY

    units = min(product(*(part.units for part in parts), *targets), key=oddness)
    return [Measure(part.amount, unit) for part, unit in zip(parts, units, strict=False)], list(units[len(parts) :])


def answer(conversion: Conversion, context: ToolContext) -> ToolAnswer:
    quantity, to = conversion.quantity, conversion.to[:MAX_CHARACTERS]
    parts: list[Part] = []
    if len(quantity) <= MAX_CHARACTERS:
        parts = _read_quantity(quantity, SYMBOL_LANGUAGE) or _read_quantity(quantity, context.language)
    if not parts:
        quoted = as_text(quantity[:MAX_QUOTED])
        return ToolAnswer(context.line("units.unreadable", quantity=quoted, limit=MAX_DIGITS))
    for language in (SYMBOL_LANGUAGE, context.language):
        if all(targets := _read_targets(to, language)):
            return ToolAnswer(_converted(*_settled(parts, targets), context))
    return ToolAnswer(context.line("units.unknown", unit=as_text(to[:MAX_QUOTED])))


def _converted(measures: Sequence[Measure], targets: Sequence[Unit], context: ToolContext) -> str:
    source = measures[0].unit
    for other in [*targets, *(measure.unit for measure in measures)]:
        if other.kind != source.kind:
            first, second = (context.line(f"units.{unit.kind}") for unit in (source, other))
            return context.line("units.mismatch", first=first, second=second)
    if source.kind == "temperature" and len(measures) + len(targets) > 2:
        return context.line("units.one_scale")
    total = sum((amount * unit.size + unit.zero for amount, unit in measures), Fraction(0))
    if source.kind == "temperature" and total < 0:
        limit = _named(figure(-source.zero / source.size, context.language), source, context)
        return context.line("units.too_cold", limit=limit)
    given = [_given(measure, context) for measure in measures]
    result = _result(total, targets, context)
    text = context.line(
        "units.converted", given=context.listed(given, "and:amounts"), result=result + _note(measures, targets, context)
    )
    return text[0].upper() + text[1:]


def _given(measure: Measure, context: ToolContext) -> str:
    shown = figure(measure.amount, context.language)
    return hedged(_named(shown, measure.unit, context), shown.value == measure.amount, context.language)


def _result(total: Fraction, targets: Sequence[Unit], context: ToolContext) -> str:
    largest, smallest = max(targets, key=lambda unit: unit.size), min(targets, key=lambda unit: unit.size)
    amount = (total - smallest.zero) / smallest.size
    shown = figure(amount, context.language, PLACES)
    text = _named(shown, smallest, context)
    # Split after rounding, so that 71.999 inches is not 5 feet and 12 inches.
    whole, rest = divmod(shown.value, largest.size / smallest.size)
    is_exact = shown.value == amount
    if largest != smallest and whole > 0:
        shown_whole, shown_rest = figure(whole, context.language), figure(rest, context.language, PLACES)
        named = [_named(shown_whole, largest, context), _named(shown_rest, smallest, context)]
        text = context.listed(named if rest else named[:1], "and:amounts")
        is_exact = is_exact and shown_whole.value == whole and shown_rest.value == rest
    return hedged(f"**{text}**", is_exact, context.language)


def _note(measures: Sequence[Measure], targets: Sequence[Unit], context: ToolContext) -> str:
    """What was assumed, where people count in two ways."""
    (amount, source), target = measures[0], targets[-1]
    symbols = {unit.symbol for unit in [*targets, *(measure.unit for measure in measures)]}
    if symbols & CALENDAR and symbols - CALENDAR:
        return context.line("units.calendar")
    if len(measures) == len(targets) == 1 and source != target and symbols <= BINARY.keys():
        binary = amount * UNITS[BINARY[source.symbol]].size / UNITS[BINARY[target.symbol]].size
        shown = figure(binary, context.language, PLACES)
        return context.line("units.binary", amount=hedged(shown.text, shown.value == binary, context.language))
    return ""


def _named(shown: Figure, unit: Unit, context: ToolContext) -> str:
    language = context.language if section(context.language, "units") else SYMBOL_LANGUAGE
    tables, form = _unit_words(language), plural_form(as_decimal(shown.value), language)
    if unit.symbol in tables.names:
        by_form = dict(zip(tables.name_forms, tables.names[unit.symbol].split("|"), strict=False))
        name = by_form.get(form) or [*by_form.values()][-1]
    else:
        pattern = cldr_pattern(CLDR_KEYS.get(unit.symbol, ""), form, language) or f"{{0}} {unit.symbol}"
        if not pattern.startswith("{0}"):
            return closed_up(pattern.format(shown.text))
        name = pattern.format("").strip()
    if shown.value == 1:
        return context.line("units.one:feminine" if unit.symbol in tables.feminine else "units.one", unit=name)
    return context.line("units.many", amount=shown.text, unit=name)


SKILL = Skill("units", "Convert between units of measure exactly. Not currencies.", Conversion, recognise, answer)
