"""An ordinary discord.py bot, with which the stand-in's own tests check it against the real library."""

import asyncio
import io
import os
import sys

import discord
from discord import app_commands


class Buttons(discord.ui.View):
    @discord.ui.button(label="Stop")
    async def press(self, interaction, button):
        await interaction.response.edit_message(content=f"stopped by {interaction.user.display_name}", view=None)


class SampleBot(discord.AutoShardedClient):
    def __init__(self, **options):
        intents = discord.Intents(guilds=True, voice_states=True, guild_messages=True, dm_messages=True)
        mentions = discord.AllowedMentions.none()
        super().__init__(intents=intents, guild_ready_timeout=0.01, allowed_mentions=mentions, **options)
        self.ignored = asyncio.get_running_loop().create_future()
        self.tree = app_commands.CommandTree(self)
        for command in (describe, card, read, voices, ignore, admin):
            self.tree.add_command(command)

    async def setup_hook(self):
        await self.tree.sync()

    async def on_ready(self):
        print("Ready in", [guild.name for guild in self.guilds])

    async def on_message(self, message):
        if message.author != self.user and message.content:
            await message.channel.typing()
            await message.reply(f"{message.author.display_name} wrote {message.clean_content}", suppress_embeds=True)


@app_commands.command()
async def describe(
    interaction: discord.Interaction,
    text: str,
    flag: bool = False,
    count: app_commands.Range[int, 1, 9] = 1,
    speed: float = 1.0,
    channel: discord.TextChannel | None = None,
    role: discord.Role | None = None,
):
    await interaction.response.send_message(f"{text} {flag} {count} {speed} {channel} {role}")


@app_commands.command()
@app_commands.guild_only()
async def card(interaction: discord.Interaction):
    await interaction.response.send_message(embed=discord.Embed(title="Listening"), view=Buttons())


@app_commands.command()
async def read(interaction: discord.Interaction, file: discord.Attachment):
    await interaction.response.defer(ephemeral=True)
    message = await interaction.followup.send("reading", wait=True)
    await message.edit(content="read", attachments=[discord.File(io.BytesIO((await file.read()).upper()), "loud.txt")])
    await interaction.followup.send("done")


@app_commands.command()
async def voices(interaction: discord.Interaction, name: str):
    await interaction.response.send_message(name)


@voices.autocomplete("name")
async def complete(interaction, typed):
    return [app_commands.Choice(name=name, value=name) for name in ("Aria", "Brian") if name.startswith(typed)]


@app_commands.command()
async def ignore(interaction: discord.Interaction):
    interaction.client.ignored.set_result(interaction)


admin = app_commands.Group(name="admin", description="…", default_permissions=discord.Permissions(manage_guild=True))


@admin.command()
async def check(interaction: discord.Interaction):
    await interaction.response.send_message(f"manager: {interaction.permissions.manage_guild}")


async def main(shard_id, shard_count):
    try:
        # Only the audit event is raised: no socket is opened.
        sys.audit("socket.getaddrinfo", "elsewhere.invalid", 443, 0, 0, 0)
    except ConnectionRefusedError as refusal:
        print(refusal)
    import edge_tts

    print(edge_tts.communicate.WSS_URL, edge_tts.voices.VOICE_LIST, discord.http.INTERNAL_API_VERSION)
    async with SampleBot(shard_ids=[shard_id], shard_count=shard_count) as bot:
        await bot.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
