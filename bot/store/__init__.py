"""Settings, preferences and usage, in SQLite or PostgreSQL. It stores no words but facts, reminders and notes."""

from bot.store.database import StoreError
from bot.store.records import MemberSettings, Pronunciation, SavedCall, ServerSettings
from bot.store.store import Store, open_store

__all__ = ["MemberSettings", "Pronunciation", "SavedCall", "ServerSettings", "Store", "StoreError", "open_store"]
