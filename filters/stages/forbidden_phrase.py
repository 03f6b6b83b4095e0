"""The false claim that the web is out of reach.

Nothing happens unless `web_access` is set. Text is held only while it reads like an apology or a first-person
inability, and for at most CLAIM_LIMIT characters. A claim that opens its sentence takes the sentence with it; a
later one takes its clause. Words that may be someone else's stay: a quotation, a translation or a letter.
"""

import random

from filters.claims import (
    FIRST_WORDS,
    TO_SENTENCE_END,
    UNSPACED_FIRST_WORDS,
    WHAT_IS_OUT_OF_REACH,
    Grammar,
    grammar_of,
    grammars_opening_with,
)
from filters.code import CodeAware
from filters.languages import DEFAULT_CODES, Language, words_in
from filters.marks import BOLD, EMPHASIS_OFF, GAP, ITALIC, MARKS, visible
from filters.patterns import Match, Pattern, any_of
from filters.rules import rule
from filters.text import BLANK, last_word, starts_sentence

CLAIM_LIMIT = 400

_FIRST_WORD = rf"(?<! [\w'’\"“«‘] ) [{ITALIC}{BOLD}]?+ (?P<word> \p{{L}}++ )"
_UNSPACED_START = rf"(?<![^\s。！？{MARKS}]){any_of({word[0] for word in UNSPACED_FIRST_WORDS} or '。')}"
_REST_OF_SENTENCE = Pattern(rf"{TO_SENTENCE_END} [.!?。！？]*+ {EMPHASIS_OFF}?+", CLAIM_LIMIT)
_REST_OF_CLAUSE = Pattern(r"(?: [^.!?\n,;—)]++ | [.,] (?= \w ) )*+", CLAIM_LIMIT)


def _interjections(table: Language) -> frozenset[str]:
    return table.interjections


def _is_framed(before: str, grammar: Grammar) -> bool:
    """A translation is introduced in another language than its own."""
    grammars = (grammar, *map(grammar_of, DEFAULT_CODES))
    return any(it.framing.compiled.search(before) for it in grammars if it)


class ForbiddenPhraseFilter(CodeAware):
    name = "forbidden_phrase"
    summary = "Removes a false claim that the web is out of reach"

    _is_quoting = False

    @rule('["“”«»„]')
    def _quotation_mark(self, match: Match) -> None:
        self._is_quoting = not self._is_quoting and not self.before[-1].isalnum()

    @rule("[「」]")
    def _corner_bracket(self, match: Match) -> None:
        self._is_quoting = match[0] == "「"

    @rule("[:：]")
    def _colon(self, match: Match) -> None:
        if not self.before[-1].isdigit():
            self.retire()  # Whatever follows may be someone else's words.

    @rule("\n")
    def _salutation(self, match: Match) -> None:
        if self.before.rstrip(BLANK).endswith(","):
            self.retire()

    @rule(f"[{ITALIC}{BOLD}]", _FIRST_WORD, limit=24, words=FIRST_WORDS)
    @rule(_UNSPACED_START, f"(?P<word> {any_of(UNSPACED_FIRST_WORDS)} )", limit=12)
    def _claim(self, match: Match) -> str | None:
        if not self.web_access or self._is_quoting:
            return None
        for grammar in grammars_opening_with(match["word"], lambda: self.language_from(match.start())):
            if not (admission := self.ahead(grammar.admission, match.start("word"))):
                continue
            before = visible(self.before)
            opens = starts_sentence(before) or self._follows_interjection(before, grammar.code)
            # Anywhere else, as after "if" or "that", the speaker is not asserting it.
            if not (opens or admission["joiner"] or before.rstrip().endswith(tuple(",;—–(-"))):
                continue
            self.consume(admission.end())
            target = self.ahead(WHAT_IS_OUT_OF_REACH)
            if target and (web := grammar.about_the_web(target[0])) and not _is_framed(before, grammar):
                self.consume(min(target.start() + web.end(), target.end()))
                self.take(_REST_OF_SENTENCE if opens else _REST_OF_CLAUSE)
                return self._replace(grammar.claims.replacements if opens else (), admission[0] + target[0])
        return None

    @staticmethod
    def _follows_interjection(before: str, code: str) -> bool:
        """After "Well," the claim is still the whole sentence."""
        head = before.rstrip().removesuffix(",")
        word = last_word(head)
        is_interjection = head != before.rstrip() and word.lower() in words_in(_interjections, code)
        return is_interjection and starts_sentence(head.removesuffix(word))

    def _replace(self, lines: tuple[str, ...], claim: str) -> str:
        self.report.claims.append(self.raw_span())
        if len(self.report.claims) > 1 or not lines:
            return GAP
        # Drawing on the text keeps an unseeded choice the same under any chunking.
        return random.Random(claim if self.options.seed is None else self.options.seed).choice(lines)
