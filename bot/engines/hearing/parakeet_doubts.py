"""What Parakeet makes up, and how sure it is that a sentence is over. No I/O."""

import math
from collections.abc import Sequence

import regex

from bot.engines.hearing.parakeet_search import LastWord, Word

# A knock, a beep or a siren becomes one of these, which is believed only above this chance. Other words are left
# alone, since a real answer can be as unsure.
FILLERS = {
    regex.compile(r"\W*(yeah|okay)\W*", regex.IGNORECASE): 0.6,
    regex.compile(r"\W*(o+h*|a+h+|e+h+|wow|whoa|[uh]*[hm]+(-[hm]+)?)\W*", regex.IGNORECASE): 0.9,
}
BRIEF_S = 1.3
SURE_ADDITION = 0.45
# Where the audio ends, a longer clip may gain a small word with no mark after it, as if the speaker were going on.
STRAY_WORD = regex.compile(r"\p{Ll}{1,4}")
SURE_LAST_WORD = 0.55
# A logistic fit to whole and cut sentences (benchmarks/endings.py). It tells them apart better than the closing mark
# alone: a last word that was cut into is unsure, and one that ends a sentence is drawn out.
MARK_WEIGHT, WORD_WEIGHT, FRAME_WEIGHT, BIAS = 0.6, 0.39, 0.35, -5.45
MOST_FRAMES = 10
NEVER_CERTAIN = 1e-4


def believed(words: Sequence[Word], seconds: float) -> str:
    if not words or words[0].chance < min(_doubted_below(word.text) for word in words):
        return ""
    if seconds > BRIEF_S:
        *before, last = words
        if before and last.chance < SURE_LAST_WORD and STRAY_WORD.fullmatch(last.text):
            return " ".join(word.text for word in before).rstrip(",")
        return " ".join(word.text for word in words)
    # It takes a word or two for the start of a sentence, and guesses the rest: "Stop" becomes "Stop, he said."
    kept = [words[0]]
    for word in words[1:]:
        may_be_a_name = word.text[0].isupper() and kept[-1].text[-1].isalnum()
        if word.chance < SURE_ADDITION and not may_be_a_name:
            break
        kept.append(word)
    text = " ".join(word.text for word in kept).rstrip(",")
    return f"{text}." if text[-1:].isalnum() else text


def closing_chance(last: LastWord) -> float:
    """That a sentence ends with this word."""
    score = MARK_WEIGHT * _log_odds(last.mark_chance) + WORD_WEIGHT * _log_odds(last.chance)
    score += FRAME_WEIGHT * min(last.frames, MOST_FRAMES) + BIAS
    return 1 / (1 + math.exp(-score))


def _log_odds(chance: float) -> float:
    return math.log((chance + NEVER_CERTAIN) / (1 - chance + NEVER_CERTAIN))


def _doubted_below(word: str) -> float:
    return next((chance for filler, chance in FILLERS.items() if filler.fullmatch(word)), 0.0)
