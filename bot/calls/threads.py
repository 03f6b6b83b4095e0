"""What a thread goes on from: its title, and the message or the exchange that it was started from."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.calls.material import quote
from bot.conversation.history import Exchange, Histories, Question
from bot.conversation.prompts import NOTED
from bot.link.failures import REQUEST_FAILURES
from bot.link.message_text import is_withheld

FETCH_S = 3.0
TITLE = "(This thread is called “{title}”.)"
STARTER = "It began with a message {quoted}"
HIDDEN_STARTER = "It began with a message from {author} that you cannot read."


@dataclass(frozen=True)
class Origin:
    exchange: Exchange
    is_withheld: bool = False


async def origin_of(thread: discord.Thread, asker: discord.Member, histories: Histories, language: str) -> Origin:
    """It is looked up for each question and never copied, so what is deleted or forgotten is gone here too."""
    parent, guild_id, notes = thread.parent, thread.guild.id, [TITLE.format(title=thread.name)]
    starter = None
    if parent and parent.permissions_for(asker).read_message_history:
        # A thread has the id of its first message.
        if exchange := histories.of(guild_id, parent.id).seen_by(asker.id).shown_in(thread.id):
            return Origin(exchange)
        if not histories.of(guild_id, thread.id).shown_in(thread.id):  # a forum post that was itself a question
            starter = await _fetch_starter(thread)
    if starter and is_withheld(starter):
        notes.append(HIDDEN_STARTER.format(author=starter.author.display_name))
    elif starter:
        notes.append(STARTER.format(quoted=await quote(starter, asker)))
    return Origin(Exchange(Question("\n".join(notes), language), 0, NOTED), bool(starter and is_withheld(starter)))


async def _fetch_starter(thread: discord.Thread) -> discord.Message | None:
    home = thread.parent if isinstance(thread.parent, discord.TextChannel) else thread
    if not thread.is_private() and home.permissions_for(thread.guild.me).read_message_history:
        with suppress(*REQUEST_FAILURES):
            async with asyncio.timeout(FETCH_S):
                starter = await home.fetch_message(thread.id)
            return None if starter.is_system() else starter
    return None
