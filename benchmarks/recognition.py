"""Word error rate after Opus and packet loss: the short Whisper window beside stock faster-whisper.

python -m benchmarks.recognition [--clips 60] [--model openai/whisper-base]
"""

import argparse
import asyncio
import random
import re
import statistics
import time
import unicodedata
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

import numpy as np
from faster_whisper import WhisperModel
from rapidfuzz.distance import Levenshtein
from unicode_rbnf import RbnfEngine

from benchmarks.speech import Clip, load_clips
from bot.audio.opus import Decoder, Encoder
from bot.audio.pcm import FRAME_SAMPLES, PLAYING_RATE, Samples, join
from bot.engines.hearing.whisper import WhisperRecogniser
from bot.engines.hearing.whisper_files import whisper_folder
from bot.engines.local.cores import share, usable_cores

LANGUAGES = ("en", "es")
HINTS = ("Sayable",)
PACKET_LOSS = 0.05
WORDS_IN_A_TURN = range(3, 26)
SEED = 1


@dataclass
class Score:
    errors: int = 0
    words: int = 0
    right_language: int = 0
    cpu_ms: list[float] = field(default_factory=list)


def choose_clips(language: str, count: int) -> list[Clip]:
    """The few speakers other than Asterisk's come first, then a seeded sample of hers."""
    clips = [clip for clip in load_clips(language) if len(clip.text.split()) in WORDS_IN_A_TURN]
    random.Random(SEED).shuffle(clips)
    return sorted(clips, key=lambda clip: clip.source == "asterisk")[:count]


def over_the_wire(audio: Samples, chance: random.Random) -> Samples:
    encoder, decoder = Encoder(), Decoder()
    frames = np.pad(audio, (0, FRAME_SAMPLES + -len(audio) % FRAME_SAMPLES)).reshape(-1, FRAME_SAMPLES)
    packets = [encoder.encode(frame) for frame in frames]
    return join([decoder.conceal() if chance.random() < PACKET_LOSS else decoder.decode(packet) for packet in packets])


def plain_words(text: str, language: str) -> list[str]:
    """Numbers are spelt out, and accents go because the Spanish transcripts have none."""
    numbers = RbnfEngine.for_language(language)
    spelt = re.sub(r"\d{1,9}", lambda digits: f" {numbers.format_number(int(digits[0])).text} ", text)
    bare = unicodedata.normalize("NFKD", spelt.lower()).encode("ascii", "ignore").decode()
    return re.findall(r"[a-z']+", bare)


async def measure(model: str | None, count: int) -> None:
    folder, threads = whisper_folder(model), share(usable_cores()).recogniser
    ours = WhisperRecogniser(folder, threads=threads)
    stock = WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=threads)
    await ours.start()

    async def short_window(audio: Samples, language: str) -> tuple[str, str | None]:
        heard = await ours.transcribe(audio, languages=LANGUAGES, hints=HINTS)
        return heard.text, heard.language

    async def full_window(audio: Samples, language: str) -> tuple[str, str | None]:
        segments, _ = stock.transcribe(audio, language=language, beam_size=1, without_timestamps=True)
        return " ".join(segment.text for segment in segments), None

    rivals: dict[str, Callable[[Samples, str], Awaitable[tuple[str, str | None]]]] = {
        "short window": short_window,
        "stock, told the language": full_window,
    }
    print("| Language | Recogniser | Word errors | Language found | Median CPU ms | Slowest CPU ms |")
    print("|---|---|---|---|---|---|")
    for language in LANGUAGES:
        scores, chance = {name: Score() for name in rivals}, random.Random(SEED)
        for clip in choose_clips(language, count):
            audio, said = over_the_wire(clip.audio(PLAYING_RATE), chance), plain_words(clip.text, language)
            for name, score in scores.items():
                started = time.process_time()
                text, found = await rivals[name](audio, language)
                score.cpu_ms.append((time.process_time() - started) * 1000)
                score.errors += Levenshtein.distance(said, plain_words(text, language))
                score.words += len(said)
                score.right_language += found == language
        for name, score in scores.items():
            found = f"{score.right_language} of {len(score.cpu_ms)}" if rivals[name] is short_window else ""
            print(
                f"| {language} | {name} | {score.errors} of {score.words} ({score.errors / score.words:.1%}) "
                f"| {found} | {statistics.median(score.cpu_ms):.0f} | {max(score.cpu_ms):.0f} |",
                flush=True,
            )
    await ours.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clips", type=int, default=60, help="clips for each language")
    parser.add_argument("--model", help="as in STT_MODEL")
    arguments = parser.parse_args()
    asyncio.run(measure(arguments.model, arguments.clips))


if __name__ == "__main__":
    main()
