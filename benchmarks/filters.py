"""Our spoken chain beside LiveKit's and Pipecat's filters: `python -m benchmarks.filters [FOLDER]`.

All times are CPU time, in 4-character chunks. FOLDER may hold replies.jsonl, with a real reply in each row's "text".
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

if not __package__:
    # Run as a script, this file would stand in for the package that it measures.
    sys.path[0] = str(Path(__file__).resolve().parent.parent)

from benchmarks.peers import ROOT, peer_python
from tests.filters.support import CASES, faults

PROSE = """\
Sure, I can help with that. The trick with sourdough is patience, because the starter does most of the work while you
are asleep. Feed it in the evening, leave it somewhere warm, and by morning it should have doubled. If it smells like
nail polish, it's hungry rather than dead! Mix the dough gently, then fold it a few times over the next three hours.
Don't worry if the first loaf comes out flat; nearly everybody's does. Would you like a simple schedule for the weekend?
""".replace("\n", " ")
HARD_INPUTS = {
    "unclosed markers": ("", "a [b *c `d <e (f "),
    "one unclosed marker": ("[**", "some more words "),
    "long fence": ("```python\n", "total = total + row.price\n"),
    "one long token": ("", "abcdefgh"),
    "Chinese": ("", "今天天气很好，我们去公园散步吧"),
}
SHORT_CHARS = 2_000
RUNS = 5


def run(subject: str, jobs: list[tuple[str, int]]) -> list[dict[str, Any]]:
    python = sys.executable if subject == "sayable" else peer_python()
    command = [str(python), "-m", "benchmarks.filters_subjects", subject]
    done = subprocess.run(command, input=json.dumps(jobs), capture_output=True, text=True, cwd=ROOT, check=False)
    if done.returncode:
        sys.exit(done.stderr)
    results: list[dict[str, Any]] = json.loads(done.stdout)
    return results


def measure(subject: str, replies: list[str]) -> dict[str, str]:
    """One column of the table. The cases go first, so that no timing includes imports or compiling patterns."""
    cases = [case for case in CASES if case["chain"] == "spoken"]
    prose = PROSE * 100
    hard = [
        (head + unit * size)[:size] for head, unit in HARD_INPUTS.values() for size in (SHORT_CHARS, 10 * SHORT_CHARS)
    ]
    once = [(text, 1) for text in (*(case["text"] for case in cases), *replies, PROSE)]
    results = iter(run(subject, once + [(text, RUNS) for text in (prose, *hard)]))

    column = {}
    passed = [(case["kind"].startswith("trap_"), not faults(case, next(results)["output"])) for case in cases]
    for label, is_trap in (("Junk removed", False), ("Ordinary content intact", True)):
        marks = [ok for trap, ok in passed if trap == is_trap]
        column[f"{label}, of {len(marks)}"] = str(sum(marks))
    if replies:
        cpu_s = sum(next(results)["cpu_s"] for _ in replies)
        column["Real replies, seen once, characters a second"] = f"{sum(map(len, replies)) / cpu_s:,.0f}"
    column["Mean hold-back on prose, characters"] = f"{next(results)['held']:.1f}"
    best_s = [result["cpu_s"] for result in results]
    column["Prose, characters a second"] = f"{len(prose) / best_s[0]:,.0f}"
    for name, short_s, long_s in zip(HARD_INPUTS, best_s[1::2], best_s[2::2], strict=True):
        column[f"CPU for 10 times the input: {name}"] = f"{long_s / short_s:.1f}× ({long_s * 1000:,.0f} ms)"
    return column


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--alone", action="store_true", help="leave out the peers")
    arguments = parser.parse_args()
    replies = []
    if arguments.folder:
        with (arguments.folder / "replies.jsonl").open(encoding="utf-8") as lines:
            replies = [json.loads(line)["text"] for line in lines]
    subjects = ["sayable"] if arguments.alone else ["sayable", "livekit", "pipecat"]
    columns = [measure(subject, replies) for subject in subjects]
    print(f"| | {' | '.join(subjects)} |\n|---{'|---' * len(subjects)}|")
    for label in columns[0]:
        print(f"| {label} | {' | '.join(column[label] for column in columns)} |")


if __name__ == "__main__":
    main()
