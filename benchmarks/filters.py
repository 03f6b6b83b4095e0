"""Our spoken chain beside the release's, and LiveKit's and Pipecat's filters: `python -m benchmarks.filters [FOLDER]`.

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
from benchmarks.release import release_folder
from tests.filters.support import CASES, SENTENCE_CASES, faults

PROSE = """\
Sure, I can help with that. The trick with sourdough is patience, because the starter does most of the work while you
are asleep. Feed it in the evening, leave it somewhere warm, and by morning it should have doubled. If it smells like
nail polish, it's hungry rather than dead! Mix the dough gently, then fold it a few times over the next three hours.
Don't worry if the first loaf comes out flat; nearly everybody's does. Would you like a simple schedule for the weekend?
""".replace("\n", " ")
MARKED_UP = """\
Sure! Here is a **quick plan** for the weekend, and it should cost about $40 in all.

- Take the *early* train, which leaves at 9:30 and gets you there before the crowds do.
- Walk along the river to the old market (it closes at noon) and find something for lunch.

The timetable is at https://example.com/trains if you want to check. To print it, run `lp timetable`. Have fun 🎉

"""
HARD_INPUTS = {
    "unclosed markers": ("", "a [b *c `d <e (f "),
    "one unclosed marker": ("[**", "some more words "),
    "long fence": ("```python\n", "total = total + row.price\n"),
    "one long token": ("", "abcdefgh"),
    "Chinese": ("", "今天天气很好，我们去公园散步吧"),
}
PEERS = ("livekit", "pipecat")
SHORT_CHARS = 2_000
RUNS = 5
ROUNDS = 4
SPOKEN_CASES = [case for case in CASES if case["chain"] == "spoken"]


def run(subject: str, jobs: list[tuple[str, int]]) -> list[dict[str, Any]]:
    python = peer_python() if subject in PEERS else sys.executable
    command = [str(python), "-m", "benchmarks.filters_subjects", subject]
    if subject == "release":
        command.append(str(release_folder()))
    done = subprocess.run(command, input=json.dumps(jobs), capture_output=True, text=True, cwd=ROOT, check=False)
    if done.returncode:
        sys.exit(done.stderr)
    results: list[dict[str, Any]] = json.loads(done.stdout)
    return results


def score(subject: str) -> dict[str, str]:
    *results, prose = run(subject, [(text, 1) for text in (*(case["text"] for case in SPOKEN_CASES), PROSE)])
    passed = [
        (case["kind"].startswith("trap_"), not faults(case, result["output"]))
        for case, result in zip(SPOKEN_CASES, results, strict=True)
    ]
    column = {}
    for label, is_trap in (("Junk removed", False), ("Ordinary content intact", True)):
        marks = [ok for trap, ok in passed if trap == is_trap]
        column[f"{label}, of {len(marks)}"] = str(sum(marks))
    return column | {"Mean hold-back on prose, characters": f"{prose['held']:.1f}"}


def time_jobs(subject: str, jobs: list[tuple[str, int]]) -> list[float]:
    """CPU seconds for each job.

    The cases go first, to keep imports and the usual patterns out of the timings. A job still pays to load and compile
    whatever no case needed, such as another language's units.
    """
    warm_up = [(case["text"], 1) for case in SPOKEN_CASES + SENTENCE_CASES]
    return [result["cpu_s"] for result in run(subject, warm_up + jobs)[len(warm_up) :]]


def speeds(subject: str, replies: list[str]) -> dict[str, float]:
    prose, marked_up = PROSE * 100, MARKED_UP * 100
    prose_s, marked_up_s, *replies_s = time_jobs(
        subject, [(prose, RUNS), (marked_up, RUNS), *((it, 1) for it in replies * 2)]
    )
    rates = {"prose, repeated": len(prose) / prose_s, "dense markup, repeated": len(marked_up) / marked_up_s}
    if replies:
        length, count = sum(map(len, replies)), len(replies)
        rates["real replies, each seen once"] = length / sum(replies_s[:count])
        rates["real replies, a second time"] = length / sum(replies_s[count:])
    return rates


def growth(subject: str) -> dict[str, str]:
    sizes = (SHORT_CHARS, 10 * SHORT_CHARS)
    times_s = time_jobs(
        subject, [((head + unit * size)[:size], RUNS) for head, unit in HARD_INPUTS.values() for size in sizes]
    )
    return {
        f"CPU for 10 times the input: {name}": f"{long_s / short_s:.1f}× ({long_s * 1000:,.0f} ms)"
        for name, short_s, long_s in zip(HARD_INPUTS, times_s[::2], times_s[1::2], strict=True)
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--alone", action="store_true", help="leave out the release and the peers")
    arguments = parser.parse_args()
    replies = []
    if arguments.folder:
        with (arguments.folder / "replies.jsonl").open(encoding="utf-8") as lines:
            replies = [json.loads(line)["text"] for line in lines]
    subjects = ["sayable"] if arguments.alone else ["sayable", "release", *PEERS]
    # Even CPU time swings on a shared machine, so the subjects take turns and each keeps its best round.
    rounds = [{subject: speeds(subject, replies) for subject in subjects} for _ in range(ROUNDS)]
    columns = []
    for subject in subjects:
        best = {text: max(rates[subject][text] for rates in rounds) for text in rounds[0][subject]}
        rows = {f"Characters a second: {text}": f"{round(rate, -3):,.0f}" for text, rate in best.items()}
        columns.append(score(subject) | rows | growth(subject))
    print(f"| | {' | '.join(subjects)} |\n|---{'|---' * len(subjects)}|")
    for label in columns[0]:
        print(f"| {label} | {' | '.join(column[label] for column in columns)} |")


if __name__ == "__main__":
    main()
