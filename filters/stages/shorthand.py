"""Chat shorthand, as whole words. It stays where it is quoted, explained, or part of a name."""

import re

from filters.code import CodeAware
from filters.languages import in_any_language
from filters.marks import GAP, MARKS, visible
from filters.patterns import Match, Pattern, any_of
from filters.rules import rule
from filters.text import LETTERS, last_word, starts_sentence, words

_SHORTHAND = words("lol lmao lmfao rofl omg omfg btw idk imo imho fyi tbh ngl smh jk wtf xd uwu")
_ALSO_INITIALS = words("JK XD IMO SMH NGL")
_ALSO_GIVEN_NAMES = words("Lol Imo")

_WORD = rf"(?<! [{LETTERS}0-9_@\#/] | \w [.'’-] ) (?i: {any_of(_SHORTHAND)} ) (?! [{LETTERS}0-9_@/] | [.'’-] \w )"
_FOLLOWING = Pattern(rf"""[{MARKS}]*+ (?: (?P<quote> ["'”’»] ) | [ ] (?P<word> \w++ ) )?""", limit=24)

_DEFINING = in_any_language(lambda table: table.defining_words)
_COPULAS = in_any_language(lambda table: table.copulas)
_ARTICLES = in_any_language(lambda table: table.articles)
_BEFORE_A_NOUN = _ARTICLES | in_any_language(lambda table: table.prepositions)
_COMMON_WORDS = in_any_language(lambda table: table.common_words | table.interjections)
_CAPITALISED = re.compile(r"[A-ZÁÉÍÓÚ][a-zà-ÿ]+|\d+")


class ShorthandFilter(CodeAware):
    name = "shorthand"
    summary = "Removes chat shorthand such as lol and btw"

    @rule("", _WORD, limit=10, words=_SHORTHAND)
    def _shorthand(self, match: Match) -> str | None:
        following = self.ahead(_FOLLOWING)
        next_word = (following and following["word"]) or ""
        is_quoted = bool(following and following["quote"]) and visible(self.before).endswith(tuple("\"'“‘«"))
        is_explained = bool(_DEFINING & {next_word.lower(), last_word(self.before).lower()})
        if is_quoted or is_explained or self._is_name(match[0], next_word):
            return None
        return self.language.shorthand.get(match[0].lower(), GAP) if self.language else GAP

    @rule(
        rf"\((?:(?i:{any_of(_SHORTHAND)})\)|[A-Za-z]{{0,5}}\Z)",
        rf"\( (?: {any_of(_SHORTHAND - {'idk'})} | LOL ) \)",
        limit=8,
    )
    def _shorthand_aside(self, match: Match) -> str:
        return GAP

    def _is_name(self, word: str, next_word: str) -> bool:
        previous = last_word(self.before)
        if word.islower() or word in ("xD", "UwU"):
            return previous.lower() in _ARTICLES
        if word.istitle():
            leads_name = word.upper() in _ALSO_INITIALS and _CAPITALISED.fullmatch(next_word)
            has_surname = word in _ALSO_GIVEN_NAMES and next_word.istitle() and next_word.lower() not in _COMMON_WORDS
            return bool(previous or leads_name) or has_surname or next_word in _COPULAS
        if not word.isupper() or previous.lower() in _BEFORE_A_NOUN:
            return True
        if word not in _ALSO_INITIALS:
            return next_word in _COPULAS and starts_sentence(self.before)
        opens_sentence = starts_sentence(visible(self.before).rstrip().removesuffix(previous))
        follows_name = bool(_CAPITALISED.fullmatch(previous)) and (not opens_sentence or bool(next_word))
        return follows_name or bool(_CAPITALISED.fullmatch(next_word)) or next_word in _COPULAS
