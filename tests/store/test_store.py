import asyncio
import random
from dataclasses import fields, replace
from datetime import date

import pytest
from sqlalchemy import event

from bot.store import MemberSettings, Pronunciation, SavedCall, ServerSettings, open_store
from bot.store.records import Timer, Usage

GUILD, OTHER_GUILD, ADA, BEN = (2**62 + n for n in range(4))
MONDAY, TUESDAY = date(2026, 3, 2), date(2026, 3, 3)
CUSTOM = ServerSettings(
    spoken_off=frozenset({"urls", "emoji"}),
    written_off=frozenset({"tags"}),
    names=("Zoë", "ロボ"),
    address_mode="name",
    persona='A pirate\'s "parrot" 🦜\0; DROP TABLE servers',
    languages=("es",),
    caption_mode="off",
    caption_channel_id=2**62 + 7,
    web=False,
    require_opt_in=True,
    allowed_role_id=2**62 + 9,
    voice="es-MX-DaliaNeural",
    speed=1.25,
    volume=0.5,
    glossary=(Pronunciation("SQL", "sequel"), Pronunciation(r"v(\d)", r"version \1", is_pattern=True, disabled=True)),
    lock_voice=True,
    timezone="Asia/Tokyo",
    tools_off=frozenset({"dice"}),
    room=True,
    live_captions="thread",
    auto_join_channel_id=2**62 + 11,
    model="gpt-mini",
)
OPTED_OUT = MemberSettings(
    languages=("pt", "en"), pace="slow", listen=False, facts=("I main 🦜\0",), timers=(Timer("a", 2**41, 60, "té"),)
)


def add_name(name):
    return lambda settings: replace(settings, names=(*settings.names, name))


async def test_every_setting_survives_a_restart_and_stays_with_its_owner(database_url, tmp_path):
    assert all(getattr(CUSTOM, field.name) != field.default for field in fields(CUSTOM))
    async with open_store(database_url, tmp_path) as store:
        assert await store.update_server(GUILD, lambda _: CUSTOM) == CUSTOM
        assert await store.update_member(GUILD, ADA, lambda _: OPTED_OUT) == OPTED_OUT
    async with open_store(database_url, tmp_path) as store:
        assert await store.server(GUILD) == CUSTOM
        assert await store.member(GUILD, ADA) == OPTED_OUT
        assert await store.server(OTHER_GUILD) == ServerSettings()
        assert await store.member(GUILD, BEN) == await store.member(OTHER_GUILD, ADA) == MemberSettings()


@pytest.mark.parametrize("refusal", [ValueError, TimeoutError])
async def test_a_change_that_raises_writes_nothing(store, refusal):
    def refuse(_):
        raise refusal("no")

    await store.update_server(GUILD, add_name("kept"))
    for guild_id in (GUILD, OTHER_GUILD):
        with pytest.raises(refusal, match="no"):
            await store.update_server(guild_id, refuse)
    assert (await store.server(GUILD)).names == ("kept",)
    assert await store.server_ids() == {GUILD}


async def test_concurrent_updates_through_two_stores_lose_nothing(store, database_url, tmp_path):
    names = [str(n) for n in range(20)]
    async with open_store(database_url, tmp_path) as other, asyncio.TaskGroup() as group:
        for name, writer in zip(names, [store, other] * 10, strict=True):
            group.create_task(writer.update_server(GUILD, add_name(name)))
            group.create_task(writer.add_usage(MONDAY, GUILD, ADA, 2))
    assert sorted((await store.server(GUILD)).names) == sorted(names)
    assert await store.usage(MONDAY, GUILD, ADA) == (40, 40)


async def test_a_cancelled_caller_leaves_the_store_usable(store, caplog):
    rng = random.Random(1)
    for _ in range(40):
        caller = asyncio.create_task(store.update_server(GUILD, add_name("maybe")))
        for _ in range(rng.randrange(200)):
            await asyncio.sleep(0)
        caller.cancel()
        await asyncio.sleep(0)
        caller.cancel()
        await asyncio.wait([caller])
        await store.update_server(GUILD, add_name("sure"))
    assert (await store.server(GUILD)).names.count("sure") == 40
    assert caplog.text == ""


