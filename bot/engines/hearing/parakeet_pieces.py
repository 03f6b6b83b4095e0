"""Parakeet's vocabulary of word pieces: which of them some languages can use, and which of them spell a hint."""

import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bot.engines.local.tensors import read_json

SPACE = "▁"
SCRIPTS = {"bg": "CYRILLIC", "ru": "CYRILLIC", "uk": "CYRILLIC", "el": "GREEK"}
LATIN = "LATIN"
# The model slips between these three in mid-word.
LETTERS_LACKED = {"bg": set("ыэёіїєґ"), "ru": set("іїєґ"), "uk": set("ыэъё")}
LONGEST_HINT_CHARS = 48
CLOSING_MARKS = (".", "?", "!")


class Pieces:
    def __init__(self, tokenizer_file: Path) -> None:
        self._tokens: dict[str, int] = read_json(tokenizer_file)["model"]["vocab"]
        self._pieces: list[str] = sorted(self._tokens, key=self._tokens.__getitem__)
        self.blank = len(self._pieces)
        self.closing_marks = [token for piece, token in self._tokens.items() if piece.lstrip(SPACE) in CLOSING_MARKS]
        self._scripts = np.array([_script(piece) for piece in self._pieces])
        self._is_text = np.array([not piece.startswith("<") for piece in self._pieces])
        self._fits_alphabet = {
            language: np.array([lacked.isdisjoint(piece.lower()) for piece in self._pieces])
            for language, lacked in LETTERS_LACKED.items()
        }

    def __getitem__(self, token: int) -> str:
        return self._pieces[token]

    def usable(self, languages: Iterable[str]) -> NDArray[np.bool_]:
        """For each token, whether text in one of `languages` can hold it."""
        usable = self._scripts == ""
        for language in languages:
            usable |= (self._scripts == script_of(language)) & self._fits_alphabet.get(language, True)
        usable &= self._is_text
        return np.asarray(usable)

    def spellings(self, hints: Sequence[str]) -> list[str]:
        """The hints as pieces write them. A display name's emoji and brackets are nothing that anyone says."""
        spellings = []
        for hint in hints:
            sayable = (letter if letter.isalnum() or letter in "'-" else " " for letter in hint)
            spelling = "".join(SPACE + word for word in "".join(sayable).split())
            if 2 < len(spelling) <= LONGEST_HINT_CHARS and all(letter in self._tokens for letter in spelling):
                # A sentence opens with a capital, and so does a name that its owner types without one.
                spellings += [spelling, SPACE + spelling[1].upper() + spelling[2:]]
        return list(dict.fromkeys(spellings))

    def starts_of(self, spelling: str) -> list[int]:
        """Every piece that `spelling` begins with."""
        starts = (spelling[:size] for size in range(1, len(spelling) + 1))
        return [self._tokens[start] for start in starts if start in self._tokens]


def script_of(language: str) -> str:
    return SCRIPTS.get(language, LATIN)


def scripts_in(text: str) -> set[str]:
    return {_script(letter) for letter in text} - {""}


def _script(text: str) -> str:
    return next((unicodedata.name(letter, "").partition(" ")[0] for letter in text if letter.isalpha()), "")
