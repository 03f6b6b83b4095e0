"""What an engine's module is given, and how it starts its engine."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Protocol, TypeVar

from pydantic import SecretStr

from bot.engines.local.cores import Jobs, jobs_for, usable_cores
from bot.engines.protocols import EngineError, Fault

log = logging.getLogger(__name__)

# These may pass by themselves. Any other fault at start-up is a setting that can never work.
PASSING_FAULTS = {Fault.UNREACHABLE, Fault.STALLED, Fault.CUT_OFF, Fault.OVERLOADED}


class EngineSettings(Protocol):
    """The owner's settings that engines read."""

    languages: tuple[str, ...]
    openai_api_key: SecretStr | None
    openai_base_url: str | None
    llm_model: str | None
    llm_context_tokens: int | None
    stt_model: str | None
    stt_base_url: str | None
    stt_api_key: SecretStr | None
    tts_engine: str
    tts_voice: str | None
    tts_model: str | None
    tts_base_url: str | None
    tts_api_key: SecretStr | None
    azure_speech_key: SecretStr | None
    azure_speech_region: str | None


class Startable(Protocol):
    @property
    def service(self) -> str | None: ...

    async def start(self) -> None: ...

    async def close(self) -> None: ...


E = TypeVar("E", bound=Startable)


@asynccontextmanager
async def started(engine: E) -> AsyncIterator[E]:
    """An outside service that is down for now does not stop the bot."""
    try:
        try:
            await engine.start()
        except EngineError as error:
            if engine.service is None or error.fault not in PASSING_FAULTS:
                raise
            log.warning("%s It will be tried again when it is needed.", error)
        yield engine
    finally:
        await engine.close()


def has_model_server(settings: EngineSettings) -> bool:
    return bool(settings.openai_api_key or settings.openai_base_url)


def local_jobs(settings: EngineSettings) -> Jobs:
    return jobs_for(usable_cores(), has_embedded_model=not has_model_server(settings))


def reveal(secret: SecretStr | None) -> str | None:
    return secret.get_secret_value() if secret else None
