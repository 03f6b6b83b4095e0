"""Sees each notebook through: digests it while its call lasts, then summarises it, delivers it and deletes it.

Every step can be done again from what is stored, so a restart only picks up where things stood.
"""

import asyncio
import logging
import math
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

import discord

from bot.assistant.assistant import chain_options
from bot.assistant.quota import Payer
from bot.calls.backstage import Backstage
from bot.calls.call import Call
from bot.calls.notes_delivery import Delivery, can_deliver
from bot.clock import now_ms
from bot.engines.protocols import EngineError
from bot.errors import UserError
from bot.link.failures import OUTAGES
from bot.phrases import RefusalError, explain, line
from bot.room.notebook import MOST_REMARKS, Notebook
from bot.room.summariser import Summariser
from bot.room.wording import transcript
from bot.store import SavedCall, StoreError
from bot.store.records import Notes
from bot.tasks import Tasks

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_HOURS = 8
MOST_UNDELIVERED = 3
CHECK_EVERY_S = 0.25
LAST_WORDS_S = 60.0
AFTER_QUESTION_S = 5.0
AFTER_FAILURE_S = 120.0
SUMMARY_MINUTES = 10
FIRST_RETRY_S = 5.0
LONGEST_RETRY_S = 600.0
LAST_POSTS_S = 3.0
KEPT_UNDELIVERED_MS = 24 * 3600 * 1000


