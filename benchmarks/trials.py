"""What the latency benchmark says and answers: recorded human speech, and ordinary replies."""

import itertools
import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.cast import CASTS
from benchmarks.speech import load_clips
from bot.audio.pcm import FRAME_MS, FRAME_SAMPLES, PLAYING_RATE, Samples, join
from bot.audio.trim import trim
from filters.text import words

RECOGNISER_S, FIRST_TOKEN_S, TOKEN_S, VOICE_S = 0.3, 0.35, 0.02, 0.2
FRAME_S = FRAME_MS / 1000
SPEECH_BELOW_PEAK = 10 ** (-28 / 20)
SPEECH_ABOVE_ROOM = 3
# Faint noise, since a trial tells its speech from the level of its quietest frames.
QUIET_END = np.random.default_rng(0).normal(0, 1e-4, PLAYING_RATE // 5).astype(np.float32)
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
# No rule was tuned on these, nor on the replies in unseen_replies.txt.
UNSEEN_PROMPTS = words("""
    agent-incorrect agent-user auth-incorrect check-number-dial-again conf-getchannel conf-invalidpin conf-noempty
    conf-now-recording conf-waitforleader confbridge-lock-no-join confbridge-only-one confbridge-removed
    confbridge-unmuted demo-thanks dir-nomore feature-not-avail-line number-not-answering pls-hold-while-try
    privacy-unident vm-helpexit""")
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
# From one word to fifteen before the first comma or full stop.
OPENINGS = (
    "Absolutely. The shop is open until six, so you have time.",
    "The old bridge is closed for repairs until the end of next month. Take the ferry.",
    "With four players, each of you gets thirteen cards.",
    "Most houseplants die because they get too much water. Let the soil dry out first.",
    "Not really, but it is worth a try.",
    "If you leave before eight, the roads should be clear.",
    "A cup of rice needs about twice as much water. Keep the lid on.",
    "That depends on the weather. Check again in the morning.",
    "Owls can turn their heads a very long way because their eyes cannot move. Odd birds.",
    "By then, the museum will be shut.",
    "You could ask the neighbours for a ladder. They usually have one.",
    "For a small garden, a push mower is plenty.",
    "The quickest fix is to turn it off and on again. That often works.",
    "Saturn has the most moons, and new ones keep turning up.",
    "I would start with the second book. The first is slow.",
    "Try the blue one. It goes with everything.",
    "Bread rises best in a warm place with a damp cloth on. Give it an hour.",
    "Once the water is boiling hard, add the pasta and stir.",
    "Probably next week, if nothing else comes up.",
    "When you reach the top of the hill, turn left.",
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
        for clip, reply in zip(clips, itertools.cycle(OPENINGS))
    ]


def unseen_trials() -> list[Trial]:
    """Each clip is answered twice, with replies that a model wrote as if in a call."""
    clips = itertools.cycle(clip for clip in load_clips("en") if clip.name in UNSEEN_PROMPTS)
    replies = Path(__file__).with_name("unseen_replies.txt").read_text(encoding="utf-8").splitlines()
    return [
        _trial(_frames(clip.audio(PLAYING_RATE)), clip.text, reply) for reply, clip in zip(replies, clips, strict=False)
    ]


def spoken_questions(count: int, call: str = "") -> list[Trial]:
    """Everyday questions in synthetic voices, in the order of a conversation. `call` goes before each."""
    lines = Path(__file__).with_name("questions.jsonl").read_text(encoding="utf-8").splitlines()
    questions = [call + json.loads(line)["question"] for line in lines[:count]]
    voices = itertools.cycle(CASTS["scoring"])
    return [_trial(_frames(join([next(voices).say(text), QUIET_END])), text, "") for text in questions]


def long_trials(seconds: float, count: int) -> list[Trial]:
    """One speaker's sentences, one after another with a breath between, for about `seconds` each."""
    clips = (clip for clip in load_clips("en") if clip.source == "asterisk" and 4 <= len(clip.text.split()) <= 14)
    trials = []
    for _ in range(count):
        sounds, texts = [], []
        while sum(map(len, sounds)) < (seconds - 1) * PLAYING_RATE:
            clip = next(clips)
            sounds += [trim(clip.audio(PLAYING_RATE)), QUIET_END]
            texts.append(clip.text)
        trials.append(_trial(_frames(join(sounds)), " ".join(texts), OPENINGS[0]))
    return trials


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
