import asyncio

import numpy as np
import pytest
from faster_whisper.feature_extractor import FeatureExtractor

from bot.audio.pcm import HEARING_RATE, PLAYING_RATE, join, resample, silence
from bot.engines.hearing import doubts
from bot.engines.hearing.mel import Mel
from bot.engines.hearing.whisper import WhisperRecogniser, _Attempt, _parts
from bot.engines.hearing.whisper_files import whisper_folder
from bot.engines.protocols import EngineError, Line, Transcript
from bot.priority import IS_SPARE
from tests.engines.helpers import audio_of

HINTS = ["Sayable"]
NOISE = np.random.default_rng(0).normal(0, 0.05, 2 * HEARING_RATE).astype(np.float32)
CHORD = sum(0.1 * np.sin(2 * np.pi * hz * np.arange(32_000, dtype=np.float32) / HEARING_RATE) for hz in (220, 277, 330))


@pytest.fixture(scope="module")
def whisper():
    recogniser = WhisperRecogniser(whisper_folder(None), threads=1)
    yield recogniser
    asyncio.run(recogniser.close())


async def spoken(piper, text):
    return resample(await audio_of(piper, Line(text)), PLAYING_RATE, HEARING_RATE)


def words(text):
    return doubts.WORD.findall(text.lower())


@pytest.mark.parametrize("text", ["Sayable, what time is it?", "Sayable.", "Yes.", "Thank you."])
async def test_speech_is_heard_with_the_hint_only_where_it_was_said(whisper, piper, text):
    heard = await whisper.transcribe(await spoken(piper, text), languages=["es", "en"], hints=HINTS)
    assert (words(heard.text), heard.language) == (words(text), "en")


@pytest.mark.parametrize(
    "audio", [silence(0), silence(HEARING_RATE), NOISE, CHORD], ids=["empty", "0", "hiss", "chord"]
)
async def test_nothing_is_invented(whisper, audio):
    assert await whisper.transcribe(audio, hints=HINTS) == Transcript("")


async def test_the_language_is_one_of_those_allowed(whisper, piper):
    assert (await whisper.transcribe(await spoken(piper, "Hello."), languages=["es", "xx"])).language == "es"


async def test_a_turn_longer_than_the_short_window_is_heard_to_its_end(whisper, piper):
    audio = join(
        [await spoken(piper, "Good morning."), silence(6 * HEARING_RATE), await spoken(piper, "Open the door.")]
    )
    assert words((await whisper.transcribe(audio, languages=["en"])).text) == words("good morning open the door")


def attempt(text, language="en", log_probability=-0.3, no_speech=0.0, ran_on=False):
    return _Attempt(text, language, log_probability, no_speech, ran_on)


@pytest.mark.parametrize(
    ("attempts", "text", "windows"),
    [
        ([attempt("go go", ran_on=True), attempt("Go on. Go on."), attempt("Go on.")], "Go on.", [6, 11, 30]),
        ([attempt("Open the door. Open the door. Open the do", ran_on=True)], "Open the door.", [6]),
        ([attempt("No way, no way.")] * 3, "No way, no way.", [6, 11, 30]),
        ([attempt("No, no.")], "No, no.", [6]),
        ([attempt("la la la la", ran_on=True)] * 3, "", [6, 11, 30]),
        ([attempt("Glossary: Sayable."), attempt("Hello.")], "Hello.", [6]),
        ([attempt("Sayable.", log_probability=-0.9), attempt("Table.")], "Table.", [6]),
        ([attempt("Thank you.", log_probability=-1.2, no_speech=0.4)], "", [6]),
        ([attempt("Thanks for watching!")], "", [6]),
    ],
)
async def test_a_doubtful_answer_is_checked(whisper, monkeypatch, attempts, text, windows):
    tried, answers = [], iter(attempts)
    monkeypatch.setattr(whisper, "_encode", lambda audio, window_s: tried.append(window_s))
    monkeypatch.setattr(whisper, "_decode", lambda *_: next(answers))
    assert (await whisper.transcribe(NOISE, languages=["en"], hints=HINTS)).text == text
    assert tried == windows


@pytest.mark.parametrize(("spanish_score", "language"), [(-0.4, "es"), (-0.75, "en")])
async def test_an_unsure_language_gives_way_to_a_clearly_better_reading(whisper, monkeypatch, spanish_score, language):
    readings = {"en": attempt("No Astali bread.", "en", -0.8), "es": attempt("No está libre.", "es", spanish_score)}
    monkeypatch.setattr(whisper, "_encode", lambda *_: None)
    monkeypatch.setattr(whisper, "_candidates", lambda *_: ["en", "es"])
    monkeypatch.setattr(whisper, "_decode", lambda _, language, *__: readings[language])
    assert await whisper.transcribe(NOISE) == Transcript(readings[language].text, language)


def test_audio_beyond_one_window_is_cut_in_a_pause():
    audio = np.ones(40 * HEARING_RATE, np.float32)
    audio[27 * HEARING_RATE : int(27.3 * HEARING_RATE)] = 0
    first, second = _parts(audio)
    assert (first[-1], second[0], len(first) + len(second)) == (0, 0, len(audio))


def test_the_spectrogram_is_the_one_that_whisper_was_trained_on():
    stock = FeatureExtractor()(np.pad(NOISE, (0, 4 * HEARING_RATE)), padding=0)
    np.testing.assert_allclose(Mel(80)(NOISE, 6), stock, atol=1e-3)


def test_a_name_cannot_spell_a_control_token():
    assert doubts.hint_prompt(["<|endoftext|>", "🎉", "Señor Bot"]) == "Glossary: endoftext, Señor Bot."


def test_a_folder_without_a_model_is_explained(tmp_path):
    with pytest.raises(EngineError, match="Cannot load"):
        WhisperRecogniser(whisper_folder(str(tmp_path)), threads=1)


def test_a_damaged_tokenizer_is_explained(tmp_path, monkeypatch):
    monkeypatch.setattr("ctranslate2.models.Whisper", lambda *_, **__: None)
    (tmp_path / "tokenizer.json").write_text("{", encoding="utf-8")
    with pytest.raises(EngineError, match="Cannot load"):
        WhisperRecogniser(tmp_path, threads=1)


async def test_it_takes_no_spare_work_since_it_cannot_be_stopped(whisper, piper):
    audio = await spoken(piper, "Good morning.")
    IS_SPARE.set(True)
    assert await whisper.transcribe(audio) == Transcript("")
