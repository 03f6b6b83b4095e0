import asyncio
from collections import defaultdict
from contextlib import aclosing
from datetime import UTC, datetime, timedelta

import pytest

from bot.assistant.metering import MeteredModel, MeteredVoice
from bot.assistant.quota import READ_WAIT_S, SERVED, Payer, Quota
from bot.audio.pcm import HEARING_RATE
from bot.calls.studio import Engines, Studio
from bot.config import Settings
from bot.engines.protocols import Line, Transcript
from bot.phrases import OverLimitError
from bot.store import ServerSettings, StoreError, open_store
from bot.store.records import Usage
from bot.tasks import Tasks
from tests.conversation.fakes import FakeModel, FakeVoice
from tests.virtual_time import on_virtual_time

ANA, BEN = Payer(10, 1), Payer(10, 2)
NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)


@pytest.fixture
async def quota_with(tmp_path):
    async with open_store(None, tmp_path) as store:
        tasks = Tasks()

        def build(member=0, server=0, now=lambda: datetime(2030, 1, 1, 23, tzinfo=UTC), **options):
            return Quota(store, tasks, member, server, now, **options)

        yield build
        await tasks.close()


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


def hearing(quota, service="A host"):
    class Recogniser:
        async def transcribe(self, audio, **options):
            return Transcript("Some words.")

    Recogniser.service = service
    studio = Studio(Engines(Recogniser(), FakeModel(), FakeVoice(), (), False, False), quota, print)

    def hear(payer, seconds, *, for_bot):
        audio = range(seconds * HEARING_RATE)
        return studio.transcribe(payer, audio, ServerSettings(), names=[], languages=[], urgent=for_bot)

    return hear


async def test_a_local_recogniser_costs_nothing(quota_with):
    hear = hearing(quota_with(member=1, overheard_minutes=1), service=None)
    for for_bot in (True, True, False, False):
        assert await hear(ANA, 60, for_bot=for_bot)


async def test_an_evening_of_talk_to_friends_costs_nobody_a_question(quota_with):
    defaults = Settings()
    quota = quota_with(1, 1, overheard_minutes=defaults.daily_overheard_minutes)
    hear = hearing(quota)
    for remark in range(4 * 3600 // 3):  # someone talks all the time, and each remark is sent twice
        for _ in range(2):
            await hear(Payer(10, remark % 4), 3, for_bot=False)
    await quota.spend(ANA)


async def test_overheard_minutes_run_out_for_one_member_before_the_server_and_leave_questions_alone(quota_with):
    quota = quota_with(member=5, overheard_minutes=2)
    hear = hearing(quota)
    await hear(ANA, 60, for_bot=False)
    with pytest.raises(OverLimitError, match=r"1 minutes of your talk.*/ask"):
        await hear(ANA, 1, for_bot=False)
    await hear(BEN, 60, for_bot=False)
    with pytest.raises(OverLimitError, match=r"server has used today's 2 minutes.*/ask"):
        await hear(Payer(10, 3), 1, for_bot=False)
    await hear(ANA, 5, for_bot=True)
    await quota.spend(ANA)


async def test_someone_with_no_calls_left_is_still_heard_while_there_are_minutes(quota_with):
    hear = hearing(quota_with(member=1, overheard_minutes=1))
    for _ in range(3):
        await hear(ANA, 15, for_bot=True)
    with pytest.raises(OverLimitError, match="daily limit of 1 requests"):
        await hear(ANA, 1, for_bot=True)


async def test_a_socket_with_no_calls_left_is_not_heard_for_free(quota_with):
    hear = hearing(quota_with(member=1))
    await hear(SERVED, 1, for_bot=True)
    with pytest.raises(OverLimitError, match="DAILY_MEMBER_LIMIT"):
        await hear(SERVED, 1, for_bot=True)


class SlowStore:
    """Usage in memory, behind a gate."""

    trouble = None

    def __init__(self):
        self.saved, self.writes, self.failures, self.open = defaultdict(Usage), 0, 0, asyncio.Event()
        self.open.set()

    async def add_usages(self, day, batch):
        await self.open.wait()
        self.writes += 1
        if self.writes <= self.failures:
            raise StoreError("The disk is full.")
        for key, used in batch.items():
            self.saved[key] += used

    async def full_usage(self, day, guild_id, user_id):
        await self.open.wait()
        return tuple(
            sum((used for key, used in self.saved.items() if key[part] == whose), Usage())
            for part, whose in ((1, user_id), (0, guild_id))
        )


@on_virtual_time
async def test_usage_is_written_in_batches_and_outlasts_a_failed_write():
    store, tasks = SlowStore(), Tasks()
    store.failures = 1
    quota = Quota(store, tasks, 0, 0, lambda: NOON)
    for tick in range(500):
        await quota.spend(Payer(10, tick % 25))
        await asyncio.sleep(0.01)
    await tasks.close(grace_s=30)
    assert store.writes <= 7 and dict(store.saved) == {(10, user): Usage(20) for user in range(25)}


@on_virtual_time
async def test_a_stalled_database_delays_one_question_briefly_and_the_cap_still_holds():
    store, tasks, clock = SlowStore(), Tasks(), asyncio.get_running_loop().time
    store.saved[10, 1] = Usage(7)
    store.open.clear()
    quota, began_s = Quota(store, tasks, 3, 0, lambda: NOON), clock()
    quota.spend_on_hearing(BEN, 1, expected=True)
    for _ in range(3):
        await quota.spend(ANA)
    with pytest.raises(OverLimitError):
        await quota.spend(ANA)
    assert clock() - began_s == pytest.approx(READ_WAIT_S)
    store.open.set()
    await tasks.close(grace_s=30)
    assert store.saved[10, 1] == Usage(10)


@on_virtual_time
async def test_running_processes_share_a_members_cap():
    store, tasks = SlowStore(), Tasks()
    shards = [Quota(store, tasks, 4, 0, lambda: NOON, shared=True) for _ in range(2)]
    for turn in range(4):
        await shards[turn % 2].spend(Payer(turn % 2, 1))
        await asyncio.sleep(2)
    for guild_id, shard in enumerate(shards):
        with pytest.raises(OverLimitError):
            await shard.spend(Payer(guild_id, 1))
