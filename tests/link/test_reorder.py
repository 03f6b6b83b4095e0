"""The reorder buffer, on a virtual clock."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.link import reorder
from tests.link.rig import Clock


class Feeder:
    def __init__(self):
        self.clock = Clock()
        self.buffer = reorder.ReorderBuffer(self.clock)

    def push(self, *numbers):
        due = [frame for number in numbers for frame in self.buffer.push(number % 2**16, b"%d" % number)]
        return [frame and int(frame) for frame in due]

    def wait(self, seconds):
        self.clock.now += seconds
        return [frame and int(frame) for frame in self.buffer.release()]


@pytest.fixture
def feeder():
    return Feeder()


def test_frames_in_order_leave_at_once(feeder):
    assert [feeder.push(number) for number in (65535, 65536, 65537)] == [[65535], [65536], [65537]]
    assert feeder.buffer.deadline is None


def test_a_swap_is_undone_and_duplicates_go(feeder):
    assert feeder.push(1, 3, 3, 2, 2, 1) == [1, 2, 3]


def test_a_gap_is_waited_for_then_concealed(feeder):
    assert feeder.push(1, 4) == [1]
    assert feeder.buffer.deadline == feeder.clock.now + reorder.HOLD_S
    assert feeder.wait(reorder.HOLD_S - 0.001) == []
    assert feeder.wait(0.002) == [None, None, 4]
    assert feeder.push(2, 5) == [5]


def test_a_loss_late_in_an_utterance_is_concealed_and_a_straggler_refused(feeder):
    for number in range(1, 101):
        feeder.wait(0.02)
        feeder.push(number)
    assert feeder.push(99, 102) + feeder.wait(0.1) == [None, 102]


def test_a_long_gap_is_concealed_only_in_part(feeder):
    feeder.push(1, 1000)
    assert feeder.wait(0.1) == [None] * reorder.MOST_CONCEALED + [1000]


def test_nothing_is_concealed_across_a_pause(feeder):
    feeder.push(1)
    feeder.wait(5)
    assert feeder.push(4) + feeder.wait(0.1) == [4]


def test_a_full_buffer_stops_waiting(feeder):
    later = range(3, 4 + reorder.CAPACITY)
    assert feeder.push(1, *later) == [1, None, *later]


@pytest.mark.parametrize(("pause_s", "restart"), [(0, 10), (2, 4990)])
def test_a_sender_who_restarts_is_followed(feeder, pause_s, restart):
    feeder.push(5000)
    feeder.wait(pause_s)
    assert feeder.push(restart, restart + 1) == [restart, restart + 1]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(65520, 65560), st.floats(0, 0.02)), max_size=45))
def test_frames_never_leave_twice_or_out_of_order(arrivals):
    feeder = Feeder()
    due = [frame for number, gap_s in arrivals for frame in feeder.wait(gap_s) + feeder.push(number)]
    frames = list(filter(None, due + feeder.wait(1)))
    assert frames == sorted(set(frames))
    assert frames[-1:] == sorted(number for number, _ in arrivals)[-1:]
