"""How often a sentence that is cut short is taken as finished, and how often a whole one is made to wait.

    python -m benchmarks.endings [--tuning] [--show]

Real Parakeet hears each clip as it would in a call. The weights were fitted to clips like the `--tuning` ones, which
are in other voices or of other sentences than the rest.
"""

import argparse
import asyncio
import json
import random
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.cast import CASTS
from benchmarks.recognition import HINTS, over_the_wire, row
from benchmarks.speech import load_clips
from bot.audio.pcm import FRAME_SAMPLES, PLAYING_RATE, Samples, join, silence
from bot.audio.trim import trim
from bot.audio.vad import WINDOW_MS, SpeechDetector
from bot.config import Settings
from bot.conversation.decisions import Recognise, Room
from bot.conversation.floor import Floor
from bot.conversation.meaning import understand
from bot.conversation.turn import CONFIRM_S
from bot.engines.hearing.parakeet_files import REPOSITORY
from bot.wiring import open_recogniser

SEED = 3
RECORDINGS = {"en": 40, "es": 10, "fr": 10, "ru": 10}
REQUESTS = 40
SHORTEST_TO_CUT = 7
ONE_SENTENCE = re.compile(r"[^.?!:]+[.?!]?")
SHORT_ANSWERS = (
    "Yes.; No.; Sure.; Nope.; Maybe.; Seven.; Twelve.; Blue.; Tomorrow.; Pizza.; Thanks.; London.; Not really.; "
    "Why not?; Of course.; Me too.; The red one.; Both.; Tea, please.; Ten past six.; No idea.; Sounds good.; "
    "Next Friday.; Just one.; About twenty.; The second one.; I think so.; In the morning.; Yes, please.; Why?; "
    "Three of them.; A bit more.; Two hundred.; With milk.; Not yet.; Good night.; Dogs.; Spain.; Very much.; "
    "Something funny."
)


def cut_short(audio: Samples, chance: random.Random) -> Samples:
    """At the quietest moment near a random place, which is most likely between two words."""
    audio = trim(audio)
    levels = audio[: len(audio) // FRAME_SAMPLES * FRAME_SAMPLES].reshape(-1, FRAME_SAMPLES).std(axis=1)
    start = int(len(levels) * chance.uniform(0.3, 0.65))
    end = start + len(levels) // 8
    return audio[: (start + int(np.argmin(levels[start:end])) + 1) * FRAME_SAMPLES]


def requests(*, tuning: bool) -> list[str]:
    name, field = ("skill_wordings.jsonl", "text") if tuning else ("questions.jsonl", "question")
    lines = map(json.loads, Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines())
    return [line[field] for line in lines if line.get("language", "en") == "en" and ONE_SENTENCE.fullmatch(line[field])]


def clips(*, tuning: bool) -> Iterator[tuple[str, str, Samples]]:
    """Each one's kind, language and audio."""
    chance, half, cast = random.Random(SEED), int(tuning), CASTS["tuning" if tuning else "scoring"]
    for language, count in RECORDINGS.items():
        sentences = {clip.text: clip for clip in load_clips(language) if ONE_SENTENCE.fullmatch(clip.text)}
        long_ones = [clip for text, clip in sentences.items() if SHORTEST_TO_CUT <= len(text.split()) <= 25]
        for clip in chance.sample(long_ones[half::2], count):
            yield "Recorded sentences, whole", language, clip.audio(PLAYING_RATE)
            yield "Recorded sentences, cut short", language, cut_short(clip.audio(PLAYING_RATE), chance)
    for index, text in enumerate(chance.sample(requests(tuning=tuning), REQUESTS)):
        audio = cast[index % len(cast)].say(text)
        yield "Synthetic requests, whole", "en", audio
        if len(text.split()) >= SHORTEST_TO_CUT:
            yield "Synthetic requests, cut short", "en", cut_short(audio, chance)
    for index, text in enumerate(SHORT_ANSWERS.split("; ")[half::2]):
        yield "Synthetic short answers", "en", cast[index % len(cast)].say(text)


def as_recognised(audio: Samples, chance: random.Random) -> Samples:
    """What a call would give the recogniser last. That ends only just after the speech, which lowers its chances."""
    sent = over_the_wire(join([silence(PLAYING_RATE // 5), audio, silence(PLAYING_RATE // 2)]), chance)
    floor, given = Floor(Room(HINTS, {1: "Ana"}), str), sent
    for count, window in enumerate(SpeechDetector().feed(sent)):
        floor.hear(1, window, count * WINDOW_MS / 1000)
        for decision in floor.decide(count * WINDOW_MS / 1000):
            given = decision.turn.audio() if isinstance(decision, Recognise) else given
    return given


async def measure(*, tuning: bool, show: bool) -> None:
    chance, waits_s = random.Random(SEED), {}
    async with open_recogniser(Settings(stt_model=REPOSITORY)) as recogniser:
        for kind, language, audio in clips(tuning=tuning):
            heard = await recogniser.transcribe(as_recognised(audio, chance), languages=[language], hints=HINTS)
            both = (replace(heard, closing=None), heard)
            waits = [CONFIRM_S[understand(each, HINTS, (), [language]).ending] for each in both]
            waits_s.setdefault(kind, []).append(waits)
            if show:
                print(json.dumps([kind, language, heard.text, round(heard.closing or 0, 3), *waits]))
    row("", ["Clips", "Taken as finished, by the words alone", "With the closing mark", "Made to wait longer"])
    print("|---|---|---|---|---|")
    for kind, waits in waits_s.items():
        before, after = np.array(waits).T
        finished = [sum(each == min(CONFIRM_S.values())) for each in (before, after)]
        row(kind, [len(waits), *finished, sum(after > before)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tuning", action="store_true", help="clips like those that it was fitted to")
    parser.add_argument("--show", action="store_true", help="print each transcript, its closing chance and its waits")
    arguments = parser.parse_args()
    asyncio.run(measure(tuning=arguments.tuning, show=arguments.show))
