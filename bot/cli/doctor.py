"""`sayable doctor`."""

import sys


def doctor() -> None:
    """Check the token, permissions, database and engines. Each failure gets a remedy."""
    import asyncio

    from bot.cli.checks import run_checks
    from bot.config import load_settings

    if not asyncio.run(run_checks(load_settings())):
        sys.exit(1)