class NoteTaker:
    def __init__(self, backstage: Backstage, call_in: Callable[[int], Call | None]) -> None:
        self._backstage = backstage
        self._notebooks = backstage.notebooks
        self._call_in = call_in
        self._clock = asyncio.get_running_loop().time
        self._tasks = Tasks()
        self._seeing_through: dict[Notebook, asyncio.Task[object]] = {}
        self._asking: dict[Notebook, asyncio.Task[Any]] = {}
        self._not_before_s: dict[Notebook, float] = {}
        self._posting: set[Notebook] = set()
        backstage.on_question.append(self._make_way)

    async def resume(self, client: discord.Client, owns: Callable[[int], bool]) -> None:
        """Call before any call resumes, so that its card says that notes are on."""
        self._client = client
        for notes in await self._backstage.store.notes.all():
            if owns(notes.guild_id):
                notebook = self._open(notes)
                await notebook.load()
                self._see_through(notebook)

    def start(self, call: Call, member: discord.Member) -> None:
        guild_id, channel = call.channel.guild.id, call.caption_channel
        if member.id not in call.roster.people:
            raise RefusalError("notes.not_in_call", channel=call.channel.mention)
        if (taking := self._notebooks.of(guild_id)) and not taking.notes.ended_ms:
            raise RefusalError("notes.already", since=taking.notes.started_ms // 1000)
        if sum(notebook.notes.guild_id == guild_id for notebook in self._notebooks) >= MOST_UNDELIVERED:
            raise RefusalError("notes.too_many")
        if not can_deliver(channel):
            raise RefusalError("notes.cannot_post", channel=channel.mention)
        notebook = self._open(Notes(guild_id, now_ms(), call.channel.id, channel.id, member.id, call.languages()[0]))
        notebook.save()
        self._see_through(notebook)
        call.update()

    def stop(self, call: Call) -> Notes:
        notebook = self._notebooks.of(call.channel.guild.id)
        if notebook is None or notebook.notes.ended_ms:
            raise RefusalError("notes.none")
        notebook.end(now_ms())
        call.update()
        return notebook.notes

    def forget_member(self, user_id: int) -> None:
        for notebook in self._notebooks:
            notebook.forget(user_id)
            if notebook.notes.starter_id == user_id:
                notebook.notes = replace(notebook.notes, starter_id=0)

    def forget_server(self, guild_id: int) -> None:
        for notebook in self._notebooks:
            if notebook.notes.guild_id == guild_id:
                self._seeing_through[notebook].cancel()
                self._drop(notebook)

    async def close(self) -> None:
        """A post that is under way gets time to end, or the next start would make it again."""
        if posting := [task for notebook, task in self._seeing_through.items() if notebook in self._posting]:
            await asyncio.wait(posting, timeout=LAST_POSTS_S)
        await self._tasks.close()

    def _open(self, notes: Notes) -> Notebook:
        cache = self._backstage.cache

        def has_opted_out(user_id: int) -> bool:
            return cache.member_now(notes.guild_id, user_id).listen is False

        return Notebook(notes, self._backstage.store.notes, cache.backlog, has_opted_out)

    def _see_through(self, notebook: Notebook) -> None:
        self._notebooks.add(notebook)
        self._seeing_through[notebook] = self._tasks.start(self._run(notebook), "Taking notes")

    def _drop(self, notebook: Notebook) -> None:
        self._notebooks.drop(notebook)
        del self._seeing_through[notebook]
        self._not_before_s.pop(notebook, None)

    async def _run(self, notebook: Notebook) -> None:
        await self._client.wait_until_ready()
        digesting = self._tasks.start(self._digest(notebook), "Digesting notes")
        try:
            while not notebook.notes.ended_ms:
                await asyncio.sleep(CHECK_EVERY_S)
                if not self._call_goes_on(notebook.notes):  # perhaps since before a restart
                    notebook.end(notebook.last_ms)
                elif _is_too_long(notebook):
                    notebook.end(now_ms())
        finally:
            digesting.cancel()
        await self._take_last_words(notebook)
        await self._hand_over(notebook)
        self._drop(notebook)

    def _call_goes_on(self, notes: Notes) -> bool:
        guild = self._client.get_guild(notes.guild_id)
        is_gone = guild is not None and not guild.unavailable and guild.get_channel(notes.voice_channel_id) is None
        return not is_gone and SavedCall(notes.guild_id, notes.voice_channel_id) in self._backstage.cache.saved_calls()

    async def _take_last_words(self, notebook: Notebook) -> None:
        guild_id, ended_s = notebook.notes.guild_id, self._clock() - (now_ms() - notebook.notes.ended_ms) / 1000
        while (call := self._call_in(guild_id)) and self._clock() < ended_s + LAST_WORDS_S:
            if not call.session.overhearing.owes_words(ended_s):
                break
            await asyncio.sleep(CHECK_EVERY_S)
        self._notebooks.shut(notebook)
        if call := self._call_in(guild_id):
            call.update()

    async def _digest(self, notebook: Notebook) -> None:
        while not self._backstage.studio.engines.is_starter_model:
            await asyncio.sleep(1)
            summariser = self._summariser(notebook)
            if notebook.undigested_tokens > summariser.part_tokens:
                try:
                    await self._between_questions(notebook, lambda: notebook.digest_a_part(self._summariser(notebook)))
                except (EngineError, UserError, StoreError):  # the end of the notes tries again, and tells of it
                    await asyncio.sleep(AFTER_FAILURE_S)

    async def _between_questions(self, notebook: Notebook, ask: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """A question ends the request, which is made again later."""
        while True:
            while (wait_s := self._not_before_s.get(notebook, -math.inf) - self._clock()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(wait_s)
            asking = asyncio.create_task(ask())
            self._asking[notebook] = asking
            try:
                await asyncio.wait([asking])
            finally:
                asking.cancel()
                if self._asking.get(notebook) is asking:
                    del self._asking[notebook]
            if not asking.cancelled():
                return asking.result()

    def _make_way(self, guild_id: int) -> None:
        """The embedded model writes one thing at a time for everyone. A server may well do several."""
        is_embedded = self._backstage.studio.engines.model.service is None
        for notebook in self._notebooks:
            if is_embedded or notebook.notes.guild_id == guild_id:
                self._not_before_s[notebook] = self._clock() + AFTER_QUESTION_S
                if asking := self._asking.get(notebook):
                    asking.cancel()

    def _summariser(self, notebook: Notebook) -> Summariser:
        guild_id = notebook.notes.guild_id
        server = self._backstage.cache.server_now(guild_id)
        # Notes are for everyone, so they count as a member of their own and use up nobody's cap.
        model = self._backstage.studio.model_for(Payer(guild_id, guild_id), server)
        spellings = [entry.phrase for entry in server.glossary if not entry.is_pattern]
        return Summariser(model, notebook.notes.language, spellings, chain_options(server)[1])

    async def _hand_over(self, notebook: Notebook) -> None:
        delivery, wait_s = Delivery(self._client), FIRST_RETRY_S
        written: tuple[int, str, list[str]] | None = None
        while True:
            with suppress(StoreError, *OUTAGES):
                edition = notebook.edition
                remarks = (
                    await notebook.remarks()
                )  # first, so that a wait for the database is not held against the model
                text = await asyncio.to_thread(transcript, notebook.notes, remarks) if remarks else ""
                if written is None or written[0] != edition:
                    written = edition, *await self._summary(notebook)
                notebook.forget_opted_out()
                if notebook.edition != edition:
                    continue
                self._posting.add(notebook)
                try:
                    if await delivery.post(notebook.notes, *written[1:], text):
                        return
                finally:
                    self._posting.remove(notebook)
            if now_ms() - notebook.notes.ended_ms > KEPT_UNDELIVERED_MS and wait_s >= LONGEST_RETRY_S:
                log.warning("Notes in server %s are deleted: they could not be delivered.", notebook.notes.guild_id)
                return
            log.warning("Notes in server %s could not be delivered, and wait.", notebook.notes.guild_id)
            await asyncio.sleep(wait_s)
            wait_s = min(2 * wait_s, LONGEST_RETRY_S)

    async def _summary(self, notebook: Notebook) -> tuple[str, list[str]]:
        """With what its readers should be warned of."""
        language = notebook.notes.language
        warnings = [line("notes.too_long", language, hours=MOST_HOURS, remarks=MOST_REMARKS)] * _is_too_long(notebook)
        if not notebook.speakers:
            return line("notes.empty", language), warnings
        if self._backstage.studio.engines.is_starter_model:
            return "", [line("notes.starter_model", language), *warnings]
        try:
            async with asyncio.timeout(SUMMARY_MINUTES * 60):
                summary = await self._between_questions(notebook, lambda: notebook.summary(self._summariser(notebook)))
        except TimeoutError:
            reason = line("notes.too_slow", language, minutes=SUMMARY_MINUTES)
        except (EngineError, UserError) as error:
            reason = explain(error, language)
        else:
            return summary, warnings
        return "", [line("notes.no_summary", language, reason=reason), *warnings]


def _is_too_long(notebook: Notebook) -> bool:
    notes = notebook.notes
    return notebook.is_full or (notes.ended_ms or now_ms()) - notes.started_ms >= MOST_HOURS * 3600 * 1000
