"""What the floor knows of the room, and what it can decide."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from bot.conversation.turn import Outcome, Turn
from bot.conversation.volume import Level


class AddressMode(StrEnum):
    """When the bot's name is needed."""

    AUTO = "auto"
    ALWAYS = "always"
    NEVER = "never"


@dataclass(frozen=True)
class Room:
    names: tuple[str, ...]
    people: Mapping[int, str]
    mode: AddressMode = AddressMode.AUTO
    patient: frozenset[int] = field(default_factory=frozenset)

    @property
    def needs_name(self) -> bool:
        return self.mode is AddressMode.ALWAYS or (self.mode is AddressMode.AUTO and len(self.people) > 1)


@dataclass(frozen=True, eq=False)
class Errand:
    """Speech that was asked for in writing. It queues for the floor like a spoken question."""

    speaker: int
    asked_s: float


Job = Turn | Errand


@dataclass(frozen=True)
class Recognise:
    """Replaces any recognition of the same turn. A probe is of speech that is still going on."""

    turn: Turn
    probe: bool = False


@dataclass(frozen=True)
class CancelRecognition:
    turn: Turn


@dataclass(frozen=True)
class Prepare:
    """Start the reply, unseen and unheard."""

    job: Job


@dataclass(frozen=True)
class Commit:
    job: Job


@dataclass(frozen=True)
class Halt:
    """End the reply: without trace before its commit, and marked as cut off after it."""

    job: Job


@dataclass(frozen=True)
class SetLevel:
    level: Level


@dataclass(frozen=True)
class Drop:
    job: Job
    outcome: Outcome


Decision = Recognise | CancelRecognition | Prepare | Commit | Halt | SetLevel | Drop
