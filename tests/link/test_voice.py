"""The link's ordinary life, against the loopback Discord."""

import pytest

from bot.link.voice import Encryption


@pytest.mark.parametrize("bot_commits", [False, True])
async def test_hears_and_speaks_through_dave(unjoined, bot_commits):
    rig = unjoined
    rig.lounge.call.group.bot_commits = bot_commits
    await rig.join()
    await rig.assert_audio_flows()
    status = rig.link.status
    assert (status.connected, status.encryption) == (True, Encryption.END_TO_END)
    assert status.privacy_code == rig.ana.client.privacy_code
    assert (status.received, status.frames_sent, status.dropped, status.concealed) == (15, 10, {}, 0)
