"""One server listens to a long answer while another does its worst, on this checkout and on the release. Linux only.

    python -m benchmarks.bystander [--no-release] [SCENARIO ...]

The gap is the longest time between two packets of the bystander's audio, of which there is one every 20 ms. The lag is
the slowest round trip to /healthz. Memory is the most that the bot and its child processes grew by.
"""

import argparse
import asyncio
import contextlib
import json
import resource
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from signal import SIGKILL

import psutil

from benchmarks.bystander_scenarios import SCENARIOS, STORY, Scenario
from benchmarks.rig import expect_release, kernel_status
from tests.e2e.world import READY, Server, any_words, open_world
from tests.release.test_release import RELEASE
from tests.standin.launcher import READS_LOOPBACK_PAGES, ROOT
from tests.standin.service import dead_origin

MOST_GAP_S = 0.2
MOST_LAG_S = 0.05
MEMORY_CAP_BYTES = 2**30
"""On top of what the bot has once it is ready."""
FROZEN_S = 3.0
WATCH_S = 0.05
SETTINGS = {"TTS_ENGINE": "openai", "DAILY_MEMBER_LIMIT": 0, "DAILY_SERVER_LIMIT": 0, "MAX_CALLS": 100}


@dataclass
class Result:
    gap_s: float = 0.0
    lag_s: float = 0.0
    grown_mb: float = 0.0
    outcome: str = ""
    finished: bool = False

    @property
    def meets_target(self) -> bool:
        return self.finished and self.gap_s <= MOST_GAP_S and self.lag_s < MOST_LAG_S

    def __str__(self) -> str:
        figures = f"gap {self.gap_s * 1000:5.0f} ms  lag {self.lag_s * 1000:5.0f} ms  memory {self.grown_mb:+5.0f} MB"
        return f"{figures}  {'ok  ' if self.meets_target else 'OVER'}  {self.outcome}"


