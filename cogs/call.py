"""/join, /leave and /stop, the card's buttons, and the return to calls after a restart."""

from contextlib import suppress
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.calls.access import can_post, channel_to_join
from bot.calls.call import Call
from cogs.base import Cog, tell
from cogs.card import Buttons, Press, card_text


class CallCog(Cog):
    def __init__(self, bot: commands.Bot) -> None:
        super().__init__(bot)
        self._presses: dict[str, Press] = {
            "stop": self._stop,
            "leave": self._leave,
            "opt_out": partial(self._listen, listen=False),
            "opt_in": partial(self._listen, listen=True),
        }
        bot.add_view(Buttons(self._presses, "en"))

    @app_commands.command(description="Join your voice channel and listen")
    @app_commands.guild_only()
    async def join(self, interaction: discord.Interaction) -> None:
        if isinstance(interaction.user, discord.Member):
            channel_to_join(interaction.user)  # only before the public acknowledgement can a refusal be private
        visitor = await self.receive(interaction, private=False)
        call = await self.services.calls.join(channel_to_join(visitor.member), visitor.member)
        text = card_text(self.services, call, visitor.language)
        await interaction.followup.send(text, view=self._buttons(call, visitor.language))

    @app_commands.command(description="Leave the voice channel")
    @app_commands.guild_only()
    async def leave(self, interaction: discord.Interaction) -> None:
        await self._leave(interaction)

    @app_commands.command(description="Stop talking")
    @app_commands.guild_only()
    async def stop(self, interaction: discord.Interaction) -> None:
        await self._stop(interaction)

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_shard_ready")
    async def resume_calls(self, *_: int) -> None:
        for saved in await self.services.store.saved_calls():
            # A server that is not here belongs to another shard, or is in an outage.
            channel = self.bot.get_channel(saved.channel_id)
            if isinstance(channel, discord.VoiceChannel) and self.services.serves(saved.guild_id):
                self.services.tasks.start(self._resume(channel), "Returning to a call")

    async def _resume(self, channel: discord.VoiceChannel) -> None:
        call = await self.services.calls.resume(channel)
        if call and can_post(call.caption_channel):
            language = call.languages()[0]
            with suppress(discord.HTTPException):
                text = card_text(self.services, call, language)
                await call.caption_channel.send(text, view=self._buttons(call, language), silent=True)

    def _buttons(self, call: Call, language: str) -> Buttons:
        shown = {n: press for n, press in self._presses.items() if n != "opt_in" or call.roster.server.require_opt_in}
        buttons = Buttons(shown, language)
        buttons.stop()  # the view added at start-up answers for every card, so this one need not be kept
        return buttons

    async def _leave(self, interaction: discord.Interaction) -> None:
        visitor = await self.greet(interaction)
        await self.services.calls.end(self.services.calls.controlled_by(visitor.member))
        await tell(interaction, visitor.phrase("call.left"))

    async def _stop(self, interaction: discord.Interaction) -> None:
        visitor = await self.greet(interaction)
        stopped = self.services.calls.controlled_by(visitor.member).session.stop()
        await tell(interaction, visitor.phrase("call.stopped" if stopped else "call.quiet"))

    async def _listen(self, interaction: discord.Interaction, *, listen: bool) -> None:
        visitor = await self.greet(interaction)
        await self.services.preferences.set_member(visitor.guild_id, visitor.user.id, listen=listen)
        await tell(interaction, visitor.phrase("me.heard" if listen else "me.unheard"))


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(CallCog(bot))
