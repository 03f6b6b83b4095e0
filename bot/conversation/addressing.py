"""Decides whether a transcript calls someone by name.

A call is the name at either end of a sentence. A recogniser may spell it oddly or split it ("say a bull"), but
it keeps the consonants, and that is what tells it from everyday look-alikes ("stable", "payable"). It may also
write it in the script of the speaker's language.
A name that is itself an everyday word must be said exactly, and set off as a call: "Bot lane is losing" is none.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise, takewhile

import regex
from rapidfuzz import fuzz

from bot.conversation import name_sounds
from bot.conversation.name_sounds import sounds, sounds_like
from bot.conversation.spoken_commands import MOST_COURTESIES, bare_command, opts_out
from bot.conversation.transliteration import in_latin
from bot.conversation.vocabulary import Vocabulary, are_everyday
from bot.conversation.words import (
    COURTESIES,
    UNIT,
    UNSPACED_CHARACTER,
    UNSPACED_LETTER,
    Command,
    Words,
    alternatives,
    in_any_language,
    leading,
    pattern,
    phrases,
    plain_words,
    trailing,
    units,
    word_count,
)
from filters.languages import DEFAULT_CODES, TABLES

SENTENCE = regex.compile(r"(?:\b(?:Mrs?|Ms|Dr|Sra?|St)\.|[^.!?…。！？؟।])+[.!?…。！？؟।]*")
QUESTION_MARK = regex.compile(r"[?？؟]")
FULL_STOP = regex.compile(r"[.。।]\W*$")
CLAUSE_BREAK = regex.compile(r"[,;:—–，、،¿¡]|\s-\s")
UNSPACED_SCRIPT = regex.compile(UNSPACED_LETTER)
SCRIPT = regex.compile(r"(\p{Han})|(\p{Hiragana})|([\p{Katakana}ー])|(\p{Hangul})|(\p{Thai})|(\p{Latin})")
SCRIPT_WITHOUT_EDGES = regex.compile(r"[\p{Han}\p{Thai}]")
DECORATION = regex.compile(r"[\[(][^\])]*[\])]|(?<=\p{Ll})(?:Bot|AI)\b|\b(?i:bot|ai)\b")
HALF_VOWEL = regex.compile("[jy]")
MIN_RESEMBLANCE = 50
EXTRA_WORDS = 2
GREETING_WORDS = 2
MOST_NAME_CHARACTERS = 12
# Small capitals and the like, and a word that mixes alphabets for its looks. No recogniser writes either.
ORNAMENTAL = regex.compile(
    r"[\p{Block=PhoneticExtensions}ʀʏɢɪɴʙʜʟꜰꜱ]|\p{Latin}[\p{Greek}\p{Cyrillic}]|[\p{Greek}\p{Cyrillic}]\p{Latin}"
)

# Kept so that code written for version 0.1.0 can still import them.
VOWELS = name_sounds.VOWELS
SAME_SOUND = name_sounds.SAME_SOUND
SHORT_NAME_LETTERS = name_sounds.SHORT_NAME_LETTERS
MIN_LIKENESS = name_sounds.MIN_LIKENESS
OPENERS = COURTESIES | in_any_language(lambda words: words.misheard_greetings)
BEFORE_MENTION = in_any_language(lambda words: words.before_mention)
AFTER_MENTION = in_any_language(lambda words: words.after_mention)
SUBJECTS = in_any_language(lambda words: words.subjects)

Wording = tuple[str, ...]
Span = tuple[int, int]


@dataclass(frozen=True)
class _Sentence:
    """A place is a count of the `words`, which are characters in a script with no spaces."""

    text: str
    words: Wording
    breaks: list[int]  # where punctuation sets words off
    gaps: set[int]  # where there is that, or a space
    starts: list[int]  # where nothing but greetings has gone before
    ends: list[int]  # where nothing but courtesies follows
    is_question: bool
    vocabulary: Vocabulary

    @classmethod
    def read(cls, text: str, vocabulary: Vocabulary) -> "_Sentence":
        words, courtesies = units(text), vocabulary.greetings.courtesies
        breaks = sorted({0, *accumulate(len(units(clause)) for clause in CLAUSE_BREAK.split(text))})
        gaps = {0, *accumulate(len(UNIT.findall(word)) for word in plain_words(text))}
        starts, ends = [0], [len(words)]
        openers = phrases(courtesies, vocabulary.grammar.misheard_greetings)
        while len(starts) <= MOST_COURTESIES and (skipped := leading(words[starts[-1] :], openers)):
            starts.append(starts[-1] + skipped)
        while len(ends) <= MOST_COURTESIES and (skipped := trailing(words[: ends[-1]], phrases(courtesies))):
            ends.append(ends[-1] - skipped)
        return cls(text, words, breaks, gaps, starts, ends, is_question(text, vocabulary.grammar), vocabulary)

    def name_places(self, name_size: int) -> list[Span]:
        """At either end, after a greeting's worth of words, or between commas."""
        words, endings = self.words, phrases(self.vocabulary.greetings.name_endings)
        is_unspaced = any(map(UNSPACED_CHARACTER.match, words))
        sizes = range(1, name_size + (MOST_NAME_CHARACTERS if is_unspaced else EXTRA_WORDS) + 1)
        starts = (*self.starts, *self.after_one_word, GREETING_WORDS)
        spans = {(start, start + size) for start in starts for size in sizes}
        spans |= {(end - size, end) for end in self.ends for size in sizes}
        spans |= {(start, end) for start, end in pairwise(self.breaks) if end - start in sizes}
        spans |= {(start, end - trailing(words[start:end], endings)) for start, end in spans if start >= 0}
        return sorted((start, end) for start, end in spans if 0 <= start < end <= len(words))

    @cached_property
    def after_one_word(self) -> list[int]:
        counts = ((place, word_count(" ".join(self.words[:place]))) for place in range(1, MOST_NAME_CHARACTERS))
        return [place for place, count in takewhile(lambda counted: counted[1] <= 1, counts) if count == 1]

    def is_edge(self, place: int) -> bool:
        """Whether a word may begin or end here. In Japanese, a change of script shows that."""
        return place in self.gaps or place in self.starts or place in self.ends or place in self.script_changes

    @cached_property
    def script_changes(self) -> set[int]:
        scripts = [found and found.lastindex for found in map(SCRIPT.match, self.words)]
        places = range(1, len(scripts))
        return {place for place in places if scripts[place - 1] != scripts[place] and self.words[place] != "ー"}

    def without(self, span: Span) -> str:
        kept = [place for place in range(len(self.words)) if place not in range(*span)]
        return "".join(" " * (place in self.gaps or place == span[1]) + self.words[place] for place in kept).strip()


