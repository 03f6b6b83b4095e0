"""The words that turn-taking listens for, from each language's section `listening`, and text made plain to match."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from functools import cache, lru_cache
from itertools import pairwise

import regex

from filters.languages import DEFAULT_CODES, ByLanguage, read
from filters.languages.folders import broken_entry
from filters.text import UNSPACED as SPACELESS_SCRIPTS

SECTION = "listening"
WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{N}\p{M}]*")
# Other marks make another letter, such as й or が, or are the vowels themselves, as in Hindi.
ACCENT_OR_APOSTROPHE = regex.compile(
    r"(?<=[\p{Latin}\p{Greek}\p{Arabic}\p{Hebrew}\p{N}е])\p{M}+|[\u0300\u0301\p{Variation_Selector}'’]"
)
# A letter of a script that puts no spaces between words, so that a word may end on either side of it.
UNSPACED_LETTER = rf"(?:(?=\w)[{SPACELESS_SCRIPTS}])"
# For a character class. Korean has spaces, but joins endings to a name, and recognisers disagree on where they go.
UNSPACED = rf"{SPACELESS_SCRIPTS}\p{{Hangul}}"
UNSPACED_CHARACTER = regex.compile(rf"[{UNSPACED}]")
UNIT = regex.compile(rf"[{UNSPACED}]\p{{M}}*|[^{UNSPACED}]+")
CHARACTERS_PER_WORD = 2.5
PATTERN_PART = regex.compile(r"(\\[pP]\{\w+\}|\\.)|(\[[^\]]*\])|([^\\\[]+)")
WORD_EDGE = rf"(?:\b|(?<=[{UNSPACED}])|(?=[{UNSPACED}]))"


class Command(StrEnum):
    STOP = "stop"
    AGAIN = "again"
    GO_ON = "go on"
    SLOWER = "slower"
    LEAVE = "leave"


@dataclass(frozen=True)
class Words:
    """filters/languages/en/listening.py explains the fields."""

    commands: Mapping[Command, str] = field(default_factory=dict)
    not_commands: str = ""
    courtesies: str = ""
    greetings: str = ""
    misheard_greetings: str = ""
    assents: str = ""
    hesitations: str = ""
    connectives: str = ""
    before_mention: str = ""
    after_mention: str = ""
    subjects: str = ""
    protests: str = ""
    opposites: str = ""
    asides: str = ""
    retractions: str = ""
    forgets: str = ""
    also_to_friends: str = ""
    also_answers: str = ""
    opt_out: str = ""
    opt_out_openers: str = ""
    opt_out_endings: str = ""
    returned_greetings: str = ""
    question_endings: str = ""
    not_hums: str = ""
    hums: str = ""
    credits: str = ""
    name_endings: str = ""
    particles: str = ""
    verb_openers: str = ""
    linking_verbs: str = ""
    asking_verbs: str = ""
    pronouns: str = ""
    others: str = ""
    clause_openers: str = ""
    hails: str = ""
    request_openers: str = ""
    objects: str = ""
    present_verbs: str = ""
    telling_verbs: str = ""
    fused_greetings: str = ""


PATTERNS = (
    *("opt_out", "opt_out_openers", "opt_out_endings", "hums", "credits"),
    *("present_verbs", "telling_verbs", "fused_greetings"),
)
LISTS = tuple(entry.name for entry in fields(Words) if entry.name not in ("commands", *PATTERNS))

Phrases = frozenset[tuple[str, ...]]


def plain_words(text: str) -> tuple[str, ...]:
    return tuple(WORD.findall(_plain(text)))


def units(text: str) -> tuple[str, ...]:
    """What phrases are made of: plain words, or characters in a script that does not show where a word ends."""
    words = plain_words(text)
    return words if text.isascii() else tuple(unit for word in words for unit in UNIT.findall(word))


def joined(said: Iterable[str]) -> str:
    """Units as a pattern sees them, with no space beside an unspaced script."""
    parts = ["", *said]
    spaced = (
        after if UNSPACED_CHARACTER.match(before) or UNSPACED_CHARACTER.match(after) else f" {after}"
        for before, after in pairwise(parts)
    )
    return "".join(spaced).lstrip()


def word_count(text: str) -> int:
    """An estimate, in a script with no spaces."""
    said = units(text)
    characters = sum(bool(UNSPACED_CHARACTER.match(unit)) for unit in said)
    return len(said) - characters + (characters and max(1, int(characters / CHARACTERS_PER_WORD)))


@lru_cache(maxsize=2048)
def phrases(listed: str, *more: str) -> Phrases:
    entries = ",".join((listed, *more)).replace("\n", ",").split(",")
    return frozenset(phrase for entry in entries if (phrase := units(entry)))


def alternatives(written: str) -> str:
    """A pattern of a language's, made to match plain text. An empty one matches nothing."""
    lines = "|".join(filter(None, map(str.strip, written.splitlines())))
    parts = PATTERN_PART.findall(lines)
    plain = "".join(escape + _plain(among) + _plain(text).replace("-", " ") for escape, among, text in parts)
    return f"(?:{plain or '(?!)'})"


