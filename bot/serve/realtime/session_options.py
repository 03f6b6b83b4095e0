"""What a client has set for its session, or for one response. No I/O.

OpenAI's names for models, voices and detectors are accepted and shown back, and the bot's own engines are used.
"""

import json
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field

from bot.assistant.assistant import STAGES
from bot.conversation.languages import code_for
from bot.engines.protocols import CallerOptions
from bot.serve.api_error import ApiError, quoted, validating
from bot.serve.chat_request import MAX_TOOLS, Function
from bot.serve.realtime.items import new_id
from bot.store import ServerSettings

RATE = 24_000
MAX_BYTES = 256 * 1024


def _known_stages(names: frozenset[str]) -> frozenset[str]:
    known = {stage.name for stages in STAGES.values() for stage in stages}
    if unknown := sorted(names - known):
        raise ValueError(f"there is no stage {quoted(unknown[0])}; choose from {', '.join(sorted(known))}")
    return names


class _Format(BaseModel):
    type: Literal["audio/pcm"] = "audio/pcm"
    rate: Literal[24_000] | None = None


class _Transcription(BaseModel):
    language: str | None = None


class _TurnDetection(BaseModel):
    create_response: bool | None = None


class _Input(BaseModel):
    format: _Format | None = None
    transcription: _Transcription | None = None
    turn_detection: _TurnDetection | None = None


class _Output(BaseModel):
    format: _Format | None = None
    speed: Annotated[float, Field(ge=0.25, le=1.5)] | None = None


class _Audio(BaseModel):
    input: _Input
    output: _Output


class _Tool(Function):
    type: Literal["function"] = "function"


class _NamedTool(BaseModel):
    name: str


class _Switches(BaseModel):
    timezone: Annotated[str, Field(max_length=100)] = ""
    spoken_off: Annotated[frozenset[str], AfterValidator(_known_stages)] = frozenset()
    written_off: Annotated[frozenset[str], AfterValidator(_known_stages)] = frozenset()


class SessionOptions(BaseModel):
    """`shown` is all that was ever sent, merged."""

    shown: dict[str, Any]
    type: Literal["realtime"]
    audio: _Audio
    instructions: str | None = None
    output_modalities: list[Literal["audio", "text"]] | None = None
    max_output_tokens: Annotated[int, Field(ge=1)] | Literal["inf"] | None = None
    tools: Annotated[list[_Tool], Field(max_length=MAX_TOOLS)] | None = None
    tool_choice: Literal["none", "auto", "required"] | _NamedTool | None = None
    sayable: _Switches | None = None

    @classmethod
    def default(cls) -> "SessionOptions":
        pcm = {"type": "audio/pcm", "rate": RATE}
        detection = {"type": "server_vad", "create_response": True, "interrupt_response": True}
        shown = {
            "type": "realtime",
            "object": "realtime.session",
            "id": new_id("sess"),
            "model": "sayable",
            "instructions": "",
            "output_modalities": ["audio"],
            "max_output_tokens": "inf",
            "tools": [],
            "tool_choice": "auto",
            "audio": {"input": {"format": pcm, "turn_detection": detection}, "output": {"format": pcm, "speed": 1.0}},
        }
        return cls.model_validate(shown | {"shown": shown})

    def changed(self, changes: dict[str, Any], within: str) -> "SessionOptions":
        shown = _merged(self.shown, changes)
        if len(json.dumps(shown)) > MAX_BYTES:
            message = f"The session's settings may come to {MAX_BYTES // 1024} KiB. Shorten the instructions or tools."
            raise ApiError(message, "invalid_value", param=within)
        with validating(within):
            return self.model_validate(shown | {"shown": shown})

    @property
    def is_text_only(self) -> bool:
        return self.output_modalities == ["text"]

    @property
    def has_skills(self) -> bool:
        """A program with its own instructions or tools has its own idea of what "set a timer" means."""
        return not (self.instructions or self.tools)

    @property
    def detects_turns(self) -> bool:
        return self.audio.input.turn_detection is not None

    @property
    def answers_turns(self) -> bool:
        detection = self.audio.input.turn_detection
        return detection is not None and detection.create_response is not False

    @property
    def language(self) -> str | None:
        transcription = self.audio.input.transcription
        return code_for(transcription.language[:32]) if transcription and transcription.language else None

    @property
    def max_tokens(self) -> int | None:
        return self.max_output_tokens if isinstance(self.max_output_tokens, int) else None

    @property
    def server(self) -> ServerSettings:
        switches = self.sayable or _Switches()
        speed = max(0.5, self.audio.output.speed or 1.0)
        return ServerSettings(switches.spoken_off, switches.written_off, speed=speed, timezone=switches.timezone)

    def caller_options(self) -> CallerOptions:
        choice: object = self.tool_choice
        if isinstance(choice, _NamedTool):
            choice = {"type": "function", "function": {"name": choice.name}}
        tools = [tool.tool_schema for tool in self.tools or ()]
        return CallerOptions(tools, {"tool_choice": choice} if tools and choice not in (None, "auto") else {})


def _merged(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {name: _merged(old.get(name), value) for name, value in new.items()}
    return new
