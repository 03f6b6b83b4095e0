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
from filters.patterns import Match, Pattern
from filters.rules import rule
from filters.text import last_word, starts_sentence

CLAIM_LIMIT = 400

_CLAIMS = (*(table.claims for table in TABLES.values()), *others.CLAIMS)
_FIRST_WORDS = frozenset(word for claims in _CLAIMS for word in claims.first_words)
_INTERJECTIONS = in_any_language(lambda table: table.interjections)
_LINK = rf"(?: {LINK_GAP} | https?://\S+ | [\w-]++ (?: \. [\w-]++ )++ )"
_SPACE = rf"[{STYLES}]*+ [ ]++ [{STYLES}]*+"
_PAUSE = rf"[,:;!…—– {GAPS}{STYLES}-]++"
_UNSTYLED = str.maketrans("", "", STYLES + GAP)

_FIRST_WORD = rf"(?<! [\w'’\"“«‘] ) [{ITALIC}{BOLD}]?+ (?P<word> \p{{L}}++ )"
_TO_SENTENCE_END = r"(?: [^.!?\n]++ | [.!?] (?= \w ) )*+"
_WHAT_IS_OUT_OF_REACH = Pattern(_TO_SENTENCE_END, limit=200)
_REST_OF_SENTENCE = Pattern(rf"{_TO_SENTENCE_END} [.!?]*+ {EMPHASIS_OFF}?+", CLAIM_LIMIT)
_REST_OF_CLAUSE = Pattern(r"(?: [^.!?\n,;—)]++ | [.,] (?= \w ) )*+", CLAIM_LIMIT)


class _Grammar:
    """One language's patterns. `web` is long, and is compiled only when a reply admits to some inability."""

    def __init__(self, claims: Claims) -> None:
        self.claims = claims
        joiner = f"(?: (?P<joiner> {claims.joiner} ) {_SPACE} )?"
        lead_in = f"(?: (?: {claims.lead_in} ) {_PAUSE} (?: (?: {claims.joiner} ) {_PAUSE} )? ){{0,4}}"
        inability = claims.inability.replace(r"\s", f"(?: {_SPACE} )")
        self.admission = Pattern(rf"(?i: {joiner} {lead_in} {inability} (?!\w) )", limit=200)
        self.web = Pattern(f"(?i: {claims.web.replace('LINK', _LINK)} )")


_GRAMMARS = [_Grammar(claims) for claims in _CLAIMS]
_BY_FIRST_WORD = {word: [it for it in _GRAMMARS if word in it.claims.first_words] for word in _FIRST_WORDS}


class ForbiddenPhraseFilter(CodeAware):
    name = "forbidden_phrase"
    summary = "Removes a false claim that the web is out of reach"

    @rule(f"[{ITALIC}{BOLD}]", _FIRST_WORD, limit=24, words=_FIRST_WORDS)
    def _claim(self, match: Match) -> str | None:
        if not self.web_access:
            return None
        word = match["word"]
        for grammar in _BY_FIRST_WORD.get(word if word in _FIRST_WORDS else word.lower(), ()):
            if not (admission := self.ahead(grammar.admission, match.start("word"))):
                continue
            before = visible(self.before)
            opens = starts_sentence(before) or self._follows_interjection(before)
            # Anywhere else, as after "if" or "that", the speaker is not asserting it.
            if not (opens or admission["joiner"] or before.rstrip().endswith(tuple(",;:—–(-"))):
                continue
            self.consume(admission.end())
            target = self.ahead(_WHAT_IS_OUT_OF_REACH)
            if target and grammar.web.compiled.match(target[0].translate(_UNSTYLED) + "."):
                self.take(_REST_OF_SENTENCE if opens else _REST_OF_CLAUSE)
                return self._replace(grammar.claims.replacements if opens else (), admission[0] + target[0])
        return None

    @staticmethod
    def _follows_interjection(before: str) -> bool:
        """After "Well," the claim is still the whole sentence."""
        head = before.rstrip().removesuffix(",")
        word = last_word(head)
        return head != before.rstrip() and word.lower() in _INTERJECTIONS and starts_sentence(head.removesuffix(word))

    def _replace(self, lines: tuple[str, ...], claim: str) -> str:
        self.report.claims.append(self.raw_span())
        if len(self.report.claims) > 1 or not lines:
            return GAP
        # Drawing on the text keeps an unseeded choice the same under any chunking.
        return random.Random(claim if self.options.seed is None else self.options.seed).choice(lines)
