"""What the SDK's client needs from the wire. Failures in mid-reply are in the tests of each engine."""

import asyncio
import ssl

import aiohttp
import httpx2
import openai
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from bot.engines import openai_api
from bot.engines.openai_api import Endpoint
from bot.engines.transport import AiohttpTransport
from tests.standin.discord.certificate import write_certificate
from tests.standin.openai import OpenAIStandIn


async def describe(request):
    """Tells the client what arrived, compressed, and with a long header."""
    port = request.transport.get_extra_info("peername")[1]
    seen = {"port": port, "path": request.raw_path, "key": request.headers.get("Authorization")}
    response = web.json_response(seen, headers={"X-Long": "x" * 20_000})
    response.enable_compression()
    return response


async def test_requests_share_a_connection_and_arrive_as_they_were_written():
    async with RawTestServer(describe) as server:
        endpoint = Endpoint(f"http://127.0.0.1:{server.port}/a%2Fb", "secret", "OPENAI")
        async with endpoint.connect(retries=0) as client:
            first, second = [await client.get("/models", cast_to=object) for _ in range(2)]
    assert first == second
    assert (first["path"], first["key"]) == ("/a%2Fb/models", "Bearer secret")


async def test_a_password_in_the_address_is_sent_once():
    async with RawTestServer(describe) as server:
        endpoint = Endpoint(f"http://ana:pw@127.0.0.1:{server.port}", None, "OPENAI")
        async with endpoint.connect(retries=0) as client:
            assert (await client.get("/models", cast_to=object))["key"] == "Basic YW5hOnB3"


async def test_a_certificate_is_checked(tmp_path):
    certificate, key = write_certificate(tmp_path)
    serving = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    serving.load_cert_chain(certificate, key)
    server = RawTestServer(describe)
    await server.start_server(ssl=serving)
    url = f"https://127.0.0.1:{server.port}"
    trusting = ssl.create_default_context(cafile=certificate)
    transport = AiohttpTransport(trusting, max_connections=1, keep_alive_s=1, connect_s=30)
    async with server, httpx2.AsyncClient(transport=transport) as trustful:
        assert (await trustful.get(url)).status_code == 200
        async with Endpoint(url, None, "OPENAI").connect(retries=0) as client:
            with pytest.raises(openai.APIConnectionError):
                await client.get("/models", cast_to=object)


async def test_an_answer_that_is_not_http_is_a_failure_to_connect():
    async def babble(reader, writer):
        await reader.readline()
        writer.write(b"SSH-2.0\r\n\r\n")
        writer.close()

    async with await asyncio.start_server(babble, "127.0.0.1", 0) as server:
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        async with Endpoint(url, None, "OPENAI").connect(retries=0) as client:
            with pytest.raises(openai.APIConnectionError):
                await client.get("/models", cast_to=object)


async def test_looking_up_the_name_falls_under_the_deadline_for_connecting(monkeypatch):
    monkeypatch.setattr(aiohttp.DefaultResolver, "resolve", lambda *_, **__: asyncio.Event().wait())
    transport = AiohttpTransport(ssl.create_default_context(), max_connections=1, keep_alive_s=1, connect_s=0.01)
    async with asyncio.timeout(60), httpx2.AsyncClient(transport=transport) as client:
        with pytest.raises(httpx2.ConnectError):
            await client.get("http://localhost:1")


@pytest.mark.parametrize("variable", ["http_proxy", "all_proxy"])
async def test_a_server_elsewhere_is_reached_through_the_proxy(variable, monkeypatch):
    monkeypatch.setattr(openai_api, "LOOPBACK_HOSTS", set())
    for name in ("no_proxy", "http_proxy", "https_proxy", "all_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    async with OpenAIStandIn(models=["direct"]) as server, OpenAIStandIn(models=["proxied"]) as proxy:
        monkeypatch.setenv(variable, proxy.origin)
        endpoint = Endpoint(server.url, None, "OPENAI")
        async with endpoint.connect(retries=0) as client:
            assert list(await endpoint.check(client)) == ["proxied"]
