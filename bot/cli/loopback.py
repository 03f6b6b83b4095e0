"""A call's audio path with no network, for the commands that try the bot out."""

from contextlib import aclosing

from bot.audio.opus import Decoder, Encoder
from bot.audio.pcm import FRAME_SAMPLES, Samples, join, silence
from bot.audio.vad import SpeechDetector
from bot.conversation.microphone import PRE_ROLL_WINDOWS
from bot.conversation.turn import TAIL_WINDOWS
from bot.engines.protocols import FellBack, Line, Voice
from bot.link.selftest import dave_round_trip


async def synthesise(voice: Voice, line: Line) -> tuple[Samples, FellBack | None]:
    async with aclosing(voice.speak(line)) as stream:
        parts = [part async for part in stream]
    fell_back = next((part for part in parts if isinstance(part, FellBack)), None)
    return join([part for part in parts if not isinstance(part, FellBack)]), fell_back


def through_a_call(samples: Samples, rate: int) -> Samples:
    """Sends 48 kHz audio through Opus and end-to-end encryption, and returns what arrives, at `rate`."""
    encoder, decoder = Encoder(), Decoder(rate)
    padded = join([samples, silence(-len(samples) % FRAME_SAMPLES + FRAME_SAMPLES)])
    packets = [encoder.encode(frame) for frame in padded.reshape(-1, FRAME_SAMPLES)]
    return join([decoder.decode(packet) for packet in dave_round_trip(packets)])


def find_speech(samples: Samples) -> Samples:
    """From a little before the first speech to a little after the last. Empty when there is none."""
    windows = SpeechDetector().feed(samples)
    voiced = [index for index, window in enumerate(windows) if window.voiced]
    kept = windows[max(0, voiced[0] - PRE_ROLL_WINDOWS) : voiced[-1] + TAIL_WINDOWS] if voiced else []
    return join([window.samples for window in kept])
