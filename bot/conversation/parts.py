"""A long turn is recognised in parts while it is spoken, so that only its last few seconds are left when it ends.

This is the arithmetic, with no I/O: where to cut the audio, and how the parts' words join.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.audio.pcm import Samples, rms
from bot.audio.vad import WINDOW_MS
from bot.conversation.meaning import breaks_off
from bot.engines.protocols import Transcript

# An ordinary question is heard whole, since a recogniser makes fewer mistakes that way.
LONGEST_PART = 7500 // WINDOW_MS
SHORTEST_PART = 3000 // WINDOW_MS
# What follows a cut is never a word or two alone, which recognisers guess at.
SHORTEST_REST = 1500 // WINDOW_MS
BREATH_WINDOWS = 3


@dataclass(eq=False)
class Part:
    audio: Samples
    end: int  # among its turn's windows
    ends_in_a_pause: bool
    transcript: Transcript | None = None


def quietest(windows: Sequence[Samples], voiced: Sequence[bool], places: range) -> int:
    """The one of `places` at which a cut is least likely to fall inside a word."""
    first = places.start - BREATH_WINDOWS
    levels = [rms(window) for window in windows[first : places.stop + BREATH_WINDOWS]]

    def loudness(place: int) -> tuple[int, float]:
        start, end = place - BREATH_WINDOWS, place + BREATH_WINDOWS
        return sum(voiced[start:end]), sum(levels[start - first : end - first])

    return min(places, key=loudness)


def is_a_pause(voiced: Sequence[bool], place: int) -> bool:
    return not any(voiced[place - BREATH_WINDOWS : place + BREATH_WINDOWS])


def joined(parts: Sequence[Part], rest: Transcript) -> Transcript:
    """The whole turn's transcript. How it ends is told by the `rest`, and its language by its longest part."""
    if not parts:
        return rest
    heard = [part.transcript or Transcript("") for part in parts]
    # A recogniser ends whatever it is given with a full stop, which is wrong in the middle of a sentence.
    # It matters, since a name or a command counts at the start of a sentence.
    texts = [
        transcript.text if part.ends_in_a_pause and not breaks_off(transcript) else _without_full_stop(transcript.text)
        for part, transcript in zip(parts, heard, strict=True)
    ]
    longest = max([*heard, rest], key=lambda transcript: len(transcript.text))
    return replace(rest, text=" ".join(filter(None, [*texts, rest.text])), language=longest.language)


def _without_full_stop(text: str) -> str:
    return text.rstrip(".。…")
