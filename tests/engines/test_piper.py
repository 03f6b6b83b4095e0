import asyncio
import json
import logging
import math
import shutil
import sys
import threading
from contextlib import aclosing
from importlib.metadata import metadata

import numpy as np
import pytest
from piper import PhonemeType

from bot.audio.pcm import rms
from bot.engines.local.memory import release_free_memory
from bot.engines.protocols import EngineError, Fault, Line
from bot.engines.voices import piper_halves, piper_speaker
from bot.engines.voices.piper import PiperVoice, _breaths
from bot.engines.voices.piper_extras import EXTRAS, missing_extra
from bot.engines.voices.piper_files import piper_files
from tests.engines.helpers import audio_of, failure, first_sound_s, seconds

TEXT = "Here we are."


async def test_cues_become_pace_volume_and_pauses(piper):
    plain, rushed, slow, whispered, paused = [
        await audio_of(piper, Line(TEXT, **options))
        for options in ({}, {"cues": ("rushed",)}, {"speed": 0.7}, {"cues": ("whispers",)}, {"cues": ("pause",)})
    ]
    assert max(first_sound_s(plain), first_sound_s(plain[::-1])) < 0.07
    assert seconds(rushed) * 1.05 < seconds(plain) < seconds(slow) / 1.15
    assert rms(whispered) < rms(plain) * 0.65
    assert np.array_equal(paused[24_000:], plain)


async def test_double_brackets_are_not_phonemes_and_no_text_is_logged(piper, caplog):
    caplog.set_level(logging.DEBUG)
    assert np.array_equal(await audio_of(piper, Line("[[secret]]")), await audio_of(piper, Line("secret")))
    assert "secret" not in caplog.text


async def test_memory_is_given_back_once_it_has_nothing_to_say(piper, monkeypatch):
    released = threading.Event()

    def release():
        release_free_memory()
        released.set()

    monkeypatch.setattr("bot.engines.voices.piper.release_free_memory", release)
    await audio_of(piper, Line(TEXT))
    assert not released.is_set()
    monkeypatch.setattr("bot.engines.voices.piper.IDLE_S", 0)
    await audio_of(piper, Line(TEXT))
    assert await asyncio.to_thread(released.wait, 60)


def test_a_long_sentence_is_said_a_few_clauses_at_a_time():
    clause = "the road goes on for 1,000 miles or more, "
    assert _breaths(clause * 5) == [clause * 2, clause * 2, clause]


async def test_the_catalogue_gives_each_voices_language(piper):
    assert await piper.catalogue() == {"en_US-ljspeech-medium": "en"}


def test_a_voice_without_its_description_is_explained(tmp_path):
    with pytest.raises(EngineError, match=r"voice\.onnx\.json"):
        PiperVoice([tmp_path / "voice.onnx"], threads=1)


async def test_a_voice_that_reads_letters_loses_no_capital(piper, monkeypatch):
    [config] = piper._configs.values()
    monkeypatch.setattr(config, "phoneme_type", PhonemeType.TEXT)
    assert np.array_equal(await audio_of(piper, Line("Mama")), await audio_of(piper, Line("mama")))


def voice_lacking_its_extra(folder, monkeypatch, phoneme_type):
    monkeypatch.setitem(sys.modules, EXTRAS[phoneme_type].modules[-1], None)
    [english] = piper_files(None, [])
    description = json.loads(english.with_suffix(".onnx.json").read_text(encoding="utf-8"))
    (folder / "other.onnx.json").write_text(json.dumps(description | {"phoneme_type": phoneme_type}))
    return folder / "other.onnx"


@pytest.mark.parametrize(("phoneme_type", "extra"), [("pinyin", "zh"), ("japanese", "ja"), ("thai", "th")])
def test_a_lone_voice_that_lacks_its_extra_names_it(tmp_path, monkeypatch, phoneme_type, extra):
    with pytest.raises(EngineError, match=rf"pip install .piper-tts\[{extra}\]"):
        PiperVoice([voice_lacking_its_extra(tmp_path, monkeypatch, phoneme_type)], threads=1)
    assert extra in metadata("piper-tts").get_all("Provides-Extra")


async def test_a_missing_extra_costs_only_its_language(tmp_path, monkeypatch, closing, caplog):
    files = [voice_lacking_its_extra(tmp_path, monkeypatch, "japanese"), *piper_files(None, [])]
    voice = closing(PiperVoice(files, threads=1))
    assert seconds(await audio_of(voice, Line("Hi."))) > 0.1
    error = await failure(audio_of(voice, Line("はい", "ja")))
    assert (error.fault, await voice.catalogue()) == (Fault.UNSUPPORTED, {"en_US-ljspeech-medium": "en"})
    assert "piper-tts[ja]" in str(error) and caplog.text.count("piper-tts[ja]") == 1


def test_an_installed_extra_is_not_asked_for(tmp_path, monkeypatch):
    (tmp_path / "pyopenjtalk.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    assert missing_extra("voice", "japanese") is None


LONG = Line("The main ingredient in guacamole is avocado.")


async def test_a_sentence_in_stretches_sounds_as_it_does_whole(piper, closing, monkeypatch):
    monkeypatch.setattr(piper_speaker, "KEEPS_UP_SHARE", math.inf)
    parts = [part async for part in piper.speak(LONG)]
    whole = await audio_of(closing(PiperVoice(list(piper._files.values()), threads=1)), LONG)
    streamed = np.concatenate(parts)
    assert seconds(parts[0]) < 0.4 and len(parts) > 3 and abs(seconds(streamed) - seconds(whole)) < 0.05
    assert 0.7 < rms(streamed) / rms(whole) < 1.3
    # The level decides what is trimmed, so the two may start a little apart.
    middle = whole[24_000:-24_000]
    offset = max(range(23_000, 25_000), key=lambda at: streamed[at : at + len(middle)] @ middle)
    assert np.corrcoef(streamed[offset : offset + len(middle)], middle)[0, 1] > 0.9999


async def test_a_slow_machine_gets_each_sentence_whole(piper, monkeypatch):
    monkeypatch.setattr(piper_speaker, "KEEPS_UP_SHARE", 0)
    assert len([part async for part in piper.speak(LONG)]) == 1


async def test_a_voice_that_is_built_in_another_way_still_speaks(piper, closing, monkeypatch):
    monkeypatch.setattr(piper_halves, "FIRST_DECODER_WEIGHT", "unknown")
    voice = closing(PiperVoice(list(piper._files.values()), threads=1, streams=True))
    assert 2 < seconds(await audio_of(voice, LONG)) < 4


async def test_a_damaged_voice_is_explained(piper, closing, tmp_path):
    [file] = piper._files.values()
    (tmp_path / "voice.onnx").write_bytes(b"damaged")
    shutil.copy(f"{file}.json", tmp_path / "voice.onnx.json")
    voice = closing(PiperVoice([tmp_path / "voice.onnx"], threads=1, streams=True))
    assert "voice.onnx" in str(await failure(audio_of(voice, LONG)))


async def test_a_line_that_is_given_up_frees_the_voice(piper, monkeypatch):
    stopped = []

    def until_abandoned(name, text, manner, send, abandoned):
        send(np.ones(10, np.float32))
        stopped.append(abandoned.wait(30))

    with monkeypatch.context() as patch:
        patch.setattr(piper, "_synthesise", until_abandoned)
        async with aclosing(piper.speak(LONG)) as sounds:
            await anext(sounds)
    await audio_of(piper, Line("Hi."))
    assert stopped == [True]
