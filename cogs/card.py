"""The card that announces a call: how to talk to the bot, who gets what is said, and its buttons."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import discord

from bot.calls.access import can_post
from bot.calls.call import Call
from bot.calls.services import Services
from bot.link.escaping import escape
from bot.phrases import phrase
from cogs.errors import report

Press = Callable[[discord.Interaction], Awaitable[None]]


def card_text(services: Services, call: Call, language: str) -> str:
    def line(key: str, **values: object) -> str:
        return phrase(f"card.{key}", language, **values)

    engines, server, captions = services.engines, call.roster.server, call.caption_channel
    searches = server.web and engines.model.supports_tools
    outside = [
        line(kind, service=escape(service))
        for kind, service in (
            ("audio", engines.recogniser.service),
            ("words", engines.model.service),
            ("replies", engines.voice.service),
        )
        if service
    ] + [line("searches")] * searches
    if server.caption_mode == "off":
        captioned = line("captions_off")
    else:
        captioned = line("captions" if can_post(captions) else "cannot_post", channel=captions.mention)
    lines = [
        line("title", channel=call.channel.mention),
        line(f"address_{server.address_mode}", name=escape(call.roster.bot_name)),
        line("opt_in" if server.require_opt_in else "opt_out"),
        " ".join([line("not_stored"), *(outside or [line("all_local")])]),
        captioned,
        line("starter") if engines.is_starter_model else "",
    ]
    return "\n".join(filter(None, lines))


class Buttons(discord.ui.View):
    """The ids never change, so a card keeps working after a restart."""

    def __init__(self, presses: Mapping[str, Press], language: str) -> None:
        super().__init__(timeout=None)
        for name, press in presses.items():
            button: discord.ui.Button[Buttons] = discord.ui.Button(
                label=phrase(f"button.{name}", language), custom_id=f"sayable:{name}"
            )
            button.callback = press  # type: ignore[method-assign, assignment]
            self.add_item(button)

    async def on_error(self, interaction: discord.Interaction, error: Exception, _: discord.ui.Item[Any], /) -> None:
        await report(interaction, error)
