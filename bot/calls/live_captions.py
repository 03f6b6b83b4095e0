"""Everyone's words in a channel or a thread, as they are said.

Lines join the newest message until it is full, and there is one write at a time with a rest after it. So however fast
people talk, the captions take a fixed part of the channel's rate limit and leave the rest to the bot's answers.
"""

import asyncio
import itertools
import logging
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus

import discord

from bot.link.escaping import escape
from bot.link.failures import OUTAGES, REQUEST_FAILURES
from bot.link.splitter import MESSAGE_LIMIT, message_length
from bot.room.wording import in_order
from bot.store.records import Remark
from bot.tasks import Tasks

log = logging.getLogger(__name__)

# Discord allows a channel about five writes in five seconds.
REST_S = 1.25
# Discord blocks a bot that collects many refusals, in every server.
REST_AFTER_REFUSAL_S = 30.0
# A message that others have pushed up the screen is given up for a new one, but no more often than this.
BURIED_AFTER_S = 10.0
REMEMBERED_MESSAGES = 50
MOST_WAITING = 200
THREAD_NAME_CHARACTERS = 100

Channel = discord.TextChannel | discord.VoiceChannel


@dataclass(frozen=True)
class Destination:
    """With a `thread_name`, the captions go to a new thread in `channel`."""

    channel: Channel
    thread_name: str = ""


@dataclass(eq=False)
class _Page:
    message: discord.Message
    destination: Destination
    remarks: list[Remark]
    posted_s: float
    is_stale: bool = False


def can_open_thread(channel: Channel) -> bool:
    permissions = channel.permissions_for(channel.guild.me)
    is_allowed = permissions.create_public_threads and permissions.send_messages_in_threads
    return is_allowed and isinstance(channel, discord.TextChannel) and not channel.is_news()


class LiveCaptions:
    """`destination` gives None while there is nowhere that it may post."""

    def __init__(
        self, destination: Callable[[], Destination | None], tasks: Tasks, on_refused: Callable[[], None]
    ) -> None:
        self._destination = destination
        self._tasks = tasks
        self._on_refused = on_refused
        self._clock = asyncio.get_running_loop().time
        self._waiting: deque[Remark] = deque(maxlen=MOST_WAITING)
        self._sending: list[Remark] = []
        self._pages: deque[_Page] = deque(maxlen=REMEMBERED_MESSAGES)
        self._thread: tuple[Destination, discord.Thread] | None = None
        self._writer: asyncio.Task[object] | None = None

    @property
    def thread_id(self) -> int | None:
        return self._thread[1].id if self._thread else None

    def add(self, remark: Remark) -> None:
        self._waiting.append(remark)
        self._wake()

    def forget(self, user_id: int) -> None:
        """Also takes their lines out of the messages that it remembers."""
        self._waiting = deque(_without(user_id, self._waiting), MOST_WAITING)
        self._sending = _without(user_id, self._sending)
        for page in self._pages:
            if (kept := _without(user_id, page.remarks)) != page.remarks:
                page.remarks, page.is_stale = kept, True
        self._wake()

    def drop_waiting(self) -> None:
        """They were said for a place where the captions no longer go."""
        self._waiting.clear()

    def _wake(self) -> None:
        if self._writer is None or self._writer.done():
            self._writer = self._tasks.start(self._keep_up(), "Live captions")

    async def _keep_up(self) -> None:
        while self._waiting or any(page.is_stale for page in self._pages):
            rest_s = REST_S
            try:
                if self._waiting:
                    await self._append()
                if stale := next((page for page in reversed(self._pages) if page.is_stale), None):
                    await self._rewrite(stale)
            except REQUEST_FAILURES as error:
                log.warning("Live captions did not reach Discord: %s", type(error).__name__)
                if isinstance(error, discord.HTTPException) and error.status < HTTPStatus.INTERNAL_SERVER_ERROR:
                    rest_s = self._after_refusal(error)
            await asyncio.sleep(rest_s)

    def _after_refusal(self, error: discord.HTTPException) -> float:
        had_thread, self._thread = self._thread, None
        if had_thread and isinstance(error, discord.NotFound):  # someone deleted the thread
            return REST_S
        self._waiting.clear()
        self._on_refused()
        return REST_AFTER_REFUSAL_S

    async def _append(self) -> None:
        if (destination := self._destination()) is None:
            self._waiting.clear()
            return
        place = await self._place(destination)
        page = self._pages[-1] if self._pages and self._is_open(self._pages[-1], destination, place) else None
        if page and _fits([*page.remarks, *self._waiting]):
            page.remarks, page.is_stale = [*page.remarks, *self._waiting], True
            added, self._waiting = list(self._waiting), deque(maxlen=MOST_WAITING)
            if not await self._rewrite(page):
                self._waiting.extendleft(reversed([remark for remark in added if remark in page.remarks]))
        elif self._waiting:
            await self._post(destination, place)

    def _is_open(self, page: _Page, destination: Destination, place: Channel | discord.Thread) -> bool:
        is_buried = (place.last_message_id or 0) > page.message.id and self._clock() - page.posted_s > BURIED_AFTER_S
        return page.destination == destination and page.message.channel.id == place.id and not is_buried

    async def _place(self, destination: Destination) -> Channel | discord.Thread:
        channel = destination.channel
        if not (destination.thread_name and isinstance(channel, discord.TextChannel)):
            return channel
        if self._thread is None or self._thread[0] != destination:
            name = destination.thread_name[:THREAD_NAME_CHARACTERS]
            self._thread = destination, await channel.create_thread(name=name, type=discord.ChannelType.public_thread)
        return channel.get_thread(self._thread[1].id) or self._thread[1]

    async def _post(self, destination: Destination, place: Channel | discord.Thread) -> None:
        self._sending = [self._waiting.popleft()]
        while self._waiting and _fits([*self._sending, self._waiting[0]]):
            self._sending.append(self._waiting.popleft())
        sent = self._sending
        try:
            message = await place.send(_text(sent), silent=True, suppress_embeds=True)
        except BaseException:
            self._waiting.extendleft(reversed(self._sending))
            raise
        else:
            self._pages.append(_Page(message, destination, self._sending, self._clock(), self._sending != sent))
        finally:
            self._sending = []

    async def _rewrite(self, page: _Page) -> bool:
        """Returns whether the message is still there."""
        page.is_stale = False
        try:
            with suppress(discord.NotFound):
                if page.remarks:
                    await page.message.edit(content=_text(page.remarks), suppress=True)
                    return True
                await page.message.delete()
        except OUTAGES:
            page.is_stale = True
            raise
        self._pages.remove(page)
        return False


def _without(user_id: int, remarks: Sequence[Remark]) -> list[Remark]:
    return [remark for remark in remarks if remark.user_id != user_id]


def _fits(remarks: list[Remark]) -> bool:
    return sum(len(remark.text) for remark in remarks) <= MESSAGE_LIMIT >= message_length(_text(remarks))


def _text(remarks: list[Remark]) -> str:
    turns = itertools.groupby(in_order(remarks), key=lambda remark: (remark.user_id, remark.name))
    return "\n".join(f"**{escape(name)}:** {escape(' '.join(r.text for r in said))}" for (_, name), said in turns)
