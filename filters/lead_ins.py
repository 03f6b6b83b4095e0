"""Ends a sentence that leads into what the voice leaves out: "run:" becomes "run the command in the chat"."""

import re

from filters.languages import TABLES, Language
from filters.link_words import link_words
from filters.marks import GAP, visible
from filters.text import is_unspaced, words

SHELLS = words("sh bash zsh fish shell console terminal cmd bat batch powershell pwsh ps1 shell-session mcfunction")

_TRAILING = " \t\r\n\u00a0\u202f*_>"
_COLONS = ":："
_SENTENCE_END = re.compile(r"[.!?…]\s|[。！？\n]")
_WORD = re.compile(r"[\w'-]+")


class LeadIn:
    """The text before a block, in the language `code`."""

    def __init__(self, before: str, code: str) -> None:
        text = visible(before).rstrip(_TRAILING)
        # A gap after the colon is an earlier block, which has had its words.
        self.has_colon = text.endswith(tuple(_COLONS)) and not before.rstrip(_TRAILING).endswith(GAP)
        self._sentence = sentence = _SENTENCE_END.split(text.rstrip(_TRAILING + _COLONS))[-1].lower().replace("’", "'")
        self._clause: list[str] = _WORD.findall(re.split("[,;:]", sentence)[-1])
        self._language = TABLES.get(code) or Language(code)
        self._words = link_words(code)
        endings = (" ".join(self._clause[-count:]) for count in (2, 1))
        found = (self._words.completions.get(ending) for ending in endings if ending and sentence.endswith(ending))
        self._completions = next(filter(None, found), None)

    @property
    def _is_label(self) -> bool:
        return len(_WORD.findall(self._sentence)) < 2 and not is_unspaced(self._sentence[-1:] or " ")

    @property
    def _is_about_a_chat(self) -> bool:
        said = _WORD.findall(self._sentence)
        return any(word in (self._sentence if is_unspaced(word[0]) else said) for word in self._words.chat_words)

    @property
    def lacks_object(self) -> bool:
        """Whether the block is surely what the last word acts on, as it is not in "here's a script you can run"."""
        if not self._completions:
            return False
        language, earlier = self._language, self._clause[:-1]
        start = max((at for at, word in enumerate(earlier) if word in language.conjunctions), default=0)
        presenting = language.articles | language.determiners | language.copulas | self._words.presenting_words
        is_infinitive = bool(earlier) and earlier[-1] in language.prepositions and len(earlier) > 1
        return presenting.isdisjoint(earlier[start:]) and not is_infinitive

    def ending(self, *, is_command: bool, has_chat: bool) -> str:
        """With no full stop; empty if the sentence needs none, or the language has none."""
        if self._completions and (self.has_colon or self.lacks_object):
            command, code, unreadable = self._completions
            return unreadable if not has_chat else command if is_command else code
        return self.remark(has_chat=has_chat)

    def remark(self, *, has_chat: bool) -> str:
        """A clause of its own, which can follow a colon whatever the block holds."""
        if not self.has_colon:
            return ""
        if has_chat:
            return (self._is_about_a_chat and self._words.in_message) or self._words.in_chat
        return "" if self._is_label else self._words.unreadable
