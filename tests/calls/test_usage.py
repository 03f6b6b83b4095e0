import asyncio
from contextlib import aclosing
from datetime import UTC, datetime, timedelta

import pytest

from bot.assistant.assistant import Assistant
from bot.assistant.engines import Engines
from bot.assistant.metering import MeteredModel, MeteredVoice
from bot.assistant.quota import Allowance, Payer, Quota, Statement
from bot.audio.pcm import HEARING_RATE, PLAYING_RATE, silence
from bot.audio.playout import Playout
from bot.conversation.own_lines import own_piece
from bot.engines.chat.server import ServerModel
from bot.engines.protocols import CallerOptions, EngineError, Fault, Line, Message, ToolSchema, Transcript
from bot.priority import IS_SPARE
from bot.store import ServerSettings, open_store
from bot.store.records import Usage
from bot.tasks import Tasks
from cogs.usage import UsageReport
from tests.calls.test_quota import ANA, BEN, NOON, SlowStore
from tests.conversation.fakes import FakeModel, FakePlayer, FakeVoice
from tests.engines.helpers import collect, endpoint, failure
from tests.standin.openai import Gate, OpenAIStandIn, Reply
from tests.virtual_time import on_virtual_time

ASKED = [Message("user", "x" * 400)]


@pytest.fixture
async def quota():
    tasks = Tasks()
    yield Quota(SlowStore(), tasks, 0, 0, lambda: NOON)
    await tasks.close()


@pytest.fixture
async def llm(monkeypatch):
    # A busy machine must not pass for a server that sends no count.
    monkeypatch.setattr("bot.engines.chat.server.DRAIN_DEADLINE_S", 600)
    async with OpenAIStandIn() as server:
        yield server


@pytest.fixture
async def model(llm, quota):
    client = ServerModel(endpoint(llm), "stand-in")
    yield MeteredModel(client, quota, ANA)
    await client.close()


async def used(quota):
    return (await quota.statement(ANA)).member.used


async def test_each_request_of_a_reply_adds_the_servers_count_once(llm, model, quota):
    llm.usage, options = {"prompt_tokens": 70, "completion_tokens": 5}, CallerOptions()
    for given in (None, options, options):
        await collect(model.stream(ASKED, max_tokens=9, options=given))
    assert await used(quota) == Usage(calls=3, model_calls=3, prompt_tokens=210, completion_tokens=15)
    assert options.prompt_tokens == 140


@pytest.mark.parametrize("count", [None, 0, -5, 2**70])
async def test_a_missing_or_absurd_count_is_estimated(llm, model, quota, count):
    llm.usage = {"prompt_tokens": count, "completion_tokens": count}
    llm.replies.append("word " * 8)
    await collect(model.stream(ASKED, tools=[ToolSchema("tool", "y" * 200, {})], max_tokens=99))
    usage = await used(quota)
    assert 150 < usage.prompt_tokens < 170 and usage.completion_tokens == 10
    assert usage.estimated_tokens == usage.prompt_tokens + 10


@pytest.mark.parametrize(("complaint", "refusals"), [("Unknown field: stream_options", 1), ("Bad request", 2)])
async def test_a_server_that_refuses_to_count_still_answers(llm, model, quota, complaint, refusals):
    llm.refuses = {"stream_options": complaint}
    for _ in range(2):
        assert "".join(await collect(model.stream(ASKED, max_tokens=9))) == "Okay."
    assert llm.rejected == ["stream_options"] * refusals and (await used(quota)).estimated_tokens


@pytest.mark.parametrize(("before", "written"), [((), 0), (("Half way",), 2)])
async def test_a_cancelled_reply_counts_as_far_as_it_got(llm, model, quota, before, written):
    gate, got = Gate(), asyncio.Queue()
    llm.replies.append(Reply(*before, gate))

    async def read():
        async with aclosing(model.stream(ASKED, max_tokens=9)) as stream:
            async for text in stream:
                got.put_nowait(text)

    reading = asyncio.create_task(read())
    await gate.reached.wait()
    for _ in range(written):
        await got.get()
    reading.cancel()
    await asyncio.wait([reading])
    usage = await used(quota)
    assert usage.prompt_tokens >= 100 and usage.completion_tokens == written


async def test_a_refused_request_has_no_tokens_and_a_broken_reply_has(llm, model, quota):
    llm.replies.extend([Reply(status=404), Reply("Half", end="cut")])
    await failure(collect(model.stream(ASKED, max_tokens=9)))
    assert await used(quota) == Usage(calls=1, model_calls=1)
    await failure(collect(model.stream(ASKED, max_tokens=9)))
    assert (await used(quota)).completion_tokens == 1


