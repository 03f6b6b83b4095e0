"""The names that version 0.1.0 had here. They live in `bot.assistant`."""

from bot.assistant.metering import MeteredModel, MeteredVoice
from bot.assistant.quota import DIRECT_MESSAGES, Payer, Quota

__all__ = ["DIRECT_MESSAGES", "MeteredModel", "MeteredVoice", "Payer", "Quota"]
