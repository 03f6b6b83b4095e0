"""What the conversation needs from a recogniser, a model, a voice and a tool.

Every call may be cancelled, ends within its own deadline, and fails only with `EngineError`.
`service` names the outside party that gets the data, or is None when the work stays in this process.
"""

from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, Protocol, runtime_checkable

from bot.audio.pcm import Samples


class Fault(StrEnum):
    UNREACHABLE = "unreachable"
    REFUSED = "refused"
    STALLED = "stalled"
    CUT_OFF = "cut_off"
    TOO_LONG = "too_long"
    DECLINED = "declined"
    OVERLOADED = "overloaded"
    UNSUPPORTED = "unsupported"


class EngineError(Exception):
    """The message names the cause and the remedy. It holds no secret and nobody's words, so it may be logged."""

    def __init__(self, fault: Fault, message: str) -> None:
        super().__init__(message)
        self.fault = fault


class ImagesRefusedError(EngineError):
    """From a model's `stream`, before any text. With `is_blind` it takes no pictures, and otherwise not these."""

    def __init__(self, *, is_blind: bool) -> None:
        cause = "The model cannot see pictures" if is_blind else "The model's server refused the pictures"
        super().__init__(Fault.UNSUPPORTED, f"{cause}. Leave them out, or choose another model.")
        self.is_blind = is_blind


@dataclass(frozen=True)
class Transcript:
    """`text` is empty when the audio held no speech.

    `closing` is the chance that a sentence ends with its last word, from a recogniser that can tell.
    """

    text: str
    language: str | None = None
    closing: float | None = field(default=None, compare=False)


class Recogniser(Protocol):
    @property
    def service(self) -> str | None: ...

    async def transcribe(
        self, audio: Samples, *, languages: Sequence[str] = (), hints: Sequence[str] = (), urgent: bool = True
    ) -> Transcript:
        """Takes 16 kHz audio. No `languages` allows any. `hints` are names to spell right. Urgent work goes first."""
        ...


@dataclass(frozen=True)
class ToolCall:
    """`echo` is what the server wants back with the call, such as its signature. Only the model's client reads it."""

    id: str
    name: str
    arguments: str
    echo: Mapping[str, object] = field(default_factory=dict, repr=False, compare=False)


@dataclass(frozen=True)
class Image:
    media_type: str
    data: bytes = field(repr=False)
    pixels: int = 0


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant", "tool"]
    content: str
    tool_calls: tuple[ToolCall, ...] = ()
    tool_call_id: str | None = None
    images: tuple[Image, ...] = ()


@dataclass(frozen=True)
class Source:
    title: str
    url: str


@dataclass(frozen=True)
class ToolResult:
    text: str
    sources: tuple[Source, ...] = ()


class Tool(Protocol):
    """A function of one string, which is all that a small model calls reliably."""

    @property
    def name(self) -> str: ...

    @property
    def description(self) -> str: ...

    @property
    def parameter(self) -> str: ...

    async def run(self, argument: str) -> ToolResult: ...


@runtime_checkable
class Localised(Protocol):
    """A tool whose results depend on the asker's language."""

    def in_language(self, language: str) -> Tool: ...


@dataclass(frozen=True)
class ToolSchema:
    """A tool as a model is told of it. `parameters` is a JSON schema."""

    name: str
    description: str
    parameters: Mapping[str, object]


@dataclass(frozen=True)
class McpTool:
    """`schema` has a name and parameters that any model's server takes. `own_name` is the one in the owner's file.

    `call` gives a bounded result that is marked as data. `guild_ids` is None when the owner has set no limit.
    """

    server: str
    own_name: str
    schema: ToolSchema
    is_allowed: bool
    guild_ids: frozenset[int] | None
    call: Callable[[Mapping[str, object]], Awaitable[str]]


@dataclass
class CallerOptions:
    """What a program adds to a request: its tools, and `fields` in OpenAI's names, such as a temperature.

    The model's client adds to the counts whatever its server reports.
    """

    tools: Sequence[ToolSchema] = ()
    fields: Mapping[str, object] = field(default_factory=dict)
    prompt_tokens: int = 0
    completion_tokens: int = 0


class Model(Protocol):
    @property
    def service(self) -> str | None: ...

    @property
    def context_tokens(self) -> int: ...

    @property
    def context_is_known(self) -> bool:
        """False while `context_tokens` is only a cautious guess."""
        ...

    @property
    def supports_tools(self) -> bool:
        """Turns false once the server has refused tools. They may be offered again later."""
        ...

    def stream(
        self,
        messages: Sequence[Message],
        *,
        tools: Sequence[Tool | ToolSchema] = (),
        max_tokens: int,
        options: CallerOptions | None = None,
    ) -> AsyncGenerator[str | ToolCall]:
        """Yields text as it comes, then any whole tool calls.

        A reply that breaks off (CUT_OFF), reaches `max_tokens` (TOO_LONG) or is declined (DECLINED) raises after
        the text so far. `options` is passed only for a program's request, so a model for Discord alone may lack it.
        """
        ...


@runtime_checkable
class Preloads(Protocol):
    """A model that its server may unload while it is idle."""

    def preload(self) -> None:
        """Starts loading it, and returns at once. Only closing the model stops the load."""
        ...


@runtime_checkable
class ReadsAhead(Protocol):
    """A model for which it costs nothing to read a prompt early."""

    async def read_ahead(self, messages: Sequence[Message], tools: Sequence[Tool | ToolSchema]) -> None:
        """A later prompt that begins in the same way is then read only from where it differs. It never fails."""
        ...


@dataclass(frozen=True)
class LocalEngines:
    """Those that cost nothing to use early."""

    has_recogniser: bool = False
    model: ReadsAhead | None = None


@dataclass(frozen=True)
class Line:
    """One piece for a voice. `text` holds words only; `emphasis` holds (start, end) offsets into it."""

    text: str
    language: str | None = None
    cues: tuple[str, ...] = ()
    emphasis: tuple[tuple[int, int], ...] = ()
    voice: str | None = None
    speed: float = 1.0


@dataclass(frozen=True)
class FellBack:
    """The preferred voice is out of order, and the audio that follows is the fallback's."""

    cause: EngineError


class Voice(Protocol):
    @property
    def service(self) -> str | None: ...

    def speak(self, line: Line) -> AsyncGenerator[Samples | FellBack]:
        """Yields 48 kHz audio without the engine's leading and trailing silence; a cue's pause is part of the audio.

        `line.voice` is used when it can say `line.language`, else a voice that can. With none: UNSUPPORTED.
        """
        ...

    async def catalogue(self) -> Mapping[str, str]:
        """The language of each voice that `Line.voice` may name. Empty when the server cannot list them."""
        ...
