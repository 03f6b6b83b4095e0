"""Everything that the cogs are handed, and the few jobs that reach across it."""

import asyncio
from datetime import UTC, datetime
from functools import partial

from bot.calls.asking import Asking
from bot.calls.backstage import Backstage
from bot.calls.preferences import Preferences
from bot.calls.quota import Quota
from bot.calls.studio import Engines, Studio
from bot.calls.switchboard import Switchboard
from bot.config import Settings
from bot.conversation.history import Histories
from bot.conversation.reply import Caption, Reply
from bot.link.escaping import escape
from bot.metrics import Metrics
from bot.phrases import phrase
from bot.store import Store
from bot.tasks import Tasks

CHORES_EVERY_S = 60
LAST_MESSAGES_S = 3


class Services:
    def __init__(self, settings: Settings, store: Store, engines: Engines, metrics: Metrics) -> None:
        self.settings = settings
        self.store = store
        self.engines = engines
        self.tasks = Tasks()
        self.histories = Histories(asyncio.get_running_loop().time)
        self._metrics = metrics
        self._chores = Tasks()
        limits = settings.daily_member_limit, settings.daily_server_limit
        quota = Quota(store, self.tasks, *limits, now=partial(datetime.now, UTC))
        studio = Studio(engines, quota, self._after_writing)
        backstage = Backstage(store, studio, self.histories, metrics, self.tasks, settings.languages)
        self.calls = Switchboard(backstage, settings.max_calls)
        self.asking = Asking(backstage)
        self.preferences = Preferences(store, self.calls.refresh)
        self._chores.start(self._do_chores(), "Chores")

    def serves(self, guild_id: int) -> bool:
        return not self.settings.allowed_servers or guild_id in self.settings.allowed_servers

    def clear_history(self, guild_id: int, channel_id: int) -> None:
        self.histories.of(guild_id, channel_id).forget()
        if (call := self.calls.get(guild_id)) and call.channel.id == channel_id:
            call.session.forget_last_reply()

    async def erase_member(self, user_id: int) -> None:
        self.histories.forget_member(user_id)
        for call in self.calls:
            call.session.forget_last_reply()
        await self.store.erase_member(user_id)
        await self.calls.refresh_all()

    async def erase_server(self, guild_id: int) -> None:
        if call := self.calls.get(guild_id):
            await self.calls.end(call)
        self.histories.forget_server(guild_id)
        await self.store.erase_server(guild_id)

    async def aclose(self) -> None:
        await self._chores.close()
        await self.calls.close()
        await self.tasks.close(LAST_MESSAGES_S)

    def _after_writing(self, guild_id: int, reply: Reply, caption: Caption) -> None:
        for stage, count in reply.report.fired.items():
            self._metrics.stages.labels(stage).inc(count)
        if slow := [entry.phrase for entry in reply.report.timed_out]:
            caption.warn(phrase("glossary.timed_out", reply.question.language, patterns=escape(", ".join(slow))))
            self.tasks.start(self.preferences.disable_pronunciations(guild_id, slow), "Disabling a pattern")

    async def _do_chores(self) -> None:
        """No event tells of a member's new roles, or makes up for a reading of the settings that failed."""
        while True:
            await asyncio.sleep(CHORES_EVERY_S)
            self.histories.expire()
            await self.calls.refresh_all()
