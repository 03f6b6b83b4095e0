"""Turns settings into started, warm parts. Each part's libraries are imported only when it is chosen."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import TYPE_CHECKING, Protocol, TypeVar

from pydantic import SecretStr

from bot.config import Settings
from bot.engines.detached import detached
from bot.engines.local.cores import limit_spinning, share, usable_cores
from bot.engines.protocols import EngineError, Fault, Model, Recogniser, Tool, Voice

if TYPE_CHECKING:
    from bot.engines.openai_api import Endpoint
    from bot.store import Store

log = logging.getLogger(__name__)

# These may pass by themselves. Any other fault at start-up is a setting that can never work.
PASSING_FAULTS = {Fault.UNREACHABLE, Fault.STALLED, Fault.CUT_OFF, Fault.OVERLOADED}


class _Engine(Protocol):
    @property
    def service(self) -> str | None: ...

    async def start(self) -> None: ...

    async def close(self) -> None: ...


E = TypeVar("E", bound=_Engine)


@asynccontextmanager
async def open_recogniser(settings: Settings) -> AsyncIterator[Recogniser]:
    async with AsyncExitStack() as stack:
        if settings.stt_engine == "openai":
            from bot.engines.hearing.server import ServerRecogniser

            endpoint = _speech_endpoint(settings, "STT", settings.stt_base_url, settings.stt_api_key)
            yield await _started(stack, ServerRecogniser(endpoint, settings.stt_model))
        else:
            from bot.engines.hearing.whisper import WhisperRecogniser
            from bot.engines.hearing.whisper_files import whisper_folder

            folder = await detached(partial(whisper_folder, settings.stt_model))
            threads = share(usable_cores()).recogniser
            yield await _started(stack, await asyncio.to_thread(WhisperRecogniser, folder, threads=threads))


@asynccontextmanager
async def open_model(settings: Settings) -> AsyncIterator[Model]:
    tokens = settings.llm_context_tokens
    async with AsyncExitStack() as stack:
        if _embeds_model(settings):
            limit_spinning()
            from bot.engines.chat.embedded import EmbeddedModel
            from bot.engines.chat.gguf_files import gguf_file

            file = await detached(partial(gguf_file, settings.llm_model))
            load = partial(EmbeddedModel, file, threads=share(usable_cores()), context_tokens=tokens)
            yield await _started(stack, await asyncio.to_thread(load))
        else:
            from bot.engines.chat.server import ServerModel

            yield await _started(stack, ServerModel(_endpoint(settings), settings.llm_model, context_tokens=tokens))


@asynccontextmanager
async def open_voice(settings: Settings) -> AsyncIterator[Voice]:
    from bot.engines.voices.fallback import FallbackVoice

    async with AsyncExitStack() as stack:
        if settings.tts_engine == "piper":
            voice = await _piper(stack, settings)
        else:
            voice = await _remote_voice(stack, settings)
            try:
                voice = FallbackVoice(voice, await _piper(stack, settings), clock=time.monotonic)
            except EngineError as error:
                log.warning("There is no fallback voice. %s", error)
        yield voice


@asynccontextmanager
async def open_database(settings: Settings) -> AsyncIterator["Store"]:
    from bot.store import open_store

    async with open_store(_reveal(settings.database_url), settings.data_dir) as store:
        yield store


def web_tools(settings: Settings) -> tuple[Tool, ...]:
    from bot.engines.web.pages import ReadPage
    from bot.engines.web.search import WebSearch, ask_ddgs, ask_searxng

    return WebSearch(partial(ask_searxng, settings.search_url) if settings.search_url else ask_ddgs), ReadPage()


def download_models(settings: Settings) -> list[str]:
    """Returns the languages whose Piper voice could not be had."""
    from bot.engines.chat.gguf_files import gguf_file
    from bot.engines.hearing.whisper_files import whisper_folder
    from bot.engines.voices.piper_files import NATIVE_VOICES, piper_files

    if settings.stt_engine == "local":
        whisper_folder(settings.stt_model)
    if _embeds_model(settings):
        gguf_file(settings.llm_model)
    voices = piper_files(_piper_voice(settings), settings.languages, insist=True)
    spoken = {voice.name.partition("_")[0] for voice in voices}
    return [code for code in settings.languages if code in NATIVE_VOICES and code not in spoken]


def uses_starter_model(settings: Settings) -> bool:
    return _embeds_model(settings) and (settings.llm_model is None or "smollm2" in settings.llm_model.lower())


def _embeds_model(settings: Settings) -> bool:
    return not (settings.openai_api_key or settings.openai_base_url)


async def _started(stack: AsyncExitStack, engine: E) -> E:
    stack.push_async_callback(engine.close)
    try:
        await engine.start()
    except EngineError as error:
        if engine.service is None or error.fault not in PASSING_FAULTS:
            raise
        log.warning("%s It will be tried again when it is needed.", error)
    return engine


async def _remote_voice(stack: AsyncExitStack, settings: Settings) -> Voice:
    if settings.tts_engine == "edge":
        from bot.engines.voices.edge import EdgeVoice

        return await _started(stack, EdgeVoice(settings.tts_voice))
    if settings.tts_engine == "azure":
        from bot.engines.voices.azure import AzureVoice, region_url

        key, region = _reveal(settings.azure_speech_key), settings.azure_speech_region
        if not (key and region):
            raise EngineError(Fault.UNSUPPORTED, "TTS_ENGINE is azure: set AZURE_SPEECH_KEY and AZURE_SPEECH_REGION.")
        return await _started(stack, AzureVoice(region_url(region), key, settings.tts_voice))
    from bot.engines.voices.server import ServerVoice

    endpoint = _speech_endpoint(settings, "TTS", settings.tts_base_url, settings.tts_api_key)
    return await _started(stack, ServerVoice(endpoint, settings.tts_model, settings.tts_voice))


async def _piper(stack: AsyncExitStack, settings: Settings) -> Voice:
    from bot.engines.voices.piper import PiperVoice
    from bot.engines.voices.piper_files import piper_files

    files = await detached(partial(piper_files, _piper_voice(settings), settings.languages))
    return await _started(stack, PiperVoice(files, threads=share(usable_cores()).voice))


def _piper_voice(settings: Settings) -> str | None:
    return settings.tts_voice if settings.tts_engine == "piper" else None


def _endpoint(settings: Settings) -> "Endpoint":
    from bot.engines.openai_api import OPENAI_URL, Endpoint

    return Endpoint(settings.openai_base_url or OPENAI_URL, _reveal(settings.openai_api_key), "OPENAI")


def _speech_endpoint(settings: Settings, prefix: str, url: str | None, key: SecretStr | None) -> "Endpoint":
    """A server of its own gets only its own key."""
    from bot.engines.openai_api import Endpoint

    if url or key:
        return Endpoint(url or _endpoint(settings).url, _reveal(key), prefix)
    if _embeds_model(settings):
        raise EngineError(
            Fault.UNSUPPORTED, f"{prefix}_ENGINE is openai: set {prefix}_BASE_URL, OPENAI_BASE_URL or OPENAI_API_KEY."
        )
    return _endpoint(settings)


def _reveal(secret: SecretStr | None) -> str | None:
    return secret.get_secret_value() if secret else None
