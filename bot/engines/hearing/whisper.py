"""Whisper in this process, on a window cut to the utterance.

Stock Whisper pads everything to 30 s, and encoding that padding is most of its work. A short window is several times
faster but now and then loops, so an answer that looks wrong is done again on a wider window, and then on the full one.
"""

import math
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from bot.audio.pcm import HEARING_RATE, Samples, silence
from bot.engines.hearing import doubts
from bot.engines.hearing.clipping import in_parts
from bot.engines.hearing.mel import Mel
from bot.engines.local.cache import unloadable
from bot.engines.local.queue import Worker
from bot.engines.protocols import Transcript
from bot.priority import IS_SPARE

SHORT_WINDOW_S = 6
WIDER_BY_S = 5
FULL_WINDOW_S = 30
# Whisper needs to hear some silence after the words to know that they are over.
WINDOW_MARGIN_S = 2
TOKENS_PER_S = 10
SPARE_TOKENS = 12
SLOWEST_WORDS_PER_S = 1.5
MAX_TOKENS = 448
# Speech scores under 0.2 and noise over 0.6. Between them, the words' own log-probability decides.
SURELY_NOISE = 0.6
MAYBE_NOISE = 0.3
UNSURE_LOG_PROBABILITY = -1.0
UNSURE_HINT_LOG_PROBABILITY = -0.7
# An accent misleads language detection. When it is unsure, the runner-up is decoded too, and wins if clearly likelier.
SURE_LANGUAGE = 0.6
RUNNER_UP_SHARE = 0.04
RUNNER_UP_MARGIN = 0.15
STALE_S = 10.0
CUT_SEARCH_S = 5


@dataclass(frozen=True)
class _Attempt:
    text: str
    language: str
    log_probability: float
    no_speech: float
    ran_on: bool

    @property
    def is_noise(self) -> bool:
        return self.no_speech > (MAYBE_NOISE if self.log_probability < UNSURE_LOG_PROBABILITY else SURELY_NOISE)


