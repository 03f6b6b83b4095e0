"""What the latency benchmark says and answers: recorded human speech, and ordinary replies."""

import itertools
from dataclasses import dataclass

import numpy as np

from benchmarks.speech import load_clips
from bot.audio.pcm import FRAME_MS, FRAME_SAMPLES, PLAYING_RATE, Samples, join

RECOGNISER_S, FIRST_TOKEN_S, TOKEN_S, VOICE_S = 0.3, 0.35, 0.02, 0.2
FRAME_S = FRAME_MS / 1000
SPEECH_BELOW_PEAK = 10 ** (-28 / 20)
SPEECH_ABOVE_ROOM = 3
PROMPTS = (
    "agent-newlocation",
    "privacy-incorrect",
    "privacy-prompt",
    "priv-recordintro",
    "vm-savefolder",
    "vm-whichbox",
    "vm-tmpexists",
    "followme/sorry",
    "confbridge-pin",
    "invalid",
)
# Short and long first sentences, in turn.
REPLIES = (
    "Sure thing. The next train leaves at noon, and it takes about an hour.",
    "The easiest way to get there is to take the early ferry and then walk along the harbour. It isn't far.",
    "Yes, that's right. You can change it later if you want to.",
    "Most people find that a short walk after dinner helps them sleep much better at night. Give it a try.",
    "Good question! It depends on how much time you have.",
    "If you have an hour to spare, the old town is well worth a visit before the shops close. Bring a coat.",
    "I think so. Ask at the desk to be sure.",
    "Paris has been the capital of France for most of the last thousand years. It sits on the Seine.",
)


@dataclass(frozen=True)
class Trial:
    """`speech` marks the 20 ms frames that hold speech."""

    samples: Samples
    speech: np.ndarray
    text: str
    reply: str
    pause_s: float = 0

    @property
    def end_s(self) -> float:
        """When the last frame of speech is sent, counted from the first frame."""
        return float(np.flatnonzero(self.speech)[-1] * FRAME_S)

    def words_by(self, seconds: float) -> list[str]:
        """The words said so far, taking them to be evenly spread over the speech."""
        words = self.text.split()
        share = self.speech[: int(seconds / FRAME_S) + 1].sum() / self.speech.sum()
        return words if share == 1 else words[: min(len(words) - 1, max(1, round(len(words) * share)))]


def as_sentence(words: list[str]) -> str:
    """Whisper tends to close whatever it hears with a full stop, so one tells neither bot anything."""
    return " ".join(words).rstrip(".,!") + "." * (not words[-1].endswith("?"))


def whole_trials() -> list[Trial]:
    clips = [clip for clip in load_clips("en") if clip.source != "asterisk" or clip.name in PROMPTS]
    return [
        _trial(_frames(clip.audio(PLAYING_RATE)), clip.text, reply)
        for clip, reply in zip(clips, itertools.cycle(REPLIES))
    ]


def paused_trials(pauses_s: tuple[float, ...], each: int) -> list[Trial]:
    """Long clips, with a pause put in at the quietest moment near the middle."""
    long_ones = itertools.cycle(trial for trial in whole_trials() if len(trial.text.split()) >= 8)
    trials = []
    for pause_s, whole in zip((pause for pause in pauses_s for _ in range(each)), long_ones, strict=False):
        frames = _frames(whole.samples)
        start, end = (int(whole.end_s / FRAME_S * share) for share in (0.35, 0.65))
        cut = start + int(_levels(frames)[start:end].argmin())
        voiced = np.flatnonzero(whole.speech)
        natural = voiced[voiced >= cut][0] - voiced[voiced < cut][-1] - 1
        gap = np.zeros((max(0, round(pause_s / FRAME_S) - natural), FRAME_SAMPLES), np.float32)
        trials.append(_trial(np.concatenate([frames[:cut], gap, frames[cut:]]), whole.text, whole.reply, pause_s))
    return trials


def _trial(frames: np.ndarray, text: str, reply: str, pause_s: float = 0) -> Trial:
    levels = _levels(frames)
    room = np.percentile(levels[levels > 0], 5)
    return Trial(
        frames.ravel(), levels > max(levels.max() * SPEECH_BELOW_PEAK, room * SPEECH_ABOVE_ROOM), text, reply, pause_s
    )


def _frames(samples: Samples) -> np.ndarray:
    return join([samples, np.zeros(-len(samples) % FRAME_SAMPLES, np.float32)]).reshape(-1, FRAME_SAMPLES)


def _levels(frames: np.ndarray) -> np.ndarray:
    return np.sqrt(np.mean(frames**2, axis=1))
