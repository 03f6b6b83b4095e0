import pytest

from bot.audio.pcm import HEARING_RATE, rms
from bot.engines.hearing.server import ServerRecogniser
from bot.engines.protocols import Fault, Line, Transcript
from bot.engines.voices.server import ServerVoice
from tests.engines.helpers import audio_of, endpoint, failure, first_sound_s, pitch_hz, seconds
from tests.standin.service import tone

SPEECH = tone("one two")


@pytest.fixture
def recogniser(server, closing):
    return closing(ServerRecogniser(endpoint(server), None))


@pytest.fixture
def voice(server, closing):
    return closing(ServerVoice(endpoint(server), None, None))


async def test_the_audio_language_and_hints_reach_the_server(server, recogniser):
    assert await recogniser.transcribe(SPEECH, languages=["es"], hints=["Ada"]) == Transcript("Hello there.", "es")
    assert await recogniser.transcribe(SPEECH, languages=["es", "en"]) == Transcript("Hello there.", None)
    one, several = server.uploads
    assert (one.rate, one.fields["language"], one.fields["prompt"]) == (HEARING_RATE, "es", "Glossary: Ada.")
    assert one.samples == pytest.approx(SPEECH, abs=1e-4)
    assert several.fields.keys() == {"model", "response_format"}


async def test_gpt_transcribe_takes_lists(server, closing):
    server.hear = lambda upload: {"text": "Hola.", "languages": [{"code": "es"}]}
    recogniser = closing(ServerRecogniser(endpoint(server), "gpt-transcribe"))
    assert await recogniser.transcribe(SPEECH, languages=["en", "es"], hints=["Ada"]) == Transcript("Hola.", "es")
    assert (server.uploads[0].fields["languages[]"], server.uploads[0].fields["keywords[]"]) == (["en", "es"], ["Ada"])


async def test_a_refused_prompt_is_not_sent_again(server, recogniser):
    server.refuses = {"prompt": "prompt is not supported"}
    for _ in range(2):
        assert (await recogniser.transcribe(SPEECH, hints=["Ada"])).text == "Hello there."
    assert server.rejected == ["prompt"]


@pytest.mark.parametrize(
    ("heard", "text"),
    [
        ("Thank you.", "Thank you."),
        ("[BLANK_AUDIO]", ""),
        (" ... ", ""),
        ("Subtítulos por la comunidad de Amara.org", ""),
    ],
)
async def test_invented_text_is_dropped(server, recogniser, heard, text):
    server.hear = lambda upload: heard
    assert (await recogniser.transcribe(SPEECH)).text == text


async def test_a_prompt_read_back_is_not_speech(server, recogniser):
    server.hear = lambda upload: upload.fields.get("prompt", "")
    assert await recogniser.transcribe(SPEECH, hints=["Ada"]) == Transcript("")


@pytest.mark.parametrize(("status", "fault"), [(401, Fault.REFUSED), (429, Fault.OVERLOADED), (500, Fault.OVERLOADED)])
async def test_a_failed_transcription_says_whether_it_may_pass(server, recogniser, status, fault):
    server.audio_fault = status
    assert (await failure(recogniser.transcribe(SPEECH))).fault is fault


async def test_both_have_deadlines(server, recogniser, voice, monkeypatch):
    server.audio_fault = "stall"
    monkeypatch.setattr("bot.engines.hearing.server.DEADLINE_S", 0.05)
    monkeypatch.setattr("bot.engines.voices.server.DEADLINE_S", 0.05)
    assert (await failure(recogniser.transcribe(SPEECH))).fault is Fault.STALLED
    assert (await failure(audio_of(voice, Line("Hello")))).fault is Fault.STALLED


async def test_speech_is_trimmed_and_cues_are_performed_and_not_sent(server, voice):
    plain = await audio_of(voice, Line("one two three four"))
    cued = await audio_of(voice, Line("one two three four", cues=("pause", "whispers")))
    assert (seconds(plain), pitch_hz(plain)) == pytest.approx((1.07, 220), rel=0.02)
    assert first_sound_s(cued) == pytest.approx(0.51, abs=0.01)
    assert rms(cued[-24_000:]) == pytest.approx(rms(plain[-24_000:]) / 2, rel=0.05)
    assert (server.speeches[1]["input"], server.speeches[1]["speed"]) == ("one two three four", 0.92)


@pytest.mark.parametrize("fault", ["cut", "empty", 500])
async def test_broken_speech_yields_nothing(server, voice, fault):
    server.audio_fault = fault
    assert (await failure(anext(voice.speak(Line("one two"))))).fault is not Fault.UNSUPPORTED


async def test_a_wrong_voice_gives_way_to_the_default(server, voice):
    server.voices = ["alloy", "bella"]
    for name in ("bella", "nobody"):
        await audio_of(voice, Line("one", voice=name))
    assert [speech["voice"] for speech in server.speeches] == ["bella", "nobody", "alloy"]
    assert list(await voice.catalogue()) == server.voices


async def test_a_wrong_configured_voice_lists_the_choices(server, closing):
    server.voices = ["bella"]
    error = await failure(closing(ServerVoice(endpoint(server), None, "nobody")).start())
    assert error.fault is Fault.REFUSED
    assert "bella" in str(error)


@pytest.mark.parametrize(
    ("listing", "names"),
    [
        ({"voices": [{"id": "bella", "name": "Bella"}]}, ["bella"]),
        ({"data": [{"id": "bella"}]}, ["bella"]),
        ([{"name": "bella"}], ["bella"]),
        ({"error": "Unexpected endpoint"}, []),
        ({"voices": [7]}, []),
    ],
)
async def test_voices_are_listed_in_several_shapes(server, voice, listing, names):
    server.listings["voices"] = listing
    assert list(await voice.catalogue()) == names


async def test_one_refused_language_does_not_stop_others_being_sent(server, recogniser):
    server.refuses = {"language": "Unsupported language"}
    await recogniser.transcribe(SPEECH, languages=["xx"])
    server.refuses = {}
    await recogniser.transcribe(SPEECH, languages=["es"])
    assert [upload.fields.get("language") for upload in server.uploads] == [None, "es"]