class WhisperRecogniser:
    service = None

    def __init__(self, folder: Path, *, threads: int, jobs: int = 1) -> None:
        """Blocks while the model loads."""
        try:
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", intra_threads=threads, inter_threads=jobs
            )
            self._tokenizer = Tokenizer.from_str((folder / "tokenizer.json").read_text(encoding="utf-8"))
        except Exception as error:
            # The tokenizers library raises a bare Exception.
            raise unloadable(folder) from error
        self._mel = Mel(self._model.n_mels)
        self._worker = Worker("Whisper", stale_s=STALE_S, jobs=jobs)

    async def start(self) -> None:
        await self.transcribe(silence(HEARING_RATE))

    async def close(self) -> None:
        await self._worker.close()

    async def transcribe(
        self, audio: Samples, *, languages: Sequence[str] = (), hints: Sequence[str] = (), urgent: bool = True
    ) -> Transcript:
        # It cannot stop in mid-run, so spare work would keep real work waiting.
        if len(audio) < doubts.SHORTEST_SAMPLES or IS_SPARE.get():
            return Transcript("")
        return await self._worker.run(partial(self._hear, audio, languages, hints), urgent=urgent)

    def _hear(
        self, audio: Samples, languages: Sequence[str], hints: Sequence[str], abandoned: threading.Event
    ) -> Transcript:
        heard = [self._hear_part(part, languages, hints, abandoned) for part in _parts(audio) if not abandoned.is_set()]
        spoken = [part for part in heard if part.text]
        return Transcript(" ".join(part.text for part in spoken), spoken[0].language if spoken else None)

    def _hear_part(
        self, audio: Samples, languages: Sequence[str], hints: Sequence[str], abandoned: threading.Event
    ) -> Transcript:
        seconds = len(audio) / HEARING_RATE
        short_s = min(FULL_WINDOW_S, max(SHORT_WINDOW_S, math.ceil(seconds + WINDOW_MARGIN_S)))
        for window_s in sorted({short_s, min(FULL_WINDOW_S, short_s + WIDER_BY_S), FULL_WINDOW_S}):
            encoded = self._encode(audio, window_s)
            if abandoned.is_set():
                break
            attempt = self._best_attempt(encoded, languages, hints, seconds)
            if not attempt.is_noise and _led_by_hints(attempt, hints):
                attempt = self._decode(encoded, attempt.language, (), seconds)
            if attempt.is_noise or doubts.is_invented(attempt.text) or abandoned.is_set():
                break
            # The usual loop is the whole utterance over and over, and then one lap is the answer.
            lap = doubts.first_lap(attempt.text) if attempt.ran_on else ""
            if len(lap.split()) >= seconds * SLOWEST_WORDS_PER_S:
                return Transcript(lap, attempt.language)
            # On the full window, a repetition that ends by itself is what was said.
            if not (attempt.ran_on or (window_s < FULL_WINDOW_S and doubts.repeats_itself(attempt.text))):
                return Transcript(attempt.text, attempt.language)
        return Transcript("")

    def _encode(self, audio: Samples, window_s: int) -> Any:
        return self._model.encode(ctranslate2.StorageView.from_array(self._mel(audio, window_s)[np.newaxis]))

    def _best_attempt(self, encoded: Any, allowed: Sequence[str], hints: Sequence[str], seconds: float) -> _Attempt:
        likeliest, *others = self._candidates(encoded, allowed)
        attempt = self._decode(encoded, likeliest, hints, seconds)
        if others and attempt.no_speech <= SURELY_NOISE:
            rival = self._decode(encoded, others[0], hints, seconds)
            if not rival.ran_on and rival.log_probability > attempt.log_probability + RUNNER_UP_MARGIN:
                return rival
        return attempt

    def _candidates(self, encoded: Any, allowed: Sequence[str]) -> list[str]:
        if not self._model.is_multilingual:
            return ["en"]
        known = {language for language in allowed if self._tokenizer.token_to_id(f"<|{language}|>") is not None}
        if len(known) == 1:
            return list(known)
        chances = {token[2:-2]: chance for token, chance in self._model.detect_language(encoded)[0]}
        first, second, *_ = sorted(known or chances, key=lambda language: -chances.get(language, 0))
        best, next_best = chances.get(first, 0), chances.get(second, 0)
        return [first, second] if best < SURE_LANGUAGE and next_best > best * RUNNER_UP_SHARE else [first]

    def _decode(self, encoded: Any, language: str, hints: Sequence[str], seconds: float) -> _Attempt:
        task = [f"<|{language}|>", "<|transcribe|>"] if self._model.is_multilingual else []
        prompt = ["<|startoftranscript|>", *task, "<|notimestamps|>"]
        if hinted := doubts.hint_prompt(hints):
            prompt = [
                "<|startofprev|>",
                *self._tokenizer.encode(f" {hinted}", add_special_tokens=False).tokens,
                *prompt,
            ]
        # CTranslate2 writes at most half of `max_length`, and no more than the prompt leaves.
        budget = min(SPARE_TOKENS + int(seconds * TOKENS_PER_S), MAX_TOKENS // 2, MAX_TOKENS - len(prompt))
        [result] = self._model.generate(
            encoded,
            [prompt],
            beam_size=1,
            max_length=max(2 * budget, len(prompt) + budget),
            return_scores=True,
            return_no_speech_prob=True,
        )
        [tokens] = result.sequences_ids
        text = self._tokenizer.decode(tokens).strip()
        return _Attempt(text, language, result.scores[0], result.no_speech_prob, ran_on=len(tokens) >= budget)


def _led_by_hints(attempt: _Attempt, hints: Sequence[str]) -> bool:
    unsure_name = doubts.only_hints(attempt.text, hints) and attempt.log_probability < UNSURE_HINT_LOG_PROBABILITY
    return unsure_name or doubts.repeats_prompt(attempt.text, hints)


def _parts(audio: Samples) -> Iterator[Samples]:
    return in_parts(audio, FULL_WINDOW_S, CUT_SEARCH_S)
