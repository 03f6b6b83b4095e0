import re
from pathlib import Path

import pytest
from dotenv import dotenv_values

from bot.calls.preferences import parse_languages
from bot.config import NAMES, Settings, load_settings, parse_settings
from bot.engines.local.cores import usable_cores
from bot.engines.registry import CALLS_IN_A_PROCESS, calls_carried
from bot.errors import UserError
from bot.phrases import RefusalError
from tests import environment

env_file = environment.env_file

ROOT = Path(__file__).parent.parent
PLAIN = "DISCORD_TOKEN=abc.def\nOPENAI_BASE_URL=http://localhost:11434/v1\nTTS_ENGINE=piper\n"
EXPECTED = Settings(discord_token="abc.def", openai_base_url="http://localhost:11434/v1", tts_engine="piper")


def complaint():
    with pytest.raises(UserError) as caught:
        load_settings()
    return str(caught.value)


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN.encode(),
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        f"# café\n{PLAIN}".encode("cp1252"),
        f"# 設定はここに書く\n{PLAIN}".encode("cp932"),
        PLAIN.encode("utf-16-le"),
        PLAIN.replace("\n", "\r\n").encode(),
        PLAIN.replace("\n", "\r").encode(),
        PLAIN.lower().encode(),
        PLAIN.replace("piper", "Piper").encode(),
        PLAIN.replace("=abc", "=Bot abc").encode(),
        PLAIN.replace("/v1", "/v1/").encode(),
        PLAIN.replace("\n", "  # a note\n\n# é\n").encode(),
        re.sub(r"(.+)=(.+)", r'export \1="\2"', PLAIN).encode(),
        re.sub(r"(.+)=(.+)", r"  \1 = '\2'  ", PLAIN).encode(),
        re.sub(r"(.+)=(.+)", r"\1=“\2”", PLAIN).encode(),
        f"{PLAIN}DISCORD_TOKEN=\nMAX_CALLS= # later\nDATABASE_USER=another program's\n".encode(),
    ],
)
def test_env_is_read_as_people_save_it(env_file, saved):
    env_file.write_bytes(saved)
    assert load_settings() == EXPECTED


def test_the_environment_wins_unless_it_is_empty(env_file, monkeypatch):
    env_file.write_bytes(PLAIN.encode())
    monkeypatch.setenv("TTS_ENGINE", '"azure"')
    monkeypatch.setenv("DISCORD_TOKEN", " ")
    assert load_settings() == Settings(**EXPECTED.model_dump(exclude_unset=True) | {"tts_engine": "azure"})


def test_a_folder_named_env_is_not_settings(env_file):
    env_file.mkdir()
    assert load_settings() == Settings()


def test_values_are_normalised(env_file):
    env_file.write_bytes(
        b"LANGUAGES=pt-BR, EN pt\nALLOWED_SERVERS=[12, 34]\nSHARD_COUNT=4\nSHARD_IDS=3,1\nALLOW_DMS=Yes\n"
        b"AZURE_SPEECH_REGION=West Europe\nLOG_LEVEL=debug\nDATA_DIR=~/bot\nDATABASE_URL=postgres://a:${b}@c/d\n"
    )
    assert load_settings() == Settings(
        languages=("pt", "en"),
        allowed_servers={12, 34},
        shard_count=4,
        shard_ids=(1, 3),
        allow_dms=True,
        azure_speech_region="westeurope",
        log_level="DEBUG",
        data_dir=Path.home() / "bot",
        database_url="postgres://a:${b}@c/d",
    )


def test_every_bad_value_is_reported_at_once_and_none_is_echoed(env_file):
    bad = {
        "DISCORD_TOKEN": "hunter2 hunter2",
        "OPENAI_BASE_URL": "hunter2:11434",
        "STT_BASE_URL": "http://host:hunter2",
        "TTS_ENGINE": "hunter2",
        "LANGUAGES": "en,hunter2",
        "ALLOW_DMS": "hunter2",
        "ALLOWED_SERVERS": "1,hunter2",
        "AZURE_SPEECH_REGION": "hunter2.example/",
        "DATA_DIR": r'"C:\hunter2\new"',
        "MAX_CALLS": "0",
        "METRICS_PORT": "70000",
        "SHARD_IDS": "0",
    }
    env_file.write_bytes(("".join(f"{name}={value}\n" for name, value in bad.items()) + "\n\nhunter2\n").encode())
    message = complaint()
    assert [name for name in bad if name not in message] == []
    assert "line 15 should be NAME=value" in message
    assert "hunter2" not in message


