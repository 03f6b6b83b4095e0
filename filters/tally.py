"""Which of the languages that share a script a text is in. Words vote, and older votes fade."""

from collections.abc import Sequence

from filters.evidence import HINT, Evidence, Votes, can_spell, common_words, likelihood, scripts_of, written_in
from filters.languages import DEFAULT_CODES

_FADE_PER_VOTE = 0.85
_FADE_PER_SENTENCE = 0.25
_FORGOTTEN_SCORE = 0.05
_ONE_WORD = 0.8
_TWO_WORDS = 1.5
_SWITCH_MARGIN = 2.2
"""About three common words that the current language lacks."""
_SURE_SCORE = 2.8
"""With this score and a lead, the rest of a sentence's votes for the leader go uncounted, to keep plain prose cheap."""
_LEAN_MARGINS = {False: 0.4, True: 0.75}
"""What a rival must lead by: one hint against the seed, and more once the text has borne the seed out."""
_LISTENERS_BONUS = 1.2
_UNLISTED_VOTE = 0.75
"""An expected language whose words we do not know has every word that no other language claims."""
_STRANGE_WORDS = 6
"""This many unlisted words in a row, some with accents, are a language that we cannot name."""
_STRANGE_ACCENTS = 2


class Tally:
    def __init__(self, script: str, seed: str, listeners: Sequence[str]) -> None:
        self._suggested = written_in(script)
        self._expected = [code for code in (seed, *listeners) if code and script in scripts_of(code)]
        # A default seed may be nobody's choice.
        self._is_told = bool(self._expected) and (bool(listeners) or seed not in DEFAULT_CODES)
        self.language: str | None = next(iter((*self._expected, *self._suggested)), None)
        self._is_borne_out = self._is_beyond_doubt = self._has_heard_a_word = False
        self._has_led = False
        """Whether the text's own words have ever spoken for `language`."""
        self._returns_to: str | None = None
        """The expected language, during a sentence in another."""
        self._just_left: str | None = None
        self._scores: dict[str, float] = {}
        self._unlisted = 0
        self._accented = 0
        self._short_sentence: str | None = None
        """The language of the latest sentence, where that is plain but does not change `language`."""
        self._starts_sentence = True

    def copy(self) -> "Tally":
        twin = Tally.__new__(Tally)
        twin.__dict__ = self.__dict__.copy()
        return twin

    __copy__ = copy

    @property
    def spoken(self) -> str | None:
        """The language in which to say the latest sentence."""
        return self._short_sentence or self.language

    @property
    def is_backed(self) -> bool:
        """Whether more than a default is behind `language`."""
        return self._is_borne_out or self._is_told

    @property
    def is_as_expected(self) -> bool:
        """Whether the latest sentence is in the expected language, and the text has shown as much."""
        return self._is_at_home and self._has_led and not self._short_sentence

    @property
    def unopposed(self) -> str | None:
        """`language`, unless the latest words speak for another."""
        is_opposed = self._returns_to or self._short_sentence or self._leader() != self.language
        return None if is_opposed else self.language

    @property
    def is_blank(self) -> bool:
        """Whether nothing but a default is behind `leaning`."""
        return not (self._is_told or self._has_heard_a_word or self._suggested)

    @property
    def is_settled(self) -> bool:
        """Whether the text itself, rather than the seed or a tie, is behind `leaning`."""
        if self._is_told and not self._is_at_home:
            return False
        leader = self._leader()
        if self._is_borne_out or len(self._suggested) == 1:
            return leader == self.language
        if leader != self.language:
            return self._lead(leader) >= _TWO_WORDS and self._margin(leader) > HINT
        return self._margin(leader) > HINT

    @property
    def likeliest(self) -> str:
        """The best guess, however weak; empty if unknown."""
        if self._is_borne_out and self.language is None:
            return ""
        leader = self._leader()
        if self._is_at_home:
            # One word may be a loan or a term of a game.
            margin = _TWO_WORDS if self._has_led or leader in self._expected else _ONE_WORD
        else:
            margin = _LEAN_MARGINS[self._is_borne_out and leader not in self._expected[:1]]
        return leader if self._lead(leader) >= margin else self.language or ""

    @property
    def leaning(self) -> str:
        """The language in which to add a word. Empty in doubt, since none is better than a wrong one."""
        code = self.likeliest
        if code == self.language or not code:
            if self._is_at_home and self._has_led:
                return code
            rival = self._leader()
            is_behind = self._lead(rival) > (HINT if self._is_told else HINT / 2) and self._scores.get(rival, 0) >= 1
            is_unheard = self._unlisted >= _STRANGE_WORDS and not (self._scores.get(code) or self.is_backed)
            return "" if is_behind or (is_unheard and not self._suggested) else code
        if code in self._expected or (code in DEFAULT_CODES and not self._is_told):
            return code
        # Accents alone, such as the ä of German and Finnish, do not break a tie.
        level = self._level_with(code)
        is_tied = any(likelihood(rival) >= likelihood(code) or not self._has_heard_a_word for rival in level)
        evidence = min(self._lead(code), self._scores.get(code, 0))
        return "" if is_tied or evidence < (_TWO_WORDS if self._is_told else _ONE_WORD) else code

    @property
    def _is_at_home(self) -> bool:
        return self._is_told and self.language == self._expected[0]

    @property
    def is_confirmed(self) -> bool:
        return self._is_borne_out and self.is_settled

    def confirm(self) -> None:
        """Words that go uncounted have spoken for `language`."""
        self._is_borne_out = self._has_led = self._has_heard_a_word = True

    def end_sentence(self) -> None:
        self._fade(_FADE_PER_SENTENCE)
        if self._returns_to:
            # One foreign sentence is an example or a slogan. The next is foreign only if its own words say so.
            self._short_sentence = self._just_left = self.language
            self.language, self._returns_to = self._returns_to, None
        elif not self._starts_sentence:
            self._just_left = None
        self._starts_sentence = True

    def count(self, token: str, evidence: Evidence) -> None:
        votes = evidence.votes
        if self._is_beyond_doubt and (not votes or votes.get(self.language or "", 0) > 0):
            return
        if self._starts_sentence:
            self._short_sentence, self._starts_sentence = None, False
        if evidence.is_listed and evidence.is_strong:
            self._unlisted = self._accented = 0
            self._has_heard_a_word = True
        elif token.islower() and not self._suggested:
            self._note_unlisted(token)
        if not evidence.is_listed and self.language in self._expected and self.language not in common_words():
            votes = {self.language: _UNLISTED_VOTE, **votes}
        if votes:
            self._vote(votes, evidence.is_strong)

    def _vote(self, votes: Votes, is_strong: bool) -> None:
        scores = self._fade(_FADE_PER_VOTE)
        for code, weight in votes.items():
            scores[code] = scores.get(code, 0) + weight
        leader, self._short_sentence = self._leader(), None
        if leader == self.language:
            score = scores.get(leader, 0)
            self._has_led = self._has_led or score >= _TWO_WORDS or (score >= HINT and self._margin(leader) > 0)
            self._is_borne_out = self._is_borne_out or score >= _SWITCH_MARGIN
            self._is_beyond_doubt = score >= _SURE_SCORE and self._margin(leader) >= _TWO_WORDS
        elif is_strong and self._is_convincing(leader):
            is_excursion = self._is_at_home and self._has_led and leader != self._just_left
            self._returns_to = self.language if is_excursion else None
            self.language, self._is_borne_out = leader, self._lead(leader) >= _SWITCH_MARGIN or not self._suggested
        elif not self._is_borne_out and self._lead(leader) >= _TWO_WORDS and self._margin(leader) >= 1:
            self._short_sentence = leader if leader in self._expected or not self._is_told else None

    def _is_convincing(self, leader: str) -> bool:
        if self._is_told and leader == self._expected[0]:
            return self._lead(leader) >= _ONE_WORD
        if self._lead(leader) >= (_TWO_WORDS if leader == self._just_left else _SWITCH_MARGIN):
            return True
        if self.language is None:
            return self._margin(leader) > HINT
        # The script's likeliest language was only a guess.
        return not (self._expected or self._is_borne_out) and self._lead(leader) > HINT

    def _leader(self) -> str:
        scores, current = self._scores, self.language or ""
        own = scores.get(current, 0)
        if not scores or (own >= 0 and own >= max(scores.values())):
            return current
        return max((*(self._suggested or ("",)), *scores), key=self._rank)

    def _rank(self, code: str) -> tuple[float, bool, int]:
        score = self._scores.get(code, 0)
        is_expected = code in self._expected
        # Between two rivals, the listeners' one has the benefit of the doubt.
        is_favoured = is_expected and code != self.language and score > self._scores.get(self.language or "", 0)
        return score + _LISTENERS_BONUS * is_favoured, is_expected, likelihood(code)

    def _lead(self, code: str) -> float:
        return self._scores.get(code, 0) - self._scores.get(self.language or "", 0)

    def _margin(self, code: str) -> float:
        """Its lead over the next best."""
        rivals = {it: self._scores.get(it, 0) for it in self._suggested} if self._suggested else {"": 0, **self._scores}
        rivals.pop(code, 0)
        return self._scores.get(code, 0) - max(rivals.values(), default=0)

    def _level_with(self, code: str) -> list[str]:
        return [rival for rival, score in self._scores.items() if rival != code and score == self._scores.get(code)]

    def _fade(self, factor: float) -> dict[str, float]:
        self._is_beyond_doubt = False
        # A new dictionary each time, so that a copy can read ahead on its own.
        self._scores = {code: score * factor for code, score in self._scores.items() if abs(score) > _FORGOTTEN_SCORE}
        return self._scores

    def _note_unlisted(self, token: str) -> None:
        self._unlisted += 1
        self._accented += not token.isascii() and not can_spell(self.language or "", token)
        if self._unlisted >= _STRANGE_WORDS and self._accented >= _STRANGE_ACCENTS:
            self.language, self._is_borne_out, self._accented = None, True, 0
