"""`sayable demo`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.reading import as_typed
from bot.errors import UserError


def demo(
    recording: Annotated[Path | None, typer.Argument(help="A spoken question: WAV, MP3, Ogg or M4A.")] = None,
    text: Annotated[str | None, typer.Option("--text", "-t", help="A typed question instead.")] = None,
) -> None:
    """Answer one question with no account, into reply.wav. Every engine is local."""
    if recording and text:
        raise UserError("Give a recording or --text, not both.")
    if text is not None and not text.strip():
        raise UserError("--text is empty. Type a question after it, in quotes.")
    # Path.exists raises for a question that is longer than a file's name can be.
    if recording and not recording.suffix and not os.path.exists(recording):  # noqa: PTH110
        raise UserError(f"There is no recording called {recording}. For a typed question, use --text.")

    import asyncio

    from bot.cli.rehearsal import rehearse
    from bot.config import load_settings

    asyncio.run(rehearse(load_settings(), recording, text and as_typed(text)))
