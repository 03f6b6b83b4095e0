"""A remark is kept only if its speaker had been told, and only by what was on when it began."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.calls.room_feed import RoomFeed
from bot.calls.roster import Person, Roster
from bot.clock import now_ms
from bot.conversation.overhearing import Utterance
from bot.room.notebook import Notebook
from bot.room.notebooks import Notebooks
from bot.store import MemberSettings, ServerSettings
from bot.store.records import Notes
from bot.tasks import Tasks

GUILD, VOICE, ANA, BEN = 1, 2, 3, 4


@pytest.fixture
async def room():
    """The room's talk is on, and notes have been for a minute. Only Ana has been told."""
    people = {ANA: Person("Ana", MemberSettings(), None), BEN: Person("Ben", MemberSettings(), None)}
    call = SimpleNamespace(
        channel=SimpleNamespace(id=VOICE, guild=SimpleNamespace(id=GUILD)),
        roster=Roster("Sayable", ServerSettings(room=True), people),
        session=SimpleNamespace(overhearing=SimpleNamespace(want=lambda _: None)),
        heads_up=SimpleNamespace(had_told=lambda user_id, _: user_id == ANA),
    )
    notes, notebooks = Notes(GUILD, now_ms() - 60_000, VOICE, VOICE, ANA, "en"), Notebooks()
    notebooks.add(Notebook(notes, None, SimpleNamespace(add=lambda _: None), lambda _: False))
    cache = SimpleNamespace(member_now=lambda *_: MemberSettings())
    feed = RoomFeed(call, SimpleNamespace(tasks=Tasks(), notebooks=notebooks, cache=cache), lambda: None)
    feed.update()
    return feed


def kept(room, speaker, began_ago_s):
    """Whether it reaches the recent talk, and the notes."""
    now_s = asyncio.get_running_loop().time()
    room.heard(Utterance(speaker, "A secret.", now_s - began_ago_s, now_s + 1))
    return "secret" in room.recent(1000), "secret" in room.recap(1000)[1]


async def test_nothing_is_kept_of_someone_who_has_not_been_told(room):
    assert kept(room, BEN, -1) == (False, False)
    assert kept(room, ANA, -1) == (True, True)


async def test_a_remark_reaches_only_what_was_on_when_it_began(room):
    assert kept(room, ANA, 3600) == (False, False)
    assert kept(room, ANA, 1) == (False, True)
