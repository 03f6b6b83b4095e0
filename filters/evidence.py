"""What one word says about the language of the text that it stands in."""

import re
import string
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

import regex

from filters.languages import DEFAULT_CODES, LanguageFileError, codes, others, read, section
from filters.languages.folders import OPENING_SECTION
from filters.text import INDICES

LATIN = "Latin"
HAN = "Han"
_GREEK = "Greek"
HINT = 0.5
"""The vote of a telling letter or ending. A one-letter word, which may be a variable, has half of it."""
_FAVOUR = 0.2
_CANNOT_SPELL = -2.5
_LAST_LATIN = "\u036f"
_WORD = re.compile(rf"(?![α-ω](?![Ͱ-Ͽ]))[^\W\d_{INDICES}]+'?")
"""A Greek letter that stands alone is none."""
_ONLY_WORDS = {code: code if chr(code).isalpha() or chr(code) == "'" else ord(" ") for code in range(128)}
_WITH_HAN = frozenset({"Cjk", "Ideographic", "Hiragana", "Katakana", "Halfwidth"})

Votes = Mapping[str, float]


@dataclass(frozen=True)
class Signs:
    """A folder's `__init__.py`. The English one explains each entry."""

    script: str = ""
    letters: frozenset[str] = frozenset()
    common_words: frozenset[str] = frozenset()
    endings: str = ""
    name_words: frozenset[str] = frozenset()
    claim_words: frozenset[str] = frozenset()


class Evidence(NamedTuple):
    script: str
    votes: Votes
    is_listed: bool
    is_strong: bool
    """Whether it may be the word at which the language changes."""
    joins_names: bool


@cache
def signs() -> dict[str, Signs]:
    return {code: read(Signs, code, OPENING_SECTION) for code in codes()}


@lru_cache(maxsize=1024)
def _script_of(letter: str) -> str:
    if letter <= _LAST_LATIN:
        return LATIN
    name = re.split("[ -]", unicodedata.name(letter, LATIN))[0].title()
    return HAN if name in _WITH_HAN else name


def _fault(code: str, entry: str, advice: str) -> LanguageFileError:
    return LanguageFileError(f"{getattr(section(code, OPENING_SECTION), '__file__', code)}: {entry} {advice}.")


def _declared_script(code: str) -> str:
    own = signs()[code]
    if not own.script:
        spelling = max(filter(str.isalpha, own.letters | own.common_words), default="")
        return _script_of(spelling[0]) if spelling else ""
    try:
        regex.compile(rf"\p{{Script={own.script}}}")
    except regex.error:
        raise _fault(code, "SCRIPT", 'should be the name of a Unicode script, such as "Cyrillic"') from None
    return HAN if own.script.title() in _WITH_HAN else own.script.title()


@cache
def _scripts() -> dict[str, tuple[str, ...]]:
    scripts: dict[str, tuple[str, ...]] = {}
    for code, script in others.SCRIPTS:
        scripts[code] = (*scripts.get(code, ()), script)
    return scripts | {code: (script,) for code in codes() if (script := _declared_script(code))}


def scripts_of(code: str) -> tuple[str, ...]:
    return _scripts().get(code, (LATIN,))


@cache
def written_in(script: str) -> tuple[str, ...]:
    """The languages that a script alone suggests, the likeliest first. Latin letters suggest none."""
    sharing = [code for code, scripts in _scripts().items() if script in scripts and script != LATIN]
    return tuple(sorted(sharing, key=likelihood, reverse=True))


@lru_cache(maxsize=256)
def likelihood(code: str) -> int:
    """Decides between languages that have the same evidence."""
    return 2 if code in DEFAULT_CODES or code in others.MOST_READ else int(signs().get(code, Signs()) != Signs())


@cache
def common_words() -> dict[str, frozenset[str]]:
    return others.COMMON_WORDS | {code: own.common_words for code, own in signs().items() if own.common_words}


