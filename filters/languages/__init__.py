"""The words that stages recognise and add. A new language is one new table, listed here."""

from collections.abc import Callable, Iterable

from filters.languages.english import ENGLISH
from filters.languages.spanish import SPANISH
from filters.languages.table import Language

TABLES = {table.code: table for table in (ENGLISH, SPANISH)}


def base_code(tag: str | None) -> str:
    """The language of a tag such as "es-MX"; empty for None."""
    return (tag or "").replace("_", "-").partition("-")[0].lower()


def in_any_language(field: Callable[[Language], Iterable[str]]) -> frozenset[str]:
    """One field of every table together, for recognising words before the language is known."""
    return frozenset(word for table in TABLES.values() for word in field(table))


__all__ = ["TABLES", "Language", "base_code", "in_any_language"]
