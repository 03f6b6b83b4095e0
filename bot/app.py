"""Starts the bot: wires its parts together, logs in, and shuts down cleanly on a signal."""

import asyncio
import logging
import sys
from contextlib import AsyncExitStack, aclosing

import discord
from discord import app_commands
from discord.ext import commands

from bot import wiring
from bot.audio.libopus import load_libopus
from bot.calls.services import Services
from bot.config import Settings
from bot.conversation.prompts import Surface
from bot.lifetime import THREAD_SWITCH_S as THREAD_SWITCH_S  # released under this module's name
from bot.lifetime import open_engines, until_signalled
from bot.link.account import check_token, invite_link, login_errors
from bot.link.selftest import check_davey
from bot.metrics import Metrics, serve_metrics
from bot.registration import register_commands
from bot.serve.startup import open_listener, serving
from bot.skills.catalogue import SKILLS
from bot.tasks import log_fault

log = logging.getLogger(__name__)

EXTENSIONS = (
    "errors",
    "lifecycle",
    "call",
    "ask",
    "conversation",
    "member",
    "voice",
    "admin",
    "settings",
    "glossary",
    "memory",
    "notes",
    "tools",
    "model",
    "usage",
)
INTENTS = discord.Intents(guilds=True, voice_states=True, guild_messages=True, dm_messages=True)


class Sayable(commands.Bot):
    def __init__(self, services: Services, **sharding: object) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=INTENTS,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),  # a user's install has no server to join
            max_messages=None,
            **sharding,  # type: ignore[arg-type]
        )
        self.services = services
        self._shards_down: set[int | None] = set()
        self._announced = False
        prefix = "on_shard_" if sharding else "on_"
        for event, listener in (
            ("connect", self._shard_up),
            ("resumed", self._shard_up),
            ("disconnect", self._shard_down),
        ):
            self.add_listener(listener, prefix + event)

    async def setup_hook(self) -> None:
        for name in EXTENSIONS:
            await self.load_extension(f"cogs.{name}")
        await self.services.cache.load()
        self.services.warm_languages()
        assert self.application_id
        await register_commands(self.tree, self.services.store, self.application_id)

    @property
    def connected(self) -> bool:
        return self._announced and not self._shards_down

    async def on_ready(self) -> None:
        if not self._announced and self.application_id:
            self._announced = True
            self.services.start_timers(self)
            print(f"Invite link: {invite_link(self.application_id)}")
            print(f"Sayable is ready, as {self.user}. Join a voice channel and use /join.")

    async def on_error(self, event: str, /, *_: object, **__: object) -> None:
        if error := sys.exception():
            log_fault(event, error)

    async def _shard_up(self, shard_id: int | None = None) -> None:
        self._shards_down.discard(shard_id)

    async def _shard_down(self, shard_id: int | None = None) -> None:
        self._shards_down.add(shard_id)


class ShardedSayable(Sayable, commands.AutoShardedBot):
    pass


async def serve(settings: Settings) -> None:
    await until_signalled(_serve(settings))


async def _serve(settings: Settings) -> None:
    assert settings.discord_token
    token = settings.discord_token.get_secret_value()
    check_davey()
    load_libopus()
    await check_token(token)  # before the models are downloaded, which takes minutes
    metrics = Metrics()
    bot: Sayable | None = None
    async with AsyncExitStack() as stack:
        if port := settings.metrics_port:
            server = serve_metrics(
                metrics,
                settings.metrics_host,
                port,
                is_healthy=lambda: bot is not None and bot.connected,
                trouble=lambda: bot.services.store.trouble if bot else None,
            )
            await stack.enter_async_context(server)
        mcp = await stack.enter_async_context(wiring.open_mcp(settings, SKILLS))
        listener = await stack.enter_async_context(open_listener(settings)) if settings.serve_port else None
        store = await stack.enter_async_context(wiring.open_database(settings))
        engines = await open_engines(stack, settings, Surface.VOICE, mcp.tools)
        if listener:
            await stack.enter_async_context(serving(listener, settings, store, engines, metrics))
        services = Services(settings, store, engines, metrics)
        if settings.shard_count:
            bot = ShardedSayable(services, shard_count=settings.shard_count, shard_ids=list(settings.shard_ids) or None)
        else:
            bot = Sayable(services)
        with login_errors():
            async with bot, aclosing(services):
                await bot.login(token)
                # Leaving the calls needs the gateway, so a signal must not reach it first.
                gateway = asyncio.create_task(bot.connect())
                stack.callback(gateway.cancel)
                await asyncio.shield(gateway)