@cache
def _endings() -> dict[str, re.Pattern[str]]:
    endings = {code: re.compile(ending) for code, ending in others.ENDINGS.items()}
    for code, own in signs().items():
        try:
            endings |= {code: re.compile(own.endings)} if own.endings else {}
        except re.error as error:
            raise _fault(code, "ENDINGS", f"should be a regular expression ({error})") from None
    return endings


@lru_cache(maxsize=256)
def _endings_in(script: str) -> list[tuple[str, re.Pattern[str]]]:
    return [(code, ending) for code, ending in _endings().items() if script in scripts_of(code)]


@cache
def _latin_folders() -> list[str]:
    return [code for code in signs() if LATIN in scripts_of(code)]


@cache
def _name_words() -> frozenset[str]:
    return frozenset(word for own in signs().values() for word in own.name_words)


@lru_cache(maxsize=256)
def _alphabet(code: str) -> Callable[[str], object] | None:
    if code in signs() and signs()[code].letters:
        return signs()[code].letters.issuperset
    return re.compile(f"{others.ALPHABETS[code]}*").fullmatch if code in others.ALPHABETS else None


def can_spell(code: str, word: str) -> bool:
    """True as well when the language's letters are not known."""
    alphabet = _alphabet(code)
    return not alphabet or bool(alphabet(word))


@lru_cache(maxsize=64)
def _telling_words(code: str) -> tuple[frozenset[str], frozenset[str]]:
    """The common words of this language alone, and those of the others alone."""
    own = common_words()[code]
    rest = {word for other, common in common_words().items() if other != code for word in common}
    faint = others.FAINT_WORDS | set(string.ascii_lowercase)
    return own - rest - faint, frozenset(rest - own - faint)


def _words_of(text: str) -> list[str]:
    if text.isascii():
        return text.translate(_ONLY_WORDS).replace("'", "' ").split()  # several times faster
    return _WORD.findall(text)


def skim(text: str, code: str) -> int | None:
    """How many of the text's words only this language has; None if a letter or a word may be another's.

    It is far cheaper than weighing each word.
    """
    if code not in common_words() or not (spells := _alphabet(code)):
        return None
    own, foreign = _telling_words(code)
    words = _words_of(text.lower().replace("’", "'"))
    is_plain = foreign.isdisjoint(words) and spells("".join(words).replace("'", ""))
    return len(own.intersection(words)) if is_plain else None


@lru_cache(maxsize=8192)
def weigh(token: str) -> Evidence:
    word = token.lower().replace("’", "'")
    script = _script_of(word[0])
    # Greek letters that make no word are mathematics.
    if script == _GREEK and not (len(word) > 1 and all(_script_of(letter) == _GREEK for letter in word)):
        return Evidence("", {}, False, False, False)
    # Capitals are initials and variables far more often than words.
    if token.isupper() and token != "I" and token.isascii():
        return Evidence(script, {}, False, False, False)
    listed = _listings().get(word) or _listings().get(word[: word.find("'") + 1], [])
    is_faint = (len(word) == 1 and word.isascii() and token != "I") or word in others.FAINT_WORDS
    weight = HINT / 2 if is_faint else 1.0
    votes = {code: weight + _FAVOUR * (word in others.FAVOURITE_WORDS.get(code, ())) for code in listed}
    if not listed:
        votes = {code: HINT for code, ending in _endings_in(script) if ending.search(word) and can_spell(code, word)}
    if script != LATIN:
        # Stress marks and stray Latin look-alikes belong to no alphabet.
        letters = "".join(letter for letter in word if _script_of(letter) == script)
        votes |= {code: _CANNOT_SPELL for code in written_in(script) if not can_spell(code, letters)}
    elif not listed:
        # Latin words are borrowed freely, accents and all.
        votes |= {code: -HINT for code in _latin_folders() if not can_spell(code, word)}
    is_strong = any(abs(vote) >= 1 for vote in votes.values())
    return Evidence(script, votes, bool(listed), is_strong, token in _name_words())


@cache
def _listings() -> dict[str, list[str]]:
    """The languages in which each common word is one."""
    listings: dict[str, list[str]] = {}
    for code, common in common_words().items():
        for word in common:
            listings.setdefault(word, []).append(code)
    return listings
