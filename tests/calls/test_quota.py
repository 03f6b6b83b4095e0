import asyncio
from contextlib import aclosing
from datetime import UTC, datetime, timedelta

import pytest

from bot.calls.quota import MeteredModel, MeteredVoice, Payer, Quota
from bot.calls.studio import Engines, Studio
from bot.engines.protocols import Line, Transcript
from bot.phrases import OverLimitError
from bot.store import ServerSettings, StoreError, open_store
from bot.tasks import Tasks
from tests.conversation.fakes import FakeModel, FakeVoice

ANA, BEN = Payer(10, 1), Payer(10, 2)


@pytest.fixture
async def quota_with(tmp_path):
    async with open_store(None, tmp_path) as store:
        tasks = Tasks()

        def build(member=0, server=0, now=lambda: datetime(2030, 1, 1, 23, tzinfo=UTC)):
            return Quota(store, tasks, member, server, now)

        yield build
        await tasks.close(grace_s=30)


async def test_simultaneous_requests_cannot_slip_past_a_cap(quota_with):
    quota = quota_with(member=3)
    results = await asyncio.gather(*(quota.spend(ANA) for _ in range(10)), return_exceptions=True)
    assert results.count(None) == 3
    await quota.spend(BEN)


async def test_a_servers_cap_covers_everyone_and_says_when_it_resets(quota_with):
    clock = [datetime(2030, 1, 1, 23, tzinfo=UTC)]
    quota = quota_with(server=1, now=lambda: clock[0])
    await quota.spend(ANA)
    with pytest.raises(OverLimitError, match=f"server.*<t:{int(datetime(2030, 1, 2, tzinfo=UTC).timestamp())}:R>"):
        await quota.spend(BEN)
    await quota.spend(Payer(11, 2))
    clock[0] += timedelta(hours=1)
    await quota.spend(BEN)


async def test_an_abandoned_model_call_counts(quota_with):
    quota = quota_with(member=1)
    async with aclosing(MeteredModel(FakeModel("Hi there", first_token_s=0), quota, ANA).stream([], max_tokens=9)) as s:
        await anext(s)
    with pytest.raises(OverLimitError):
        await quota.check(ANA)


async def test_a_paid_voice_finishes_its_recital_and_begins_no_other(quota_with):
    quota, voice = quota_with(member=1), FakeVoice(lambda line: 0)
    first = MeteredVoice(voice, quota, ANA)
    for _ in range(2):
        assert [part async for part in first.speak(Line("Hi"))]
    with pytest.raises(OverLimitError):
        await anext(MeteredVoice(voice, quota, ANA).speak(Line("Hi")))


@pytest.mark.parametrize(("service", "heard"), [("A host", 2), (None, 3)])
async def test_only_a_hosted_recogniser_counts(quota_with, service, heard):
    class Recogniser:
        async def transcribe(self, audio, **options):
            return Transcript("Not for the bot.")

    Recogniser.service = service
    studio = Studio(Engines(Recogniser(), FakeModel(), FakeVoice(), (), False, False), quota_with(member=2), print)
    calls = (studio.transcribe(ANA, [], ServerSettings(), names=[], languages=[], urgent=False) for _ in range(3))
    assert sum(isinstance(r, Transcript) for r in await asyncio.gather(*calls, return_exceptions=True)) == heard


async def test_usage_outlasts_a_failed_write_and_a_burst_is_one_write(tmp_path, monkeypatch):
    async with open_store(None, tmp_path) as store:
        tasks, noon, writes, add_usage = Tasks(), datetime(2030, 1, 1, 12, tzinfo=UTC), [], store.add_usage

        async def fail_once(day, guild_id, user_id, count):
            writes.append(count)
            if len(writes) == 1:
                raise StoreError("The disk is full.")
            if len(writes) == 2:
                quota.count(ANA)
            await add_usage(day, guild_id, user_id, count)

        monkeypatch.setattr(store, "add_usage", fail_once)
        quota = Quota(store, tasks, 0, 0, lambda: noon)
        for burst in (1, 50):
            for _ in range(burst):
                quota.count(ANA)
            await tasks.close(grace_s=30)
        assert writes == [1, 51, 1]
        assert await store.usage(noon.date(), ANA.guild_id, ANA.user_id) == (52, 52)
