"""Keeps a whole run short and repeatable, when several workers share few cores."""

import contextlib
import gc
import sys

import pytest
from hypothesis import HealthCheck, settings

from bot.engines.local.cores import limit_spinning

# A long file that began last would run on alone, with the other workers idle. So these go first, longest first.
# Calls mostly wait and the others only compute, so they are mixed, which keeps the cores busy throughout.
SLOW_FIRST = [
    *("e2e/test_voice.py", "e2e/test_running.py", "e2e/test_text.py", "filters/test_examples.py"),
    *("e2e/test_consent.py", "e2e/test_call.py", "e2e/test_room.py", "cli/test_chat.py", "e2e/test_skills.py"),
    *("serve/test_serving.py", "e2e/test_presence.py", "filters/test_laws.py", "serve/test_realtime.py"),
    *("cli/test_demo.py", "e2e/", "serve/", "link/", "engines/", "cli/", "test_language_folders.py", "release/"),
]
USUAL_THRESHOLDS = gc.get_threshold()

# The same code gets the same examples, however busy the machine is.
settings.register_profile("steady", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("steady")


def pytest_configure(config):
    limit_spinning()  # the bot does so before it imports llama.cpp, which tests import as they are collected
    config.option.loadscopereorder = False  # xdist would begin with the files that have the most tests


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is imported stays. Walking it again takes the collector seconds, and stalls the stand-ins in a call."""
    gc.set_threshold(100_000)
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(*USUAL_THRESHOLDS)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    """The first worker to reach a file rewrites its assertions. The others wait, and load its bytecode."""
    if not isinstance(collector, pytest.Module) or sys.dont_write_bytecode or sys.platform == "win32":
        return (yield)
    import fcntl

    with collector.path.open("rb") as source:
        fcntl.flock(source, fcntl.LOCK_EX)
        if any(collector.path.parent.glob(f"__pycache__/{collector.path.stem}.*pytest*.pyc")):
            fcntl.flock(source, fcntl.LOCK_UN)
        return (yield)


def pytest_collection_modifyitems(config, items):
    if hasattr(config, "workerinput"):
        items.sort(key=_rank)


def _rank(item):
    name = item.nodeid.removeprefix("tests/")
    return next((rank for rank, start in enumerate(SLOW_FIRST) if name.startswith(start)), len(SLOW_FIRST))


@pytest.fixture(scope="session", autouse=True)
def _time_to_acknowledge():
    """Discord waits three seconds, which a busy machine can miss. A locked database still outlasts this."""
    if interactions := sys.modules.get("tests.standin.discord.interactions"):
        interactions.ACKNOWLEDGE_S = 15.0


@pytest.fixture(scope="session", autouse=True)
def _forked_bots():
    """Only on Linux is it safe to fork with these libraries loaded. Benchmarks and tests/cli start the bot cold."""
    if sys.platform != "linux" or (world := sys.modules.get("tests.e2e.world")) is None:
        yield
        return
    from tests.e2e.fork_server import ForkServer

    with contextlib.closing(ForkServer()) as server:
        world.World.new_process = server.bot_process
        yield
