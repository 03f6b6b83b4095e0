"""`sayable chat`."""

import sys


def chat() -> None:
    """Talk to the model in this terminal. In a pipe, each line of input is a question."""
    import asyncio

    from bot.cli.terminal import converse
    from bot.config import load_settings

    if not asyncio.run(converse(load_settings())):
        sys.exit(1)
