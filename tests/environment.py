"""A fixture that keeps the developer's own settings away from a test."""

import os

import pytest

from bot.config import NAMES


@pytest.fixture
def env_file(tmp_path, monkeypatch):
    """The path of `.env` in an empty working folder, with none of our settings in the environment."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.upper() in NAMES:
            monkeypatch.delenv(name)
    return tmp_path / ".env"
