import numpy as np
import pytest

from bot.assistant import line_cache
from bot.assistant.line_cache import CachedVoice, LineCache
from bot.audio.playout import Playout
from bot.conversation.own_lines import own_piece
from bot.conversation.recital import SLOW_SERVICE_S, Recital, Style, VoiceLag
from bot.engines.protocols import EngineError, Fault, FellBack, Line
from bot.phrases import phrase
from tests.conversation.fakes import FakePlayer, FakeVoice
from tests.virtual_time import on_virtual_time

LOOKING = Line(phrase("say.looking", "en"), "en")
DOWN = EngineError(Fault.UNREACHABLE, "Down.")


async def said(voice, line):
    return np.concatenate([item async for item in voice.speak(line) if not isinstance(item, FellBack)])


@on_virtual_time
async def test_a_fixed_line_is_made_once_for_each_voice_speed_and_language():
    voice = CachedVoice(engine := FakeVoice(), LineCache())
    lines = [LOOKING, Line(LOOKING.text, "en", voice="b"), Line(LOOKING.text, "en", speed=2)]
    lines.append(Line(phrase("say.looking", "es"), "es"))
    for line in lines:
        assert np.array_equal(await said(voice, line), await said(voice, line))
    assert engine.lines == lines


@on_virtual_time
async def test_nobodys_words_are_kept():
    voice, line = CachedVoice(engine := FakeVoice(), LineCache()), Line("Ana's dog is called Rex.", "en")
    await said(voice, line)
    await said(voice, line)
    assert len(engine.lines) == 2


@pytest.mark.parametrize("ending", [FellBack(DOWN), DOWN])
async def test_audio_from_an_outage_is_not_kept(ending):
    class Troubled:
        async def speak(self, line):
            yield np.ones(10, np.float32)
            if ending is DOWN:
                raise DOWN
            yield ending

    cache = LineCache()
    try:
        await said(CachedVoice(Troubled(), cache), LOOKING)
    except EngineError:
        assert ending is DOWN
    assert cache.get(LOOKING) is None


@on_virtual_time
async def test_an_old_line_is_made_again(monkeypatch):
    voice = CachedVoice(engine := FakeVoice(), LineCache())
    await said(voice, LOOKING)
    monkeypatch.setattr(line_cache, "KEPT_FOR_S", 0)
    await said(voice, LOOKING)
    assert len(engine.lines) == 2


def test_the_line_that_was_used_longest_ago_makes_room():
    cache, half = LineCache(), np.zeros(line_cache.MOST_SAMPLES // 2, np.float32)
    cache.put(Line("a"), half)
    cache.put(Line("b"), half)
    cache.get(Line("a"))
    cache.put(Line("c"), half)
    assert [cache.get(Line(text)) is not None for text in "abc"] == [True, False, True]


@on_virtual_time
async def test_a_cached_line_does_not_make_a_slow_voice_look_quick():
    lag, playout = VoiceLag(hosted=True), Playout(lambda: None)
    recital = Recital(FakeVoice(lag_s=lambda _: 0), lag, playout, Style(), print)
    recital.say_all([own_piece("say.looking", "en")] * 4)
    recital.commit()
    FakePlayer(playout)
    await recital.run()
    assert lag.worst_s == SLOW_SERVICE_S
