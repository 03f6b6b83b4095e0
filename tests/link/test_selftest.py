"""The start-up check of davey."""

import davey
import pytest

from bot.errors import UserError
from bot.link.selftest import check_davey, dave_round_trip
from tests.link.rig import SPEECH

Session = davey.DaveSession


def altered(**methods):
    class Altered:
        def __init__(self, *args):
            self._session = Session(*args)

        def __getattr__(self, name):
            return getattr(self._session, name)

    return type("DaveSession", (Altered,), methods)


def refuse(*_):
    raise ValueError("NoValidCryptorFound")


def test_the_installed_davey_carries_speech():
    check_davey()
    assert dave_round_trip(SPEECH.packets) == SPEECH.packets


@pytest.mark.parametrize(
    ("methods", "cause"),
    [
        ({"prepare_transition": refuse}, "hear nothing"),
        ({"decrypt": refuse}, "cannot encrypt"),
        ({"decrypt": lambda *args: args[-1]}, "garbles"),
    ],
)
def test_a_davey_that_would_leave_the_bot_deaf_is_refused(monkeypatch, methods, cause):
    monkeypatch.setattr(davey, "DaveSession", altered(**methods))
    with pytest.raises(UserError, match=f"{cause}.*davey==0.1.7"):
        check_davey()
