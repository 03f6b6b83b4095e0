"""From the end of speech to the first audible frame at the listener, through the Discord stand-in.

    python -m benchmarks.latency [scripted] [gaps] [local] [interruption] [recognition] [evening]

With no part named, all run. `scripted` also draws docs/latency.svg.
"""

import argparse
import asyncio
import random
import sys
import time
from collections import defaultdict

import numpy as np

from benchmarks.evening import evening
from benchmarks.peers import ROOT
from benchmarks.plot import draw
from benchmarks.rig import Rig, kernel_status, pipecat, running, spread
from benchmarks.trials import (
    FRAME_S,
    REPLIES,
    Trial,
    as_sentence,
    paused_trials,
    whole_trials,
)
from bot.audio.pcm import PLAYING_RATE
from tests.e2e.world import Server, answer
from tests.speech import spoken
from tests.standin.discord import Speech
from tests.standin.discord.audio import AUDIBLE_RMS

PAUSES_S = (0.3, 0.5, 0.7, 0.9, 1.2)
EDGE_FIRST_BYTE_S = (0.3, 1.5)


async def joined(rig: Rig) -> Server:
    server = Server(rig.world)
    await server.join(server.ana)
    return server


async def ask(server: Server, trial: Trial, *, to_the_end: bool = False) -> list[float]:
    """The time of each audible frame, counted from the trial's first frame."""
    ana, llm, speech = server.ana, server.world.llm, Speech(trial.samples)
    ana.ear.clear()
    began_at = time.monotonic()
    llm.hear = lambda _: as_sentence(trial.words_by(time.monotonic() - began_at))
    llm.answer = lambda _: trial.reply
    first_at = (await ana.say(speech)).first_at
    await ana.ear.audible(since=first_at + trial.end_s + 0.3)
    if not to_the_end:
        await answer(ana, "stop")
    await server.finished(ana, since=first_at + trial.end_s)
    await asyncio.sleep(1)
    return [at - first_at for at, level in ana.ear.levels() if level >= AUDIBLE_RMS]


async def scripted() -> None:
    delays: dict[str, list[float]] = defaultdict(list)
    cut_ins: dict[tuple[float, str], list[bool]] = defaultdict(list)
    wholes = whole_trials()
    async with running() as rig, pipecat(rig.world, calls=1) as peer:
        server, llm = await joined(rig), rig.world.llm
        calls = np.zeros(2)
        for index, trial in enumerate([wholes[0], *wholes, *paused_trials(PAUSES_S, each=4)]):
            before = np.array([len(llm.uploads), len(llm.requests)])
            sounds = {"Sayable": await ask(server, trial)}
            if index and not trial.pause_s:
                calls += np.array([len(llm.uploads), len(llm.requests)]) - before
            [sounds["Pipecat"]] = await peer.ask(trial)
            for name, times in sounds.items() if index else ():  # the first trial warms both up
                cut_ins[trial.pause_s, name].append(bool(times) and times[0] < trial.end_s)
                if not trial.pause_s:
                    delays[name].append(next((at for at in times if at > trial.end_s), np.inf) - trial.end_s)
    for name, seconds in delays.items():
        halves = [f"{np.median(seconds[start::2]) * 1000:.0f} ms" for start in (0, 1)]
        print(f"{name}: {spread(seconds)}; short first sentences {halves[0]}, long {halves[1]}")
        counts = [f"{pause} s: {sum(cut_ins[pause, name])} of {len(cut_ins[pause, name])}" for pause in (0, *PAUSES_S)]
        print(f"  cut-ins, by the pause put in: {'; '.join(counts)}")
    print(f"Ratio of medians: {np.median(delays['Sayable']) / np.median(delays['Pipecat']):.2f}")
    print("Sayable's calls for each turn: {:.1f} to the recogniser, {:.1f} to the model".format(*calls / len(wholes)))
    draw(delays, ROOT / "docs" / "latency.svg")


async def gaps() -> None:
    chance, longest, delays = random.Random(1), [], []
    short_clips = sorted(whole_trials(), key=lambda trial: trial.end_s)[:4]
    async with running(TTS_ENGINE="edge") as rig:
        rig.world.edge.first_byte_s = lambda _: chance.uniform(*EDGE_FIRST_BYTE_S)
        server = await joined(rig)
        for index in range(16):
            clip, reply = short_clips[index % 4], f"{REPLIES[index % 8]} {REPLIES[(index + 3) % 8]}"
            times = await ask(server, Trial(clip.samples, clip.speech, clip.text, reply), to_the_end=True)
            longest.append(max(np.diff(times)) - FRAME_S)
            delays.append(times[0] - clip.end_s)
        print(f"Edge, {len(rig.world.edge.requests)} pieces. Longest gap in each reply: {spread(longest)}")
    print(f"  first audio: {spread(delays)}")


async def local() -> None:
    async with running(OPENAI_BASE_URL="", STT_ENGINE="local", TTS_ENGINE="piper") as rig:
        server = await joined(rig)
        delays = [(await ask(server, trial))[0] - trial.end_s for trial in whole_trials()]
        metrics, peak_mb = await rig.metrics(), kernel_status(rig.world.bot.pid, "VmHWM") / 1024
    print(f"All local: {spread(delays)}; peak memory {peak_mb:.0f} MB")
    total_s, count = metrics["sayable_step_seconds_sum total"], metrics["sayable_step_seconds_count total"]
    for step in ("pause", "recognition", "model", "first_piece", "voice"):
        seconds = metrics[f"sayable_step_seconds_sum {step}"]
        print(f"  {step}: mean {seconds / count * 1000:.0f} ms, {seconds / total_s:.0%}")


async def interruption() -> None:
    delays = []
    async with running() as rig:
        server = await joined(rig)
        ana = server.ana
        for trial in whole_trials():
            ana.ear.clear()
            speech = Speech(trial.samples[: int((np.flatnonzero(trial.speech)[0] * FRAME_S + 1) * PLAYING_RATE)])
            await server.say(ana, "Go ahead and talk.", "word " * 40)
            await ana.ear.until(lambda: len(ana.ear.frames) > 20)
            full = np.median([level for _, level in ana.ear.levels()])
            rig.world.llm.hear = lambda _: "Stop."
            onset_at = (await ana.say(speech)).first_at + np.flatnonzero(trial.speech)[0] * FRAME_S
            await server.finished(ana)
            delays.append(next(at for at, level in ana.ear.levels(onset_at) if level < full / 2) - onset_at)
            await asyncio.sleep(1.5)
    print(f"Speech onset to half volume: {spread(delays)}")


async def recognition() -> None:
    await (await asyncio.create_subprocess_exec(sys.executable, "-m", "benchmarks.recognition")).wait()


PARTS = {part.__name__: part for part in (scripted, gaps, local, interruption, recognition, evening)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", type=lambda name: PARTS.get(name) or parser.error(name))
    spoken("Tell me more.")  # loads Piper before anything is timed
    for part in parser.parse_args().parts or PARTS.values():
        asyncio.run(part())


if __name__ == "__main__":
    main()
