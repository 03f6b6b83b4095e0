"""Carries the OpenAI SDK's requests over aiohttp, which takes a fraction of the CPU that its usual transport does.

Everything above the wire stays with the SDK's client: redirects, cookies, decompression and retries.
"""

import ssl
import time
from collections.abc import AsyncIterator
from functools import partial
from types import SimpleNamespace

import aiohttp
import httpx2
from yarl import URL

# aiohttp's own 8 kB is less than some gateways put in a cookie.
MAX_HEADER_BYTES = 64 * 1024
# A connection that was already closed shows it within a round trip. Any later, the server has read the request.
ALREADY_CLOSED_S = 1.0


class AiohttpTransport(httpx2.AsyncBaseTransport):
    """Knows no proxies. Only connecting has a deadline."""

    def __init__(self, tls: ssl.SSLContext, *, max_connections: int, keep_alive_s: float, connect_s: float) -> None:
        self._tls = tls
        self._max_connections = max_connections
        self._keep_alive_s = keep_alive_s
        self._connect_s = connect_s
        self._session: aiohttp.ClientSession | None = None

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        try:
            response = await self._send(request)
        except (aiohttp.ClientError, OSError) as error:
            raise httpx2.ConnectError(type(error).__name__, request=request) from error
        return httpx2.Response(response.status, headers=response.raw_headers, stream=_Body(response))

    async def aclose(self) -> None:
        if self._session:
            await self._session.close()

    async def _send(self, request: httpx2.Request) -> aiohttp.ClientResponse:
        """A server may close a kept connection just as it is used again, as llama.cpp does after each stream.

        The request then goes out on another at once. The SDK would wait half a second first, or give up.
        """
        # A session needs a running event loop, which there may not have been at first.
        self._session = self._session or self._open_session()
        connection = SimpleNamespace(reused=False)
        send = partial(
            self._session.request,
            request.method,
            URL(str(request.url.copy_with(userinfo=b"") if request.url.userinfo else request.url), encoded=True),
            headers=request.headers.multi_items(),
            # In one piece, because a form would otherwise leave in twenty.
            data=await request.aread() or None,
            allow_redirects=False,
            trace_request_ctx=connection,
        )
        began_s = time.monotonic()
        try:
            return await send()
        except (aiohttp.ClientOSError, aiohttp.ServerDisconnectedError, aiohttp.ClientConnectionResetError):
            if not connection.reused or time.monotonic() - began_s >= ALREADY_CLOSED_S:
                raise
        return await send()

    def _open_session(self) -> aiohttp.ClientSession:
        tracing = aiohttp.TraceConfig()
        tracing.on_connection_reuseconn.append(_note_reuse)
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(
                ssl=self._tls, limit=self._max_connections, keepalive_timeout=self._keep_alive_s
            ),
            timeout=aiohttp.ClientTimeout(connect=self._connect_s),  # `sock_connect` leaves out the name's lookup
            cookie_jar=aiohttp.DummyCookieJar(),
            auto_decompress=False,
            trace_configs=[tracing],
            max_field_size=MAX_HEADER_BYTES,
        )


async def _note_reuse(_session: object, context: SimpleNamespace, _details: object) -> None:
    context.trace_request_ctx.reused = True


class _Body(httpx2.AsyncByteStream):
    def __init__(self, response: aiohttp.ClientResponse) -> None:
        self._response = response

    async def __aiter__(self) -> AsyncIterator[bytes]:
        try:
            while block := await self._response.content.readany():
                yield block
        except (aiohttp.ClientError, aiohttp.http.HttpProcessingError, OSError) as error:
            raise httpx2.ReadError(type(error).__name__) from error

    async def aclose(self) -> None:
        """The connection is kept if the body was read to its end. Otherwise closing it tells the server to stop."""
        self._response.release()
