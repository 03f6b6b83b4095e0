"""The unmodified bot as a process, among stand-ins for everything that it talks to."""

import asyncio
import contextlib
import functools
import time
from dataclasses import dataclass

from tests.speech import fetch_models, spoken
from tests.standin.discord import BotProcess, Discord, Permission, Speech
from tests.standin.edge import EdgeStandIn
from tests.standin.openai import OpenAIStandIn
from tests.standin.web import WebStandIn

READY = "Sayable is ready"


@functools.cache
def any_words():
    return Speech(spoken("Tell me more."))


@dataclass
class World:
    """The recogniser is scripted unless `STT_ENGINE` says otherwise."""

    discord: Discord
    llm: OpenAIStandIn
    edge: EdgeStandIn
    web: WebStandIn
    folder: object
    bot: BotProcess | None = None
    new_process = BotProcess  # under pytest, a fork server's takes its place
    has_join_sound: bool = True

    def process(self, command="run", constants=None, module="bot", **env):
        settings = {
            "DISCORD_TOKEN": self.discord.token,
            "OPENAI_BASE_URL": self.llm.url,
            "STT_ENGINE": "openai",
            "SEARCH_URL": self.web.origin,
            "DATA_DIR": self.folder,
        }
        return self.new_process(
            self.discord,
            command,
            cwd=self.folder,
            env=settings | env,
            constants=constants,
            module=module,
            edge_url=f"ws://127.0.0.1:{self.edge.port}/speak",
            edge_voices_url=f"{self.edge.origin}/voices",
        )

    @contextlib.asynccontextmanager
    async def running(self, **env):
        async with self.process(**env) as self.bot:
            await self.bot.wait_for(READY)
            yield self.bot
            assert "Traceback" not in self.bot.output and "ERROR" not in self.bot.output


@contextlib.asynccontextmanager
async def open_world(folder, **discord):
    fetch_models()
    async with Discord(**discord) as stand_in, OpenAIStandIn() as llm, EdgeStandIn() as edge, WebStandIn() as web:
        yield World(stand_in, llm, edge, web, folder)


class Server:
    """A server with a voice channel, a manager called Ana and an ordinary member called Ben."""

    def __init__(self, world, **guild):
        self.world = world
        self.guild = world.discord.add_guild(**guild)
        self.lounge = self.guild.add_voice_channel()
        self.ana = self.guild.add_person("Ana", roles=[self.guild.add_role("Admins", Permission.MANAGE_GUILD)])
        self.ben = self.guild.add_person("Ben")

    async def join(self, *people):
        """Gives the card, once the sound of joining is over."""
        for person in people:
            person.join(self.lounge)
        began, is_there = time.monotonic(), self.guild.bot.connection and self.guild.bot.voice_channel is self.lounge
        card = await (await people[0].command("join")).reply()
        await (self.guild.bot.in_call() if is_there else self.arrived(people[0], began))
        return card

    async def arrived(self, person, since):
        """Waits for the bot to join `person` and play its sound. Every ear there then starts afresh."""
        await self.guild.bot.in_call(person.voice_channel)
        if self.world.has_join_sound:
            await self.finished(person, since)
        for member in person.voice_channel.occupants:
            if member is not self.guild.bot:
                member.ear.clear()

    async def say(self, person, words, *replies):
        """Gives the time at which they began."""
        has_finished = asyncio.Event()

        async def hear(upload):
            # A busy machine leaves gaps in speech. A model started early in one of them would use up a reply.
            await has_finished.wait()
            return words

        self.world.llm.hear = hear
        self.world.llm.replies.extend(replies)
        began = time.monotonic()
        try:
            await person.say(any_words())
        finally:
            has_finished.set()
        return began

    async def finished(self, person, since=0.0):
        """Waits until the bot has spoken and has stopped. A gap that it fills with silence is not the end."""
        await person.ear.finished(since, within_s=120)
        await self.world.discord.until(lambda: not self.guild.bot.connection.speaking, within_s=120)


async def answer(person, command, match=None, **options):
    """The text of the first answer that fits `match`."""
    return (await (await person.command(command, **options)).reply(match)).text


async def status_comes_to(person, text, **options):
    for _ in range(2000):
        if text in (status := await answer(person, "status", **options)):
            return status
    raise AssertionError(f"the status stayed at: {status}")
