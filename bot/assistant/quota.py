"""The day's usage and the owner's caps. Every call that may cost money passes here, even if its result is dropped."""

import asyncio
import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta

from bot.phrases import OverLimitError
from bot.store import Store, StoreError
from bot.store.records import Usage
from bot.tasks import Tasks

DIRECT_MESSAGES = 0
SAVE_EVERY_S = 1.0
READ_WAIT_S = 1.0
STATEMENT_WAIT_S = 10.0


@dataclass(frozen=True)
class Payer:
    guild_id: int
    user_id: int


# Everyone who uses the page or an endpoint counts as one member of one server. No Discord id is this small.
SERVED = Payer(1, 1)


@dataclass(frozen=True)
class Allowance:
    """What a member or a server has used today, and their caps. A cap of 0 is none."""

    used: Usage
    calls: int
    overheard_minutes: float


@dataclass(frozen=True)
class Statement:
    """Unless `is_whole`, it lacks what was counted before a restart or by another shard."""

    member: Allowance
    server: Allowance
    resets: datetime
    is_whole: bool


@dataclass
class _Day:
    """What this process has counted, and what the database says was spent before a restart or through another shard."""

    date: date
    members: defaultdict[int, Usage] = field(default_factory=lambda: defaultdict(Usage))
    servers: defaultdict[int, Usage] = field(default_factory=lambda: defaultdict(Usage))
    read_at_s: dict[Payer, float] = field(default_factory=dict)
    readings: dict[Payer, asyncio.Task[object]] = field(default_factory=dict)

    @property
    def end(self) -> datetime:
        return datetime.combine(self.date + timedelta(days=1), time(), UTC)


