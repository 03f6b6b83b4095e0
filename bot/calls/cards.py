"""The cards of one call, and who has been shown one. Nobody else may be heard.

A card always goes to the voice channel's own chat, which everyone in the call can open. The answer to /join is a card
too, wherever it was typed. Cards follow the settings, and say so when they no longer hold.
"""

import asyncio
import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus

import discord

from bot.calls.access import can_embed, can_post, caption_channel_of
from bot.calls.card_text import CardText, button_names, button_row
from bot.link.caption import Send
from bot.link.failures import REQUEST_FAILURES
from bot.phrases import phrase
from bot.store import ServerSettings
from bot.tasks import Tasks

log = logging.getLogger(__name__)

RETRY_S = 5.0
# Discord blocks a bot that collects many refusals, in every server.
RETRY_REFUSED_S = 60.0


@dataclass(frozen=True)
class Subject:
    """The call as it now stands. `describe` gives a card's text in a language."""

    channel: discord.VoiceChannel
    server: ServerSettings
    members: tuple[discord.Member, ...]
    language: str
    describe: Callable[[str], CardText]


@dataclass(eq=False)
class _Card:
    message: discord.Message
    voice_channel: discord.VoiceChannel
    language: str
    text: CardText
    witnesses: frozenset[int]  # Discord shows an older message only to those who may read the history
    has_embed: bool
    is_suppressed: bool = False


class Cards:
    """Posts nothing until `release`. `on_settled` is called when posting is over, whether or not it worked."""

    def __init__(self, subject: Callable[[], Subject], tasks: Tasks, on_settled: Callable[[], None]) -> None:
        self._subject = subject
        self._tasks = tasks
        self._on_settled = on_settled
        self._cards: list[_Card] = []
        self._shown: set[tuple[int, int]] = set()  # by voice channel and member
        self._refused: set[int] = set()  # channels
        self._may_embed = True
        self._held = True
        self._closed = False
        self._keeping_up: asyncio.Task[object] | None = None

    @property
    def settled(self) -> bool:
        return not self._held and self._keeping_up is None

    def was_shown(self, member: discord.Member, channel: discord.VoiceChannel) -> bool:
        if any(_can_see(member, card) for card in self._cards if card.voice_channel == channel):
            self._shown.add((channel.id, member.id))
        return (channel.id, member.id) in self._shown

    def hold(self) -> None:
        """The answer to a /join is coming, and may be the only card that is needed."""
        self._held = True

    async def release(self, answer: Send | None = None, language: str = "en", *, embeds: bool = False) -> None:
        """`embeds` says whether the answer may have one."""
        try:
            if answer:
                await self._post(answer, language, embeds=embeds)
        finally:
            self._held = False
            self.update()
            self._on_settled()

    def update(self) -> None:
        if not (self._held or self._closed or self._keeping_up) and (self._place() or self._outdated()):
            self._keeping_up = self._tasks.start(self._keep_up(), "Posting a card")

    def deleted(self, message_ids: Iterable[int]) -> None:
        gone = set(message_ids)
        self._cards = [card for card in self._cards if card.message.id not in gone]

    def suppressed(self, message_id: int) -> None:
        """The card has lost its embed. Later ones are plain text, so whoever removed it does not have to again."""
        for card in self._cards:
            if card.message.id == message_id and card.has_embed:
                card.is_suppressed, self._may_embed = True, False

    def close(self, *, may_return: bool) -> None:
        """A call that may return after a restart keeps its buttons."""
        if not self._closed:
            self._closed = True
            self._tasks.start(self._end_all(may_return=may_return), "Ending a card")

    def _place(self) -> discord.TextChannel | discord.VoiceChannel | None:
        """Where one more card is needed, and can go."""
        subject = self._subject()
        channel = subject.channel
        missed = [member for member in subject.members if not self.was_shown(member, channel)]
        whole = [card for card in self._cards if not card.is_suppressed]
        has_card = any(card.voice_channel.id == channel.id == card.message.channel.id for card in whole)
        for place in (channel, caption_channel_of(channel, subject.server)):
            is_needed = (place == channel and not has_card) or any(_may_open(m, place, channel) for m in missed)
            if is_needed and can_post(place) and place.id not in self._refused:
                return place
        return None

    def _outdated(self) -> _Card | None:
        subject = self._subject()
        for card in self._cards:
            if card.voice_channel != subject.channel or card.text != subject.describe(card.language):
                return card
        return None

    async def _keep_up(self) -> None:
        try:
            while not (self._held or self._closed):
                if place := self._place():
                    await self._post_in(place)
                elif card := self._outdated():
                    await self._renew(card)
                else:
                    break
        finally:
            self._keeping_up = None
        self._on_settled()

    async def _post_in(self, place: discord.TextChannel | discord.VoiceChannel) -> None:
        try:
            await self._post(partial(place.send, silent=True), self._subject().language, embeds=can_embed(place))
        except REQUEST_FAILURES as error:
            log.warning("A call's card did not reach Discord: %s", type(error).__name__)
            if isinstance(error, discord.HTTPException) and error.status < HTTPStatus.INTERNAL_SERVER_ERROR:
                self._refused.add(place.id)
                asyncio.get_running_loop().call_later(RETRY_REFUSED_S, self._try_again, place.id)
            else:
                await asyncio.sleep(RETRY_S)
        self._on_settled()

    def _try_again(self, channel_id: int) -> None:
        self._refused.discard(channel_id)
        self.update()

    async def _post(self, send: Send, language: str, *, embeds: bool) -> None:
        subject = self._subject()
        text, has_embed = subject.describe(language), embeds and self._may_embed
        content, embed = _layout(text, has_embed=has_embed)
        message = await send(content=content, embed=embed, view=button_row(button_names(subject.server), language))
        witnesses = frozenset(member.id for member in subject.members)
        card = _Card(message, subject.channel, language, text, witnesses, has_embed)
        if self._closed:
            await _end(card, may_return=False)
            return
        self._cards.append(card)
        if not message.embeds:  # Discord can drop an embed that it does not allow, and post the rest
            self.suppressed(message.id)

    async def _renew(self, card: _Card) -> None:
        subject = self._subject()
        if card.voice_channel == subject.channel:
            card.text = subject.describe(card.language)
            place = subject.channel.guild.get_channel_or_thread(card.message.channel.id)
            card.has_embed &= self._may_embed and place is not None and can_embed(place)
            content, embed = _layout(card.text, has_embed=card.has_embed)
            await _edit(card, content, embed, button_row(button_names(subject.server), card.language))
        else:
            self._cards.remove(card)
            self._shown = {(channel_id, user) for channel_id, user in self._shown if channel_id == subject.channel.id}
            await _end(card, may_return=False)

    async def _end_all(self, *, may_return: bool) -> None:
        if self._keeping_up:
            await asyncio.wait([self._keeping_up])
        await asyncio.gather(*(_end(card, may_return=may_return) for card in self._cards))


