"""`sayable doctor`."""

import sys


def doctor() -> None:
    """Check the token, permissions, database and engines, and say how to mend what fails."""
    import asyncio

    from bot.cli.checks import run_checks
    from bot.config import load_settings

    if not asyncio.run(run_checks(load_settings())):
        sys.exit(1)