async def test_closing_waits_for_a_write_whose_caller_was_cancelled(database_url, tmp_path):
    async with open_store(database_url, tmp_path) as store:
        others = asyncio.all_tasks()
        caller = asyncio.create_task(store.update_server(GUILD, add_name("kept")))
        await asyncio.sleep(0)
        caller.cancel()
    assert asyncio.all_tasks() == others
    async with open_store(database_url, tmp_path) as store:
        assert (await store.server(GUILD)).names == ("kept",)


async def test_usage_counts_a_member_everywhere_and_forgets_past_days(store):
    await store.add_usage(MONDAY, GUILD, ADA, 1)
    await store.add_usage(MONDAY, 0, ADA, 10)
    await store.add_usage(MONDAY, GUILD, BEN, 100)
    assert await store.usage(MONDAY, GUILD, ADA) == (11, 101)
    assert await store.usage(TUESDAY, GUILD, ADA) == (0, 0)
    await store.add_usage(TUESDAY, GUILD, BEN, 5)
    assert await store.usage(TUESDAY, GUILD, ADA) == (0, 5)
    assert await store.usage(MONDAY, GUILD, ADA) == (0, 0)


async def test_erasing_takes_only_its_subject_and_resets_no_cap(store):
    for guild_id in (GUILD, OTHER_GUILD):
        await store.update_server(guild_id, lambda _: CUSTOM)
        await store.save_call(SavedCall(guild_id, 5))
        for user_id in (ADA, BEN):
            await store.update_member(guild_id, user_id, lambda _: OPTED_OUT)
    await store.add_usage(MONDAY, GUILD, ADA, 3)

    await store.erase_member(ADA)
    assert await store.member(GUILD, ADA) == await store.member(OTHER_GUILD, ADA) == MemberSettings()
    assert await store.member(GUILD, BEN) == OPTED_OUT

    await store.erase_server(GUILD)
    assert (await store.server(GUILD), await store.member(GUILD, BEN)) == (ServerSettings(), MemberSettings())
    assert (await store.server(OTHER_GUILD), await store.member(OTHER_GUILD, BEN)) == (CUSTOM, OPTED_OUT)
    assert await store.server_ids() == {OTHER_GUILD}
    assert await store.usage(MONDAY, GUILD, ADA) == (3, 3)


async def test_erased_settings_are_gone_from_the_file(tmp_path):
    async with open_store(None, tmp_path / "new folder") as store:
        await store.update_server(GUILD, lambda _: CUSTOM)
        [file] = (tmp_path / "new folder").iterdir()
        assert b"pirate" in file.read_bytes()
        await store.erase_server(GUILD)
    assert b"pirate" not in file.read_bytes()


async def test_a_server_has_one_saved_call(store):
    for call in (SavedCall(GUILD, 1), SavedCall(OTHER_GUILD, 2), SavedCall(GUILD, 3)):
        await store.save_call(call)
    assert await store.saved_calls() == [SavedCall(GUILD, 3), SavedCall(OTHER_GUILD, 2)]
    await store.drop_call(GUILD)
    assert await store.saved_calls() == [SavedCall(OTHER_GUILD, 2)]


async def test_each_application_has_its_own_commands_digest(store):
    await store.set_commands_digest(1, "old")
    await store.set_commands_digest(1, "new")
    assert (await store.commands_digest(1), await store.commands_digest(2)) == ("new", None)


async def test_the_usage_of_many_members_is_added_in_as_few_statements_as_that_of_one(store):
    day, statements = date(2030, 1, 1), []
    event.listen(store._database._engine.sync_engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    await store.add_usages(day, {(1, 7): Usage(calls=2, spoken_ms=30)})
    for_one = len(statements)
    await store.add_usages(day, {(1, user): Usage(calls=1, spoken_ms=user) for user in range(100)})
    assert len(statements) == 2 * for_one
    assert await store.full_usage(day, 1, 7) == (Usage(calls=3, spoken_ms=37), Usage(calls=102, spoken_ms=4980))