@pytest.mark.parametrize(("service", "calls", "heard_ms"), [(None, 0, 1500), ("A host", 3, 3000)])
async def test_abandoned_audio_counts_only_if_it_was_sent_away_and_failed_audio_never(quota, service, calls, heard_ms):
    outcomes = [None, asyncio.CancelledError(), EngineError(Fault.UNREACHABLE, "Down.")]

    class Recogniser:
        async def transcribe(self, audio, **options):
            if error := outcomes.pop():
                raise error
            return Transcript("Some words.")

    Recogniser.service = service
    assistant = Assistant(Engines(Recogniser(), FakeModel(), FakeVoice(), (), False, False), quota)
    audio, options = silence(HEARING_RATE * 3 // 2), {"names": [], "languages": [], "urgent": True}
    hearings = [assistant.transcribe(ANA, audio, ServerSettings(), **options) for _ in range(3)]
    await asyncio.gather(*hearings, return_exceptions=True)
    assert await used(quota) == Usage(calls=calls, heard_ms=heard_ms)


async def test_a_free_voice_adds_minutes_and_no_request(quota):
    audio = await collect(MeteredVoice(FakeVoice(lambda line: 0), quota, ANA, is_paid=False).speak(Line("Hi there")))
    assert await used(quota) == Usage(spoken_ms=sum(map(len, audio)) * 1000 // PLAYING_RATE) != Usage()


async def test_every_count_reaches_another_process(tmp_path):
    some = Usage(*range(1, 9))
    async with open_store(None, tmp_path) as store:
        tasks = Tasks()
        first = Quota(store, tasks, 0, 0, lambda: NOON)
        for payer in (ANA, BEN, Payer(11, ANA.user_id), ANA):
            first.record(payer, some)
        await tasks.close(grace_s=60)
        statement = await Quota(store, tasks, 5, 50, lambda: NOON, overheard_minutes=9).statement(ANA)
    thrice = some + some + some
    midnight = datetime(2030, 1, 2, tzinfo=UTC)
    assert statement == Statement(Allowance(thrice, 5, 4.5), Allowance(thrice, 50, 9), midnight, is_whole=True)


@on_virtual_time
async def test_a_count_after_midnight_is_the_new_days():
    clock, tasks = [NOON], Tasks()
    quota = Quota(SlowStore(), tasks, 0, 0, lambda: clock[0])
    clock[0] += timedelta(days=1)
    quota.record(ANA, Usage(heard_ms=5))
    assert await used(quota) == Usage(heard_ms=5)
    await tasks.close()


@on_virtual_time
async def test_a_stalled_database_gives_what_is_in_memory_and_says_so():
    store, tasks = SlowStore(), Tasks()
    store.open.clear()
    quota = Quota(store, tasks, 0, 0, lambda: NOON)
    quota.count(ANA)
    text = "\n".join(UsageReport("en", hears_outside=False).lines(await quota.statement(ANA), for_manager=False))
    assert "Requests: 1 (no cap)" in text and "may be too low" in text
    await tasks.close()


def test_the_report_marks_estimates_and_caps_and_keeps_the_servers_counts_from_members():
    own = Usage(calls=2, prompt_tokens=90, completion_tokens=10, estimated_tokens=100, heard_ms=90_000, overheard_s=30)
    whole = own + Usage(calls=75, prompt_tokens=12_000)
    statement = Statement(Allowance(own, 500, 300), Allowance(whole, 77, 600), NOON, is_whole=True)

    def report(language="en", *, outside=False, manager=False):
        return "\n".join(UsageReport(language, hears_outside=outside).lines(statement, for_manager=manager))

    assert "all estimated" in report() and "reached its own daily cap" in report() and "77" not in report()
    assert "own machine: 1.5 (no cap)" in report() and "for my name" not in report()
    assert "for my name: 0.5 of 300" in report(outside=True)
    assert "77 of 77 ⚠️" in report(manager=True) and "100 of them estimated" in report(manager=True)
    assert "Tokens: 12.100" in report("es", manager=True) and report("pl") == report()


class Hearing:
    def __init__(self, service):
        self.service = service

    async def transcribe(self, audio, **_):
        return Transcript("Hello.")


def assistant_of(quota, recogniser, voice=None):
    return Assistant(Engines(recogniser, FakeModel(""), voice or FakeVoice(), (), False, True), quota)


async def test_only_a_local_recogniser_previews_and_that_is_not_counted(quota):
    local = assistant_of(quota, Hearing(None))
    assert local.local_engines.has_recogniser and not assistant_of(quota, Hearing("Paid")).local_engines.has_recogniser
    IS_SPARE.set(True)
    await local.transcribe(ANA, silence(HEARING_RATE), ServerSettings(), names=(), languages=(), urgent=False)
    assert await used(quota) == Usage()


@on_virtual_time
async def test_a_fixed_line_is_paid_for_once():
    tasks, playout = Tasks(), Playout(lambda: None)
    quota, player = Quota(SlowStore(), tasks, 0, 0, lambda: NOON), FakePlayer(playout)
    assistant = assistant_of(quota, Hearing(None))
    for _ in range(2):
        recital = assistant.recital(ANA, ServerSettings(), playout, 1.0, print)
        recital.say_all([own_piece("say.looking", "en")])
        recital.commit()
        await recital.run()
    assert (await used(quota)).calls == 1 and player.seconds == pytest.approx(2 * 5 * 0.3, abs=0.1)
    await tasks.close()
