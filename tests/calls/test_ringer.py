"""A timer's delivery while Discord fails, on virtual time."""

import asyncio
from dataclasses import replace
from types import SimpleNamespace

import discord
import pytest

from bot.assistant.alarms import Alarms
from bot.calls.ringer import Ringer
from bot.store import MemberSettings
from bot.store.backlog import Backlog
from bot.store.records import Timer
from filters import Options, Script
from tests.virtual_time import on_virtual_time

TIMER = Timer("a", 1000, label="stretch")


class Member:
    """A profile, its backstage and the channel of its one timer."""

    guild_id, user_id = 1, 2

    def __init__(self):
        self.settings, self.sent, self.is_down = MemberSettings(timers=(TIMER,)), [], True
        self.cache = SimpleNamespace(backlog=Backlog(), timer_owners=lambda: [(1, 2)])
        self.on_profile_change = []
        client = SimpleNamespace(get_partial_messageable=lambda _: self, create_dm=self.create_dm)
        self.ringing = asyncio.create_task(Ringer(client, self, lambda _: None, lambda _: True).run())

    def profile(self, *_):
        return self

    def change(self, change):
        self.settings = change(self.settings)
        self.on_profile_change[0](self)

    async def create_dm(self, _):
        raise discord.Forbidden(SimpleNamespace(status=403, reason=""), "Their direct messages are closed")

    async def send(self, text, **_):
        await asyncio.sleep(30)
        if self.is_down:
            raise ConnectionResetError
        self.sent.append(text)


@pytest.mark.parametrize("is_erased", [False, True])
@on_virtual_time
async def test_it_is_tried_until_discord_is_back_unless_its_owner_erases_it(is_erased):
    member = Member()
    await asyncio.sleep(10)
    if is_erased:
        member.settings = MemberSettings()
    await asyncio.sleep(3600)
    member.is_down = False
    await asyncio.sleep(600)
    member.ringing.cancel()
    assert len(member.sent) == (not is_erased) and not member.settings.timers


@on_virtual_time
async def test_stopping_the_bot_in_the_middle_of_a_ring_keeps_the_timer():
    member = Member()
    await asyncio.sleep(10)
    member.ringing.cancel()
    await asyncio.wait([member.ringing])
    assert member.settings.timers == (TIMER,)


@on_virtual_time
async def test_a_private_reminder_that_cannot_go_by_direct_message_leaves_its_words_out():
    member = Member()
    member.settings, member.is_down = MemberSettings(timers=(replace(TIMER, private=True),)), False
    await asyncio.sleep(60)
    member.ringing.cancel()
    [sent] = member.sent
    assert "<@2>" in sent and "stretch" not in sent


@on_virtual_time
async def test_one_that_another_process_has_taken_off_the_stored_row_stays_silent():
    class RungElsewhere(Member):
        def change(self, change):
            super().change(change)
            change(MemberSettings())  # as the backlog does, on the stored row

    member = RungElsewhere()
    member.is_down = False
    await asyncio.sleep(60)
    member.ringing.cancel()
    assert not member.sent and not member.settings.timers


@pytest.mark.parametrize(
    ("language", "label", "with_label", "said"),
    [
        ("pl", "makaron", True, "Ana: makaron"),
        ("it", "pasta", False, "Ana"),
        ("bg", "", True, "Ana"),
        ("de", "", True, "Ana, dein Timer"),
    ],
)
@on_virtual_time
async def test_a_ring_has_no_english_for_the_voice_of_another_language(language, label, with_label, said):
    timer = Timer("a", 1000, length_s=300, label=label, language=language)
    text = Alarms(None, lambda: 1).spoken_announcement(timer, "Ana", with_label=with_label)
    script = Script(Options(language=language))
    heard = " ".join(piece.text for piece in script.feed(text) + script.flush()).rstrip(".")
    assert heard.startswith(said) if language == "de" else heard == said
