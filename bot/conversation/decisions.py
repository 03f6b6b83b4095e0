"""What the floor knows of the room, and what it can decide."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from bot.conversation.parts import Part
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
    can_forget: bool = False  # whether "forget that" has an answer, or is only a way to say stop
    languages: Mapping[int, tuple[str, ...]] = field(default_factory=dict)  # those that each person is heard in

    @property
    def needs_name(self) -> bool:
        return self.mode is AddressMode.ALWAYS or (self.mode is AddressMode.AUTO and len(self.people) > 1)

    @property
    def is_group(self) -> bool:
        """Whether talk with no name in it may be meant for someone else."""
        return self.needs_name and len(self.people) > 1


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
    rank: float = 0.0  # its place in a busy recogniser's queue; the lowest goes first


@dataclass(frozen=True)
class RecognisePart:
    """An early part of a long turn, whose speaker is still talking."""

    turn: Turn
    part: Part
    rank: float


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


@dataclass(frozen=True)
class OptOut:
    speaker: int
    language: str | None


@dataclass(frozen=True, eq=False)
class LookForCall:
    """The audio was too long to answer. If it holds the bot's name, its speaker is owed the reason."""

    speaker: int
    parts: tuple[Part, ...]


@dataclass(frozen=True)
class ReportNoPause:
    speaker: int


Decision = (
    Recognise
    | RecognisePart
    | CancelRecognition
    | Prepare
    | Commit
    | Halt
    | SetLevel
    | Drop
    | OptOut
    | LookForCall
    | ReportNoPause
)
