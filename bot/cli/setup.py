"""The questions of the first run. Nothing is written until all are answered."""

import asyncio
from collections.abc import Sequence

import typer
from pydantic import SecretStr

from bot.cli.env_file import add_to_env_file
from bot.config import ENV_FILE, Settings, parse_settings
from bot.engines.chat.listing import chat_models
from bot.engines.openai_api import Endpoint
from bot.engines.protocols import EngineError
from bot.errors import UserError
from bot.link.account import PORTAL_URL, Account, check_token, invite_link

_OLLAMA_URL = "http://localhost:11434/v1"
_SERVER_TIMEOUT_S = 10
_WELCOME = f"""\
Welcome to Sayable. It needs a Discord bot account of its own.

  1. Open {PORTAL_URL} and press New Application.
  2. On its Bot page, press Reset Token and copy the token. Leave the privileged intents off.

To try Sayable with no account, press Ctrl-C and run `make demo` or `sayable demo`.
"""
_MODEL_CHOICES = (
    "OpenAI (recommended): quick, good answers; needs an API key and is paid by use",
    "A compatible server, such as Ollama (recommended if you run one)",
    "The embedded starter model: no account, but small, and often wrong",
)


def set_up(settings: Settings) -> None:
    typer.echo(_WELCOME)
    token, account = _ask_token()
    typer.echo(f"That is the token of {account.name}.")
    has_model = settings.openai_api_key or settings.openai_base_url or settings.llm_model
    answers = {"DISCORD_TOKEN": token} | ({} if has_model else _ask_model())
    add_to_env_file({name: value for name, value in answers.items() if value})
    typer.echo(
        f"\nSaved in {ENV_FILE.absolute()}. Keep that file to yourself.\n"
        f"Invite {account.name} to your server, then type /join while you are in a voice channel:\n"
        f"{invite_link(account.application_id)}\n"
    )


def _ask_token() -> tuple[str, Account]:
    while True:
        token = _ask("DISCORD_TOKEN", "Paste the token (it stays hidden)", hidden=True)
        try:
            return token, asyncio.run(check_token(token))
        except UserError as error:
            typer.echo(str(error))


def _ask_model() -> dict[str, str]:
    match _choose("Which model should answer?", _MODEL_CHOICES):
        case 0:
            question = "Paste a key from https://platform.openai.com/api-keys (it stays hidden)"
            return {"OPENAI_API_KEY": _ask("OPENAI_API_KEY", question, hidden=True)}
        case 1:
            return _ask_server()
        case _:
            return {}


def _ask_server() -> dict[str, str]:
    url = _OLLAMA_URL
    while True:
        url = _ask("OPENAI_BASE_URL", "The server's address", default=url)
        key = _ask("OPENAI_API_KEY", "Its key, if it needs one (it stays hidden)", default="", hidden=True)
        try:
            names = asyncio.run(_models_at(Endpoint(url, key, "OPENAI")))
        except (EngineError, UserError) as error:
            typer.echo(str(error))
            if not typer.confirm("Use this server anyway?"):
                continue
            model = _ask("LLM_MODEL", "The model's name, unless the server has only one", default="")
        else:
            model = names[_choose("Which of its models?", names) if len(names) > 1 else 0]
        return {"OPENAI_BASE_URL": url, "OPENAI_API_KEY": key, "LLM_MODEL": model}


async def _models_at(endpoint: Endpoint) -> list[str]:
    with endpoint.explained("LLM_MODEL"):
        async with endpoint.connect(retries=0) as client, asyncio.timeout(_SERVER_TIMEOUT_S):
            names = sorted(chat_models(await client.get("/models", cast_to=object)))
    if not names:
        raise UserError("The server has no chat model yet. For Ollama, get one with `ollama pull`.")
    return names


def _choose(question: str, choices: Sequence[str]) -> int:
    typer.echo(f"\n{question}")
    for number, choice in enumerate(choices, start=1):
        typer.echo(f"  {number}. {choice}")
    while not 1 <= (answer := int(typer.prompt("Choose", default=1, type=int))) <= len(choices):
        typer.echo(f"Type a number from 1 to {len(choices)}.")
    return answer - 1


def _ask(name: str, question: str, *, default: str | None = None, hidden: bool = False) -> str:
    """Asks until the answer is a valid value of the setting, and returns it as the settings would hold it."""
    while True:
        answer = typer.prompt(question, default=default, hide_input=hidden, show_default=bool(default)).strip(" \t\"'")
        if not answer and default == "":
            return ""
        try:
            value = getattr(parse_settings({name: answer}), name.lower())
        except UserError as error:
            typer.echo(f"{error}.")
        else:
            return value.get_secret_value() if isinstance(value, SecretStr) else str(value)
