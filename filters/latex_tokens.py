"""The commands of LaTeX that are known, and a formula as a queue of tokens."""

import re
from collections import deque

from filters.languages.table import pairs
from filters.text import words

_SYMBOLS = pairs("""
    times ×; ast ×; div ÷; pm ±; mp ∓; leq ≤; le ≤; leqslant ≤; geq ≥; ge ≥; geqslant ≥; neq ≠; ne ≠; lt <; gt >; ll ≪;
    gg ≫; approx ≈; sim ≈; simeq ≈; cong ≅; equiv ≡; propto ∝; infty ∞; partial ∂; to →; rightarrow →; mapsto →;
    longrightarrow →; Rightarrow ⇒; Longrightarrow ⇒; implies ⇒; iff ⇔; Leftrightarrow ⇔; leftrightarrow ⇔; in ∈;
    notin ∉; subset ⊂; subseteq ⊆; supset ⊃; supseteq ⊃; cup ∪; cap ∩; setminus ∖; emptyset ∅; varnothing ∅; forall ∀;
    exists ∃; neg ¬; lnot ¬; land ∧; wedge ∧; lor ∨; vee ∨; perp ⊥; parallel ∥; angle ∠; triangle △; therefore ∴;
    circ ∘; degree °; ldots …; cdots …; dots …; vdots …; ddots …; sum ∑; prod ∏; int ∫; oint ∫; iint ∫""")
NEGATED = pairs("""
    nless <; ngtr >; nleq ≤; ngeq ≥; nmid ∣; nsubseteq ⊆; nexists ∃; ncong ≅; nparallel ∥; nsim ≈; nRightarrow ⇒""")
_ALIASES = pairs(r"""
    \lvert |; \rvert |; \vert |; \mid ∣; \Vert ‖; \lVert ‖; \rVert ‖; \| ‖; \lfloor ⌊; \rfloor ⌋; \lceil ⌈; \rceil ⌉;
    \langle (; \rangle ); \lbrace \{; \rbrace \}; \prime '; ′ '; \% %; \colon :; − -; – -; * ×; · \cdot; ⋅ \cdot;
    √ \sqrt; ∛ \cbrt; \bmod \mod; \pmod \mod; \cr \\""") | {f"\\{name}": sign for name, sign in _SYMBOLS.items()}
GREEK = words("""
    alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon phi chi psi
    omega""")
FRACTIONS = words("frac dfrac tfrac cfrac")
BINOMIALS = words("binom dbinom tbinom")
TEXT = words("text textbf textit textrm texttt mathrm operatorname mbox ce")
WITH_A_NAME = words("end label tag hspace vspace color textcolor phantom")
ACCENTS = pairs("bar bar; overline bar; hat hat; widehat hat; tilde tilde; dot dot; vec vector; overrightarrow vector")
STYLES = words("boxed mathbf mathit mathcal mathsf boldsymbol bm underline underbrace overbrace cancel")
_SIZES = words("left right middle big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr")
_SILENT = _SIZES | words("displaystyle textstyle limits hline nonumber notag")
FUNCTIONS = words("sin sen cos tan cot sec csc arcsin arccos arctan sinh cosh tanh log ln exp max min det gcd")
_OTHERS = words("cdot sqrt lim mod nabla hbar mathbb begin quad qquad")

COMMANDS = frozenset(name[1:] for name in _ALIASES if name[1:].isalpha()).union(
    *(GREEK, map(str.title, GREEK), FRACTIONS, BINOMIALS, TEXT, WITH_A_NAME, ACCENTS, NEGATED),
    *(STYLES, _SILENT, FUNCTIONS, _OTHERS),
)
"""The commands that are LaTeX even with no delimiter around them."""

UNSAID = frozenset(f"\\{name}" for name in (*_SILENT, *",;:! "))
_NUMBER = r"\d+(?:(?:\.|\{,\}|,(?=\d{3}(?!\d))|\\,(?=\d{3}))\d+)*"
_TOKEN = re.compile(rf"\\[a-zA-Z]+|\\.|{_NUMBER}|[A-Za-z]+|\s+|.", re.DOTALL)


class Tokens:
    def __init__(self, formula: str) -> None:
        self._tokens = deque([_ALIASES.get(token, token) for token in _TOKEN.findall(formula)])

    def _peek(self) -> str:
        while self._tokens and (self._tokens[0].isspace() or self._tokens[0] in UNSAID):
            if self._tokens.popleft()[1:] in _SIZES and self._tokens and self._tokens[0] == ".":
                self._tokens.popleft()
        return self._tokens[0] if self._tokens else ""

    def _accept(self, token: str) -> bool:
        if found := self._peek() == token:
            self._tokens.popleft()
        return found

    def _verbatim(self) -> str:
        text = ""
        if self._accept("{"):
            while self._tokens and (token := self._tokens.popleft()) != "}":
                text += " " if token in ("{", "_", "$", "~", r"\,") else token.lstrip("\\")
        return text
