"""The `local` recogniser: Parakeet where it can be had and knows the languages, and Whisper everywhere else."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from bot.engines.detached import detached
from bot.engines.hearing import parakeet_files, whisper_files
from bot.engines.hearing.parakeet import ParakeetRecogniser
from bot.engines.hearing.standby import WithStandby
from bot.engines.local.cores import MOST_RECOGNISER_THREADS, share, usable_cores
from bot.engines.local.memory import in_words, usable_memory
from bot.engines.opening import EngineSettings, has_model_server, local_jobs, started
from bot.engines.protocols import EngineError, Recogniser

if TYPE_CHECKING:
    from bot.engines.hearing.whisper import WhisperRecogniser

log = logging.getLogger(__name__)

# For the whole bot with Parakeet in it, and what the starter model adds to that.
PARAKEET_BYTES = 1.6e9
STARTER_BYTES = 0.6e9


@asynccontextmanager
async def open_engine(settings: EngineSettings) -> AsyncIterator[Recogniser]:
    async with AsyncExitStack() as stack:
        recogniser: Recogniser
        if reason := _reason_for_whisper(settings):
            log.info("Hearing with Whisper, because %s.", reason)
            recogniser = await stack.enter_async_context(_open_whisper(_whisper_name(settings), settings))
        else:
            recogniser = await _parakeet_or_whisper(stack, settings)
        yield recogniser


def download(settings: EngineSettings) -> None:
    """Whisper is fetched beside Parakeet, so that a member can choose any language once the machine is offline."""
    whisper_files.whisper_folder(_whisper_name(settings))
    if _reason_for_whisper(settings):
        return
    try:
        parakeet_files.parakeet_folder(settings.stt_model)
    except EngineError as error:
        if settings.stt_model:
            raise
        log.warning("Whisper will do the hearing until Parakeet can be had. %s", error)


def _reason_for_whisper(settings: EngineSettings) -> str | None:
    if settings.stt_model:
        return f"STT_MODEL is {settings.stt_model}" if _whisper_name(settings) else None
    if lacking := [language for language in settings.languages if language not in parakeet_files.LANGUAGES]:
        return f"LANGUAGES has {', '.join(lacking)}, which Parakeet does not know"
    needed, usable = PARAKEET_BYTES + (0 if has_model_server(settings) else STARTER_BYTES), usable_memory()
    if usable < needed:
        return (
            f"with Parakeet the bot needs {in_words(needed)} of memory, and it can have {in_words(usable)}. "
            "To use Parakeet anyway, set STT_MODEL=parakeet"
        )
    return None


def _whisper_name(settings: EngineSettings) -> str | None:
    """None is the default one."""
    name = settings.stt_model
    return None if name is None or parakeet_files.is_parakeet(name) else name


async def _parakeet_or_whisper(stack: AsyncExitStack, settings: EngineSettings) -> Recogniser:
    try:
        parakeet = await stack.enter_async_context(_open_parakeet(settings.stt_model, settings))
    except EngineError as first:
        try:
            whisper = await stack.enter_async_context(_open_whisper(None, settings))
        except EngineError as second:
            raise second if second.fault is first.fault else EngineError(first.fault, f"{first} {second}") from None
        log.warning("Hearing with Whisper, which makes more mistakes, because Parakeet cannot be used. %s", first)
        return whisper
    reason = "STT_MODEL names it" if settings.stt_model else "it knows your LANGUAGES and there is room for it"
    log.info("Hearing with Parakeet, because %s.", reason)
    both = WithStandby(parakeet, parakeet_files.LANGUAGES, partial(_open_whisper, None, settings))
    stack.push_async_callback(both.close)
    return both


@asynccontextmanager
async def _open_parakeet(name: str | None, settings: EngineSettings) -> AsyncIterator[Recogniser]:
    folder = await detached(partial(parakeet_files.parakeet_folder, name))
    # Its threads sleep while they wait, so it may have the model's cores too. The model is waiting for its words.
    threads = min(usable_cores(), MOST_RECOGNISER_THREADS)
    load = partial(ParakeetRecogniser, folder, threads=threads, jobs=local_jobs(settings).parakeet)
    async with started(await asyncio.to_thread(load)) as parakeet:
        yield parakeet


@asynccontextmanager
async def _open_whisper(name: str | None, settings: EngineSettings) -> AsyncIterator[Recogniser]:
    folder = await detached(partial(whisper_files.whisper_folder, name))
    async with started(await asyncio.to_thread(_load_whisper, folder, local_jobs(settings).whisper)) as whisper:
        yield whisper


def _load_whisper(folder: Path, jobs: int) -> "WhisperRecogniser":
    """The import is here, off the event loop, because Whisper may be loaded in the middle of a call."""
    from bot.engines.hearing.whisper import WhisperRecogniser

    return WhisperRecogniser(folder, threads=share(usable_cores()).recogniser, jobs=jobs)
