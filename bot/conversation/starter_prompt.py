"""What the starter model is shown. It has 360 million parameters, and copies whatever it sees.

So it gets two plain sentences and five example exchanges. It never sees a person's name, a bracket or a refusal.
"""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass, replace
from functools import cached_property

from bot.conversation.history import Exchange, History, Question, count_tokens
from bot.conversation.prompts import NOTED, STARTER_ROLE, STARTER_RULE, Surface, gives_a_name, system_prompt
from bot.conversation.situation import Briefing
from bot.conversation.starter_bounds import bounded
from bot.conversation.starter_history import (
    TOPICS_TO_STAND_ALONE,
    as_heard,
    asks_about_the_talk,
    facts_for,
    looks_back,
    needed_for,
    told_by_asker,
    topics_of,
)
from bot.conversation.starter_limits import ANSWERS, ANSWERS_WITH_SKILLS, TYPED_ANSWERS, Limit, limit_of
from bot.conversation.words import plain_words
from bot.engines.protocols import Message, ToolCall
from bot.phrases import phrase
from filters import detect_language

# Each answer restates its question first. Made to open with the answer itself, the model more often picks a wrong one.
EXAMPLES = (
    ("I stayed up too late and I'm tired.", "Sorry to hear that. An early night should help."),
    ("What could I serve with leek soup?", "You could serve leek soup with crusty bread or a little grated cheese."),
    ("What's six plus seven?", "6 + 7 = 13."),
    ("What is the capital of Peru?", "The capital of Peru is Lima."),
    ("Which bird is the tallest?", "The tallest bird is the ostrich."),
)
# It reads about a hundred tokens a second, while somebody waits.
EXCHANGE_TOKENS = 200
QUOTING = "You told me:"
# Fewer words in common are chance.
RECITED_WORDS = 4


@dataclass(frozen=True)
class StarterPrompt:
    question: Question
    history: History
    surface: Surface
    name: str
    persona: str
    briefing: Briefing = Briefing()  # noqa: RUF009

    @property
    def opening(self) -> list[Message]:
        system = system_prompt(
            self.surface, is_starter_model=True, web=False, name=self.name, persona=self.persona, language="en"
        )
        shown = [system]
        # Asked about what came before, it would take the examples for that.
        for asked, answered in () if looks_back(self.question.text, self._needed) else EXAMPLES:
            shown += [Message("user", asked), Message("assistant", answered)]
        return shown

    @property
    def asked(self) -> Message:
        return replace(self.question, asker_name=None).message

    @property
    def is_worth_reading(self) -> bool:
        """For a question that is still being asked. Its first few words do not tell which exchanges it needs."""
        return len(topics_of(self.question.text)) >= TOPICS_TO_STAND_ALONE and not self._own_answer()

    def earlier(self, max_tokens: int) -> list[Message]:
        messages: list[Message] = []
        for exchange in self._needed:
            plain = Exchange(replace(exchange.question, asker_name=None), exchange.serial, as_heard(exchange))
            share = max_tokens if exchange.question.attachment else EXCHANGE_TOKENS
            messages += plain.messages if count_tokens(plain.messages) <= share else plain.shortened(share)
        while messages and count_tokens(messages) > max_tokens:
            del messages[:2]
        return messages

    async def guarded(self, stream: AsyncGenerator[str | ToolCall]) -> AsyncGenerator[str | ToolCall]:
        """The model's reply within its bounds. Where the bot answers instead, `stream` is never started."""
        if answer := self._own_answer():
            yield answer
            return
        reply = bounded(stream, self._is_recited, is_spoken=self.surface.is_spoken, instead=ANSWERS[Limit.PROMPT])
        async with aclosing(reply):
            async for text in reply:
                yield text

    def _own_answer(self) -> str | None:
        """The bot's answer, where the model could only make one up."""
        question, earlier = self.question, self.history.exchanges
        if question.language != "en" and detect_language(question.text, None) not in (None, "en"):
            return phrase("say.english_only", question.language)
        if not question.attachment and (facts := facts_for(question.text, self.briefing.facts)):
            return _quoted(facts)
        before = limit_of(earlier[-1].question.text, self.name) if earlier else None
        limit = None if question.attachment else limit_of(question.text, self.name, before)
        if limit is None or (limit is Limit.IDENTITY and gives_a_name(self.persona)):
            return None
        if limit is Limit.PERSONAL and asks_about_the_talk(question.text) and self._needed:
            return None
        # Asked to recall, the model muddles "I" and "you", or invents.
        if limit is Limit.PERSONAL and (told := told_by_asker(question, earlier)):
            return _quoted(told)
        if self.briefing.abilities and limit in ANSWERS_WITH_SKILLS:
            return ANSWERS_WITH_SKILLS[limit]
        return (ANSWERS if self.surface.is_spoken else TYPED_ANSWERS)[limit].format(name=self.name)

    def _is_recited(self, sentence: str) -> bool:
        """A persona's facts are there to be told. Only its words to the model are not."""
        said = _runs(sentence) - _runs(self.question.text)
        fixed = " ".join([STARTER_ROLE.format(name=self.name), STARTER_RULE, *(asked for asked, _ in EXAMPLES)])
        words = " ".join(plain_words(sentence))
        quotes_persona = words.startswith("you") and words in " ".join(plain_words(self.persona))
        return bool(said & _runs(fixed)) or "answer correctly" in words or quotes_persona

    @cached_property
    def _needed(self) -> list[Exchange]:
        if self.question.attachment:  # shown an earlier file too, it answers from that one
            return []
        own_lines = [line.format(name=self.name) for line in (*ANSWERS.values(), *TYPED_ANSWERS.values())]
        own_lines += [*ANSWERS_WITH_SKILLS.values(), NOTED]
        own_lines += {phrase("say.english_only", earlier.question.language) for earlier in self.history.exchanges}
        shown = [exchange for exchange in self.history.exchanges if not _is_among(exchange, own_lines)]
        return needed_for(self.question, shown)


def _quoted(told: list[str]) -> str:
    return f"{QUOTING} {' '.join(f'“{text}”' for text in told)}"


def _is_among(exchange: Exchange, lines: list[str]) -> bool:
    heard = as_heard(exchange)
    if heard.startswith(QUOTING):
        return True
    was_cut = heard != exchange.answer
    return any(line.startswith(heard) for line in lines) if was_cut else heard.endswith(tuple(lines))


def _runs(text: str) -> set[tuple[str, ...]]:
    words = plain_words(text)
    return {words[start : start + RECITED_WORDS] for start in range(len(words) - RECITED_WORDS + 1)}
