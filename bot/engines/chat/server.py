"""A model behind the Chat Completions API."""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, aclosing, suppress
from typing import TypeVar

import httpx2
import openai

from bot.engines.chat.discovery import CHOICES_SHOWN as CHOICES_SHOWN
from bot.engines.chat.discovery import Served, discover, presume
from bot.engines.chat.events import counted, read_blocks, read_chunks
from bot.engines.chat.negotiation import Lessons, Negotiation
from bot.engines.chat.reply import Deadlines, EarlyError, StarvedError, broke_off, read_reply
from bot.engines.chat.request import REJECTED, Dialect, conversation_fault, is_botched_call, stated_context
from bot.engines.openai_api import ABOUT_CREDIT, START_DEADLINE_S, Endpoint, complaint_of, model_endpoint, refuses_key
from bot.engines.opening import EngineSettings, started
from bot.engines.protocols import (
    CallerOptions,
    EngineError,
    Fault,
    ImagesRefusedError,
    Message,
    Tool,
    ToolCall,
    ToolSchema,
)
from bot.engines.providers import PROVIDERS, dialect_for
from bot.tasks import Tasks

log = logging.getLogger(__name__)
T = TypeVar("T")

# This and CHOICES_SHOWN are here only for code that imports them from this module.
OPENAI_MODEL = PROVIDERS["OpenAI"].model
# Ollama's default, for a server that does not say. More history than the cap only costs time and money.
ASSUMED_CONTEXT_TOKENS = 4096
CONTEXT_TOKENS_CAP = 32_768
LOADING_POLL_S = 0.25
DRAIN_DEADLINE_S = 0.05
DEADLINES = Deadlines()
ALLOWANCE_HEADER = "x-ratelimit-limit-tokens"