@lru_cache(maxsize=2048)
def pattern(written: str) -> regex.Pattern[str]:
    """Matches whole words only."""
    return regex.compile(WORD_EDGE + alternatives(written) + WORD_EDGE)


def check_patterns(table: object, names: Iterable[str], code: str, section_name: str) -> None:
    for name in names:
        try:
            pattern(getattr(table, name))
        except regex.error as error:
            raise broken_entry(code, section_name, f"{name.upper()} is not a pattern: {error}") from error


def leading(words: tuple[str, ...], among: Phrases) -> int:
    """How many words at the start form a phrase: the longest, or 0."""
    return next((size for size in _sizes(among) if size <= len(words) and words[:size] in among), 0)


def trailing(words: tuple[str, ...], among: Phrases) -> int:
    return next((size for size in _sizes(among) if size <= len(words) and words[-size:] in among), 0)


def made_of(words: tuple[str, ...], among: Phrases) -> bool:
    while size := leading(words, among):
        words = words[size:]
    return not words


def without(words: tuple[str, ...], among: Phrases) -> tuple[str, ...]:
    kept, place = [], 0
    while place < len(words):
        if not (size := leading(words[place:], among)):
            kept.append(words[place])
        place += size or 1
    return tuple(kept)


@lru_cache(maxsize=2048)
def _sizes(among: Phrases) -> list[int]:
    return sorted(set(map(len, among)), reverse=True)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", ACCENT_OR_APOSTROPHE.sub("", unicodedata.normalize("NFKD", text).casefold()))


def _table(code: str) -> Words:
    table = read(Words, code, SECTION)
    for name, listed in table.commands.items():
        if name not in tuple(Command) or not isinstance(listed, str):
            raise broken_entry(code, SECTION, f'COMMANDS["{name}"] should be text, under one of: {", ".join(Command)}')
    check_patterns(table, PATTERNS, code, SECTION)
    return replace(table, commands={Command(name): listed for name, listed in table.commands.items()})


LANGUAGES = ByLanguage(SECTION, _table)


@cache
def words_of(codes: tuple[str, ...]) -> Words:
    """Several languages' tables as one."""
    tables = [LANGUAGES[code] for code in codes if code in LANGUAGES]
    commands = {command: "\n".join(table.commands.get(command, "") for table in tables) for command in Command}
    return Words(commands, **{name: "\n".join(getattr(table, name) for table in tables) for name in LISTS + PATTERNS})


def in_any_language(field: Callable[[Words], str]) -> Phrases:
    """Of the default languages."""
    return phrases(field(words_of(DEFAULT_CODES)))


# Kept so that code written for version 0.1.0 can still import them.
ENGLISH = LANGUAGES["en"]
SPANISH = LANGUAGES["es"]
COURTESIES = in_any_language(lambda words: words.courtesies)
