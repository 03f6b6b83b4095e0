"""A reply's written side in Discord."""

import io
from collections.abc import Awaitable, Callable

import discord

from bot.conversation.actions import HandedFile
from bot.link.failures import REQUEST_FAILURES
from bot.link.live_message import LiveMessage
from bot.link.model_text import WARNING_SIGN, ModelText
from bot.tasks import Tasks

Send = Callable[..., Awaitable[discord.Message]]


class ChannelCaption:
    """Shows `heading`, the reply, any warning and any status. With `hidden` it shows only the last two."""

    def __init__(self, send: Send | None, tasks: Tasks, *, heading: str = "", hidden: bool = False) -> None:
        self.visible = send is not None and not hidden
        self._message = LiveMessage(send, on_error=self._lose) if send else None
        self._send = send
        self._tasks = tasks
        self._heading = heading
        self._hidden = hidden
        self._text = self._status = ""
        self._warnings: list[str] = []

    @property
    def text(self) -> str:
        return self._text

    def show(self, text: str) -> None:
        self._text = text
        self._update()

    def show_status(self, text: str) -> None:
        self._status = text
        self._update()

    def warn(self, text: str) -> None:
        self._warnings.append(f"{WARNING_SIGN} {text}")
        self._update()

    def replace_last_warning(self, text: str) -> None:
        del self._warnings[-1:]
        self.warn(text)

    def show_buttons(self, view: discord.ui.View | None) -> None:
        if self._message:
            self._message.show_buttons(view)

    async def withdraw_all_but_last(self) -> None:
        if self._message:
            await self._message.withdraw_all_but_last()

    def attach(self, file: HandedFile) -> None:
        if self._send:
            self._tasks.start(_hand_over(self._send, file), "Attaching a file")

    def finish(self) -> None:
        if self._message:
            self._tasks.start(self._message.finish(), "A caption")

    def _update(self) -> None:
        heading, text = ("", "") if self._hidden else (self._heading, self._text)
        if self._message:
            self._message.show(ModelText(heading, text, tuple(filter(None, [*self._warnings, self._status]))))

    def _lose(self, _: Exception) -> None:
        self.visible = False


async def _hand_over(send: Send, file: HandedFile) -> None:
    attachment = discord.File(io.BytesIO(file.text.encode(errors="replace")), filename=file.name)
    try:
        await send(content=f"📎 `{file.name}`", files=[attachment])
    except REQUEST_FAILURES:  # a channel may allow messages and forbid files
        message = LiveMessage(send)
        message.show(ModelText("", file.as_markdown, ()))
        await message.finish()
