"""The real client against a real server. An SDK server takes a second to start, so each test walks through a story."""

import asyncio
import json
import logging
import os
import socket
import subprocess
import sys
from contextlib import AsyncExitStack, asynccontextmanager
from urllib.parse import urlsplit

import psutil
import pytest

from bot import wiring
from bot.cli.checks import check_mcp
from bot.cli.logs import configure_logging
from bot.config import Settings
from bot.engines.mcp import supervisor
from bot.engines.mcp.message_limits import MAX_MESSAGE_BYTES
from bot.engines.protocols import EngineError, Fault
from tests.environment import env_file as env_file
from tests.standin.mcp_server import TOOLS, lines, over_http, release, stdio_entry, write_config


@pytest.fixture(autouse=True)
def brisk(monkeypatch, env_file):
    monkeypatch.setattr(supervisor, "FIRST_RETRY_S", 0.02)
    monkeypatch.setattr(supervisor, "LIST_PAUSE_S", 0)
    monkeypatch.setattr("mcp.client.stdio.PROCESS_TERMINATION_TIMEOUT", 0.05)


@pytest.fixture
def all_logs(monkeypatch, capfd):
    """The bot's own logging at its most talkative. Gives what reached standard error."""
    monkeypatch.setenv("LOG_LEVEL", "DEBUG")
    loggers = [logging.getLogger(name) for name in ("", "bot", "cogs", "mcp", "client")]
    levels = [logger.level for logger in loggers]
    monkeypatch.setattr(loggers[0], "handlers", [])
    configure_logging()
    yield lambda: capfd.readouterr().err
    for logger, level in zip(loggers, levels, strict=True):
        logger.setLevel(level)


@asynccontextmanager
async def pool_of(folder, **servers):
    async with wiring.open_mcp(Settings(mcp_config=write_config(folder, **servers))) as pool:
        await pool.wait_until_tried()
        yield pool


async def until(condition):
    async with asyncio.timeout(120):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


def tool(pool, name):
    return next((tool for tool in pool.tools() if tool.schema.name == name), None)


async def fault_of(call):
    with pytest.raises(EngineError) as caught:
        await call
    return caught.value.fault


def all_gone(folder):
    return not any(psutil.pid_exists(int(pid)) for pid in lines(folder, "pids"))


@pytest.mark.parametrize(("transport", "flags"), [("stdio", ()), ("stdio", ("old",)), ("http", ()), ("http", ("old",))])
async def test_tools_are_listed_called_cancelled_and_changed(tmp_path, monkeypatch, transport, flags):
    monkeypatch.setattr(supervisor, "LIST_EVERY_S", 600)
    async with AsyncExitStack() as stack:
        entry = stdio_entry(tmp_path, *flags)
        if transport == "http":
            entry = {"url": (await stack.enter_async_context(over_http(tmp_path, *flags))).url}
        pool = await stack.enter_async_context(
            pool_of(tmp_path, s=entry | {"allow": ["echo"], "discord_servers": [1, "2"]})
        )
        assert [each.schema.name for each in pool.tools()] == [f"s_{name}" for name in sorted(TOOLS)]
        assert [each.own_name for each in pool.tools() if each.is_allowed] == ["echo"]
        assert tool(pool, "s_echo").guild_ids == {1, 2}

        waiting, abandoned = (asyncio.create_task(tool(pool, "s_slow").call({})) for _ in range(2))
        await until(lambda: lines(tmp_path, "calls") == ["slow", "slow"])
        assert (await tool(pool, "s_echo").call({"text": "día 页"})).endswith("<tool_text>\ndía 页\n</tool_text>")
        abandoned.cancel()
        await until(lambda: lines(tmp_path, "cancelled"))
        with monkeypatch.context() as patch:
            patch.setattr(supervisor, "CALL_DEADLINE_S", 0.05)
            assert await fault_of(tool(pool, "s_slow").call({})) == Fault.STALLED
        release(tmp_path)
        assert "Done." in await waiting and abandoned.cancelled()

        for bad in ("\ud83d", float("nan"), object()):
            assert await fault_of(tool(pool, "s_append").call({"text": bad})) == Fault.REFUSED
        await tool(pool, "s_append").call({"text": "milk"})
        assert lines(tmp_path, "appended") == ["milk"]
        refusal = await tool(pool, "s_refuse").call({"text": "No such city."})
        assert refusal.startswith("The tool reported an error.") and "No such city." in refusal
        result = {"content": [{"type": "image", "data": "AAAA", "mimeType": "image/png"}], "isError": True}
        pictured = await tool(pool, "s_give").call({"result": json.dumps(result)})
        assert pictured.startswith("The tool reported an error.") and "An image" in pictured
        assert len(await tool(pool, "s_huge").call({"size": 2_000_000})) < 6300

        added = [7, {"name": "bad", "inputSchema": {"type": "string"}}, {"name": "new", "description": 5}]
        (tmp_path / "tools.json").write_text(json.dumps(added))
        await tool(pool, "s_announce").call({})
        await until(lambda: tool(pool, "s_new"))
        assert len(pool.tools()) == len(TOOLS) + 1 and len(pool.statuses()[0].notes) == 2
        assert len(lines(tmp_path, "pids")) == 1
        echo = tool(pool, "s_echo")
    assert all_gone(tmp_path) and not pool.tools()
    assert await fault_of(echo.call({"text": "late"})) == Fault.UNREACHABLE


