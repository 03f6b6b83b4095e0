"""Which language a text is in, judged as it goes by.

Each common word votes for the languages that have it, and each word in another script for that script's language.
Older votes fade. `language` changes only on strong evidence, since a voice follows it; `leaning` is the best guess,
for a stage that must add a word now.
"""

import re
from functools import cache, lru_cache

from filters.languages import TABLES
from filters.languages.others import COMMON_WORDS, ENDINGS, SCRIPTS
from filters.text import CJK

_FADE_PER_VOTE = 0.85
_FADE_PER_SENTENCE = 0.4
_SWITCH_MARGIN = 2.2
"""About three common words that the current language lacks."""
_HINT = 0.5
"""The vote of a telling letter or ending."""
_SCRIPT_VOTE = 1.5
_STRANGE_WORDS = 6
"""This many unlisted words in a row, some with accents, are a language that we cannot name."""

_TOKEN = re.compile(
    rf"[{CJK}]{{1,2}}|[¿¡]|[.!?。！？\n](?!\w)|(?:[^\W\d_{CJK}]|[\u0900-\u0dff\u0e31-\u0e4e]|['’](?=\w))+"
)
_SCRIPT_LANGUAGES = frozenset(code for code, _ in SCRIPTS)
_SAME_SCRIPT = {"zh": "ja", "ru": "uk", "ar": "fa"}
"""Once the second has shown its own letters, shared letters count for it."""

Votes = tuple[tuple[str, ...], float]


@cache
def _vocabulary() -> dict[str, tuple[str, ...]]:
    vocabulary: dict[str, tuple[str, ...]] = {}
    for code, common in ({code: table.common_words for code, table in TABLES.items()} | COMMON_WORDS).items():
        for word in common:
            vocabulary[word] = (*vocabulary.get(word, ()), code)
    return vocabulary


@lru_cache(maxsize=8192)
def _votes(token: str) -> Votes:
    word = token.lower().replace("’", "'")
    # Capitals are initials and variables far more often than words.
    if token.isupper() and token != "I" and token.isascii():
        return (), 0
    if codes := _vocabulary().get(word) or _vocabulary().get(word[: word.find("'") + 1]):
        return codes, _HINT if len(word) == 1 and word.isascii() and token != "I" else 1
    if max(word) > "\u036f":
        for code, letters in SCRIPTS:
            if re.search(letters, word) and (len(word) > 1 or code != "el"):
                return (code,), _SCRIPT_VOTE
    endings = {code: table.endings for code, table in TABLES.items()} | ENDINGS
    return tuple(code for code, ending in endings.items() if re.search(ending, word)), _HINT


class LanguageTracker:
    def __init__(self, seed: str | None) -> None:
        self.language = re.split("[-_]", seed)[0].lower() if seed else None
        self._scores: dict[str, float] = {}
        self._unlisted = 0
        self._accented = 0

    @property
    def has_evidence(self) -> bool:
        """Whether the text itself, rather than the seed, is behind `leaning`."""
        scores = sorted(self._scores.values())
        return bool(scores) and scores[-1] - (scores[-2] if len(scores) > 1 else 0) > _HINT

    @property
    def leaning(self) -> str:
        """The likeliest language; empty if unknown."""
        if not self._scores:
            return self.language or ""
        # A tie goes to the current language, then to one with a table.
        return max(self._scores, key=lambda code: (self._scores[code], code == self.language, code in TABLES))

    def read(self, text: str) -> None:
        for token in _TOKEN.findall(text):
            if token in ".!?。！？\n":
                self._fade(_FADE_PER_SENTENCE)
                continue
            codes, weight = _votes(token)
            if weight < 1 or not codes:
                self._note_unlisted(token)
            else:
                self._unlisted = self._accented = 0
            if codes:
                self._vote(codes, weight)

    def _fade(self, factor: float) -> None:
        self._scores = {code: score * factor for code, score in self._scores.items() if score > 0.05}

    def _vote(self, codes: tuple[str, ...], weight: float) -> None:
        if (relative := _SAME_SCRIPT.get(codes[0])) and (relative in self._scores or relative == self.language):
            codes = (relative,)
        self._fade(_FADE_PER_VOTE)
        for code in codes:
            self._scores[code] = self._scores.get(code, 0) + weight
        if codes == (self.language,):
            return
        leader = self.leaning
        lead = self._scores[leader] - self._scores.get(self.language or "", 0)
        if (
            leader in _SCRIPT_LANGUAGES
            or self.language in _SCRIPT_LANGUAGES
            or lead >= _SWITCH_MARGIN
            or (self.language is None and lead > 1 and self.has_evidence)
        ):
            self.language = leader

    def _note_unlisted(self, token: str) -> None:
        if not token.islower() or self.language in _SCRIPT_LANGUAGES:
            return
        self._unlisted += 1
        table = TABLES.get(self.language or "")
        self._accented += bool(table and not token.isascii() and not set(token) <= table.letters)
        if self._unlisted >= _STRANGE_WORDS and self._accented >= 2:
            self.language, self._scores, self._accented = None, {}, 0


def detect_language(text: str, seed: str | None) -> str | None:
    """The ISO 639-1 code of the language that `text` ends in: `seed` unless it shows another, None if unknown."""
    tracker = LanguageTracker(seed)
    tracker.read(text)
    return tracker.language
