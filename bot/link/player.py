"""The thread that encodes and sends a frame every 20 ms. It outlives the sessions that it sends through.

No frame is taken while none can be sent, and one that was taken is kept until it is sent. After a stall the clock
restarts, so the backlog never leaves in a burst. With nothing to play, the thread sleeps until it is woken.
"""

import threading
import time
from collections.abc import Callable
from typing import Protocol

from bot.audio.opus import Encoder
from bot.audio.pcm import FRAME_MS, Samples
from bot.link.rtp import OPUS_SILENCE
from bot.tasks import log_fault

FRAME_S = FRAME_MS / 1000
# Discord asks for these, so that listeners do not conceal the end of speech as if it were a loss.
CLOSING_SILENCE_FRAMES = 5
# Up to this much delay is made up for, which a listener's jitter buffer absorbs.
CATCH_UP_S = 3 * FRAME_S


class Outlet(Protocol):
    """Called on the player thread."""

    speaking: bool

    @property
    def can_send(self) -> bool: ...

    def send(self, frame: bytes) -> bool:
        """False if the frame has to wait, because the keys went away."""

    def set_speaking(self, speaking: bool) -> None: ...


class Player:
    def __init__(self, next_frame: Callable[[], Samples | None]) -> None:
        self.outlet: Outlet | None = None
        self.frames_sent = 0
        self.late_frames = 0
        self._next_frame = next_frame
        self._woken = threading.Event()
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="voice-player", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        self._woken.set()

    def stop(self) -> None:
        self._stopped.set()
        self._woken.set()

    def join(self) -> None:
        if self._thread.is_alive():
            self._thread.join()

    def _run(self) -> None:
        while not self._stopped.is_set():
            # Made ahead of need, and never reused: an old one would leak the end of the last sound into the next.
            encoder = Encoder()
            self._woken.wait()
            try:
                self._play(encoder)
            except Exception as error:
                log_fault("Playback", error)
            self._fall_silent()

    def _play(self, encoder: Encoder) -> None:
        due = time.monotonic()
        frame: bytes | None = None
        while True:
            # Cleared before the source is asked, so that a wake-up after its last answer is never missed.
            self._woken.clear()
            if self._stopped.is_set():
                return
            outlet = self.outlet
            if outlet is not None and outlet.can_send:
                if frame is None:
                    if (samples := self._next_frame()) is None:
                        return
                    frame = encoder.encode(samples)
                outlet.set_speaking(True)
                if outlet.send(frame):
                    frame = None
                    self.frames_sent += 1
                    self.late_frames += time.monotonic() - due > FRAME_S
            now = time.monotonic()
            due = (now if now - due > CATCH_UP_S else due) + FRAME_S
            time.sleep(max(0.0, due - now))

    def _fall_silent(self) -> None:
        outlet = self.outlet
        if outlet is None or not outlet.speaking or self._stopped.is_set():
            return
        for _ in range(CLOSING_SILENCE_FRAMES):
            if self._woken.is_set():
                return
            outlet.send(OPUS_SILENCE)
            self._woken.wait(FRAME_S)
        if not self._woken.is_set():
            outlet.set_speaking(False)
