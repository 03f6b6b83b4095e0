"""The part of the `numbers` stage that says signs between words, which a voice would name ("slash") or skip."""

import re
import unicodedata

from filters.arrows import ArrowRules
from filters.marks import GAP, MARKS, visible
from filters.notation import notation_of
from filters.patterns import Match, Pattern
from filters.rules import rule
from filters.text import CJK, LETTERS, last_word, starts_sentence, words

_REST_OF_CLAUSE = Pattern(r"(?: [ ]?+ [\w'’]++ ){0,3}+", limit=40)
_NEXT_TAG = Pattern(r"[ ] \# \p{L}", limit=3)
_HUMP = re.compile(r"(?<=[a-zà-ÿа-я])(?=[A-ZÀ-ÞА-Я\d])|(?<=[A-Z])(?=[A-Z][a-z]{2})|_")
_COLOUR = re.compile(r"(?i:[0-9a-f]{6}|[0-9a-f]{8}|([a-f])\1\1|(?=.*\d)[0-9a-f]{3})")
_SLASHED = rf"""(?<! [\w/.°-] | \d [ ] (?= [Ws] ) )
    (?P<head> [A-Za-zа-я]{{1,3}}+ / ) (?P<tail> [{LETTERS}]{{0,8}}+ ) (?! / )"""
_SIGN_OF_MATHS = r"""(?<! [("“「] ) (?: [∞ℝℕℤℚ] (?! \w ) | [∠∴] (?= [ ]?+ [A-Z\d] ) )
    | (?<= [A-Za-z\d)] [ ]? ) [⊥∥∈∉≡≅⊂⊆∪∩] (?= [ ]?+ [\w(\[{] )"""
_MULTIPLIER = rf"""(?: (?<! [\d.¼-¾] [ ]? ) × (?= \d ) | (?<= [(（] ) × (?= [ ] \d )
    | (?<! [{LETTERS}0-9¼-¾_/.^=+*-] | [\d=+] [ ] ) [xх] (?! 0 (?! [.,] \d ) | 86 | 64 | 32 | 26[45] )
      (?= \d{{1,3}}+ (?: [.,] \d++ )?+ (?! [{LETTERS}0-9_] | [ ]?+ [=<>+] ) ) )"""
_MINOR_CHORD = rf"(?<! [{LETTERS}0-9_\#] ) [A-G] (?P<sign> [\#♯b♭]?+ ) m (?P<seventh> 7?+ ) (?! [\w'’] )"
_CHORDS_LIKE_WORDS = [note + ending for note in "ABCDEFG" for ending in ("m", "bm")]
_ACCIDENTALS = str.maketrans("#b", "♯♭")
_NUMBERED_VARIABLE = re.compile(r"\bx ?[012]\b[^.\n]*\Z")
_ONE = Pattern(r"1 (?! [.,]?+ \d )", limit=3)
_WORD = Pattern(rf"[ ] (?P<word> [{LETTERS}]++ )", limit=16)
_COUNTED = re.compile(r"[\d€$£][^,;:!?\n\d]{0,30}\Z")
_INNER_DOT = Pattern(r"\. (?= [,;:)] | [ ] [\p{Ll}(] )", limit=3)
_OTHER_GENDER = r"""(?<= \p{L} \p{Ll}{2} ) (?: \( -?+ (?P<ending> \p{Ll}{1,2}+ ) \) | [/·] (?P<ending> [ae] s?+ ) )
    (?: ·?+ (?P<plural> s ) )?+ (?! [\w/] )"""
_JOINING_UNDERSCORE = re.compile(r"(?<=[A-Za-z\d]{2})_(?=[A-Za-z\d]{2})")
_BAR_BEFORE_A_LABEL = re.compile(r" \| (?=[A-Z][\w ]{1,16}: )")
_DIRECTIVES = words("include define ifdef ifndef endif pragma")


