"""/transcript, /forget and /help."""

import io
from itertools import dropwhile

import discord
from discord import app_commands
from discord.ext import commands

from bot.calls.access import is_manager
from bot.conversation.history import Exchange
from bot.link.escaping import escape
from bot.phrases import RefusalError
from cogs.base import Cog, Visitor, tell


class ConversationCog(Cog):
    @app_commands.command(description="Export this channel's conversation")
    async def transcript(self, interaction: discord.Interaction) -> None:
        visitor = await self.greet(interaction)
        channel_id, exchanges = self._conversation(interaction, visitor)
        name = self.own_name(visitor.user)
        text = "\n\n".join(
            f"{exchange.question.message.content}\n\n{name}: {exchange.answer}" for exchange in exchanges
        )
        file = discord.File(io.BytesIO(f"{text}\n".encode(errors="replace")), filename="transcript.txt")
        await interaction.followup.send(
            visitor.phrase("history.exported", channel=f"<#{channel_id}>"), file=file, ephemeral=True
        )

    @app_commands.command(description="Clear this channel's conversation")
    @app_commands.describe(everything="Instead, erase all that is stored about you, in every server")
    async def forget(self, interaction: discord.Interaction, everything: bool = False) -> None:
        visitor = await self.greet(interaction)
        if everything:
            await self.services.erase_member(visitor.user.id)
            await tell(interaction, visitor.phrase("history.erased"))
        else:
            channel_id, _ = self._conversation(interaction, visitor)
            self.services.clear_history(visitor.guild_id, channel_id)
            await tell(interaction, visitor.phrase("history.cleared", channel=f"<#{channel_id}>"))

    @app_commands.command(description="How to use the bot")
    async def help(self, interaction: discord.Interaction) -> None:
        visitor = await self.greet(interaction)
        await tell(interaction, visitor.phrase("help", name=escape(self.own_name(visitor.user))))

    def _conversation(self, interaction: discord.Interaction, visitor: Visitor) -> tuple[int, list[Exchange]]:
        """This channel's conversation or, where it has none, that of the call that the visitor is in.

        Only a manager gets what was said before they took part.
        """
        user, call = visitor.user, self.services.calls.get(visitor.guild_id)
        own_call = [call.channel.id] if call and user.id in call.roster.people else []
        for channel_id in [interaction.channel_id or 0, *own_call]:
            if exchanges := self.services.histories.of(visitor.guild_id, channel_id).exchanges:
                if not (isinstance(user, discord.Member) and is_manager(user)):
                    exchanges = list(dropwhile(lambda exchange: not exchange.question.involves(user.id), exchanges))
                if not exchanges:
                    raise RefusalError("history.not_yours")
                return channel_id, exchanges
        raise RefusalError("history.none")


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(ConversationCog(bot))
