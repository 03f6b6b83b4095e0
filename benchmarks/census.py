"""Runs the bot as `python -m bot` does, and prints a count of its Python objects at each SIGUSR1."""

import gc
import json
import runpy
import signal
import sys
from collections import Counter

MARK = "Census: "


def print_census(*_: object) -> None:
    """`kinds` leaves out what was frozen at the start, and what holds no references. `blocks` counts those too."""
    gc.collect()
    blocks = sys.getallocatedblocks()
    kinds = Counter(f"{type(each).__module__}.{type(each).__qualname__}" for each in gc.get_objects())
    print(MARK + json.dumps({"blocks": blocks, "kinds": kinds}))


if __name__ == "__main__":
    signal.signal(signal.SIGUSR1, print_census)
    runpy.run_module("bot", run_name="__main__", alter_sys=True)
