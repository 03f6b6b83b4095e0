"""Real processes: starting together, and dying without warning."""

import asyncio
import sys
from asyncio.subprocess import PIPE
from contextlib import AsyncExitStack, asynccontextmanager

from bot.store import open_store

WRITER = """
import asyncio, sys
from dataclasses import replace
from pathlib import Path
from sqlalchemy import Engine, event
from bot.store import open_store

def wait_before_commit(connection):
    print("writing", flush=True)
    sys.stdin.read()

async def main(url, name):
    print("ready", flush=True)
    input()
    async with open_store(url, Path()) as store:
        await store.update_server(1, lambda old: replace(old, names=(*old.names, name)))
        print("confirmed", flush=True)
        input()
        event.listen(Engine, "commit", wait_before_commit)
        # More than SQLite's page cache holds, so the unfinished write reaches the file itself.
        await store.update_server(1, lambda old: replace(old, names=(), persona="x" * 4_000_000))

asyncio.run(main(*sys.argv[1:]))
"""


@asynccontextmanager
async def writer(url, name):
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", WRITER, url, name, stdin=PIPE, stdout=PIPE)
    try:
        assert await said(process) == b"ready"
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()


async def said(process):
    return (await process.stdout.readline()).strip()


async def test_two_processes_create_the_database_at_once_and_a_kill_loses_nothing(database_url, tmp_path):
    async with AsyncExitStack() as killed_on_exit:
        writers = [await killed_on_exit.enter_async_context(writer(database_url, name)) for name in "ab"]
        for process in writers:
            process.stdin.write(b"\n")
        assert [await said(process) for process in writers] == [b"confirmed"] * 2
        writers[0].stdin.write(b"\n")
        assert await said(writers[0]) == b"writing"

    async with open_store(database_url, tmp_path) as store:
        settings = await store.server(1)
    assert (sorted(settings.names), settings.persona) == (["a", "b"], "")
