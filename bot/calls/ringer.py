"""Rings members' timers: aloud in their call, or else in the channel where each was set, or else by direct message."""

import logging
from collections.abc import Callable
from dataclasses import replace
from http import HTTPStatus

import discord

from bot.assistant.alarms import Alarms, take_timer
from bot.assistant.quota import DIRECT_MESSAGES
from bot.calls.backstage import Backstage
from bot.calls.call import Call
from bot.calls.profiles import MemberProfile
from bot.link.failures import OUTAGES
from bot.skills.context import as_text
from bot.store import MemberSettings
from bot.store.records import Timer

log = logging.getLogger(__name__)

PAUSE_WITHIN_S = 15.0
# A slow database must not make a timer late. It then rings on what memory says.
TAKEN_WITHIN_S = 0.3


class Ringer:
    """`owns` says whether a server is this process's, so that only one shard rings its timers."""

    def __init__(
        self,
        client: discord.Client,
        backstage: Backstage,
        call_in: Callable[[int], Call | None],
        owns: Callable[[int], bool],
    ) -> None:
        self._client = client
        self._backstage = backstage
        self._call_in = call_in
        self._owns = owns
        self._alarms = Alarms(self._ring)

    async def run(self) -> None:
        backstage = self._backstage
        backstage.on_profile_change.append(self._alarms.watch)
        for guild_id, user_id in backstage.cache.timer_owners():
            if self._owns(guild_id):
                self._alarms.watch(backstage.profile(guild_id, user_id))
        await self._alarms.run()

    async def _ring(self, profile: MemberProfile, timer: Timer) -> None:
        call = None if timer.private else self._call_in(profile.guild_id)
        if call and not (call.reaches(profile.user_id) and await call.session.wait_for_pause(PAUSE_WITHIN_S)):
            call = None
        if timer not in profile.settings.timers:  # it was changed or cancelled meanwhile
            return
        found, is_settled = take_timer(profile, timer), False
        try:
            await profile.cache.backlog.done(TAKEN_WITHIN_S)
            # If it was not in the stored row, another process has rung or erased it.
            if all(found) and not (call and await self._ring_aloud(call, profile.user_id, timer)):
                await self._post(profile, timer)
            is_settled = True
        except OUTAGES:
            log.warning("A timer in server %s will be tried again: Discord cannot be reached.", profile.guild_id)
        finally:
            # Also when the bot is stopping. A profile with nothing in it has been erased meanwhile.
            if not is_settled and profile.settings != MemberSettings():
                profile.change(lambda member: replace(member, timers=tuple(dict.fromkeys([*member.timers, timer]))))

    async def _ring_aloud(self, call: Call, user_id: int, timer: Timer) -> bool:
        """Returns whether its owner has now heard all of it."""
        if not call.reaches(user_id):
            return False
        # Those in the call may not be able to read the channel where it was set.
        is_its_own = timer.channel_id == call.channel.id
        owner = as_text(call.roster.people[user_id].name)
        text = self._alarms.spoken_announcement(timer, owner, with_label=is_its_own)
        return await call.ring(user_id, text, timer.language) and (is_its_own or not timer.label)

    async def _post(self, profile: MemberProfile, timer: Timer) -> None:
        if profile.settings == MemberSettings():  # erased while it was being said
            return
        owner = discord.Object(profile.user_id)
        is_direct = timer.private or profile.guild_id == DIRECT_MESSAGES
        for directly in (is_direct, not is_direct):
            text = self._alarms.announcement(timer, f"<@{owner.id}>", with_label=directly or not timer.private)
            try:
                channel = (
                    await self._client.create_dm(owner)
                    if directly
                    else self._client.get_partial_messageable(timer.channel_id)
                )
                only_owner = discord.AllowedMentions(everyone=False, users=[owner], roles=False)
                await channel.send(text, allowed_mentions=only_owner, suppress_embeds=True)
                return
            except discord.HTTPException as error:
                if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
                    raise
        log.warning("A timer in server %s reached nobody: its channel and its owner refuse messages.", profile.guild_id)
