"""Turns Discord's mentions into the names that a reader sees."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

import discord
import regex

from bot.link.failures import REQUEST_FAILURES

MENTION = regex.compile(
    r"<(?P<sign>@!?|@&|\#|a?:(?P<emoji>\w{1,32}):|(?P<command>/[-\w ]{1,100}):)(?P<id>[0-9]{1,20})>"
)
MAX_FETCHED = 10
FETCH_S = 3.0


async def with_names(
    text: str, reader: discord.User | discord.Member, known: Iterable[discord.User | discord.Member] = ()
) -> str:
    """`known` came with the text. Without a privileged intent, any other member has to be asked for."""
    guild = reader.guild if isinstance(reader, discord.Member) else None
    people = {user.id: user.display_name for user in (*known, reader)}
    wanted = dict.fromkeys(int(found["id"]) for found in MENTION.finditer(text) if found["sign"] in ("@", "@!"))
    if guild:
        people |= {user_id: member.display_name for user_id in wanted if (member := guild.get_member(user_id))}
        missing = [user_id for user_id in wanted if user_id not in people][:MAX_FETCHED]
        people |= filter(None, await asyncio.gather(*(_fetch_name(guild, user_id) for user_id in missing)))

    def name(found: regex.Match[str]) -> str:
        number = int(found["id"])
        match found["sign"]:
            case "@" | "@!":
                return f"@{people.get(number, 'unknown-user')}"
            case "@&":
                role = guild.get_role(number) if guild else None
                return f"@{role.name.removeprefix('@') if role else 'unknown-role'}"
            case "#":
                return f"#{_channel_name(reader, number)}"
        return found["command"] or f":{found['emoji']}:"

    return MENTION.sub(name, text)


async def _fetch_name(guild: discord.Guild, user_id: int) -> tuple[int, str] | None:
    with suppress(*REQUEST_FAILURES):
        async with asyncio.timeout(FETCH_S):
            return user_id, (await guild.fetch_member(user_id)).display_name
    return None


def _channel_name(reader: discord.User | discord.Member, channel_id: int) -> str:
    """The bot knows the names of channels that are hidden from the reader, and must not give them away."""
    if isinstance(reader, discord.Member) and (channel := reader.guild.get_channel_or_thread(channel_id)):
        is_hidden = isinstance(channel, discord.Thread) and (channel.is_private() or not channel.parent)
        if not is_hidden and channel.permissions_for(reader).view_channel:
            return channel.name
    return "unknown-channel"