def spoken_names(names: Iterable[str]) -> set[Wording]:
    """People leave out the decorations of a display name: "[AI] Nova Bot" is called Nova."""
    return {words for name in names for form in (name, DECORATION.sub("", name)) if (words := plain_words(form))}


def can_be_called(name: str) -> bool:
    """Whether a person can say `name` and a recogniser write it. An emoji, symbols or a lone letter will not do."""
    forms = ["".join(words) for words in spoken_names([name])]
    return any(
        not ORNAMENTAL.search(form) and (sum(map(str.isalpha, form)) > 1 or UNSPACED_SCRIPT.search(form))
        for form in forms
    )


def is_everyday_word(name: str, languages: Sequence[str] = DEFAULT_CODES) -> bool:
    """Whether `name` wakes the bot only when it is set off as a call, in one of these languages."""
    return bool(words := plain_words(name)) and are_everyday(words, languages)


def is_question(sentence: str, table: Words) -> bool:
    return bool(QUESTION_MARK.search(sentence) or trailing(units(sentence), phrases(table.question_endings)))


def without_call(
    text: str, names: Iterable[str], languages: Sequence[str] | None = None, recognised: str | None = None
) -> str | None:
    """The plain words around the name when `text` calls one of `names`, sentence by sentence; otherwise None.

    `languages` are the speaker's, and `recognised` is the one that the recogniser reported.
    """
    known = sorted(spoken_names(names), key=len, reverse=True)
    vocabulary = Vocabulary.of(text, languages, recognised, map(" ".join, known))
    called = False
    sentences = []
    for part in SENTENCE.findall(text):
        sentence = _Sentence.read(part, vocabulary)
        span = next((span for name in known for span in _calls(name, sentence)), None)
        called |= span is not None
        sentences.append(sentence.without(span or (0, 0)))
    return ". ".join(filter(None, sentences)) if called else None


