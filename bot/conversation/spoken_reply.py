"""Joins a reply to the recital that speaks it, so that history and caption end where the listener stopped hearing."""

import asyncio
from collections.abc import Callable

from bot.conversation.recital import Recital
from bot.conversation.reply import Reply


class SpokenReply:
    """`recital` is the reply's speaker."""

    def __init__(self, reply: Reply, recital: Recital) -> None:
        self.reply = reply
        self.recital = recital
        self._skipped = 0
        self._heard = 0
        self.is_first = True

    @property
    def place(self) -> int:
        """The first piece that has not been said to its end."""
        return self._skipped + self.recital.finished

    def retold(self, recital: Recital, start: int) -> "SpokenReply":
        """The same reply once more from piece `start`, with no model call."""
        retelling = SpokenReply(self.reply, recital)
        retelling._skipped, retelling._heard, retelling.is_first = start, self._heard, False
        recital.say_all(self.reply.pieces[start:])
        return retelling

    async def run(self, on_ready: Callable[[], None] = lambda: None) -> None:
        if self.is_first:
            async with asyncio.TaskGroup() as both:
                both.create_task(self.reply.run(on_ready))
                both.create_task(self.recital.run())
        else:
            await self.recital.run(on_ready)
        self._settle()

    def commit(self) -> None:
        if self.is_first:
            self.reply.commit()
        self.recital.commit()

    def interrupt(self) -> None:
        self.recital.interrupt()
        self._settle()

    def _settle(self) -> None:
        self._heard = max(self._heard, self._skipped + self.recital.heard)
        self.reply.settle(self._heard)
