"""Many busy calls at once, with scripted remote engines, beside the release and Pipecat.

    python -m benchmarks.load [calls] [soak] [--calls 1 30 40 50] [--release 1 30] [--pipecat 1 5] [--rounds 6]

The stand-ins and all the simulated people share the machine with the bot, so the figures are on the cautious side.
"""

import argparse
import asyncio
import contextlib
import gc
import itertools
import time
from dataclasses import dataclass, field

import numpy as np

from benchmarks.rig import Rig, clip, cpu_s, kernel_status, open_calls, pipecat, positive, running, spread
from benchmarks.soak import soak
from benchmarks.trials import REPLIES, Trial, whole_trials
from bot.audio.pcm import FRAME_SAMPLES, PLAYING_RATE, Samples, join, resample
from tests.e2e.world import Server, answer
from tests.standin import service
from tests.standin.discord import Person, Speech
from tests.standin.openai import ChatRequest, Upload

CALL_COUNTS, RELEASE_COUNTS, PIPECAT_COUNTS = (1, 30, 40, 50), (1, 30), (1, 5)
ROUNDS, PEER_ROUNDS = 6, 2
PATIENCE_S = 8
# About one round, so that the calls' turns are spread evenly and all the calls overlap.
STAGGER_S = 9.0
QUESTIONS = ("Please enter your phone", "eight of spades", "Which folder")
REMARKS = ("ten of clubs", "seven of clubs")
LONGEST_REMARK_S = 2.3
# /me is saved in the database.
COMMANDS = (("status", {}), ("me", {"listen": True}))
# The caps are on, as they are by default, but out of reach.
SETTINGS = {"MAX_CALLS": 1000, "DAILY_MEMBER_LIMIT": 10**6, "DAILY_SERVER_LIMIT": 10**6}
ROOM_NOISE_RMS = 0.0005


