"""What the store keeps. Settings are saved as JSON, so a new field with a default needs no migration."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pronunciation:
    phrase: str
    spoken: str
    is_pattern: bool = False
    disabled: bool = False


@dataclass(frozen=True)
class ServerSettings:
    """`spoken_off` and `written_off` name the filter stages that are switched off. No `languages` means the owner's."""

    spoken_off: frozenset[str] = frozenset()
    written_off: frozenset[str] = frozenset()
    names: tuple[str, ...] = ()
    address_mode: str = "auto"
    persona: str = ""
    languages: tuple[str, ...] = ()
    caption_mode: str = "full"
    caption_channel_id: int | None = None
    web: bool = True
    require_opt_in: bool = False
    allowed_role_id: int | None = None
    voice: str | None = None
    speed: float = 1.0
    volume: float = 1.0
    glossary: tuple[Pronunciation, ...] = ()


@dataclass(frozen=True)
class MemberSettings:
    """One member's choices in one server. `listen` is None until they choose."""

    languages: tuple[str, ...] = ()
    pace: str = "normal"
    listen: bool | None = None


@dataclass(frozen=True)
class SavedCall:
    guild_id: int
    channel_id: int
