"""What one socket can make the server hold."""

import pytest

from bot.audio.pcm import HEARING_RATE
from bot.serve.api_error import ApiError
from bot.serve.realtime import input_audio
from bot.serve.realtime.items import MAX_CHARACTERS, MAX_ITEMS, Item, Items
from tests.speech import spoken


@pytest.mark.parametrize(("size", "kept"), [(1, MAX_ITEMS - 1), (MAX_CHARACTERS // 4, 3)], ids=["many", "long"])
def test_the_oldest_items_go_and_the_instructions_stay(size, kept):
    items, instructions = Items(), Item("system", "Be brief.")
    said = [Item("user", "a" * size) for _ in range(MAX_ITEMS + 5)]
    for item in (instructions, *said):
        items.add(item)
    assert items.all == [instructions, *said[-kept:]]


def test_speech_that_is_never_committed_is_refused_once_it_is_too_long(monkeypatch):
    monkeypatch.setattr(input_audio, "MAX_UTTERANCE_S", 2)
    buffer, words = input_audio.SpeechBuffer(), spoken("Tell me more.", HEARING_RATE)
    buffer.add(words)
    with pytest.raises(ApiError, match="over 2 seconds"):
        for _ in range(5):
            buffer.add(words)
    assert not len(buffer.speech())
