"""Waiting for a condition without polling. The time limit only turns a hang into a failure."""

import asyncio

PATIENCE_S = 30.0


class Signal:
    def __init__(self):
        self._event = asyncio.Event()

    def notify(self):
        self._event.set()
        self._event.clear()

    async def until(self, condition, within_s=PATIENCE_S, what="a condition"):
        """Gives the first true value of `condition()`, which is tested again after each `notify`."""
        try:
            async with asyncio.timeout(within_s):
                while not (value := condition()):
                    await self._event.wait()
        except TimeoutError:
            raise TimeoutError(f"waited {within_s} s for {what}") from None
        return value
