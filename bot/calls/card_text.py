"""What the card of a call says: how to talk to the bot, who gets what is said, and its buttons."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from textwrap import shorten

import discord

from bot.assistant.engines import Engines
from bot.assistant.service_names import public_name
from bot.assistant.toolkit import is_on, mcp_tools_for, web_tools_for
from bot.calls.access import can_post, caption_channel_of
from bot.conversation.addressing import can_be_called, is_everyday_word
from bot.link.escaping import escape
from bot.phrases import TABLES, phrase
from bot.store import ServerSettings

SKILLS_TO_TRY = ("dice", "timers", "arithmetic")
# Discord refuses an embed whose field has over 1,024 characters.
TOOL_NAMES_CHARACTERS = 200


@dataclass(frozen=True)
class CardText:
    """`headline` stays outside the embed, because a reader can set Discord to show no embeds."""

    headline: str
    sections: tuple[tuple[str, str], ...]  # each with its heading

    @property
    def plain(self) -> str:
        return "\n".join([self.headline, *(f"**{heading}**\n{text}" for heading, text in self.sections)])

    @property
    def embed(self) -> discord.Embed:
        (title, description), *fields = self.sections
        embed = discord.Embed(title=title, description=description, colour=discord.Colour.blurple())
        for heading, text in fields:
            embed.add_field(name=heading, value=text, inline=False)
        return embed


def describe_call(
    engines: Engines,
    channel: discord.VoiceChannel,
    server: ServerSettings,
    bot_name: str,
    language: str,
    heard: Collection[str],
    keeping: Sequence[str] = (),
) -> CardText:
    """`heard` are the languages that the call recognises. `keeping` are lines, in `language`, about what is kept."""

    def line(key: str, **values: object) -> str:
        return phrase(f"card.{key}", language, **values)

    names = (bot_name, *server.names)
    name = next(filter(can_be_called, names), None)
    captions = caption_channel_of(channel, server)
    if server.caption_mode == "off":
        captioned = line("captions_off") if server.live_captions == "off" else ""
    else:
        captioned = line("captions" if can_post(captions) else "cannot_post", channel=captions.mention)
    talking = [
        line(f"address_{server.address_mode}", name=escape(name or bot_name)),
        *(name_warnings(names, language, heard) if server.address_mode != "never" else ()),
        line("starter") if engines.is_starter_model else "",
    ]
    privacy = [
        line("opt_in" if server.require_opt_in else "opt_out"),
        "" if can_post(channel) else line("only_readers", channel=channel.mention),
        " ".join([line("not_stored"), *(_recipients(engines, channel, server, language) or [line("all_local")])]),
        captioned,
    ]
    return CardText(
        "\n".join([line("title", channel=channel.mention), *keeping]),
        (
            (line("heading_talk"), "\n".join(filter(None, talking))),
            (line("heading_try"), _thing_to_try(engines, server, name, language, heard)),
            (line("heading_privacy"), "\n".join(filter(None, privacy))),
        ),
    )


def _recipients(engines: Engines, channel: discord.VoiceChannel, server: ServerSettings, language: str) -> list[str]:
    services = {"audio": engines.recogniser.service, "words": engines.model.service, "replies": engines.voice.service}
    lines = [
        phrase(f"card.{kind}", language, service=public_name(service, language))
        for kind, service in services.items()
        if service
    ]
    if engines.model.supports_tools:
        if web_tools_for(engines, server):
            lines.append(phrase("card.searches", language))
        if mcp := {tool.server for tool in mcp_tools_for(engines, channel.guild.id) if is_on(tool, server)}:
            servers = escape(shorten(", ".join(sorted(mcp)), TOOL_NAMES_CHARACTERS, placeholder=" …"))
            lines.append(phrase("card.tools", language, servers=servers))
    return lines


def _thing_to_try(
    engines: Engines, server: ServerSettings, name: str | None, language: str, heard: Collection[str]
) -> str:
    """A skill comes first, since it works with any model."""
    shown = language if language in TABLES else "en"
    ideas = [skill for skill in SKILLS_TO_TRY if skill not in server.tools_off]
    if shown == "en" or not engines.is_starter_model:
        ideas.append("model")
    if not (name and ideas and shown in heard):
        return phrase("card.try_typing", language)
    return phrase("card.try_saying", language, name=escape(name), request=phrase(f"card.try_{ideas[0]}", language))


def name_warnings(names: Iterable[str], language: str, heard: Collection[str]) -> Iterator[str]:
    for name in names:
        if not can_be_called(name):
            yield phrase("card.unsayable_name", language, name=escape(name))
        elif is_everyday_word(name, tuple(heard)):
            yield phrase("card.everyday_name", language, name=escape(name))


def button_names(server: ServerSettings) -> tuple[str, ...]:
    return ("stop", "leave", "opt_out", "opt_in") if server.require_opt_in else ("stop", "leave", "opt_out")


def button(name: str, language: str) -> discord.ui.Button[discord.ui.View]:
    """The id never changes, so a card keeps working after a restart."""
    return discord.ui.Button(label=phrase(f"button.{name}", language), custom_id=f"sayable:{name}")


def button_row(names: Iterable[str], language: str) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for name in names:
        view.add_item(button(name, language))
    view.stop()  # one view, added at start-up, answers for every card
    return view
