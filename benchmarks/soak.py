"""Many turns with random faults, among timers, notes, tools and socket clients, to find leaks.

    python -m benchmarks.soak [--stages 5]

After each stage the bot comes to rest and is counted. Only the first stages, which fill caches and pools, should grow.
"""

import argparse
import asyncio
import contextlib
import json
import random
import signal
import tempfile
from collections import Counter
from pathlib import Path

from openai import AsyncOpenAI

from benchmarks import census
from benchmarks.rig import Rig, clip, kernel_status, open_calls, positive, running
from bot.audio.pcm import PLAYING_RATE, join, resample, silence
from tests.e2e.world import Server, answer
from tests.serve.served import RATE, Served, Talk
from tests.standin.discord import Network, Person, Speech, interactions
from tests.standin.mcp_server import lines, stdio_entry, write_config
from tests.standin.openai import ChatRequest, Reply
from tests.standin.service import dead_origin

CALLS, STAGES, TURNS_PER_CALL = 10, 5, 20
SOCKET_CLIENTS, SESSIONS_PER_CLIENT, TURNS_PER_SESSION = 3, 6, 3
FAULT_SHARE = 0.25
PATIENCE_S = 20
# For the last timers to ring, and the last captions to settle.
REST_S = 25
GROWERS_SHOWN = 8
REQUESTS = (
    "Sayable, when is the next train?",
    "Sayable, where does the ferry go?",
    "Sayable, set a timer for three seconds.",
    "Sayable, what's 15% of 80?",
    "Sayable, what time is it in Tokyo?",
)
TOOL_CALLS = {"soak_echo": {"text": "marmalade"}, "arithmetic": {"expression": "6 * 7"}}
TOOL_SHARE = 0.4


class Soak:
    def __init__(self, rig: Rig, served: Served) -> None:
        self.tally: Counter[str] = Counter()
        self._rig = rig
        self._served = served
        self._chance = random.Random(3)
        samples = clip("ten of clubs").samples
        self._speech = Speech(samples)
        self._socket_speech = join([resample(samples, PLAYING_RATE, RATE), silence(RATE)])
        llm = rig.world.llm
        llm.script(hear_s=0.05, first_token_s=0.05, token_s=0, answer=self._reply)
        llm.hear = lambda _: self._chance.choice(REQUESTS)

    async def stage(self, calls: list[tuple[Server, list[Person]]]) -> None:
        await asyncio.gather(
            *(self._meeting(*call) for call in calls), *(self._client() for _ in range(SOCKET_CLIENTS))
        )

    def _reply(self, request: ChatRequest) -> Reply:
        if request.messages[-1]["role"] == "tool":
            self.tally[f"results of {request.messages[-2]['tool_calls'][0]['function']['name']}"] += 1
        elif self._chance.random() < TOOL_SHARE and (offered := [each for each in TOOL_CALLS if each in request.tools]):
            name = self._chance.choice(offered)
            self.tally[f"calls of {name}"] += 1
            return Reply(calls=[(name, TOOL_CALLS[name])])
        if self._chance.random() > FAULT_SHARE / 4:
            return Reply(f"At {self._chance.randrange(1, 13)}:{self._chance.randrange(10, 60)}.")
        self.tally["model faults"] += 1
        return self._chance.choice([Reply(), Reply("At", end="drop"), Reply("At", end="error"), Reply(status=403)])

    async def _meeting(self, server: Server, people: list[Person]) -> None:
        await answer(server.ana, "notes start")
        for _ in range(TURNS_PER_CALL):
            await self._turn(server, people)
        await answer(server.ana, "notes stop")
        # A conversation grows for 200 exchanges, which would hide a small leak.
        await answer(server.ana, "forget")

    async def _turn(self, server: Server, people: list[Person]) -> None:
        server.guild.network = None
        if self._chance.random() < FAULT_SHARE:
            await self._break_something(server, people)
        server.ana.ear.clear()
        spoken = await self._chance.choice(people).say(self._speech)
        self.tally["turns"] += 1
        with contextlib.suppress(TimeoutError):
            await server.ana.ear.audible(spoken.last_at, PATIENCE_S)
            self.tally["turns followed by sound"] += 1
            await server.finished(server.ana, spoken.last_at)

    async def _break_something(self, server: Server, people: list[Person]) -> None:
        guild, world = server.guild, self._rig.world
        fault = self._chance.choice(["network", "4006", "4015", "new server", "comes and goes", "leave", "edge"])
        self.tally[f"fault: {fault}"] += 1
        match fault:
            case "network":
                guild.network = Network(0.1, 0.1, 0.1, seed=self.tally["turns"])
            case "4006" | "4015":
                guild.bot.close_voice(int(fault))
            case "new server":
                guild.bot.change_voice_server()
            case "comes and goes":
                people[2].leave()
                people[2].join(server.lounge)
            case "leave":
                await leave(server)
                await server.join(server.ana)
                await answer(server.ana, "notes start")
            case "edge":
                world.edge.faults.append(self._chance.choice(["403", "cut", "no audio"]))
        await asyncio.sleep(0.5)
        await guild.bot.in_call(within_s=6 * PATIENCE_S)

    async def _client(self) -> None:
        for _ in range(SESSIONS_PER_CLIENT):
            async with self._served.session() as talk:
                for _ in range(TURNS_PER_SESSION):
                    await self._socket_turn(talk)
                ending = self._chance.choice(["at rest", "in mid-reply", "with no goodbye"])
                self.tally[f"sockets closed {ending}"] += 1
                if ending != "at rest":
                    await talk.ask("Set a timer for ten minutes.")
                    await next_event(talk, "response.created")
                if ending == "with no goodbye":
                    talk.connection._connection.transport.abort()

    async def _socket_turn(self, talk: Talk) -> None:
        if self._chance.random() < 0.5:
            await talk.append(self._socket_speech)
        else:
            await talk.ask(self._chance.choice(REQUESTS))
        self.tally["socket turns"] += 1
        if await next_event(talk, "response.done"):
            self.tally["socket turns with a response"] += 1


