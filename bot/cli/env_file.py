"""Adds settings to `.env`, keeping all that is there."""

import os
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path

from bot.config import ENV_FILE, read_env_text
from bot.errors import UserError

_NEEDS_NO_QUOTES = re.compile(r"[\w.:/@+=-]+")


def add_to_env_file(values: Mapping[str, str]) -> None:
    """Fills in a name's empty line, as a copy of `.env.example` has, or else appends one."""
    lines = re.split(r"\r\n?|\n", text.rstrip()) if (text := read_env_text()) else []
    for name, value in values.items():
        empty = re.compile(rf"""\s*(?:export\s+)?{name}\s*=\s*(?:""|'')?\s*""", re.IGNORECASE)
        index = next((index for index, line in enumerate(lines) if empty.fullmatch(line)), len(lines))
        lines[index : index + 1] = [f"{name}={_quoted(value)}"]

    target = ENV_FILE.resolve()
    try:
        _replace_privately(target, "\n".join(lines) + "\n")
    except OSError as error:
        raise UserError(
            f"Cannot write {target}: {error.strerror}. Work in a folder that you can write to, "
            f"or set {', '.join(values)} in the environment."
        ) from None


def _quoted(value: str) -> str:
    return value if _NEEDS_NO_QUOTES.fullmatch(value) else "'" + re.sub(r"['\\]", r"\\\g<0>", value) + "'"


def _replace_privately(target: Path, text: str) -> None:
    # mkstemp's file is its owner's alone from the start, and the rename means that a crash cannot leave half a file.
    descriptor, name = tempfile.mkstemp(dir=target.parent, prefix=".env.")
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(text)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