def resembles_name(text: str, names: Iterable[str], vocabulary: Vocabulary) -> bool:
    """Whether `text` could be the name alone, misheard: "Okay, Samuel". A recogniser does worst on a word or two."""
    sentence = _Sentence.read(text, vocabulary)
    said = sentence.words[sentence.starts[-1] :]
    if not 0 < word_count(" ".join(said)) <= EXTRA_WORDS:
        return False
    pairs = (pair for name in spoken_names(names) for pair in sounds(said, name))
    return any(fuzz.ratio(heard, wanted) >= MIN_RESEMBLANCE for heard, wanted in pairs)


def _calls(name: Wording, sentence: _Sentence) -> Iterator[Span]:
    words, endings = sentence.words, phrases(sentence.vocabulary.greetings.name_endings)
    found: set[int] = set()  # so that in "Nova ha detto" the verb does not pass for the end of the name
    for start, end in sentence.name_places(len(units(" ".join(name)))):
        if start not in found and _is_the_name(name, (start, end), sentence):
            if sounds_like(words[start:end], name, exactly=True):
                found.add(start)
            span = start, end + leading(words[end:], endings)
            if _is_called(name, span, sentence):
                yield span
    fused = _fused(sentence.vocabulary.grammar.fused_greetings)
    for start, end in pairwise(sentence.breaks):
        said = (fused.sub("", words[start]), *words[start + 1 : end])
        is_fused = said[0] != words[start] and sounds_like(said, name)
        if is_fused and not are_everyday(name, sentence.vocabulary.spoken):
            yield start, end


@lru_cache(maxsize=64)
def _fused(greetings: str) -> regex.Pattern[str]:
    """A greeting that the recogniser has run together with the next word."""
    return regex.compile(rf"^{alternatives(greetings)}(?=\w{{3}})")


def _is_the_name(name: Wording, span: Span, sentence: _Sentence) -> bool:
    (start, end), table = span, sentence.vocabulary.greetings
    said, rest = sentence.words[start:end], sentence.words[end:]
    is_exact = "".join(said) == "".join(name)
    if is_exact and SCRIPT_WITHOUT_EDGES.match(said[0]):
        return True
    # Part of a longer word is not the name: ボサノバ, 노바스코샤.
    known = phrases(table.name_endings, table.clause_openers, table.request_openers, *table.commands.values())
    if not (sentence.is_edge(start) and (sentence.is_edge(end) or leading(rest, known))):
        return False
    # In "ノヴァは" the particle would pass for a long vowel.
    return is_exact or (sentence.script_changes.isdisjoint(range(start + 1, end)) and sounds_like(said, name))


def _is_called(name: Wording, span: Span, sentence: _Sentence) -> bool:
    (start, end), vocabulary = span, sentence.vocabulary
    before, after, grammar = sentence.words[:start], sentence.words[end:], vocabulary.grammar
    is_first, is_last = start in sentence.starts, end in sentence.ends
    is_everyday = are_everyday(name, vocabulary.spoken)
    if is_everyday and not sounds_like(sentence.words[start:end], name, exactly=True):
        return False
    # Set off by commas, the name is a call wherever it stands: "One more thing, Sayable, is it far?"
    if (is_first or start in sentence.breaks) and (is_last or end in sentence.breaks):
        return True
    if (is_first or is_last) and _must_be_obeyed(before + after, vocabulary):
        return True
    is_hailed = trailing(before, phrases(vocabulary.greetings.hails)) > 0
    asks = leading(after, phrases(grammar.request_openers)) > 0
    opens_a_clause = leading(after, phrases(grammar.clause_openers)) > 0
    wants_an_answer = sentence.is_question or asks
    is_set_off = is_hailed and start in sentence.after_one_word and end in sentence.breaks
    if is_set_off and (opens_a_clause or wants_an_answer):
        return True
    # A short name is often a word in some other language, or half of another name.
    is_short = len("".join(name)) <= SHORT_NAME_LETTERS
    if is_short and is_last and _ends_another_name(span, sentence):
        return False
    # With no grammar to go by, only a comma would make a call of a statement: "Нова година идва."
    may_be_a_word = is_short and start == 0 and vocabulary.may_be_unknown and FULL_STOP.search(sentence.text)
    if may_be_a_word and not opens_a_clause and not UNSPACED_CHARACTER.match(after[0]):
        return asks
    if is_everyday or _is_plain_word(span, sentence):
        return is_first and (asks or (is_hailed and opens_a_clause))
    if is_first and (asks or opens_a_clause or not _is_said_of_it(span, sentence)):
        return True
    if trailing(before, phrases(grammar.before_mention)):
        return False
    # "We never won before Sayable" is a statement, and only a comma would make it a call.
    if is_last and (sentence.is_question or not leading(before, phrases(grammar.others))):
        return True
    if not sounds_like(sentence.words[start:end], name, exactly=True):
        return False
    # What comes before may be a greeting that no list has: "Hej Nova, hvad er klokken?", "Dzień dobry Nova, ...?"
    signs = (end in sentence.breaks or opens_a_clause, wants_an_answer)
    if start in sentence.after_one_word:
        return (any(signs) or _is_borrowed_hail(before[0], grammar)) if vocabulary.may_be_unknown else all(signs)
    return start == GREETING_WORDS and vocabulary.may_be_unknown and all(signs)


