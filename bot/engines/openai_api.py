"""A connection to OpenAI or a compatible server, and what its failures mean.

A server's own error text is never passed on, because it can quote the key or the conversation.
"""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import httpx2
import openai

from bot.engines.failures import LOOPBACK_HOSTS, http_fault, unreachable
from bot.engines.protocols import EngineError, Fault

OPENAI_URL = "https://api.openai.com/v1"
CONNECT_DEADLINE_S = 5.0
START_DEADLINE_S = 10.0
# A restricted key or a small server may do its work and yet not list its models.
NO_LIST_STATUSES = {403, 404, 405, 501}
# The default of 5 s would put a new TLS handshake in front of most replies.
KEEP_ALIVE_S = 120.0
MAX_CONNECTIONS = 100
LONGEST_RETRY_WAIT_S = 2.0

# At the debug level the SDK logs whole requests, and so what people said.
for _name in ("openai", "httpx2", "httpcore2"):
    logging.getLogger(_name).setLevel(logging.WARNING)


@dataclass(frozen=True)
class Endpoint:
    """`prefix` starts the names of the settings that `url` and `key` came from, for messages."""

    url: str
    key: str | None = field(repr=False)
    prefix: str
    label: str | None = None

    @property
    def is_openai(self) -> bool:
        return urlsplit(self.url).hostname == urlsplit(OPENAI_URL).hostname

    @property
    def service(self) -> str:
        return self.label or ("OpenAI" if self.is_openai else urlsplit(self.url).netloc.rpartition("@")[2])

    def connect(self, *, retries: int) -> openai.AsyncOpenAI:
        return openai.AsyncOpenAI(
            base_url=self.url,
            # Given no key, the SDK would send this server the OPENAI_API_KEY of the environment.
            api_key=self.key or "none",
            max_retries=retries,
            # Keep-alive comments defeat a read timeout, so each caller keeps its own deadline.
            timeout=httpx2.Timeout(None, connect=CONNECT_DEADLINE_S),
            http_client=openai.DefaultAsyncHttpxClient(
                trust_env=urlsplit(self.url).hostname not in LOOPBACK_HOSTS,
                limits=httpx2.Limits(max_connections=MAX_CONNECTIONS, keepalive_expiry=KEEP_ALIVE_S),
                event_hooks={"response": [_forgo_a_long_wait]},
            ),
        )

    async def check(self, client: openai.AsyncOpenAI) -> None:
        """Finds a wrong address or key, without asking for any work."""
        with self.explained("its log"):
            try:
                async with asyncio.timeout(START_DEADLINE_S):
                    await client.get("/models", cast_to=httpx2.Response)
            except openai.APIStatusError as error:
                if error.status_code not in NO_LIST_STATUSES:
                    raise

    @contextmanager
    def explained(self, choices: str) -> Iterator[None]:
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
            cause = f"{self.service} answered with HTTP {error.status_code}."
            raise EngineError(http_fault(error.status_code), f"{cause} {self._remedy(error, choices)}") from None
        except (openai.OpenAIError, ValueError, TypeError, AttributeError):
            # The SDK does not validate answers, so a wrong one fails wherever it is first used.
            raise EngineError(
                Fault.REFUSED,
                f"{self.service} does not answer like an OpenAI-compatible server. "
                f"Check {self.prefix}_BASE_URL, which usually ends in /v1.",
            ) from None

    def _remedy(self, error: openai.APIStatusError, choices: str) -> str:
        match error.status_code:
            case 401 | 403:
                return f"It refused the key: check {self.prefix}_API_KEY."
            case 404 | 405:
                return f"Check {choices}, and {self.prefix}_BASE_URL, which usually ends in /v1."
            case 402 | 429:
                return "A rate limit or the account's credit ran out: wait, or check the account."
            case status if status >= 500:
                return "It is overloaded, broken or still loading: try again, or read its log."
            case _:
                return f"It refused the request: check {choices}."


async def _forgo_a_long_wait(response: httpx2.Response) -> None:
    """The SDK would obey a Retry-After of up to two minutes, while somebody waits in silence for an answer."""
    with suppress(KeyError, ValueError):
        if float(response.headers["Retry-After"]) > LONGEST_RETRY_WAIT_S:
            response.headers["X-Should-Retry"] = "false"
