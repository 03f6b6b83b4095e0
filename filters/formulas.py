"""The part of the `numbers` stage that says maths written in plain text, such as "(x - 3)(x + 2)" or "5! = 120".

A dash is also a range, a score and a pause, and "!" ends sentences. So a run of terms is read as a formula only when
something in it or beside it shows that it is one. It is held for at most FORMULA_LIMIT characters.
"""

import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction

import regex

from filters.amounts.lexicon import Lexicon, lexicon_of
from filters.code import CodeAware
from filters.languages import Language
from filters.latex import say_formula
from filters.marks import GAP, MARKS, visible
from filters.notation import Notation, notation_for, notation_of
from filters.patterns import Match, Pattern
from filters.rules import rule
from filters.text import LETTERS, is_unspaced, starts_line

FORMULA_LIMIT = 160

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ⁿˣ"
_FUNCTION = "(?:sqrt|cbrt|abs|floor|ceil|(?:arc)?(?:sin|cos|tan)|sen|log(?:2|10|[₂₁₀]+)?|ln|exp)"
_WORD_END = rf"(?! [{LETTERS}0-9₀-₉_] | ['’] [a-z] | - [{LETTERS}]{{3}} (?<! sqr | sin | cos | tan | log ) )"
_NUMBER = r"(?: [0-9]++ (?: [ ] [1-9] / [2-9] (?!\d) | (?: [.,] [0-9]++ )*+ ) | (?<! [\w.)] ) \. [0-9]++ )"
# A run of letters is a word or a unit, unless it is made of the usual variables or has a power.
_LETTERS = rf"""(?: [α-ωΔ]?+ (?: [abckmn]? [xyz]{{1,3}} (?<! by | my | ay ) | (?<= \d ) [abc]{{2,3}}
      | [a-z]{{2}} (?= [\^²³] ) | [xy][012] | [A-Za-z] [₀-₉]?+ ) {_WORD_END} | [α-ωΔ∞] {_WORD_END} )"""
_OPENER = rf"(?: [(（|] | [√∛] [ ]?+ | sqrt [ ] | {_FUNCTION} [²³]?+ \( | [fgy] ['′]{{1,2}}+ \( )"
_OPERAND = rf"""(?: (?! [0-9] ) [-−+]?+ {_OPENER} )*+ [-−–±]?+
    (?: {_NUMBER} (?: {_LETTERS} | (?= {_FUNCTION} \( ) | (?! [{LETTERS}0-9_] ) ) | {_LETTERS} )
    (?: [)）°{_RAISED}] | \| (?! \w ) | ! (?! = (?<! \d != ) | ! ) )*+"""
_OPERATOR = r"(?: [<>!]= | \*\* | [-−–+*×·⋅÷/=<>≤≥≠≈^±＝＋－＜＞≦≧] ) (?! [=>] )"
_JOINT = rf"""(?: [ ] {_OPERATOR} [ ] | {_OPERATOR} | [ ] x [ ] (?= [\d(] ) (?<= [\d)] [ ] x [ ] )
    | (?<= \d ) x (?= \d++ [ ]?+ = ) | [ ] : [ ] (?= [\d.,]++ [ ] = ) | (?= [(（√] | {_FUNCTION} \( )
    | (?<= [){_RAISED}] ) (?= [a-z] ) | (?<= ! ) (?= \w ! ) )"""
_TERMS = rf"{_OPERAND} (?: {_JOINT} {_OPERAND} )*+"
_STARTS = rf"(?<! [{LETTERS}0-9₀-₉_$€£¥\#@^/\\'’&] | [{LETTERS}0-9%] [-–.,:+] )"
_FORMULA = rf"{_STARTS} {_TERMS}"
# Most numbers stand alone, and most letters before a dash or a bracket are a word.
_LONE_NUMBER = rf"[0-9]+\)*(?:[,.]\s|[;\n{MARKS}]| [A-Za-wyz])"
_NAME = rf"(?:[A-Za-z]|[abckmn]?[xyz]{{1,3}}|[a-z]{{2}}(?=[\^²³])|{_FUNCTION})"
_FORMULA_START = (
    rf"(?<![A-Za-z0-9])(?:(?!{_LONE_NUMBER})[0-9]|{_NAME}[-−–+*×·÷/=<>≤≥≠≈^＝＋－＜＞≦≧('′{_RAISED}₀-₉]"
    r"|[A-Za-z]{1,6}\Z|[a-z][!012]|log[21])"
    r"|(?<![A-Za-z0-9])[(（|](?![A-Z][a-z]|\))|[√∛α-ωΔ]|(?<![A-Za-z0-9])[-−](?:[a-z0-9(√]|\Z)"
)
# A lone letter is nearly always a word, so it is not held. The rule starts at the sign after it.
_AFTER_A_LETTER = rf"""(?<= (?<! [{LETTERS}0-9_'’/.-] ) (?P<lead> [A-Za-z] | [abckmn][xyz] (?<! by | my | ay ) ) [ ] )
    {_OPERATOR} [ ] {_TERMS}"""