class Quota:
    """Counts in memory, and saves in batches. A limit of 0 is no cap. `shared` says that other processes count too.

    When the database fails, the caps hold for what this process has counted.
    """

    def __init__(
        self,
        store: Store,
        tasks: Tasks,
        member_limit: int,
        server_limit: int,
        now: Callable[[], datetime],
        *,
        overheard_minutes: int = 0,
        shared: bool = False,
    ) -> None:
        self._store = store
        self._tasks = tasks
        self._member_limit = member_limit
        self._server_limit = server_limit
        self._overheard_minutes = overheard_minutes
        self._fresh_for_s = SAVE_EVERY_S if shared else math.inf
        self._now = now
        self._day = _Day(now().date())
        self._unsaved: defaultdict[tuple[int, int], Usage] = defaultdict(Usage)
        self._saving: asyncio.Task[object] | None = None
        self._in_database = asyncio.Lock()  # a reading in the middle of a write would count its batch twice or never

    async def check(self, payer: Payer) -> None:
        if reading := self._catch_up(payer):
            waited_s = asyncio.get_running_loop().time() - self._day.read_at_s[payer]
            if waited_s < READ_WAIT_S and not self._store.trouble:
                await asyncio.wait([reading], timeout=READ_WAIT_S - waited_s)
        if refusal := self._over_calls(payer):
            raise refusal

    def expect(self, payer: Payer) -> None:
        """Starts the reading that a first `check` would wait for."""
        self._catch_up(payer)

    async def spend(self, payer: Payer) -> None:
        await self.check(payer)
        self.count(payer)

    def count(self, payer: Payer) -> None:
        self._add(payer, Usage(calls=1))

    def record(self, payer: Payer, used: Usage) -> None:
        """For what has no cap, and is known only afterwards."""
        self._begin_day()
        self._add(payer, used)

    async def statement(self, payer: Payer) -> Statement:
        reading, day = self._catch_up(payer), self._day
        if reading and not self._store.trouble:
            await asyncio.wait([reading], timeout=STATEMENT_WAIT_S)
        return Statement(
            Allowance(day.members[payer.user_id], self._member_limit, self._overheard_minutes / 2),
            Allowance(day.servers[payer.guild_id], self._server_limit, self._overheard_minutes),
            day.end,
            is_whole=payer in day.read_at_s and (reading is None or reading.done()),
        )

    def spend_on_hearing(self, payer: Payer, seconds: float, *, expected: bool) -> None:
        """Talk that is expected to be for the bot is a call, and any other comes out of the minutes.

        So does the talk of someone with no calls left, who can then still say "stop" or "leave". Nothing here waits.
        """
        self._catch_up(payer)
        over_calls = self._over_calls(payer)
        if expected and not over_calls:
            self.count(payer)
        elif over_calls and payer == SERVED:  # a client has its own ways to stop and leave
            raise over_calls
        elif over_minutes := self._over_minutes(payer):
            raise over_calls if expected and over_calls else over_minutes
        else:
            self._add(payer, Usage(overheard_s=math.ceil(seconds)))

    def _over_calls(self, payer: Payer) -> OverLimitError | None:
        for kind, limit, used in (
            ("member", self._member_limit, self._day.members[payer.user_id]),
            ("server", self._server_limit, self._day.servers[payer.guild_id]),
        ):
            if 0 < limit <= used.calls:
                if payer == SERVED:
                    return OverLimitError("limit.served", limit=limit, setting=f"DAILY_{kind.upper()}_LIMIT")
                return self._refusal(f"limit.{kind}", limit)
        return None

    def _over_minutes(self, payer: Payer) -> OverLimitError | None:
        """One member gets half, so that a television by one microphone cannot use up the server's."""
        minutes = self._overheard_minutes
        if 0 < minutes <= self._day.servers[payer.guild_id].overheard_s / 60:
            return self._refusal("limit.overheard_server", minutes)
        if 0 < minutes / 2 <= self._day.members[payer.user_id].overheard_s / 60:
            return self._refusal("limit.overheard_member", minutes / 2)
        return None

    def _refusal(self, key: str, limit: float) -> OverLimitError:
        return OverLimitError(key, limit=limit, resets=int(self._day.end.timestamp()))

    def _add(self, payer: Payer, used: Usage) -> None:
        self._day.members[payer.user_id] += used
        self._day.servers[payer.guild_id] += used
        self._unsaved[payer.guild_id, payer.user_id] += used
        if self._saving is None or self._saving.done():
            self._saving = self._tasks.start(self._save(), "Saving usage")

    async def _save(self) -> None:
        while self._unsaved:
            async with self._in_database:
                day, batch, self._unsaved = self._day, self._unsaved, defaultdict(Usage)
                try:
                    await self._store.add_usages(day.date, batch)
                except StoreError:  # `Store.trouble` has the cause
                    for key, used in batch.items() if day is self._day else ():
                        self._unsaved[key] += used
            await asyncio.sleep(SAVE_EVERY_S)

    def _begin_day(self) -> None:
        if (today := self._now().date()) != self._day.date:
            self._day, self._unsaved = _Day(today), defaultdict(Usage)

    def _catch_up(self, payer: Payer) -> asyncio.Task[object] | None:
        """Starts a new day, or a reading of the payer's totals, if one is due. Gives the reading that is under way."""
        self._begin_day()
        day, now_s = self._day, asyncio.get_running_loop().time()
        if payer not in day.readings and now_s - day.read_at_s.get(payer, -math.inf) >= self._fresh_for_s:
            day.read_at_s[payer] = now_s
            day.readings[payer] = self._tasks.start(self._read(day, payer), "Reading usage")
        return day.readings.get(payer)

    async def _read(self, day: _Day, payer: Payer) -> None:
        try:
            async with self._in_database:
                by_member, by_server = await self._store.full_usage(day.date, payer.guild_id, payer.user_id)
        except StoreError:
            del day.read_at_s[payer]
            return
        finally:
            del day.readings[payer]
        unsaved = self._unsaved.items()
        day.members[payer.user_id] = sum((used for key, used in unsaved if key[1] == payer.user_id), by_member)
        day.servers[payer.guild_id] = sum((used for key, used in unsaved if key[0] == payer.guild_id), by_server)
