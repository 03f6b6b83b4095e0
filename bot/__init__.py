"""Sayable: a Discord bot that you talk to in a voice channel."""

import os

# Both libraries report on their use unless told not to, and read this only as they load.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
