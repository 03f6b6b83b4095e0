from pathlib import Path

import pytest

from bot.audio.pcm import HEARING_RATE, PLAYING_RATE, Resampler, silence, to_frame

THREADS = Path("/proc/self/task")


@pytest.mark.skipif(not THREADS.exists(), reason="only Linux lists native threads")
def test_a_resampler_starts_no_thread():
    resamplers = [Resampler(PLAYING_RATE) for _ in range(50)]
    before = set(THREADS.iterdir())
    for resampler in resamplers:
        assert len(resampler.feed(to_frame(silence(HEARING_RATE), HEARING_RATE)))
    # A thread left by an earlier test may start another, but not one for each.
    assert len(set(THREADS.iterdir()) - before) < len(resamplers)
