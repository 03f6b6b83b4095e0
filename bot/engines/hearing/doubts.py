"""Hints for a Whisper model, and the signs that it made its answer up. No I/O."""

import re
import zlib
from collections.abc import Sequence

from bot.audio.pcm import HEARING_RATE

SHORTEST_SAMPLES = HEARING_RATE // 10
HINTS_CHARS = 160
# Given a bare name, Whisper takes it as already written, and drops it from the start of the utterance.
PROMPT_LABEL = "Glossary"
WORD = re.compile(r"\w+")
LOOP_COMPRESSION = 2.4
SOUND_NOTE = re.compile(r"\[[^\]]*\]|\([^)]*\)|\*[^*]*\*")
# The closing lines of the videos that Whisper learned from. "Thank you" is not here, because people say it.
SUBTITLE_CREDIT = re.compile(
    r"""\W*(
        (thanks|thank\ you)(\ so\ much)?\ for\ watching
      | (please\ )?(like\ and\ )?subscribe(\ to\ (my|our|the)\ channel)
      | gracias\ por\ ver(\ el\ v[ií]deo)?
      | suscr[ií]bete(\ al\ canal)?
      | (subtitles|subt[ií]tulos)\ .*amara\.org.*
    )\W*""",
    re.IGNORECASE | re.VERBOSE,
)


def hint_prompt(hints: Sequence[str]) -> str:
    # Only words are kept, so that no name can spell one of the model's control tokens.
    names = ", ".join(name for hint in hints if (name := " ".join(WORD.findall(hint))))
    return f"{PROMPT_LABEL}: {names[:HINTS_CHARS]}." if names else ""


def repeats_prompt(text: str, hints: Sequence[str]) -> bool:
    """Whether `text` is the prompt read back. One name alone is not: that is how somebody calls the bot."""
    words = _words(text)
    if not hints or not words or words in [_words(hint) for hint in hints]:
        return False
    return words[0] == PROMPT_LABEL.lower() or words == _words(" ".join(hints))


def only_hints(text: str, hints: Sequence[str]) -> bool:
    return bool(hints) and set(_words(text)) <= set(_words(" ".join(hints)))


def repeats_itself(text: str) -> bool:
    """Finds a loop, and a short window's habit of writing the utterance and then starting it again.

    One word said twice is left alone: people do say "no, no", and checking would cost them seconds.
    """
    words, encoded = _words(text), text.encode()
    starts_again = any(words[start : start + 3] == words[:3] for start in range(3, len(words)))
    doubled = len(words) > 2 and words[: len(words) // 2] * 2 == words
    return starts_again or doubled or len(encoded) > LOOP_COMPRESSION * len(zlib.compress(encoded))


def first_lap(text: str) -> str:
    """What `text` repeats word for word up to where it was cut, or nothing if it is no such loop."""
    parts = text.split()
    words = [_words(part) for part in parts[:-1]]
    return next((" ".join(parts[:lap]) for lap in range(1, len(words) // 2 + 1) if words[lap:] == words[:-lap]), "")


def is_invented(text: str) -> bool:
    return not WORD.search(SOUND_NOTE.sub("", text)) or bool(SUBTITLE_CREDIT.fullmatch(text))


def _words(text: str) -> list[str]:
    return WORD.findall(text.lower())
