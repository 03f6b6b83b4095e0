"""Where the time goes between the last word and the first sound, from what the scripted engines' stand-in sees."""

import time
from collections import defaultdict
from collections.abc import Callable

import numpy as np

from benchmarks.trials import FIRST_TOKEN_S, RECOGNISER_S, TOKEN_S, VOICE_S
from tests.standin.openai import TOKEN, OpenAIStandIn


class Account:
    """Each step is measured from outside the bot, and the steps of a turn add up to its delay."""

    def __init__(self, engines: OpenAIStandIn) -> None:
        self._steps_s: defaultdict[str, list[float]] = defaultdict(list)
        self._uploads_at: list[float] = []
        self._questions_at: list[float] = []
        self._pieces: list[tuple[float, str]] = []
        self._first_pieces: list[str] = []
        self._engines = engines
        say = engines.say

        def note_piece(body: dict) -> np.ndarray:
            self._pieces.append((time.monotonic(), body["input"]))
            return say(body)

        engines.say = note_piece

    def watch(self) -> None:
        """Call once a turn's transcript and reply are scripted."""
        self._engines.hear = _noting(self._engines.hear, self._uploads_at)
        self._engines.answer = _noting(self._engines.answer, self._questions_at)

    def add(self, ended_at: float, sound_at: float) -> None:
        asked_at = max(at for at in self._questions_at if at < sound_at)
        uploaded_at = max(at for at in self._uploads_at if at < asked_at)
        piece_at, piece = next((at, text) for at, text in self._pieces if at > asked_at)
        self._first_pieces.append(piece)
        writing_s = (len(TOKEN.findall(piece)) - 1) * TOKEN_S
        steps_s = {
            "The pause, until the recogniser has the audio": uploaded_at - ended_at,
            "The recogniser": RECOGNISER_S,
            "From the transcript until the model has the question": asked_at - uploaded_at - RECOGNISER_S,
            "The model's first token": FIRST_TOKEN_S,
            "The other tokens of the first piece": writing_s,
            "Looking ahead, until the voice has the piece": piece_at - asked_at - FIRST_TOKEN_S - writing_s,
            "The voice": VOICE_S,
            "From the voice's audio to the listener": sound_at - piece_at - VOICE_S,
        }
        for step, seconds in steps_s.items():
            self._steps_s[step].append(seconds)

    def show(self) -> None:
        for step, seconds in self._steps_s.items():
            mean, median, most = np.array([np.mean(seconds), np.median(seconds), max(seconds)]) * 1000
            print(f"  {step}: mean {mean:.0f} ms, median {median:.0f}, most {most:.0f}")
        print("  First pieces:", " | ".join(self._first_pieces))


def _noting(script: Callable[[object], str], times: list[float]) -> Callable[[object], str]:
    def noted(request: object) -> str:
        times.append(time.monotonic())
        return script(request)

    return noted
