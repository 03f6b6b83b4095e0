"""The false claim that the web is out of reach.

Nothing happens unless `web_access` is set. Text is held only while it reads like an apology or a first-person
inability, and for at most CLAIM_LIMIT characters. A claim that opens its sentence takes the sentence with it; a
later one takes its clause.
"""

import random

from filters.code import CodeAware
from filters.languages import TABLES, in_any_language, others
from filters.languages.table import Claims
from filters.marks import BOLD, EMPHASIS_OFF, GAP, GAPS, ITALIC, LINK_GAP, STYLES, visible
from filters.patterns import Match, Pattern, word_start
from filters.scanner import rule
from filters.text import last_word, starts_sentence

CLAIM_LIMIT = 400

_CLAIMS = (*(table.claims for table in TABLES.values()), *others.CLAIMS)
_FIRST_WORDS = frozenset(word for claims in _CLAIMS for word in claims.first_words)
_INTERJECTIONS = in_any_language(lambda table: table.interjections)
_LINK = rf"(?: {LINK_GAP} | https?://\S+ | [\w-]++ (?: \. [\w-]++ )++ )"
_SPACE = rf"[{STYLES}]*+ [ ]++ [{STYLES}]*+"
_REST_OF_SENTENCE = Pattern(rf"(?: [^.!?\n]++ | [.!?] (?= \w ) )*+ [.!?]*+ {EMPHASIS_OFF}?+", CLAIM_LIMIT)
_REST_OF_CLAUSE = Pattern(r"(?: [^.!?\n,;—)]++ | [.,] (?= \w ) )*+", CLAIM_LIMIT)


class _Grammar:
    """One language's patterns. The long one is compiled only when a reply admits to some inability."""

    def __init__(self, claims: Claims) -> None:
        self.claims = claims
        pause = rf"[,:;!…—–-]*+ [ {GAPS}{STYLES}]++"
        lead_in = rf"(?: (?: {claims.lead_in} ) {pause} (?: (?: {claims.joiner} ) {pause} )? ){{0,4}}"
        inability = claims.inability.replace(r"\s", f"(?: {_SPACE} )")
        self.sentence = Pattern(rf"(?i: {lead_in} {inability} (?!\w) )", limit=200)
        self.clause = Pattern(rf"(?i: (?: (?P<joiner> {claims.joiner} ) {pause} )? {lead_in} {inability} (?!\w) )", 200)
        self.web = Pattern(rf"(?i: {claims.web.replace('LINK', _LINK)} )", limit=200)


_GRAMMARS = [_Grammar(claims) for claims in _CLAIMS]
_INABILITY_REST = Pattern(r"(?: [^.!?\n]++ | [.!?] (?= \w ) )*+", limit=200)


class ForbiddenPhraseFilter(CodeAware):
    name = "forbidden_phrase"
    summary = "Removes a false claim that the web is out of reach"

    @rule(
        rf"[{ITALIC}{BOLD}]|{word_start(_FIRST_WORDS)}",
        rf"(?<! [\w'’] ) [{ITALIC}{BOLD}]?+ (?P<word> \p{{L}}++ )",
        limit=24,
    )
    def _claim(self, match: Match) -> str | None:
        word = match["word"].lower()
        if not self.web_access or word not in _FIRST_WORDS:
            return None
        before = visible(self.before)
        if before.endswith(tuple("\"“«'‘")):
            return None
        opens = starts_sentence(before) or self._follows_interjection(before)
        for grammar in _GRAMMARS:
            if word not in grammar.claims.first_words:
                continue
            inability = self.ahead(grammar.sentence if opens else grammar.clause, match.start("word"))
            if inability and (opens or inability["joiner"] or before.rstrip().endswith(tuple(",;:—–(-"))):
                self.consume(inability.end())
                if self._is_about_the_web(grammar):
                    rest = self.take(_REST_OF_SENTENCE if opens else _REST_OF_CLAUSE)
                    return self._replacement(grammar.claims, inability[0] + (rest[0] if rest else ""), opens)
        return None

    @staticmethod
    def _follows_interjection(before: str) -> bool:
        """After "Well," the claim is still the whole sentence."""
        head = before.rstrip().removesuffix(",")
        word = last_word(head)
        return head != before.rstrip() and word.lower() in _INTERJECTIONS and starts_sentence(head.removesuffix(word))

    def _is_about_the_web(self, grammar: _Grammar) -> bool:
        rest = self.ahead(_INABILITY_REST)
        unstyled = rest[0].translate(dict.fromkeys(map(ord, STYLES + GAP))) if rest else ""
        return grammar.web.compiled.match(f"{unstyled}.") is not None

    def _replacement(self, claims: Claims, claim: str, opens: bool) -> str:
        is_first = not self.report.claims
        self.report.claims.append(self.raw_span())
        if not (is_first and opens and claims.replacements):
            return GAP
        # Drawing on the text keeps an unseeded choice the same under any chunking.
        seed = self.options.seed if self.options.seed is not None else claim
        return random.Random(seed).choice(claims.replacements)
