"""A recogniser behind OpenAI's transcription API."""

import asyncio
from collections.abc import Sequence
from typing import Any

import openai

from bot.audio.files import encode_wav
from bot.audio.pcm import HEARING_RATE, Samples
from bot.engines.hearing.doubts import SHORTEST_SAMPLES, hint_prompt, is_invented, repeats_prompt
from bot.engines.openai_api import Endpoint
from bot.engines.protocols import Transcript

OPENAI_MODEL = "gpt-transcribe"
# The name that compatible servers accept for whichever model they run.
COMPATIBLE_MODEL = "whisper-1"
DEADLINE_S = 20.0


class ServerRecogniser:
    def __init__(self, endpoint: Endpoint, name: str | None) -> None:
        self.service = endpoint.service
        self._endpoint = endpoint
        self._client = endpoint.connect(retries=1)
        self._transcriptions = self._client.audio.transcriptions
        self._name = name or (OPENAI_MODEL if endpoint.is_openai else COMPATIBLE_MODEL)
        self._refused: set[str] = set()

    async def start(self) -> None:
        await self._endpoint.check(self._client)

    async def close(self) -> None:
        await self._client.close()

    async def transcribe(
        self, audio: Samples, *, languages: Sequence[str] = (), hints: Sequence[str] = (), urgent: bool = True
    ) -> Transcript:
        if len(audio) < SHORTEST_SAMPLES:
            return Transcript("")
        recording = encode_wav(audio, HEARING_RATE)
        with self._endpoint.explained("STT_MODEL"):
            async with asyncio.timeout(DEADLINE_S):
                heard = await self._ask(recording, self._options(languages, hints))
                if repeats_prompt(heard.text, hints):
                    heard = await self._ask(recording, self._options(languages, ()))
        if is_invented(heard.text):
            return Transcript("")
        return Transcript(heard.text, heard.language or (languages[0] if len(languages) == 1 else None))

    def _options(self, languages: Sequence[str], hints: Sequence[str]) -> dict[str, Any]:
        options: dict[str, Any]
        if self._name.startswith(OPENAI_MODEL):
            options = {"languages": list(languages), "keywords": list(hints)}
        else:
            options = {"language": languages[0] if len(languages) == 1 else None, "prompt": hint_prompt(hints)}
        return {name: value for name, value in options.items() if value and name not in self._refused}

    async def _ask(self, recording: bytes, options: dict[str, Any]) -> Transcript:
        try:
            # Servers tell the format by the file's extension.
            answer = await self._transcriptions.create(
                file=("speech.wav", recording, "audio/wav"), model=self._name, response_format="json", **options
            )
        except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
            blamed = {name for name in options if name in error.message}
            if not blamed:
                raise
            heard = await self._ask(recording, {name: value for name, value in options.items() if name not in blamed})
            # A refused language may be just this member's, so it is offered again next time.
            self._refused |= blamed - {"language", "languages"}
            return heard
        return Transcript(answer.text.strip(), answer.languages[0].code if answer.languages else None)
