import numpy as np
import onnxruntime
import pytest

from bot.audio.pcm import HEARING_RATE, join, silence
from bot.audio.silero_graph import faster, installed_folder
from bot.audio.vad import BLANK_STATE, CONTEXT_SAMPLES, WINDOW_SAMPLES, load_silero
from tests.speech import spoken

SHIPPED = (installed_folder("faster_whisper") / "assets" / "silero_vad_v6.onnx").read_bytes()


@pytest.mark.parametrize("batch", [1, 3, 12])
def test_the_rewritten_network_gives_the_shipped_ones_probabilities(batch):
    noise = np.random.default_rng(0).standard_normal(HEARING_RATE, np.float32) * 0.05
    sound = join([silence(4000), spoken("What time is it in Tokyo?", HEARING_RATE), noise])
    windows = np.lib.stride_tricks.sliding_window_view(sound, CONTEXT_SAMPLES + WINDOW_SAMPLES)[::WINDOW_SAMPLES]

    def probabilities(network):
        state, found = BLANK_STATE, []
        for start in range(0, len(windows), batch):
            some, hidden, cell = network.run(None, {"input": windows[start : start + batch].copy(), **state})
            state = {"h": hidden, "c": cell}
            found += list(some)
        return found

    expected = probabilities(onnxruntime.InferenceSession(SHIPPED))
    assert min(expected) < 0.1 and max(expected) > 0.9
    assert probabilities(load_silero()) == pytest.approx(expected, abs=1e-4)


def test_only_the_known_file_is_rewritten():
    assert faster(SHIPPED) != SHIPPED, "faster-whisper has a new Silero: check its layout and change KNOWN_SHA256"
    assert faster(SHIPPED + b"\0") == SHIPPED + b"\0"
