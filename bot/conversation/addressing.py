"""Decides whether a transcript calls someone by name.

A call is the name at either end of a sentence. A recogniser may spell it oddly or split it ("say a bull"), but
it keeps the consonants, and that is what tells it from everyday look-alikes ("stable", "payable").
"""

from collections.abc import Iterable, Iterator

import regex
from rapidfuzz import fuzz

from bot.conversation.words import COURTESIES, in_any_language, leading, plain_words, trailing

SENTENCE = regex.compile(r"(?:\b(?:Mrs?|Ms|Dr|Sra?|St)\.|[^.!?…。！？])+[.!?…。！？]*")
CLAUSE_BREAK = regex.compile(r"[,;:—–，、¿¡]|\s-\s")
UNSPACED_SCRIPT = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]")
DECORATION = regex.compile(r"[\[(][^\])]*[\])]|(?<=\p{Ll})(?:Bot|AI)\b|\b(?i:bot|ai)\b")
VOWELS = regex.compile(r"(?<!^)[aeiouw]+(?!$)")
SAME_SOUND = [
    (regex.compile(spelling), sound)
    for spelling, sound in (
        (r"ph", "f"),
        (r"c(?=[eiy])|z", "s"),
        (r"ck|c(?!h)|q", "k"),
        (r"x", "ks"),
        (r"(?<![cst])h", ""),
        (r"ee|ie$|ey$|y", "i"),
        (r"(.)\1+", r"\1"),
        (r"(?<=[^aeiou])(?:le|[aeiou]l)$", "l"),
        (r"(?<=[aeiou][^aeiou]+)e$", ""),
    )
]
# One changed vowel makes a short name another word (Max, mix), so it has to sound exactly right.
SHORT_NAME_LETTERS = 4
MIN_LIKENESS = 72
EXTRA_WORDS = 2

OPENERS = COURTESIES | in_any_language(lambda words: words.misheard_greetings)
BEFORE_MENTION = in_any_language(lambda words: words.before_mention)
AFTER_MENTION = in_any_language(lambda words: words.after_mention)
SUBJECTS = in_any_language(lambda words: words.subjects)

Wording = tuple[str, ...]


def spoken_names(names: Iterable[str]) -> set[Wording]:
    """People leave out the decorations of a display name: "[AI] Nova Bot" is called Nova."""
    return {words for name in names for form in (name, DECORATION.sub("", name)) if (words := plain_words(form))}


def without_call(text: str, names: Iterable[str]) -> str | None:
    """The plain words around the name when `text` calls one of `names`, sentence by sentence; otherwise None."""
    known = spoken_names(names)
    called = False
    sentences = []
    for sentence in SENTENCE.findall(text):
        clauses = [words for clause in CLAUSE_BREAK.split(sentence) if (words := plain_words(clause))]
        rest = next((rest for name in known for rest in _around(name, clauses, is_question="?" in sentence)), None)
        called |= rest is not None
        sentences.append(" ".join(plain_words(sentence) if rest is None else rest))
    return ". ".join(filter(None, sentences)) if called else None


def _around(name: Wording, clauses: list[Wording], *, is_question: bool) -> Iterator[Wording]:
    words = tuple(word for clause in clauses for word in clause)
    if UNSPACED_SCRIPT.search(whole := "".join(name)):
        said = "".join(words)
        if said.startswith(whole) or said.endswith(whole):
            yield (said.replace(whole, ""),)
        return
    breaks = {sum(map(len, clauses[:count])) for count in range(len(clauses) + 1)}
    sizes = range(1, len(name) + EXTRA_WORDS + 1)
    for start in _starts(words):
        for end in (start + size for size in sizes if start + size <= len(words)):
            rest = words[end:]
            mention = leading(rest, AFTER_MENTION) > 0 and not (is_question or leading(rest[1:], SUBJECTS))
            if _sounds_like(words[start:end], name) and (end in breaks or not mention):
                yield words[:start] + rest
    for end in _ends(words):
        for start in (end - size for size in sizes if size <= end):
            mention = trailing(words[:start], BEFORE_MENTION) > 0
            if _sounds_like(words[start:end], name) and (start in breaks or not mention):
                yield words[:start] + words[end:]
    # Set off by commas, the name is a call wherever it stands: "One more thing, Sayable, is it far?"
    for index, clause in enumerate(clauses):
        if _sounds_like(clause, name):
            yield tuple(word for other in clauses[:index] + clauses[index + 1 :] for word in other)


def _starts(words: Wording) -> Iterator[int]:
    yield (start := 0)
    while skipped := leading(words[start:], OPENERS):
        yield (start := start + skipped)


def _ends(words: Wording) -> Iterator[int]:
    yield (end := len(words))
    while skipped := trailing(words[:end], COURTESIES):
        yield (end := end - skipped)


def _sounds_like(said: Wording, name: Wording) -> bool:
    heard, wanted = _sound(said), _sound(name)
    if len(wanted) <= SHORT_NAME_LETTERS:
        return heard == wanted
    return VOWELS.sub("", heard) == VOWELS.sub("", wanted) and fuzz.ratio(heard, wanted) >= MIN_LIKENESS


def _sound(words: Wording) -> str:
    letters = "".join(words)
    for spelling, sound in SAME_SOUND:
        letters = spelling.sub(sound, letters)
    return letters
