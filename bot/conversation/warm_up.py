"""Does ahead of time what would otherwise slow the first answer."""

from contextlib import aclosing, suppress

from bot.conversation.prompts import Surface, system_prompt
from bot.engines.protocols import EngineError, Message, Model
from filters import Options, Script, written_chain

SAMPLE = "Sure, it is **$5** at https://example.com/a (see `x`), or 10% less [1]. I can't say. ¿Vale?"


async def warm_up(model: Model, language: str, *, is_starter_model: bool) -> None:
    """Compiles the filters' patterns, and has an embedded model read the spoken prompt into its cache."""
    for chain in (Script(Options(language=language)), written_chain(Options(language=language))):
        chain.feed(SAMPLE)
        chain.flush()
    if model.service is None:
        prompt = system_prompt(
            Surface.VOICE, is_starter_model=is_starter_model, web=False, name="Sayable", persona="", language=language
        )
        with suppress(EngineError):  # one token is too long, as it is meant to be
            async with aclosing(model.stream([prompt, Message("user", "Hi")], max_tokens=1)) as stream:
                await anext(stream, None)
