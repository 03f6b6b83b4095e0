"""NVIDIA's Parakeet TDT 0.6b v3 in this process, on ONNX Runtime.

It is not told a language and reports none, so other scripts are kept out of the text, and the text tells the language.
"""

import threading
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
import onnxruntime

from bot.audio.pcm import HEARING_RATE, Samples
from bot.engines.hearing import doubts
from bot.engines.hearing.clipping import in_parts, without_margins
from bot.engines.hearing.parakeet_doubts import believed, closing_chance
from bot.engines.hearing.parakeet_files import LANGUAGES
from bot.engines.hearing.parakeet_inputs import encoder_inputs
from bot.engines.hearing.parakeet_pieces import LATIN, Pieces, script_of, scripts_in
from bot.engines.hearing.parakeet_search import Networks, Search, Vector
from bot.engines.hearing.text_language import TextLanguage
from bot.engines.local.cache import unloadable
from bot.engines.local.queue import Worker
from bot.engines.protocols import Transcript

STALE_S = 10.0
# Memory grows with the length of what is heard in one go.
LONGEST_PART_S = 12
CUT_SEARCH_S = 6
FATAL_ERRORS_ONLY = 4


class ParakeetRecogniser:
    service = None

    def __init__(self, folder: Path, *, threads: int, jobs: int = 1) -> None:
        """Blocks while the model loads."""
        self._text_language = TextLanguage(LANGUAGES)
        try:
            self._pieces = Pieces(folder / "tokenizer.json")
            self._encoder = _session(folder / "encoder.onnx", threads)
            self._predictor = _session(folder / "predictor.onnx", 1)
            self._joint = _session(folder / "joint.onnx", 1)
        except Exception as error:
            # onnxruntime's errors share no base class of their own.
            raise unloadable(folder) from error
        self._worker = Worker("Parakeet", stale_s=STALE_S, jobs=jobs)

    async def start(self) -> None:
        await self.transcribe(np.sin(np.arange(HEARING_RATE // 2, dtype=np.float32)))

    async def close(self) -> None:
        await self._worker.close()

    async def transcribe(
        self, audio: Samples, *, languages: Sequence[str] = (), hints: Sequence[str] = (), urgent: bool = True
    ) -> Transcript:
        if len(audio) < doubts.SHORTEST_SAMPLES:
            return Transcript("")
        allowed = sorted(LANGUAGES.intersection(languages) or LANGUAGES)
        run = onnxruntime.RunOptions()
        run.log_severity_level = FATAL_ERRORS_ONLY
        try:
            return await self._worker.run(partial(self._hear, audio, allowed, hints, run), urgent=urgent)
        finally:
            # If the caller has given up, this stops the network in mid-run, and frees the worker for the next job.
            run.terminate = True

    def _hear(
        self, audio: Samples, allowed: list[str], hints: Sequence[str], run: onnxruntime.RunOptions, _: threading.Event
    ) -> Transcript:
        parts = (without_margins(part) for part in in_parts(without_margins(audio), LONGEST_PART_S, CUT_SEARCH_S))
        heard = [self._hear_part(part, allowed, hints, run) for part in parts if len(part) >= doubts.SHORTEST_SAMPLES]
        text = " ".join(part.text for part in heard if part.text)
        if not doubts.WORD.search(text):
            return Transcript("")
        in_script = [language for language in allowed if script_of(language) in scripts_in(text)]
        return Transcript(text, self._text_language.among(in_script or allowed, text), heard[-1].closing)

    def _hear_part(
        self, audio: Samples, allowed: list[str], hints: Sequence[str], run: onnxruntime.RunOptions
    ) -> Transcript:
        [frames] = self._encoder.run(None, encoder_inputs(audio), run)
        networks = Networks(partial(self._predict, run), partial(self._join, run))

        def read(languages: list[str]) -> Transcript:
            search = Search(networks, self._pieces, frames, self._pieces.usable(languages), hints)
            text = believed(search.read(), len(audio) / HEARING_RATE)
            last = search.last_word()
            return Transcript(text, closing=closing_chance(last) if last else None)

        # Every language borrows English names. But text with none of its own letters is likely a mishearing.
        heard = read([*allowed, "en"])
        if scripts_in(heard.text) == {LATIN} and LATIN not in map(script_of, allowed):
            in_own_letters = read(allowed)
            return in_own_letters if scripts_in(in_own_letters.text) else heard
        return heard

    def _predict(self, run: onnxruntime.RunOptions, token: int, state: Vector) -> list[Vector]:
        outputs: list[Vector] = self._predictor.run(None, {"token": np.array([token], np.int64), "state": state}, run)
        return outputs

    def _join(self, run: onnxruntime.RunOptions, frame: Vector, prediction: Vector) -> Vector:
        logits: Vector = self._joint.run(None, {"frame": frame, "prediction": prediction}, run)[0][0]
        return logits


def _session(file: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = FATAL_ERRORS_ONLY
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(str(file), options, providers=["CPUExecutionProvider"])
