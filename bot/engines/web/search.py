"""The `web_search` tool, over SearXNG or the ddgs library."""

import asyncio
import inspect
import json
import logging
import re
from collections.abc import Awaitable, Callable
from copy import copy
from dataclasses import dataclass
from functools import partial

import aiohttp

from bot.engines.detached import detached
from bot.engines.failures import http_fault
from bot.engines.protocols import EngineError, Fault, Source, ToolResult
from bot.engines.web.bodies import read_at_most
from bot.engines.web.instant_answers import instant_answers
from bot.engines.web.quoting import LONGEST_URL_CHARS, as_data, title_of
from bot.engines.web.regions import ddgs_options, searxng_options

RESULTS = 5
QUERY_CHARS = 400
SNIPPET_CHARS = 400
INSTANT_ANSWERS = 3
INSTANT_ANSWER_CHARS = 800
# Several times a real answer, and quick to parse whatever it holds.
MAX_ANSWER_BYTES = 512 * 1024
MAX_RESULTS_READ = 100
DEADLINE_S = 12.0
DDGS_REQUEST_S = 5
# Unless they are named, ddgs also asks engines that a reader of the privacy page would not expect.
DDGS_BACKENDS = "duckduckgo,brave,mojeek,wikipedia"
# SearXNG takes these as commands, and answers "!!" with a redirect to another site.
BANG = re.compile(r"(?<!\S)!+")
USE_SEARXNG = "Try again later, or set SEARCH_URL to a SearXNG server."

# They log each request's address, which holds the query.
for _name in ("ddgs", "primp"):
    logging.getLogger(_name).setLevel(logging.ERROR)


@dataclass(frozen=True)
class Hit:
    """An `instant` hit is the search engine's own answer, such as a sum or a summary, and may have no address."""

    title: str
    url: str
    snippet: str
    instant: bool = False


class WebSearch:
    name = "web_search"
    description = "Search the web for current or unfamiliar facts. Returns titles, addresses and snippets."
    parameter = "query"

    def __init__(self, find: Callable[[str], Awaitable[list[Hit]]]) -> None:
        self._find = find

    def in_language(self, language: str) -> "WebSearch":
        """A search that favours pages in `language`, a code such as "es", if `find` takes a `language` keyword."""
        if "language" not in inspect.signature(self._find).parameters:
            return self
        search = copy(self)
        search._find = partial(self._find, language=language)  # type: ignore[call-arg]
        return search

    async def run(self, argument: str) -> ToolResult:
        query = " ".join(argument.split(maxsplit=QUERY_CHARS))[:QUERY_CHARS]
        if not query:
            raise EngineError(Fault.REFUSED, "The search had no query. Give a few words to look for.")
        try:
            async with asyncio.timeout(DEADLINE_S):
                found = await self._find(query)
        except TimeoutError as error:
            raise EngineError(Fault.STALLED, "The search took too long. Try again later.") from error
        answers = [hit for hit in found if hit.instant][:INSTANT_ANSWERS]
        pages = [hit for hit in found if not hit.instant and _is_link(hit.url)][:RESULTS]
        # A result that is too long for the model is cut from the end, so the answers go first.
        hits = answers + pages
        if not hits:
            return ToolResult("The search found nothing.")
        sources = {hit.url: Source(title_of(hit.title, hit.url), hit.url) for hit in hits if _is_link(hit.url)}
        return ToolResult(as_data("\n\n".join(map(_entry, hits))), tuple(sources.values()))


def _entry(hit: Hit) -> str:
    url = hit.url if _is_link(hit.url) else ""
    text = hit.snippet[: INSTANT_ANSWER_CHARS if hit.instant else SNIPPET_CHARS]
    return "\n".join(filter(None, [title_of(hit.title, url), url, text]))


def _is_link(url: str) -> bool:
    plain = url.isprintable() and not any(character in url for character in " <>")
    return plain and url.startswith(("http://", "https://")) and len(url) <= LONGEST_URL_CHARS


async def ask_searxng(url: str, query: str, *, language: str | None = None) -> list[Hit]:
    parameters = {"q": BANG.sub("", query), "format": "json", **searxng_options(language)}
    try:
        async with (
            aiohttp.ClientSession() as session,
            session.get(f"{url.removesuffix('/search')}/search", params=parameters) as response,
        ):
            if response.status != 200:
                raise EngineError(
                    http_fault(response.status),
                    f"SearXNG answered with HTTP {response.status}. Check SEARCH_URL, that its settings.yml lists "
                    "json under search.formats, and that its limiter lets the bot in.",
                )
            body = await read_at_most(response, MAX_ANSWER_BYTES + 1)
        if len(body) > MAX_ANSWER_BYTES:
            raise EngineError(
                Fault.REFUSED, f"The search server's answer is over {MAX_ANSWER_BYTES // 1024} KB. Try other words."
            )
        answer = json.loads(body.decode("utf-8-sig", "replace"))
        hits = [Hit(*parts, instant=True) for parts in instant_answers(answer)]
        for result in answer["results"][:MAX_RESULTS_READ]:
            title, link, snippet = (_text(result.get(key)) for key in ("title", "url", "content"))
            hits.append(Hit(title, link, snippet))
        if not hits and answer.get("unresponsive_engines"):
            raise EngineError(
                Fault.UNREACHABLE, "SearXNG found nothing, and some of its engines failed. Try again, or read its log."
            )
        return hits
    except aiohttp.ClientError:
        # The original error quotes the address and the query. A model reads this one, and may repeat it to anyone.
        message = "Cannot reach the search server. Check that it is up, the connection, and SEARCH_URL."
        raise EngineError(Fault.UNREACHABLE, message) from None
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise EngineError(Fault.REFUSED, "The search server does not answer like SearXNG. Check SEARCH_URL.") from None


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""


async def ask_ddgs(query: str, *, language: str | None = None) -> list[Hit]:
    def search() -> list[Hit]:
        from ddgs import DDGS
        from ddgs.exceptions import DDGSException

        try:
            client = DDGS(timeout=DDGS_REQUEST_S)
            results = client.text(query, max_results=RESULTS, backend=DDGS_BACKENDS, **ddgs_options(language))
        except DDGSException:
            # ddgs reports being blocked and finding nothing in the same way.
            raise EngineError(Fault.UNREACHABLE, f"No search engine gave any result. {USE_SEARXNG}") from None
        return [Hit(hit.get("title", ""), hit.get("href", ""), hit.get("body", "")) for hit in results]

    return await detached(search)
