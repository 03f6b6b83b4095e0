"""A connection to OpenAI or a compatible server, and what its failures mean.

A server's own error text is never passed on, because it can quote the key or the conversation.
"""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing, contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies

import httpx2
import openai
from pydantic import SecretStr

from bot.engines.chat.listing import list_entries
from bot.engines.failures import LOOPBACK_HOSTS, http_fault, unreachable
from bot.engines.opening import EngineSettings, has_model_server, reveal
from bot.engines.protocols import EngineError, Fault
from bot.engines.providers import PROVIDERS, provider_at
from bot.engines.shutdowns import Shutdown
from bot.engines.transport import AiohttpTransport

OPENAI_URL = PROVIDERS["OpenAI"].url
CONNECT_DEADLINE_S = 5.0
START_DEADLINE_S = 10.0
# A restricted key or a small server may do its work and yet not list its models.
NO_LIST_STATUSES = {403, 404, 405, 501}
# The default of 5 s would put a new TLS handshake in front of most replies.
KEEP_ALIVE_S = 120.0
MAX_CONNECTIONS = 100
LONGEST_RETRY_WAIT_S = 2.0
MAX_COMPLAINT_BYTES = 64 * 1024
# Gemini refuses a key with a 400.
ABOUT_A_BAD_KEY = re.compile(r"api key (not valid|expired)|(valid|incorrect) api key", re.IGNORECASE)
# Anthropic reports an empty account with a 400.
ABOUT_CREDIT = re.compile(r"credit balance", re.IGNORECASE)
NO_MODEL_STATUSES = {400, 404, 410}
# These parts of an error quote the request or the reply, whose words must not be taken for the server's.
QUOTING_FIELDS = {"input", "flagged_input", "failed_generation"}

# Reading the system's certificates takes a tenth of a second, so the clients share them.
_ssl_context = cache(httpx2.create_ssl_context)

# At the debug level the SDK logs whole requests, and so what people said.
for _name in ("openai", "httpx2", "httpcore2"):
    logging.getLogger(_name).setLevel(logging.WARNING)


class StatusError(EngineError):
    """A failure that the server itself reported."""

    def __init__(self, fault: Fault, message: str, *, is_the_key: bool, may_be_the_model: bool) -> None:
        super().__init__(fault, message)
        self.is_the_key = is_the_key
        self.may_be_the_model = may_be_the_model


@dataclass(frozen=True)
class Endpoint:
    """`prefix` starts the names of the settings that `url` and `key` came from, for messages."""

    url: str
    key: str | None = field(repr=False)
    prefix: str
    label: str | None = None

    @property
    def is_openai(self) -> bool:
        return provider_at(self.url) is PROVIDERS["OpenAI"]

    @property
    def service(self) -> str:
        return self.label or ("OpenAI" if self.is_openai else urlsplit(self.url).netloc.rpartition("@")[2])

    def connect(self, *, retries: int) -> openai.AsyncOpenAI:
        trust_env = urlsplit(self.url).hostname not in LOOPBACK_HOSTS
        tls = _ssl_context(trust_env=trust_env)
        transport = AiohttpTransport(
            tls, max_connections=MAX_CONNECTIONS, keep_alive_s=KEEP_ALIVE_S, connect_s=CONNECT_DEADLINE_S
        )
        may_use_proxy = trust_env and not getproxies().keys().isdisjoint(("http", "https", "all"))
        return openai.AsyncOpenAI(
            base_url=self.url,
            # Given no key, the SDK would send this server the OPENAI_API_KEY of the environment.
            api_key=self.key or "none",
            max_retries=retries,
            # Keep-alive comments defeat a read timeout, so each caller keeps its own deadline.
            timeout=httpx2.Timeout(None, connect=CONNECT_DEADLINE_S),
            http_client=openai.DefaultAsyncHttpxClient(
                trust_env=trust_env,
                verify=tls,
                transport=None if may_use_proxy else transport,
                limits=httpx2.Limits(max_connections=MAX_CONNECTIONS, keepalive_expiry=KEEP_ALIVE_S),
                event_hooks={"response": [_forgo_a_long_wait, _limit_a_complaint]},
            ),
        )

    async def check(self, client: openai.AsyncOpenAI) -> dict[str, dict[str, Any]]:
        """Finds a wrong address or key, without asking for any work. Returns the models that are listed, if any."""
        with self.explained("its log"):
            try:
                async with asyncio.timeout(START_DEADLINE_S):
                    response = await client.get("/models", cast_to=httpx2.Response)
            except openai.APIStatusError as error:
                if error.status_code not in NO_LIST_STATUSES:
                    raise
                return {}
        with suppress(ValueError, TypeError, AttributeError):
            return list_entries(response.json())
        return {}

    @contextmanager
    def explained(self, choices: str, shutdown: Shutdown | None = None) -> Iterator[None]:
        """Turns any failure of a request into an EngineError. `choices` names the settings that shaped it."""
        try:
            yield
        except TimeoutError as error:
            raise EngineError(
                Fault.STALLED, f"{self.service} did not answer in time. Try again, or check its load and {choices}."
            ) from error
        except (openai.APIConnectionError, httpx2.HTTPError) as error:
            raise unreachable(self.url, f"{self.prefix}_BASE_URL") from error
        except openai.APIStatusError as error:
            raise self.refusal(error.status_code, complaint_of(error), choices, shutdown) from None
        except (openai.OpenAIError, ValueError, TypeError, AttributeError, RecursionError):
            # The SDK does not validate answers, so a wrong one fails wherever it is first used.
            raise EngineError(
                Fault.REFUSED,
                f"{self.service} does not answer like an OpenAI-compatible server. "
                f"Check {self.prefix}_BASE_URL, which usually ends in /v1.",
            ) from None

    def refusal(self, status: int, complaint: str, choices: str, shutdown: Shutdown | None) -> EngineError:
        is_the_key = refuses_key(status, complaint)
        lacks_credit = status == 400 and bool(ABOUT_CREDIT.search(complaint))
        may_be_the_model = status in NO_MODEL_STATUSES and not is_the_key and not lacks_credit
        if is_the_key or status == 403:
            remedy = f"It refused the key: check {self.prefix}_API_KEY."
        elif lacks_credit:
            remedy = "The account has no credit: add some."
        elif may_be_the_model and shutdown and shutdown.has_passed:
            remedy = str(shutdown)
        else:
            remedy = self._remedy(status, choices)
        message = f"{self.service} answered with HTTP {status}. {remedy}"
        return StatusError(http_fault(status), message, is_the_key=is_the_key, may_be_the_model=may_be_the_model)

    def _remedy(self, status: int, choices: str) -> str:
        match status:
            case 404 | 405:
                return f"Check {choices}, and {self.prefix}_BASE_URL, which usually ends in /v1."
            case 402 | 429:
                return "A rate limit or the account's credit ran out: wait, or check the account."
            case _ if status >= 500:
                return "It is overloaded, broken or still loading: try again, or read its log."
            case _:
                return f"It refused the request: check {choices}."


