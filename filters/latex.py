"""A LaTeX formula as words. With no language table it becomes plain signs, so that no word is added."""

import re
import unicodedata

import regex

from filters.languages import Language
from filters.languages.table import pairs
from filters.latex_terms import COMPOUND, FUNCTION_LETTERS, NEVER_UNITS, NOTHING, RELATIONS, Kind, Term, Wording
from filters.latex_tokens import (
    ACCENTS,
    BINOMIALS,
    COMMANDS,
    FRACTIONS,
    FUNCTIONS,
    GREEK,
    NEGATED,
    STYLES,
    TEXT,
    UNSAID,
    WITH_A_NAME,
    Tokens,
)
from filters.notation import Notation, notation_of
from filters.text import UNSPACED

__all__ = ["COMMANDS", "say_formula", "say_latex"]

_MAX_DEPTH = 20

_NUMBER_SETS = pairs("R ℝ; N ℕ; Z ℤ; Q ℚ; C ℂ")
_FENCES = {"|": ("|", "abs"), "‖": ("‖", "norm"), "⌊": ("⌋", "floor"), "⌈": ("⌉", "ceiling"), r"\{": (r"\}", "set")}
_NAMED_FENCES = pairs("abs abs; norm norm; floor floor; ceil ceiling")
CLOSERS = frozenset({"}", ")", "]", "⌋", "⌉", r"\}", r"\end"})
_SUFFIXES = frozenset("^_'!%°(")


# Outside a list, "3,5" is one number.
_DECIMAL_COMMA = re.compile(r"(?<![\d,(\[{])(\d+),(\d+)(?![\d,]|\\?[)\]}])")
_REPEATING = re.compile(r"(?<!\d)(\d+)(?:([.,])|\{(,)\})(\d*)\\(?:overline|bar)\{(\d+)\}")
_SPARE_SPACE = r"(?<=[(¬]) | (?=[),.;!])|[,、] ?(?=[,;、)]|\.(?!\d)|$)"
_UNSPACED_SPACE = rf"(?<=[{UNSPACED}]) | (?=[{UNSPACED}])|(?<=\d) (?=[a-z])"


def say_latex(formula: str, language: Language | None) -> str:
    return say_formula(formula, notation_of(language))


def say_formula(formula: str, notation: Notation, *, is_noun: bool = False, is_plain: bool = False) -> str:
    """`is_noun` keeps a comparison from becoming a sentence. `is_plain` is for maths that was not in LaTeX."""
    formula = re.sub(r"(?<![\w.)}\\])\.(?=\d)", "0.", formula)
    formula = _REPEATING.sub(r"\\repeating{\1\2\3\4\5}{\5}", formula)
    reader = _Reader(_DECIMAL_COMMA.sub(r"\1{,}\2", formula), notation, is_plain)
    said = " ".join(reader.read_all(is_noun).split())
    said = re.sub(_SPARE_SPACE, "", re.sub(r" (?=[,;])", "", said))
    return regex.sub(_UNSPACED_SPACE, "", said) if notation.is_unspaced else said