@pytest.mark.parametrize(
    ("typed", "codes"),
    [
        ("eng,spa", ("en", "es")),
        ("English and español; GER", ("en", "es", "de")),
        ("zh-Hant-TW pt_BR es-419", ("zh", "pt", "es")),
        ("haw,yue,am,zu,ceb", ("haw", "yue", "am", "zu", "ceb")),
        ("nb,fil", ("no", "tl")),
    ],
)
def test_the_owner_and_a_manager_name_languages_in_the_same_ways(typed, codes):
    assert parse_settings({"LANGUAGES": typed}).languages == parse_languages(typed) == codes


@pytest.mark.parametrize("typed", ["en,xx", "enn", "Klingon", ","])
def test_what_names_no_language_is_refused_in_both_places(typed):
    with pytest.raises(UserError, match="LANGUAGES should be"):
        parse_settings({"LANGUAGES": typed})
    with pytest.raises(RefusalError):
        parse_languages(typed)


def test_a_shard_id_must_be_below_the_count():
    with pytest.raises(UserError, match="SHARD_IDS needs a SHARD_COUNT above"):
        parse_settings({"SHARD_COUNT": "2", "SHARD_IDS": "1,2"})


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("DISCROD_TOKEN", "DISCORD_TOKEN"), ("openai-api-key", "OPENAI_API_KEY"), ("OPENAI_MODEL", "LLM_MODEL")],
)
def test_a_misspelt_name_gets_a_suggestion(env_file, typed, meant):
    env_file.write_bytes(f"{typed}=value".encode())
    assert f"did you mean {meant}?" in complaint()


def test_a_near_miss_in_the_environment_only_warns(env_file, monkeypatch, caplog):
    monkeypatch.setenv("DISCORD_TOKN", "abc")
    monkeypatch.setenv("LANGUAGE", "en_GB:en")
    assert load_settings() == Settings()
    assert "did you mean DISCORD_TOKEN?" in caplog.text
    assert "LANGUAGES" not in caplog.text


def test_an_undecodable_file_is_named(env_file):
    env_file.write_bytes(PLAIN.encode("utf-16")[:-1])
    assert re.search(r"\.env: .*save it as UTF-8", complaint())


def test_the_example_lists_every_setting_at_its_default(env_file):
    env_file.write_bytes((ROOT / ".env.example").read_bytes())
    assert sorted(dotenv_values(env_file)) == sorted(NAMES)
    assert load_settings() == Settings()


def test_the_manual_lists_every_setting_with_its_default():
    manual = (ROOT / "docs" / "configuration.md").read_text(encoding="utf-8")
    rows = dict(re.findall(r"^\| `([A-Z_]+)` \| (?:`(.+?)` )?\|", manual, re.MULTILINE))
    defaults = {name: value for name, value in rows.items() if value}
    assert sorted(rows) == sorted(NAMES)
    assert parse_settings(defaults) == Settings()
    assert defaults == {name: value for name, value in dotenv_values(ROOT / ".env.example").items() if value}


def test_max_calls_follows_the_engines_unless_it_is_set():
    remote = {"STT_ENGINE": "openai", "OPENAI_API_KEY": "key"}
    local = {"TTS_ENGINE": "piper"}
    assert parse_settings(remote).max_calls == CALLS_IN_A_PROCESS
    chosen = {"recogniser": "local", "model": "embedded", "voice": "piper"}
    assert parse_settings(local).max_calls == calls_carried(chosen, usable_cores())
    assert parse_settings(local | {"MAX_CALLS": "77"}).max_calls == 77
