"""A kept connection that the server has closed costs a request nothing."""

import asyncio
import ssl

import httpx2
import pytest

from bot.engines import transport as transports
from bot.engines.transport import AiohttpTransport


async def statuses(answers_on_a_connection, requests):
    """The server answers so many requests on each connection, and closes it at the next."""

    async def serve(reader, writer):
        for _ in range(answers_on_a_connection):
            await reader.readuntil(b"the end")
            writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n")
        await reader.read(1)
        writer.close()

    transport = AiohttpTransport(
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), max_connections=1, keep_alive_s=60, connect_s=60
    )
    async with (
        await asyncio.start_server(serve, "127.0.0.1") as server,
        httpx2.AsyncClient(transport=transport) as client,
    ):
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/"
        return [(await client.post(url, content=b"the end")).status_code for _ in range(requests)]


async def test_the_request_goes_out_again_on_a_new_connection():
    assert await statuses(1, requests=3) == [200] * 3


async def test_a_new_connection_that_is_closed_is_a_failure():
    with pytest.raises(httpx2.ConnectError):
        await statuses(0, requests=1)


async def test_a_request_that_the_server_had_time_to_read_is_not_sent_again(monkeypatch):
    monkeypatch.setattr(transports, "ALREADY_CLOSED_S", 0)
    with pytest.raises(httpx2.ConnectError):
        await statuses(1, requests=2)