class ServerModel:
    def __init__(
        self,
        endpoint: Endpoint,
        name: str | None,
        *,
        context_tokens: int | None = None,
        deadlines: Deadlines = DEADLINES,
        dialect: Dialect | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """The server is asked about itself only by `start`, or when there is no `name`."""
        self.service = endpoint.service
        self._endpoint = endpoint
        self._client = endpoint.connect(retries=1)
        # The SDK imports each resource at its first use, which would stall the first reply.
        self._completions = self._client.chat.completions
        self._chosen_name = name
        self._deadlines = deadlines
        self._given_dialect = dialect
        self._configured_tokens = context_tokens
        self._missed_list = False
        self._tasks = Tasks()
        self._lessons = Lessons(clock)
        self._adopt(presume(endpoint, name))

    @property
    def name(self) -> str:
        """Empty until the server's list has given one, where the owner named none."""
        return self._served.name

    @property
    def context_tokens(self) -> int:
        return self._configured_tokens or min(self._learned_tokens or ASSUMED_CONTEXT_TOKENS, CONTEXT_TOKENS_CAP)

    @property
    def context_is_known(self) -> bool:
        return bool(self._configured_tokens or self._learned_tokens)

    @property
    def supports_tools(self) -> bool:
        return self._lessons.dialect.tools

    async def start(self) -> None:
        self._missed_list = True
        with self._endpoint.explained("LLM_MODEL"):
            async with asyncio.timeout(START_DEADLINE_S):
                await self._discover()
        self._missed_list = False

    def preload(self) -> None:
        if self._served.ollama:
            self._served.ollama.load()
        elif self._missed_list:
            self._tasks.start(self._start_and_preload(), "Finding the model")

    async def close(self) -> None:
        await self._tasks.close()
        await self._client.close()

    async def stream(
        self,
        messages: Sequence[Message],
        *,
        tools: Sequence[Tool | ToolSchema] = (),
        max_tokens: int,
        options: CallerOptions | None = None,
    ) -> AsyncGenerator[str | ToolCall]:
        first_token_by = self._first_token_deadline()
        with self._endpoint.explained("LLM_MODEL"):
            async with asyncio.timeout_at(first_token_by):
                await self._get_ready()
            ollama = self._served.ollama
            negotiation = Negotiation(self._lessons.dialect, messages, tools, max_tokens, options)
            if ollama:
                if ollama.is_blind and negotiation.has_images:
                    raise ImagesRefusedError(is_blind=True)
                ollama.load_if_idle()
            async with aclosing(self._negotiate(negotiation, first_token_by)) as reply:
                async for item in reply:
                    yield item
            if ollama:
                await ollama.catch_up()

    @property
    def _learned_tokens(self) -> int | None:
        loaded = self._served.ollama.context_tokens if self._served.ollama else None
        return loaded or self._reported_tokens

    async def _discover(self) -> None:
        self._adopt(await _once_loaded(lambda: discover(self._endpoint, self._client, self._chosen_name, self._tasks)))

    def _adopt(self, served: Served) -> None:
        self._served = served
        # In Ollama a model may have been given any name, so its family counts too.
        model = f"{served.name} {served.ollama.family}" if served.ollama else served.name
        self._lessons.best = self._given_dialect or dialect_for(served.provider, model, self._endpoint.url)
        self._reported_tokens = served.context_tokens or (CONTEXT_TOKENS_CAP if served.provider.large_context else None)

    def _first_token_deadline(self) -> float:
        return asyncio.get_running_loop().time() + self._deadlines.first_token_s

    async def _start_and_preload(self) -> None:
        # If the server is still not ready, the first reply says why.
        with suppress(EngineError):
            await self.start()
            self.preload()

    async def _get_ready(self) -> None:
        if not self._served.name:
            await self._discover()
        elif self._missed_list:
            # The server was not ready at start-up. If it still is not, the request that follows says why.
            with suppress(EngineError):
                await self.start()

    async def _negotiate(self, negotiation: Negotiation, first_token_by: float) -> AsyncGenerator[str | ToolCall]:
        """Asks until the server answers, or nothing is left to change. No request is repeated once it has text."""
        while True:
            try:
                async with aclosing(self._ask(negotiation, first_token_by)) as reply:
                    async for item in reply:
                        self._remember(negotiation)
                        yield item
                self._remember(negotiation)
                return
            except StarvedError:
                if not negotiation.mends_starving():
                    raise
                first_token_by = self._first_token_deadline()
            except openai.APIStatusError as error:
                if not negotiation.mends_refusal(error.status_code, complaint_of(error)):
                    raise self._refusal(error.status_code, complaint_of(error), negotiation.options) from None
            except EarlyError as error:
                mended = negotiation.mends_refusal(error.status, error.complaint)
                if not mended and not negotiation.mends_overload(error.status):
                    raise self._refusal(error.status, error.complaint, negotiation.options) from None

    async def _ask(self, negotiation: Negotiation, first_token_by: float) -> AsyncGenerator[str | ToolCall]:
        body = negotiation.body
        async with asyncio.timeout_at(first_token_by):
            stream = await _once_loaded(
                lambda: self._completions.create(model=self._served.name, messages=[], stream=True, extra_body=body)
            )
        # A server that answers has had its chance to give a list.
        self._missed_list = False
        self._read_allowance(stream.response.headers.get(ALLOWANCE_HEADER, ""))
        blocks = read_blocks(stream.response)
        chunks = read_chunks(blocks, stream.response.request)
        if negotiation.options:
            chunks = counted(chunks, negotiation.options)
        reply = read_reply(
            chunks,
            first_token_by=first_token_by,
            next_token_s=self._deadlines.next_token_s,
            max_tokens=negotiation.max_tokens,
            on_thinking=negotiation.saw_thinking,
            slack_s=self._deadlines.slack_s,
        )
        async with stream, aclosing(blocks), aclosing(chunks), aclosing(reply):
            try:
                async for item in reply:
                    yield item
            except EngineError as error:
                if error.fault is Fault.TOO_LONG and negotiation.options:
                    await _drain(chunks)
                raise
            await _drain(chunks, blocks)

    def _remember(self, negotiation: Negotiation) -> None:
        """Only success proves that what was changed was the cause."""
        dialect, botched = negotiation.take_lesson(), negotiation.take_botched()
        if dialect is None and botched is None:
            return
        had_tools = self.supports_tools
        if dialect:
            log.debug("Requests to %s now take this form: %s", self.service, dialect)
            self._lessons.keep(dialect)
        if botched is not None:
            self._lessons.count_reply(botched=botched)
        if had_tools and not self.supports_tools:
            log.info("%s cannot use tools. They will be offered again later.", self.service)

    def _refusal(self, status: int | None, complaint: str, options: CallerOptions | None) -> EngineError:
        self._reported_tokens = stated_context(complaint) or self._reported_tokens
        if fault := conversation_fault(status, complaint):
            return fault
        if status is None or is_botched_call(status, complaint):
            return broke_off()
        is_the_account = refuses_key(status, complaint) or ABOUT_CREDIT.search(complaint)
        if options and (options.tools or options.fields) and status in REJECTED and not is_the_account:
            remedy = "Check its tools, its response_format and its other fields."
            return EngineError(Fault.UNSUPPORTED, f"{self.service} refused this request with HTTP {status}. {remedy}")
        return self._endpoint.refusal(status, complaint, "LLM_MODEL", self._served.shutdown)

    def _read_allowance(self, tokens_a_minute: str) -> None:
        if self._served.metered_tokens and tokens_a_minute.isdecimal():
            # A lookup makes two requests within the minute.
            usable = min(self._served.metered_tokens, int(tokens_a_minute) // 2)
            if usable > ASSUMED_CONTEXT_TOKENS:
                self._reported_tokens = usable


async def _drain(*streams: AsyncIterator[object]) -> None:
    """The count of tokens follows the reply, and a connection is reused only if its response was read to the end."""
    with suppress(TimeoutError, httpx2.HTTPError, openai.APIError, EngineError, ValueError, TypeError, AttributeError):
        async with asyncio.timeout(DRAIN_DEADLINE_S):
            for stream in streams:
                async for _ in stream:
                    pass


async def _once_loaded(request: Callable[[], Awaitable[T]]) -> T:
    """Repeats `request` while the server says that it is loading. The caller's deadline bounds that."""
    while True:
        try:
            return await request()
        except openai.APIStatusError as error:
            complaint = complaint_of(error).lower()
            if error.status_code != 503 or not any(word in complaint for word in ("loading", "starting")):
                raise
        await asyncio.sleep(LOADING_POLL_S)


def open_engine(settings: EngineSettings) -> AbstractAsyncContextManager[ServerModel]:
    endpoint = model_endpoint(settings)
    return started(ServerModel(endpoint, settings.llm_model, context_tokens=settings.llm_context_tokens))
