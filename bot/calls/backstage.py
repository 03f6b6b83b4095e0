"""What all calls and text replies share."""

from dataclasses import dataclass

from bot.calls.studio import Studio
from bot.conversation.history import Histories
from bot.metrics import Metrics
from bot.store import Store
from bot.tasks import Tasks


@dataclass(frozen=True)
class Backstage:
    """`tasks` outlives any one call, so that a last caption is delivered. `languages` are the owner's."""

    store: Store
    studio: Studio
    histories: Histories
    metrics: Metrics
    tasks: Tasks
    languages: tuple[str, ...]
