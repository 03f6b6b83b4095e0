"""Whole conversations on virtual time: real speech, Silero, chains and playout, between scripted engines."""

import asyncio
from collections import deque
from dataclasses import replace

import numpy as np
import pytest

from bot.audio.pcm import FRAME_SAMPLES, HEARING_RATE, join, silence
from bot.conversation.decisions import Room
from bot.conversation.history import History, Question
from bot.conversation.prompts import Surface
from bot.conversation.recital import Recital, Style, VoiceLag, own_piece
from bot.conversation.reply import Reply, ReplySettings
from bot.conversation.session import Session
from bot.conversation.spoken_reply import SpokenReply
from bot.conversation.turn import Outcome
from bot.engines.protocols import EngineError, Fault, Transcript
from tests.conversation.fakes import LEVEL, FakeCaption, FakeModel, FakePlayer, FakeVoice
from tests.speech import spoken
from tests.virtual_time import now, on_virtual_time

ANA = 1
PACKET = HEARING_RATE // 50
STORY = [
    "The old lighthouse stands on a rocky point.",
    "Every evening the keeper climbs the stairs.",
    "Ships far out at sea can see the lamp.",
]
STORY_S = 24 * 0.3


class Call:
    """Ana alone with the bot. With `echo_gain`, her microphone carries its voice a fifth of a second later."""

    def __init__(self, *replies, voice=None, echo_gain=0, local=None):
        self.model, self.voice, self.history = FakeModel(*replies or [" ".join(STORY)]), voice or FakeVoice(), History()
        self.captions, self.results, self.uploads = [], [], []
        self.left = False
        self.words = ""
        self.session = Session(self, Room(("Sayable",), {ANA: "Ana"}), lambda: None, local=local)
        self.player = FakePlayer(self.session.playout, self._tick)
        self._speech = deque()
        self._echo = deque([None] * 10)
        self._echo_gain = echo_gain

    def _tick(self, frame):
        self._echo.append(frame if self._echo_gain else None)
        parts = [self._speech.popleft()] if self._speech else []
        if (echo := self._echo.popleft()) is not None:
            parts.append(echo.reshape(PACKET, FRAME_SAMPLES // PACKET).mean(axis=1) * self._echo_gain)
        if parts:
            self.session.hear(ANA, sum(parts))

    async def say(self, words, *, sound=None, then=0.0):
        """Gives the time at which the speech ended."""
        self.words = words
        samples = spoken("What about this one?", HEARING_RATE) if sound is None else sound
        self._speech += list(join([samples, silence(-len(samples) % PACKET + 5 * PACKET)]).reshape(-1, PACKET))
        await asyncio.sleep(len(samples) / HEARING_RATE)
        ended = now()
        await asyncio.sleep(then)
        return ended

    async def transcribe(self, speaker, audio, *, urgent):
        self.uploads.append(audio)
        await asyncio.sleep(0.3)
        if isinstance(self.words, Exception):
            raise self.words
        return Transcript(self.words, "en")

    def answer(self, speaker, transcript, pace):
        self.captions.append(FakeCaption())
        recital, question = self.recital(speaker, pace), Question(transcript.text, "en")
        reply = Reply(question, ReplySettings(Surface.VOICE), self.model, self.history, self.captions[-1], recital)
        return SpokenReply(reply, recital)

    def recital(self, speaker, pace):
        return Recital(self.voice, VoiceLag(hosted=False), self.session.playout, Style(speed=pace), print)

    def report(self, speaker, result):
        self.results.append(result)

    def leave(self):
        self.left = True

    @property
    def remembered(self):
        return [(exchange.question.text, exchange.answer) for exchange in self.history.exchanges]

    @property
    def shown(self):
        return [caption.text for caption in self.captions if caption.text is not None]


@on_virtual_time
async def test_the_answer_costs_little_beyond_the_engines_and_its_caption_comes_first():
    call = Call("Sure, it is noon.")
    ended = await call.say("What time is it?", then=5)
    first_sound = call.player.levels[0][0]
    assert first_sound - ended < 0.85 + 0.25 and call.captions[-1].first_at <= first_sound
    assert call.results[-1].times_s.keys() == {"pause", "recognition", "model", "first_piece", "voice", "total"}


@on_virtual_time
async def test_going_on_after_a_pause_leaves_no_trace_of_the_first_guess():
    call = Call("Too early.", "Booked.")
    await call.say("Book a table.", then=0.55)
    await call.say("Book a table for two.", then=5)
    assert call.model.questions[0] == "Book a table." and call.shown == ["Booked."]
    assert call.remembered == [("Book a table for two.", "Booked.")]
    assert call.player.seconds == pytest.approx(0.3, abs=0.05)


@pytest.mark.parametrize("text", ["Yes.", "Six ships sank.", "How far is it?"])
@on_virtual_time
async def test_the_recogniser_gets_the_first_syllable(text):
    call, sound = Call(), spoken(text, HEARING_RATE)
    await call.say(text, sound=join([silence(HEARING_RATE), sound]), then=2)
    assert sound[:800].tobytes() in call.uploads[-1].tobytes()


@on_virtual_time
async def test_noise_and_music_reach_no_engine():
    call, seconds = Call(), np.arange(3 * HEARING_RATE) / HEARING_RATE
    chord = sum(np.sin(2 * np.pi * pitch * seconds) for pitch in (262, 330, 392))
    for sound in (np.random.default_rng(1).standard_normal(len(seconds)), chord):
        await call.say("Thanks for watching.", sound=(0.1 * sound).astype(np.float32), then=2)
    assert not call.uploads


@on_virtual_time
async def test_an_interruption_lowers_the_voice_at_once_and_history_ends_where_it_did():
    call = Call(" ".join(STORY), "Trains too.")
    await call.say("Tell me a story.", then=3.4)
    began = now()
    await call.say("What about trains?", then=5)
    assert next(at for at, level in call.player.levels if at > began and level < LEVEL * 0.6) - began < 0.25
    assert call.remembered == [("Tell me a story.", f"{STORY[0]} [cut off]"), ("What about trains?", "Trains too.")]
    assert call.model.requests[-1][2].content == f"{STORY[0]} [cut off]"


@on_virtual_time
async def test_after_an_mm_hm_it_carries_on_from_where_it_was():
    call = Call()
    await call.say("Tell me a story.", then=3)
    calls = len(call.model.requests)
    await call.say("Mm-hm.", then=15)
    assert call.player.longest_gap_s > 0.3 and call.player.seconds == pytest.approx(STORY_S, abs=0.1)
    assert len(call.model.requests) == calls and call.remembered == [("Tell me a story.", " ".join(STORY))]


@on_virtual_time
async def test_stop_go_on_again_slower_and_leave_need_no_model():
    call = Call()
    await call.say("Tell me a story.", then=3.4)
    calls = len(call.model.requests)
    await call.say("Stop.", then=3)
    assert call.shown[-1].startswith(STORY[0]) and "cut off" in call.shown[-1]

    call.voice.lines.clear()
    await call.say("Sigue.", then=10)
    assert call.voice.texts[-2:] == STORY[1:] and STORY[0] not in call.voice.texts
    assert call.remembered == [("Tell me a story.", " ".join(STORY))] and call.shown == [" ".join(STORY)]

    for words, speed in (("Say that again.", 1), ("Slower.", 0.85)):
        await call.say(words, then=12)
        assert [(line.text, line.speed) for line in call.voice.lines[-3:]] == [(text, speed) for text in STORY]
    await call.say("Leave.", then=2)
    assert call.left and len(call.model.requests) == calls and len(call.remembered) == 1


@on_virtual_time
async def test_go_on_after_a_whole_reply_asks_the_model_for_more():
    call = Call("The end.")
    await call.say("Tell me a story.", then=4)
    await call.say("Go on.", then=4)
    assert call.model.questions[-1] == "Go on."


@pytest.mark.parametrize("gain", [0.1, 0.7])
@on_virtual_time
async def test_the_askers_loudspeaker_neither_stops_the_reply_nor_starts_a_turn(gain):
    call = Call(voice=FakeVoice(sound=spoken), echo_gain=gain)
    await call.say("Tell me a story.", then=1)
    call.words, calls = "Something misheard entirely.", len(call.model.requests)
    await asyncio.sleep(20)
    assert call.remembered == [("Tell me a story.", " ".join(STORY))] and len(call.model.requests) == calls
    assert call.player.longest_gap_s < 0.15


@on_virtual_time
async def test_the_asker_can_still_interrupt_over_their_loudspeaker():
    call = Call(voice=FakeVoice(sound=spoken), echo_gain=0.2)
    await call.say("Tell me a story.", then=3.4)
    await call.say("Stop.", sound=spoken("Stop it.", HEARING_RATE), then=10)
    assert call.remembered[0][1].endswith("[cut off]")


@on_virtual_time
async def test_a_bug_in_one_turn_spoils_no_other_and_no_words_are_logged(caplog):
    secret = "my " + "secret"
    call = Call([KeyError(secret)], "Fine.")
    short = spoken("Yes.", HEARING_RATE)
    await call.say(KeyError(secret), sound=short, then=3)
    await call.say("Hello.", sound=short, then=3)
    await call.say("Again then.", sound=short, then=3)
    assert [result.outcome for result in call.results] == [Outcome.ENGINE_ERROR] * 2 + [Outcome.ANSWERED]
    assert "KeyError" in caplog.text and secret not in caplog.text


@on_virtual_time
async def test_closing_mid_reply_leaves_no_task():
    call = Call([STORY[0] + " ", 60.0])
    before = asyncio.all_tasks()
    await call.say("Tell me a story.", then=2)
    await call.session.close()
    assert asyncio.all_tasks() == before


@on_virtual_time
async def test_a_bug_in_preparing_a_reply_frees_the_floor():
    call = Call("Fine.")
    call.answer = None
    await call.say("Hello.", then=3)
    del call.answer
    await call.say("Hello again.", then=3)
    assert call.remembered == [("Hello again.", "Fine.")]


@on_virtual_time
async def test_a_recognition_that_fails_in_a_pause_loses_no_audio():
    call = Call("Fine.")
    await call.say(EngineError(Fault.STALLED, "Slow."), then=0.5)
    await call.say("Both parts.", then=3)
    assert len(call.uploads[-1]) > 1.9 * len(spoken("What about this one?", HEARING_RATE))
    assert [result.outcome for result in call.results] == [Outcome.ANSWERED]


@on_virtual_time
async def test_slower_while_the_model_is_writing_still_reaches_the_end():
    call = Call([f"{STORY[0]} {STORY[1]} And then", 60.0], STORY[2])
    await call.say("Tell me a story.", sound=spoken("Yes.", HEARING_RATE), then=2)
    await call.say("Slower.", then=20)
    assert [(line.text, line.speed) for line in call.voice.lines[-3:]] == [(text, 0.85) for text in STORY]


@pytest.mark.parametrize("broken", ["model", "voice"])
@on_virtual_time
async def test_an_error_after_the_first_sound_is_the_outcome(broken):
    error = EngineError(Fault.CUT_OFF, "Cut.")
    voice = FakeVoice(lambda line: 0.2 + ("keeper" in line.text), lambda line: "keeper" in line.text and error)
    call = Call([f"{STORY[0]} ", 2.0, error]) if broken == "model" else Call(voice=voice)
    await call.say("Tell me a story.", then=20)
    assert (call.results[-1].outcome, call.results[-1].error) == (Outcome.ENGINE_ERROR, error)


@on_virtual_time
async def test_a_token_that_arrives_with_the_stop_does_not_undo_the_cut():
    arrived = asyncio.Event()

    async def stream(*_, **__):
        yield " ".join(STORY) + " "
        await arrived.wait()
        yield "Late."

    call = Call()
    call.model.stream = stream
    await call.say("Tell me a story.", then=2)
    arrived.set()
    call.session.stop()
    await asyncio.sleep(1)
    assert "cut off" in call.shown[-1] and call.remembered[0][1].endswith("[cut off]")


@on_virtual_time
async def test_forget_that_is_a_request_unless_it_withdraws_a_question():
    call = Call("Okay.")
    call.session.set_room(Room(("Sayable",), {ANA: "Ana"}, can_forget=True))
    await call.say("Tell me a story. No, forget that.", then=5)
    assert not call.shown
    await call.say("Forget that.", then=5)
    assert call.remembered == [("Forget that.", "Okay.")]


@on_virtual_time
async def test_a_ring_waits_for_a_pause_and_says_whether_it_was_heard():
    def ring(text):
        recital = call.recital(ANA, 1.0)
        recital.say_all([replace(own_piece("say.preview", "en"), text=text)])
        return call.session.ring(ANA, SpokenReply(None, recital), chime=True)

    call = Call()
    await call.say("Tell me a story.", then=2)
    assert not await call.session.wait_for_pause(1)
    assert await call.session.wait_for_pause(60) and call.player.seconds >= STORY_S
    assert await ring("Time is up.")
    heard, _ = await asyncio.gather(ring(" ".join(STORY)), call.say("Stop."))
    assert not heard
