"""How people are told of an engine's service. The address of the owner's own server is not theirs to know."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from bot.engines.protocols import EngineError
from bot.engines.providers import PROVIDERS, provider_at
from bot.phrases import phrase


def public_name(service: str, language: str) -> str:
    """An engine names its service by a brand, such as Microsoft Edge, or else by an address, which has no space."""
    if service in PROVIDERS or " " in service:
        return service
    provider = provider_at(f"//{service}")
    return provider.name if provider else phrase("card.owners_server", language)


@contextmanager
def address_withheld(service: str | None) -> Iterator[None]:
    """An engine's error leaves with its service's public name. It still names the setting that has the address."""
    try:
        yield
    except EngineError as error:
        if service:
            name = public_name(service, "en")
            # Only once, since a container's host name may be a plain word, such as "server".
            message = re.sub(rf"(?<!\S){re.escape(service)}(?!\w)", name, str(error), count=1)
            error.args = (message[:1].upper() + message[1:],)
        raise
