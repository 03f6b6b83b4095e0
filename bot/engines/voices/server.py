"""A voice behind OpenAI's speech API, as compatible servers offer it."""

import asyncio
import re
from collections.abc import AsyncGenerator, Iterator, Mapping
from contextlib import AbstractAsyncContextManager, contextmanager, suppress
from typing import Any

import openai

from bot.audio.pcm import Samples, join
from bot.engines.openai_api import Endpoint, speech_endpoint
from bot.engines.opening import EngineSettings, started
from bot.engines.protocols import EngineError, Fault, FellBack, Line
from bot.engines.providers import provider_at, provider_listing
from bot.engines.shutdowns import Shutdown, announce, shutdown_day
from bot.engines.voices.cues import delivery
from bot.engines.voices.descriptions import VoiceDescription
from bot.engines.voices.offer import Offer, speech_models
from bot.engines.voices.pieces import decode_piece, has_words, no_voice

# The names that compatible servers map to a model and a voice of their own.
DEFAULT_MODEL = "tts-1"
DEFAULT_VOICE = "alloy"
DEADLINE_S = 15.0
LIST_DEADLINE_S = 5.0
CHOICES_SHOWN = 20
OPENAI_MODELS = re.compile(r"tts-1|gpt-4o-mini-tts")
SHUTDOWN_REMEDY = "Set TTS_ENGINE to edge or piper, or TTS_BASE_URL to another speech server."


class ServerVoice:
    def __init__(self, endpoint: Endpoint, model: str | None, voice: str | None) -> None:
        self.service = endpoint.service
        self._endpoint = endpoint
        self._client = endpoint.connect(retries=0)
        self._speech = self._client.audio.speech
        self._chosen_model = model
        self._model = model or DEFAULT_MODEL
        self._configured = voice
        self._offer = Offer()
        self._shutdown: Shutdown | None = None
        self._missed_list = False

    async def start(self) -> None:
        await self._read_lists()
        listed = self._offer.languages
        if self._configured and listed and self._configured not in listed:
            # The list may leave out aliases and blends, so only a refusal proves the name wrong.
            try:
                await self._synthesise("Ready.", self._configured, 1.0)
            except EngineError as error:
                choices = ", ".join(sorted(listed)[:CHOICES_SHOWN])
                raise EngineError(error.fault, f"{error} Its voices are: {choices}.") from error

    async def close(self) -> None:
        await self._client.close()

    async def catalogue(self) -> Mapping[str, str]:
        if not self._offer.languages and not self._endpoint.is_openai:
            # This list is an extension that only some servers have.
            with suppress(TimeoutError, openai.OpenAIError, ValueError, KeyError, TypeError, AttributeError):
                async with asyncio.timeout(LIST_DEADLINE_S):
                    answer: Any = await self._client.get("/audio/voices", cast_to=object)
                self._offer.add(answer)
        return self._offer.languages

    def descriptions(self) -> list[VoiceDescription]:
        return list(self._offer.descriptions.values())

    def voice_for(self, chosen: str | None, language: str | None) -> str | None:
        if chosen and self._suits(chosen, language):
            return chosen
        return self._own_voice(language) or self._offer.last_resort(self._usual)

    async def speak(self, line: Line) -> AsyncGenerator[Samples | FellBack]:
        manner = delivery(line)
        samples = manner.pause
        if has_words(line.text):
            speech = await self._in_best_voice(line, manner.rate)
            speech *= manner.volume
            samples = join([samples, speech]) if len(samples) else speech
        if len(samples):
            yield samples

    async def _read_lists(self) -> None:
        self._missed_list = True
        listed = await self._endpoint.check(self._client)
        self._missed_list = False
        models = speech_models(listed)
        if self._chosen_model is None and models and DEFAULT_MODEL not in models:
            self._model = models[0]
        # Speaches lists each model's voices with it. Unless TTS_MODEL names one model, all of them can be used.
        for name in [self._chosen_model] if self._chosen_model else models:
            with suppress(KeyError, TypeError, AttributeError):
                self._offer.add(listed[name]["voices"], model=name)
        await self.catalogue()
        self._note_shutdown(listed)

    def _note_shutdown(self, listed: Mapping[str, Mapping[str, Any]]) -> None:
        # A model that has gone is no longer listed, so the date in the table is needed too.
        provider = provider_at(self._endpoint.url) or provider_listing(next(iter(listed.values()), {}))
        if self._model in listed and (day := shutdown_day(listed[self._model])):
            self._shutdown = Shutdown(self.service, self._model, day, SHUTDOWN_REMEDY)
        elif provider and provider.speech_ends and OPENAI_MODELS.match(self._model):
            self._shutdown = Shutdown(self.service, self._model, provider.speech_ends, SHUTDOWN_REMEDY)
        if self._shutdown:
            announce(self._shutdown)

    async def _in_best_voice(self, line: Line, speed: float) -> Samples:
        if self._missed_list:
            # The server was not ready at start-up. If it still is not, the request below says why.
            with suppress(EngineError, TimeoutError):
                async with asyncio.timeout(LIST_DEADLINE_S):
                    await self._read_lists()
        if line.voice and self._suits(line.voice, line.language):
            with _unless_refused():
                return await self._synthesise(line.text, line.voice, speed)
        if voice := self._own_voice(line.language):
            return await self._synthesise(line.text, voice, speed)
        if last := self._offer.last_resort(self._usual):
            with _unless_refused():
                return await self._synthesise(line.text, last, speed)
        raise no_voice(self.service, line.language)

    @property
    def _usual(self) -> str | None:
        return self._configured or (DEFAULT_VOICE if self._offer.may_have(DEFAULT_VOICE) else None)

    def _suits(self, chosen: str, language: str | None) -> bool:
        return self._offer.may_have(chosen) and self._offer.speaks(chosen, language)

    def _own_voice(self, language: str | None) -> str | None:
        voices = filter(None, [self._usual, *self._offer.languages])
        return next((voice for voice in voices if self._offer.speaks(voice, language)), None)

    async def _synthesise(self, text: str, voice: str, speed: float) -> Samples:
        model = self._offer.models.get(voice, self._model)
        with self._endpoint.explained("TTS_MODEL and TTS_VOICE", self._shutdown):
            async with asyncio.timeout(DEADLINE_S):
                # Raw PCM would not say its rate, which differs between servers.
                answer = await self._speech.create(
                    input=text, model=model, voice=voice, speed=round(speed, 2), response_format="wav"
                )
        # A server that answers has had its chance to give a list.
        self._missed_list = False
        return await decode_piece(answer.content, self.service)


@contextmanager
def _unless_refused() -> Iterator[None]:
    """One person's wrong choice of voice, or a language that a voice lacks, must not pass for an outage."""
    try:
        yield
    except EngineError as error:
        if error.fault is not Fault.REFUSED:
            raise


def open_engine(settings: EngineSettings) -> AbstractAsyncContextManager[ServerVoice]:
    endpoint = speech_endpoint(settings, "TTS", settings.tts_base_url, settings.tts_api_key)
    return started(ServerVoice(endpoint, settings.tts_model, settings.tts_voice))
