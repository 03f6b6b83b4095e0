"""Which scanners a text has to be shown to. Most words concern none of them."""

import re
from collections import Counter
from functools import lru_cache, reduce
from operator import or_

from filters.rules import Mode
from filters.text import LETTERS

REMEMBERED_TEXTS = 60_000
_LONGEST_REMEMBERED = 24
_TOKEN = re.compile(r"\S+\s?|\s+")
_PLAIN_WORD = re.compile(rf"(?<!\w)([{LETTERS}](?:(?![A-Z])[{LETTERS}])+)(?=[\s,;!?)]|[.:]\s)")
"""A finished, ordinary word. Only a rule that lists it in `words` can start there."""


class Waker(dict[str, int]):
    """Gives, as bits, the modes in which a rule may start somewhere in a text.

    A text is taken apart into words and the signs between them. Those recur in any text, so it remembers them.
    """

    def __init__(self, modes: tuple[Mode, ...]) -> None:
        self._searches = [(1 << index, mode.trigger.search) for index, mode in enumerate(modes)]
        self._by_any_word = sum(1 << index for index, mode in enumerate(modes) if mode.starts_in_any_word)
        self._by_word: Counter[str] = Counter()
        for index, mode in enumerate(modes):
            self._by_word.update(dict.fromkeys(mode.words, 1 << index))

    def __missing__(self, text: str) -> int:
        tokens = _TOKEN.findall(text)
        woken = reduce(or_, map(self.__getitem__, tokens)) if len(tokens) > 1 else self._by_token(text)
        if len(text) <= _LONGEST_REMEMBERED:
            if len(self) >= REMEMBERED_TEXTS:
                self.clear()
            self[text] = woken
        return woken

    def _by_token(self, token: str) -> int:
        parts = _PLAIN_WORD.split(token)
        if len(parts) == 1:
            # A trigger matches its first character alone, so the characters tell which are worth a search.
            possible = reduce(or_, map(self.__getitem__, token), 0) if len(token) != 1 else -1
            return sum([bit for bit, search in self._searches if possible & bit and search(token)])
        woken = self._by_any_word | self[parts[0]]
        for index in range(1, len(parts), 2):
            word = parts[index]
            woken |= self._by_word.get(word, 0) | self._by_word.get(word.lower(), 0) | self[parts[index + 1]]
        return woken


waker_of = lru_cache(maxsize=8)(Waker)
