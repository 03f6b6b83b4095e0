import asyncio
from contextlib import aclosing

import numpy as np
import pytest

from bot.audio.pcm import rms
from bot.engines.protocols import Fault, Line
from bot.engines.voices.cues import CUES, delivery
from bot.engines.voices.edge import EdgeVoice
from bot.engines.voices.words import WordGate
from tests.engines.helpers import audio_of, failure, first_sound_s, pitch_hz, seconds

TEXT = "one two three four"


@pytest.fixture
async def voice(edge):
    edge.voices += ["nb-NO-FinnNeural", "fil-PH-BlessicaNeural", "iu-Latn-CA-SiqiniqNeural"]
    voice = EdgeVoice(None)
    await voice.start()
    return voice


@pytest.mark.parametrize("boundaries", [True, False])
async def test_speech_comes_without_the_services_silence(edge, voice, boundaries):
    edge.boundaries = boundaries
    audio = await audio_of(voice, Line(TEXT))
    assert first_sound_s(audio) <= 0.011
    assert seconds(audio) == pytest.approx(1.05, abs=0.06)


async def test_audio_flows_before_the_piece_ends_and_closing_hangs_up(edge, voice):
    edge.fault = "stall"
    async with aclosing(voice.speak(Line(TEXT))) as audio:
        assert len(await anext(audio))
    await edge.requests[0].ended.wait()


async def test_a_slow_close_is_no_failure(edge, voice):
    edge.fault = "slow close"
    assert seconds(await audio_of(voice, Line(TEXT))) == pytest.approx(1.05, abs=0.06)


async def test_cues_change_the_audio_and_are_never_read(edge, voice):
    cues = [(), ("excited",), ("whispers",), ("pause",), ("juggles",)]
    plain, excited, whispered, paused, unknown = await asyncio.gather(
        *(audio_of(voice, Line(TEXT, cues=cue)) for cue in cues)
    )
    assert seconds(excited) < seconds(plain) * 0.92
    assert pitch_hz(excited) > pitch_hz(plain) + 20
    assert rms(whispered) < rms(plain) * 0.6
    assert first_sound_s(paused) == pytest.approx(0.51, abs=0.01)
    assert np.array_equal(unknown[:48_000], plain[:48_000])
    assert {request.text for request in edge.requests} == {TEXT}


def test_every_cue_is_audible_even_without_pitch_and_piled_cues_stay_in_range():
    assert all((cue.rate, cue.volume, cue.pause_ms) != (1, 1, 0) for cue in CUES.values())
    piled = delivery(Line(TEXT, cues=("excited", "pause") * 20, speed=2))
    assert (piled.prosody, piled.pause_ms) == ({"rate": "+100%", "pitch": "+40Hz", "volume": "+30%"}, 1500)


@pytest.mark.parametrize(
    ("language", "chosen", "expected"),
    [
        ("en", None, "en-US-AriaNeural"),
        ("en", "en-GB-SoniaNeural", "en-GB-SoniaNeural"),
        ("en", "en-US-NobodyNeural", "en-US-AriaNeural"),
        ("es", "en-GB-SoniaNeural", "es-MX-DaliaNeural"),
        ("es", "en-US-EmmaMultilingualNeural", "en-US-EmmaMultilingualNeural"),
        ("no", "nb-NO-FinnNeural", "nb-NO-FinnNeural"),
        ("nb", None, "nb-NO-FinnNeural"),
        ("tl", None, "fil-PH-BlessicaNeural"),
        ("sv", None, "sv-SE-SofieNeural"),
        (None, None, "en-US-EmmaMultilingualNeural"),
    ],
)
async def test_each_language_gets_a_voice_that_can_say_it(edge, voice, language, chosen, expected):
    await audio_of(voice, Line("<a> & b", language, voice=chosen))
    assert (edge.requests[0].voice, edge.requests[0].text) == (expected, "<a> & b")


@pytest.mark.parametrize("language", ["zu", "iu"], ids=["not listed", "listed under a name that edge-tts refuses"])
async def test_a_language_with_no_voice_is_unsupported(voice, language):
    assert (await failure(audio_of(voice, Line(TEXT, language)))).fault is Fault.UNSUPPORTED


async def test_a_misspelt_voice_is_caught_even_without_the_list(edge):
    edge.voices = None
    assert "TTS_VOICE" in str(await failure(EdgeVoice("en-us-AriaNeural").start()))


async def test_punctuation_alone_is_not_sent(edge, voice):
    assert seconds(await audio_of(voice, Line("...", cues=("pause",)))) == 0.5
    assert not edge.requests


async def test_speech_does_not_need_the_list_and_the_list_is_tried_again(edge):
    names, edge.voices = edge.voices, None
    voice = EdgeVoice("es-ES-ElviraNeural")
    assert (await failure(voice.start())).fault is Fault.UNREACHABLE
    await audio_of(voice, Line("hola", "es"))
    assert (edge.requests[0].voice, await voice.catalogue()) == ("es-ES-ElviraNeural", {})
    edge.voices = names
    assert (await voice.catalogue())["fr-FR-DeniseNeural"] == "fr"


def test_a_word_is_released_only_when_all_of_it_has_arrived():
    gate = WordGate("It is 5, ok?")
    for word, end in [("It", 10), ("is", 20), ("five", 30), ("ok", 40)]:
        gate.mark(word, end)
    steps = [(len(gate.feed(np.ones(count, np.float32))), gate.said_chars) for count in (9, 6, 20, 10)]
    assert steps == [(0, 0), (10, 2), (10, 5), (25, 11)]
