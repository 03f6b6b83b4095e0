"""Starting, stopping and restarting, and what an owner sets and sees."""

import asyncio
import re
import signal

import aiohttp

from bot.store import ServerSettings, open_store
from tests.e2e.world import Server, answer, status_comes_to
from tests.speech import spoken, transcribed
from tests.standin.discord import Permission
from tests.standin.service import dead_origin

LOCALES = {"de", "es-ES", "es-419", "fr", "ja", "pt-BR", "ru"}


def described_in(entry):
    """The locales of each description in a command."""
    if entry["description"]:
        yield set(entry.get("description_localizations", ()))
    for option in entry.get("options", []):
        yield from described_in(option)


async def test_a_restart_keeps_settings_usage_and_the_call_and_registers_nothing_again(world):
    server, emptied, removed = Server(world), Server(world), Server(world)
    ana, discord = server.ana, world.discord
    async with world.running(DAILY_MEMBER_LIMIT=2) as bot:
        await answer(ana, "filters set", chain="spoken", stage="url", enabled=False)
        await answer(removed.ana, "settings", persona="Gone soon")
        for _ in range(2):
            await answer(server.ben, "ask", "Okay.", prompt="Hello")
        card = await server.join(ana)
        await emptied.join(emptied.ana)
        assert await bot.stop(signal.SIGTERM) == 0
    assert server.guild.bot.voice_channel is None and emptied.guild.bot.voice_channel is None
    emptied.ana.leave()
    removed.guild.bot.remove()

    async with world.running(DAILY_MEMBER_LIMIT=2):
        await server.guild.bot.in_call(server.lounge)
        assert "`url` **off**" in await answer(ana, "filters list")
        assert "`url` **on**" in await answer(emptied.ana, "filters list")
        refusal = await answer(server.ben, "ask", prompt="Hello")
        assert "daily limit of 2" in refusal and "resets" in refusal and len(world.llm.requests) == 2
        await (await ana.click(card, "Leave")).reply("left")
    assert discord.command_puts == 1 and emptied.guild.bot.voice_channel is None
    async with open_store(None, world.folder) as store:
        assert await store.saved_calls() == []
        assert await store.server(removed.guild.id) == ServerSettings()


async def test_an_owners_limits_metrics_and_the_fallback_voice(world):
    server, second, stranger = Server(world), Server(world), Server(world)
    ana, origin = server.ana, dead_origin()
    allowed = f"{server.guild.id},{second.guild.id}"
    async with (
        world.running(ALLOWED_SERVERS=allowed, MAX_CALLS=1, METRICS_PORT=origin.rpartition(":")[2]),
        aiohttp.ClientSession(origin) as http,
    ):
        assert "ALLOWED_SERVERS" in await answer(stranger.ana, "ask", prompt="Hello")
        ana.write("Hello", where=ana.dm)
        await ana.dm.wait_for_message("ALLOW_DMS")
        await server.join(ana)
        second.ana.join(second.lounge)
        assert "as many calls" in await answer(second.ana, "join")

        world.edge.fault = "403"
        for _ in range(2):
            await server.finished(ana, since=await server.say(ana, "Hello.", "**Fine.**"))
        assert sum("fallback voice" in message.text for message in server.lounge.messages) == 1

        assert (await http.get("/healthz")).status == 200
        metrics = await (await http.get("/metrics")).text()
        for line in (
            'sayable_utterances_total{outcome="answered"} 2.0',
            'sayable_step_seconds_count{step="total"} 2.0',
            'sayable_stage_fired_total{stage="markdown"}',
            'sayable_link_events_total{event="received"}',
            "sayable_calls 1.0",
        ):
            assert line in metrics

        await answer(ana, "settings", persona="Gone soon")
        server.guild.bot.remove()
        await answer(second.ana, "help")
    async with open_store(None, world.folder) as store:
        assert server.guild.id not in await store.server_ids()


async def test_unreachable_engines_are_explained_without_their_addresses_and_the_bot_carries_on(world):
    server, dead = Server(world), f"{dead_origin()}/v1"
    async with world.running(OPENAI_BASE_URL=dead, LLM_MODEL="any", STT_BASE_URL=dead):
        told = await answer(server.ben, "ask", prompt="Hello")
        assert "Cannot reach a server chosen by the bot's owner" in told
        assert "OPENAI_BASE_URL" in told and "container" in told
        await server.join(server.ben)
        await server.say(server.ben, "Hello.")
        assert "127.0.0.1" not in await status_comes_to(server.ben, "STT_BASE_URL")
        assert "/join" in await answer(server.ben, "help")


async def test_a_refused_token_gets_one_message(world):
    async with world.process(DISCORD_TOKEN="not.the.token") as bot:
        assert await bot.wait() == 1
    assert len(bot.lines) == 1 and "Reset Token" in bot.output and "not.the.token" not in bot.output


async def test_the_doctor_passes_real_audio_and_names_each_failure(world):
    server = Server(world)
    server.guild.everyone.permissions &= ~Permission.SPEAK
    async with world.process("doctor", TTS_ENGINE="piper", STT_ENGINE="local") as doctor:
        assert await doctor.wait() == 1
    verdicts = {line.split()[1]: line for line in doctor.lines if line.startswith(("ok", "FAILED"))}
    assert "lacks speak" in verdicts.pop("permissions") and "oauth2/authorize" in doctor.output
    assert list(verdicts) == ["token", "database", "languages", "voice", "encryption", "recogniser", "model"]
    assert all(line.startswith("ok") for line in verdicts.values()) and "how I sound" in verdicts["recogniser"]


async def test_a_reply_outlives_edges_faults_in_every_call_and_an_empty_channel_is_left(world):
    sentences = "The kettle is on the stove. Please bring two cups from the kitchen. The biscuits are on the table."
    world.edge.say = lambda request: asyncio.to_thread(lambda: (spoken(request.text), 48_000))
    world.edge.faults += ["cut", "stall", "403"]
    first, second = Server(world), Server(world)
    async with world.running(constants={"bot.calls.call:EMPTY_FOR_S": 0.5}):
        for server, reply in ((first, sentences), (second, "Hello.")):
            await server.join(server.ana)
            await server.finished(server.ana, await server.say(server.ana, "Tea?", reply))
            await server.lounge.wait_for_message("fallback voice")
            server.ana.leave()
        await world.discord.until(lambda: not (first.guild.bot.voice_channel or second.guild.bot.voice_channel))
    heard = (await transcribed(first.ana.ear.pcm())).lower()
    assert re.search("kettle.*stove.*bring.*kitchen.*biscuits.*table", heard) and heard.count("kettle") == 1


async def test_commands_that_another_program_replaced_are_registered_again(world):
    async with world.running():
        ours = list(world.discord.commands)
    for command in world.discord.commands.values():
        assert all(locales == LOCALES for locales in described_in(command)), command["name"]
    assert world.discord.commands["stop"]["description_localizations"]["de"] == "Aufhören zu reden"
    world.discord.commands["ask"]["options"].pop()
    async with world.running() as bot:
        assert "another program" in bot.output
    assert world.discord.command_puts == 2 and list(world.discord.commands) == ours
