"""Forks the bot's processes from one that has imported its largest libraries and compiled the usual languages.

That is most of a start. Each bot is still a process of its own, which runs as `python -m bot` does.
`ForkServer` starts this module, and sends it a request for each bot.
"""

import asyncio
import gc
import importlib
import json
import os
import socket
import subprocess
import sys
import time
from types import SimpleNamespace

from tests.standin import launcher

# `bot` itself only turns telemetry off. aiohttp, and so discord.py, must wait: it reads SSL_CERT_FILE as it loads.
PRELOADED = (
    *("bot", "alembic.command", "av", "babel.dates", "babel.numbers", "httpcore2", "huggingface_hub.hf_api", "numpy"),
    *("onnxruntime", "openai.resources.audio", "openai.resources.chat", "prometheus_client", "pydantic", "rapidfuzz"),
    *("regex", "sqlalchemy.dialects.postgresql", "sqlalchemy.dialects.sqlite", "sqlalchemy.ext.asyncio", "typer"),
)
USUAL_LANGUAGES = ("en", "es")
MOST_REQUEST_BYTES = 2**16


class ForkServer:
    def __init__(self):
        self._process = None

    def bot_process(self, *args, **options):
        """Takes the place of `BotProcess`."""
        return _ForkedBot(self, *args, **options)

    def send(self, request, descriptors):
        if self._process is None:
            self._start()
        socket.send_fds(self._requests, [json.dumps(request).encode()], descriptors)

    def close(self):
        if self._process:
            self._requests.close()
            self._process.wait()

    def _start(self):
        self._requests, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        usual_environment = launcher.BotProcess(None)._env
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-m", __name__], stdin=theirs, stdout=subprocess.DEVNULL, env=usual_environment
            )


class _ForkedBot(launcher.BotProcess):
    def __init__(self, server, *args, **options):
        super().__init__(*args, **options)
        self._server = server

    async def __aenter__(self):
        (output, their_output), (status, their_status) = os.pipe(), os.pipe()
        request = {"args": list(map(str, self._args)), "env": self._env, "cwd": str(self._cwd)}
        self._server.send(request, [their_output, their_status])
        os.close(their_output)
        os.close(their_status)
        output, status = await _reading(output), await _reading(status)
        self._process = _Grandchild(int(await status.readline()), output, status)
        self._reader = asyncio.create_task(self._read())
        return self


class _Grandchild:
    """What `BotProcess` needs of an asyncio process."""

    def __init__(self, pid, output, status):
        self.pid, self.stdout = pid, output
        self._ending = asyncio.create_task(status.read())

    @property
    def returncode(self):
        return int(self._ending.result()) if self._ending.done() else None

    async def wait(self):
        return int(await asyncio.shield(self._ending))


async def _reading(descriptor):
    reader = asyncio.StreamReader(launcher.LINE_LIMIT_BYTES)
    pipe = os.fdopen(descriptor, "rb", buffering=0)
    await asyncio.get_running_loop().connect_read_pipe(lambda: asyncio.StreamReaderProtocol(reader), pipe)
    return reader


def _serve():
    gc.disable()
    for name in PRELOADED:
        importlib.import_module(name)
    _compile_languages()
    assert "aiohttp" not in sys.modules, "take the library that imports it out of PRELOADED"
    gc.freeze()
    gc.enable()
    requests, watchers = socket.socket(fileno=os.dup(0)), []
    while (received := socket.recv_fds(requests, MOST_REQUEST_BYTES, 2))[0]:
        request, (output, status) = json.loads(received[0]), received[1]
        if not (watcher := os.fork()):
            requests.close()
            _fork_and_watch(output, status)
            _become_the_bot(request, output)
            return
        watchers.append(watcher)
        os.close(output)
        os.close(status)
    for watcher in watchers:
        os.waitpid(watcher, 0)


def _compile_languages():
    from bot.conversation.warm_up import warm_up

    asyncio.run(warm_up(SimpleNamespace(service="any"), "en", is_starter_model=False, languages=USUAL_LANGUAGES))


def _fork_and_watch(output, status):
    """Returns only in the new process. Its parent writes the new id to `status`, and later the exit code."""
    if pid := os.fork():
        os.close(output)
        os.write(status, b"%d\n" % pid)
        os.write(status, b"%d" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
        os._exit(0)
    os.close(status)


def _become_the_bot(request, output):
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(output, 1)
    os.dup2(output, 2)
    os.close(output)
    os.chdir(request["cwd"])
    os.environ.update(request["env"])
    time.tzset()
    sys.argv[1:] = request["args"]
    if _needs_a_cold_start():
        os.execv(sys.executable, [sys.executable, "-m", launcher.__name__, *request["args"]])
    launcher.main()


def _needs_a_cold_start():
    """A constant is set as its module is imported, and a bot with other languages must not find ours loaded."""
    constants = json.loads(os.environ[launcher.PLAN_VARIABLE])["constants"]
    return "LANGUAGES" in os.environ or any(name.partition(":")[0] in sys.modules for name in constants)


if __name__ == "__main__":
    _serve()