def _ends_another_name(span: Span, sentence: _Sentence) -> bool:
    """Whether a name in mid-sentence runs into this one, as in "Radio Nova". After a plain request, it is a call."""
    written, start, vocabulary = sentence.text.split(), span[0], sentence.vocabulary
    last_words = dict(zip(accumulate(len(units(word)) for word in written), written, strict=True))
    previous = last_words.get(start, "")
    if start < 2 or start - 1 in sentence.breaks or not (previous.istitle() and previous[1:].isalpha()):
        return False
    if any(leading(sentence.words[place:], phrases(vocabulary.grammar.request_openers)) for place in sentence.starts):
        return False
    # German gives every noun a capital, and an article shows that it is one.
    tables = (TABLES[code] for code in vocabulary.spoken)
    articles = phrases("", *(word for table in tables for word in table.articles | table.determiners))
    return not trailing(sentence.words[: start - 1], articles)


def _is_borrowed_hail(word: str, table: Words) -> bool:
    """Many languages have "hey", and spell it their own way: "Hej", "Хей"."""
    hails = {HALF_VOWEL.sub("i", "".join(hail)) for hail in phrases(table.hails)}
    return HALF_VOWEL.sub("i", in_latin(word)) in hails


def _is_plain_word(span: Span, sentence: _Sentence) -> bool:
    """Whether the name came out as an everyday word. In a language with no list of those, small letters show it."""
    said, vocabulary = "".join(sentence.words[slice(*span)]), sentence.vocabulary
    if are_everyday([said], vocabulary.spoken):
        return True
    small = " ".join(word for word in sentence.text.split() if word.islower())
    return vocabulary.may_be_unknown and said in plain_words(small)


def _must_be_obeyed(rest: Wording, vocabulary: Vocabulary) -> bool:
    return bare_command(rest, vocabulary.commands) is Command.STOP or opts_out(rest, vocabulary)


def _is_said_of_it(span: Span, sentence: _Sentence) -> bool:
    """Whether the words that follow a name, with no comma between, have it as their subject."""
    rest, table = sentence.words[span[1] :], sentence.vocabulary.grammar
    if span[1] not in sentence.gaps and leading(rest, phrases(table.particles)):
        return True
    # "Sayable is it late" and "Sayable can I ask" turn a verb and its subject round.
    has_verb = leading(rest, phrases(table.linking_verbs, table.asking_verbs))
    if has_verb and leading(rest[1:], phrases(table.subjects, table.pronouns)):
        return False
    asks = leading(rest, phrases(table.asking_verbs, table.courtesies))
    if pattern(table.present_verbs).fullmatch(rest[0]) and not asks and leading(rest[1:], phrases(table.objects)):
        return True
    is_verb = pattern(table.telling_verbs).fullmatch(rest[0])
    tells = is_verb or leading(rest, phrases(table.after_mention, table.verb_openers))
    # In "Baron pit is warded" the name is half of the subject.
    return bool(tells or leading(rest[1:], phrases(table.linking_verbs))) and not sentence.is_question
