"""Shares the processor between the local engines.

Their threads spin while they wait for each other, so one thread too many costs far more than one too few: on two
busy cores, the model falls from 24 tokens a second to 1 when it is given both. Only work whose threads are known
to sleep instead gets more than its half.
"""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

CGROUP = Path("/sys/fs/cgroup")
OWN_CGROUP = Path("/proc/self/cgroup")
MOST_RECOGNISER_THREADS = 4
MOST_MODEL_THREADS = 8
MOST_VOICE_THREADS = 2
MOST_JOBS = 8
MOST_MODEL_JOBS = 4
CORES_FOR_A_MODEL_JOB = 4


@dataclass(frozen=True)
class Threads:
    recogniser: int
    model: int
    prompt: int
    voice: int


def share(cores: int) -> Threads:
    """The model writes while either the voice or the recogniser runs, so each side gets half.

    While the model reads a prompt, the others are waiting for it.
    """
    half = max(1, cores // 2)
    prompt = cores if sys.platform == "linux" else half
    return Threads(
        recogniser=min(half, MOST_RECOGNISER_THREADS),
        model=min(half, MOST_MODEL_THREADS),
        prompt=min(prompt, MOST_MODEL_THREADS),
        voice=min(half, MOST_VOICE_THREADS),
    )


@dataclass(frozen=True)
class Jobs:
    """How many requests each engine serves at once."""

    parakeet: int
    whisper: int
    model: int
    voice: int


def jobs_for(cores: int, *, has_embedded_model: bool) -> Jobs:
    """The recogniser and the voice have the cores that an embedded model does not take."""
    threads = share(cores)
    free = max(1, cores - threads.model) if has_embedded_model else cores
    return Jobs(
        parakeet=min(free, MOST_JOBS),  # its jobs share one pool of threads
        whisper=min(free // threads.recogniser, MOST_JOBS),
        model=min(max(1, cores // CORES_FOR_A_MODEL_JOB), MOST_MODEL_JOBS),
        voice=min(free // threads.voice, MOST_JOBS),
    )


def limit_spinning() -> None:
    """Has GNU OpenMP, which llama.cpp uses on Linux, put a waiting thread to sleep. It reads this as it loads."""
    os.environ.setdefault("GOMP_SPINCOUNT", "2000")


def usable_cores(cgroup: Path = CGROUP) -> int:
    """`os.cpu_count` alone reports the host's cores, even in a container that may use one."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    quotas = group_limits("cpu.max", cgroup)
    quotas.append(_words(cgroup / "cpu/cpu.cfs_quota_us") + _words(cgroup / "cpu/cpu.cfs_period_us"))
    for quota in quotas:
        if len(quota) == 2 and quota[0].isdigit():
            cores = min(cores, int(quota[0]) // int(quota[1]))
    return max(1, cores)


def group_limits(name: str, cgroup: Path) -> list[list[str]]:
    """A systemd unit's limit sits on its own control group or one above it; a container's sits at the root."""
    own = next((Path(word[4:]) for word in _words(OWN_CGROUP) if word.startswith("0::/")), Path())
    return [_words(cgroup / group / name) for group in (own, *own.parents)]


def _words(path: Path) -> list[str]:
    try:
        return path.read_text(encoding="utf-8").split()
    except OSError:
        return []