_WHOLE = Pattern(_TERMS)

_RESULT = Pattern(rf"[{MARKS}]*+ [ ]?+ [=＝≈] [ ]?+ [{MARKS}]*+ (?P<value> [-−]?+ [$€£¥]?+ \d | [?？_□] )", limit=12)
_WORDS_AND_NUMBER = Pattern(
    rf"""[{MARKS},]*+ (?P<words> (?: [ ] [{LETTERS}'’]++ ){{1,3}}+ | [ ]?+ \p{{Hiragana}} )
    (?: [ {MARKS}]*+ (?P<number> [-−]?+ [0-9]++ ) (?: (?P<fraction> / \d ) | (?! [.,] \d ) ) )?""",
    limit=40,
)

_ANY_SIGN = re.compile(rf"[-−–+*×·⋅÷/=<>≤≥≠≈^±＝＋－＜＞≦≧!|√∛(x{_RAISED}]|sqrt")
_RELATION = re.compile("[=<>≤≥≠≈]")
_SURE_SIGN = re.compile(rf"[\w)!] ?[+*×÷^±−] ?[-\w(√]|[√∛{_RAISED}]|sqrt|\b{_FUNCTION}[²³]?\(|\b[fgh]['′]*\([a-z\d-]")
_ALGEBRA = re.compile(
    r"""(?<![A-Za-z])[xyzn]\ ?[-/]\ ?[\dxyz(] | [\d)]\ ?[-/]\ ?\d*[xyzn](?![A-Za-z]) | (?<![a-z])[a-c]\ -\ \d*[a-c]\b
    | a/b | \A-[\d.]+(?:[xyz]|/\d+)\Z | [\dxy]t\ -\ \d | [xy][012₀-₉]\ ?-\ ?[xy\d]
    | \|-?[\da-z][^|]*\| | [\d)a-z]\(-?\w+\ ?-\ ?\w+\) | \(\w+\ ?-\ ?\w+\)\ ?[(/!] | \ -\ \(?-\d | \d[·⋅]\d""",
    re.VERBOSE,
)
_UNIT = r"(?:mi|[kcm]?m|ft|in|yd|[ghsklLKMGBVWp])"
_ENDS_IN_A_UNIT = re.compile(rf"(?:\d{_UNIT}[²³]?|(?<![A-Za-z]){_UNIT}[²³])\Z")
_NO_VARIABLES = regex.compile(rf"(?:[-+*×x/=\d., ²³]|{_UNIT})*+")
_LABEL = re.compile(r"(?![xyzn][-/]\d|a/b)[A-Za-z]+(?:[-/][A-Z\d][\d.]*|/[a-w])|\d*x(?:/\d+x)*")
_PORTION = re.compile(r"(?:\d+ )?(?:1/[234]|2/3|3/4)")
_NO_MATHS = re.compile(r"\A[^=]*[HCNOSFP][₂-₉][^=]*\Z|\A[QWER](?: > [QWER])+\Z")
"""A chemical reaction, or the order in which to raise a hero's skills."""
_RANGE = re.compile(r"(?<![\d.,])(?P<low>\d+(?:\.\d+)?)(?P<unit>[a-z]?)(?P<dash> ?- ?)(?P<high>\d+(?:\.\d+)?)(?P=unit)")
_TIMES_RANGE = re.compile(r"(\d+)-(\d+)x")
_ENDS_IN_A_VALUE = re.compile(rf"(?:(?<!\d)10(?:[{_RAISED}]+|\^[-−]?\d+)|= [-−](?!1\Z)[\d.,]+)\Z")
_SIZE = re.compile(r"[\d.,]+(?:(?:×| [x×] )[\d.,]+)+")
_NUMBERS_WITH_A_RANGE = re.compile(r"(?=.*\d-\d)(?:[-\d.,/ +*×]| x )+")
"""As in "3 × 8-12", where the other signs have spaces and the dash has none."""
_LAST_NUMBER = re.compile(r"(?<![\d.,])\d+(?:[.,]\d+)*°?\Z")
_DECIMAL = r"(\d+(?:[.,]\d+)?)"
_COLON = re.compile(rf"{_DECIMAL} : {_DECIMAL} = {_DECIMAL}")
_SAME_AS = str.maketrans("–－＝＋＜＞≦≧（）", "--=+<>≤≥()")
_AS_LATEX: list[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]] = [
    (re.compile(f"[{_RAISED}]+"), lambda raised: f"^{{{unicodedata.normalize('NFKC', raised[0])}}}"),
    (re.compile(r"log(2|10|[₂₁₀]+)"), lambda log: f"log_{{{unicodedata.normalize('NFKC', log[1])}}}"),
    (re.compile("[₀-₉]"), lambda index: f"_{{{unicodedata.normalize('NFKC', index[0])}}}"),
    (re.compile(r"(?<=[\d)]) x (?=[\d(])|(?<=\d)x(?=\d)"), " × "),
    (re.compile(r"(?<![\d)])!="), "≠"),
    *((re.compile(re.escape(typed)), sign) for typed, sign in (("<=", "≤"), (">=", "≥"), ("**", "^"), (" : ", " ÷ "))),
    (re.compile(r"(?<![a-z])(sqrt|cbrt|abs|floor|ceil|(?:arc)?(?:sin|cos|tan)|sen|log|ln|exp)(?=[(^_ ])"), r"\\\1"),
]


