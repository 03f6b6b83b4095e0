"""What the benchmarks of a running bot share: a world of stand-ins, and ways to read the bot's figures."""

import argparse
import asyncio
import contextlib
import json
import os
import tempfile
from collections.abc import AsyncIterator, Sequence
from pathlib import Path

import aiohttp
import numpy as np
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.peers import peer_python
from benchmarks.release import release_folder
from benchmarks.trials import FIRST_TOKEN_S, FRAME_S, RECOGNISER_S, TOKEN_S, VOICE_S, Trial, whole_trials
from bot.audio.pcm import HEARING_RATE, PLAYING_RATE, resample, to_int16
from tests.e2e.world import Server, World, open_world
from tests.standin.discord import Person
from tests.standin.launcher import ROOT
from tests.standin.service import dead_origin

JOINING_AT_ONCE = 5


class Rig:
    def __init__(self, world: World, metrics_origin: str) -> None:
        self.world = world
        self._metrics_origin = metrics_origin

    async def metrics(self) -> dict[str, float]:
        """Keyed by a sample's name and its labels' values, with spaces between."""
        async with aiohttp.ClientSession() as http, http.get(f"{self._metrics_origin}/metrics") as response:
            families = text_string_to_metric_families(await response.text())
            return {" ".join([s.name, *s.labels.values()]): s.value for family in families for s in family.samples}


class Pipecat:
    def __init__(self, process: asyncio.subprocess.Process, folder: Path) -> None:
        self.pid = process.pid
        self._process = process
        self._audio = folder / "trial.raw"

    async def ask(self, trial: Trial) -> list[list[float]]:
        """For each call, the time of each sound, counted from the trial's first frame."""
        self._audio.write_bytes(to_int16(resample(trial.samples, PLAYING_RATE, HEARING_RATE)).tobytes())
        words = [trial.words_by(frame * FRAME_S) for frame in range(len(trial.speech))]
        self._process.stdin.write(json.dumps({"audio": str(self._audio), "words": words}).encode() + b"\n")
        return json.loads(await self._process.stdout.readline())


@contextlib.asynccontextmanager
async def pipecat(world: World, calls: int) -> AsyncIterator[Pipecat]:
    script, pipe = Path(__file__).with_name("latency_pipecat.py"), asyncio.subprocess.PIPE
    arguments = map(str, (peer_python(), "-I", script, world.llm.url, RECOGNISER_S, VOICE_S, calls))
    process = await asyncio.create_subprocess_exec(*arguments, stdin=pipe, stdout=pipe, limit=1 << 22)
    try:
        await process.stdout.readline()
        yield Pipecat(process, world.folder)
    finally:
        process.stdin.close()
        await process.wait()


def kernel_status(pid: int, field: str) -> int:
    """Linux only, as is `cpu_s`."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(f"{field}:"))


def cpu_s(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def expect_release(world: World) -> dict[str, str]:
    """Readies `world` for the release's ways, and gives the environment that starts its bot."""
    world.has_join_sound = False
    world.discord.voice.checks_timing = False  # the release's RTP clock stands still in a pause
    return {"PYTHONPATH": os.pathsep.join(map(str, (release_folder(), ROOT)))}


@contextlib.asynccontextmanager
async def running(*, release: bool = False, **env: object) -> AsyncIterator[Rig]:
    """Unless `env` says otherwise, all three engines are remote and scripted. `release` runs the released bot."""
    with tempfile.TemporaryDirectory() as folder:
        async with open_world(Path(folder)) as world:
            world.llm.script(hear_s=RECOGNISER_S, first_token_s=FIRST_TOKEN_S, token_s=TOKEN_S, say_s=VOICE_S)
            origin = dead_origin()
            usual = {"TTS_ENGINE": "openai", "DAILY_MEMBER_LIMIT": 0, "DAILY_SERVER_LIMIT": 0}
            if release:
                usual |= expect_release(world)
            async with world.running(**usual | env, METRICS_PORT=origin.rpartition(":")[2]):
                yield Rig(world, origin)


async def open_calls(rig: Rig, count: int) -> list[tuple[Server, list[Person]]]:
    """Each has three people, of whom only Ana listens."""
    few_at_a_time = asyncio.Semaphore(JOINING_AT_ONCE)

    async def open_one() -> tuple[Server, list[Person]]:
        async with few_at_a_time:
            server = Server(rig.world)
            people = [server.ana, server.ben, server.guild.add_person("Cy")]
            await server.join(*people)
        people[1].ear.on = people[2].ear.on = False
        return server, people

    return await asyncio.gather(*(open_one() for _ in range(count)))


def clip(text: str) -> Trial:
    return next(trial for trial in whole_trials() if trial.text.startswith(text))


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it must be 1 or more")
    return int(text)


def spread(seconds: Sequence[float]) -> str:
    median, high, most = np.percentile(seconds, [50, 95, 100]) * 1000
    return f"median {median:.0f} ms, 95th percentile {high:.0f} ms, most {most:.0f} ms (n = {len(seconds)})"
