"""How each cue is performed. A voice takes the parts that it can do; a cue that is not here changes nothing."""

import math
from dataclasses import dataclass

from bot.audio.pcm import PLAYING_RATE, Samples, silence
from bot.engines.protocols import Line

RATE_RANGE = (0.5, 2.0)
PITCH_RANGE_HZ = (-40, 40)
VOLUME_RANGE = (0.4, 1.3)
LONGEST_PAUSE_MS = 1500


@dataclass(frozen=True)
class Delivery:
    """`rate` and `volume` are factors. The pause comes before the words. `styles` are Azure's, best first."""

    rate: float = 1.0
    pitch_hz: int = 0
    volume: float = 1.0
    pause_ms: int = 0
    styles: tuple[str, ...] = ()

    @property
    def pause(self) -> Samples:
        return silence(PLAYING_RATE * self.pause_ms // 1000)

    @property
    def prosody(self) -> dict[str, str]:
        """As Edge and SSML write it."""
        return {"rate": f"{self.rate - 1:+.0%}", "pitch": f"{self.pitch_hz:+d}Hz", "volume": f"{self.volume - 1:+.0%}"}


CUES = {
    "happily": Delivery(1.06, 14, 1.05, styles=("cheerful",)),
    "excited": Delivery(1.15, 24, 1.2, styles=("excited", "cheerful")),
    "curious": Delivery(0.96, 12, styles=("curious", "chat")),
    "warmly": Delivery(0.93, -5, 0.95, styles=("friendly", "gentle")),
    "sad": Delivery(0.84, -16, 0.8, styles=("sad",)),
    "nervous": Delivery(1.12, 12, 0.85, styles=("fearful", "embarrassed")),
    "tired": Delivery(0.8, -12, 0.75, styles=("depressed",)),
    "sarcastic": Delivery(0.88, -10, styles=("sarcastic", "disgruntled")),
    "awe": Delivery(0.86, 10, 0.9, styles=("hopeful",)),
    "mischievously": Delivery(0.94, 8, 0.85),
    "laughs": Delivery(1.08, 20, 1.1, 200, ("cheerful",)),
    "laughs softly": Delivery(1.03, 12, 0.8, 200, ("cheerful",)),
    "giggles": Delivery(1.1, 28, 0.9, 150, ("cheerful",)),
    "sighs": Delivery(0.88, -12, 0.85, 400),
    "gasps": Delivery(1.1, 26, 1.15, 250),
    "whispers": Delivery(0.92, -6, 0.5, styles=("whispering",)),
    "pause": Delivery(pause_ms=500),
    "rushed": Delivery(1.3, 5),
    "drawn out": Delivery(0.72, -4),
}


def delivery(line: Line) -> Delivery:
    cues = [CUES[cue] for cue in line.cues if cue in CUES]
    return Delivery(
        rate=_within(line.speed * math.prod(cue.rate for cue in cues), RATE_RANGE),
        pitch_hz=int(_within(sum(cue.pitch_hz for cue in cues), PITCH_RANGE_HZ)),
        volume=_within(math.prod(cue.volume for cue in cues), VOLUME_RANGE),
        pause_ms=min(sum(cue.pause_ms for cue in cues), LONGEST_PAUSE_MS),
        styles=tuple(style for cue in cues for style in cue.styles),
    )


def _within(value: float, limits: tuple[float, float]) -> float:
    return min(max(value, limits[0]), limits[1])
