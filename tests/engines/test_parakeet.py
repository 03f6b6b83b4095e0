import asyncio
import threading

import numpy as np
import onnx
import pytest

from bot.audio.pcm import HEARING_RATE, join, silence
from bot.conversation.meaning import SURE_CLOSING
from bot.conversation.words import plain_words
from bot.engines.hearing import parakeet as engine
from bot.engines.hearing.clipping import without_margins
from bot.engines.hearing.parakeet import ParakeetRecogniser
from bot.engines.hearing.parakeet_doubts import believed
from bot.engines.hearing.parakeet_files import parakeet_folder
from bot.engines.hearing.parakeet_pieces import Pieces, scripts_in
from bot.engines.hearing.parakeet_search import MOST_TOKENS_A_FRAME, Networks, Search, Word
from bot.engines.protocols import Transcript
from tests.speech import recorded, spoken

SECONDS = np.arange(HEARING_RATE, dtype=np.float32) / HEARING_RATE
HISS = np.random.default_rng(0).normal(0, 0.05, HEARING_RATE).astype(np.float32)
BEEP = 0.4 * np.sin(2 * np.pi * 1000 * SECONDS[:4800])


@pytest.fixture(scope="module")
def parakeet():
    recogniser = ParakeetRecogniser(parakeet_folder(), threads=1)
    yield recogniser
    asyncio.run(recogniser.close())


@pytest.fixture(scope="module")
def pieces():
    return Pieces(parakeet_folder() / "tokenizer.json")


async def heard(parakeet, text, **options):
    return await parakeet.transcribe(spoken(text, HEARING_RATE), **{"languages": ["es", "en"]} | options)


@pytest.mark.parametrize(
    ("name", "words"),
    [("librivox/*0880", "he was not an ill disposed young man"), ("cards/001", "ten of clubs")],
)
async def test_people_are_heard_word_for_word_whatever_silence_surrounds_them(parakeet, name, words):
    audio = join([silence(HEARING_RATE), recorded(name, HEARING_RATE), silence(HEARING_RATE)])
    assert plain_words((await parakeet.transcribe(audio, languages=["en", "es"])).text) == plain_words(words)


@pytest.mark.parametrize("text", ["Stop.", "Yeah.", "Never mind.", "Thank you."])
async def test_a_short_answer_gains_no_ending(parakeet, text):
    assert (await heard(parakeet, text)).text == text


async def test_a_hint_is_spelt_where_it_was_said_and_nowhere_else(parakeet):
    hints = ["🎉 [Sayable]", "Barrovia", "Nova", "🎉", "名前"]
    assert "Barrovia" not in (await heard(parakeet, "Is Barovia dangerous?")).text
    assert (await heard(parakeet, "Is Barovia dangerous?", hints=hints)).text == "Is Barrovia dangerous?"
    assert (await heard(parakeet, "Sayable, what time is it?", hints=hints)).text.startswith("Sayable")
    look_alikes = "The table was stable in November."
    assert (await heard(parakeet, look_alikes, hints=hints)).text == look_alikes


@pytest.mark.parametrize(
    "audio", [silence(0), HISS[:200], silence(HEARING_RATE), HISS, BEEP], ids=["empty", "click", "0", "hiss", "beep"]
)
async def test_nothing_is_invented(parakeet, audio):
    assert await parakeet.transcribe(audio, hints=["Sayable"]) == Transcript("")


async def test_the_language_and_the_script_are_among_those_allowed(parakeet):
    assert (await heard(parakeet, "Where is the station?")).language == "en"
    assert (await heard(parakeet, "Where is the station?", languages=[])).language == "en"
    assert (await heard(parakeet, "Hello.", languages=["fr", "xx"])).language == "fr"
    assert scripts_in((await heard(parakeet, "Okay.", languages=["bg"])).text) == {"CYRILLIC"}
    assert (await heard(parakeet, "Doctor.", languages=["el"])).text, "a word that only fits Latin letters is kept"


@pytest.mark.parametrize(
    ("text", "allowed", "language"),
    [
        ("¿Qué hora es?", ["en", "es"], "es"),
        ("Mitä kello on nyt?", ["en", "fi"], "fi"),
        ("Колко е часът сега?", ["bg", "ru"], "bg"),
        ("No.", ["en", "es"], None),
    ],
)
def test_the_text_tells_its_language_or_admits_doubt(parakeet, text, allowed, language):
    assert parakeet._text_language.among(allowed, text) == language


async def test_a_long_turn_is_heard_to_its_end_in_parts(parakeet):
    morning, door = (spoken(text, HEARING_RATE) for text in ("Good morning to you all.", "Please open the door."))
    transcript = await parakeet.transcribe(join([morning, silence(engine.LONGEST_PART_S * HEARING_RATE), door]))
    assert plain_words(transcript.text) == plain_words("good morning to you all please open the door")


