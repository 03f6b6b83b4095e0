"""Puts one sender's frames back in order.

A frame that is next in line leaves at once. One that follows a gap waits at most `HOLD_S`, and at most `CAPACITY`
wait together. No frame leaves twice or out of order, except that a sender who restarts their numbering is followed.
"""

from collections.abc import Callable

HOLD_S = 0.06
CAPACITY = 16
# Concealment fades to nothing after about 100 ms, so more of it would only stretch the utterance.
MOST_CONCEALED = 5
# Packets lost around a pause this long were the silence that closes speech: there is nothing to conceal.
PAUSE_S = 0.25
# A number this far behind, or behind at all after this long, is a restart rather than a straggler.
RESTART_FRAMES = 200
RESTART_S = 1.0
SEQUENCES = 2**16


class ReorderBuffer:
    """Its methods give the frames that are now due, with None in the place of each lost one."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._next: int | None = None
        self._waiting: dict[int, tuple[float, bytes]] = {}
        self._released_at = 0.0

    @property
    def deadline(self) -> float | None:
        """When `release` will next have something to give."""
        return min(at for at, _ in self._waiting.values()) + HOLD_S if self._waiting else None

    def wants(self, sequence: int) -> bool:
        if sequence == self._next:
            return True
        if sequence in self._waiting:
            return False
        ahead = self._ahead(sequence)
        return ahead >= 0 or ahead < -RESTART_FRAMES or self._clock() - self._released_at > RESTART_S

    def push(self, sequence: int, frame: bytes) -> list[bytes | None]:
        if sequence == self._next and not self._waiting:
            # Nearly every frame, so it skips the search below.
            self._next = (sequence + 1) % SEQUENCES
            self._released_at = self._clock()
            return [frame]
        if not self.wants(sequence):
            return []
        due: list[bytes | None] = []
        if self._next is None or self._ahead(sequence) < 0:
            due += [self._waiting[old][1] for old in sorted(self._waiting, key=self._ahead)]
            self._waiting.clear()
            self._next = sequence
        self._waiting[sequence] = (self._clock(), frame)
        return due + self.release()

    def release(self) -> list[bytes | None]:
        now = self._clock()
        due: list[bytes | None] = []
        while (deadline := self.deadline) is not None:
            sequence = min(self._waiting, key=self._ahead)
            missing = self._ahead(sequence)
            if missing and now < deadline and len(self._waiting) <= CAPACITY:
                break
            arrived_at, frame = self._waiting.pop(sequence)
            if arrived_at - self._released_at < PAUSE_S:
                due += [None] * min(missing, MOST_CONCEALED)
            due.append(frame)
            self._next = (sequence + 1) % SEQUENCES
            self._released_at = now
        return due

    def _ahead(self, sequence: int) -> int:
        if self._next is None:
            return 0
        return (sequence - self._next + SEQUENCES // 2) % SEQUENCES - SEQUENCES // 2
