"""Ways to run a chain, shared by the filter tests."""

import json
import re
from pathlib import Path

from filters import Options, Script, spoken_chain, written_chain

CHAINS = {"spoken": spoken_chain, "written": written_chain}


def _lines(name):
    return [line for line in Path(__file__).with_name(name).read_text(encoding="utf-8").split("\n") if line]


def _example(chain, line):
    text, _, expected = line.replace("⏎", "\n").partition("  =>  ")
    return chain, text, expected or text


CASES = [json.loads(line) for line in _lines("filter-cases.jsonl")]
EXAMPLES = [_example(chain, line) for chain in CHAINS for line in _lines(f"{chain}.txt") if not line.startswith("// ")]


def chunks(text, size):
    return [text[start : start + size] for start in range(0, len(text), size)]


def run(stream, parts):
    return "".join(map(stream.feed, parts)) + stream.flush()


def collect(stream, parts):
    return [piece for part in parts for piece in stream.feed(part)] + stream.flush()


def say(text, **options):
    return run(spoken_chain(Options(**options)), chunks(text, 7)).strip()


def show(text, **options):
    return run(written_chain(Options(**options)), chunks(text, 7))


def pieces(text, size=4, **options):
    return collect(Script(Options(**options)), chunks(text, size))


def faults(case, output):
    """The case's patterns that the output gets wrong."""
    output = " ".join(output.split())
    lost = [pattern for pattern in case["keep"] if not re.search(pattern, output, re.IGNORECASE)]
    return lost + [pattern for pattern in case["drop"] if re.search(pattern, output, re.IGNORECASE)]