class LagProbe:
    def __init__(self) -> None:
        self.slowest_s = 0.0
        self.answered_at = time.monotonic()
        self.started = asyncio.Event()

    @property
    def waiting_s(self) -> float:
        return time.monotonic() - self.answered_at

    async def run(self, port: str) -> None:
        command = (sys.executable, "-m", "benchmarks.lag_probe", port)
        probe = await asyncio.create_subprocess_exec(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        try:
            async for line in probe.stdout:
                self.slowest_s, self.answered_at = max(self.slowest_s, float(line)), time.monotonic()
                self.started.set()
        finally:
            with contextlib.suppress(ProcessLookupError):
                probe.kill()
            await probe.wait()


@dataclass
class Bench:
    bystander: Server
    others: dict[str, Server]
    probe: LagProbe

    async def measure(self, name: str) -> Result:
        bystander, other = self.bystander, self.others[name]
        await other.join(other.ana)
        bystander.world.llm.answer = lambda _: STORY
        bystander.ana.ear.clear()
        await bystander.ana.command("ask", prompt="Tell a story.", speak=True)
        await bystander.ana.ear.audible()

        began_at = time.monotonic()
        result = await self._watch(SCENARIOS[name], other)
        heard_at = [frame.at for frame in bystander.ana.ear.frames if frame.at > began_at and not frame.is_silence]
        result.gap_s = max(later - earlier for earlier, later in pairwise([began_at, *heard_at, time.monotonic()]))
        return result

    async def tidy(self, name: str) -> None:
        self.others[name].guild.bot.remove()
        await self.bystander.ana.command("stop")
        await self.bystander.finished(self.bystander.ana)

    async def _watch(self, scenario: Scenario, other: Server) -> Result:
        bot, result = psutil.Process(other.world.bot.pid), Result()
        idle_mb, deadline = memory_mb(bot), time.monotonic() + scenario.limit_s
        self.probe.slowest_s = 0.0
        acting = asyncio.create_task(scenario.act(other, self.bystander))
        while not acting.done() and self.probe.waiting_s < FROZEN_S and time.monotonic() < deadline:
            await asyncio.wait([acting], timeout=WATCH_S)
            result.grown_mb = max(result.grown_mb, memory_mb(bot) - idle_mb)
        # A bot may answer first and freeze afterwards.
        while 2 * WATCH_S < self.probe.waiting_s < FROZEN_S:  # noqa: ASYNC110
            await asyncio.sleep(WATCH_S)
        result.lag_s = self.probe.slowest_s
        if self.probe.waiting_s >= FROZEN_S:
            result.lag_s = self.probe.waiting_s
            result.outcome = "frozen; gave up" if other.world.bot.exit_code is None else "the bot died"
        elif not acting.done():
            result.outcome = f"no answer in {scenario.limit_s:.0f} s; gave up"
        elif error := acting.exception():
            result.outcome = f"failed: {error!r}"
        else:
            result.outcome, result.finished = acting.result(), True
        acting.cancel()
        await asyncio.gather(acting, return_exceptions=True)
        return result


def memory_mb(bot: psutil.Process) -> float:
    total = 0
    with contextlib.suppress(psutil.Error):
        for process in (bot, *bot.children()):
            total += process.memory_info().rss
    return total / 2**20


def save_glossaries(folder: Path, servers: dict[str, Server]) -> None:
    """In a database as the release left it, so that no check on adding an entry has seen them."""
    with contextlib.closing(sqlite3.connect(folder / "sayable.db")) as database:
        database.executescript((ROOT / "tests/store/released-0001.sql").read_text())
        rows = [
            (server.guild.id, json.dumps({"glossary": SCENARIOS[name].glossary})) for name, server in servers.items()
        ]
        with database:
            database.executemany("INSERT INTO servers VALUES (?, ?)", rows)


@contextlib.asynccontextmanager
async def open_bench(names: Sequence[str], *, release: bool) -> AsyncIterator[Bench]:
    with tempfile.TemporaryDirectory() as folder:
        async with open_world(Path(folder)) as world:
            bystander, others = Server(world), {name: Server(world) for name in names}
            save_glossaries(world.folder, others)
            port = dead_origin().rpartition(":")[2]
            settings = SETTINGS | {"METRICS_PORT": port} | (expect_release(world) if release else {})
            async with world.process(constants=READS_LOOPBACK_PAGES, **settings) as world.bot:
                await world.bot.wait_for(READY)
                cap = kernel_status(world.bot.pid, "VmData") * 1024 + MEMORY_CAP_BYTES
                resource.prlimit(world.bot.pid, resource.RLIMIT_DATA, (cap, cap))
                await bystander.join(bystander.ana)
                probe = LagProbe()
                probing = asyncio.create_task(probe.run(port))
                try:
                    await probe.started.wait()
                    yield Bench(bystander, others, probe)
                finally:
                    probing.cancel()
                    await asyncio.wait([probing])
                    world.bot.signal(SIGKILL)


async def measure(title: str, names: Sequence[str], *, release: bool = False) -> None:
    """A bot that has been given up on, or has frozen since, is replaced."""
    print(title)
    waiting, met = list(names), 0
    while waiting:
        async with open_bench(waiting, release=release) as bench:
            while waiting:
                name = waiting.pop(0)
                result = await bench.measure(name)
                print(f"  {name:24}{result}", flush=True)
                met += result.meets_target
                if not result.finished or result.lag_s > 1:
                    break
                try:
                    await asyncio.wait_for(bench.tidy(name), FROZEN_S)
                except (TimeoutError, AssertionError):
                    break
    print(
        f"  {met} of {len(names)} had no gap over {MOST_GAP_S * 1000:.0f} ms and lag under {MOST_LAG_S * 1000:.0f} ms"
    )


async def main(names: Sequence[str], *, with_release: bool) -> None:
    any_words()
    await measure("This checkout", names)
    if with_release:
        await measure(f"The release, {RELEASE}", names, release=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="SCENARIO", help=", ".join(SCENARIOS))
    parser.add_argument("--no-release", action="store_true", help="measure only this checkout")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in SCENARIOS]:
        parser.error(f"there is no scenario called {unknown[0]}; --help lists them")
    asyncio.run(main(arguments.names or list(SCENARIOS), with_release=not arguments.no_release))
