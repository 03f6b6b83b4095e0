"""What the stages for Markdown, emoji, cues and shorthand share: their words, and how to close up after a removal."""

import copy
import re
from functools import lru_cache

import regex

from filters.code import CodeAware
from filters.languages import Language, read
from filters.languages.markup_words import MarkupWords
from filters.marks import GAP, MARKS, visible
from filters.patterns import Pattern
from filters.quantities import Speller, Unsure
from filters.rules import Mode, Rule
from filters.text import BLANK, ends_in_word, is_unspaced, last_word, stop_after

_OPENERS = '"“„«¿¡「'
_WORD = r"[\p{L}\p{N}] [\p{L}\p{M}\p{N}'’]{0,19}+"
_NEXT = Pattern(
    rf"""[ \t{MARKS}*_]*+ (?P<opener> [{_OPENERS}]?+ ) [*_]*+
        (?: (?P<word> {_WORD} ) (?= (?P<sign> .? ) ) | (?P<sign> .? ) )""",
    limit=40,
)
_NEXT_WORDS = Pattern(r"(?: [^\p{L}.!?,;\n。！？，、]*+ \p{L}++ ){0,4}+", limit=60)
_SECOND_WORD = Pattern(rf"[ {MARKS}*_]*+ [\p{{L}}'’]++ [ ] (?P<word> \p{{L}}++ )", limit=40)
_ITEM_OPENING = re.compile(r"\n[\s>#*_•+–-]*(?:(?:\d{1,3}|[A-Za-z])[.)][\s*_]*)?\Z")
_ENDING_CHARS = 12


@lru_cache(maxsize=64)
def markup_words(code: str) -> MarkupWords:
    return read(MarkupWords, code, "markup")


@lru_cache(maxsize=256)
def expression(source: str) -> "regex.Pattern[str]":
    """A language's pattern, which is verbose and ignores case. One that is left out matches nothing."""
    return regex.compile(source or "(?!)", regex.VERBOSE | regex.IGNORECASE)


def ends_clause(text: str, words: MarkupWords) -> bool:
    """Whether the last letters show that a clause is over, in a script with no capitals to show the next one."""
    return bool(words.clause_end and expression(f"(?: {words.clause_end}\n) $").search(text[-_ENDING_CHARS:]))


def opens_item(before: str) -> bool:
    """Whether the line so far has at most a bullet, a number or a heading's marks."""
    return _ITEM_OPENING.search(visible(before)) is not None


def is_capitalised(word: str) -> bool:
    """Whether a word from `next_word` looks like the first of a sentence."""
    return word.startswith(("¿", "¡")) or word.lstrip(_OPENERS)[:1].isupper()


def previous_word(before: str) -> str:
    """In lower case, and whether or not it was emphasised."""
    word = last_word(before.rstrip(BLANK + "*_")).replace("’", "'")
    # The A of "plan A" is no article.
    return word if word == "A" else word.lower()


def with_rule(mode: Mode, first: Rule) -> Mode:
    """A stage's rules behind one that depends on the reply's options."""
    return Mode([first, *mode.stated])


def never_last(table: Language) -> frozenset[str]:
    return table.articles | table.conjunctions


def seldom_last(table: Language) -> frozenset[str]:
    return table.articles | table.conjunctions | table.prepositions | table.copulas


def linking_words(table: Language) -> frozenset[str]:
    return table.conjunctions | table.prepositions | table.copulas


def before_a_noun(table: Language) -> frozenset[str]:
    return table.articles | table.determiners | table.prepositions


def conjunctions(table: Language) -> frozenset[str]:
    return table.conjunctions


def copulas(table: Language) -> frozenset[str]:
    return table.copulas


def everyday_words(table: Language) -> frozenset[str]:
    """With a capital, one of these is the start of a sentence and not a name."""
    return table.common_words | table.interjections | table.sentence_openers | markup_words(table.code).clause_openers


