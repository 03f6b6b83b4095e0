"""Reads a transcript for what turn-taking needs: is it for the bot, is it a command, and is it finished?"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

import regex
from rapidfuzz import fuzz

from bot.conversation.addressing import CLAUSE_BREAK, SENTENCE, resembles_name, without_call
from bot.conversation.spoken_commands import bare_command, opts_out
from bot.conversation.vocabulary import Vocabulary
from bot.conversation.words import (
    LANGUAGES,
    Command,
    Words,
    in_any_language,
    joined,
    leading,
    made_of,
    pattern,
    phrases,
    plain_words,
    trailing,
    units,
    without,
    words_of,
)
from bot.engines.protocols import Transcript
from filters.languages import DEFAULT_CODES

# Recognisers describe noises in brackets or asterisks, and spell hums and laughs in many ways.
SOUND_LABEL = regex.compile(r"\[[^\]]*\]|\([^)]*\)|（[^）]*）|\*[^*]*\*|♪[^♪]*♪?")
HUM = regex.compile(r"[hm]+|u+[hm]+|hu+[hm]|ugh|a+h+a?|aja|a[hj]em|e+[hm]+|erm?|(?:[hj][aei]){2,}h?|ha|cough")
TRAILS_OFF = regex.compile(r"(?:\.\.\.|[…,;:—–、，،-])\W*$")
QUESTION_END = regex.compile(r"[?？؟]\W*$")
SENTENCE_END = regex.compile(r"[.!?。！？؟।]\W*$")
COMMA = regex.compile(r"[,，、،]")
MOST_LAST_CLAUSES = 3
ECHO_LIKENESS = 85
SURE_CLOSING = 0.6
# A recogniser is unsure where an answer this short ends, so its doubt means nothing there.
SHORT_ANSWER_WORDS = 3

# Kept so that code written for version 0.1.0 can still import them.
COMMANDS = {said: command for command, listed in words_of(DEFAULT_CODES).commands.items() for said in phrases(listed)}
NOT_COMMANDS = in_any_language(lambda words: words.not_commands)
GREETINGS = in_any_language(lambda words: words.greetings)
ASSENTS = in_any_language(lambda words: words.assents)


class Ending(Enum):
    FINISHED = auto()
    UNMARKED = auto()
    UNFINISHED = auto()
    DOUBTFUL = auto()  # the words could be whole, but the recogniser heard no end to them


@dataclass(frozen=True)
class Meaning:
    words: tuple[str, ...]  # without hums and described noises
    calls_bot: bool
    calls_other: bool
    command: Command | None
    assent: bool
    ending: Ending
    only_name: bool = False
    resembles_name: bool = False
    opts_out: bool = False
    retracts: bool = False  # "never mind" is about the speaker's own question, and nobody else's answer
    also_to_friends: bool = False  # the command is one that people give each other too
    forgets: bool = False  # "forget that", and nothing else
    may_be_an_answer: bool = False  # the command is also what people say to "What do you do?"
    command_words: str = ""  # as they were said, with no name or courtesy


def understand(
    transcript: Transcript,
    names: tuple[str, ...],
    others: tuple[str, ...],
    languages: Sequence[str] | None = None,
    *,
    as_answer: bool = False,
) -> Meaning:
    """`languages` are the speaker's. With none, they are guessed from the transcript. An answer holds no command."""
    text = SOUND_LABEL.sub(" ", transcript.text)
    vocabulary = Vocabulary.of(text, languages, transcript.language, names)
    own, table = vocabulary.commands, vocabulary.greetings
    words = _words(text, vocabulary)
    rest = without_call(text, names, languages, transcript.language)
    request = text if rest is None else rest
    is_negated = _is_negated(text, table)
    command = None if as_answer or is_negated or TRAILS_OFF.search(text) else _command(request, text, own)
    said = units(request)
    if command:
        ending = Ending.FINISHED
    elif rest is not None and made_of(said, phrases(table.greetings)):
        ending = Ending.UNFINISHED
    else:
        ending = _ending(text, LANGUAGES.get(transcript.language or "", vocabulary.grammar))
        if ending is not Ending.UNFINISHED and _is_doubted(transcript, request):
            ending = Ending.DOUBTFUL
    summons = phrases(table.greetings, table.misheard_greetings) - phrases(table.returned_greetings)
    around, stops = (own.courtesies, own.protests, own.asides), command is Command.STOP
    last_clauses = {without_call(end, names, languages, transcript.language) or end for end in _last_clauses(text)}
    parts = {request, *SENTENCE.findall(request), *last_clauses}
    return Meaning(
        words=words,
        calls_bot=rest is not None,
        calls_other=without_call(text, others, languages, transcript.language) is not None,
        command=command,
        assent=made_of(units(" ".join(words)), phrases(table.assents)),
        ending=ending,
        only_name=rest is not None and made_of(said, summons),
        resembles_name=rest is None and resembles_name(text, names, vocabulary),
        opts_out=not is_negated and any(opts_out(units(part), vocabulary) for part in parts),
        retracts=stops and any(leading(said[start:], phrases(own.retractions)) for start in range(len(said))),
        also_to_friends=command is not None and made_of(said, phrases(own.also_to_friends, *around)),
        forgets=stops and made_of(said, phrases(own.forgets, own.courtesies, own.asides)),
        may_be_an_answer=command is not None and rest is None and made_of(said, phrases(own.also_answers, *around)),
        command_words=joined(without(said, phrases(*around))) if command else "",
    )


