"""`python -m bot`, the same as `sayable`."""

from bot.cli import main

main()
