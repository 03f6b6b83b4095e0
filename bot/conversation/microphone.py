"""What the floor remembers of one person's microphone between turns."""

import math
from collections import deque

from bot.audio.vad import Window

# The detector notices speech late, now and then by two syllables, and a turn starts with what came before.
PRE_ROLL_WINDOWS = 24
ECHOING_PRE_ROLL_WINDOWS = 12  # more would add the bot's own words
ONSET_WINDOWS = 2
NEW_BURST_S = 0.4
ECHO_REMEMBERED_S = 30.0


class Microphone:
    def __init__(self) -> None:
        self.pre_roll: deque[Window] = deque(maxlen=PRE_ROLL_WINDOWS)
        self.echoed_s = -math.inf
        self._heard_s = -math.inf
        self._voiced_in_a_row = 0

    def is_speaking(self, window: Window, now_s: float) -> bool:
        """Takes every window. One voiced window alone is a click."""
        if now_s - self._heard_s > NEW_BURST_S:
            self.pre_roll.clear()
            self._voiced_in_a_row = 0
        self._heard_s = now_s
        self.pre_roll.append(window)
        self._voiced_in_a_row = self._voiced_in_a_row + 1 if window.voiced else 0
        return self._voiced_in_a_row >= ONSET_WINDOWS

    def lead_in(self, now_s: float) -> list[Window]:
        """The windows that open a turn."""
        return list(self.pre_roll)[-ECHOING_PRE_ROLL_WINDOWS if self.echoes(now_s) else 0 :]

    def echoes(self, now_s: float) -> bool:
        """Whether the bot's own voice has lately been found in it."""
        return now_s - self.echoed_s < ECHO_REMEMBERED_S
