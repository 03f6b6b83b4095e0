"""Timers across a crash, and across shards."""

import asyncio
import signal
from dataclasses import replace
from functools import partial
from uuid import uuid4

from bot.clock import now_ms
from bot.store import open_store
from bot.store.records import Timer
from tests.databases import database_url  # noqa: F401
from tests.e2e.world import READY, Server, answer, open_world
from tests.speech import spoken


async def make_overdue(server):
    """Ben's one timer, while the bot is down."""

    def change(member):
        [timer] = member.timers
        return replace(member, timers=(replace(timer, due_ms=timer.due_ms - 3_700_000),))

    async with open_store(None, server.world.folder) as store:
        await store.update_member(server.guild.id, server.ben.id, change)


async def test_a_timer_set_by_voice_survives_a_kill_and_a_missed_one_says_so(world):
    server = Server(world)
    async with world.process(STT_ENGINE="local") as bot:
        await bot.wait_for(READY)
        await server.join(server.ana)
        await server.ana.say(spoken("Set a timer for two hours."))
        await server.lounge.wait_for_message("2 hours")
        await answer(server.ben, "ask", prompt="Remind me in an hour to stretch")
        # This is confirmed with no warning only once all before it is saved.
        await answer(
            server.ben,
            "me",
            lambda message: "patient" in message.text.lower() and "⚠️" not in message.text,
            pace="patient",
        )
        await bot.stop(signal.SIGKILL)
    await make_overdue(server)
    async with world.running():
        assert "missed" in (await server.guild.general.wait_for_message(server.ben.mention)).text
        assert "timer for 2 hours" in await answer(server.ana, "ask", prompt="How long is left on my timer?")
    assert not world.llm.requests


async def test_two_shards_ring_each_timer_once(tmp_path, database_url):  # noqa: F811
    async with open_world(tmp_path, shards=2) as world:
        servers = [Server(world, shard=0), Server(world, shard=1)]
        shared = {"DATABASE_URL": database_url, "SHARD_COUNT": 2}
        async with open_store(database_url, world.folder) as store:
            for server in servers:
                missed = Timer(uuid4().hex, now_ms() - 100_000, label="stretch", channel_id=server.guild.general.id)
                await store.update_member(server.guild.id, server.ben.id, partial(replace, timers=(missed,)))
        async with world.process(SHARD_IDS=0, **shared) as first, world.process(SHARD_IDS=1, **shared) as second:
            await asyncio.gather(first.wait_for(READY), second.wait_for(READY))
            for server in servers:
                await server.guild.general.wait_for_message(server.ben.mention)
                await answer(server.ana, "ask", prompt="Set a timer for 1 second")
                await server.guild.general.wait_for_message(server.ana.mention)
        for server in servers:
            assert sum(server.ben.mention in message.text for message in server.guild.general.messages) == 1
