"""/voice."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands
from rapidfuzz import process, utils

from bot.assistant.service_names import address_withheld
from bot.calls.access import is_manager
from bot.calls.preferences import NO_CHOICE, languages_of
from bot.calls.voice_search import LABEL_SEPARATOR, find_voices, voice_label
from bot.conversation.recital import own_piece
from bot.engines.protocols import EngineError
from bot.engines.voices.descriptions import DescribesVoices, VoiceDescription
from bot.link.escaping import escape
from bot.phrases import RefusalError
from cogs.base import MAX_CHOICES, Cog, Visitor, given, identify, matching
from cogs.in_force import voice_in_force

AUTOCOMPLETE_S = 2
SUGGESTIONS = 3


class VoiceCog(Cog):
    @app_commands.command(description="Show or change the bot's voice in this server, and hear it")
    @app_commands.describe(
        voice="Search by name, language, accent or gender, such as british female; or default",
        speed="1 is normal",
        volume="1 is normal",
    )
    @app_commands.guild_only()
    async def voice(
        self,
        interaction: discord.Interaction,
        voice: app_commands.Range[str, 1, 100] | None = None,
        speed: app_commands.Range[float, 0.5, 2.0] | None = None,
        volume: app_commands.Range[float, 0.1, 2.0] | None = None,
    ) -> None:
        visitor = await self.receive(interaction)
        calls, server = self.services.calls, visitor.server
        if server.lock_voice and (voice or speed or volume) and not is_manager(visitor.member):
            raise RefusalError("voice.locked")
        call = calls.get(visitor.guild_id)
        if call and (voice or speed or volume or visitor.user.id in call.roster.people):
            calls.controlled_by(visitor.member)
        else:
            call = None
        changes = given(speed=speed, volume=volume)
        language = visitor.language
        if voice:
            changes["voice"], language = await self._find(voice.strip(), visitor)
        if changes:
            server = await self.services.preferences.set_server(visitor.guild_id, **changes)
        if call:
            preview = call.recital(visitor.user.id)
            preview.say_all([replace(own_piece("say.preview", language), language=language or None)])
            call.session.announce(visitor.user.id, preview)
        spoken = languages_of(None, server, self.services.settings.languages)
        lines = list(voice_in_force(self.services.engines.voice, server, spoken, visitor.language))
        if not call:
            lines.append(visitor.phrase("voice.join_to_hear"))
        await self.confirm(interaction, visitor, "\n".join(lines), changed=bool(changes))

    @voice.autocomplete("voice")
    async def _voices(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        visitor = await identify(self.services, interaction.user, interaction.locale.value)
        voices: Sequence[VoiceDescription] = ()
        with suppress(EngineError, TimeoutError):
            async with asyncio.timeout(AUTOCOMPLETE_S):
                voices = await self._described()
        found = await self._search(typed, voices, visitor)
        labels = {NO_CHOICE[0]: visitor.phrase("voices.owners")} if NO_CHOICE[0].startswith(typed.lower()) else {}
        labels |= {voice.name: voice_label(voice, visitor.language) for voice in found[:MAX_CHOICES]}
        return matching("", labels)

    async def _described(self) -> Sequence[VoiceDescription]:
        engine = self.services.engines.voice
        with address_withheld(engine.service):
            catalogue = await engine.catalogue()
        if isinstance(engine, DescribesVoices) and (voices := engine.descriptions()):
            return voices
        return [VoiceDescription(name, language=spoken) for name, spoken in catalogue.items()]

    async def _search(self, typed: str, voices: Sequence[VoiceDescription], visitor: Visitor) -> list[VoiceDescription]:
        spoken = languages_of(None, visitor.server, self.services.settings.languages)
        # Azure has hundreds of voices, and the first search reads the words for each.
        return await asyncio.to_thread(find_voices, typed, voices, (visitor.language, *spoken))

    async def _find(self, typed: str, visitor: Visitor) -> tuple[str | None, str]:
        """The voice's proper name and its language."""
        if typed.lower() in NO_CHOICE or typed == visitor.phrase("voices.owners"):
            return None, visitor.language
        voices = await self._described()
        if not voices:  # this server cannot list its voices, so only the preview can tell
            return typed, visitor.language
        # A command that was copied and pasted has a suggestion's label in place of its value.
        named = {part.casefold() for part in typed.split(LABEL_SEPARATOR)}
        for voice in voices:
            if voice.name.casefold() in named:
                return voice.name, voice.language
        nearest = [voice.name for voice in await self._search(typed, voices, visitor)][:SUGGESTIONS]
        if not nearest:
            names = [voice.name for voice in voices]
            nearest = [
                name for name, *_ in process.extract(typed, names, processor=utils.default_process, limit=SUGGESTIONS)
            ]
        raise RefusalError("voice.unknown", voice=escape(typed), nearest=escape(", ".join(nearest)))


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(VoiceCog(bot))
