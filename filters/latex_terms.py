"""How the parts of a formula are put into words, and joined.

A listener cannot see a bracket or the length of a fraction bar, so a group is announced wherever the formula would
mean something else without it, and nowhere else.
"""

import re
import unicodedata
from enum import Enum, auto
from typing import NamedTuple

from filters.latex_tokens import FUNCTIONS, GREEK
from filters.marks import GAP
from filters.notation import Notation

RELATIONS = frozenset("=<>≤≥≠≈≡≅∝≪≫→⇒⇔∈∉⊂⊆⊃⊥∥∴")
SUMS = frozenset("+-±∓∪∩∖∧∨")
FUNCTION_LETTERS = frozenset("fghFGPO")
NEVER_UNITS = frozenset("abcnxyz")
_NAMED_POWERS = {"2": "²", "3": "³"}


class Kind(Enum):
    NUMBER = auto()
    LETTER = auto()
    TEXT = auto()
    BRACKETS = auto()
    FRACTION = auto()
    OPEN_ENDED = auto()
    """A root or a function, which would seem to take in whatever is said next."""
    PRODUCT = auto()
    SUM = auto()
    SIGN = auto()
    """Anything that is no operand."""


class Term(NamedTuple):
    said: str
    kind: Kind
    source: str = ""
    inside: "Term | None" = None
    has_root: bool = False


NOTHING = Term("", Kind.TEXT)
COMPOUND = (Kind.SUM, Kind.PRODUCT, Kind.FRACTION, Kind.OPEN_ENDED)


class Wording:
    def __init__(self, notation: Notation, is_plain: bool) -> None:
        self._notation = notation
        self._word, self._form = notation.word, notation.form
        self._is_plain = is_plain
        self._pause = notation.word(",")

    def _multiple(self, number: Term, letter: Term) -> Term:
        # The gap keeps a later stage from reading "2h" as two hours.
        space = " " if letter.said[0] in NEVER_UNITS or not letter.source.isascii() else f" {GAP}"
        is_glued = self._is_plain and letter.source.isascii()
        return Term(number.said + ("" if is_glued else space) + letter.said, Kind.PRODUCT)

    def _join(self, terms: list[Term]) -> Term:
        if len(terms) == 1:
            return terms[0]
        said: list[str] = []
        for left, term, right in zip([NOTHING, *terms], terms, [*terms[1:], NOTHING], strict=False):
            if left.kind is Kind.NUMBER and term.kind is Kind.FRACTION and term.source.isdigit():
                said[-1] = self._form("mixed", said[-1], term.said)
                continue
            if self._is_product(left, term):
                said.append(self._word("×"))
            binds = left.source in ("-", "×", "÷", "/", "¬") or right.source in ("×", "÷", "/")
            if term.inside and (binds or self._is_product(left, term) or self._is_product(term, right)):
                is_divisor = left.source in ("÷", "/")
                said.append(self._grouped(term, COMPOUND if is_divisor else (Kind.SUM,)))
            else:
                said.append(term.said)
            if term.kind is Kind.OPEN_ENDED and right.source in SUMS | {"×", "÷", "/"} and self._notation.forms:
                said.append(self._pause)
        is_sum = any(term.source in SUMS | RELATIONS for term in terms[1:])
        return Term(" ".join(said), Kind.SUM if is_sum else Kind.PRODUCT, has_root=any(term.has_root for term in terms))

    @staticmethod
    def _is_product(left: Term, right: Term) -> bool:
        """Whether two neighbours are multiplied, and a listener would not know it."""
        kinds = {left.kind, right.kind}
        if kinds & {Kind.SIGN, Kind.TEXT} or re.fullmatch("d[a-z]?", right.source):
            return False
        return bool(kinds & {Kind.BRACKETS, Kind.FRACTION, Kind.OPEN_ENDED})

    def _grouped(self, term: Term, kinds: tuple[Kind, ...] = (Kind.SUM,)) -> str:
        """The term without its brackets, announced as a group if it is of one of these kinds."""
        term = term.inside or term
        return self._form("group", term.said) if term.kind in kinds else term.said

    def _argument_of_function(self, argument: Term) -> str:
        return self._grouped(argument) if argument.source != "," else (argument.inside or argument).said

    def _indexed(self, base: str, index: Term) -> str:
        return self._form("index", base, index.said) if index.kind is Kind.SUM else f"{base} {index.said}"

    def _with_unit(self, number: str, sign: str) -> str:
        return f"{number} {self._word(sign)}" if sign in self._notation.symbols else number + sign

    def _letter(self, letter: str) -> str:
        """A Greek one goes by its name, which not every voice knows."""
        name = unicodedata.name(letter, "").rpartition(" ")[2].lower().replace("lamda", "lambda")
        return self._word(letter.lower(), name) if name in GREEK and self._notation.symbols else self._word(letter)

    def _power(self, base: Term, exponent: Term) -> Term:
        exponent = exponent.inside or exponent
        said = self._grouped(base, COMPOUND) if base.inside or base.kind is Kind.OPEN_ENDED else base.said
        kind = Kind.BRACKETS if base.inside else base.kind
        is_function = base.source in FUNCTION_LETTERS or base.source in FUNCTIONS
        is_matrix = base.kind is Kind.LETTER and base.source.isupper()
        if exponent.source in ("∘", "°"):
            said, kind = self._with_unit(said, "°"), Kind.TEXT
        elif exponent.source == "'":
            said = self._form("prime", said)
        elif exponent.kind is Kind.SIGN:
            said = f"{said} {self._word('*') if exponent.source == '×' else exponent.said}"
        elif exponent.said == f"{self._word('-')} 1" and (is_function or is_matrix):
            said = self._form("inverse", said)
        elif exponent.said in ("T", "top") and (is_matrix or base.inside):
            said = self._form("transpose", said)
        elif exponent.said in _NAMED_POWERS:
            said = f"{said} {self._word(_NAMED_POWERS[exponent.said])}"
        else:
            said = self._form("power", said, self._grouped(exponent, (Kind.SUM, Kind.FRACTION)))
        return Term(said, Kind.PRODUCT if kind is Kind.NUMBER else kind, base.source)

    def _fraction(self, top: Term, bottom: Term) -> Term:
        kinds = (Kind.SUM, Kind.FRACTION)
        above = self._grouped(top, kinds if top.inside or not self._is_plain else ())
        if top.kind is Kind.OPEN_ENDED and self._notation.forms and not self._notation.is_unspaced:
            above += self._pause
        if top.said == "1" and not self._is_plain:
            above += GAP  # Or a later stage takes the next word for a noun that is counted.
        is_long = bottom.inside or f" {self._word('×')} " in bottom.said
        below = self._grouped(bottom, COMPOUND if is_long else kinds)
        if top.kind is Kind.SUM and top.has_root and not self._is_plain and "long_fraction" in self._notation.forms:
            return Term(self._form("long_fraction", top.said, below), Kind.FRACTION)
        said = self._form("fraction", above, below)
        is_numeric = top.kind is bottom.kind is Kind.NUMBER
        return Term(said, Kind.FRACTION, top.source if is_numeric else "")
