"""Many turns with random faults, to find leaks."""

import asyncio
import contextlib
import random
from collections import Counter

from benchmarks.rig import Rig, clip, kernel_status, open_calls, running
from tests.e2e.world import Server, answer
from tests.standin.discord import Network, Person, Speech
from tests.standin.openai import Reply

SOAK_CALLS, SOAK_STAGES, TURNS_PER_STAGE = 10, 5, 200
FAULT_SHARE = 0.25
QUESTION = "Sayable, when is the next train?"


class Soak:
    def __init__(self, rig: Rig) -> None:
        self.tally: Counter[str] = Counter()
        self._rig = rig
        self._chance = random.Random(3)
        self._speech = Speech(clip("ten of clubs").samples)
        llm = rig.world.llm
        llm.script(hear_s=0.05, first_token_s=0.05, token_s=0, hear=lambda _: QUESTION, answer=self._reply)

    def _reply(self, _: object) -> Reply:
        if self._chance.random() > FAULT_SHARE / 4:
            return Reply("At noon.")
        self.tally["model faults"] += 1
        return self._chance.choice([Reply(), Reply("At", end="drop"), Reply("At", end="error"), Reply(status=403)])

    async def turn(self, server: Server, people: list[Person]) -> None:
        guild = server.guild
        guild.network = None
        if self._chance.random() < FAULT_SHARE:
            await self._break_something(server, people)
        server.ana.ear.clear()
        await self._chance.choice(people).say(self._speech)
        self.tally["turns"] += 1
        with contextlib.suppress(TimeoutError):
            await server.ana.ear.audible(within_s=8)
            self.tally["answered aloud"] += 1
            await server.finished(server.ana)

    async def _break_something(self, server: Server, people: list[Person]) -> None:
        guild, world = server.guild, self._rig.world
        fault = self._chance.choice(["network", "4006", "4015", "new server", "comes and goes", "leave", "edge"])
        self.tally[fault] += 1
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
                await answer(server.ana, "leave")
                await world.discord.until(lambda: guild.bot.voice_channel is None)
                await server.join(server.ana)
            case "edge":
                world.edge.faults.append(self._chance.choice(["403", "cut", "no audio"]))
        await asyncio.sleep(0.5)
        await guild.bot.in_call()


async def soak() -> None:
    async def talk(server: Server, people: list[Person]) -> None:
        for _ in range(TURNS_PER_STAGE // SOAK_CALLS):
            await run.turn(server, people)

    async def show(label: str) -> None:
        await asyncio.sleep(6)  # for last captions, and for idle connections to close
        metrics, pid = await rig.metrics(), rig.world.bot.pid
        print(
            f"{label}: {kernel_status(pid, 'VmRSS') / 1024:.0f} MB, {metrics['sayable_tasks']:.0f} tasks, "
            f"{kernel_status(pid, 'Threads')} threads, {metrics['process_open_fds']:.0f} files and sockets"
        )

    async with running(TTS_ENGINE="edge") as rig:
        run = Soak(rig)
        await show("Before any call")
        open_ones = await open_calls(rig, SOAK_CALLS)
        for _ in range(SOAK_STAGES):
            await asyncio.gather(*(talk(*call) for call in open_ones))
            await show(f"After {run.tally['turns']} turns")
        for server, _ in open_ones:
            await answer(server.ana, "leave")
        await show("After leaving")
        print(dict(run.tally))
