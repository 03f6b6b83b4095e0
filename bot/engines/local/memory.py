"""How much memory the bot can count on, and how it gives some back."""

import ctypes
import platform
from pathlib import Path

import psutil

from bot.engines.local.cores import CGROUP, group_limits

GIGABYTE = 1e9
MEGABYTE = 1e6


def usable_memory(cgroup: Path = CGROUP) -> int:
    """In bytes, counting what the bot already holds. A container's own limit may be far below the host's memory."""
    limits = group_limits("memory.max", cgroup) + group_limits("memory.limit_in_bytes", cgroup / "memory")
    free = psutil.virtual_memory().available + psutil.Process().memory_info().rss
    return min([free, *(int(limit[0]) for limit in limits if limit and limit[0].isdigit())])


def release_free_memory() -> None:
    """glibc keeps what has been freed in case it is needed again, and other C libraries lack this call. It blocks."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def in_words(size: float) -> str:
    """A number of bytes, as a person would write it."""
    return f"{size / GIGABYTE:.1f} GB" if size >= GIGABYTE else f"{size / MEGABYTE:.0f} MB"
