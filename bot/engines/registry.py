"""Every engine, by its kind and the name that the settings give it.

An engine's module has `open_engine(settings)`, an async context manager that gives the engine started and warm. A
module is imported only when it is chosen, since each brings heavy libraries.
"""

from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from bot.engines.opening import EngineSettings

Kind = Literal["recogniser", "model", "voice"]

# What one event loop carries, however many cores there are.
CALLS_IN_A_PROCESS = 30


@dataclass(frozen=True)
class Engine:
    """With `downloads`, its module has `download(settings)` too. A paid voice counts against the daily caps.

    `core_share` is how much of a core a local engine takes for each call in which people talk all the time.
    """

    module: str
    downloads: bool = False
    is_paid_voice: bool = False
    core_share: float = 0.0

    def open(self, settings: "EngineSettings") -> AbstractAsyncContextManager[Any]:
        opened: AbstractAsyncContextManager[Any] = import_module(f"bot.engines.{self.module}").open_engine(settings)
        return opened

    def download(self, settings: "EngineSettings") -> None:
        if self.downloads:
            import_module(f"bot.engines.{self.module}").download(settings)


ENGINES: dict[Kind, dict[str, Engine]] = {
    "recogniser": {
        "local": Engine("hearing.local_recogniser", downloads=True, core_share=0.2),
        "openai": Engine("hearing.server"),
    },
    "model": {
        "embedded": Engine("chat.local_model", downloads=True, core_share=0.25),
        "openai": Engine("chat.server"),
    },
    "voice": {
        "edge": Engine("voices.edge"),
        "piper": Engine("voices.piper", core_share=0.08),
        "azure": Engine("voices.azure", is_paid_voice=True),
        "openai": Engine("voices.server", is_paid_voice=True),
    },
}


def calls_carried(chosen: Mapping[Kind, str], cores: int) -> int:
    """How many busy calls one process can answer promptly with the engines of these names."""
    engines_share = sum(ENGINES[kind][name].core_share for kind, name in chosen.items())
    if not engines_share:
        return CALLS_IN_A_PROCESS
    return max(1, min(CALLS_IN_A_PROCESS, int(cores / (engines_share + 1 / CALLS_IN_A_PROCESS))))
