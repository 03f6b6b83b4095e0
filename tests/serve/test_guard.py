"""Who may reach the server, and which of the owner's tools they get."""

import aiohttp
import pytest
from aiohttp.test_utils import make_mocked_request

from bot.assistant.engines import Engines, NoSpeech
from bot.config import Settings
from bot.metrics import Metrics
from bot.serve.api_error import ApiError
from bot.serve.guard import check_request
from bot.serve.startup import open_listener, serving
from bot.store import open_store
from tests.conversation.fakes import FakeModel
from tests.skills.test_assistant import Lamp
from tests.standin.ports import reserved_port

KEY = "a-long-secret"


def refusal(method="GET", path="/v1/models", **headers):
    try:
        check_request(make_mocked_request(method, path, {"Host": "localhost", **headers}), KEY)
    except ApiError as error:
        return error.code
    return None


@pytest.mark.parametrize(
    ("method", "path"),
    [("GET", "/v1/models"), ("GET", "/v1/models/any"), ("POST", "/v1/chat/completions"), ("GET", "/v1/realtime")],
)
def test_every_endpoint_needs_the_key(method, path):
    assert refusal(method, path) == "invalid_api_key"
    assert refusal(method, path, Authorization=f"Bearer {KEY}") is None


def test_the_page_needs_no_key_since_it_is_what_asks_for_one():
    assert refusal(path="/") is None


@pytest.mark.parametrize("given", ["", KEY[:-1], KEY + "x", KEY.upper()])
def test_only_the_whole_key_will_do(given):
    assert refusal(Authorization=f"Bearer {given}") == "invalid_api_key"
    assert refusal(**{"Sec-WebSocket-Protocol": f"realtime, openai-insecure-api-key.{given}"}) == "invalid_api_key"


def test_another_sites_page_is_refused_even_with_the_key():
    assert refusal(Authorization=f"Bearer {KEY}", Origin="https://other.example") == "origin_not_allowed"
    assert refusal(Authorization=f"Bearer {KEY}", Origin="https://localhost") is None


class ModelForPrograms(FakeModel):
    def stream(self, messages, *, options, **request):
        return super().stream(messages, **request)


async def test_a_program_gets_only_the_mcp_tools_that_are_named_for_it_and_need_no_approval(tmp_path):
    port, model = reserved_port(), ModelForPrograms("Okay.", first_token_s=0)
    settings = Settings(serve_port=port, serve_tools=("lamp.dim", "lamp.smash"), mcp_config=tmp_path / "mcp.json")
    tools = [Lamp("dim").tool, Lamp("switch").tool, Lamp("smash", allowed=False).tool]
    engines = Engines(NoSpeech(), model, NoSpeech(), (), False, False, lambda: tools)
    body = {"model": "sayable-written", "messages": [{"role": "user", "content": "Hello?"}]}
    async with (
        open_listener(settings) as listener,
        open_store(None, tmp_path) as store,
        serving(listener, settings, store, engines, Metrics()),
        aiohttp.request("POST", f"http://127.0.0.1:{port}/v1/chat/completions", json=body) as response,
    ):
        assert response.status == 200
    assert model.offered == [["lamp_dim"]]
