"""Cuts speakable text into pieces for a voice.

The first piece ends at the first clause that can be said alone; later ones are whole sentences, of at most
MAX_PIECE_CHARS. No cut falls inside a number, an abbreviation or a cue, no piece is without a word, and the cuts are
the same however the text arrives.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from filters.abbreviations import Dot, dot_after, is_exclaimed_name, may_be_clipped, may_be_ordinal
from filters.breaths import CLAUSE_WORDS as CLAUSE_WORDS  # released under this module's name
from filters.breaths import (
    HURRIED_WORDS,
    breathes_before,
    count_words,
    is_conjunction,
    is_enclosed,
    is_interjection,
    may_be_mid_date,
    may_be_mid_list,
    opens_a_clause,
    stands_alone,
)
from filters.breaths import JOINT_WORDS as JOINT_WORDS
from filters.evidence import LATIN, scripts_of, weigh
from filters.languages import TABLES, Language, base_code, words_in
from filters.line_breaks import FULL_LINE_CHARS, Wrap, wrap_after
from filters.marks import CODE_OFF, CUE_NAMES, EMPHASIS_OFF, MARKS, visible
from filters.patterns import Match, Pattern, Undecided
from filters.pipeline import slices
from filters.text import CLOSERS, SENTENCE_ENDS, last_word
from filters.tracker import LanguageTracker

MAX_PIECE_CHARS = 280
_ITEM_WORDS = 2
_LEAD_IN_WORDS = 3
"""A phrase this short that opens with a preposition, such as "At 5 a.m.", is not yet a sentence."""

_CUE_MARKS = "".join(CUE_NAMES)
_CLAUSE_ENDS = ",;:—，、；：،؛၊፣፤"
_SURE_ENDS = frozenset(SENTENCE_ENDS) - set(".!?…．؟")
"""They need no space after them, and are never part of a word or a number."""
_THIN_SPACES = " \u00a0\u202f"
"""French puts one before ! ? : and inside its quotation marks."""
_GOES_ON = frozenset("(/&+=×—–#")
_GLOSS_OPENERS = "(（「«"
_BEFORE_A_GLOSS = f"{_GLOSS_OPENERS}–—"
_CANDIDATE = re.compile(f"[ \n){_BEFORE_A_GLOSS}{SENTENCE_ENDS}{_CLAUSE_ENDS}{_CUE_MARKS}]")
_LIST_MARKER = r"(?:[•⁃][ ]?)?(?P<item>[0-9]{1,2}|[a-zA-F]|[IVX]{2,4})(?:\.\)|[.)])"
_OPENING_MARKER = re.compile(rf"\s*{_LIST_MARKER}(?!\S)")
_RUN_IN_ITEM = re.compile(r"(?<=\w) [2-9]\Z")
"""Before a bracket that closes nothing: "Mix it 2) Bake it"."""
_OVERFLOW_CUTS = (
    re.compile(r"[,;:](?= )|[，、；]"),  # the end of a clause
    re.compile(r"(?<=[^\s\d])(?= [^\]\s]*\s)"),  # a space, but not after a number or inside a cue
    re.compile(r"\S(?=\s)"),  # any space
    re.compile(r"[^\d.,](?=[^\d.,])"),  # anywhere outside a number
)

# Some closing marks open a quotation in another language, where a word follows them.
_CLOSER = rf"""(?: (?! [“‘«‹»] \w ) [{CLOSERS}{EMPHASIS_OFF}{CODE_OFF}] | [{_THIN_SPACES}] » (?!\w) )"""
_ENDING = rf"[{SENTENCE_ENDS}]++ (?: [ ] \. (?!\w) )*+ {_CLOSER}*+"
_WHOLE_ENDING = Pattern(_ENDING, limit=40)
_PLAIN_ENDING = Pattern(rf"(?: \. | [!?؟]++ ) [{EMPHASIS_OFF}{CODE_OFF}]*+ (?= \s )", limit=40)
_SPACE = Pattern(r"\s | (?!.)", limit=1)
_DIGIT = Pattern(r"\d", limit=1)
_NEXT_CHARACTER = Pattern(rf"[\s{MARKS}]*+ (?P<next> .? )", limit=20)
_NEXT_WORD = Pattern(rf"[ {MARKS}]*+ (?P<next> \w*+ )", limit=30)
_NEXT_OF_ITEM = Pattern(rf"[ {MARKS}]*+ (?: (?P<comma> , ) | (?P<word> [\w'’-]++ ) )", limit=30)
_NEXT_ON_LINE = Pattern(rf"[ {_THIN_SPACES}{MARKS}]*+ (?P<next> .? )", limit=20)
_NEXT_MARKER = Pattern(rf"[ ] {_LIST_MARKER} [ ]", limit=10)
_MARKER_ON_NEXT_LINE = Pattern(rf"[ {MARKS}]*+ {_LIST_MARKER} [ ]", limit=20)
_AFTER_COLON = Pattern(rf"""[ {MARKS}]*+ (?: (?P<quote> ["“„«»「¿¡] ) | (?P<letter> \p{{L}} ) \p{{L}} )""", limit=8)
_GLOSS = Pattern(rf"[ \d«「〜～…{MARKS}]*+ (?P<letter> \p{{L}} )", limit=10)
_CAPITAL = Pattern(r"[ ] \p{Lu}", limit=2)
_SECOND_OF_PAIR = Pattern(rf"[ {MARKS}]*+ \w++ [ {MARKS}]++ \p{{Lu}}", limit=20)
_LATIN_WORDS = re.compile(r"[A-Za-z] [A-Za-z'’]++\Z")
_TRANSLATION = Pattern("[（「]", limit=1)
"""After those, it gets a piece, and so a voice, of its own."""
_DOT = Pattern(r"\.", limit=1)


class _Ends(Enum):
    CLAUSE = auto()
    SENTENCE = auto()


@dataclass(frozen=True)
class Cut:
    """A stretch of the input, spaces and marks included."""

    text: str
    end: int
    """Its end as an offset into all the input."""
    ends_sentence: bool
    language: str | None = None


def _prepositions(table: Language) -> frozenset[str]:
    return table.prepositions


def _copulas(table: Language) -> frozenset[str]:
    return table.copulas


def _sentence_openers(table: Language) -> frozenset[str]:
    return table.sentence_openers


def _is_lead_in(head: str, code: str) -> bool:
    said = visible(head).lower().split()
    return 0 < len(said) <= _LEAD_IN_WORDS and said[0] in words_in(_prepositions, code)


class Cutter:
    """Finds the cuts.

    With `hurries`, the first piece ends at a colon, "!", "?" or full stop without a look at the next word. That
    saves a token's wait, suits only text with no links in it, and may leave a stray mark on the next piece.
    A long first clause also ends before a phrase.
    """

    def __init__(self, language: str | None, *, hurries: bool, languages: Sequence[str] = ()) -> None:
        self._tracker = LanguageTracker(language, languages)
        self._own_scripts = scripts_of(base_code(language))
        self._hurries = hurries
        self.is_first = True
        """Whether the listener is still waiting for a first piece."""
        self._text = ""
        self._scanned = 0
        self._tracked = 0
        self._line = ""
        """The end of the current line, as far as it has been cut off."""
        self._offset = 0
        self._final = False
        self._space_follows = False

    def feed(self, text: str, *, space_follows: bool = False) -> list[Cut]:
        """`space_follows` promises that the text's last word or number is whole, which can only make a cut earlier."""
        cuts = []
        for part in slices(text):
            self._text += part
            cuts += self._cut_all(final=False)
        if space_follows and (self._text[-1:].isalpha() or self._text.endswith(",")):
            cuts += self._cut_all(final=False, space_follows=True)
        return cuts

    def drain(self) -> list[Cut]:
        """Cut what is pending. What follows is a fresh start, so its first piece is again a short one."""
        cuts = self._cut_all(final=True) + self._cut(len(self._text), _Ends.SENTENCE)
        self.is_first, self._line = True, ""
        return cuts

    def _cut_all(self, final: bool, space_follows: bool = False) -> list[Cut]:
        self._final, self._space_follows = final, space_follows
        cuts = []
        try:
            while found := self._next_cut():
                cuts += self._cut(*found)
        except Undecided:
            pass
        return cuts

    def _cut(self, at: int, ends: _Ends) -> list[Cut]:
        self._language_at(at)
        language = self._tracker.language
        self._tracker.start_piece()
        text, self._text = self._text[:at], self._text[at:]
        self._scanned = 0
        self._tracked -= at
        self._offset += at
        self._line = (self._line + text).rpartition("\n")[2][-2 * FULL_LINE_CHARS :]
        if not count_words(text):
            return []
        self.is_first = False
        return [Cut(text, self._offset, ends is _Ends.SENTENCE, language)]

    def _language_at(self, at: int) -> str:
        if at > self._tracked:
            self._tracker.read(self._text[self._tracked : at])
            self._tracked = at
        return self._tracker.likeliest

    def _next_cut(self) -> tuple[int, _Ends] | None:
        while hit := _CANDIDATE.search(self._text, self._scanned, MAX_PIECE_CHARS):
            self._scanned = at = hit.start()
            end, ends = self._judge(at)
            if ends and count_words(self._text[:at]):
                return end, ends
            self._scanned = max(end, at + 1)
        return (self._overflow_cut(), _Ends.CLAUSE) if len(self._text) > MAX_PIECE_CHARS else None

    def _ahead(self, pattern: Pattern, at: int) -> "Match | None":
        # Punctuation may yet take the place of that space, and these two patterns cannot tell the difference.
        sees_space = self._space_follows and pattern in (_NEXT_WORD, _DIGIT)
        return pattern.settle(self._text + " " if sees_space else self._text, at, self._final)

    def _next(self, pattern: Pattern, at: int) -> str:
        match = self._ahead(pattern, at)
        return match["next"] if match else ""

    def _judge(self, at: int) -> tuple[int, _Ends | None]:
        """Where the punctuation at `at` stops, and what it ends, if anything."""
        character, head = self._text[at], self._text[:at]
        if character in _BEFORE_A_GLOSS and self._is_before_a_gloss(head, at):
            return at + (character not in _GLOSS_OPENERS), _Ends.CLAUSE
        if character in _BEFORE_A_GLOSS and character not in _CLAUSE_ENDS:
            return at, None
        if character == " ":
            return at, self._before_word(head, at)
        if character in _CUE_MARKS:
            return at, _Ends.SENTENCE if visible(head).rstrip().endswith(tuple(".!?…")) else _Ends.CLAUSE
        if character == "\n":
            return at, None if self._is_wrapped(head, at) else _Ends.SENTENCE
        if character == ")":
            item = _RUN_IN_ITEM.search(head, max(0, at - 4))
            if item and not is_enclosed(head) and count_words(head[: item.start()]) and self._ahead(_CAPITAL, at + 1):
                return item.start(), _Ends.SENTENCE
            return at, None
        if character in ":：":
            return at + 1, self._after_colon(head, at) if self._hurries else None
        if character in _CLAUSE_ENDS:
            return at + 1, self._after_clause(head, at)
        return self._after_sentence(head, at)

    def _is_before_a_gloss(self, head: str, at: int) -> bool:
        """Whether the expected language follows a foreign phrase, whose voice could not read its script."""
        if LATIN in self._own_scripts or not (following := self._ahead(_GLOSS, at + 1)):
            return False
        if weigh(following["letter"]).script not in self._own_scripts:
            return False
        self._language_at(at)
        return LATIN in scripts_of(self._tracker.language or "") and count_words(head) > 1

    def _is_wrapped(self, head: str, at: int) -> bool:
        line = visible(self._line + head).rpartition("\n")[2]
        wrap = wrap_after(line, self._language_at(at), continues="\n" in visible(head).lstrip())
        if wrap is Wrap.NOTHING or self._ahead(_MARKER_ON_NEXT_LINE, at + 1):
            return False
        following = self._next(_NEXT_WORD, at + 1)
        return following[:1].islower() or bool(following and wrap is Wrap.ANY_WORD)

    def _before_word(self, head: str, at: int) -> _Ends | None:
        if (opening := _OPENING_MARKER.match(head)) and (marker := self._ahead(_NEXT_MARKER, at)):
            item = opening["item"]
            if marker["item"] == (str(int(item) + 1) if item.isdigit() else chr(ord(item[0]) + 1)):
                return _Ends.SENTENCE
        if not self.is_first or count_words(head) < HURRIED_WORDS or is_enclosed(head):
            return None
        table = TABLES.get(self._language_at(at))
        if not table or head.endswith((".", "-")):
            return None
        following = self._next(_NEXT_WORD, at)
        if not breathes_before(following, head, table, hurries=self._hurries):
            return None
        # "Paris and Rome", "Blutung und Frost"
        may_be_pair = following in table.conjunctions and last_word(head)[:1].isupper()
        return None if may_be_pair and self._ahead(_SECOND_OF_PAIR, at) else _Ends.CLAUSE

    def _after_clause(self, head: str, at: int) -> _Ends | None:
        if not self.is_first or is_enclosed(head):
            return None
        code = self._language_at(at)
        if not stands_alone(head, code, hurries=self._hurries):
            return None
        if head[-1:].isdigit() and self._ahead(_DIGIT, at + 1):
            return None
        if self._text[at] == ",":
            if may_be_mid_date(head) and self._next(_NEXT_CHARACTER, at + 1).isdigit():
                return None
            if may_be_mid_list(head, code) and self._list_goes_on(at + 1, code):
                return None
        return _Ends.CLAUSE

    def _list_goes_on(self, at: int, code: str) -> bool:
        """Whether a short item follows, and then another."""
        for count in range(_ITEM_WORDS + 1):
            if not (match := self._ahead(_NEXT_OF_ITEM, at)) or match["word"] in words_in(_prepositions, code):
                return False
            if match["word"] and not count and opens_a_clause(match["word"], code):
                return False
            if match["comma"] or is_conjunction(match["word"], code):
                return count > 0
            at = match.end()
        return False

    def _after_colon(self, head: str, at: int) -> _Ends | None:
        word = last_word(head.rstrip(_THIN_SPACES))
        if word not in words_in(_copulas, self._language_at(at)) and (ends := self._after_clause(head, at)):
            return ends
        is_label = not word.isalpha() or word.isupper()
        if is_label or is_enclosed(head) or not (following := self._ahead(_AFTER_COLON, at + 1)):
            return None
        # A translation gets a piece, and so a voice, of its own.
        is_set_apart = following["quote"] or weigh(following["letter"]).script != weigh(word[-1]).script
        return _Ends.CLAUSE if is_set_apart else None

    def _after_sentence(self, head: str, at: int) -> tuple[int, _Ends | None]:
        character = self._text[at]
        said = visible(head) if character == "." else visible(head).rstrip(_THIN_SPACES)
        *_, previous, token = "", *(word.lstrip("(\"'“‘„«»¿¡") for word in re.split(r"\s", said[-60:]))
        dot = self._dot_after(token, previous, head, at) if character == "." and token else None
        if character == "!" and is_exclaimed_name(token, self._language_at(at)):
            dot = Dot.UNSURE
        if self.is_first and not dot and not is_enclosed(head):
            if (character in _SURE_ENDS and character not in "！？॥") or (self._hurries and character in "!?！？؟"):
                return at + 1, _Ends.SENTENCE
            is_marker = _OPENING_MARKER.fullmatch(self._text[: at + 1])
            if self._hurries and character == "." and token and not is_marker and self._ahead(_SPACE, at + 1):
                return at + 1, _Ends.SENTENCE
        # The model may stall here, so a sentence that is plainly over does not wait for the next one to begin.
        is_plain = token and not dot and ((self._hurries and character == ".") or not is_enclosed(head))
        if is_plain and (plain := self._ahead(_PLAIN_ENDING, at)):
            return plain.end(), None if _OPENING_MARKER.fullmatch(self._text[: plain.end()]) else _Ends.SENTENCE
        ending = self._ahead(_WHOLE_ENDING, at)
        end = ending.end() if ending else at + 1
        if character == "．":
            return end, None if head[-1:].isdigit() else _Ends.SENTENCE
        if not _SURE_ENDS.isdisjoint(self._text[at:end]):
            return end, None if self._is_reported(at, end) else _Ends.SENTENCE
        if dot in (None, Dot.UNSURE) and _LATIN_WORDS.search(said[-40:]) and self._ahead(_TRANSLATION, end):
            return end, _Ends.SENTENCE
        if not self._ahead(_SPACE, end) or _OPENING_MARKER.fullmatch(self._text[:end]):
            return end, None
        if dot:
            return end, _Ends.SENTENCE if self._ends_sentence(dot, head, token, end) else None
        punctuation = self._text[at:end]
        if punctuation == ".":
            return end, _Ends.SENTENCE
        if punctuation.count(".") == 3 and (not token or head.endswith("[")):
            return end, None
        following = self._next(_NEXT_CHARACTER, end)
        return end, None if following.islower() or following == "(" else _Ends.SENTENCE

    def _is_reported(self, at: int, end: int) -> bool:
        """Whether a quotation closes here and its sentence goes on, in a script with no small letters to show it."""
        if self._text[end - 1] not in CLOSERS or not (table := TABLES.get(self._language_at(at))):
            return False
        return self._next(_NEXT_CHARACTER, end) in table.joints

    def _dot_after(self, token: str, previous: str, head: str, at: int) -> Dot | None:
        code = self._language_at(at)
        # A reply that opens with "No." is an answer far more often than the start of "No. 1", and must not wait.
        if self.is_first and count_words(head) == 1 and is_interjection(token, code):
            return None
        if dot := dot_after(token, previous, code):
            return Dot.UNSURE if token.isdigit() and not may_be_ordinal(previous, code) else dot
        # Once a voice has something to say, a look at the next character costs the listener nothing.
        may_wait = not self.is_first or previous[-1:].isdigit()
        return Dot.UNSURE if may_wait and self._hurries and may_be_clipped(token, code) else None

    def _ends_sentence(self, dot: Dot, head: str, token: str, end: int) -> bool:
        if dot is Dot.TITLE:
            return False
        if dot is Dot.UNSURE:
            start = self._next(_NEXT_ON_LINE, end)
            return not (start.islower() or start.isdigit() or start in _GOES_ON)
        match = self._ahead(_NEXT_WORD, end)
        if not match or not (following := match["next"])[:1].isupper():
            return False
        if len(following) == 1 and self._ahead(_DOT, match.end()):
            return False
        code = self._tracker.likeliest
        is_title = dot_after(following, "", code) is Dot.TITLE
        if following == "I" or (is_title and len(token) > 1 and ("." in token or token.isupper())):
            # These have a capital anywhere, so the words before must show whether a sentence is complete.
            return not _is_lead_in(head, code)
        return following.lower() in words_in(_sentence_openers, code)

    def _overflow_cut(self) -> int:
        """The best place in a sentence that is too long, leaving a piece of a fair size."""
        head = self._text[:MAX_PIECE_CHARS]
        for pattern in _OVERFLOW_CUTS:
            ends = [match.end() for match in pattern.finditer(head)]
            if ends and ends[-1] > MAX_PIECE_CHARS // 3:
                return ends[-1]
        return MAX_PIECE_CHARS


class Segmenter:
    """Plain text in, pieces out."""

    def __init__(self, language: str | None = "en") -> None:
        self._cutter = Cutter(language, hurries=False)

    def feed(self, text: str) -> list[str]:
        return [cut.text.strip() for cut in self._cutter.feed(text)]

    def flush(self) -> list[str]:
        return [cut.text.strip() for cut in self._cutter.drain()]
