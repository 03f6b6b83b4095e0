"""Asks a server's managers whether a tool may run, with a button under its exact arguments."""

import asyncio
import io
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

import discord
import regex

from bot.calls.access import is_manager
from bot.link.caption import Send
from bot.link.escaping import escape
from bot.link.failures import REQUEST_FAILURES
from bot.phrases import RefusalError, phrase
from bot.tasks import Tasks

WAIT_S = 60
MAX_SHOWN_CHARACTERS = 1400
# A backtick could end the block, and the others hide or reorder what a manager reads.
MISLEADING = regex.compile(r"[`\p{C}\p{Zl}\p{Zp}](?<!\n)")


class _Buttons(discord.ui.View):
    """The asker may refuse too."""

    def __init__(self, asker_id: int, language: str) -> None:
        super().__init__(timeout=None)
        self.decided: asyncio.Future[tuple[bool, str]] = asyncio.get_running_loop().create_future()
        self._asker_id = asker_id
        self._language = language
        self.allow.label, self.refuse.label = phrase("button.allow", language), phrase("button.refuse", language)

    @discord.ui.button(custom_id="sayable:allow", style=discord.ButtonStyle.success)
    async def allow(self, interaction: discord.Interaction, _: discord.ui.Button["_Buttons"]) -> None:
        await self._press(interaction, allows=True)

    @discord.ui.button(custom_id="sayable:refuse")
    async def refuse(self, interaction: discord.Interaction, _: discord.ui.Button["_Buttons"]) -> None:
        await self._press(interaction, allows=False)

    async def _press(self, interaction: discord.Interaction, *, allows: bool) -> None:
        user = interaction.user
        may_decide = (isinstance(user, discord.Member) and is_manager(user)) or (
            user.id == self._asker_id and not allows
        )
        if may_decide and not self.decided.done():
            self.decided.set_result((allows, escape(user.display_name)))
        with suppress(*REQUEST_FAILURES):
            if may_decide:
                await interaction.response.defer()
            else:
                await interaction.response.send_message(phrase("access.managers", self._language), ephemeral=True)


@dataclass(frozen=True)
class Approval:
    """An `Approver`. `tasks` sees the last edit through, even when the question is withdrawn."""

    send: Send
    tasks: Tasks
    asker_id: int
    asker_name: str
    language: str

    async def __call__(self, name: str, arguments: Mapping[str, object]) -> None:
        buttons = _Buttons(self.asker_id, self.language)
        text = phrase("approval.asks", self.language, asker=escape(self.asker_name), name=name.replace("`", "'"))
        shown = MISLEADING.sub(_escaped, json.dumps(arguments, ensure_ascii=False, indent=1))
        files = {}
        if len(shown) <= MAX_SHOWN_CHARACTERS:
            text += f"\n```json\n{shown}\n```"
        else:
            files["files"] = [discord.File(io.BytesIO(shown.encode()), filename="arguments.json")]
        posting = asyncio.ensure_future(self.send(content=text, view=buttons, **files))
        outcome = phrase("approval.withdrawn", self.language)
        try:
            await asyncio.shield(posting)
            allows, who = await asyncio.wait_for(buttons.decided, WAIT_S)
            outcome = phrase("approval.allowed" if allows else "approval.refused", self.language, who=who)
        except TimeoutError:
            outcome = phrase("approval.expired", self.language, seconds=WAIT_S)
            raise RefusalError("approval.expired", seconds=WAIT_S) from None
        except REQUEST_FAILURES:
            raise RefusalError("approval.cannot_ask") from None
        finally:
            buttons.decided.cancel()
            self.tasks.start(_conclude(posting, buttons, f"{text}\n{outcome}"), "Closing an approval")
        if not allows:
            raise RefusalError("approval.was_refused")


async def _conclude(posting: asyncio.Future[discord.Message], buttons: _Buttons, text: str) -> None:
    try:
        with suppress(*REQUEST_FAILURES):
            await (await posting).edit(content=text, view=None)
    finally:
        buttons.stop()


def _escaped(found: regex.Match[str]) -> str:
    return r"\u0060" if found[0] == "`" else json.dumps(found[0])[1:-1]
