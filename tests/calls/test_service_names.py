"""What members are told of the owner's servers."""

from types import SimpleNamespace

import pytest

from bot.assistant.metering import MeteredVoice
from bot.assistant.quota import Payer
from bot.assistant.service_names import address_withheld
from bot.engines.protocols import EngineError, Fault, Line
from bot.engines.web.search import ask_searxng
from tests.standin.service import dead_origin

OWNERS = "server chosen by the bot's owner"


@pytest.mark.parametrize(
    ("service", "message", "told"),
    [
        ("gpu.lan:8000", "gpu.lan:8000 answered with HTTP 503.", f"A {OWNERS} answered with HTTP 503."),
        ("[::1]:80", "Cannot reach [::1]:80. Check it.", f"Cannot reach a {OWNERS}. Check it."),
        ("server", "server does not answer like a server.", f"A {OWNERS} does not answer like a server."),
        ("api.groq.com", "api.groq.com answered with HTTP 429.", "Groq answered with HTTP 429."),
        ("Microsoft Edge", "Microsoft Edge sent no audio.", "Microsoft Edge sent no audio."),
        (None, "The embedded model is busy.", "The embedded model is busy."),
    ],
)
def test_an_error_keeps_all_but_the_address(service, message, told):
    with pytest.raises(EngineError) as failure, address_withheld(service):
        raise EngineError(Fault.OVERLOADED, message)
    assert (str(failure.value), failure.value.fault) == (told, Fault.OVERLOADED)


async def test_a_voices_error_has_no_address():
    async def speak(line):
        raise EngineError(Fault.STALLED, "gpu.lan did not answer in time.")
        yield

    voice = MeteredVoice(SimpleNamespace(service="gpu.lan", speak=speak), None, Payer(1, 2), is_paid=False)
    with pytest.raises(EngineError, match=f"^A {OWNERS} did not"):
        await anext(voice.speak(Line("Hello.")))


async def test_the_model_is_not_told_where_the_search_server_is():
    with pytest.raises(EngineError, match="SEARCH_URL") as failure:
        await ask_searxng(dead_origin(), "tides")
    assert "127.0.0.1" not in str(failure.value)
