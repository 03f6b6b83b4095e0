"""The owner's settings, from the environment and from `.env` in the working folder.

No message here repeats a value: a secret pasted on the wrong line would leak with it.
"""

import io
import logging
import os
import re
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    NonNegativeInt,
    PositiveInt,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.conversation.languages import parse_language_list
from bot.engines.local.cores import usable_cores
from bot.engines.registry import ENGINES, Kind, calls_carried
from bot.errors import UserError
from bot.text import UndecodableError, decode_text

log = logging.getLogger(__name__)

ENV_FILE = Path(".env")

_MAX_TYPOS = 2
# What Discord's list of suggestions can hold, beside the owner's own model.
_MAX_MODEL_CHOICES = 24
_MAX_MODEL_CHARACTERS = 100
# What other bots and SDKs call the same things.
_OTHER_NAMES = {
    "BOT_TOKEN": "DISCORD_TOKEN",
    "DISCORD_BOT_TOKEN": "DISCORD_TOKEN",
    "LLM_API_KEY": "OPENAI_API_KEY",
    "LLM_BASE_URL": "OPENAI_BASE_URL",
    "OPENAI_API_BASE": "OPENAI_BASE_URL",
    "OPENAI_KEY": "OPENAI_API_KEY",
    "OPENAI_MODEL": "LLM_MODEL",
    "OPENAI_URL": "OPENAI_BASE_URL",
}
_LOCALE_VARIABLE = "LANGUAGE"
_LIST_ITEM = re.compile(r"""[^\s,;\[\]"']+""")
_AUTH_SCHEME = re.compile(r"^(?:bot|bearer)\s+", re.IGNORECASE)
_HEADER_SAFE = re.compile(r"[!-~]+")
# `docker run --env-file` and cmd.exe keep quotes, and word processors curl them.
_QUOTED = re.compile(r"""["'“‘](.*)["'”’]""")


def _engine_name(kind: Kind, name: str) -> str:
    if name.lower() not in ENGINES[kind]:
        *others, last = map(repr, ENGINES[kind])
        raise ValueError(f"should be {', '.join(others)} or {last}")
    return name.lower()


def _upper(value: object) -> object:
    return value.upper() if isinstance(value, str) else value


def _items(value: object) -> object:
    return _LIST_ITEM.findall(value) if isinstance(value, str) else value


def _key(value: SecretStr) -> SecretStr:
    key = _AUTH_SCHEME.sub("", value.get_secret_value())
    if not _HEADER_SAFE.fullmatch(key):
        raise ValueError("has a space or an unusual character in it; copy it again")
    return SecretStr(key)


def _http_url(value: str) -> str:
    try:
        parts = urlsplit(value)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and " " not in value
    except ValueError:
        valid = False
    if not valid:
        raise ValueError("should be an http:// or https:// address, such as http://localhost:11434/v1")
    return value.rstrip("/")


def _language_codes(names: tuple[str, ...]) -> tuple[str, ...]:
    codes, unknown = parse_language_list(",".join(names))
    if unknown or not codes:
        raise ValueError("should be languages' codes or names with commas between them, such as en,es")
    return codes


def _model_names(names: tuple[str, ...]) -> tuple[str, ...]:
    if len(set(names)) > _MAX_MODEL_CHOICES or any(len(name) > _MAX_MODEL_CHARACTERS for name in names):
        raise ValueError(
            f"should be up to {_MAX_MODEL_CHOICES} names of up to {_MAX_MODEL_CHARACTERS} characters, "
            "with commas between them"
        )
    return tuple(dict.fromkeys(names))


def _folder(path: Path) -> Path:
    try:
        return path.expanduser()
    except RuntimeError:
        raise ValueError("starts with a home folder that does not exist; give the full path") from None


def _not_contents(value: object) -> object:
    """Messages show the path, so the file's own text or a server's address must not pass for one."""
    if isinstance(value, str) and (value.startswith("{") or "://" in value):
        raise ValueError("should be the path of a JSON file that lists the servers")
    return value


_Key = Annotated[SecretStr, AfterValidator(_key)]
_Url = Annotated[str, AfterValidator(_http_url)]