def _balanced(text: str) -> str:
    """The longest start of the text that ends with a term, and leaves no bracket or bar open."""
    depth = bars = end = 0
    for index, character in enumerate(text, 1):
        depth += (character == "(") - (character == ")")
        bars += character == "|"
        if depth < 0:
            break
        if not depth and not bars % 2 and (character.isalnum() or character in f")|!°∞{_RAISED}"):
            end = index if not text[index : index + 1].isalnum() or character == ")" else end
    return text[:end]


def _is_a_division(text: str) -> bool:
    """A colon is also a ratio and a score, so the sum must work out, to its last decimal."""
    if not (parts := _COLON.fullmatch(text.replace(",", "."))):
        return False
    whole, divisor, result = map(Fraction, parts.groups())
    decimals = len(parts[3].partition(".")[2])
    return abs(whole - divisor * result) < divisor / 10**decimals if decimals else whole == divisor * result


def _unit_and_rate(lexicon: Lexicon) -> str:
    unit = rf"(?! {lexicon.word(lexicon.table.homographs)} ) (?P<unit> {lexicon.unit} )"
    return rf"[ ] {unit} (?: / {unit} )? (?! / )"


def _as_latex(formula: str) -> str:
    for pattern, replacement in _AS_LATEX:
        formula = pattern.sub(replacement, formula)
    return formula