def breaks_off(transcript: Transcript) -> bool:
    """Whether its last word, or the way that it was said, shows that the sentence goes on."""
    table = LANGUAGES.get(transcript.language or "") or words_of(DEFAULT_CODES)
    return _is_unsure(transcript) or _ending(transcript.text, table) is Ending.UNFINISHED


def repeats(words: tuple[str, ...], spoken: str) -> bool:
    """Whether `words` are a stretch of what the bot itself has just said."""
    heard, said = " ".join(words), " ".join(plain_words(spoken))
    return len(heard) <= len(said) * 1.2 and fuzz.partial_ratio(heard, said) >= ECHO_LIKENESS


def _words(text: str, vocabulary: Vocabulary) -> tuple[str, ...]:
    table, not_hums = vocabulary.greetings, phrases(vocabulary.grammar.not_hums)
    if pattern(table.credits).fullmatch(joined(units(text))):
        return ()
    hums = pattern(table.hums)
    words = plain_words(text)
    return tuple(word for word in words if (word,) in not_hums or not (HUM.fullmatch(word) or hums.fullmatch(word)))


def _is_negated(text: str, table: Words) -> bool:
    clauses = [units(clause) for sentence in SENTENCE.findall(text) for clause in CLAUSE_BREAK.split(sentence)]
    return any(without(clause, phrases(table.opposites)) != clause for clause in clauses)


def _last_clauses(text: str) -> list[str]:
    """What may follow a reason: "I have a call, stop listening to me". In a question it is more likely a quotation."""
    commas = [] if QUESTION_END.search(text) else list(COMMA.finditer(text))
    return [text[comma.end() :] for comma in commas[-MOST_LAST_CLAUSES:]]


def _command(text: str, as_heard: str, table: Words) -> Command | None:
    if command := bare_command(units(text), table):
        return command
    # "Tell me a story. No, stop." is one turn, and its last sentence withdraws the rest.
    last = units(SENTENCE.findall(text)[-1]) if plain_words(text) and not QUESTION_END.search(as_heard) else ()
    return Command.STOP if bare_command(last, table) is Command.STOP else None


def _ending(text: str, table: Words) -> Ending:
    words = units(text)
    if TRAILS_OFF.search(text) or trailing(words, phrases(table.hesitations)):
        return Ending.UNFINISHED
    if not QUESTION_END.search(text) and trailing(words, phrases(table.connectives)):
        return Ending.UNFINISHED
    return Ending.FINISHED if SENTENCE_END.search(text) else Ending.UNMARKED


def _is_doubted(transcript: Transcript, request: str) -> bool:
    return _is_unsure(transcript) and len(request.split()) > SHORT_ANSWER_WORDS


def _is_unsure(transcript: Transcript) -> bool:
    return transcript.closing is not None and transcript.closing < SURE_CLOSING
