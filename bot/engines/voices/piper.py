"""Piper, a voice that runs in this process."""

import asyncio
import logging
import re
import threading
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

import numpy as np
import piper

from bot.audio.pcm import PLAYING_RATE, Samples, join, silence
from bot.engines.detached import detached
from bot.engines.local.cache import unloadable
from bot.engines.local.cores import share, usable_cores
from bot.engines.local.memory import release_free_memory
from bot.engines.local.queue import Worker
from bot.engines.local.tensors import read_json
from bot.engines.opening import EngineSettings, local_jobs, started
from bot.engines.protocols import EngineError, FellBack, Line
from bot.engines.voices import piper_files
from bot.engines.voices.cues import Delivery, delivery
from bot.engines.voices.descriptions import VoiceDescription
from bot.engines.voices.pieces import has_words, no_voice
from bot.engines.voices.piper_extras import EXTRAS, missing_extra
from bot.engines.voices.piper_speaker import LEVEL as LEVEL  # released under this module's name
from bot.engines.voices.piper_speaker import PiperSpeaker

log = logging.getLogger(__name__)

STALE_S = 30.0
# After this long with nothing to say, it gives back the 150 to 300 MB that its sentences took.
IDLE_S = 15.0
SENTENCE_GAP_SAMPLES = PLAYING_RATE * 150 // 1000
# Memory grows with what is said in one go, by about 130 MB for 100 characters.
BREATH_CHARS = 100
AFTER_A_CLAUSE = re.compile(r"(?<=[,;:] )")
# Piper reads what is between double brackets as phonemes.
NO_BRACKETS = str.maketrans("[]", "  ")

# Piper logs the text that it speaks, and warns with parts of it.
logging.getLogger("piper").setLevel(logging.ERROR)


class PiperVoice:
    """The first of `files` is the default voice. The others load when first used, to spare memory."""

    service = None

    def __init__(self, files: Sequence[Path], *, threads: int, jobs: int = 1, streams: bool = False) -> None:
        self._files = {file.stem: file for file in files}
        self._configs = {file.stem: _read_config(file) for file in files}
        self._languages: dict[str, str] = {}
        self._missing_extras: dict[str | None, EngineError] = {}
        for name, config in self._configs.items():
            if error := missing_extra(name, config.phoneme_type.value):
                self._missing_extras[_language(config)] = error
            else:
                self._languages[name] = _language(config)
        for language, error in self._missing_extras.items():
            if not self._languages:
                raise error
            log.warning("Piper has no voice for %s. %s", language, error)
        self._loaded: dict[str, PiperSpeaker] = {}
        self._loading = threading.Lock()
        self._threads = threads
        self._streams = streams
        self._worker = Worker("Piper", stale_s=STALE_S, jobs=jobs)
        self._idle: asyncio.TimerHandle | None = None

    async def start(self) -> None:
        async for _ in self.speak(Line("Ready.")):
            pass

    async def close(self) -> None:
        if self._idle:
            self._idle.cancel()
        await self._worker.close()

    async def catalogue(self) -> Mapping[str, str]:
        return self._languages

    def descriptions(self) -> list[VoiceDescription]:
        return [_described(name, language) for name, language in self._languages.items()]

    def voice_for(self, chosen: str | None, language: str | None) -> str | None:
        able = [name for name, spoken in self._languages.items() if language in (None, spoken)]
        return chosen if chosen in able else next(iter(able), None)

    async def speak(self, line: Line) -> AsyncGenerator[Samples | FellBack]:
        manner = delivery(line)
        if not has_words(line.text):
            if len(manner.pause):
                yield manner.pause
            return
        sounds: asyncio.Queue[Samples | None] = asyncio.Queue()
        loop = asyncio.get_running_loop()

        def send(sound: Samples) -> None:
            loop.call_soon_threadsafe(sounds.put_nowait, sound)

        job = partial(self._synthesise, self._choose(line), line.text.translate(NO_BRACKETS), manner, send)
        working = asyncio.create_task(self._worker.run(job))
        working.add_done_callback(lambda _: sounds.put_nowait(None))
        try:
            while (sound := await sounds.get()) is not None:
                if len(sound):
                    yield sound
            await working
        finally:
            if self._idle:
                self._idle.cancel()
            self._idle = loop.call_later(IDLE_S, loop.run_in_executor, None, release_free_memory)
            working.cancel()
            await asyncio.gather(working, return_exceptions=True)

    def _choose(self, line: Line) -> str:
        if name := self.voice_for(line.voice, line.language):
            return name
        if error := self._missing_extras.get(line.language):
            raise EngineError(error.fault, str(error))
        raise no_voice("Piper", line.language)

    def _synthesise(
        self, name: str, text: str, manner: Delivery, send: Callable[[Samples], object], abandoned: threading.Event
    ) -> None:
        speaker = self._loaded.get(name) or self._load(name)
        before = manner.pause
        for sentence in (each for breath in _breaths(text) for each in speaker.sentences(breath, manner.rate)):
            for sound in sentence:
                send(join([before, sound * np.float32(manner.volume)]))
                before = silence(0)
                if abandoned.is_set():
                    return
            before = silence(SENTENCE_GAP_SAMPLES)

    def _load(self, name: str) -> PiperSpeaker:
        with self._loading:
            if name not in self._loaded:
                file, config = self._files[name], self._configs[name]
                self._loaded[name] = PiperSpeaker(file, config, self._threads, streams=self._streams)
        return self._loaded[name]


def _described(name: str, language: str) -> VoiceDescription:
    """Neither a voice's name nor its files tell its gender."""
    if parts := piper_files.VOICE_NAME.fullmatch(name):
        return VoiceDescription(name, parts["speaker"].replace("_", " ").title(), language, parts["locale"][-2:])
    return VoiceDescription(name, language=language)


def _breaths(text: str) -> list[str]:
    breaths = [""]
    for clause in AFTER_A_CLAUSE.split(text):
        if breaths[-1] and len(breaths[-1] + clause) > BREATH_CHARS:
            breaths.append("")
        breaths[-1] += clause
    return breaths


def _read_config(file: Path) -> piper.PiperConfig:
    path = file.with_name(f"{file.name}.json")
    try:
        return piper.PiperConfig.from_dict(read_json(path))
    except (OSError, ValueError, KeyError) as error:
        raise unloadable(path) from error


def _language(config: piper.PiperConfig) -> str:
    if extra := EXTRAS.get(config.phoneme_type.value):
        return extra.language
    code = config.espeak_voice.partition("-")[0]
    return {"cmn": "zh", "nb": "no"}.get(code, code)


@asynccontextmanager
async def open_engine(settings: EngineSettings) -> AsyncIterator[PiperVoice]:
    files = await detached(partial(piper_files.piper_files, settings.tts_voice, settings.languages))
    threads, jobs = share(usable_cores()).voice, local_jobs(settings).voice
    # As another engine's fallback it is seldom heard, and should not slow the bot's start.
    streams = settings.tts_engine == "piper"
    async with started(PiperVoice(files, threads=threads, jobs=jobs, streams=streams)) as voice:
        yield voice
