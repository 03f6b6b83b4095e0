"""Runs one product's filters on the jobs given as JSON on standard input, in that product's own interpreter.

Each product is an async generator from chunks to released text, driven the same way. The arguments are the subject's
name and, for the release, the folder to import it from.
"""

import asyncio
import json
import sys
import time
from collections.abc import AsyncIterator
from typing import Any

CHUNK_CHARS = 4
SLOW_S = 1.0
"""A run this long is not repeated."""

Chunks = AsyncIterator[str]


def chunks(text: str) -> list[str]:
    return [text[start : start + CHUNK_CHARS] for start in range(0, len(text), CHUNK_CHARS)]


async def sayable(source: Chunks) -> Chunks:
    from filters import Options, spoken_chain

    chain = spoken_chain(Options(perform_tags=False))
    async for chunk in source:
        if text := chain.feed(chunk):
            yield text
    yield chain.flush()


def livekit(source: Chunks) -> Chunks:
    """Its two default transforms."""
    from livekit.agents.voice.transcription.filters import filter_emoji, filter_markdown

    released: Chunks = filter_emoji(filter_markdown(source))
    return released


async def pipecat(source: Chunks) -> Chunks:
    """As its speech service does it: gather a sentence, then filter it."""
    from pipecat.utils.text.markdown_text_filter import MarkdownTextFilter
    from pipecat.utils.text.simple_text_aggregator import SimpleTextAggregator

    sentences = SimpleTextAggregator()
    markdown = MarkdownTextFilter(params=MarkdownTextFilter.InputParams(filter_code=True, filter_tables=True))
    async for chunk in source:
        async for sentence in sentences.aggregate(chunk):
            yield await markdown.filter(sentence.text) + " "
    if rest := await sentences.flush():
        yield await markdown.filter(rest.text)


SUBJECTS = {"sayable": sayable, "release": sayable, "livekit": livekit, "pipecat": pipecat}


async def measure(subject: str, text: str) -> dict[str, Any]:
    """The output, the CPU it took, and how many characters were unreleased after the average chunk."""
    parts = chunks(text)
    fed = released = held = 0

    async def source() -> Chunks:
        nonlocal fed, held
        for part in parts:
            fed += len(part)
            yield part
            held += max(0, fed - released)

    output = []
    started = time.process_time()
    async for piece in SUBJECTS[subject](source()):
        released += len(piece)
        output.append(piece)
    return {"output": "".join(output), "cpu_s": time.process_time() - started, "held": held / len(parts)}


async def fastest(subject: str, text: str, runs: int) -> dict[str, Any]:
    results = [await measure(subject, text)]
    while len(results) < runs and results[0]["cpu_s"] < SLOW_S:
        results.append(await measure(subject, text))
    return min(results, key=lambda result: result["cpu_s"])


async def main(subject: str) -> None:
    print(json.dumps([await fastest(subject, text, runs) for text, runs in json.load(sys.stdin)]))


if __name__ == "__main__":
    sys.path[:0] = sys.argv[2:]
    asyncio.run(main(sys.argv[1]))
