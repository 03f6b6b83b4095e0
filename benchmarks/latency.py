"""From the end of speech to the first audible frame at the listener, through the Discord stand-in.

    python -m benchmarks.latency [unseen] [scripted] [gaps] [local] [long] [interruption] [recognition] [evening]

With no part named, all run. `unseen` also draws docs/latency.svg.
"""

import argparse
import asyncio
import itertools
import random
import sys
import time
from collections import Counter, defaultdict
from dataclasses import replace

import numpy as np
from rapidfuzz.distance import Levenshtein

from benchmarks.account import Account
from benchmarks.evening import evening
from benchmarks.peers import ROOT
from benchmarks.plot import draw
from benchmarks.recognition import plain_words
from benchmarks.rig import Rig, kernel_status, pipecat, running, spread
from benchmarks.trials import (
    FRAME_S,
    REPLIES,
    Trial,
    as_sentence,
    long_trials,
    paused_trials,
    spoken_questions,
    unseen_trials,
    whole_trials,
)
from bot.audio.pcm import PLAYING_RATE
from tests.e2e.world import Server, answer
from tests.speech import spoken
from tests.standin.discord import Speech
from tests.standin.discord.audio import AUDIBLE_RMS

PAUSES_S = (0.3, 0.5, 0.7, 0.9, 1.2)
EDGE_FIRST_BYTE_S = (0.3, 1.5)
STEPS = ("pause", "recognition", "model", "first_piece", "voice")
LONG_TURNS = ((5, 8), (45, 3))  # seconds, and how many


async def joined(rig: Rig) -> Server:
    server = Server(rig.world)
    await server.join(server.ana)
    return server


async def ask(server: Server, trial: Trial, *, to_the_end: bool = False, account: Account | None = None) -> list[float]:
    """The time of each audible frame, counted from the trial's first frame."""
    ana, llm, speech = server.ana, server.world.llm, Speech(trial.samples)
    ana.ear.clear()
    began_at = time.monotonic()
    llm.hear = lambda _: as_sentence(trial.words_by(time.monotonic() - began_at))
    llm.answer = lambda _: trial.reply
    if account:
        account.watch()
    first_at = (await ana.say(speech)).first_at
    sound_at = await ana.ear.audible(since=first_at + trial.end_s + 0.3)
    if account:
        account.add(first_at + trial.end_s, sound_at)
    if not to_the_end:
        await answer(ana, "stop")
    await server.finished(ana, since=first_at + trial.end_s)
    await asyncio.sleep(1)
    return [at - first_at for at, level in ana.ear.levels() if level >= AUDIBLE_RMS]


async def unseen() -> None:
    draw(await beside_pipecat(unseen_trials()), ROOT / "docs" / "latency.svg")


async def scripted() -> None:
    openings = whole_trials()
    others = [replace(trial, reply=reply) for trial, reply in zip(openings, itertools.cycle(REPLIES))]
    delays = await beside_pipecat([*openings, *others, *paused_trials(PAUSES_S, each=4)])
    compare("Openings of every length", {name: seconds[: len(openings)] for name, seconds in delays.items()})
    compare("Short and long first sentences", {name: seconds[len(openings) :] for name, seconds in delays.items()})


