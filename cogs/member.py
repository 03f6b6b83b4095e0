"""/me and /status: a member's own choices, and what became of what they said. Nobody is refused these."""

from collections.abc import Iterator
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.calls.access import consents, hindrance
from bot.calls.call import Call
from bot.calls.preferences import languages_of, parse_languages, parse_zone
from bot.engines.protocols import EngineError
from bot.errors import UserError
from bot.phrases import explain
from cogs.base import Cog, Visitor, given, tell, zone_choices
from cogs.in_force import languages_in_force, zone_in_force


class MemberCog(Cog):
    @app_commands.command(description="Show or change how the bot listens to you")
    @app_commands.describe(
        languages="The languages that you speak, such as en, es; or default",
        pace="Patient waits two seconds for you to go on",
        listen="Whether the bot hears you at all",
        timezone="Your city or time zone, for the time and for reminders; or default",
    )
    @app_commands.guild_only()
    async def me(
        self,
        interaction: discord.Interaction,
        languages: app_commands.Range[str, 1, 100] | None = None,
        pace: Literal["normal", "patient"] | None = None,
        listen: bool | None = None,
        timezone: app_commands.Range[str, 1, 100] | None = None,
    ) -> None:
        visitor = await self.meet(interaction)
        member, choices = visitor.member, visitor.choices
        zone = timezone and parse_zone(timezone, visitor.language)
        if changes := given(
            languages=languages and parse_languages(languages), pace=pace, listen=listen, timezone=zone
        ):
            choices = await self.services.preferences.set_member(visitor.guild_id, member.id, **changes)
            self.services.warm_languages()
        heard = consents(visitor.server, choices)
        spoken = languages_of(choices, visitor.server, self.services.settings.languages)
        lines = [
            visitor.phrase("me.heard" if heard else "me.unheard"),
            visitor.phrase("me.languages", languages=languages_in_force(spoken, visitor.language)),
            visitor.phrase(f"me.{choices.pace}"),
            visitor.phrase(
                "me.timezone", zone=zone_in_force(choices.timezone, visitor.server.timezone, visitor.language)
            ),
        ]
        await self.confirm(interaction, visitor, "\n".join(lines), changed=bool(changes))

    @me.autocomplete("timezone")
    async def _zones(self, _: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return zone_choices(typed)

    @app_commands.command(description="What became of the last thing that you said, and the state of the call")
    @app_commands.guild_only()
    async def status(self, interaction: discord.Interaction) -> None:
        visitor = await self.greet(interaction)
        call = self.services.calls.get(visitor.guild_id)
        lines = [*_last_utterance(visitor, call), *_link(visitor, call)] if call else [visitor.phrase("call.none")]
        await tell(interaction, "\n".join(lines))


def _last_utterance(visitor: Visitor, call: Call) -> Iterator[str]:
    person, result = call.roster.people.get(visitor.user.id), call.results.get(visitor.user.id)
    if person is None:
        yield visitor.phrase("status.elsewhere", channel=call.channel.mention)
    elif person.unheard:
        yield visitor.phrase(f"outcome.{person.unheard}")
    elif progress := call.session.progress(visitor.user.id):
        yield visitor.phrase(f"progress.{progress}")
    elif result is None:
        yield visitor.phrase("status.nothing")
    else:
        yield visitor.phrase("status.last", outcome=visitor.phrase(f"outcome.{result.outcome}"))
        if isinstance(result.error, EngineError | UserError):
            yield explain(result.error, visitor.language)
        if result.times_s:
            steps = result.times_s.items()
            yield " · ".join(f"{visitor.phrase(f'step.{step}')} {seconds * 1000:.0f} ms" for step, seconds in steps)


def _link(visitor: Visitor, call: Call) -> Iterator[str]:
    status = call.link.status
    if trouble := hindrance(call.channel):
        yield visitor.phrase(trouble)
    state = f"encryption.{status.encryption}" if status.connected else "status.reconnecting"
    yield visitor.phrase("status.waiting_for_keys" if status.waiting_for_keys else state, code=status.privacy_code)
    dropped = ", ".join(f"{count} {reason.replace('_', ' ')}" for reason, count in status.dropped.items()) or "0"
    yield visitor.phrase(
        "status.packets", received=status.received, concealed=status.concealed, dropped=dropped, rejoins=status.rejoins
    )


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(MemberCog(bot))
