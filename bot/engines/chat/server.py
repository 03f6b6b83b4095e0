"""A model behind the Chat Completions API."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Awaitable, Callable, Collection, Sequence
from contextlib import aclosing, suppress
from typing import TypeVar

import openai
from openai.types.chat import ChatCompletionChunk

from bot.engines.chat.listing import chat_models
from bot.engines.chat.reply import Deadlines, read_reply
from bot.engines.chat.request import BOTCHED_CALL, COMPATIBLE, OPENAI, Dialect, conversation_fault
from bot.engines.openai_api import NO_LIST_STATUSES, START_DEADLINE_S, Endpoint
from bot.engines.protocols import EngineError, Fault, Message, Tool, ToolCall

log = logging.getLogger(__name__)
T = TypeVar("T")

OPENAI_MODEL = "gpt-5.4-mini"
# Ollama's default, for a server that does not say. More history than the cap only costs time and money.
ASSUMED_CONTEXT_TOKENS = 4096
CONTEXT_TOKENS_CAP = 32_768
LOADING_POLL_S = 0.25
DRAIN_DEADLINE_S = 0.05
CHOICES_SHOWN = 20
DEADLINES = Deadlines()


class ServerModel:
    def __init__(
        self,
        endpoint: Endpoint,
        name: str | None,
        *,
        context_tokens: int | None = None,
        deadlines: Deadlines = DEADLINES,
        dialect: Dialect | None = None,
    ) -> None:
        self.service = endpoint.service
        self._endpoint = endpoint
        self._client = endpoint.connect(retries=1)
        # The SDK imports each resource at its first use, which would stall the first reply.
        self._completions = self._client.chat.completions
        self._name = name or (OPENAI_MODEL if endpoint.is_openai else None)
        self._deadlines = deadlines
        self._dialect = dialect or (OPENAI if endpoint.is_openai else COMPATIBLE)
        self._configured_tokens = context_tokens
        self._reported_tokens = CONTEXT_TOKENS_CAP if endpoint.is_openai else None
        self._missed_list = False

    @property
    def context_tokens(self) -> int:
        return self._configured_tokens or self._reported_tokens or ASSUMED_CONTEXT_TOKENS

    @property
    def context_is_known(self) -> bool:
        return bool(self._configured_tokens or self._reported_tokens)

    @property
    def supports_tools(self) -> bool:
        return self._dialect.tools

    async def start(self) -> None:
        self._missed_list = True
        with self._endpoint.explained("LLM_MODEL"):
            async with asyncio.timeout(START_DEADLINE_S):
                await self._discover()
        self._missed_list = False

    async def close(self) -> None:
        await self._client.close()

    async def stream(
        self, messages: Sequence[Message], *, tools: Sequence[Tool] = (), max_tokens: int
    ) -> AsyncGenerator[str | ToolCall]:
        first_token_by = asyncio.get_running_loop().time() + self._deadlines.first_token_s
        with self._endpoint.explained("LLM_MODEL"):
            async with asyncio.timeout_at(first_token_by):
                if self._missed_list and self._name:
                    # The server was not ready at start-up. If it still is not, the request below says why.
                    with suppress(EngineError):
                        await self.start()
                chunks = await _once_loaded(lambda: self._ask(messages, tools, max_tokens))
            reply = read_reply(
                chunks, first_token_by=first_token_by, next_token_s=self._deadlines.next_token_s, max_tokens=max_tokens
            )
            async with chunks, aclosing(reply):
                async for item in reply:
                    yield item
                # A connection is reused only if its response was read to the end.
                with suppress(TimeoutError, openai.APIError):
                    async with asyncio.timeout(DRAIN_DEADLINE_S):
                        async for _ in chunks:
                            pass

    async def _ask(
        self, messages: Sequence[Message], tools: Sequence[Tool], max_tokens: int
    ) -> openai.AsyncStream[ChatCompletionChunk]:
        name = self._name or await self._discover()
        dialect = known = self._dialect
        while True:
            body = dialect.body(messages, tools, max_tokens)
            try:
                chunks = await self._completions.create(model=name, messages=[], stream=True, extra_body=body)
            except openai.APIStatusError as error:
                if tools and BOTCHED_CALL in error.message:
                    tools = ()
                    continue
                plainer = dialect.after_refusal(error.status_code, error.message, body)
                if plainer is not None:
                    dialect = plainer
                    continue
                if fault := conversation_fault(error.status_code, error.message):
                    raise fault from None
                raise
            # A server that answers has had its chance to give a list.
            self._missed_list = False
            # Only success proves that what was given up was the cause.
            if dialect != known:
                log.info("%s refused part of a request. From now on: %s", self.service, dialect)
                self._dialect = dialect
            return chunks

    async def _discover(self) -> str:
        """Settles the model's name and context size from the server's list."""
        try:
            listed = chat_models(await _once_loaded(lambda: self._client.get("/models", cast_to=object)))
        except openai.APIStatusError as error:
            if self._name and error.status_code in NO_LIST_STATUSES:
                return self._name
            raise
        name = self._name = self._choose(listed)
        # A server with one model may answer to any name.
        entry = next(iter(listed.values())) if len(listed) == 1 else listed.get(name)
        if entry and entry.context_tokens:
            self._reported_tokens = min(entry.context_tokens, CONTEXT_TOKENS_CAP)
        if entry and entry.is_llama_cpp:
            await self._try_key()
        return name

    def _choose(self, names: Collection[str]) -> str:
        choices = ", ".join(sorted(names)[:CHOICES_SHOWN])
        if self._name:
            if names and not any(self._name in name for name in names):
                # Not an error: servers accept aliases, and some ignore the name.
                log.warning("%s does not list LLM_MODEL %s. It has: %s.", self.service, self._name, choices)
            return self._name
        if not names:
            raise EngineError(Fault.UNREACHABLE, f"{self.service} lists no model. Load one, or set LLM_MODEL.")
        if len(names) > 1:
            raise EngineError(
                Fault.UNSUPPORTED, f"{self.service} has several models. Set LLM_MODEL to one of: {choices}."
            )
        return next(iter(names))

    async def _try_key(self) -> None:
        """llama.cpp shows its list to anyone. It checks the key of an empty request before it finds it empty."""
        try:
            await self._client.post("/chat/completions", body={}, cast_to=object)
        except openai.APIStatusError as error:
            if error.status_code == 401:
                raise


async def _once_loaded(request: Callable[[], Awaitable[T]]) -> T:
    """Repeats `request` while the server says that it is loading. The caller's deadline bounds that."""
    while True:
        try:
            return await request()
        except openai.APIStatusError as error:
            if error.status_code != 503 or not any(word in error.message.lower() for word in ("loading", "starting")):
                raise
        await asyncio.sleep(LOADING_POLL_S)