def _layout(text: CardText, *, has_embed: bool) -> tuple[str, discord.Embed | None]:
    return (text.headline, text.embed) if has_embed else (text.plain, None)


def _can_see(member: discord.Member, card: _Card) -> bool:
    place = member.guild.get_channel(card.message.channel.id)
    if place is None or card.is_suppressed:  # with no place it is in a thread, whose members are unknown
        return False
    may_read = place.permissions_for(member).read_message_history or member.id in card.witnesses
    return may_read and _may_open(member, place, card.voice_channel)


def _may_open(member: discord.Member, place: discord.abc.GuildChannel, voice_channel: discord.VoiceChannel) -> bool:
    """Someone moved into a voice channel that is hidden from them can open its chat while they are there."""
    return place == voice_channel or place.permissions_for(member).view_channel


async def _end(card: _Card, *, may_return: bool) -> None:
    text = phrase("card.shut_down" if may_return else "card.ended", card.language, channel=card.voice_channel.mention)
    await _edit(card, text, None, discord.utils.MISSING if may_return else None)


async def _edit(card: _Card, text: str, embed: discord.Embed | None, view: discord.ui.View | None) -> None:
    """The answer to a command can be edited through its token for 15 minutes, and then only as any other message."""
    ways: list[discord.PartialMessage] = [card.message]
    place = card.voice_channel.guild.get_channel_or_thread(card.message.channel.id)
    if card.message.webhook_id and isinstance(place, discord.TextChannel | discord.VoiceChannel | discord.Thread):
        ways.append(place.get_partial_message(card.message.id))
    for message in ways:
        try:
            await message.edit(content=text, embed=embed, view=view, allowed_mentions=discord.AllowedMentions.none())
        except REQUEST_FAILURES:
            continue
        return
    log.warning("A call's card could not be brought up to date")
