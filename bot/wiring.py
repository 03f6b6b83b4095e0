"""Turns settings into started, warm parts. Each part's libraries are imported only when it is chosen."""

import logging
import time
from collections.abc import AsyncIterator, Collection, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from bot.config import Settings, load_variables
from bot.engines.opening import PASSING_FAULTS as PASSING_FAULTS  # released under this module's name
from bot.engines.opening import E as E  # likewise
from bot.engines.opening import has_model_server, reveal
from bot.engines.protocols import EngineError, Model, Recogniser, Tool, Voice
from bot.engines.registry import ENGINES, Engine

if TYPE_CHECKING:
    from bot.engines.mcp.pool import McpPool
    from bot.store import Store

log = logging.getLogger(__name__)

FALLBACK_VOICE = "piper"
CHOICES_NEED_A_SERVER = "LLM_CHOICES has no effect without a model server. Set OPENAI_BASE_URL or OPENAI_API_KEY."


@asynccontextmanager
async def open_recogniser(settings: Settings) -> AsyncIterator[Recogniser]:
    async with ENGINES["recogniser"][settings.stt_engine].open(settings) as recogniser:
        yield recogniser


@asynccontextmanager
async def open_model(settings: Settings) -> AsyncIterator[Model]:
    async with _model_engine(settings).open(settings) as model:
        yield model


@asynccontextmanager
async def open_model_choices(settings: Settings, own_name: str | None) -> AsyncIterator[Mapping[str, Model]]:
    """The models of LLM_CHOICES, apart from the owner's own."""
    from bot.engines.model_choices import open_choices

    names = [name for name in settings.llm_choices if name != own_name]
    if names and not has_model_server(settings):
        log.warning(CHOICES_NEED_A_SERVER)
        names = []
    async with open_choices(settings, names) as models:
        yield models


@asynccontextmanager
async def open_voice(settings: Settings) -> AsyncIterator[Voice]:
    from bot.engines.voices.fallback import FallbackVoice

    async with AsyncExitStack() as stack:
        voice = await stack.enter_async_context(ENGINES["voice"][settings.tts_engine].open(settings))
        if settings.tts_engine != FALLBACK_VOICE:
            try:
                fallback = await stack.enter_async_context(ENGINES["voice"][FALLBACK_VOICE].open(_for_piper(settings)))
                voice = FallbackVoice(voice, fallback, clock=time.monotonic)
            except EngineError as error:
                log.warning("There is no fallback voice. %s", error)
        yield voice


@asynccontextmanager
async def open_database(settings: Settings) -> AsyncIterator["Store"]:
    from bot.store import open_store

    async with open_store(reveal(settings.database_url), settings.data_dir) as store:
        yield store


@asynccontextmanager
async def open_mcp(settings: Settings, taken_names: Collection[str] = ()) -> AsyncIterator["McpPool"]:
    """Starts the servers and waits for none. No tool gets a web tool's name, or one of `taken_names`."""
    from bot.engines.mcp.config_file import read_mcp_config
    from bot.engines.mcp.pool import McpPool, open_pool

    if settings.mcp_config is None:
        yield McpPool()
        return
    config = read_mcp_config(settings.mcp_config, load_variables())
    async with open_pool(config, {*taken_names, *(tool.name for tool in web_tools(settings))}) as pool:
        yield pool


def web_tools(settings: Settings) -> tuple[Tool, ...]:
    from bot.engines.web.pages import ReadPage
    from bot.engines.web.search import WebSearch, ask_ddgs, ask_searxng

    return WebSearch(partial(ask_searxng, settings.search_url) if settings.search_url else ask_ddgs), ReadPage()


def download_models(settings: Settings) -> list[str]:
    """Returns the languages whose Piper voice could not be had."""
    from bot.engines.voices.piper_files import NATIVE_VOICES, piper_files

    ENGINES["recogniser"][settings.stt_engine].download(settings)
    _model_engine(settings).download(settings)
    ENGINES["voice"][settings.tts_engine].download(settings)
    voices = piper_files(_for_piper(settings).tts_voice, settings.languages, insist=True)
    spoken = {voice.name.partition("_")[0] for voice in voices}
    return [code for code in settings.languages if code in NATIVE_VOICES and code not in spoken]


def uses_starter_model(settings: Settings, opened: Model | None = None) -> bool:
    """Only the `opened` model can tell whether the starter has had to stand in for a larger one."""
    if opened:
        return getattr(opened, "is_starter", False)
    from bot.engines.chat.local_model import chooses_starter

    return not has_model_server(settings) and chooses_starter(settings)


def model_name(settings: Settings, opened: Model) -> str:
    """For anyone in Discord to read, so an embedded model's is without its folders."""
    from bot.engines.chat.server import ServerModel

    if isinstance(opened, ServerModel):
        return opened.name
    from bot.engines.chat.gguf_files import STARTER_MODEL
    from bot.engines.chat.local_model import LARGER_MODEL

    return Path(settings.llm_model or (STARTER_MODEL if uses_starter_model(settings, opened) else LARGER_MODEL)).name


def pays_for_voice(settings: Settings) -> bool:
    return ENGINES["voice"][settings.tts_engine].is_paid_voice


def _model_engine(settings: Settings) -> Engine:
    return ENGINES["model"]["openai" if has_model_server(settings) else "embedded"]


def _for_piper(settings: Settings) -> Settings:
    """Another engine's TTS_VOICE means nothing to it."""
    return settings if settings.tts_engine == FALLBACK_VOICE else settings.model_copy(update={"tts_voice": None})
