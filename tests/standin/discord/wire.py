"""What the gateway and the voice server share: ids, and a websocket that can be written to without awaiting."""

import asyncio
import contextlib
import itertools
import json

from aiohttp import WSMsgType, web

# Real ids carry a time in their high bits, and a server's shard is taken from those bits.
_ids = itertools.count(1_300_000_000_000_000_000 >> 22)
OUTBOX_MESSAGES = 100_000


def snowflake():
    return next(_ids) << 22


class Socket:
    """Sends in the order it was told to. `caught_up` is true once the client has handled all before the last `sync`."""

    def __init__(self, request, on_caught_up=lambda: None):
        self.response = web.WebSocketResponse(autoping=False, compress=False, timeout=1)
        self._request = request
        self._on_caught_up = on_caught_up
        self._outbox = asyncio.Queue(OUTBOX_MESSAGES)
        self._pings = 0
        self.client_close_code = None

    async def __aenter__(self):
        await self.response.prepare(self._request)
        self._writer = asyncio.create_task(self._write())
        return self

    async def __aexit__(self, *_):
        self._outbox.put_nowait(None)
        await self._writer

    async def __aiter__(self):
        """Gives dicts and bytes."""
        while True:
            message = await self.response.receive()
            if message.type is WSMsgType.TEXT:
                yield json.loads(message.data)
            elif message.type is WSMsgType.BINARY:
                yield message.data
            elif message.type is WSMsgType.PONG:
                self._pings -= 1
                self._on_caught_up()
            elif message.type is WSMsgType.PING:
                await self.response.pong(message.data)
            else:
                self.client_close_code = message.data if message.type is WSMsgType.CLOSE else None
                return

    @property
    def caught_up(self):
        return self._pings == 0

    def send(self, message):
        send = self.response.send_bytes if isinstance(message, bytes) else self.response.send_json
        self._outbox.put_nowait(lambda: send(message))

    def sync(self):
        # A client answers a ping only when it gets to it, after the messages before it.
        self._pings += 1
        self._outbox.put_nowait(self.response.ping)

    def close(self, code):
        """1006 drops the TCP connection, as it does for real."""
        if code != 1006:
            self._outbox.put_nowait(lambda: self.response.close(code=code))
        elif self._request.transport:
            self._request.transport.abort()

    async def _write(self):
        while step := await self._outbox.get():
            with contextlib.suppress(ConnectionError):
                await step()
