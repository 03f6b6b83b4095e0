"""Idle local engines work on a turn while it is being spoken."""

import asyncio

import pytest

from bot.audio.pcm import HEARING_RATE
from bot.conversation.decisions import Room
from bot.conversation.history import History, Question
from bot.conversation.prompts import Surface
from bot.conversation.reply import Reply, ReplySettings
from bot.conversation.session import Session
from bot.engines.protocols import LocalEngines, Transcript
from bot.priority import IS_SPARE
from tests.conversation.fakes import FakeCaption, FakeModel, FakePlayer
from tests.conversation.test_session import ANA, Call
from tests.speech import spoken
from tests.virtual_time import now, on_virtual_time

QUESTION = "Sayable, which mountain is the highest one in the whole of Africa?"


class Reader:
    def __init__(self, takes_s=0.1):
        self.prompts, self.is_reading, self._takes_s = [], False, takes_s

    async def read_ahead(self, messages, tools):
        self.prompts.append((now(), messages))
        self.is_reading = True
        try:
            await asyncio.sleep(self._takes_s)
        finally:
            self.is_reading = False


class LocalCall(Call):
    """Its recogniser gives as large a share of the words as it has of the sound."""

    def __init__(self, local, people=("Ana",)):
        super().__init__("Kilimanjaro.")
        self.previews = 0
        self.session = Session(self, Room(("Sayable",), dict(enumerate(people, ANA))), lambda: None, local=local)
        self.player = FakePlayer(self.session.playout, lambda _: None)

    async def ask(self, words, then=4):
        self.sound = spoken(QUESTION, HEARING_RATE)
        return await self.say(words, sound=self.sound, then=then)

    async def transcribe(self, speaker, audio, *, urgent):
        self.previews += IS_SPARE.get()
        words = self.words.split()
        await asyncio.sleep(0.2)
        return Transcript(" ".join(words[: round(len(words) * len(audio) / len(self.sound))]), "en")


@on_virtual_time
async def test_the_model_has_read_most_of_the_prompt_by_the_end_of_the_question():
    call = LocalCall(LocalEngines(True, reader := Reader()))
    await call.ask("Hello there.")
    reader.prompts.clear()
    ended = await call.ask(QUESTION)
    *known, asked = call.model.requests[-1]
    (first_at, first), (_, last) = reader.prompts[0], [read for read in reader.prompts if read[0] < ended][-1]
    assert first[:-1] == last[:-1] == known and len(known) == 3 and first_at < ended - 2
    assert asked.content.startswith(last[-1].content) and len(last[-1].content) > len(QUESTION) / 2
    assert call.shown == ["Kilimanjaro."] * 2 and len(call.remembered) == len(call.model.requests) == 2


@on_virtual_time
async def test_a_recogniser_that_costs_money_is_never_asked_for_a_preview():
    call = LocalCall(LocalEngines(False, reader := Reader()))
    await call.ask(QUESTION)
    assert (call.previews, len(reader.prompts)) == (0, 1)


@on_virtual_time
async def test_talk_among_friends_gets_one_preview_and_never_reaches_the_model():
    call = LocalCall(LocalEngines(True, reader := Reader()), people=("Ana", "Ben"))
    await call.ask(QUESTION.replace("Sayable", "So"))
    assert (call.previews, reader.prompts, call.model.requests) == (1, [], [])


@on_virtual_time
async def test_a_call_by_name_in_a_group_is_answered_sooner_for_its_preview():
    delays = []
    for has_recogniser in (True, False):
        call = LocalCall(LocalEngines(has_recogniser), people=("Ana", "Ben"))
        await call.ask(QUESTION)
        delays.append(call.results[-1].times_s["pause"])
    assert delays[0] < 0.1 and delays[1] > 0.3


@on_virtual_time
async def test_talk_over_a_reply_leaves_the_cores_to_that_reply():
    call = LocalCall(LocalEngines(True, reader := Reader()))
    call.model.replies[0] = "word " * 40
    await call.ask(QUESTION, then=3)
    before = call.previews, len(reader.prompts)
    await call.ask("Mm-hm.", then=0)
    assert (call.previews, len(reader.prompts)) == before


@on_virtual_time
async def test_an_opt_out_ends_the_reading():
    call = LocalCall(LocalEngines(True, reader := Reader(takes_s=60)))
    await call.ask(QUESTION, then=0)
    assert reader.is_reading
    call.session.forget([ANA])
    await asyncio.sleep(0.001)
    assert not reader.is_reading


@pytest.mark.parametrize(
    ("words", "is_read"),
    [("Which mountain is the highest", True), ("What is", False), ("What's the weather today", False)],
)
async def test_the_starter_reads_only_what_it_will_be_asked(words, is_read):
    settings, reader = ReplySettings(Surface.VOICE, is_starter_model=True), Reader(takes_s=0)
    await Reply(Question(words, "en"), settings, FakeModel(""), History(), FakeCaption()).read_ahead(reader)
    assert bool(reader.prompts) == is_read
