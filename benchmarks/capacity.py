"""How many busy calls the local engines carry. The calls are those of `benchmarks.load`, with real questions.

python -m benchmarks.capacity [--recogniser 1 4 8] [--all 1 2 3] [--rounds 4]
"""

import argparse
import asyncio

from benchmarks.load import REMARKS, SETTINGS, STAGGER_S, Engines, Lines, Tally, converse
from benchmarks.rig import clip, cpu_s, kernel_status, open_calls, positive, running, spread
from benchmarks.trials import spoken_questions

LOCAL = {
    "recogniser": {"STT_ENGINE": "local"},
    "all": {"STT_ENGINE": "local", "OPENAI_BASE_URL": "", "TTS_ENGINE": "piper"},
}
COUNTS = {"recogniser": (1, 4, 8), "all": (1, 2, 3)}
QUESTIONS = 24


async def measure(local: str, scripts: list[Lines]) -> None:
    count, tally, scripted = len(scripts), Tally(), Engines()
    async with running(**SETTINGS, **LOCAL[local]) as rig:
        rig.world.llm.script(answer=scripted.answer, say=scripted.say)
        calls, pid = await open_calls(rig, count), rig.world.bot.pid
        began_cpu_s = cpu_s(pid)
        await asyncio.gather(
            *(converse(*call, scripts[index], index / count * STAGGER_S, tally) for index, call in enumerate(calls))
        )
        share, peak_mb = (cpu_s(pid) - began_cpu_s) / tally.call_s, kernel_status(pid, "VmHWM") / 1024
    print(f"{count} call(s), {local} local: {spread(tally.delays_s)}; {tally.turns - len(tally.delays_s)} unanswered")
    print(f"  a call: {share:.0%} of a core; peak memory {peak_mb:.0f} MB", flush=True)


async def main(options: argparse.Namespace) -> None:
    questions, remarks = spoken_questions(QUESTIONS, "Hey Sayable, "), [clip(text) for text in REMARKS]
    for local in LOCAL:
        for count in getattr(options, local):
            # Each call starts at another question.
            seeds = range(0, count * options.rounds, options.rounds)
            await measure(local, [Lines(seed, questions, remarks, options.rounds) for seed in seeds])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name, usual in COUNTS.items():
        parser.add_argument(f"--{name}", nargs="*", type=positive, default=usual, metavar="N", help="call counts")
    parser.add_argument("--rounds", type=positive, default=4, help="questions in each call")
    asyncio.run(main(parser.parse_args()))
