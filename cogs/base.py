"""What every cog starts from: its services, and the checks and language of one person's visit."""

from dataclasses import dataclass
from functools import partial
from typing import Protocol, cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.calls.access import has_allowed_role, is_manager
from bot.calls.preferences import languages_of
from bot.calls.quota import DIRECT_MESSAGES
from bot.calls.services import Services
from bot.link.caption import Send
from bot.link.live_message import LiveMessage
from bot.phrases import TABLES, RefusalError, phrase
from bot.store import MemberSettings, ServerSettings

MAX_CHOICES = 25
MANAGERS = discord.Permissions(manage_guild=True)


class _Serviced(Protocol):
    services: Services


@dataclass(frozen=True)
class Visitor:
    user: discord.User | discord.Member
    guild_id: int
    server: ServerSettings
    choices: MemberSettings
    language: str

    @property
    def member(self) -> discord.Member:
        if not isinstance(self.user, discord.Member):
            raise RefusalError("access.servers_only")
        return self.user

    def phrase(self, key: str, /, **values: object) -> str:
        return phrase(key, self.language, **values)


async def identify(services: Services, user: discord.User | discord.Member, locale: str = "") -> Visitor:
    guild_id = user.guild.id if isinstance(user, discord.Member) else DIRECT_MESSAGES
    server, choices = await services.store.server(guild_id), await services.store.member(guild_id, user.id)
    # English is every client's default, so only another locale says anything about its user.
    shown = (locale[:2],) if locale[:2] in TABLES.keys() - {"en"} else ()
    language = languages_of(choices, server, shown or services.settings.languages)[0]
    return Visitor(user, guild_id, server, choices, language)


def admit(services: Services, visitor: Visitor) -> None:
    """The owner's and the admins' rules on who may use the bot."""
    if not isinstance(visitor.user, discord.Member):
        if not services.settings.allow_dms:
            raise RefusalError("access.no_dms")
    elif not services.serves(visitor.guild_id):
        raise RefusalError("access.server", guild_id=visitor.guild_id)
    elif not has_allowed_role(visitor.user, visitor.server):
        raise RefusalError("access.role", role=f"<@&{visitor.server.allowed_role_id}>")


def follow_up(interaction: discord.Interaction) -> Send:
    return partial(interaction.followup.send, wait=True, ephemeral=interaction.extras["private"])


async def tell(interaction: discord.Interaction, text: str) -> None:
    """Answers a deferred interaction with text of any length."""
    message = LiveMessage(follow_up(interaction))
    message.show(text)
    await message.finish()


def given(**options: object) -> dict[str, object]:
    """The options that were filled in."""
    return {name: value for name, value in options.items() if value is not None}


def matching(typed: str, options: dict[str, str]) -> list[app_commands.Choice[str]]:
    """Autocomplete choices, from values and their labels."""
    found = [(value, label) for value, label in options.items() if typed.casefold() in label.casefold()]
    return [app_commands.Choice(name=label[:100], value=value) for value, label in found[:MAX_CHOICES]]


class Cog(commands.Cog):
    def __init__(self, bot: commands.Bot) -> None:
        self.bot = bot
        self.services = cast(_Serviced, bot).services

    def own_name(self, user: discord.User | discord.Member) -> str:
        """What the bot is called where `user` met it."""
        me = user.guild.me if isinstance(user, discord.Member) else self.bot.user
        assert me
        return me.display_name

    async def greet(self, interaction: discord.Interaction, *, private: bool = True) -> Visitor:
        """Acknowledges at once, since Discord waits only three seconds. Anyone gets this far."""
        interaction.extras["private"] = private
        await interaction.response.defer(ephemeral=private, thinking=True)
        visitor = await identify(self.services, interaction.user, interaction.locale.value)
        interaction.extras["language"] = visitor.language
        return visitor

    async def receive(self, interaction: discord.Interaction, *, private: bool = True) -> Visitor:
        visitor = await self.greet(interaction, private=private)
        admit(self.services, visitor)
        return visitor

    async def receive_manager(self, interaction: discord.Interaction) -> Visitor:
        """A server can override a command's default permissions, so they are checked here too."""
        visitor = await self.receive(interaction)
        if not is_manager(visitor.member):
            raise RefusalError("access.managers")
        return visitor
