from contextlib import nullcontext

import av
import numpy as np
import pytest

from bot import wiring
from bot.audio.files import read_audio, write_wav
from bot.audio.pcm import PLAYING_RATE, rms, silence, to_frame
from bot.cli.rehearsal import rehearse
from bot.config import Settings
from bot.errors import UserError
from tests.conversation.fakes import FakeModel, FakeVoice
from tests.speech import TEST_MODEL, fetch_models, spoken
from tests.standin.launcher import BotProcess


async def demo(folder, *arguments, **env):
    async with BotProcess(None, "demo", *arguments, cwd=folder, env={"LLM_MODEL": TEST_MODEL} | env) as process:
        return await process.wait(), process.output


async def test_a_recording_is_heard_and_answered_with_local_engines_only(tmp_path):
    fetch_models()
    write_wav(tmp_path / "question.wav", spoken("Please say hello to me.", 22_050), 22_050)
    code, output = await demo(tmp_path, "question.wav", STT_ENGINE="openai", TTS_ENGINE="azure")
    assert code == 0 and "say hello to me" in output.lower()
    assert all(label in output for label in ("Caption:", "Spoken:", "recognition", "model", "voice"))
    assert rms(read_audio(tmp_path / "reply.wav", PLAYING_RATE)) > 0.01


async def test_a_typed_question_arrives_whole_in_any_locale_and_a_failed_reply_fails_the_demo(tmp_path):
    fetch_models()
    question = "¿Qué tal? " * 150
    code, output = await demo(tmp_path, "--text", question, LC_ALL="C", PYTHONUTF8=0, LLM_CONTEXT_TOKENS=512)
    assert code == 1 and question in output and "512 tokens" in output
    assert not (tmp_path / "reply.wav").exists()


async def test_a_skill_answers_in_the_models_place(tmp_path, monkeypatch, capsys):
    model = FakeModel("Who knows?", first_token_s=0)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(wiring, "open_model", lambda _: nullcontext(model))
    monkeypatch.setattr(wiring, "open_voice", lambda _: nullcontext(FakeVoice(lambda _: 0)))
    await rehearse(Settings(languages=("en",)), None, "What is 15% of 80?")
    assert "**12**" in capsys.readouterr().out and len(model.requests) == 1, "which only warms it up"


@pytest.mark.parametrize(("content", "told"), [("not audio", "is not audio"), ("", "is empty")])
async def test_a_file_that_is_no_recording_is_refused_before_any_model_loads(tmp_path, content, told):
    (tmp_path / "notes.mp3").write_text(content)
    with pytest.raises(UserError, match=told) as refusal:
        await rehearse(Settings(llm_model="missing.gguf"), tmp_path / "notes.mp3", None)
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize(
    ("argument", "told"), [("quiet.wav", "no speech"), ("What is it? " * 30, "--text")], ids=["silence", "a question"]
)
async def test_a_bad_recording_gets_one_line_before_any_model_loads(tmp_path, argument, told):
    write_wav(tmp_path / "quiet.wav", silence(PLAYING_RATE), PLAYING_RATE)
    code, output = await demo(tmp_path, argument, LLM_MODEL="missing.gguf")
    assert code == 1 and told in output and "\n" not in output


def test_samples_that_are_not_numbers_are_made_safe(tmp_path):
    frame = to_frame(np.array([0.5, np.nan, np.inf, -np.inf], np.float32), PLAYING_RATE)
    with av.open(str(tmp_path / "float.wav"), "w") as output:
        stream = output.add_stream("pcm_f32le", rate=PLAYING_RATE, layout="mono")
        output.mux(stream.encode(frame) + stream.encode(None))
    assert read_audio(tmp_path / "float.wav", PLAYING_RATE).tolist() == [0.5, 0, 1, -1]