class MarkupStage(CodeAware):
    _list_language: Language | None = None

    @property
    def words(self) -> MarkupWords:
        """Like `language`, it may have to wait."""
        language = self.language
        return markup_words(language.code) if language else MarkupWords()

    def language_with(self, text: str) -> str:
        """The code of the likeliest language once `text` and the next few words are read. It may have to wait."""
        tracker = copy.copy(self._caught_up())
        tracker.read(text)
        if not tracker.is_settled and (following := self.ahead(_NEXT_WORDS)):
            tracker.read(following[0])
        return tracker.likeliest

    def next_word(self) -> tuple[str, str]:
        """The word after the match, with any opening quotation mark, and the character after it. Each may be empty."""
        found = self.ahead(_NEXT)
        if not found:
            return "", ""
        return (
            (found["opener"] + found["word"], found["sign"])
            if found["word"]
            else ("", found["opener"] or found["sign"])
        )

    def second_word(self) -> str:
        """The word after the next one; empty if anything but a space is between them."""
        found = self.ahead(_SECOND_WORD)
        return found["word"] if found else ""

    def stop(self) -> str:
        return GAP + stop_after(self.before) + GAP

    def item_number(self, number: int) -> str:
        """A list's number, and the pause that keeps it from a number that opens the item."""
        # An item is often a name or a title, so the rest of a list keeps the language of its first number.
        language = self._list_language = (number != 1 and self._list_language) or self.language
        try:
            said = Speller(language).spell(number) if language else ""
        except Unsure:
            said = ""
        if not said:
            return f"{number}."
        return said.capitalize() + ("、" if is_unspaced(said[-1]) else ":")

    def parting(self, *, is_expressive: bool) -> str:
        """What a removed sign leaves: a stop if it stood between two sentences, else only a gap.

        A face, a heart or a laugh `is_expressive`: it follows a whole clause. A picture may stand beside its noun.
        """
        if not ends_in_word(self.before.rstrip(BLANK + "〜～")) or opens_item(self.before):
            return GAP
        following, sign = self.next_word()
        previous = previous_word(self.before)
        if not following or previous in self.known(never_last):
            return GAP
        word, words = following.lstrip(_OPENERS), markup_words(self.language_so_far)
        if following[0] in "¿¡":
            return f"{GAP},{GAP}" if word.islower() else self.stop()
        before = visible(self.before).rstrip(" *〜～")
        if is_unspaced(before[-1:] or " ") and word[0].isascii():
            is_over = ends_clause(before, markup_words(self.language_with("")))
            return self.stop() if is_over or is_expressive or word[0].isupper() else GAP
        if word[0].islower() and word[1:2] == word[1:2].lower():
            opens_clause = is_expressive and word.replace("’", "'") in words.clause_openers
            return f"{GAP},{GAP}" if opens_clause and previous not in self.known(seldom_last) else GAP
        if word[0].isupper():
            return self.stop() if self._opens_sentence(word, sign, is_expressive) else GAP
        if previous in self.known(seldom_last) or expression(words.particle).match(word):
            return GAP
        return self.stop() if is_expressive or ends_clause(before, words) else GAP

    def _opens_sentence(self, word: str, sign: str, is_expressive: bool) -> bool:
        """Whether a capital after a removed sign does, rather than a name or a noun."""
        is_everyday = word.lower().replace("’", "'") in self.known(everyday_words)
        if previous_word(self.before) in self.known(seldom_last):
            return is_expressive and (is_everyday or self.second_word().islower())
        if is_expressive or is_everyday:
            return True
        if sign in ".,!?:\n":
            return False
        if not markup_words(self.language_so_far).capitalises_nouns:
            return not self.second_word().istitle() or self.second_word() == "I"
        article, adjective = ("", *visible(self.before).split())[-2:]
        return not (adjective.islower() and article.lower() in self.known(before_a_noun))