def complaint_of(error: openai.APIError) -> str:
    """All that the server said. The SDK's message lacks the code, and all of Gemini's and some of Mistral's text."""
    return " ".join(_strings(error.body))


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _strings(item)
    elif isinstance(value, dict):
        yield from _strings([item for name, item in value.items() if name not in QUOTING_FIELDS])


def refuses_key(status: int, complaint: str) -> bool:
    return status == 401 or (status == 400 and bool(ABOUT_A_BAD_KEY.search(complaint)))


async def _forgo_a_long_wait(response: httpx2.Response) -> None:
    """The SDK would obey a Retry-After of up to two minutes, while somebody waits in silence for an answer."""
    with suppress(KeyError, ValueError):
        if float(response.headers["Retry-After"]) > LONGEST_RETRY_WAIT_S:
            response.headers["X-Should-Retry"] = "false"


async def _limit_a_complaint(response: httpx2.Response) -> None:
    """The SDK reads the whole body of a failure, however long."""
    if not response.is_success:
        whole = httpx2.Response(response.status_code, headers=response.headers, stream=response.stream)
        response.stream = _StartOfBody(whole)
        response.headers.pop("Content-Encoding", None)


class _StartOfBody(httpx2.AsyncByteStream):
    def __init__(self, response: httpx2.Response) -> None:
        self._response = response

    async def __aiter__(self) -> AsyncIterator[bytes]:
        room = MAX_COMPLAINT_BYTES
        async with aclosing(self._response.aiter_bytes()) as blocks:
            async for block in blocks:
                yield block[:room]
                if (room := room - len(block)) <= 0:
                    return

    async def aclose(self) -> None:
        await self._response.aclose()


def model_endpoint(settings: EngineSettings) -> Endpoint:
    return Endpoint(settings.openai_base_url or OPENAI_URL, reveal(settings.openai_api_key), "OPENAI")


def speech_endpoint(settings: EngineSettings, prefix: str, url: str | None, key: SecretStr | None) -> Endpoint:
    """A server of its own gets only its own key."""
    if url or key:
        return Endpoint(url or model_endpoint(settings).url, reveal(key), prefix)
    if not has_model_server(settings):
        raise EngineError(
            Fault.UNSUPPORTED, f"{prefix}_ENGINE is openai: set {prefix}_BASE_URL, OPENAI_BASE_URL or OPENAI_API_KEY."
        )
    return model_endpoint(settings)
