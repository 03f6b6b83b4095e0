"""A LaTeX formula as words. With no language table it becomes plain symbols, so that no word is added."""

import re
import unicodedata
from collections import deque

from filters.languages import Language
from filters.languages.table import pairs
from filters.text import words

_MAX_DEPTH = 20

_SYMBOLS = pairs("""
    times ×; ast ×; div ÷; pm ±; mp ±; leq ≤; le ≤; leqslant ≤; geq ≥; ge ≥; geqslant ≥; neq ≠; ne ≠; lt <; gt >; ll <;
    gg >; approx ≈; sim ≈; simeq ≈; cong ≡; equiv ≡; propto ∝; infty ∞; partial ∂; to →; rightarrow →; mapsto →;
    longrightarrow →; Rightarrow ⇒; implies ⇒; iff ⇔; Leftrightarrow ⇔; in ∈; notin ∉; subset ⊂; subseteq ⊂; cup ∪;
    cap ∩; forall ∀; exists ∃; circ °; degree °; ldots …; cdots …; dots …; sum ∑; prod ∏; int ∫; oint ∫; iint ∫""")
_GREEK = words("""
    alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon phi chi psi
    omega""")
_FRACTIONS = words("frac dfrac tfrac cfrac")
_TEXT = words("text textbf textit textrm texttt mathrm operatorname mbox")
_WITH_A_NAME = words("begin end label tag hspace vspace color")
_SILENT = words("""
    left right big Big bigg Bigg bigl bigr quad qquad displaystyle limits boxed mathbf mathit mathbb mathcal mathsf
    boldsymbol vec hat bar tilde overline underline underbrace langle rangle lfloor rfloor lceil rceil lvert rvert mid
    hline nonumber""")
_FUNCTIONS = words("sin cos tan log ln exp lim max min det gcd mod nabla hbar")

COMMANDS = frozenset(_SYMBOLS).union(
    _GREEK, map(str.title, _GREEK), _FRACTIONS, _TEXT, _WITH_A_NAME, _SILENT, _FUNCTIONS, words("cdot sqrt binom")
)
"""The commands that are LaTeX even with no delimiter around them."""

_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|\d+(?:(?:[.,]|\{,\})\d+)*|[^\W\d_]+|\s+|.", re.DOTALL)


def say_latex(formula: str, language: Language | None) -> str:
    said = " ".join(_Reader(formula, language).read_all().split())
    return re.sub(r"(?<=\() | (?=[),.;!'])", "", said)


class _Reader:
    def __init__(self, formula: str, language: Language | None) -> None:
        self._tokens = deque(_TOKEN.findall(formula))
        self._language = language
        self._depth = 0
        self._last = ""

    def read_all(self, closer: str = "") -> str:
        said = []
        while self._tokens and self._tokens[0] != closer:
            if word := self._read_one():
                said.append(word)
                self._last = word
        self._accept(closer)
        return " ".join(said)

    def _word(self, symbol: str) -> str:
        return self._language.symbols.get(symbol, symbol) if self._language else symbol

    def _accept(self, token: str) -> bool:
        if found := self._peek() == token != "":
            self._tokens.popleft()
        return found

    def _peek(self) -> str:
        while self._tokens and self._tokens[0].isspace():
            self._tokens.popleft()
        return self._tokens[0] if self._tokens else ""

    def _argument(self) -> str:
        return self._read_one() if self._peek() else ""

    def _read_one(self) -> str:
        token = self._tokens.popleft()
        if self._depth >= _MAX_DEPTH:
            return token if token.isalnum() else ""
        self._depth += 1
        said = self._command(token[1:]) if token[0] == "\\" else self._character(token)
        self._depth -= 1
        return said

    def _character(self, token: str) -> str:
        if token == "{":
            return self.read_all("}")
        if token == "_":
            return self._argument()
        if token == "^":
            return self._power(self._argument())
        if token.isspace() or token in "}&~|[]$":
            return ""
        if token in "+-<>/*":
            return self._word("×" if token == "*" else token)
        return token.replace("{,}", ",")

    def _power(self, exponent: str) -> str:
        if exponent == self._word("°"):
            return exponent
        if exponent == self._word("×"):
            return self._word("*")
        return self._word({"2": "²", "3": "³"}[exponent]) if exponent in ("2", "3") else f"{self._word('^')} {exponent}"

    def _command(self, name: str) -> str:
        if name in _FRACTIONS:
            return self._fraction("/")
        if name == "binom":
            return self._fraction("choose" if self._language else ",")
        if name == "sqrt":
            degree = self.read_all("]") if self._accept("[") else "2"
            if degree in ("2", "3"):
                return f"{self._word('√' if degree == '2' else '∛')} {self._argument()}"
            return f"{self._argument()} {self._word('^')} 1 {self._word('/')} {degree}"
        if name == "cdot":
            following = self._peek()
            return "" if self._last[-1:].isalpha() and not following[:1].isdigit() else self._word("×")
        if name in _TEXT or name in _WITH_A_NAME:
            text = self._verbatim()
            return text if name in _TEXT else ""
        if name in _SYMBOLS:
            symbol = _SYMBOLS[name]
            return self._word(symbol) + (self._bounds() if symbol in "∑∏∫" and self._language else "")
        if (letter := name.lower().removeprefix("var")) in _GREEK:
            return self._greek(letter)
        if name.isalpha():
            return "" if name in _SILENT else self._word(name)
        return {"\\": ",", "%": self._word("%"), "$": "$", "&": "&"}.get(name, "")

    def _fraction(self, bar: str) -> str:
        # `\frac12` takes one digit for each part.
        if (digits := self._peek()).isdigit() and len(digits) > 1:
            self._tokens.popleft()
            self._tokens.extendleft((digits[1:], digits[0]))
        return f"{self._argument()} {self._word(bar)} {self._argument()}"

    def _verbatim(self) -> str:
        text = ""
        if self._accept("{"):
            while self._tokens and (token := self._tokens.popleft()) != "}":
                text += " " if token in "{_$" else token.lstrip("\\")
        return text

    def _bounds(self) -> str:
        """The limits of a sum or an integral."""
        lower = self._argument() if self._accept("_") else ""
        upper = self._argument() if self._accept("^") else ""
        bounds = f"{self._word('from')} {lower} {self._word('to')} {upper}" if lower and upper else lower + upper
        return f" {bounds} {self._word('of')}"

    def _greek(self, name: str) -> str:
        letter = unicodedata.lookup(f"GREEK SMALL LETTER {name.replace('lambda', 'lamda')}")
        return self._language.symbols.get(letter, name) if self._language else letter
