"""Changes to a server's or a member's settings. Each is checked, stored, and then passed on to the server's call."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Collection
from dataclasses import replace
from typing import Any, Literal

from bot.assistant.assistant import STAGES as STAGES  # released under this module's name
from bot.conversation.languages import LANGUAGE_SEPARATOR as LANGUAGE_SEPARATOR  # released under this module's name
from bot.conversation.languages import code_for, parse_language_list
from bot.conversation.words import plain_words
from bot.link.escaping import escape
from bot.phrases import RefusalError
from bot.skills.zones import find_zone
from bot.store import MemberSettings, Pronunciation, ServerSettings
from bot.store.cache import SettingsSource
from filters import GlossaryEntry, GlossaryError, check_entry
from filters.languages import DEFAULT_CODES

Chain = Literal["spoken", "written"]

MAX_GLOSSARY_ENTRIES = 100
MAX_NAMES = 5
NAME_LETTERS = range(2, 33)
NAME_SEPARATOR = re.compile("[,，、،]")
MAX_LANGUAGES = 8
# What people type to go back to the default, since Discord cannot send an empty option.
NO_CHOICE = ("default", "auto", "none", "reset", "-")


def parse_languages(text: str) -> tuple[str, ...]:
    if text.strip().lower() in NO_CHOICE:
        return ()
    codes, unknown = parse_language_list(text)
    if unknown or not 0 < len(codes) <= MAX_LANGUAGES:
        raise RefusalError("settings.bad_languages", given=escape(", ".join(unknown) or text), most=MAX_LANGUAGES)
    return codes


def parse_names(text: str) -> tuple[str, ...]:
    if text.strip().lower() in NO_CHOICE:
        return ()
    names = tuple(dict.fromkeys(name.strip() for name in NAME_SEPARATOR.split(text) if name.strip()))
    if not 0 < len(names) <= MAX_NAMES or any(len("".join(plain_words(name))) not in NAME_LETTERS for name in names):
        raise RefusalError("settings.bad_names", most=MAX_NAMES)
    return names


def parse_zone(text: str, language: str) -> str:
    if text.strip().lower() in NO_CHOICE:
        return ""
    if (zone := find_zone(text, [language, *DEFAULT_CODES])) is None:
        raise RefusalError("settings.bad_timezone", given=escape(text))
    return zone.key


def languages_of(member: MemberSettings | None, server: ServerSettings, otherwise: tuple[str, ...]) -> tuple[str, ...]:
    """A stored code that this version does not know is passed over."""
    own, servers = (tuple(filter(code_for, codes)) for codes in (member.languages if member else (), server.languages))
    return own or servers or otherwise


def switched_off(server: ServerSettings, chain: Chain) -> frozenset[str]:
    return server.spoken_off if chain == "spoken" else server.written_off


class Preferences:
    def __init__(self, store: SettingsSource, on_change: Callable[[int], Awaitable[None]]) -> None:
        self._store = store
        self._on_change = on_change

    async def set_server(self, guild_id: int, **changes: Any) -> ServerSettings:
        return await self._change(guild_id, lambda server: replace(server, **changes))

    async def set_member(self, guild_id: int, user_id: int, **changes: Any) -> MemberSettings:
        member = await self._store.update_member(guild_id, user_id, lambda member: replace(member, **changes))
        await self._on_change(guild_id)
        return member

    async def switch_stage(self, guild_id: int, chain: Chain, stage: str, *, enabled: bool) -> None:
        names = [known.name for known in STAGES[chain]]
        if stage not in names:
            raise RefusalError("filters.unknown", stage=escape(stage), chain=chain, names=", ".join(map(escape, names)))

        def switch(server: ServerSettings) -> ServerSettings:
            off = switched_off(server, chain) - {stage} | (set() if enabled else {stage})
            return replace(server, spoken_off=off) if chain == "spoken" else replace(server, written_off=off)

        await self._change(guild_id, switch)

    async def switch_tool(self, guild_id: int, name: str, *, enabled: bool) -> None:
        off = set() if enabled else {name}
        await self._change(guild_id, lambda server: replace(server, tools_off=server.tools_off - {name} | off))

    async def add_pronunciation(self, guild_id: int, entry: Pronunciation) -> None:
        try:
            await asyncio.to_thread(check_entry, GlossaryEntry(entry.phrase, entry.spoken, entry.is_pattern))
        except GlossaryError as error:
            raise RefusalError("glossary.bad", reason=escape(str(error))) from None

        def add(server: ServerSettings) -> ServerSettings:
            others = _without(server, entry.phrase)
            if len(others) >= MAX_GLOSSARY_ENTRIES:
                raise RefusalError("glossary.full", most=MAX_GLOSSARY_ENTRIES)
            return replace(server, glossary=(*others, entry))

        await self._change(guild_id, add)

    async def remove_pronunciation(self, guild_id: int, phrase: str) -> None:
        def remove(server: ServerSettings) -> ServerSettings:
            if (others := _without(server, phrase)) == server.glossary:
                raise RefusalError("glossary.missing", phrase=escape(phrase))
            return replace(server, glossary=others)

        await self._change(guild_id, remove)

    async def disable_pronunciations(self, guild_id: int, phrases: Collection[str]) -> None:
        def disable(server: ServerSettings) -> ServerSettings:
            glossary = (replace(e, disabled=True) if e.phrase in phrases else e for e in server.glossary)
            return replace(server, glossary=tuple(glossary))

        await self._change(guild_id, disable)

    async def _change(self, guild_id: int, change: Callable[[ServerSettings], ServerSettings]) -> ServerSettings:
        server = await self._store.update_server(guild_id, change)
        await self._on_change(guild_id)
        return server


def _without(server: ServerSettings, phrase: str) -> tuple[Pronunciation, ...]:
    """Case matters in a pattern, and not in a phrase."""
    return tuple(
        entry
        for entry in server.glossary
        if entry.phrase != phrase and (entry.is_pattern or entry.phrase.casefold() != phrase.casefold())
    )
