"""Ends the starter model's reply before it goes wrong: before it recites its prompt, loops or rambles."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing

import regex

from bot.engines.protocols import ToolCall

# A mark is only known to end a sentence once a space follows. That of an initial, a title or a list's number does not.
NOT_AN_END = r"\b(?:\p{L}|Mrs?|Ms|Dr|St|Mt|Jr|Sr|Prof|vs|approx)|(?:^|[:.] )\s*\d+"
SENTENCE_END = regex.compile(rf"(?<=(?<!{NOT_AN_END})[.!?][\"”']?)(?=\s)|(?<=\S)(?=\n)", regex.MULTILINE)
# It recites in sentences that open like this, so each is held back until it can be judged whole.
ABOUT_ITSELF = regex.compile(r"\W*(?:I|My|As|You)\b")
# Except for this much, which the bot's own line can follow if the rest goes wrong.
APOLOGY = regex.compile(r"I(?:'m sorry| am sorry| apologi[sz]e)(?: for (?:the|any) \w+)?,")
OPENING_WORDS = 2
WHOLE_WORD = regex.compile(r"\w\W")
LIST_ITEM = regex.compile(r"(?:^|: )\s*(?:\d+[.)]|[-*]) ", regex.MULTILINE)
FENCE = "```"
# A rhyme repeats a line. A loop goes on repeating it.
MOST_REPEATS = 2
# Its first sentence or two are its best. Mistakes grow from there.
ENOUGH_SPOKEN_WORDS = 16


async def bounded(
    tokens: AsyncGenerator[str | ToolCall], is_recited: Callable[[str], bool], *, is_spoken: bool, instead: str
) -> AsyncGenerator[str | ToolCall]:
    """`is_recited` judges a sentence. `instead` takes the place of a reply that opens with such a one."""

    def goes_wrong(end: int) -> bool:
        sentence = text[start:end]
        return _is_loop(text[:start], sentence) or (bool(ABOUT_ITSELF.match(sentence)) and is_recited(sentence))

    def last_words() -> str:
        if start:
            return ""
        return f" {instead}" if sent else instead

    text, sent, start = "", 0, 0
    async with aclosing(tokens):
        async for token in tokens:
            text += str(token)
            while end := SENTENCE_END.search(text, start + 1):
                if goes_wrong(end.start()):
                    yield last_words()
                    return
                yield text[sent : end.start()]
                sent = start = end.start()
                if is_spoken and _is_enough(text[:start]):
                    return
            if not _may_go_wrong(text[:start], text[start:]):
                yield text[sent:]
                sent = len(text)
            elif not sent and (apology := APOLOGY.match(text)):
                yield apology[0]
                sent = apology.end()
    yield last_words() if goes_wrong(len(text)) else text[sent:]


def _may_go_wrong(before: str, opening: str) -> bool:
    # The first sentence can be no loop, so its first word tells enough.
    is_too_early = len(opening.split()) <= OPENING_WORDS if before else not WHOLE_WORD.search(opening)
    return is_too_early or bool(ABOUT_ITSELF.match(opening)) or _is_loop(before, opening)


def _is_loop(before: str, sentence: str) -> bool:
    """Code repeats itself with good reason."""
    return not before.count(FENCE) % 2 and " " in sentence.strip() and before.count(sentence.strip()) >= MOST_REPEATS


def _is_enough(text: str) -> bool:
    """A question or a colon promises more, as in a joke, and so does a list."""
    is_closed = text.rstrip("\"”'").endswith((".", "!")) and not text.count(FENCE) % 2
    return is_closed and len(text.split()) >= ENOUGH_SPOKEN_WORDS and not LIST_ITEM.search(text)