class Engines:
    """What the stand-ins hear, write and say. No two questions, replies or pieces of audio are the same."""

    def __init__(self) -> None:
        # A recording that the people also say would be taken for an echo.
        others = [trial for trial in whole_trials() if not trial.text.startswith(QUESTIONS + REMARKS)]
        frames = [trial.samples.reshape(-1, FRAME_SAMPLES)[trial.speech].ravel() for trial in others]
        self._voice = resample(join(frames), PLAYING_RATE, service.RATE)
        self._onsets = np.flatnonzero(np.abs(self._voice[: len(self._voice) // 2]) > 0.1)
        self._chance = np.random.default_rng(1)
        self._serials = itertools.count(2)

    def hear(self, upload: Upload) -> str:
        if len(upload.samples) > LONGEST_REMARK_S * upload.rate:
            return f"Sayable, when is the next train from platform {next(self._serials)}?"
        return "Ten of clubs."

    def answer(self, _: ChatRequest) -> str:
        return REPLIES[0].replace("an hour", f"{next(self._serials) % 80 + 10} minutes")

    def say(self, body: dict[str, str]) -> Samples:
        """Recorded speech, which costs the encoder and the echo check what a real voice does."""
        start = self._chance.choice(self._onsets)
        return self._voice[start : start + int(len(body["input"].split()) * service.WORD_S * service.RATE)]


class Lines:
    """What one call's people say: the same recordings in every call, each time at a new level and over new noise."""

    def __init__(self, seed: int, questions: list[Trial], remarks: list[Trial], rounds: int) -> None:
        self._chance = np.random.default_rng(seed)
        asked = [questions[(seed + turn) % len(questions)] for turn in range(rounds)]
        self.rounds = [(self._vary(trial), trial.end_s, [self._vary(each) for each in remarks]) for trial in asked]

    def _vary(self, trial: Trial) -> Speech:
        noise = self._chance.standard_normal(len(trial.samples), np.float32) * ROOM_NOISE_RMS
        return Speech(trial.samples * self._chance.uniform(0.6, 1.0) + noise)


@dataclass
class Tally:
    delays_s: list[float] = field(default_factory=list)
    commands_s: list[float] = field(default_factory=list)
    turns: int = 0
    failed_commands: int = 0
    call_s: float = 0.0


async def converse(server: Server, people: list[Person], lines: Lines, wait_s: float, tally: Tally) -> None:
    """One person asks. While the bot answers, the other two each make a remark, and the asker uses a command."""

    async def use_command(person: Person, name: str, options: dict[str, bool]) -> None:
        sent_at = time.monotonic()
        try:
            await answer(person, name, lambda message: not message.loading, **options)
        except (AssertionError, TimeoutError):
            tally.failed_commands += 1
        else:
            tally.commands_s.append(time.monotonic() - sent_at)

    await asyncio.sleep(wait_s)
    began_at = time.monotonic()
    async with asyncio.TaskGroup() as commands:
        for turn, (question, end_s, remarks) in enumerate(lines.rounds):
            asker, *others = people[turn % 3 :] + people[: turn % 3]
            server.ana.ear.clear()
            ended_at = (await asker.say(question)).first_at + end_s
            tally.turns += 1
            with contextlib.suppress(TimeoutError):
                tally.delays_s.append(await server.ana.ear.audible(ended_at, PATIENCE_S) - ended_at)
                commands.create_task(use_command(asker, *COMMANDS[turn % len(COMMANDS)]))
                for other, remark in zip(others, remarks, strict=True):
                    await other.say(remark)
                await server.finished(server.ana, ended_at)
        tally.call_s += time.monotonic() - began_at


async def frame_counts(rig: Rig) -> np.ndarray:
    metrics = await rig.metrics()
    return np.array([metrics.get(f"sayable_link_events_total {event}", 0) for event in ("late_frames", "frames_sent")])


async def measure(scripts: list[Lines], *, release: bool) -> float:
    """Gives the CPU seconds of a turn."""
    count, tally, engines = len(scripts), Tally(), Engines()
    async with running(release=release, **SETTINGS) as rig:
        rig.world.llm.script(hear=engines.hear, answer=engines.answer, say=engines.say)
        pid = rig.world.bot.pid
        idle_mb = kernel_status(pid, "VmRSS") / 1024
        calls = await open_calls(rig, count)
        frames_before = await frame_counts(rig)
        gc.freeze()  # a full collection in the stand-ins would pass for the bot's delay
        began_cpu_s, began_own_s = cpu_s(pid), time.process_time()
        await asyncio.gather(
            *(converse(*call, scripts[index], index / count * STAGGER_S, tally) for index, call in enumerate(calls))
        )
        spent_s, own_s = cpu_s(pid) - began_cpu_s, time.process_time() - began_own_s
        gc.unfreeze()
        late, sent = await frame_counts(rig) - frames_before
        memory_mb, threads = kernel_status(pid, "VmRSS") / 1024, kernel_status(pid, "Threads")
    print(f"{count} call(s), {'the release' if release else 'this checkout'}")
    print(f"  latency: {spread(tally.delays_s)}; {tally.turns - len(tally.delays_s)} unanswered")
    print(f"  {tally.turns} questions made {len(rig.world.llm.requests)} requests to the model")
    print(f"  late frames: {late:.0f} of {sent:.0f} ({late / sent:.2%})")
    print(f"  commands: {spread(tally.commands_s)}; {tally.failed_commands} unanswered")
    print(f"  a call: {spent_s / tally.call_s:.2%} of a core, {spent_s / tally.turns * 1000:.0f} ms of CPU a turn")
    print(f"  the stand-ins, apart: {own_s / tally.call_s:.2%} of a core a call")
    print(f"  memory: {memory_mb:.0f} MB, from {idle_mb:.0f} idle; {threads} threads", flush=True)
    return spent_s / tally.turns


async def measure_pipecat(count: int) -> None:
    question = clip(QUESTIONS[0])
    async with running() as rig:
        rig.world.llm.answer = lambda _: REPLIES[0]
        await rig.world.bot.stop()
        async with pipecat(rig.world, count) as peer:
            await peer.ask(question)
            began_cpu_s = cpu_s(peer.pid)
            sounds = [times for _ in range(PEER_ROUNDS) for times in await peer.ask(question)]
            turn_ms = (cpu_s(peer.pid) - began_cpu_s) / len(sounds) * 1000
            # An overloaded pipeline may still be playing its last answer when the next question starts.
            answered = [times[0] - question.end_s for times in sounds if times and times[0] > question.end_s]
            print(f"{count} call(s), Pipecat, one person a call: {len(answered)} of {len(sounds)} turns answered")
            if answered:
                print(f"  latency: {spread(answered)}")
            print(f"  {turn_ms:.0f} ms of CPU a turn, {kernel_status(peer.pid, 'VmRSS') / 1024:.0f} MB")


async def calls(options: argparse.Namespace) -> None:
    counts = sorted({*options.calls, *options.release})
    questions, remarks = [clip(text) for text in QUESTIONS], [clip(text) for text in REMARKS]
    scripts = [Lines(seed, questions, remarks, options.rounds) for seed in range(max(counts, default=0))]
    for count in counts:
        ours = await measure(scripts[:count], release=False) if count in options.calls else None
        released = await measure(scripts[:count], release=True) if count in options.release else None
        if ours and released:
            print(f"With {count} call(s), a turn takes {ours / released:.2f} of the release's CPU.")
    for count in options.pipecat:
        await measure_pipecat(count)


PARTS = {"calls": calls, "soak": lambda _: soak()}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", type=lambda name: PARTS.get(name) or parser.error(name))
    for flag, usual, whose in (
        ("--calls", CALL_COUNTS, "this checkout"),
        ("--release", RELEASE_COUNTS, "the release"),
        ("--pipecat", PIPECAT_COUNTS, "Pipecat"),
    ):
        parser.add_argument(flag, nargs="*", type=positive, default=usual, metavar="N", help=f"call counts for {whose}")
    parser.add_argument("--rounds", type=positive, default=ROUNDS, help="questions in each call")
    arguments = parser.parse_args()
    for part in arguments.parts or PARTS.values():
        asyncio.run(part(arguments))
