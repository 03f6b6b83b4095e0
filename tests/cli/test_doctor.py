from bot.cli import checks
from bot.config import Settings
from bot.errors import UserError
from tests.speech import fetch_models
from tests.standin.openai import OpenAIStandIn


async def test_a_failed_check_is_not_blamed_on_the_next(tmp_path, monkeypatch, capsys):
    def refuse():
        raise UserError("The wrong davey.")

    fetch_models()
    monkeypatch.setattr(checks, "check_davey", refuse)
    async with OpenAIStandIn("Green.") as server:
        settings = Settings(
            openai_base_url=server.url, stt_engine="openai", tts_engine="openai", languages=("en",), data_dir=tmp_path
        )
        assert not await checks.run_checks(settings)
    verdicts = {line.split()[1]: line.split()[0] for line in capsys.readouterr().out.splitlines()}
    assert verdicts == {
        "token": "FAILED",
        "permissions": "skipped",
        "database": "ok",
        "voice": "ok",
        "encryption": "FAILED",
        "recogniser": "skipped",
        "model": "ok",
    }


async def test_a_recogniser_that_hears_other_words_fails(tmp_path, capsys):
    fetch_models()
    async with OpenAIStandIn("Green.", hear=lambda upload: "Pass the salt.") as server:
        settings = Settings(
            openai_base_url=server.url, stt_engine="openai", tts_engine="piper", languages=("en",), data_dir=tmp_path
        )
        await checks.run_checks(settings)
    assert 'FAILED  recogniser  It heard "Pass the salt."' in capsys.readouterr().out