class Settings(BaseModel):
    """Building one reads nothing from the environment; `load_settings` does."""

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    discord_token: _Key | None = None

    openai_api_key: _Key | None = None
    openai_base_url: _Url | None = None
    llm_model: str | None = None
    llm_choices: Annotated[tuple[str, ...], BeforeValidator(_items), AfterValidator(_model_names)] = ()
    llm_context_tokens: Annotated[int, Field(ge=512)] | None = None
    search_url: _Url | None = None
    mcp_config: Annotated[Path, BeforeValidator(_not_contents), AfterValidator(_folder)] | None = None

    languages: Annotated[tuple[str, ...], BeforeValidator(_items), AfterValidator(_language_codes)] = ("en", "es")
    stt_engine: Annotated[str, AfterValidator(partial(_engine_name, "recogniser"))] = "local"
    stt_model: str | None = None
    stt_base_url: _Url | None = None
    stt_api_key: _Key | None = None

    tts_engine: Annotated[str, AfterValidator(partial(_engine_name, "voice"))] = "edge"
    tts_voice: str | None = None
    tts_model: str | None = None
    tts_base_url: _Url | None = None
    tts_api_key: _Key | None = None
    azure_speech_key: _Key | None = None
    azure_speech_region: str | None = None

    data_dir: Annotated[Path, AfterValidator(_folder)] = Field(
        default_factory=lambda: user_data_path("sayable", appauthor=False)
    )
    database_url: SecretStr | None = None

    allow_dms: bool = False
    allowed_servers: Annotated[frozenset[PositiveInt], BeforeValidator(_items)] = frozenset()
    daily_member_limit: NonNegativeInt = 500
    daily_server_limit: NonNegativeInt = 3000
    daily_overheard_minutes: NonNegativeInt = 600
    max_calls: PositiveInt = Field(default=None, validate_default=True)

    serve_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    serve_host: str = "127.0.0.1"
    serve_key: _Key | None = None
    # These two only read. A tool that acts is never in the default.
    serve_tools: Annotated[tuple[str, ...], BeforeValidator(_items)] = ("web_search", "read_page")

    metrics_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    metrics_host: str = "127.0.0.1"
    shard_count: PositiveInt | None = None
    shard_ids: Annotated[tuple[NonNegativeInt, ...], BeforeValidator(_items)] = ()
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(_upper)] = "INFO"

    @field_validator("azure_speech_region")
    @classmethod
    def _region_is_a_host_label(cls, region: str | None) -> str | None:
        if region is None:
            return None
        # The portal shows "West Europe" for the region that the API calls westeurope.
        label = region.replace(" ", "").lower()
        if not (label.isascii() and label.isalnum()):
            raise ValueError("should be a region's name, such as westeurope")
        return label

    @field_validator("max_calls", mode="before")
    @classmethod
    def _follows_the_engines(cls, most: object, info: ValidationInfo) -> object:
        if most is not None:
            return most
        has_server = info.data.get("openai_api_key") or info.data.get("openai_base_url")
        chosen: dict[Kind, str] = {
            # A name that is wrong has its own error, and is missing here.
            "recogniser": info.data.get("stt_engine", "local"),
            "model": "openai" if has_server else "embedded",
            "voice": info.data.get("tts_engine", "edge"),
        }
        return calls_carried(chosen, usable_cores())

    @field_validator("shard_ids")
    @classmethod
    def _shards_exist(cls, ids: tuple[int, ...], info: ValidationInfo) -> tuple[int, ...]:
        if ids and "shard_count" in info.data and max(ids) >= (info.data["shard_count"] or 0):
            raise ValueError("needs a SHARD_COUNT above every id in it; ids count from 0")
        return tuple(sorted(set(ids)))


NAMES = tuple(field.upper() for field in Settings.model_fields)


def load_settings() -> Settings:
    """The environment wins over `.env`, and an empty value means unset."""
    problems: list[str] = []
    saved = _filled(_read_env_file(problems))
    inherited = _filled(os.environ)
    given = {name: value for name, value in (saved | inherited).items() if name in NAMES}

    problems += _misspellings(saved, given)
    # Other programs' variables live in the environment too, so a near miss there must not stop the bot.
    inherited.pop(_LOCALE_VARIABLE, None)
    for hint in _misspellings(inherited, given):
        log.warning("%s", hint)

    try:
        settings = parse_settings(given)
    except UserError as error:
        problems += str(error).splitlines()
    if problems:
        listed = "".join(f"\n  - {problem}" for problem in problems)
        raise UserError(f"Fix these settings, in {ENV_FILE.absolute()} or in the environment:{listed}")
    return settings


def load_variables() -> dict[str, str]:
    """Every variable, a setting or not, by its upper-case name and as `load_settings` reads it."""
    return _filled(_read_env_file([])) | _filled(os.environ)


def parse_settings(values: Mapping[str, str]) -> Settings:
    """Takes values by their upper-case names. The UserError has one line for each bad one."""
    problems = [
        f"{name} has a control character in it; put a value with backslashes in single quotes"
        for name, value in values.items()
        if any(character < " " for character in value)
    ]
    try:
        settings = Settings.model_validate({name.lower(): value for name, value in values.items()})
    except ValidationError as error:
        for detail in error.errors(include_input=False):
            reason = detail["msg"].removeprefix("Value error, ").removeprefix("Input ").split(", unable to")[0]
            reason = reason.replace("a valid boolean", "true or false").replace("a valid integer", "a whole number")
            subject = "each item of " if len(detail["loc"]) > 1 else ""
            problems.append(f"{subject}{str(detail['loc'][0]).upper()} {reason}")
    if problems:
        raise UserError("\n".join(dict.fromkeys(problems)))
    return settings


def read_env_text() -> str:
    """The text of `.env`, empty when there is no such file. A virtual environment may be a folder of that name."""
    try:
        return "" if ENV_FILE.is_dir() else decode_text(ENV_FILE.read_bytes())
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise UserError(f"Cannot read {ENV_FILE.absolute()}: {error.strerror}. Check its permissions.") from None
    except UndecodableError as error:
        raise UserError(f"Cannot read {ENV_FILE.absolute()}: {error}.") from None


def _read_env_file(problems: list[str]) -> dict[str, str]:
    values = {}
    for binding in parse_stream(io.StringIO(read_env_text(), newline=None)):
        if binding.error or (binding.key and binding.value is None):
            text = binding.original.string
            blank_lines = text[: len(text) - len(text.lstrip())].count("\n")
            problems.append(f"line {binding.original.line + blank_lines} should be NAME=value, with any quote closed")
        elif binding.key and binding.value:
            values[binding.key] = binding.value
    return values


def _filled(values: Mapping[str, str]) -> dict[str, str]:
    filled = {}
    for name, value in values.items():
        quoted = _QUOTED.fullmatch(value.strip())
        if bare := (quoted[1] if quoted else value).strip():
            filled[name.upper()] = bare
    return filled


def _misspellings(values: Mapping[str, str], given: Mapping[str, str]) -> Iterator[str]:
    for name in values:
        if name in NAMES:
            continue
        nearest = process.extractOne(name, NAMES, scorer=OSA.distance, score_cutoff=_MAX_TYPOS)
        meant = nearest[0] if nearest else _OTHER_NAMES.get(name)
        if meant and meant not in given:
            yield f"{name} is not a setting: did you mean {meant}?"
