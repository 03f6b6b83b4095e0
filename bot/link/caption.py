"""A reply's written side in Discord."""

from collections.abc import Awaitable, Callable

import discord

from bot.link.live_message import LiveMessage
from bot.tasks import Tasks

Send = Callable[..., Awaitable[discord.Message]]


class ChannelCaption:
    """Shows `heading`, the reply, and any warning. With `hidden` it shows the warning alone."""

    def __init__(self, send: Send | None, tasks: Tasks, *, heading: str = "", hidden: bool = False) -> None:
        self.visible = send is not None and not hidden
        self._message = LiveMessage(send, on_error=self._lose) if send else None
        self._tasks = tasks
        self._heading = heading
        self._hidden = hidden
        self._text = ""
        self._warnings: list[str] = []

    def show(self, text: str) -> None:
        self._text = text
        self._update()

    def warn(self, text: str) -> None:
        self._warnings.append(f"⚠️ {text}")
        self._update()

    def finish(self) -> None:
        if self._message:
            self._tasks.start(self._message.finish(), "A caption")

    def _update(self) -> None:
        shown = [] if self._hidden else [self._heading, self._text.strip()]
        if self._message:
            self._message.show("\n".join(filter(None, [*shown, *self._warnings])))

    def _lose(self, _: Exception) -> None:
        self.visible = False
