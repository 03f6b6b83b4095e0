"""A voice behind OpenAI's speech API, as compatible servers offer it."""

import asyncio
from collections.abc import AsyncGenerator, Mapping
from contextlib import suppress
from typing import Any

import openai

from bot.audio.pcm import Samples, join
from bot.engines.openai_api import Endpoint
from bot.engines.protocols import EngineError, Fault, FellBack, Line
from bot.engines.voices.cues import delivery
from bot.engines.voices.pieces import decode_piece, has_words

# The names that compatible servers map to a model and a voice of their own.
DEFAULT_MODEL = "tts-1"
DEFAULT_VOICE = "alloy"
DEADLINE_S = 15.0
LIST_DEADLINE_S = 5.0
CHOICES_SHOWN = 20


class ServerVoice:
    """The API says nothing of languages, so every voice is taken to speak them all."""

    def __init__(self, endpoint: Endpoint, model: str | None, voice: str | None) -> None:
        self.service = endpoint.service
        self._endpoint = endpoint
        self._client = endpoint.connect(retries=0)
        self._speech = self._client.audio.speech
        self._model = model or DEFAULT_MODEL
        self._configured = voice
        self._listed: dict[str, str] = {}

    async def start(self) -> None:
        await self._endpoint.check(self._client)
        listed = await self.catalogue()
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
        if not self._listed and not self._endpoint.is_openai:
            # This list is an extension that only some servers have.
            with suppress(TimeoutError, openai.OpenAIError, ValueError, KeyError, TypeError, AttributeError):
                async with asyncio.timeout(LIST_DEADLINE_S):
                    answer: Any = await self._client.get("/audio/voices", cast_to=object)
                self._listed = dict.fromkeys(_voice_names(answer), "")
        return self._listed

    async def speak(self, line: Line) -> AsyncGenerator[Samples | FellBack]:
        manner = delivery(line)
        samples = manner.pause
        if has_words(line.text):
            samples = join([samples, await self._in_best_voice(line, manner.rate) * manner.volume])
        if len(samples):
            yield samples

    async def _in_best_voice(self, line: Line, speed: float) -> Samples:
        if line.voice and (line.voice in self._listed or not self._listed):
            try:
                return await self._synthesise(line.text, line.voice, speed)
            except EngineError as error:
                # One person's wrong choice must not pass for an outage.
                if error.fault is not Fault.REFUSED:
                    raise
        default = DEFAULT_VOICE if DEFAULT_VOICE in self._listed else next(iter(self._listed), DEFAULT_VOICE)
        return await self._synthesise(line.text, self._configured or default, speed)

    async def _synthesise(self, text: str, voice: str, speed: float) -> Samples:
        with self._endpoint.explained("TTS_MODEL and TTS_VOICE"):
            async with asyncio.timeout(DEADLINE_S):
                # Raw PCM would not say its rate, which differs between servers.
                answer = await self._speech.create(
                    input=text, model=self._model, voice=voice, speed=round(speed, 2), response_format="wav"
                )
        return await decode_piece(answer.content, self.service)


def _voice_names(answer: Any) -> list[str]:
    """Kokoro-FastAPI sends names under `voices`. Other servers send objects, under `data` or bare."""
    entries = answer if isinstance(answer, list) else answer.get("voices") or answer["data"]
    return [entry if isinstance(entry, str) else str(entry.get("id") or entry["name"]) for entry in entries]
