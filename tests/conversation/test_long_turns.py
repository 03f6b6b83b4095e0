"""A long turn is recognised in parts while it is spoken. The recogniser here is as slow as Parakeet on an old core."""

import asyncio

import numpy as np
import pytest

from bot.audio.pcm import HEARING_RATE, join, silence
from bot.conversation.meaning import understand
from bot.conversation.parts import Part, joined, quietest
from bot.engines.protocols import EngineError, Fault, LocalEngines, Transcript
from tests.conversation.test_session import ANA, Call
from tests.speech import spoken
from tests.virtual_time import on_virtual_time

COST = 0.2
HOSTED_S = 0.3
MARK = 2.0**-20


def speech(seconds):
    """Sentences with short pauses. Each pause holds its number, as a sample too faint to hear."""
    sentence, parts = spoken("We walked along the river for an hour.", HEARING_RATE), []
    while sum(map(len, parts)) < seconds * HEARING_RATE:
        pause = silence(HEARING_RATE // 4)
        pause[0] = MARK * (1 + len(parts) // 2)
        parts += [sentence, pause]
    return join(parts)[: -HEARING_RATE // 4 + 1], [f"s{number + 1}" for number in range(len(parts) // 2)]


class SlowCall(Call):
    """It hears one word for each sentence in the audio, and one clip at a time."""

    def __init__(self, failures=0, *, hosted=False):
        super().__init__("Sure.", local=LocalEngines(has_recogniser=not hosted))
        self.hosted = hosted
        self.busy, self.failures, self.running = asyncio.Lock(), failures, 0

    async def transcribe(self, speaker, audio, *, urgent):
        self.uploads.append(audio)
        self.running += 1
        try:
            async with self.busy:
                await asyncio.sleep(HOSTED_S if self.hosted else len(audio) / HEARING_RATE * COST)
        finally:
            self.running -= 1
        if self.failures:
            self.failures -= 1
            raise EngineError(Fault.UNREACHABLE, "Down.")
        marks = audio[np.isin(audio, MARK * np.arange(1, 30))]
        return Transcript(" ".join(f"s{round(mark / MARK)}" for mark in marks) + ".", "en")


async def delay_after(seconds, call):
    sound, words = speech(seconds)
    ended = await call.say("", sound=sound, then=8)
    [(question, _)] = call.remembered
    assert question.replace(".", "").split() == words
    return call.player.levels[0][0] - ended


@pytest.mark.parametrize("seconds", [20, 23, 45])
@on_virtual_time
async def test_a_long_turn_is_answered_whole_and_nearly_as_soon_as_a_short_one(seconds):
    long = SlowCall()
    assert await delay_after(seconds, long) <= 1.5 * await delay_after(4, SlowCall())
    assert max(map(len, long.uploads)) < 8 * HEARING_RATE


@on_virtual_time
async def test_a_long_turn_costs_a_hosted_recogniser_less_than_twice_its_length():
    long = SlowCall(hosted=True)
    assert await delay_after(45, long) <= 1.5 * await delay_after(4, SlowCall(hosted=True))
    assert sum(map(len, long.uploads)) < 2 * 45 * HEARING_RATE


@on_virtual_time
async def test_a_part_that_fails_is_tried_again():
    call = SlowCall(failures=2)
    await delay_after(20, call)
    assert not call.failures


@on_virtual_time
async def test_no_part_is_recognised_for_someone_who_has_opted_out():
    call = SlowCall()
    await call.busy.acquire()
    await call.say("", sound=speech(17)[0], then=0.2)
    assert call.running >= 2
    call.session.forget([ANA])
    await asyncio.sleep(0.01)
    assert call.running == 0


def test_a_full_stop_stands_only_where_the_speaker_paused():
    parts = [
        Part(silence(0), 0, True, Transcript("We met at noon.", "en")),
        Part(silence(0), 0, False, Transcript("Then we went down to the.", "en")),
        Part(silence(0), 0, True, Transcript("")),
    ]
    heard = joined(parts, Transcript("río.", "es", 0.5))
    assert (heard.text, heard.language, heard.closing) == ("We met at noon. Then we went down to the río.", "en", 0.5)


@pytest.mark.parametrize(
    ("before", "closing", "after", "is_for_the_bot"),
    [
        ("I keep getting adverts, and I want my phone to.", None, "Stop listening to me.", False),
        ("Of all the bots, the one that we kept was.", 0.1, "Sayable, which runs on my laptop.", False),
        ("I have to take a call now.", 0.9, "Stop listening to me.", True),
        ("We cannot agree on a film.", None, "Sayable, what do you think?", True),
    ],
)
def test_a_hesitation_at_a_cut_starts_no_sentence(before, closing, after, is_for_the_bot):
    heard = joined([Part(silence(0), 0, True, Transcript(before, "en", closing))], Transcript(after, "en"))
    meaning = understand(heard, ("Sayable",), (), ["en"])
    assert (meaning.opts_out or meaning.calls_bot) == is_for_the_bot


@on_virtual_time
async def test_a_slow_part_is_not_lost_when_the_speaker_goes_on():
    class SlowParts(SlowCall):
        async def transcribe(self, speaker, audio, *, urgent):
            if asyncio.current_task().get_coro().__name__ == "_recognise_early":
                try:
                    await asyncio.sleep(6)
                except asyncio.CancelledError:
                    lost.append(audio)
                    raise
            return Transcript("Words.", "en")

    call, lost = SlowParts(), []
    await call.say("", sound=speech(15)[0], then=10)
    assert call.remembered and not lost


def test_a_cut_falls_in_the_longest_pause_and_else_at_the_softest_sound():
    loud, soft = np.ones(8, np.float32), np.full(8, 0.1, np.float32)
    voiced = [not (place == 10 or 20 <= place < 26) for place in range(40)]
    assert quietest([loud] * 40, voiced, range(5, 35)) == 23
    assert quietest([loud] * 12 + [soft] * 6 + [loud] * 22, [True] * 40, range(5, 35)) == 15
