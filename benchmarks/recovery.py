"""Prints how long the voice link takes to hear and be heard again after each fault, with its real timings.

    python -m benchmarks.recovery

Both sides talk throughout. The time runs from the fault, or from its end if it lasts, until sound has passed both
ways on a new connection.
"""

import asyncio
import logging
import statistics
import time
from collections.abc import Awaitable, Callable

from tests.link.rig import BOT_HZ, Rig, rigged, tone

RUNS = 3
OUTAGE_S = 6.0
# Long enough for the back-off to reach its longest wait.
LONG_OUTAGE_S = 19.0


async def outage(rig: Rig, name: str, value: object, seconds: float = OUTAGE_S) -> None:
    setattr(rig.discord.voice, name, value)
    rig.bot.close_voice(4006)
    await asyncio.sleep(seconds)
    setattr(rig.discord.voice, name, None)


def drag(rig: Rig) -> None:
    rig.ana.join(studio := rig.guild.add_voice_channel("Studio"))
    rig.bot.drag(studio)


def ignore_keys(rig: Rig) -> None:
    rig.lounge.call.group.ignore_bot_packages = 1
    rig.lounge.call.group.restart()


FAULTS = {
    "New voice server": lambda rig: rig.bot.change_voice_server(),
    "Dragged to another channel": drag,
    "Close code 4015, resumed": lambda rig: rig.bot.close_voice(4015),
    "Close code 4006": lambda rig: rig.bot.close_voice(4006),
    "Close code 4014, unexplained": lambda rig: rig.bot.close_voice(4014),
    "Wrong-epoch proposal": lambda rig: rig.lounge.call.group.send_wrong_epoch_proposal(rig.bot.connection),
    "New gateway session": lambda rig: rig.discord.gateway.invalidate(),
    "Keys never agreed": ignore_keys,
    "Stale transport key": lambda rig: setattr(rig.bot.connection, "key", bytes(32)),
    "UDP blocked for 6 s": lambda rig: outage(rig, "udp_blocked", True),
    "UDP blocked for 19 s": lambda rig: outage(rig, "udp_blocked", True, LONG_OUTAGE_S),
    "Refused for 6 s": lambda rig: outage(rig, "refuse_with", 4006),
    "Refused for 19 s": lambda rig: outage(rig, "refuse_with", 4006, LONG_OUTAGE_S),
}


async def recovery_s(fault: Callable[[Rig], Awaitable[None] | None]) -> float:
    async with rigged() as rig:
        websocket = (await rig.join()).websocket
        rig.ana.open_microphone(noise_rms=0.05)
        # Long enough for the watchdog to stop forgiving failures as part of the first change of keys.
        await asyncio.sleep(3)
        rig.play(tone(BOT_HZ, frames=1500))
        if lasting := fault(rig):
            await lasting
        started_at = time.monotonic()
        await rig.discord.until(lambda: rig.bot.connection and rig.bot.connection.websocket not in (None, websocket))
        await rig.bot.in_call()
        rig.listener.audio.clear()
        await rig.ana.ear.audible(since=time.monotonic())
        await rig.listener.until(lambda: rig.listener.sound(rig.ana.id))
        # A stale key makes the bot's own packets unreadable too, which the stand-in would call an offence.
        rig.discord.violations[:] = [offence for offence in rig.discord.violations if "transport key" not in offence]
        return time.monotonic() - started_at


async def wake_ms() -> list[float]:
    async with rigged() as rig:
        await rig.join()
        delays = []
        for _ in range(50):
            rig.ana.ear.clear()
            sound, woken_at = tone(BOT_HZ, frames=1), time.monotonic()
            rig.play(sound)
            await rig.ana.ear.finished()
            delays.append(1000 * (rig.ana.ear.frames[0].at - woken_at))
            await rig.discord.until(lambda: not rig.bot.connection.speaking)
        return delays


async def main() -> None:
    logging.disable(logging.WARNING)
    delays = await wake_ms()
    print(f"From wake to the first frame: median {statistics.median(delays):.1f} ms, worst {max(delays):.1f} ms")
    for name, fault in FAULTS.items():
        print(f"{name}: worst of {RUNS}, {max([await recovery_s(fault) for _ in range(RUNS)]):.2f} s", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
