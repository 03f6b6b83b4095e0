"""Keeps people's words from becoming markup or mentions."""

import discord
import regex

MARKUP = regex.compile(
    r"""
    [\\*_~|`<>\[\]\#]
    | ^[-+](?=[ ]) | (?<=^\d+)\.(?=[ ])    # a list
    | :(?=//|\w+:)                         # a link or an emoji
    """,
    regex.VERBOSE,
)


def escape(text: str) -> str:
    """One line that Discord shows as it is written."""
    return discord.utils.escape_mentions(MARKUP.sub(r"\\\g<0>", " ".join(text.split())))
