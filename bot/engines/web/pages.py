"""The `read_page` tool.

The address is checked as each socket is made, after any lookup. So neither a redirect, an odd spelling of a number
nor a name whose answer changes can reach a private address. No proxy is used, since it would hide the real one.
"""

import asyncio
import logging
import socket
from collections.abc import Callable
from contextlib import suppress

import aiohttp
from aiohttp.abc import AbstractResolver
from yarl import URL

from bot.engines.failures import http_fault
from bot.engines.protocols import EngineError, Fault, Source, ToolResult
from bot.engines.web.addresses import is_public
from bot.engines.web.quoting import LONGEST_URL_CHARS, as_data, title_of

DEADLINE_S = 12.0
MAX_REDIRECTS = 5
MAX_BYTES = 2 * 2**20
MAX_CHARS = 6000
REDIRECTS = {301, 302, 303, 307, 308}
HTML_TYPES = {"text/html", "application/xhtml+xml"}
HEADERS = {"User-Agent": "Mozilla/5.0 (compatible; Sayable)", "Accept": "text/html,text/*;q=0.8,*/*;q=0.1"}
ANOTHER = "Try another page."

# It logs the addresses of the pages that it cannot use.
logging.getLogger("trafilatura").setLevel(logging.CRITICAL)


class ReadPage:
    name = "read_page"
    description = "Read the main text of a public web page, given its http or https address."
    parameter = "url"

    def __init__(self, *, allows: Callable[[str], bool] = is_public, resolver: AbstractResolver | None = None) -> None:
        self._allows = allows
        self._resolver = resolver

    async def run(self, argument: str) -> ToolResult:
        try:
            async with asyncio.timeout(DEADLINE_S):
                url, content_type, body = await self._fetch(argument.strip())
                title, text = await asyncio.to_thread(_extract, body, content_type)
        except TimeoutError:
            raise EngineError(Fault.STALLED, f"The page took too long. {ANOTHER}") from None
        except (aiohttp.ClientError, ValueError):
            # The original error quotes the address, which is part of what somebody asked.
            raise EngineError(Fault.UNREACHABLE, "Cannot reach the page. Check its address.") from None
        if not text.strip():
            raise EngineError(Fault.UNSUPPORTED, f"The page has no text that can be read without a browser. {ANOTHER}")
        source = Source(title_of(title, url), url)
        excerpt = text if len(text) <= MAX_CHARS else f"{text[:MAX_CHARS]}\n(The rest of the page is left out.)"
        return ToolResult(as_data(f"{source.title}\n\n{excerpt}"), (source,))

    async def _fetch(self, address: str) -> tuple[str, str, str | bytes]:
        url = URL(address if "://" in address else f"https://{address}")
        connector = aiohttp.TCPConnector(resolver=self._resolver, socket_factory=self._open_socket)
        async with aiohttp.ClientSession(connector=connector, headers=HEADERS) as session:
            for _ in range(MAX_REDIRECTS + 1):
                _check(url)
                async with session.get(url, allow_redirects=False) as response:
                    if response.status not in REDIRECTS or "Location" not in response.headers:
                        return str(url), response.content_type, await _read(response)
                    url = url.join(URL(response.headers["Location"]))
        raise EngineError(Fault.REFUSED, f"The page redirects too many times. {ANOTHER}")

    def _open_socket(self, target: aiohttp.AddrInfoType) -> socket.socket:
        family, kind, protocol, _, address = target
        if not self._allows(address[0]):
            raise EngineError(Fault.REFUSED, f"That address is not on the public web. {ANOTHER}")
        return socket.socket(family, kind, protocol)


def _check(url: URL) -> None:
    if url.scheme not in {"http", "https"} or not url.host or url.user or len(str(url)) > LONGEST_URL_CHARS:
        raise EngineError(Fault.REFUSED, f"Only an ordinary http or https address can be read. {ANOTHER}")


async def _read(response: aiohttp.ClientResponse) -> str | bytes:
    """The start of the body, counted after decompression. It is text if the headers name an encoding."""
    if response.status != 200:
        raise EngineError(http_fault(response.status), f"The page answered with HTTP {response.status}. {ANOTHER}")
    if not response.content_type.startswith("text/") and response.content_type not in {*HTML_TYPES, "application/json"}:
        raise EngineError(Fault.UNSUPPORTED, f"That address is a file and not a page of text. {ANOTHER}")
    body = b""
    while len(body) < MAX_BYTES and (chunk := await response.content.read(MAX_BYTES - len(body))):
        body += chunk
    with suppress(LookupError):
        return body.decode(response.charset, "replace") if response.charset else body
    return body


def _extract(body: str | bytes, content_type: str) -> tuple[str | None, str]:
    if content_type not in HTML_TYPES:
        return None, body if isinstance(body, str) else body.decode("utf-8", "replace")
    import trafilatura

    tree = trafilatura.load_html(body, max_size=MAX_BYTES)  # it unpacks bytes that look compressed
    if tree is None:
        return None, ""
    return tree.findtext(".//title"), trafilatura.extract(tree, include_comments=False, fast=True) or ""
