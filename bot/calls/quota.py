"""The owner's daily caps. Every call that may cost money passes through here, whether or not its result is used."""

import asyncio
from collections import Counter
from collections.abc import AsyncGenerator, Callable, Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from bot.audio.pcm import Samples
from bot.engines.protocols import FellBack, Line, Message, Model, Tool, ToolCall, Voice
from bot.phrases import OverLimitError
from bot.store import Store
from bot.tasks import Tasks

DIRECT_MESSAGES = 0


@dataclass(frozen=True)
class Payer:
    guild_id: int
    user_id: int


class Quota:
    """Counts in memory and writes behind, so that no answer waits for a disk. A limit of 0 is no cap."""

    def __init__(
        self, store: Store, tasks: Tasks, member_limit: int, server_limit: int, now: Callable[[], datetime]
    ) -> None:
        self._store = store
        self._tasks = tasks
        self._member_limit = member_limit
        self._server_limit = server_limit
        self._now = now
        self._day = now().date()
        self._members: Counter[int] = Counter()
        self._servers: Counter[int] = Counter()
        self._known: set[Payer] = set()
        self._unsaved: Counter[tuple[date, Payer]] = Counter()
        self._saving: asyncio.Task[object] | None = None

    async def check(self, payer: Payer) -> None:
        if (today := self._now().date()) != self._day:
            self._day, self._members, self._servers, self._known = today, Counter(), Counter(), set()
        if payer not in self._known:
            await self._catch_up(today, payer)
        resets = int(datetime.combine(today + timedelta(days=1), time(), UTC).timestamp())
        if 0 < self._member_limit <= self._members[payer.user_id]:
            raise OverLimitError("limit.member", limit=self._member_limit, resets=resets)
        if 0 < self._server_limit <= self._servers[payer.guild_id]:
            raise OverLimitError("limit.server", limit=self._server_limit, resets=resets)

    async def spend(self, payer: Payer) -> None:
        await self.check(payer)
        self.count(payer)

    def count(self, payer: Payer) -> None:
        self._members[payer.user_id] += 1
        self._servers[payer.guild_id] += 1
        self._unsaved[self._day, payer] += 1
        if self._saving is None or self._saving.done():
            self._saving = self._tasks.start(self._save(), "Saving usage")

    async def _save(self) -> None:
        """What gathers behind a slow database goes in one write. What a failed write held goes with the next."""
        while self._unsaved:
            (day, payer), count = next(iter(self._unsaved.items()))
            await self._store.add_usage(day, payer.guild_id, payer.user_id, count)
            if since := self._unsaved.pop((day, payer)) - count:
                self._unsaved[day, payer] = since
            await self._catch_up(day, payer)

    async def _catch_up(self, day: date, payer: Payer) -> None:
        """Learns what was spent before a restart, or by the same member through another shard."""
        by_member, by_server = await self._store.usage(day, payer.guild_id, payer.user_id)
        if day == self._day:
            self._members[payer.user_id] = max(self._members[payer.user_id], by_member)
            self._servers[payer.guild_id] = max(self._servers[payer.guild_id], by_server)
            self._known.add(payer)


@dataclass(frozen=True)
class MeteredModel:
    model: Model
    quota: Quota
    payer: Payer

    @property
    def service(self) -> str | None:
        return self.model.service

    @property
    def context_tokens(self) -> int:
        return self.model.context_tokens

    @property
    def context_is_known(self) -> bool:
        return self.model.context_is_known

    @property
    def supports_tools(self) -> bool:
        return self.model.supports_tools

    async def stream(
        self, messages: Sequence[Message], *, tools: Sequence[Tool] = (), max_tokens: int
    ) -> AsyncGenerator[str | ToolCall]:
        await self.quota.spend(self.payer)
        async with aclosing(self.model.stream(messages, tools=tools, max_tokens=max_tokens)) as stream:
            async for event in stream:
                yield event


@dataclass
class MeteredVoice:
    """One for each recital. Speech that began within the cap is finished, and every piece of it counts."""

    voice: Voice
    quota: Quota
    payer: Payer
    allowed: bool = False

    @property
    def service(self) -> str | None:
        return self.voice.service

    async def speak(self, line: Line) -> AsyncGenerator[Samples | FellBack]:
        if not self.allowed:
            await self.quota.check(self.payer)
            self.allowed = True
        self.quota.count(self.payer)
        async with aclosing(self.voice.speak(line)) as audio:
            async for samples in audio:
                yield samples

    async def catalogue(self) -> Mapping[str, str]:
        return await self.voice.catalogue()