class _Reader(Tokens, Wording):
    def __init__(self, formula: str, notation: Notation, is_plain: bool) -> None:
        Tokens.__init__(self, formula)
        Wording.__init__(self, notation, is_plain)
        self._depth = 0
        self._within = ""
        """The innermost bracket or environment, which decides what a bar or an ampersand means."""

    def read_all(self, is_noun: bool) -> str:
        terms = self._terms()
        while self._tokens:
            if self._tokens.popleft() == r"\end":
                self._verbatim()
            terms += self._terms()
        if terms[1:] and (bound := self._notation.bounds.get(terms[0].source)):
            return f"{bound} {self._join(terms[1:]).said}"
        signs = [index for index, term in enumerate(terms) if term.source in RELATIONS or term.source == ","]
        if len(signs) == 1 and not is_noun and (form := self._notation.comparisons.get(terms[signs[0]].source)):
            return form.format(self._join(terms[: signs[0]]).said, self._join(terms[signs[0] + 1 :]).said)
        return self._join(terms).said

    # Sequences

    def _terms(self, closer: str = "") -> list[Term]:
        terms: list[Term] = []
        while self._tokens:
            is_spaced = self._tokens[0].isspace() or self._tokens[0] in UNSAID
            token = self._peek()
            follows_operand = bool(terms) and terms[-1].kind is not Kind.SIGN
            if not token or token in CLOSERS or (token == closer and follows_operand):
                break
            if token in (r"\over", r"\choose") and terms and self._depth < _MAX_DEPTH:
                self._tokens.popleft()
                self._depth += 1
                terms = [self._stack(token == r"\choose", self._join(terms), self._join(self._terms(closer)))]
                self._depth -= 1
            elif token == "/" and follows_operand and not is_spaced:
                self._tokens.popleft()
                terms[-1] = self._fraction(terms[-1], self._operand())
            elif token in ("|", "∣") and follows_operand and (token == "∣" or not self._has_closing_bar()):
                self._tokens.popleft()
                meaning = {r"\{": "such_that", "(": "given"}.get(self._within, "∣")
                terms.append(Term(self._word(meaning, "|"), Kind.SIGN, ","))
            elif (term := self._operand(terms[-1] if terms else NOTHING)).said:
                if terms and terms[-1].kind is Kind.NUMBER and term.kind is Kind.LETTER and not is_spaced:
                    term = self._multiple(terms.pop(), term)
                terms.append(term)
        return terms

    def _has_closing_bar(self) -> bool:
        for token in list(self._tokens)[1:]:
            if token == "|" or token in RELATIONS or (token in CLOSERS and token != "}" and self._within):
                return token == "|"
        return False

    def _enclosed(self, opener: str, closer: str) -> list[Term]:
        outer, self._within = self._within, self._within if opener == "{" else opener
        terms = self._terms(closer)
        self._within = outer
        return terms

    # Operands

    def _operand(self, previous: Term = NOTHING) -> Term:
        """With its powers, indices, primes and arguments."""
        term = self._primary(previous)
        name = term.source if term.kind is Kind.LETTER else ""
        while term.kind is not Kind.SIGN and self._tokens:
            is_glued = not (self._tokens[0].isspace() or self._tokens[0] in UNSAID)
            if self._peek() not in _SUFFIXES or (self._peek() == "(" and not self._is_call(name)):
                if not is_glued:
                    self._tokens.appendleft(" ")
                break
            if self._accept("^"):
                term = self._power(term, self._argument())
            elif self._accept("_"):
                term = term._replace(said=self._indexed(term.said, self._argument()))
            elif self._accept("'"):
                term = term._replace(said=self._form("double_prime" if self._accept("'") else "prime", term.said))
            elif self._accept("!"):
                term = Term(self._form("factorial", self._grouped(term, COMPOUND)), Kind.BRACKETS)
            elif self._peek() in ("%", "°"):
                term = Term(self._with_unit(term.said, self._tokens.popleft()), Kind.PRODUCT)
            else:
                argument, name = self._primary(), ""
                term = Term(self._form("call", term.said, self._argument_of_function(argument)), Kind.PRODUCT)
        return term

    def _is_call(self, name: str) -> bool:
        """f(x + 1) and v(t) are calls, and a(x + 1) is a product."""
        is_lone_argument = len(self._tokens) > 2 and self._tokens[2] in (")", ",")
        return name in FUNCTION_LETTERS or (len(name) == 1 and is_lone_argument)

    def _argument(self) -> Term:
        if not self._peek() or self._peek() in CLOSERS:
            return NOTHING
        if self._peek() == "-" and self._depth < _MAX_DEPTH:
            sign = self._primary()
            return Term(f"{sign.said} {self._primary().said}", Kind.PRODUCT)
        return self._primary()

    def _primary(self, previous: Term = NOTHING) -> Term:
        if not (token := self._peek()) or token in CLOSERS:
            return NOTHING
        self._tokens.popleft()
        if self._depth >= _MAX_DEPTH:
            return Term(token if token.isalnum() else "", Kind.TEXT)
        self._depth += 1
        if token in _FENCES or token in "{([":
            term = self._bracketed(token, previous)
        else:
            term = self._command(token[1:], previous) if token[0] == "\\" else self._character(token)
        self._depth -= 1
        return term

    def _bracketed(self, opener: str, previous: Term) -> Term:
        closer, form = _FENCES.get(opener, ("}" if opener == "{" else ")", ""))
        terms = self._enclosed(opener, closer)
        inside = self._join(terms) if terms else NOTHING
        if opener in "([" and self._accept("]"):
            closer = "]"
        elif not self._accept(closer) and opener == "|":
            return inside
        if opener == "{":
            return inside
        if form == "set":
            return Term(self._form(form, inside.said) if terms else self._word("∅"), Kind.TEXT)
        if form:
            return Term(self._form(form, self._grouped(inside, (Kind.SUM, Kind.FRACTION))), Kind.OPEN_ENDED)
        commas = [index for index, term in enumerate(terms) if term.source == ","]
        ends = opener + closer
        if len(commas) == 1 and (ends in ("[)", "(]") or (ends == "[]" and previous.source == "∈")):
            low, high = self._join(terms[: commas[0]]), self._join(terms[commas[0] + 1 :])
            return Term(self._form(ends, low.said, high.said), Kind.TEXT)
        if commas:
            return Term(f"({inside.said})", Kind.TEXT, ",", inside._replace(kind=Kind.TEXT))
        return Term(f"({inside.said})", Kind.BRACKETS, inside=inside.inside or inside)

    def _character(self, token: str) -> Term:
        if token[0].isdigit():
            return Term(token.replace("{,}", ",").replace(r"\,", ""), Kind.NUMBER, token)
        if token.isalpha():
            is_word = len(token) > 3 or not (token.isascii() or unicodedata.name(token, "").startswith("GREEK"))
            said = token if token.isascii() else self._letter(token)
            return self._word_of_text(token) if is_word and token not in "ℝℕℤℚℂ" else Term(said, Kind.LETTER, token)
        if token in "∑∏∫":
            return self._big_operator(token)
        if token in "^_":
            self._tokens.appendleft(token)
            return Term(" ", Kind.TEXT)
        if token in "∞∅%°…":
            return Term(self._word(token), Kind.TEXT, token)
        if token == "&":
            return Term(self._pause if self._within.endswith(("matrix", "array", "cases")) else "", Kind.SIGN, ",")
        if token == ":" and self._within == r"\{":
            return Term(self._word("such_that", ":"), Kind.SIGN, ",")
        if token in "~$":
            return NOTHING
        if token in "/.":
            return Term(self._word("÷", "/") if token == "/" else token, Kind.SIGN, token)
        return Term(token if token == "@" else self._word(token), Kind.SIGN, token)

    def _word_of_text(self, start: str) -> Term:
        while self._tokens and self._tokens[0].isalpha():
            start += self._tokens.popleft()
        return Term(start, Kind.TEXT)

    # Commands

    def _command(self, name: str, previous: Term) -> Term:
        if name in FRACTIONS or name in BINOMIALS:
            return self._stacked(name)
        if name in ("sqrt", "cbrt"):
            return self._root("2" if name == "sqrt" else "3")
        if name in _NAMED_FENCES:
            return Term(self._form(_NAMED_FENCES[name], self._grouped(self._argument())), Kind.OPEN_ENDED)
        if name == "cdot":
            is_between_letters = previous.kind is Kind.LETTER and (self._peek().isalpha() or self._peek()[1:] in GREEK)
            is_between_letters = is_between_letters and not previous.said[-1:].isdigit()
            return NOTHING if is_between_letters and not self._is_plain else self._character("×")
        if name in TEXT or name in WITH_A_NAME:
            text = self._verbatim()
            return Term(text, Kind.TEXT) if name in TEXT else NOTHING
        if name in STYLES:
            return self._argument()
        if name in ACCENTS:
            return Term(self._form(ACCENTS[name], self._grouped(self._argument())), Kind.LETTER)
        if name == "repeating":
            return Term(self._form(name, self._verbatim(), self._verbatim()), Kind.TEXT)
        if name == "mathbb":
            letter = self._argument().said
            return Term(self._word(_NUMBER_SETS.get(letter, letter)), Kind.LETTER, letter.lower())
        if name == "not" or name in NEGATED:
            return self._negated(NEGATED.get(name) or (self._tokens.popleft() if self._peek() else ""))
        if name in FUNCTIONS:
            return self._function(name)
        if name == "lim":
            return self._limit()
        if name == "begin":
            return self._environment(self._verbatim().rstrip("×"))
        if name == "Omega" and (previous.kind is Kind.NUMBER or previous.said.strip() in ("k", "M")):
            return Term("Ω", Kind.TEXT)
        if (letter := name.lower().removeprefix("var")) in GREEK:
            sign = unicodedata.lookup(f"GREEK SMALL LETTER {letter.replace('lambda', 'lamda')}")
            return Term(self._word(sign, letter if self._notation.symbols else sign), Kind.LETTER, sign)
        if name in ("\\", "quad", "qquad"):
            return self._row_end(name, previous)
        return Term(self._word(name) if name.isalpha() else name if name in "$&#" else "", Kind.TEXT)

    def _row_end(self, name: str, previous: Term) -> Term:
        if name != "\\" and (previous.kind in (Kind.SIGN, Kind.TEXT) or self._peek() in RELATIONS):
            return NOTHING
        is_table = name == "\\" and self._within.endswith(("matrix", "array", "cases"))
        return Term(self._word(";") if is_table else self._pause, Kind.SIGN, ",")

    def _stacked(self, name: str) -> Term:
        # `\frac12` takes one digit for each part.
        if (digits := self._peek()).isdigit() and len(digits) > 1:
            self._tokens.popleft()
            self._tokens.extendleft((digits[1:], digits[0]))
        return self._stack(name in BINOMIALS, self._argument(), self._argument())

    def _stack(self, is_binomial: bool, top: Term, bottom: Term) -> Term:
        if is_binomial:
            return Term(self._form("binomial", self._grouped(top), self._grouped(bottom)), Kind.OPEN_ENDED)
        if top.said == "d" and re.fullmatch("d[a-z]", bottom.said):
            derivative = self._form("derivative", bottom.said[1])
            return Term(f"{derivative} {self._grouped(self._operand())}", Kind.PRODUCT)
        return self._fraction(top, bottom)

    def _root(self, degree: str) -> Term:
        if self._peek() == "[":
            degree = self._grouped(self._primary())
        radicand = self._grouped(self._argument(), (Kind.SUM, Kind.FRACTION))
        if sign := {"2": "√", "3": "∛"}.get(degree):
            return Term(self._form(sign, radicand), Kind.OPEN_ENDED, has_root=True)
        return Term(self._form("root", degree, radicand), Kind.OPEN_ENDED)

    def _negated(self, sign: str) -> Term:
        opposite = unicodedata.normalize("NFC", f"{sign}\N{COMBINING LONG SOLIDUS OVERLAY}")
        if opposite in self._notation.symbols or opposite in "≠∉":
            return self._character(opposite)
        return Term(self._form("not", self._word(sign.lstrip("\\"))), Kind.SIGN, "≢")

    def _function(self, name: str) -> Term:
        function, base = Term(self._word(name), Kind.TEXT, name), ""
        if self._accept("_"):
            base = self._argument().said
        if self._accept("^"):
            function = self._power(function, self._argument())
        if not self._peek() or self._peek() in RELATIONS | CLOSERS:
            return function._replace(said=f"{function.said} {base}")
        argument = self._primary() if self._peek() == "(" else self._operand()
        if argument.kind is Kind.NUMBER and self._tokens and self._tokens[0].lstrip("\\") in GREEK | NEVER_UNITS:
            argument = self._multiple(argument, self._operand())
        said = self._argument_of_function(argument)
        if name == "log" and base:
            return Term(self._form("log", base, said), Kind.OPEN_ENDED)
        return Term(self._form("call", f"{function.said} {base}".strip(), said), Kind.OPEN_ENDED)

    def _limit(self) -> Term:
        said = self._word("lim")
        if self._accept("_") and self._accept("{"):
            terms = self._enclosed("{", "}")
            self._accept("}")
            arrow = next((index for index, term in enumerate(terms) if term.source == "→"), 0)
            said = self._form("limit", self._join(terms[:arrow]).said, self._join(terms[arrow + 1 :]).said)
        return Term(said, Kind.SIGN)

    def _big_operator(self, sign: str) -> Term:
        lower = self._argument().said if self._accept("_") else ""
        upper = self._argument().said if self._accept("^") else ""
        if lower and upper:
            return Term(self._form("bounds", self._word(sign), lower, upper), Kind.SIGN)
        return Term(f"{self._word(sign)} {lower}{upper} {self._word('of')}", Kind.SIGN)

    def _environment(self, name: str) -> Term:
        if name == "array":
            self._verbatim()
        terms = self._enclosed(name, "")
        if self._accept(r"\end"):
            self._verbatim()
        if terms and terms[-1].source == ",":
            terms.pop()
        said = self._join(terms).said
        if name.endswith("matrix"):
            said = self._form("determinant" if name == "vmatrix" else "matrix", said)
        return Term(said, Kind.TEXT)