class SignRules(ArrowRules):
    @rule("[∠⊥∥∈∉∴≡≅⊂⊆∪∩∞ℝℕℤℚ]", _SIGN_OF_MATHS, limit=3)
    @rule(r"[-+−](?:∞|\Z)", "[-+−] (?= ∞ )", limit=2)
    def _sign_of_maths(self, match: Match) -> str | None:
        said = notation_of(self.language).symbols.get(match[0].replace("−", "-"))
        return "" if said == last_word(self.before).lower() else self._in_words(said)

    @rule("[₀-₉]", rf"(?<= [{LETTERS})] ) [₀-₉]++", limit=4)
    def _subscript(self, match: Match) -> str:
        """As in "H₂O". Many voices skip a digit that is written small."""
        space = " " if re.match("[A-Za-z(]", self.next_character()) else ""
        return f" {unicodedata.normalize('NFKC', match[0])}{space}"

    @rule("[²³⁴⁺⁻]", r"(?<= [A-Z] [a-z]? | [₀-₉] | (?<! \p{L} ) e ) [²³⁴]?+ [⁺⁻] (?! [⁰¹²³⁴-⁹] )", limit=3)
    def _charge(self, match: Match) -> str | None:
        charge = unicodedata.normalize("NFKC", match[0]).replace("−", "-")
        said = notation_of(self.language).symbols.get(charge[-1])
        return self._in_words(said and f"{charge[:-1]} {said}".lstrip())

    @rule("[↑↓]", r"(?<= \p{L}{2} ) (?<! \p{Hiragana} ) [↑↓] (?! [ ]?+ [\d$€£¥←-↙] )", limit=3)
    @rule("[↑↓]", r"(?<= \p{L}{3} [ ] ) [↑↓] (?= [,.;)\n] | (?!.) )", limit=3)
    def _trend(self, match: Match) -> str | None:
        """As in "Attack↑"."""
        if self._is_named(visible(self.before)):
            return None
        return self._in_words(notation_of(self.language).links.get("rises" if match[0] == "↑" else "falls"))

    @rule("§", r"§ (?= [ ]?+ \d )", limit=3)
    @rule("[Øø⌀]", r"(?<! \w ) [Øø⌀] (?= [ ]?+ \d{1,3}+ [ ]?+ (?: [cm]m | [см]м ) )", limit=9)
    def _sign_before_a_number(self, match: Match) -> str | None:
        return self._in_words(notation_of(self.language).links.get("§" if match[0] == "§" else "Ø"))

    @rule("(?<![^(（])[=＝]", r"(?<= [(（] ) [=＝] (?= [ ]?+ \p{L}{2} )", limit=4)
    def _gloss(self, match: Match) -> str | None:
        """As in "daft (= silly)"."""
        return self._in_words(notation_of(self.language).links.get("gloss"))

    @rule(r"(?<![A-Za-z0-9])[A-G](?:[#♯b♭m]|\Z)", _MINOR_CHORD, limit=6, words=_CHORDS_LIKE_WORDS)
    def _minor_chord(self, match: Match) -> str | None:
        """As in "C#m", and "Bm" where chords are the subject."""
        notation = notation_of(self.language)
        if not (minor := notation.links.get("minor")):
            return None
        follows_a_chord = re.search(rf"\b[A-G] (?:\w+ )?{minor}\b", self.before)
        is_music = follows_a_chord or not notation.before_a_chord.isdisjoint(re.findall(r"\w+", self.before.lower()))
        is_a_word = match[0] == "Am" and self.ahead(_WORD) and starts_sentence(self.before)
        if is_a_word or not (is_music or match["sign"] in ("#", "♯", "♭")):
            return None
        sign = notation.symbols.get(match["sign"].translate(_ACCIDENTALS), "")
        return " ".join(filter(None, (match[0][0], sign, minor, match["seventh"])))

    @rule(r"×|(?<![A-Za-z])[xх](?![A-Za-z ,)])", _MULTIPLIER, limit=12)
    def _multiplier(self, match: Match) -> str | None:
        """As in "damage x4" and "Arrows ×20"."""
        is_an_item = last_word(self.before).istitle()
        if match[0] != "×" and (_NUMBERED_VARIABLE.search(self.before) or (self.ahead(_ONE) and not is_an_item)):
            return None
        return self._in_words(notation_of(self.language).links.get("times"))

    @rule("[↑↓]", r"(?<! [←↑↓→] [ ]? ) [↑↓] (?= [ ]?+ [$€£¥]?+ \d )", limit=5)
    @rule("[↑↓]", r"(?<! [←↑↓→/] [ ]? ) [↑↓] (?= [ ]?+ \p{Latin}{6} )", limit=8)
    @rule("&", rf"(?<= [-\w.,{MARKS}] [ ] ) & (?= [ ] [\w{MARKS}] )", limit=3)
    @rule("＆", r"(?<= [\w）」] ) ＆ (?= [\w「] )", limit=2)
    @rule("&", r"(?<= (?<!\w) [A-Z] ) & (?= [A-Z] s?+ (?!\w) )", limit=4)
    @rule("@", r"(?<= \w [ ] ) @ (?= [ ] [\w$€£] | [$€£]?+ \d++ (?! [A-Za-z_]{3} ) )", limit=12)
    @rule("#", r"(?<= (?<! [\w\#] ) [A-G] ) \# (?! [\w\#] )", limit=2)
    @rule("@", r"(?<= \d [pK]? ) @ (?= \d++ [ ]?+ (?: Hz | fps | FPS | % ) )", limit=10)
    def _sign_for_a_word(self, match: Match) -> str | None:
        notation = notation_of(self.language)
        if match[0] not in notation.links or (match[0] in "↑↓" and self._is_named(visible(self.before))):
            return None
        if match[0] == "&" and not self._has_shown_language():
            return None
        following = self.next_character()
        return notation.spaced(notation.links[match[0]], self.before, " " if match[0] == "#" else following)

    def _has_shown_language(self) -> bool:
        """A voice reads "&" in its own language, which is better than a guess."""
        following, language = self.ahead(_REST_OF_CLAUSE), self.language
        nearby = re.findall(r"\w+", f"{self.before[-60:]} {following[0] if following else ''}".lower())
        return bool(language and not language.common_words.isdisjoint(nearby))

    @rule("[#＃]", rf"(?<! [{LETTERS}0-9&/\#] ) [\#＃] (?P<tag> \p{{L}} \w++ )", limit=60)
    def _hashtag(self, match: Match) -> str | None:
        if _COLOUR.fullmatch(match["tag"]) or match["tag"] in _DIRECTIVES:
            return None
        return _HUMP.sub(" ", match["tag"]) + ("," if self.ahead(_NEXT_TAG) else "")

    @rule(r"(?<![\w/])[A-Za-zа-я]{1,3}(?:/|\Z)", _SLASHED, limit=14)
    def _slashed(self, match: Match) -> str | None:
        slashed = notation_of(self.language).slashed
        following = None if match["tail"] else self.ahead(_WORD)
        if following and (said := slashed.get(match[0].lower() + following["word"])):
            self.consume(following.end())
            return said
        if (said := slashed.get(match[0].lower())) is None:
            # "w/cheese", but not "W/L" or "W/kg".
            if len(match["tail"]) < 3 or not match["head"].islower() or match["head"] not in slashed:
                return None
            return f"{slashed[match['head']]} {match['tail']}"
        is_glued = not match["tail"] and self.next_character().strip()
        return (said.capitalize() if match[0][0].isupper() and not match["tail"].isupper() else said) + (
            " " if is_glued else ""
        )

    @rule("/", rf"(?<= [{LETTERS}×.)] ) / (?P<word> [{LETTERS}]++ ) (?! [\w/] | \. \w )", limit=16)
    def _per(self, match: Match) -> str | None:
        """As in "200 g of cheese/person" and "7 CS/min", where no unit stands before the slash."""
        before = visible(self.before)
        if not _COUNTED.search(visible(match.string[max(0, match.start() - 40) : match.start()])):
            return None
        rates = notation_of(self.language).rates
        is_a_model = len(match["word"]) == 1 and match["word"].isupper()  # "Series X/S".
        if is_a_model or match["word"].lower() not in rates or last_word(before).lower() in rates:
            return None
        if not (said := rates[match["word"].lower()]).endswith(match["word"]):
            self.take(_INNER_DOT)
        return f" {said}"

    @rule("/", r"(?<= \p{Ll}{3} - ) / (?= \p{L}{4} )", limit=6)
    def _shared_ending(self, match: Match) -> str | None:
        """As in "Ober-/Unterhitze"."""
        return self._in_words(notation_of(self.language).links.get("&"))

    @rule(r"(?<![\s\d/])(?:\((?![^\W\d_]{3}|[\d)])|[/·](?:[ae]|\Z))", _OTHER_GENDER, limit=12)
    def _other_gender(self, match: Match) -> str | None:
        """As in "prêt(e)" and "amigos/as", where a speaker says one form."""
        if match["ending"] not in self._likely_notation.gender_endings:
            return None
        return match["plural"] or ""

    @rule("[™®℠]", rf"(?<= [\w{MARKS}] ) [™®℠]", limit=1)
    @rule("※", rf"(?<! [（(「] ) ※ (?= [ {MARKS}]*+ \w ) (?! [はがをのと印] )", limit=5)
    def _unsaid_sign(self, match: Match) -> str:
        return GAP

    @rule("@", r"(?<= [ \n(] ) @ (?= \p{Lu} \p{Ll} )", limit=10)
    def _address_mark(self, match: Match) -> str:
        return ""

    @rule("←", rf"(?<= \w [%).{MARKS}]{{0,3}} [ ] ) ← (?= [ ] [{MARKS}]*+ \p{{Latin}}{{2}} )", limit=8)
    def _pointer(self, match: Match) -> str | None:
        """As in "245 °F ← you want this"."""
        previous = last_word(self.before).lower()
        is_needed = (language := self.language) and previous in language.prepositions | language.conjunctions
        return None if is_needed or self._is_named(visible(self.before)) else self._link("")

    @rule("[•·]", rf"(?<= [\w%).{MARKS}] [ ] ) [•·] (?= [ ] \S )", limit=3)
    @rule("／", rf"(?<= \d [{CJK}]{{1,3}} ) ／ (?= [{CJK}¥]? \d | [{CJK}]{{3}} )", limit=4)
    @rule(
        r"\|",
        rf"(?<= (?: [\d%)] | \d [ ] \p{{L}}{{1,9}} ) [{MARKS}]? [ ] ) \| (?= [ ] [ {MARKS}]*+ \p{{Lu}} \p{{L}} )",
        limit=8,
    )
    @rule("/", r"(?<= \d [ ] \p{L}{2,12} \.? [ ] ) / (?= [ ] \d++ [ ] \p{L}{2} )", limit=10)
    @rule("/", r"(?<= \d g [ ] \p{L}{1,12} [ ] ) / (?= [ ] \d++ g [ ] )", limit=10)
    @rule(r"\|", rf"(?<= \p{{L}} [{MARKS}]? [ ] ) \| (?= [ ] [ {MARKS}]*+ \p{{Lu}} [\w ]{{0,16}}+ : )", limit=24)
    @rule("/", r"(?<= \d [ ] \p{L}{3,12} ) / (?= [1-9] \d?+ [ ] \p{L}{4} )", limit=10)
    def _separator(self, match: Match) -> str:
        return self._link("")

    def inline_code(self, whole: str, code: str) -> str:
        """A voice names the underscores of "max_fps", or runs its words together."""
        said = _JOINING_UNDERSCORE.sub(" ", super().inline_code(whole, code))
        return _BAR_BEFORE_A_LABEL.sub(", ", said)
