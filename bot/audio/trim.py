"""Removes the silence before and after a stream of speech. How the stream is split never changes the result."""

from bot.audio.pcm import PLAYING_RATE, Samples, join, silence

AUDIBLE = 0.01
# A soft consonant starts and fades below the threshold, so a margin stays on each side.
LEAD_SAMPLES = PLAYING_RATE * 10 // 1000
TAIL_SAMPLES = PLAYING_RATE * 60 // 1000


class Trimmer:
    """Releases sound at once, and holds a silence until more sound proves that it was a pause."""

    def __init__(self) -> None:
        self._quiet = silence(0)
        self._started = False

    def feed(self, samples: Samples) -> Samples:
        loud = (samples >= AUDIBLE) | (samples <= -AUDIBLE)
        pending = join([self._quiet, samples]) if len(self._quiet) else samples
        if not loud.any():
            self._quiet = pending if self._started else pending[-LEAD_SAMPLES:]
            return silence(0)
        start = 0 if self._started else max(0, len(self._quiet) + int(loud.argmax()) - LEAD_SAMPLES)
        end = len(pending) - int(loud[::-1].argmax())
        self._started = True
        self._quiet = pending[end:]
        return pending[start:end]

    def flush(self) -> Samples:
        return self._quiet[:TAIL_SAMPLES] if self._started else silence(0)


def trim(samples: Samples) -> Samples:
    trimmer = Trimmer()
    return join([trimmer.feed(samples), trimmer.flush()])
