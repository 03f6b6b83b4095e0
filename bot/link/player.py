"""Encodes and sends a frame every 20 ms. A player outlives the sessions that it sends through.

Its own thread begins and ends each sound, and does all that may have to wait. The frames in between go out on a beat
that several players share, because waking a thread costs more than a frame does. Only one of the two runs at a time.

No frame is taken while none can be sent, and one that was taken is kept until it is sent. After a stall the clock
restarts, so the backlog never leaves in a burst. With nothing to play, the thread sleeps until it is woken.
Sound comes between a lead-in and a close, both of Opus silence, and the speaking flag is up for all three.
"""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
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
# Listeners are reported to lose the start of a stream, so this much silence goes ahead of the first sound.
LEAD_IN_FRAMES = 5
# How long a lead-in goes on for sound that was expected and has not come.
EXPECT_S = 1.5
# Sending a frame gives up the GIL up to three times, and a busy event loop keeps it for a millisecond each time.
# This many still fit in one beat.
PLAYERS_PER_BEAT = 6

Step = Callable[[float], bool]
"""Takes the time at which a beat was due, and says whether it wants the next."""


class Outlet(Protocol):
    """Called on one of the player's threads at a time. Only `set_speaking` may wait."""

    speaking: bool

    @property
    def can_send(self) -> bool: ...

    def send(self, frame: bytes) -> bool:
        """False if the frame has to wait, because the keys went away."""

    def set_speaking(self, speaking: bool) -> None: ...


class Player:
    """Sound waits until `lead_in_frames` of silence have gone ahead of it. `expect` sends them before it is ready."""

    def __init__(self, next_frame: Callable[[], Samples | None], lead_in_frames: int = 0) -> None:
        self.outlet: Outlet | None = None
        self.frames_sent = 0
        self.late_frames = 0
        self._next_frame = next_frame
        self._lead_in_frames = lead_in_frames
        self._lead_in_left = self._closing_left = 0
        self._expected_until = self._silence_due = 0.0
        self._due = self._early_s = 0.0
        self._unsent: bytes | None = None
        self._has_sound = False
        self._woken = threading.Event()
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="voice-player", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        self._woken.set()

    def expect(self) -> None:
        outlet = self.outlet
        if outlet is not None and outlet.can_send:
            self._expected_until = time.monotonic() + EXPECT_S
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
            self._fill_with_silence()
            self._woken.wait()
            try:
                self._play(encoder)
            except Exception as error:
                log_fault("Playback", error)

    def _play(self, encoder: Encoder) -> None:
        self._due = time.monotonic()
        # Sound does not wait for a beat. Its close gives back the time that was gained, or the gains would add up.
        self._early_s = max(0.0, self._silence_due - self._due)
        self._unsent, self._has_sound = None, True
        while self._has_sound:
            self._send_next(encoder, self.outlet)
            if self._has_sound:
                _BEATS.follow(lambda beat: self._on_beat(encoder, beat), self._due)

    def _on_beat(self, encoder: Encoder, beat: float) -> bool:
        if beat <= self._due - FRAME_S:
            return True
        self._early_s = max(0.0, self._early_s + self._due - beat)
        self._due = beat
        outlet = self.outlet
        if outlet is not None and (self._lead_in_left or not outlet.speaking):
            # A new session needs an announcement and a lead-in, which must not hold up the other players.
            if outlet.can_send:
                return False
            outlet = None
        self._send_next(encoder, outlet)
        return self._has_sound

    def _send_next(self, encoder: Encoder, outlet: Outlet | None) -> None:
        # Cleared before the source is asked, so that a wake-up after its last answer is never missed.
        if self._woken.is_set():
            self._woken.clear()
        if self._stopped.is_set():
            self._has_sound = False
            return
        if outlet is not None and outlet.can_send:
            if self._unsent is None:
                if (samples := self._next_frame()) is None:
                    self._has_sound = False
                    return
                self._unsent = encoder.encode(samples)
            self._announce(outlet)
            if self._lead_in_left:
                self._finish_lead_in(outlet)
                self._due, self._early_s = self._silence_due, 0.0
            if outlet.send(self._unsent):
                self._unsent = None
                self.frames_sent += 1
                self.late_frames += time.monotonic() - self._due > FRAME_S
                self._closing_left, self._expected_until = CLOSING_SILENCE_FRAMES, 0.0
        self._due = _next_beat(self._due)
        self._silence_due = self._due + self._early_s

    def _announce(self, outlet: Outlet) -> None:
        if not outlet.speaking:
            outlet.set_speaking(True)
            self._lead_in_left, self._silence_due = self._lead_in_frames, time.monotonic()

    def _finish_lead_in(self, outlet: Outlet) -> None:
        _sleep_until(self._silence_due)
        while self._lead_in_left and not self._stopped.is_set():
            self._send_silence(outlet)
            _sleep_until(self._silence_due)

    def _fill_with_silence(self) -> None:
        """Closes the last sound and leads in to an expected one, until woken or until neither is needed."""
        while (outlet := self.outlet) is not None and not self._woken.is_set():
            if self._closing_left and outlet.speaking:
                # Not cut short, or a source that keeps stopping and starting would run ahead of real time.
                self._send_silence(outlet)
                _sleep_until(self._silence_due)
            elif time.monotonic() < self._expected_until and outlet.can_send:
                self._announce(outlet)
                if not self._woken.wait(self._silence_due - time.monotonic()):
                    self._send_silence(outlet)
            else:
                if outlet.speaking:
                    outlet.set_speaking(False)
                return

    def _send_silence(self, outlet: Outlet) -> None:
        outlet.send(OPUS_SILENCE)
        self._lead_in_left = max(0, self._lead_in_left - 1)
        self._closing_left = max(0, self._closing_left - 1)
        self._silence_due = _next_beat(self._silence_due)


class _Beats:
    """A thread for every few players that have sound. It ends when the last of them leaves."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._groups: list[dict[Step, Future[None]]] = []

    def follow(self, step: Step, due: float) -> None:
        """Returns when `step` wants no more beats, and raises what it raises. A new beat starts at `due`."""
        left: Future[None] = Future()
        with self._lock:
            group = next((group for group in self._groups if len(group) < PLAYERS_PER_BEAT), None)
            if group is None:
                group = {}
                threading.Thread(target=self._run, args=(group, due), name="voice-beat", daemon=True).start()
                self._groups.append(group)
            group[step] = left
        left.result()

    def _run(self, group: dict[Step, Future[None]], due: float) -> None:
        while True:
            _sleep_until(due)
            with self._lock:
                steps = list(group)
            for step in steps:
                error = None
                try:
                    if step(due):
                        continue
                except Exception as raised:
                    error = raised
                if self._release(group, step, error):
                    return
            due = _next_beat(due)

    def _release(self, group: dict[Step, Future[None]], step: Step, error: Exception | None) -> bool:
        """Says whether that was the group's last player."""
        with self._lock:
            left = group.pop(step)
            if was_last := not group:
                self._groups.remove(group)
        if error:
            left.set_exception(error)
        else:
            left.set_result(None)
        return was_last


_BEATS = _Beats()


def _next_beat(due: float) -> float:
    now = time.monotonic()
    return (now if now - due > CATCH_UP_S else due) + FRAME_S


def _sleep_until(due: float) -> None:
    time.sleep(max(0.0, due - time.monotonic()))
