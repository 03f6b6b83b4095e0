"""What every client of a server says when a request fails."""

from urllib.parse import urlsplit

from bot.engines.protocols import EngineError, Fault

LOOPBACK_HOSTS = {"localhost", "127.0.0.1", "::1", "0.0.0.0"}


def http_fault(status: int) -> Fault:
    return Fault.OVERLOADED if status in {408, 429} or status >= 500 else Fault.REFUSED


def unreachable(url: str, setting: str) -> EngineError:
    parts = urlsplit(url)
    message = f"Cannot reach {parts.netloc.rpartition('@')[2]}. Check that it is up, the connection, and {setting}."
    if parts.hostname in LOOPBACK_HOSTS:
        message += " Inside a container, localhost is the container itself: use host.docker.internal for the host."
    return EngineError(Fault.UNREACHABLE, message)
