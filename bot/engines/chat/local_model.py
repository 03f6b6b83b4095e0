"""The embedded model: the owner's choice, or a larger one where the machine keeps up, or else the starter."""

import asyncio
import logging
import platform
import re
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path

from bot.engines.chat import gguf_files
from bot.engines.chat.trial import try_out
from bot.engines.detached import detached
from bot.engines.local.cores import limit_spinning, share, usable_cores
from bot.engines.local.memory import in_words, usable_memory
from bot.engines.local.processor import check_processor
from bot.engines.opening import EngineSettings, local_jobs, started
from bot.engines.protocols import EngineError, Model

log = logging.getLogger(__name__)

LARGER_MODEL = "ibm-granite/granite-4.1-3b-GGUF"
# The model gets half of the cores, and writes about four tokens a second on each.
LARGER_MODEL_CORES = 6
# For the whole bot: the weights are 2.1 GB, a full context and the spare prompts 1.2 GB, and the other parts 1.6 GB.
LARGER_MODEL_BYTES = 5.5e9
# Each further reply that is written at once has a context of its own.
JOB_BYTES = 1e9
STARTER_NAME = re.compile(r"smollm2?[\W_]?(135|360)m", re.IGNORECASE)


@asynccontextmanager
async def open_engine(settings: EngineSettings) -> AsyncIterator[Model]:
    check_processor()
    async with AsyncExitStack() as stack:
        model = None if settings.llm_model else await _larger_model(stack, settings)
        yield model or await stack.enter_async_context(_open(settings.llm_model or gguf_files.STARTER_MODEL, settings))


def download(settings: EngineSettings) -> None:
    """The starter is fetched beside the larger model, since only start-up can tell that it is too slow."""
    check_processor()
    gguf_files.gguf_file(settings.llm_model)
    if not (settings.llm_model or _reason_for_starter()):
        try:
            gguf_files.gguf_file(LARGER_MODEL)
        except EngineError as error:
            log.warning("The starter model will answer until the larger one can be had. %s", error)


def chooses_starter(settings: EngineSettings) -> bool:
    """The starter may also stand in for a larger model that fails."""
    return _is_starter(settings.llm_model) if settings.llm_model else _reason_for_starter() is not None


def _is_starter(name: str) -> bool:
    return bool(STARTER_NAME.search("/".join(Path(name).parts[-2:])))


def _reason_for_starter() -> str | None:
    is_apple_silicon = sys.platform == "darwin" and platform.machine() == "arm64"
    if not is_apple_silicon and (cores := usable_cores()) < LARGER_MODEL_CORES:
        return f"a larger one needs {LARGER_MODEL_CORES} cores, and the bot has {cores}"
    if (usable := usable_memory()) < LARGER_MODEL_BYTES:
        return f"a larger one needs {in_words(LARGER_MODEL_BYTES)} of memory, and the bot can have {in_words(usable)}"
    return None


async def _larger_model(stack: AsyncExitStack, settings: EngineSettings) -> Model | None:
    if reason := _reason_for_starter():
        log.info("Answering with the starter model, because %s.", reason)
        return None
    try:
        async with AsyncExitStack() as on_trial:
            model = await on_trial.enter_async_context(_open(LARGER_MODEL, settings))
            tokens_per_s = await try_out(model)
            await stack.enter_async_context(on_trial.pop_all())
    except EngineError as error:
        log.warning(
            "Answering with the starter model, because %s cannot be used. %s To stop trying it, set LLM_MODEL=%s.",
            *(LARGER_MODEL, error, gguf_files.STARTER_MODEL),
        )
        return None
    log.info("Answering with %s, which writes %.0f tokens a second here.", LARGER_MODEL, tokens_per_s)
    return model


@asynccontextmanager
async def _open(name: str, settings: EngineSettings) -> AsyncIterator[Model]:
    file = await detached(partial(gguf_files.gguf_file, name))
    limit_spinning()
    from bot.engines.chat.embedded import EmbeddedModel

    threads, tokens = share(usable_cores()), settings.llm_context_tokens
    has_room_for = 1 + max(0, int((usable_memory() - LARGER_MODEL_BYTES) // JOB_BYTES))
    jobs = min(local_jobs(settings).model, has_room_for)
    load = partial(EmbeddedModel, file, threads=threads, context_tokens=tokens, is_starter=_is_starter(name), jobs=jobs)
    async with started(await asyncio.to_thread(load)) as model:
        yield model