async def next_event(talk: Talk, kind: str) -> bool:
    """Unlike `Talk.until`, it passes over errors, which the faults cause."""
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE_S):
            while (await talk.connection.recv()).type != kind:
                pass
            return True
    return False


async def leave(server: Server) -> None:
    await answer(server.ana, "leave")
    await server.world.discord.until(lambda: server.guild.bot.voice_channel is None)


async def count(rig: Rig, label: str) -> Counter[str]:
    """Prints the totals, and gives the objects by their class."""
    await asyncio.sleep(REST_S)
    bot, metrics = rig.world.bot, await rig.metrics()
    memory_mb, threads = kernel_status(bot.pid, "VmRSS") / 1024, kernel_status(bot.pid, "Threads")
    seen = len(bot.lines)
    bot.signal(signal.SIGUSR1)
    found = json.loads((await bot.wait_for(census.MARK, after_line=seen)).partition(census.MARK)[2])
    kinds = Counter(found["kinds"])
    print(
        f"{label}: {memory_mb:.0f} MB, {metrics['sayable_tasks']:.0f} tasks, {threads} threads, "
        f"{metrics['process_open_fds']:.0f} files and sockets, {kinds.total()} objects, {found['blocks']} blocks",
        flush=True,
    )
    return kinds


def print_growth(before: Counter[str], after: Counter[str]) -> None:
    growers = (after - before).most_common(GROWERS_SHOWN)
    print("  most grown: " + ", ".join(f"{name} +{more}" for name, more in growers), flush=True)


async def soak(stages: int = STAGES) -> None:
    interactions.ACKNOWLEDGE_S = PATIENCE_S  # nothing here is timed
    origin = dead_origin()
    with tempfile.TemporaryDirectory() as folder:
        settings = {
            "TTS_ENGINE": "edge",
            "SERVE_PORT": origin.rpartition(":")[2],
            "MCP_CONFIG": write_config(folder, soak=stdio_entry(Path(folder), allow=["echo"])),
            "MAX_CALLS": CALLS,
        }
        client = AsyncOpenAI(base_url=f"{origin}/v1", api_key="any")
        async with running(module=census.__name__, **settings) as rig, client:
            run = Soak(rig, Served(rig.world, origin, client))
            first = last = await count(rig, "Before any call")
            calls = await open_calls(rig, CALLS)
            for _ in range(stages):
                await run.stage(calls)
                before, last = last, await count(rig, f"After {run.tally['turns']} turns")
                print_growth(before, last)
            for server, _ in calls:
                await leave(server)
            print_growth(first, await count(rig, "After leaving"))
            messages = [message for server, _ in calls for message in server.lounge.messages]
            run.tally["notes delivered"] = sum(bool(message.files) for message in messages)
            run.tally["timers rung"] = sum(" is up" in message.text for message in messages)
            run.tally["calls that reached the MCP server"] = len(lines(folder, "calls"))
            print(*(f"{name}: {number}" for name, number in sorted(run.tally.items())), sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--stages", type=positive, default=STAGES, help=f"each has {CALLS * TURNS_PER_CALL} turns")
    asyncio.run(soak(parser.parse_args().stages))
