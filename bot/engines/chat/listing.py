"""Reads a server's list of models. No I/O."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Listed:
    context_tokens: int | None
    is_llama_cpp: bool


def chat_models(answer: Any) -> dict[str, Listed]:
    """Raises ValueError, TypeError or AttributeError when `answer` is no list of models."""
    # Together sends a bare list, and Ollama null for an empty one. LM Studio answers a wrong path with a 200
    # and an error.
    if not isinstance(answer, list) and answer.get("error"):
        raise ValueError("no list of models")
    entries = answer if isinstance(answer, list) else answer.get("data") or ()
    return {
        entry["id"]: Listed(_context_tokens(entry), entry.get("owned_by") == "llamacpp")
        for entry in entries
        if "embed" not in entry.get("id").lower()
    }


def _context_tokens(entry: dict[str, Any]) -> int | None:
    """As vLLM, OpenRouter and llama.cpp report it.

    Groq's `context_window` is passed over: it refuses a request over the account's allowance for a minute, which
    can be a twentieth of that.
    """
    size = entry.get("max_model_len") or entry.get("context_length") or (entry.get("meta") or {}).get("n_ctx")
    return size if isinstance(size, int) else None
