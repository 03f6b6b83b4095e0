"""What all calls and text replies share."""

from collections.abc import Callable
from dataclasses import dataclass, field

from bot.assistant.assistant import Assistant
from bot.calls.profiles import MemberProfile
from bot.conversation.history import Histories
from bot.metrics import Metrics
from bot.priority import IS_SPARE
from bot.room.notebooks import Notebooks
from bot.store import Store
from bot.store.cache import StoreCache
from bot.tasks import Tasks


@dataclass(frozen=True)
class Backstage:
    """`tasks` outlives any one call, so that a last caption is delivered. `languages` are the owner's."""

    store: Store
    studio: Assistant
    histories: Histories
    metrics: Metrics
    tasks: Tasks
    languages: tuple[str, ...]
    cache: StoreCache = field(init=False)
    on_profile_change: list[Callable[[MemberProfile], None]] = field(init=False, default_factory=list)
    notebooks: Notebooks = field(init=False, default_factory=Notebooks)
    on_question: list[Callable[[int], None]] = field(init=False, default_factory=list)

    def __post_init__(self) -> None:
        object.__setattr__(self, "cache", StoreCache(self.store))

    def profile(self, guild_id: int, user_id: int) -> MemberProfile:
        return MemberProfile(self.cache, guild_id, user_id, self._changed)

    def expect_question(self, guild_id: int) -> None:
        """Other work for the model makes way, though not for a head start, which may be on a cough."""
        if IS_SPARE.get():
            return
        for listener in self.on_question:
            listener(guild_id)

    def _changed(self, profile: MemberProfile) -> None:
        for listener in self.on_profile_change:
            listener(profile)
