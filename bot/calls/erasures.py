"""Carries a member's erasure to the other shard processes, which hold their words and choices in memory too."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from bot.clock import now_ms
from bot.store import Store, StoreError
from bot.store.records import Erasure

CHECK_EVERY_S = 0.5
# Long enough for a process that lost the database to get it back.
KEPT_MS = 24 * 3600 * 1000


class Erasures:
    def __init__(self, store: Store, on_erasure: Callable[[int], None]) -> None:
        self._store = store
        self._on_erasure = on_erasure
        self._known: set[Erasure] = set()

    def notice(self, user_id: int) -> Erasure:
        """What to save with an erasure that this process has already carried out."""
        erasure = Erasure(user_id, now_ms())
        self._known.add(erasure)
        return erasure

    async def watch(self) -> None:
        while True:
            with suppress(StoreError):  # `Store.trouble` has the cause
                await self._check()
            await asyncio.sleep(CHECK_EVERY_S)

    async def _check(self) -> None:
        found = await self._store.erasures()
        for erasure in found - self._known:
            self._on_erasure(erasure.user_id)
        self._known |= found
        oldest_ms = now_ms() - KEPT_MS
        if any(erasure.at_ms < oldest_ms for erasure in self._known):
            await self._store.drop_erasures(oldest_ms)
            self._known = {erasure for erasure in self._known if erasure.at_ms >= oldest_ms}
