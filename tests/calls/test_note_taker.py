import asyncio
from types import SimpleNamespace

import pytest
import pytest_asyncio

from bot.assistant.engines import Engines, NoSpeech
from bot.assistant.quota import Payer
from bot.calls import note_taker
from bot.calls.notes_delivery import Delivery
from bot.calls.services import Services
from bot.clock import now_ms
from bot.config import Settings
from bot.metrics import Metrics
from bot.priority import IS_SPARE
from bot.store import SavedCall, open_store
from bot.store.records import Notes, Remark

GUILD, VOICE = 1, 2


class HeldModel:
    """Each request waits in `asked` until the test gives it an answer."""

    service = "a server"
    context_tokens = 2048

    def __init__(self):
        self.asked = asyncio.Queue()

    async def stream(self, messages, **_):
        answer = asyncio.get_running_loop().create_future()
        self.asked.put_nowait((messages[-1].content, answer))
        yield await answer


@pytest_asyncio.fixture
async def rig(tmp_path, monkeypatch):
    delivered, model = asyncio.Queue(), HeldModel()

    async def deliver(_, notes, summary, warnings, transcript):
        delivered.put_nowait((summary, warnings, transcript))
        return True

    monkeypatch.setattr(Delivery, "post", deliver)
    monkeypatch.setattr(note_taker, "AFTER_QUESTION_S", 0)
    async with open_store(None, tmp_path) as store:
        engines = Engines(NoSpeech(), model, NoSpeech(), (), is_starter_model=False, is_paid_voice=False)
        services = Services(Settings(), store, engines, Metrics())
        backstage, taker = services.backstage, services.notes

        async def resume(texts, *, hours_ago=0, in_call=True):
            notes = Notes(GUILD, now_ms() - hours_ago * 3_600_000, VOICE, 3, 4, "en")
            await store.notes.save(notes)
            remarks = [
                Remark(notes.started_ms + n, n % 2 + 4, "Ben" if n % 2 else "Ana", t) for n, t in enumerate(texts)
            ]
            await store.notes.add(notes, dict(enumerate(remarks, 1)))
            await backstage.cache.load()
            if in_call:
                backstage.cache.save_call(SavedCall(GUILD, VOICE))
            client = SimpleNamespace(wait_until_ready=lambda: asyncio.sleep(0), get_guild=lambda _: None)
            await taker.resume(client, lambda _: True)

        yield SimpleNamespace(
            services=services, backstage=backstage, asked=model.asked, delivered=delivered, resume=resume
        )
        await backstage.tasks.close()
        await services.aclose()


async def test_a_question_takes_the_model_from_the_digest_which_then_goes_on(rig):
    await rig.resume(["Quite a long remark, as remarks go."] * 40)
    request, answer = await rig.asked.get()
    rig.backstage.expect_question(GUILD + 1)
    await asyncio.sleep(0)
    assert not answer.cancelled()
    rig.backstage.expect_question(GUILD)
    assert (await rig.asked.get())[0] == request and answer.cancelled()


async def test_a_head_start_leaves_the_model_to_the_digest(rig):
    await rig.resume(["Quite a long remark, as remarks go."] * 40)
    _, answer = await rig.asked.get()
    IS_SPARE.set(True)
    rig.backstage.expect_question(GUILD)
    await asyncio.sleep(0)
    assert not answer.cancelled()


async def test_notes_of_a_call_that_is_over_are_delivered_without_someone_erased_meanwhile(rig):
    await rig.resume(["I stay.", "I go."], in_call=False)
    request, answer = await rig.asked.get()
    await rig.services.erase_member(5)
    answer.set_result("Ben goes.")
    again, answer = await rig.asked.get()
    answer.set_result("Ana stays.")
    summary, warnings, transcript = await rig.delivered.get()
    assert "I go." in request and "I go." not in again + transcript
    assert (summary, warnings) == ("Ana stays.", []) and "Ana: I stay." in transcript


async def test_a_server_that_removes_the_bot_has_its_notes_dropped_unsent(rig):
    await rig.resume(["Private plans."], in_call=False)
    await rig.asked.get()
    await rig.services.erase_server(GUILD)
    assert not list(rig.backstage.notebooks) and rig.delivered.empty()


async def test_a_summary_counts_against_the_server_and_no_member(rig):
    await rig.resume(["Hello."], in_call=False)
    await rig.asked.get()
    statement = await rig.backstage.studio.quota.statement(Payer(GUILD, 4))
    assert (statement.server.used.calls, statement.member.used.calls) == (1, 0)


async def test_notes_end_by_themselves_and_a_model_that_hangs_does_not_hold_the_transcript(rig, monkeypatch):
    monkeypatch.setattr(note_taker, "SUMMARY_MINUTES", 0)
    await rig.resume(["Still here."], hours_ago=note_taker.MOST_HOURS)
    summary, warnings, transcript = await rig.delivered.get()
    assert not summary and "took more than" in warnings[0] and "8 hours" in warnings[1] and "Still here." in transcript


async def test_another_try_posts_only_what_had_not_arrived():
    posted, failures = [], [OSError()]

    async def send(content, files=(), **_):
        if files and failures:
            raise failures.pop()
        posted.append((content, len(files)))

    async def create_dm(_):
        return SimpleNamespace(send=send)

    delivery = Delivery(SimpleNamespace(get_channel=lambda _: None, create_dm=create_dm))
    parts = Notes(GUILD, 0, VOICE, 3, 4, "en"), "A long summary. " * 200, [], "The transcript."
    with pytest.raises(OSError):
        await delivery.post(*parts)
    assert await delivery.post(*parts) and [files for _, files in posted] == [0, 1]
