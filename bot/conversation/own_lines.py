"""The bot's own spoken lines, which bypass the spoken chain and never fall back to English."""

from functools import cache

from bot.phrases import TABLES, has_line, phrase
from filters import Piece, Report
from filters.languages import base_code

UNKNOWN_LANGUAGE = "und"
# Where a sound would not do, these serve, since every voice reads them in its own language.
IN_ANY_LANGUAGE = {"say.preview": "1, 2, 3, 4, 5.", "aloud.says": "{name}:", "typed.who_asked": "{name}:"}


def own_piece(key: str, language: str | None, reach: int = 0, **values: object) -> Piece:
    """If the language lacks the line, the piece has no text, and is played as a soft sound."""
    code = base_code(language) or "en"
    text = phrase(key, code, **values) if has_line(key, code) else IN_ANY_LANGUAGE.get(key, "").format(**values)
    return Piece(text, code, cues=(), emphasis=(), reach=reach, ends_sentence=True)


def is_fixed_line(text: str, language: str | None) -> bool:
    """Whether `text` is one of the bot's spoken lines that never change."""
    return language is not None and language in TABLES and text in _fixed_lines(language)


@cache
def _fixed_lines(language: str) -> frozenset[str]:
    return frozenset(text for key, text in TABLES[language].items() if key.startswith("say."))


def is_untold(report: Report) -> bool:
    """Whether something was left out that the reply's own words do not send the listener to the chat for."""
    return "spoiler" in report.withheld or (bool(report.withheld) and not report.points_to_chat)
