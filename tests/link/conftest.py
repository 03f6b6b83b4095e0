"""A real `VoiceLink`, on a real discord.py client, in a call with one person on the loopback Discord."""

import pytest

from tests.link.rig import rigged


@pytest.fixture
async def unjoined():
    async with rigged() as rig:
        yield rig


@pytest.fixture
async def rig(unjoined):
    await unjoined.join()
    return unjoined
