"""llama.cpp's server, run inside this process and reached over loopback."""

import asyncio
import secrets
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from pathlib import Path
from typing import Any

import xllamacpp

from bot.engines.chat.reply import Deadlines
from bot.engines.chat.request import Dialect
from bot.engines.chat.server import ServerModel
from bot.engines.local.cache import unloadable
from bot.engines.local.cores import Threads
from bot.engines.local.queue import Turnstile
from bot.engines.openai_api import Endpoint
from bot.engines.protocols import CallerOptions, EngineError, ImagesRefusedError, Message, Tool, ToolCall, ToolSchema

CONTEXT_TOKENS = 2048
# For any model but the starter. The server lowers it to what the model was trained for.
FULL_CONTEXT_TOKENS = 8192
# A long prompt that is not cached yet is read at about a hundred tokens a second.
DEADLINES = Deadlines(first_token_s=180.0, next_token_s=30.0)
STALE_S = 90.0
# The server notices a hang-up only between batches of the prompt.
BATCH_TOKENS = 32
# Keeps the prompt of one conversation while another has the model. The default is 8 GiB.
SPARE_PROMPTS_MIB = 96
SPARE_FULL_PROMPTS_MIB = 512
TEMPERATURE = 0.4
STARTER_TEMPERATURE = 0.0
SILENT = -1
# Progress reports give the server something to write, which is how it learns that we hung up. They also count
# the tokens so far, and the starter's reply is often ended before the final count.
DIALECT = Dialect((), ("max_tokens",), template_switch=True, progress=True)


class EmbeddedModel:
    service = None
    context_is_known = True
    supports_tools = False  # until `start` has seen the model's template

    def __init__(
        self,
        file: Path,
        *,
        threads: Threads,
        context_tokens: int | None = None,
        is_starter: bool = False,
        jobs: int = 1,
    ) -> None:
        """Blocks while the model loads."""
        self.is_starter = is_starter
        self.context_tokens = context_tokens or (CONTEXT_TOKENS if is_starter else FULL_CONTEXT_TOKENS)
        # Without a key, any program or web page on this machine could use the server.
        key = secrets.token_urlsafe()
        try:
            self._server = xllamacpp.Server(_parameters(file, threads, self.context_tokens, key, is_starter, jobs))
        except RuntimeError as error:
            raise unloadable(file) from error
        self._endpoint = Endpoint(f"{self._server.listening_address}/v1", key, "OPENAI", label="The embedded model")
        self._model = ServerModel(self._endpoint, "embedded", deadlines=DEADLINES, dialect=DIALECT)
        self._turnstile = Turnstile(self._endpoint.service, stale_s=STALE_S, jobs=jobs)

    async def start(self) -> None:
        with self._endpoint.explained("LLM_MODEL"):
            async with self._endpoint.connect(retries=0) as client:
                loaded: Any = await client.get(f"{self._server.listening_address}/props", cast_to=object)
        self.context_tokens = min(self.context_tokens, loaded["default_generation_settings"]["n_ctx"])
        # The server would accept tools for any model, and leave them out of a prompt that has no place for them.
        self.supports_tools = not self.is_starter and loaded["chat_template_caps"]["supports_tools"]
        await self.read_ahead([Message("user", "Hello")], ())  # which warms the weights and the client

    async def read_ahead(self, messages: Sequence[Message], tools: Sequence[Tool | ToolSchema]) -> None:
        with suppress(EngineError):  # one token ends as a reply that is too long
            async for _ in self.stream(messages, tools=tools, max_tokens=1):
                pass

    async def close(self) -> None:
        await self._model.close()
        # The server stops when its last reference goes.
        await asyncio.to_thread(delattr, self, "_server")

    async def stream(
        self,
        messages: Sequence[Message],
        *,
        tools: Sequence[Tool | ToolSchema] = (),
        max_tokens: int,
        options: CallerOptions | None = None,
    ) -> AsyncGenerator[str | ToolCall]:
        if any(message.images for message in messages):
            raise ImagesRefusedError(is_blind=True)
        tools = tools if self.supports_tools else ()
        if options and not self.supports_tools:
            options.tools = ()
        await self._turnstile.enter()
        try:
            reply = self._model.stream(messages, tools=tools, max_tokens=max_tokens, options=options)
            async with aclosing(reply):
                async for item in reply:
                    yield item
        finally:
            self._turnstile.leave()


def _parameters(file: Path, threads: Threads, context_tokens: int, key: str, is_starter: bool, jobs: int) -> Any:
    parameters = xllamacpp.CommonParams()
    parameters.model.path = str(file)
    parameters.hostnames = ["127.0.0.1"]
    parameters.api_keys = [key]
    parameters.ui = parameters.endpoint_slots = False
    parameters.verbosity = SILENT
    parameters.n_ctx = context_tokens * jobs  # the server divides it between them
    parameters.n_parallel = jobs
    parameters.n_batch = parameters.n_ubatch = BATCH_TOKENS
    parameters.cpuparams.n_threads = threads.model
    parameters.cpuparams_batch.n_threads = threads.prompt
    parameters.cache_ram_mib = SPARE_PROMPTS_MIB if is_starter else SPARE_FULL_PROMPTS_MIB
    # When old turns are trimmed from the history, the cached later ones are shifted instead of read again.
    parameters.n_cache_reuse = 16
    # A small model rambles at the usual temperature, and the starter's second guess is nearly always wrong.
    # There is no penalty on repeats, which would spoil a copied name, link or line of code.
    parameters.sampling.temp = STARTER_TEMPERATURE if is_starter else TEMPERATURE
    return parameters
