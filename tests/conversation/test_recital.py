import asyncio
import random

import pytest

from bot.audio.playout import Playout
from bot.conversation.recital import Recital, Style, VoiceLag
from bot.engines.protocols import EngineError, Fault
from filters import Piece
from tests.conversation.fakes import FakePlayer, FakeVoice
from tests.virtual_time import now, on_virtual_time

TEXTS = ["Well, sure.", "The ferry leaves every hour from the pier.", "It takes a while.", "Bring a coat with you."]


def recital_of(texts, voice, lag=None):
    playout, troubles = Playout(lambda: None), []
    recital = Recital(voice, lag or VoiceLag(hosted=False), playout, Style(), troubles.append)
    recital.say_all(Piece(text, "en", (), (), 0, True) for text in texts)
    return recital, FakePlayer(playout), troubles


@on_virtual_time
async def test_nothing_plays_before_the_commit_and_only_two_pieces_are_made_ahead():
    voice = FakeVoice()
    recital, player, _ = recital_of(TEXTS, voice)
    task = asyncio.create_task(recital.run())
    await asyncio.sleep(10)
    assert voice.texts == TEXTS[:3] and not player.levels
    recital.commit()
    await task
    assert voice.texts == TEXTS and recital.heard == 4
    assert player.seconds == pytest.approx(19 * 0.3, abs=0.1)


@on_virtual_time
async def test_a_voice_that_takes_up_to_a_second_and_a_half_leaves_no_gap():
    chance, lag = random.Random(4), VoiceLag(hosted=True)
    for _ in range(20):
        recital, player, _ = recital_of(["Sure,", *TEXTS[1:]], FakeVoice(lambda line: chance.uniform(0.3, 1.5)), lag)
        recital.commit()
        await recital.run()
        assert player.longest_gap_s < 0.15


@on_virtual_time
async def test_a_steady_voice_starts_as_soon_as_it_has_audio():
    lag = VoiceLag(hosted=True)
    for _ in range(2):
        recital, player, _ = recital_of(TEXTS, FakeVoice(), lag)
        began = now()
        recital.commit()
        await recital.run()
    assert player.levels[0][0] - began <= 0.22


@on_virtual_time
async def test_a_piece_with_no_voice_is_passed_over_and_reported():
    error = EngineError(Fault.UNSUPPORTED, "No voice.")
    recital, player, troubles = recital_of(TEXTS, FakeVoice(fault=lambda line: "ferry" in line.text and error))
    recital.commit()
    await recital.run()
    assert troubles == [error] and recital.heard == 4 and player.seconds == pytest.approx(11 * 0.3, abs=0.1)


@pytest.mark.parametrize(("played_s", "finished", "heard"), [(0.1, 0, 0), (1.0, 1, 1), (2.6, 1, 2)])
@on_virtual_time
async def test_an_interrupted_recital_knows_how_far_it_got(played_s, finished, heard):
    recital, player, _ = recital_of(TEXTS, FakeVoice())
    recital.commit()
    task = asyncio.create_task(recital.run())
    await asyncio.sleep(0.2 + played_s)
    recital.interrupt()
    await asyncio.sleep(5)
    task.cancel()
    assert (recital.finished, recital.heard) == (finished, heard)
    assert player.seconds == pytest.approx(played_s, abs=0.07)


@on_virtual_time
async def test_a_reply_does_not_begin_while_its_asker_is_speaking():
    playout = Playout(lambda: None)
    recital, player = Recital(FakeVoice(), VoiceLag(hosted=False), playout, Style(), print), FakePlayer(playout)
    recital.say_all([Piece("Hello there.", "en", (), (), 0, True)])
    playout.set_gain(0.25, may_begin=False)
    recital.commit()
    task = asyncio.create_task(recital.run())
    await asyncio.sleep(5)
    assert not player.levels
    playout.set_gain(1, may_begin=True)
    await task
    assert player.levels[0][1] == pytest.approx(0.25) and player.seconds == pytest.approx(0.6, abs=0.03)


@on_virtual_time
async def test_one_word_does_not_wait_to_spare_the_listener_a_breath():
    playout, lag = Playout(lambda: None), VoiceLag(hosted=True)
    for _ in range(3):
        lag.record(0.2)
    recital, player, began = (
        Recital(FakeVoice(lambda _: 0.05), lag, playout, Style(), print),
        FakePlayer(playout),
        now(),
    )
    recital.say(Piece("Sure,", "en", (), (), 0, False))
    recital.commit()
    task = asyncio.create_task(recital.run())
    await asyncio.sleep(1)
    task.cancel()
    assert player.levels[0][0] - began < 0.3
