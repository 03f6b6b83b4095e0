"""Names and plural rules from CLDR. Babel is imported on first use, as plain text and most prices need none of it."""

from collections.abc import Callable
from decimal import Decimal
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from filters.languages.table import aliases

if TYPE_CHECKING:
    from babel import Locale

UNITS = aliases("""
    %,％ percent; ‰ permille; °C,ºC,°_C,℃ celsius; °F,ºF,°_F,℉ fahrenheit; ° degree; km,㎞ kilometer; m meter;
    cm,㎝ centimeter; mm,㎜ millimeter; µm,μm micrometer; nm nanometer; ft foot; m²,㎡ square-meter;
    km² square-kilometer; cm² square-centimeter; m³ cubic-meter; cm³ cubic-centimeter; km³ cubic-kilometer;
    kg,㎏ kilogram; g gram; mg milligram; µg,μg microgram; lb,lbs pound; oz ounce; L liter; dl,dL deciliter;
    cl,cL centiliter; ml,mL milliliter; km/h,kph kilometer-per-hour; mph mile-per-hour; m/s meter-per-second;
    m/s² meter-per-square-second; ms millisecond; s second; min minute; h hour; KB,kB kilobyte; MB megabyte;
    GB gigabyte; TB terabyte; Hz hertz; kHz kilohertz; MHz megahertz; GHz gigahertz; W watt; kW kilowatt;
    MW megawatt; kWh kilowatt-hour; V volt; mA milliampere; Ω ohm; N newton; J joule; kJ kilojoule;
    kcal kilocalorie; hPa hectopascal; kPa kilopascal; px pixel; m2,m^2 square-meter; km2,km^2 square-kilometer;
    cm2,cm^2 square-centimeter; m3,m^3 cubic-meter; cm3,cm^3 cubic-centimeter; m/s2,m/s^2 meter-per-square-second;
    A ampere; K kelvin; Pa pascal; MPa megapascal; mbar millibar; atm atmosphere; mmHg millimeter-ofhg;
    eV electronvolt; GW gigawatt; mW milliwatt; Nm,N·m,N⋅m newton-meter; kW·h kilowatt-hour; ns nanosecond;
    µs,μs microsecond""")
"""The symbols that belong to no one language."""
PREFIXED = {
    prefix + symbol: f"{prefix.replace('μ', 'µ')}:{key}"
    for prefixes, symbol, key in (
        *(("kM", "Ω", "ohm"), ("mk", "V", "volt"), ("µμ", "A", "ampere"), ("k", "N", "newton"), ("M", "J", "joule")),
        *(("kMG", "eV", "electronvolt"), ("mµμ", "mol", "mole"), ("µμ", "L", "liter")),
    )
    for prefix in prefixes
}
"""Those that CLDR does not name, as a prefix and the unit that takes it."""
# None that is a word or a name too, as ALL, AMD and PHP are.
_CODES = """USD EUR GBP JPY CHF CAD AUD NZD BRL MXN RUB UAH CNY INR KRW THB PLN CZK SEK NOK DKK COP ARS CLP PEN HKD SGD
    TWD IDR MYR VND KHR LKR PKR BDT MNT KZT UZS AZN BYN HUF BGN RSD ISK ILS QAR OMR JOD EGP TND ZAR KES TZS
    UGX NGN GHS UYU PYG GTQ FJD"""
CURRENCIES = {code: code for code in _CODES.split()} | aliases("""
    $,＄,US$ USD; € EUR; £ GBP; ¥,￥ JPY; ₩ KRW; ₹ INR; ₽ RUB; ₴ UAH; ₺ TRY; ฿ THB; R$ BRL; A$,AU$ AUD; C$,CA$ CAD;
    NZ$ NZD; HK$ HKD; MX$ MXN; S$ SGD; NT$ TWD; RD$ DOP; CN¥,RMB CNY; ₫ VND; ₱ PHP; ₪ ILS; ₡ CRC; ₦ NGN; ₸ KZT;
    ₾ GEL; ₲ PYG; zł PLN; Kč CZK""")
LEADING_CURRENCIES = aliases("Rs,Rs. ₹; Rp,Rp. IDR; RM MYR; Bs,Bs. BOB; S/,S/. PEN")
"""Those that are money only before a number, each with another way to write it or its ISO code."""

_SAMPLES = ("1", "2", "3", "5", "11", "100", "1.5")
"""Between them they fall in every plural category."""


@cache
def _locale(code: str) -> "Locale":
    """Raises `KeyError` for a language that CLDR lacks, as every function here does for a name that it lacks."""
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(code)
    except (UnknownLocaleError, ValueError) as error:
        raise KeyError(code) from error


@lru_cache(maxsize=1024)
def plural_category(code: str, number: str) -> str:
    return _locale(code).plural_form(Decimal(number))


def decimal_mark(code: str) -> str:
    from babel.numbers import get_decimal_symbol

    return get_decimal_symbol(_locale(code))


def months(code: str) -> list[str]:
    """As they stand in a date."""
    names = _locale(code).months["format"]["wide"]
    return [names[month] for month in range(1, 13)]


def names(code: str, key: str) -> dict[str, str]:
    """The name of a unit or an ISO currency in each plural category, with {} for a number that does not come first."""
    from babel.numbers import format_decimal, get_currency_name
    from babel.units import UnknownUnitError, format_unit

    locale = _locale(code)

    def unit(number: Decimal) -> str:
        lead, _, name = format_unit(number, key, locale=locale).partition(format_decimal(number, locale=locale))
        return f"{lead.strip()}{{}}{name.strip()}" if lead else " ".join(name.split())

    name: Callable[[Decimal], str] = (lambda number: get_currency_name(key, number, locale)) if key.isupper() else unit
    samples = {plural_category(code, sample): Decimal(sample) for sample in reversed(_SAMPLES)}
    try:
        return {category: name(sample) for category, sample in samples.items()}
    except UnknownUnitError as error:
        raise KeyError(key) from error