async def beside_pipecat(trials: list[Trial]) -> dict[str, list[float]]:
    """Gives each bot's delays, for the trials with no pause put in."""
    delays: dict[str, list[float]] = defaultdict(list)
    cut_ins: dict[tuple[float, str], list[bool]] = defaultdict(list)
    async with running() as rig, pipecat(rig.world, calls=1) as peer:
        server, llm = await joined(rig), rig.world.llm
        calls, account = np.zeros(2), Account(llm)
        for index, trial in enumerate([trials[0], *trials]):
            before = np.array([len(llm.uploads), len(llm.requests)])
            is_timed = index and not trial.pause_s
            sounds = {"Sayable": await ask(server, trial, account=account if is_timed else None)}
            if is_timed:
                calls += np.array([len(llm.uploads), len(llm.requests)]) - before
            [sounds["Pipecat"]] = await peer.ask(trial)
            for name, times in sounds.items() if index else ():  # the first trial warms both up
                cut_ins[trial.pause_s, name].append(bool(times) and times[0] < trial.end_s)
                if not trial.pause_s:
                    delays[name].append(next((at for at in times if at > trial.end_s), np.inf) - trial.end_s)
    pauses_s = sorted({trial.pause_s for trial in trials})
    for name in delays:
        counts = [f"{pause} s: {sum(cut_ins[pause, name])} of {len(cut_ins[pause, name])}" for pause in pauses_s]
        print(f"{name}'s cut-ins, by the pause put in: {'; '.join(counts)}")
    compare("All replies", delays)
    each = calls / len(delays["Sayable"])
    print("Sayable's calls for each turn: {:.1f} to the recogniser, {:.1f} to the model".format(*each))
    account.show()
    return delays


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
    """Both bots are up throughout, and take turns."""
    env = {"OPENAI_BASE_URL": "", "STT_ENGINE": "local", "TTS_ENGINE": "piper"}
    async with running(**env) as ours, running(release=True, **env) as released:
        rigs = {"Sayable": ours, "The release": released}
        servers = {name: await joined(rig) for name, rig in rigs.items()}
        for kind, trials in (("Recorded clips", whole_trials()), ("Spoken questions", spoken_questions(20))):
            delays = defaultdict(list)
            for trial in trials:
                for name, server in servers.items():
                    delays[name].append(await delay(server, trial))
            compare(kind, delays)
        for name, rig in rigs.items():
            metrics, peak_mb = await rig.metrics(), kernel_status(rig.world.bot.pid, "VmHWM") / 1024
            steps_ms = {
                step: 1000 * metrics[f"sayable_step_seconds_sum {step}"] / metrics[f"sayable_step_seconds_count {step}"]
                for step in STEPS
            }
            means = ", ".join(f"{step} {ms:.0f} ms" for step, ms in steps_ms.items())
            print(f"{name}: peak memory {peak_mb:.0f} MB; means: {means}")


async def long() -> None:
    """With the local recogniser, and the scripted model and voice."""
    async with running(STT_ENGINE="local") as ours, running(release=True, STT_ENGINE="local") as released:
        servers = {"Sayable": await joined(ours), "The release": await joined(released)}
        for seconds, count in LONG_TURNS:
            delays, errors, words = defaultdict(list), Counter(), 0
            for trial in long_trials(seconds, count):
                said = plain_words(trial.text, "en")
                words += len(said)
                for name, server in servers.items():
                    delays[name].append(await delay(server, trial))
                    heard = server.world.llm.requests[-1].messages[-1]["content"].removeprefix("Ana: ")
                    errors[name] += Levenshtein.distance(said, plain_words(heard.partition("\n\n")[0], "en"))
            compare(f"{seconds} s of speech", delays)
            print(f"  word errors, of {words}: {dict(errors)}")


async def delay(server: Server, trial: Trial) -> float:
    return next(at for at in await ask(server, trial) if at > trial.end_s) - trial.end_s


def compare(title: str, delays: dict[str, list[float]]) -> None:
    ours, theirs = map(np.median, delays.values())
    print(f"{title}: ratio of medians {ours / theirs:.2f}")
    for name, seconds in delays.items():
        print(f"  {name}: {spread(seconds)}")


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


PARTS = {part.__name__: part for part in (unseen, scripted, gaps, local, long, interruption, recognition, evening)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", type=lambda name: PARTS.get(name) or parser.error(name))
    spoken("Tell me more.")  # loads Piper before anything is timed
    for part in parser.parse_args().parts or PARTS.values():
        asyncio.run(part())


if __name__ == "__main__":
    main()
