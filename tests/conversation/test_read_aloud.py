"""Typed words in a real session, on virtual time."""

import asyncio

import pytest

from bot.conversation.read_aloud import MAX_CHARACTERS, NAME_AGAIN_AFTER_S, WINDOW_S, ReadAloud
from bot.phrases import RefusalError
from bot.tasks import Tasks
from filters import GlossaryEntry, Options
from tests.conversation.test_session import ANA, STORY, Call
from tests.virtual_time import on_virtual_time

BEN, CY = 2, 3
NAMES = {BEN: "Ben", CY: "Cy"}
LONG = " ".join(STORY)


class Reading(Call):
    def __init__(self, *replies):
        super().__init__(*replies)
        self.audience, self.dropped = frozenset([ANA]), []
        self.aloud = ReadAloud(self.session, Tasks(), self.recital, lambda: self.audience, self.dropped.append)

    async def type(self, author, text, then=0.0, **options):
        report = await self.aloud.add(author, NAMES.get(author, "Dee"), text, Options(**options))
        await asyncio.sleep(then)
        return report

    async def refusal(self, author, text):
        with pytest.raises(RefusalError) as refused:
            await self.type(author, text)
        return refused.value

    @property
    def said(self):
        return " ".join(self.voice.texts)


@on_virtual_time
async def test_words_keep_their_order_and_a_name_comes_only_with_a_new_speaker():
    call = Reading()
    typed = [(BEN, LONG), (BEN, "Two."), (CY, "Three."), (CY, "Four."), (BEN, "Five."), (BEN, "Six.")]
    await asyncio.gather(*(call.type(*message) for message in typed))
    await asyncio.sleep(30)
    assert call.said == f"Ben says: {LONG} Two. Cy says: Three. Four. Ben says: Five. Six."
    assert not (call.dropped or call.model.requests or call.remembered)


@pytest.mark.parametrize("between", ["an answer", "a chime", "a long gap", "a newcomer", "a stop"])
@on_virtual_time
async def test_the_name_is_said_again_when_a_listener_could_be_in_doubt(between):
    call = Reading("Noon.")
    await call.type(BEN, "One.", then=0.3 if between == "a stop" else 3)
    match between:
        case "an answer":
            await call.say("What time is it?")
        case "a chime":
            await call.say("Sayable.")
        case "a long gap":
            await asyncio.sleep(NAME_AGAIN_AFTER_S)
        case "a newcomer":
            call.audience |= {CY}
        case "a stop":
            call.session.stop()
    await asyncio.sleep(5)
    await call.type(BEN, "Two.", then=3)
    assert call.said.endswith("Ben says: Two.")


@on_virtual_time
async def test_again_and_go_on_say_whose_words_they_are():
    call = Reading()
    await call.type(BEN, "One.", then=3)
    await call.type(BEN, LONG, then=3)
    await call.say("Stop.", then=3)
    for command, said in (("Go on.", " ".join(STORY[1:])), ("Again.", LONG)):
        call.voice.lines.clear()
        await call.say(command, then=15)
        assert call.said.startswith("Ben says: ") and said.endswith(call.said.removeprefix("Ben says: "))
    assert call.said == f"Ben says: {LONG}" and call.session.last_reply.asker_id == BEN


@pytest.mark.parametrize("after_s", [0.0, 0.2, 0.4, 0.6, 0.8])
@on_virtual_time
async def test_a_spoken_stop_drops_the_rest_even_as_one_message_gives_way_to_the_next(after_s):
    call = Reading()
    for text in ("One two three.", LONG, "Never."):
        await call.type(BEN, text)
    await asyncio.sleep(after_s)
    await call.say("Stop.", then=30)
    assert call.player.seconds < 3 and "Never" not in call.said and not call.dropped


@on_virtual_time
async def test_a_stop_that_is_recognised_between_two_messages_drops_the_rest_but_no_later_one(monkeypatch):
    monkeypatch.setattr("bot.conversation.session.ERRAND_CHECK_S", 5)
    call = Reading()
    for text in ("One.", "Never.", "Nor this."):
        await call.type(BEN, text)
    await asyncio.sleep(2.5)
    await call.say("Stop.", then=1)
    await call.type(CY, "Later.", then=20)
    assert call.said == "Ben says: One. Cy says: Later." and not call.dropped


@on_virtual_time
async def test_a_question_waits_for_one_message_and_loses_none():
    call = Reading("Noon.")
    await call.type(BEN, LONG)
    await call.type(BEN, "Later.", then=1)
    await call.say("What time is it?", then=20)
    assert call.said == f"Ben says: {LONG} Noon. Ben says: Later."


@on_virtual_time
async def test_words_that_cannot_be_read_are_reported_and_an_erased_members_are_not_read():
    call = Reading(LONG * 9)
    await call.say("Tell me.", then=3)
    await call.type(BEN, "Stale.", then=70)
    await call.type(BEN, LONG)
    await call.type(CY, "Erased.")
    await call.type(4, "Unheard.", then=1)
    call.aloud.forget(CY)
    call.audience = frozenset()
    await asyncio.sleep(20)
    assert call.dropped == ["Ben", "Dee"] and not any(word in call.said for word in ("Stale", "Erased", "Unheard"))


@on_virtual_time
async def test_the_chain_and_cues_apply_to_the_words_and_cannot_touch_the_name():
    call = Reading()
    text = "[whispers] [pause] [pause] It costs $5 ||and he dies|| on **nginx**."
    report = await call.type(
        BEN, text, then=9, glossary=(GlossaryEntry("nginx", "engine ex"), GlossaryEntry("Ben", "Bain"))
    )
    name, words, *_ = call.voice.lines
    assert (name.text, name.cues, words.cues) == ("Bain says:", (), ("whispers", "pause"))
    assert "five dollars" in call.said and "engine ex" in call.said and "dies" not in call.said
    assert report.withheld == {"spoiler"}


@on_virtual_time
async def test_the_name_is_introduced_in_the_language_of_the_words():
    call = Reading()
    await call.type(BEN, "Llego tarde.", then=5, language="es")
    assert call.said == "Ben dice: Llego tarde." and {line.language for line in call.voice.lines} == {"es"}


@pytest.mark.parametrize(
    ("text", "key"),
    [
        *((text, "unsayable") for text in ("", "😂😂", "```x = 1```", "||secret||", "[laughs]", "<:pog:1>", "...")),
        ("https://example.com/a", "unsayable"),
        ("a" * (MAX_CHARACTERS + 1), "too_long"),
        ("$777,777,777 " * 30, "too_long_aloud"),
    ],
)
@on_virtual_time
async def test_what_cannot_be_said_is_refused(text, key):
    call = Reading()
    assert (await call.refusal(BEN, text)).key == f"aloud.{key}"


@on_virtual_time
async def test_a_member_and_the_queue_each_have_a_limit():
    call = Reading()
    for _ in range(5):
        await call.type(BEN, LONG * 3, then=1.1)
    assert f"in {WINDOW_S - 5} s" in str(await call.refusal(BEN, "Hi."))
    await asyncio.sleep(WINDOW_S - 5)
    assert (await call.refusal(BEN, "Hi.")).key == "aloud.own_waiting"
    for _ in range(5):
        await call.type(CY, "Hi.")
    assert (await call.refusal(4, "Hi.")).key == "aloud.full"
    assert call.aloud.stop() and call.session.stop()
    await call.type(BEN, "At last.", then=5)
    assert call.said.endswith("Ben says: At last.") and "Hi" not in call.said