class FormulaRules(CodeAware):
    def inline_code(self, whole: str, code: str) -> str:
        formula = code.translate(_SAME_AS)
        # A voice reads "=" and "+" in code by itself, but not these.
        is_formula = re.search(r"[-^]", formula) and _WHOLE.compiled.fullmatch(formula) and _balanced(code) == code
        if is_formula and (_ALGEBRA.search(formula) or _SURE_SIGN.search(formula) or " = " in formula):
            return whole.replace(code, self._read(formula, self.language))
        return whole

    @rule(_FORMULA_START, _FORMULA, limit=FORMULA_LIMIT, words=("sqrt",))
    @rule(r"(?<![^ ])(?<![^A-Za-z] )(?<![A-Za-z]{3} )[-−–+*×·÷/=<>≤≥≠≈^±!]", _AFTER_A_LETTER, limit=FORMULA_LIMIT)
    def _formula(self, match: Match) -> str | None:
        lead = match.groupdict().get("lead") or ""
        if not _ANY_SIGN.search(match[0]):
            return None
        written = _balanced(match[0].translate(_SAME_AS))
        self.consume(match.start() + len(written))
        if written.endswith("!") and not self._is_factorial(written):
            written = written[:-1]
            self.consume(match.start() + len(written))
        if written[:1] == "-" and not lead and starts_line(self.before) and match[0][0] == "–":
            return None
        follows_equals = match.string.endswith("= ", 0, match.start())
        if not self._is_formula(f"{lead} {written}".lstrip(), follows_equals):
            return None
        language = self.language
        if not notation_of(language).symbols:
            return written.replace("-", "−")
        said = self._read(written, language, lead)
        # A unit may follow the last number, so that is left for the rules of quantities.
        if (last := _LAST_NUMBER.search(written)) and last[0].endswith("°") and self.next_character() in "CF":
            return None
        if last and said.endswith(f" {last[0]}") and written[last.start() - 1] == " ":
            self.consume(match.start() + last.start())
            said = said.removesuffix(last[0])
        elif _ENDS_IN_A_VALUE.search(written):
            said += self._take_unit()
        if self.before[-1:].isalpha() and match.string[match.start() - 1] in "¼½¾⅓⅔":
            said = f" {said}"
        if said[-1:].isalpha() and self.next_character().isalpha() and not notation_of(language).is_unspaced:
            said += " "
        self._tracked = self.written + len(said)  # Variables and our own words show no language.
        return said

    def _take_unit(self) -> str:
        """The unit after a power of ten or a negative result, which no rule of quantities sees: "3 × 10⁸ m/s"."""
        if not (language := self.language) or not language.numbers or language.numbers.case_rules:
            return ""
        lexicon = lexicon_of(language)
        if not (found := self.ahead(lexicon.pattern(_unit_and_rate))):
            return ""
        unit, *rate = map(lexicon.speller.noun, found.captures("unit"))
        if "{}" in unit.many:
            return ""
        self.consume(found.end())
        return " " + (lexicon.table.phrases["rate"].format(unit.many, rate[0].one) if rate else unit.many)

    def _read(self, formula: str, language: Language | None, lead: str = "") -> str:
        notation = notation_of(language)
        said = say_formula(_as_latex(f"{lead} {formula}"), notation, is_noun=notation.is_noun(self), is_plain=True)
        return GAP * bool(lead and notation.is_unspaced) + said.removeprefix(lead).lstrip()

    def _is_factorial(self, written: str) -> bool:
        """For a "!" that ends the formula, and may end the sentence."""
        if re.search(r"\d{4}!", written):
            return False
        if self.next_character() in (".", ",") or self.ahead(_RESULT):
            return True
        if "!" in _RELATION.split(written)[-1][:-1]:
            return True
        following = self.ahead(_WORDS_AND_NUMBER)
        word = following["words"].split()[0] if following else ""
        is_mid_sentence = word in self._result_words() or (word.islower() and written[-2:] in ("n!", "k!"))
        return is_mid_sentence or (self._is_asked() and self.next_character() == "?")

    def _is_formula(self, text: str, follows_equals: bool) -> bool:
        if not _ANY_SIGN.search(text[1:]) and not text.startswith(("√", "∛", "sqrt")):
            return False
        if (_ENDS_IN_A_UNIT.search(text) and _NO_VARIABLES.fullmatch(text)) or _LABEL.fullmatch(text):
            return False
        if _NO_MATHS.search(text) or (_PORTION.fullmatch(text) and not self.ahead(_RESULT)):
            return False
        if (times := _TIMES_RANGE.fullmatch(text)) and int(times[1]) < int(times[2]) and not self._is_asked():
            return follows_equals
        if " : " in text:
            return _is_a_division(text)
        result = self.ahead(_RESULT)
        left, *right = _RELATION.split(text)
        if span := _RANGE.fullmatch(left.strip()):
            return self._is_subtraction(span, right[-1] if right else result["value"] if result else "", follows_equals)
        if right or result:
            return not re.fullmatch(r"\d+\([a-z]\)", left.strip())
        if _SIZE.fullmatch(text):
            return self._is_asked() or self._result() is not None
        if " " in text and _NUMBERS_WITH_A_RANGE.fullmatch(text):
            return False
        if _SURE_SIGN.search(text) or _ALGEBRA.search(text) or "!" in text:
            return True
        following = self.ahead(_WORDS_AND_NUMBER) if "/" in text else None
        may_be_a_result = following and (" / " in text or (following["fraction"] and " - " in text))
        return self._is_asked() or bool(may_be_a_result and self._result() is not None)

    def _is_subtraction(self, span: re.Match[str], result: str, follows_equals: bool) -> bool:
        """For two numbers and a dash, which are more often a range or a score."""
        difference = Fraction(span["low"]) - Fraction(span["high"])
        if result := result.strip():
            # A table's row, as in "1-5 = 10 points" and "90-100 = A", counts up.
            return difference >= 0 or result[0] in "-−?？_□" or result[0].islower()
        if span["unit"]:
            return span["unit"] in "abcxyz" and span["dash"] == " - " and difference >= 0
        if follows_equals and difference >= 0 and span["dash"] == " - ":
            return True
        return (self._is_asked() and (difference >= 0 or span["dash"] == " - ")) or self._result() == difference

    def _result(self) -> int | None:
        """The number in "is 6" or "which gives 6", if the text goes on like that."""
        following = self.ahead(_WORDS_AND_NUMBER)
        if following and following["number"] and not self._result_words().isdisjoint(following["words"].split()):
            return int(following["number"].replace("−", "-"))
        return None

    def _is_asked(self) -> bool:
        before = visible(self.before[-40:]).lower().replace("’", "'").rstrip(" :：、")
        return any(
            before.endswith(cue) and (is_unspaced(cue[0]) or not before[: -len(cue)][-1:].isalpha())
            for cue in self._likely_notation.before_a_sum
        )

    def _result_words(self) -> frozenset[str]:
        language = self.language
        return notation_of(language).before_a_result | (language.copulas if language else frozenset())

    @property
    def _likely_notation(self) -> Notation:
        """For recognising words. Unlike `language`, it never waits."""
        return notation_for(self.language_so_far)