async def test_cancelled_work_stops_inside_the_network(parakeet, monkeypatch, capfd):
    began, cancelled, searches = threading.Event(), threading.Event(), []
    inputs = engine.encoder_inputs
    with monkeypatch.context() as patch:
        patch.setattr(engine, "encoder_inputs", lambda audio: (began.set(), cancelled.wait(), inputs(audio))[-1])
        patch.setattr(engine, "Search", lambda *arguments: searches.append(arguments))
        stale = asyncio.create_task(heard(parakeet, "Thank you."))
        await asyncio.to_thread(began.wait)
        stale.cancel()
        await asyncio.wait([stale])
        cancelled.set()
        await parakeet._worker.run(lambda _: None)
    assert not searches and capfd.readouterr() == ("", "")
    assert (await heard(parakeet, "Thank you.")).text == "Thank you."


def test_the_encoders_weights_cannot_overflow_an_older_processor():
    """A processor with VNNI hears well either way, so real words cannot show this."""
    graph = onnx.load(parakeet_folder() / "encoder.onnx", load_external_data=False).graph
    first = next(tensor for tensor in graph.initializer if tensor.data_type == onnx.TensorProto.INT8)
    stored = {entry.key: entry.value for entry in first.external_data}
    weights = np.fromfile(
        parakeet_folder() / stored["location"], np.int8, int(stored["length"]), offset=int(stored["offset"])
    )
    assert np.abs(weights).max() == 63


def test_each_language_keeps_to_its_own_letters(pieces):
    def letters(*languages):
        return set("".join(pieces[token] for token in np.flatnonzero(pieces.usable(languages))))

    assert set("añ7?") <= letters("es") and letters("es").isdisjoint("дλ<")
    assert "ы" in letters("ru") and letters("ru").isdisjoint("їa") and set("ыї") <= letters("ru", "uk")


def scripted(pieces, *steps):
    """Step N scores some pieces, after N have been written. Any other piece is far behind."""

    def score(_, written):
        logits = np.full(pieces.blank + 6, -50, np.float32)
        logits[pieces.blank] = -40
        for piece, value in (steps[written] if written < len(steps) else {}).items():
            logits[pieces.starts_of(piece)[-1]] = value
        return logits

    return Networks(lambda _, state: (int(state.flat[0]), state + 1), score)


@pytest.mark.parametrize(
    ("steps", "frames", "text"),
    [
        ([{"▁Na": 0, "▁No": -3}, {"ta": 0, "va": -4}], 9, "Nova"),
        ([{"▁N": 0, "▁No": -1}, {"ta": 0, "va": -1}], 9, "Nova"),
        ([{"▁Na": 0, "▁No": -7}, {"ta": 0, "va": 0.1}], 9, "Nava"),
        ([{"▁Na": 0, "▁No": -1}, {"ta": 0, "va": -13}], 9, "Nata"),
        ([{"▁Na": 0, "▁No": -3}, {"ta": 0, "va": -7}], 9, "Nata"),
        ([{"▁Na": 0, "▁No": -1}, {"ta": 0, "va": -1}, {"l": 0}], 9, "Natal"),
        ([{"▁Na": 0, "▁No": -1}, {"ta": 0, "va": -1}], 5, "Nata"),
    ],
    ids=["near", "by its second way", "a far start", "no half name", "far in all", "in a longer word", "no time left"],
)
def test_a_hint_is_taken_whole_or_not_at_all(pieces, steps, frames, text):
    search = Search(scripted(pieces, *steps), pieces, np.zeros((frames, 1)), pieces.usable(["en"]), ["nova"])
    assert [word.text for word in search.read()] == [text]


def test_a_model_that_never_moves_on_is_moved_on(pieces):
    search = Search(scripted(pieces, *[{"▁No": 0}] * 99), pieces, np.zeros((2, 1)), pieces.usable(["en"]), [])
    assert len(search.read()) == 2 * MOST_TOKENS_A_FRAME


@pytest.mark.parametrize(
    ("words", "seconds", "text"),
    [
        ({"Yeah.": 0.4}, 0.5, ""),
        ({"Oh,": 0.8, "wow.": 1}, 3, ""),
        ({"Yeah.": 0.7}, 0.5, "Yeah."),
        ({"Nine": 0.3}, 0.5, "Nine."),
        ({"Oh,": 0.3, "stop!": 0.9}, 1, "Oh, stop!"),
        ({"Stop,": 1, "he": 0.35, "said.": 0.8}, 0.7, "Stop."),
        ({"Call": 1, "Sean.": 0.2}, 0.8, "Call Sean."),
        ({"Thank": 1, "you,": 1, "and": 0.4}, 1.6, "Thank you"),
        ({"Thank": 1, "you,": 1, "and": 0.9}, 1.6, "Thank you, and"),
        ({"Who": 1, "is": 1, "Zendaya": 0.2}, 1.6, "Who is Zendaya"),
    ],
)
def test_only_an_unsure_filler_or_an_unsure_ending_is_doubted(words, seconds, text):
    assert believed([Word(*word) for word in words.items()], seconds) == text


def test_margins_are_cut_to_a_tenth_of_a_second_before_and_less_after():
    room = HISS / 50
    assert len(without_margins(join([room, BEEP, room]))) == 1600 + len(BEEP) + 960


async def test_it_hears_whether_a_sentence_is_over(parakeet):
    sentence = spoken("We could meet at the station after the concert is over.", HEARING_RATE)
    whole, cut = [await parakeet.transcribe(audio) for audio in (sentence, sentence[: len(sentence) * 2 // 3])]
    assert whole.closing > SURE_CLOSING > cut.closing
