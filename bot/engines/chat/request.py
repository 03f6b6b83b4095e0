"""Shapes a chat request, and gives up what a server refuses. No I/O."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from bot.engines.protocols import EngineError, Fault, Message, Tool, ToolCall

REJECTED = {400, 422}
# llama.cpp refuses tools with a 500, and OpenRouter with a 404.
MAY_REFUSE_TOOLS = REJECTED | {404, 500, 501}
ABOUT_TOOLS = re.compile(r"\btools?\b|tool[_-]choice|function.call")
ABOUT_LENGTH = re.compile(r"context[ _](length|size|window)")
ABOUT_MODERATION = re.compile("moderation|flagged")
# Groq's code for one call that the model got wrong, which says nothing about the next.
BOTCHED_CALL = "tool_use_failed"


@dataclass(frozen=True)
class Dialect:
    """The optional parts of a request. Each tuple holds the choices left to try, best first."""

    efforts: tuple[str, ...]
    cap_names: tuple[str, ...]
    template_switch: bool
    tools: bool = True
    progress: bool = False

    def body(self, messages: Sequence[Message], tools: Sequence[Tool], max_tokens: int) -> dict[str, Any]:
        body: dict[str, Any] = {"messages": [_message(message) for message in messages]}
        if self.cap_names:
            body[self.cap_names[0]] = max_tokens
        if self.efforts:
            body["reasoning_effort"] = self.efforts[0]
        if self.template_switch:
            body["chat_template_kwargs"] = {"enable_thinking": False}
        if self.progress:
            body["return_progress"] = True
        if tools and self.tools:
            body["tools"] = [_tool(tool) for tool in tools]
        return body

    def after_refusal(self, status: int, complaint: str, body: dict[str, Any]) -> "Dialect | None":
        """The next dialect to try, or None when no optional part is to blame."""
        complaint = complaint.lower()
        if ABOUT_LENGTH.search(complaint):
            return None
        if status in REJECTED:
            if self.template_switch and "chat_template_kwargs" in complaint:
                return replace(self, template_switch=False)
            if self.efforts and re.search("reasoning|think", complaint):
                return replace(self, efforts=self.efforts[1:])
            if self.cap_names and self.cap_names[0] in complaint:
                return replace(self, cap_names=self.cap_names[1:])
        # Once a tool has run, a complaint about tools is about that exchange and not about the feature.
        offers_tools = "tools" in body and all(message["role"] != "tool" for message in body["messages"])
        if status in MAY_REFUSE_TOOLS and offers_tools and ABOUT_TOOLS.search(complaint):
            return replace(self, tools=False)
        if status in REJECTED and (self.efforts or self.template_switch):
            return replace(self, efforts=(), template_switch=False)
        return None


OPENAI = Dialect(("none", "minimal", "low"), ("max_completion_tokens",), template_switch=False)
# Ollama stops thinking on `reasoning_effort`; llama.cpp and vLLM do on the template switch.
COMPATIBLE = Dialect(("none", "low"), ("max_tokens", "max_completion_tokens"), template_switch=True)


def conversation_fault(status: int | None, complaint: str) -> EngineError | None:
    """The error for a refusal of what was said. A complaint inside a stream has no status."""
    complaint = complaint.lower()
    if status == 413 or ABOUT_LENGTH.search(complaint) or (status in REJECTED and "context" in complaint):
        return EngineError(
            Fault.REFUSED,
            "The conversation is too long for the model or its account: set a smaller LLM_CONTEXT_TOKENS.",
        )
    if status == 403 and ABOUT_MODERATION.search(complaint):
        return EngineError(Fault.DECLINED, "The service's moderation declined the question. Try asking another way.")
    return None


def _message(message: Message) -> dict[str, Any]:
    entry: dict[str, Any] = {"role": message.role, "content": message.content}
    if message.tool_calls:
        entry["tool_calls"] = [_call(call) for call in message.tool_calls]
    if message.tool_call_id is not None:
        entry["tool_call_id"] = message.tool_call_id
    return entry


def _call(call: ToolCall) -> dict[str, Any]:
    # Servers parse the calls in a conversation, and one malformed call would fail the whole request.
    arguments = "{}"
    with suppress(ValueError):
        if isinstance(json.loads(call.arguments), dict):
            arguments = call.arguments
    return {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": arguments}}


def _tool(tool: Tool) -> dict[str, Any]:
    schema = {"type": "object", "properties": {tool.parameter: {"type": "string"}}, "required": [tool.parameter]}
    return {"type": "function", "function": {"name": tool.name, "description": tool.description, "parameters": schema}}
