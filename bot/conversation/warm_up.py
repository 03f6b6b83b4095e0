"""Does ahead of time what would otherwise slow the first answer."""

from collections.abc import Sequence
from contextlib import aclosing, suppress
from dataclasses import replace

from bot.conversation.follow_up import LastAnswer, follows_up
from bot.conversation.history import History, Question
from bot.conversation.meaning import understand
from bot.conversation.prompts import Surface
from bot.conversation.reply import ReplySettings
from bot.conversation.web_wordings import wordings_of
from bot.engines.protocols import EngineError, Model, Tool, Transcript
from filters import Opening, Options, Script, written_chain
from filters.claims import grammar_of

SAMPLE = "Sure, it is **$5** at https://example.com/a (see `x`), or 10% less [1]. I can't say. ¿Vale?"
WORDLESS_SAMPLE = "5 €, 10% (3 km), 14:30, https://example.com/a, $x^2$ 🎉."


def warm_language(code: str) -> None:
    """Compiles what a first question and answer in this language would. It may run in a thread."""
    script = Script(Options(language=code, languages=(code,)))
    script.feed(WORDLESS_SAMPLE)
    script.flush()
    Opening(code).feed("OK. OK. ")
    if grammar := grammar_of(code):
        grammar.compile()
    wordings_of(code)
    understand(Transcript("Sayable, 1 x y?", code), ("Sayable",), (), [code])
    follows_up("1 x y?", LastAnswer("x?", "y."), languages=[code])


async def warm_up(
    model: Model,
    language: str,
    *,
    is_starter_model: bool,
    tools: Sequence[Tool] = (),
    usual: ReplySettings | None = None,
    languages: Sequence[str] = (),
) -> None:
    """Compiles the filters' patterns, and has an embedded model read the spoken prompt into its cache.

    `languages` are the others in use. No further language is loaded.
    """
    for chain in (Script(Options(language=language)), written_chain(Options(language=language))):
        chain.feed(SAMPLE)
        chain.flush()
    for code in dict.fromkeys((language, *languages)):
        warm_language(code)
    if model.service is None:
        settings = replace(usual or ReplySettings(Surface.VOICE), is_starter_model=is_starter_model)
        web, schemas = tools if model.supports_tools else (), [action.schema for action in settings.actions]
        prompt = settings.prompt(Question("Hi", language), History(), web=bool(web), has_actions=bool(schemas))
        messages = [*prompt.opening, prompt.asked]
        with suppress(EngineError):  # one token is too long, as it is meant to be
            async with aclosing(model.stream(messages, tools=[*web, *schemas], max_tokens=1)) as stream:
                await anext(stream, None)
