"""What `run` and `serve` share: warm engines at the start, and a clean end on a signal."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, suppress
from functools import partial

from bot import wiring
from bot.assistant.engines import Engines
from bot.assistant.language_loading import folder_faults
from bot.assistant.occasion import Asker, Place
from bot.assistant.toolkit import Toolkit
from bot.audio.vad import load_silero
from bot.config import Settings
from bot.conversation.prompts import Surface
from bot.conversation.reply import ReplySettings
from bot.conversation.sound import Sound
from bot.conversation.warm_up import warm_up
from bot.engines.protocols import McpTool
from bot.phrases import phrase
from bot.skills.catalogue import warm_skills
from bot.skills.context import VisitProfile
from bot.skills.patterns import compiled, pattern_cache
from filters.languages.folders import omissions
from filters.patterns import compiled_by

log = logging.getLogger(__name__)

# A player thread waits for the GIL several times a frame. Python's 5 ms a wait can add up to a late frame.
THREAD_SWITCH_S = 0.001
# Python's own figure, which the command line raises for the start. It keeps each pause short.
OBJECTS_BETWEEN_COLLECTIONS = 700


async def until_signalled(work: Awaitable[None]) -> None:
    running = asyncio.current_task()
    assert running
    loop = asyncio.get_running_loop()
    sys.setswitchinterval(THREAD_SWITCH_S)
    # Windows has no loop.add_signal_handler.
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(running.cancel))
    with suppress(asyncio.CancelledError):
        await work


async def open_engines(
    stack: AsyncExitStack, settings: Settings, surface: Surface, mcp_tools: Callable[[], Sequence[McpTool]] = tuple
) -> Engines:
    """`surface` is where the first question is expected."""
    for fault in folder_faults():
        log.warning("%s", fault)
    for language in settings.languages:
        if missing := omissions(language):
            log.warning("%s, the first of %d gaps in that translation.", missing[0], len(missing))
    warming = asyncio.get_running_loop().run_in_executor(None, warm_skills, settings.languages)
    recogniser = await stack.enter_async_context(wiring.open_recogniser(settings))
    model = await stack.enter_async_context(wiring.open_model(settings))
    model_name = partial(wiring.model_name, settings, model)
    engines = Engines(
        recogniser=recogniser,
        model=model,
        voice=await stack.enter_async_context(wiring.open_voice(settings)),
        tools=wiring.web_tools(settings),
        is_starter_model=wiring.uses_starter_model(settings, model),
        is_paid_voice=wiring.pays_for_voice(settings),
        mcp_tools=mcp_tools,
        model_name=model_name,
        model_choices=await stack.enter_async_context(wiring.open_model_choices(settings, model_name())),
    )
    load_silero()
    await warming
    # The prompt of an ordinary question, which an embedded model reads into its cache.
    asker, place = Asker(settings.languages, profile=VisitProfile()), Place(surface, sound=Sound())
    usual = Toolkit(engines, asker, place, "", settings.languages[0]).equip(ReplySettings(surface))
    with compiled_by(compiled):
        await warm_up(
            model,
            settings.languages[0],
            is_starter_model=engines.is_starter_model,
            tools=engines.tools,
            usual=usual,
            languages=settings.languages,
        )
    pattern_cache().save()
    # A full collection would otherwise walk every library and pattern, and hold the event loop while it does.
    gc.collect(0)
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    if engines.is_starter_model:
        log.warning(phrase("card.starter", "en"))
    return engines
