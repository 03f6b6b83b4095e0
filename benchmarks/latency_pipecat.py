"""Pipecat with its default turn-taking, headless. It runs in the peers' environment, and imports nothing of ours.

Each line of input is a trial, as JSON, which every call plays. Each line of output holds, for each call, the times of
the sounds that it made, counted from its first frame.
"""

import asyncio
import json
import sys
import time
from collections.abc import AsyncIterator
from pathlib import Path

import numpy as np
from loguru import logger
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.frames.frames import (
    Frame,
    InputAudioRawFrame,
    OutputAudioRawFrame,
    StartFrame,
    TranscriptionFrame,
    TTSAudioRawFrame,
)
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.runner import WorkerRunner
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import LLMContextAggregatorPair, LLMUserAggregatorParams
from pipecat.services.openai.llm import OpenAILLMService
from pipecat.services.stt_service import SegmentedSTTService
from pipecat.services.tts_service import TTSService
from pipecat.transports.base_input import BaseInputTransport
from pipecat.transports.base_output import BaseOutputTransport
from pipecat.transports.base_transport import TransportParams

IN_RATE, OUT_RATE = 16_000, 24_000
FRAME_S, FRAME_BYTES = 0.02, 640
QUIET_S = 1.0
STAGGER_S = 0.5
PARAMS = TransportParams(audio_in_enabled=True, audio_out_enabled=True)


class Microphone(BaseInputTransport):
    async def start(self, frame: StartFrame) -> None:
        await super().start(frame)
        await self.set_transport_ready(frame)


class Loudspeaker(BaseOutputTransport):
    def __init__(self) -> None:
        super().__init__(PARAMS)
        self.sounds: list[float] = []

    async def start(self, frame: StartFrame) -> None:
        await super().start(frame)
        await self.set_transport_ready(frame)

    async def write_audio_frame(self, frame: OutputAudioRawFrame) -> bool:
        if any(frame.audio):
            self.sounds.append(time.monotonic())
        await asyncio.sleep(len(frame.audio) / 2 / OUT_RATE)
        return True


class Recogniser(SegmentedSTTService):
    """Gives the words said since its last answer. `words` holds, for each frame, all that has been said by then."""

    def __init__(self, delay_s: float) -> None:
        super().__init__(ttfs_p99_latency=delay_s + 0.2)
        self.delay_s = delay_s
        self.begin([[]])

    def begin(self, words: list[list[str]]) -> None:
        self.words, self.began_at, self.given = words, time.monotonic(), 0

    async def run_stt(self, audio: bytes) -> AsyncIterator[Frame]:
        said = self.words[min(len(self.words) - 1, int((time.monotonic() - self.began_at) / FRAME_S))]
        new, self.given = said[self.given :], len(said)
        await asyncio.sleep(self.delay_s)
        if new:
            yield TranscriptionFrame(" ".join(new).rstrip(".,!") + "." * (not new[-1].endswith("?")), "", "")


class Voice(TTSService):
    def __init__(self, delay_s: float) -> None:
        super().__init__(push_start_frame=True, push_stop_frames=True)
        self.delay_s = delay_s

    async def run_tts(self, text: str, context_id: str) -> AsyncIterator[Frame]:
        await asyncio.sleep(self.delay_s)
        tone = (9000 * np.sin(np.arange(OUT_RATE // 2) * 0.06)).astype(np.int16)
        yield TTSAudioRawFrame(tone.tobytes(), OUT_RATE, 1, context_id=context_id)


class Call:
    def __init__(self, url: str, recogniser_s: float, voice_s: float) -> None:
        self._microphone, self._loudspeaker, self._recogniser = (
            Microphone(PARAMS),
            Loudspeaker(),
            Recogniser(recogniser_s),
        )
        user, assistant = LLMContextAggregatorPair(
            LLMContext(), user_params=LLMUserAggregatorParams(vad_analyzer=SileroVADAnalyzer())
        )
        model = OpenAILLMService(api_key="none", base_url=url)
        self.worker = PipelineWorker(
            Pipeline([self._microphone, self._recogniser, user, model, Voice(voice_s), self._loudspeaker, assistant]),
            params=PipelineParams(audio_in_sample_rate=IN_RATE, audio_out_sample_rate=OUT_RATE),
            idle_timeout_secs=None,
        )
        self.started = asyncio.Event()
        self.worker.add_event_handler("on_pipeline_started", lambda *_: self.started.set())

    async def play(self, audio: bytes, words: list[list[str]], after_s: float) -> list[float]:
        """Sends the audio, then silence until the answer is over."""
        await asyncio.sleep(after_s)
        self._recogniser.begin(words)
        sounds = self._loudspeaker.sounds = []
        began_at, sent = time.monotonic(), 0
        ended_at = began_at + len(audio) / FRAME_BYTES * FRAME_S
        while not (sounds and ended_at < sounds[-1] < time.monotonic() - QUIET_S) and time.monotonic() < ended_at + 15:
            frame = audio[sent * FRAME_BYTES : (sent + 1) * FRAME_BYTES].ljust(FRAME_BYTES, b"\0")
            await self._microphone.push_audio_frame(InputAudioRawFrame(frame, IN_RATE, 1))
            sent += 1
            await asyncio.sleep(began_at + sent * FRAME_S - time.monotonic())
        return [at - began_at for at in sounds]


async def main(url: str, recogniser_s: float, voice_s: float, count: int) -> None:
    logger.remove()
    calls, runner = [Call(url, recogniser_s, voice_s) for _ in range(count)], WorkerRunner(handle_sigint=False)
    await runner.add_workers(*(call.worker for call in calls))
    running = asyncio.create_task(runner.run())
    await asyncio.gather(*(call.started.wait() for call in calls))
    print("ready", flush=True)
    while line := await asyncio.to_thread(sys.stdin.readline):
        trial = json.loads(line)
        audio = await asyncio.to_thread(Path(trial["audio"]).read_bytes)
        plays = (call.play(audio, trial["words"], STAGGER_S * index) for index, call in enumerate(calls))
        print(json.dumps(await asyncio.gather(*plays)), flush=True)
    await asyncio.gather(*(call.worker.cancel() for call in calls), running)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], float(sys.argv[2]), float(sys.argv[3]), int(sys.argv[4])))