async def test_a_child_is_restarted_and_no_call_is_repeated(tmp_path, monkeypatch):
    async def restarted(times):
        await until(lambda: len(lines(tmp_path, "pids")) > times and pool.tools())

    async with pool_of(tmp_path, s=stdio_entry(tmp_path, "bare")) as pool:
        before = {each.own_name: each for each in pool.tools()}
        assert await fault_of(before["crash"].call({})) == Fault.CUT_OFF
        await restarted(1)
        psutil.Process(int(lines(tmp_path, "pids")[-1])).kill()
        await restarted(2)
        assert await fault_of(before["huge"].call({"size": MAX_MESSAGE_BYTES})) == Fault.CUT_OFF
        await until(lambda: "too large" in (pool.statuses()[0].trouble or ""))
        await restarted(3)
        assert [each.schema for each in pool.tools()] == [each.schema for each in before.values()]

        freezing = asyncio.create_task(before["freeze"].call({}))
        await until(lambda: "freeze" in lines(tmp_path, "calls"))
        freezing.cancel()
        monkeypatch.setattr(supervisor, "CALL_DEADLINE_S", 0.2)
        monkeypatch.setattr(supervisor, "LIST_DEADLINE_S", 0.2)
        assert await fault_of(before["echo"].call({"text": "Anyone?"})) == Fault.STALLED
        await until(lambda: "did not answer" in (pool.statuses()[0].trouble or ""))  # its list, this time
    assert lines(tmp_path, "calls") == ["crash", "huge", "freeze"]
    assert all_gone(tmp_path)


async def test_an_http_server_needs_its_key_and_may_come_and_go(tmp_path, monkeypatch, env_file, all_logs):
    monkeypatch.setattr(supervisor, "LIST_EVERY_S", 0.1)
    monkeypatch.setattr(supervisor, "LAST_RETRY_S", 0.2)
    env_file.write_text("NOTES_KEY=sesame\n")
    async with over_http(tmp_path, "key", "json", "old") as served:
        good = {"url": served.url + "?key=${NOTES_KEY}", "headers": {"Authorization": "Bearer ${NOTES_KEY}"}}
        async with pool_of(tmp_path, keyless={"url": served.url}, lost=good | {"url": f"{served.url}/sesame"}) as pool:
            keyless, lost = (status.trouble for status in pool.statuses())
            assert "HTTP 401" in keyless and "HTTP 404" in lost
        async with pool_of(tmp_path, s=good) as pool:
            assert await fault_of(tool(pool, "s_huge").call({"size": MAX_MESSAGE_BYTES})) == Fault.CUT_OFF
            await until(pool.tools)
            served.process.kill()
            await until(lambda: "cannot be reached" in (pool.statuses()[0].trouble or ""))
            async with over_http(tmp_path, "key", port=urlsplit(served.url).port):
                await until(pool.tools)
                assert await fault_of(tool(pool, "s_crash").call({})) == Fault.CUT_OFF
    assert lines(tmp_path, "calls") == ["huge", "crash"]
    logged = all_logs()
    assert "HTTP 401" in logged and "sesame" not in logged


