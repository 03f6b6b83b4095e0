"""A model and a voice whose every request is checked against the `Quota`, and counted in it."""

import inspect
from collections.abc import AsyncGenerator, Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass

from bot.assistant.quota import Payer, Quota
from bot.assistant.service_names import address_withheld
from bot.assistant.token_counts import TokenCount
from bot.audio.pcm import PLAYING_RATE, Samples
from bot.engines.protocols import (
    CallerOptions,
    EngineError,
    Fault,
    FellBack,
    Line,
    Message,
    Model,
    Tool,
    ToolCall,
    ToolSchema,
    Voice,
)
from bot.store.records import Usage

# A request that ends so, with nothing written, never got as far as the model.
TURNED_AWAY = {Fault.UNREACHABLE, Fault.REFUSED, Fault.OVERLOADED, Fault.UNSUPPORTED}


@dataclass(frozen=True)
class MeteredModel:
    model: Model
    quota: Quota
    payer: Payer

    @property
    def service(self) -> str | None:
        return self.model.service

    @property
    def context_tokens(self) -> int:
        return self.model.context_tokens

    @property
    def context_is_known(self) -> bool:
        return self.model.context_is_known

    @property
    def supports_tools(self) -> bool:
        return self.model.supports_tools

    async def stream(
        self,
        messages: Sequence[Message],
        *,
        tools: Sequence[Tool | ToolSchema] = (),
        max_tokens: int,
        options: CallerOptions | None = None,
    ) -> AsyncGenerator[str | ToolCall]:
        await self.quota.spend(self.payer)
        self.quota.record(self.payer, Usage(model_calls=1))
        # The server's counts come back in `options`. A model that serves only Discord need not take that argument.
        takes_options = options or "options" in inspect.signature(self.model.stream).parameters
        options = options or CallerOptions()
        given = {"options": options} if takes_options else {}
        tokens, was_read = TokenCount(messages, tools, options), True
        try:
            with address_withheld(self.service):
                async with aclosing(self.model.stream(messages, tools=tools, max_tokens=max_tokens, **given)) as stream:
                    async for event in stream:
                        tokens.add(event)
                        yield event
        except EngineError as error:
            was_read = tokens.written_bytes > 0 or error.fault not in TURNED_AWAY
            raise
        finally:
            if was_read:
                self.quota.record(self.payer, tokens.usage())


@dataclass
class MeteredVoice:
    """One for each recital. Speech that began within the cap is finished, and every paid piece is a call."""

    voice: Voice
    quota: Quota
    payer: Payer
    allowed: bool = False
    is_paid: bool = True

    @property
    def service(self) -> str | None:
        return self.voice.service

    async def speak(self, line: Line) -> AsyncGenerator[Samples | FellBack]:
        if self.is_paid:
            if not self.allowed:
                await self.quota.check(self.payer)
                self.allowed = True
            self.quota.count(self.payer)
        made = 0
        try:
            with address_withheld(self.service):
                async with aclosing(self.voice.speak(line)) as audio:
                    async for samples in audio:
                        made += 0 if isinstance(samples, FellBack) else len(samples)
                        yield samples
        finally:
            if made:
                self.quota.record(self.payer, Usage(spoken_ms=made * 1000 // PLAYING_RATE))

    async def catalogue(self) -> Mapping[str, str]:
        return await self.voice.catalogue()
