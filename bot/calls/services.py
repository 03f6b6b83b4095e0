"""Everything that the cogs are handed, and the few jobs that reach across it."""

import asyncio
import logging
from datetime import UTC, datetime
from functools import partial

import discord

from bot.assistant.assistant import Assistant
from bot.assistant.engines import Engines
from bot.assistant.language_loading import load_languages
from bot.assistant.quota import Quota
from bot.calls.asking import Asking
from bot.calls.auto_join import AutoJoin
from bot.calls.backstage import Backstage
from bot.calls.erasures import Erasures
from bot.calls.note_taker import NoteTaker
from bot.calls.preferences import Preferences
from bot.calls.ringer import Ringer
from bot.calls.switchboard import Switchboard
from bot.config import Settings
from bot.conversation.history import Exchange, Histories
from bot.conversation.reply import Caption, Reply
from bot.link.escaping import escape
from bot.metrics import Metrics
from bot.phrases import phrase
from bot.store import Store
from bot.tasks import Tasks

log = logging.getLogger(__name__)

CHORES_EVERY_S = 60
STORE_CHECK_EVERY_S = 1
LAST_WRITES_S = 5
LAST_MESSAGES_S = 3
PATTERNS_NAMED = 3


class Services:
    def __init__(self, settings: Settings, store: Store, engines: Engines, metrics: Metrics) -> None:
        self.settings = settings
        self.store = store
        self.engines = engines
        self.tasks = Tasks()
        self.histories = Histories(asyncio.get_running_loop().time)
        self._metrics = metrics
        self._chores = Tasks()
        self._warmed = set(settings.languages)
        limits = settings.daily_member_limit, settings.daily_server_limit
        shared = bool(settings.shard_ids)  # other processes run the other shards
        minutes = settings.daily_overheard_minutes
        quota = Quota(store, self.tasks, *limits, partial(datetime.now, UTC), overheard_minutes=minutes, shared=shared)
        studio = Assistant(engines, quota, self._after_writing)
        backstage = self.backstage = Backstage(store, studio, self.histories, metrics, self.tasks, settings.languages)
        self.cache = backstage.cache
        self.calls = Switchboard(backstage, settings.max_calls)
        self.auto_join = AutoJoin(backstage, self.calls, self.serves)
        self.asking = Asking(backstage, self.calls.get)
        self.notes = NoteTaker(backstage, self.calls.get)
        self.preferences = Preferences(self.cache, self.calls.refresh)
        self._erasures = Erasures(store, self._erased_elsewhere) if shared else None
        self._chores.start(self._do_chores(), "Chores")
        self._chores.start(self._log_store_trouble(), "Watching the database")
        if self._erasures:
            self._chores.start(self._erasures.watch(), "Watching for erasures")

    def serves(self, guild_id: int) -> bool:
        return not self.settings.allowed_servers or guild_id in self.settings.allowed_servers

    def owns(self, guild_id: int) -> bool:
        """Whether the server is on one of this process's shards. Direct messages are on shard 0."""
        shard_ids = self.settings.shard_ids
        return not shard_ids or (guild_id >> 22) % (self.settings.shard_count or 1) in shard_ids

    def warm_languages(self) -> None:
        """A language that was chosen in Discord takes up to a second to compile, which no call should wait for."""
        for code in self.cache.languages() - self._warmed:
            self._warmed.add(code)
            self._chores.start(load_languages([code]), "Loading a language")

    def start_timers(self, client: discord.Client) -> None:
        self._chores.start(Ringer(client, self.backstage, self.calls.get, self.owns).run(), "Timers")

    def clear_history(self, guild_id: int, channel_id: int, exchanges: list[Exchange] | None = None) -> None:
        """Clears `exchanges`, or everything."""
        history = self.histories.of(guild_id, channel_id)
        if exchanges is None:
            history.forget()
        else:
            history.remove(exchanges)
            self.asking.answers.withdraw(lambda answer: answer.exchange in exchanges)
        if (call := self.calls.get(guild_id)) and (last := call.session.last_reply):
            # Of a typed question that was answered aloud, the call knows only the asker.
            asked = {e.question.text for e in exchanges or () if e.question.asker_id == last.asker_id}
            is_cleared = last.text in asked if last.text else bool(asked)
            if is_cleared or (exchanges is None and call.channel.id == channel_id):
                call.session.forget_last_reply()

    async def erase_member(self, user_id: int) -> None:
        await self.cache.load()
        self.cache.erase_member(user_id, self._erasures.notice(user_id) if self._erasures else None)
        self._forget_words(user_id)
        await self._update_calls()

    async def erase_server(self, guild_id: int) -> None:
        await self.cache.load()
        if call := self.calls.get(guild_id):
            self.calls.hang_up(call)
        self.asking.answers.withdraw(lambda answer: answer.request.guild_id == guild_id)
        self.histories.forget_server(guild_id)
        self.notes.forget_server(guild_id)
        self.cache.erase_server(guild_id)

    async def aclose(self) -> None:
        await self._chores.close()
        await self.notes.close()
        await self.calls.close()
        await self.tasks.close(LAST_MESSAGES_S)
        await self.cache.backlog.close(LAST_WRITES_S)

    def _forget_words(self, user_id: int) -> None:
        self.histories.forget_member(user_id)
        self.asking.forget_member(user_id)
        self.notes.forget_member(user_id)
        for call in self.calls:
            call.read_aloud.forget(user_id)
            call.room.forget(user_id)
            if (last := call.session.last_reply) and last.asker_id == user_id:
                call.session.forget_last_reply()

    def _erased_elsewhere(self, user_id: int) -> None:
        self._forget_words(user_id)
        self.cache.reread_member(user_id)
        self.cache.backlog.add(self._update_calls)

    async def _update_calls(self) -> None:
        for call in self.calls:
            call.update()

    def _after_writing(self, guild_id: int, reply: Reply, caption: Caption) -> None:
        self._metrics.count_stages(reply.report.fired)
        if slow := [entry.phrase for entry in reply.report.timed_out]:
            named = ", ".join(slow[:PATTERNS_NAMED])
            if len(slow) > PATTERNS_NAMED:
                named += f" (+{len(slow) - PATTERNS_NAMED})"
            caption.warn(phrase("glossary.timed_out", reply.question.language, patterns=escape(named)))
            self.tasks.start(self.preferences.disable_pronunciations(guild_id, slow), "Disabling a pattern")

    async def _do_chores(self) -> None:
        """No event tells of a member's new roles."""
        while True:
            await asyncio.sleep(CHORES_EVERY_S)
            self.histories.expire()
            await self.calls.refresh_all()

    async def _log_store_trouble(self) -> None:
        known = None
        while True:
            await asyncio.sleep(STORE_CHECK_EVERY_S)
            if (trouble := self.store.trouble) == known:
                continue
            if known := trouble:
                log.warning("%s Changes apply, and wait in memory until they can be saved.", trouble)
            else:
                log.info("The database works again")