async def test_a_child_gets_no_secret_and_puts_none_in_the_log(tmp_path, monkeypatch, env_file, all_logs):
    monkeypatch.setenv("DISCORD_TOKEN", "the-bots-own")
    env_file.write_text("OPENAI_API_KEY=the-bots-own\nnotes_key='sesame'\n")
    entry = stdio_entry(tmp_path, "bare", env={"KEY": "${NOTES_KEY}"})
    chatty = {"command": sys.executable, "args": ["-c", "print('${NOTES_KEY}')"]}
    async with pool_of(tmp_path, s=entry, chatty=chatty) as pool:
        variables = await tool(pool, "s_environment").call({"text": "my diagnosis"})
    assert '"KEY": "sesame"' in variables and "the-bots-own" not in variables
    logged = all_logs()
    assert "is up" in logged and "sesame" not in logged and "diagnosis" not in logged


def silent_entry(folder):
    script = "import os, time; print(os.getpid(), file=open('pids', 'a'), flush=True); time.sleep(600)"
    return {"command": sys.executable, "args": ["-c", script], "cwd": str(folder)}


async def test_nothing_waits_for_a_server_that_hangs_at_start(tmp_path):
    async with wiring.open_mcp(Settings(mcp_config=write_config(tmp_path, s=silent_entry(tmp_path)))) as pool:
        await until(lambda: lines(tmp_path, "pids"))
        assert not pool.tools() and "still starting" in pool.statuses()[0].trouble
    await until(lambda: all_gone(tmp_path))  # one that is killed in the middle of its start is reaped a moment later


async def test_a_server_that_never_answers_is_given_up(tmp_path, monkeypatch):
    monkeypatch.setattr(supervisor, "START_DEADLINE_S", 0.3)
    with socket.create_server(("127.0.0.1", 0)) as deaf:
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        async with pool_of(tmp_path, a=silent_entry(tmp_path), b={"url": url}, c={"url": f"{url}/sse"}) as pool:
            assert all("did not answer in time" in status.trouble for status in pool.statuses())
    assert all_gone(tmp_path)


async def test_retries_slow_down_and_are_logged_once(tmp_path, monkeypatch, caplog):
    delays, sleep = [], asyncio.sleep

    async def noted(delay):
        if asyncio.current_task() is not test and delay:
            delays.append(delay)
        await sleep(0)

    test = asyncio.current_task()
    monkeypatch.setattr(supervisor, "LAST_RETRY_S", 0.2)
    monkeypatch.setattr(asyncio, "sleep", noted)
    async with pool_of(tmp_path, s={"command": str(tmp_path / "missing")}):
        await until(lambda: len(delays) >= 6)
    assert delays[:6] == [0.02, 0.04, 0.08, 0.16, 0.2, 0.2]
    assert caplog.text.count("was not found") == 1


async def test_doctor_has_a_line_for_each_server(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(supervisor, "FIRST_RETRY_S", 600)
    many = [{"name": f"t{number}"} for number in range(200)]
    (tmp_path / "tools.json").write_text(json.dumps([{"name": "bad", "inputSchema": []}, *many]))
    config = write_config(
        tmp_path,
        notes=stdio_entry(tmp_path, "bare", allow=["echo", "apend"], autoApprove=["slow"]),
        missing={"command": str(tmp_path / "missing")},
        nowhere={"command": sys.executable, "cwd": str(tmp_path / "missing")},
        quits={"command": sys.executable, "args": ["-c", ""]},
        unset={"command": "${NOT_SET_ANYWHERE}"},
        off={"command": "x", "disabled": True},
    )
    assert not await check_mcp(Settings(mcp_config=config))
    notes, *failures = capsys.readouterr().out.splitlines()
    assert notes.startswith("ok      mcp         notes has 99 tool(s), of which 1 run without asking.")
    assert all(part in notes for part in ("'bad' is left out", "at most 100", "has 'apend'", "'autoApprove'"))
    for line, cause in zip(failures, ("was not found", '"cwd"', "exited", "${NOT_SET_ANYWHERE}"), strict=True):
        assert line.startswith("FAILED  mcp") and cause in line
    assert not lines(tmp_path, "calls")

    assert not await check_mcp(Settings(mcp_config=tmp_path / "none.json"))
    assert "no such file" in capsys.readouterr().out
    assert await check_mcp(Settings()) and not capsys.readouterr().out


WITHOUT = """
import asyncio, sys
from bot import wiring
from bot.config import Settings

async def main():
    async with wiring.open_mcp(Settings()) as pool:
        await pool.wait_until_tried()
        assert not pool.tools() and not pool.statuses() and "mcp" not in sys.modules

asyncio.run(main())
"""


def test_the_sdk_is_not_loaded_without_a_config():
    subprocess.run(
        [sys.executable, "-c", WITHOUT], env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}, check=True
    )
