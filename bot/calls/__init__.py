"""Ties Discord to the conversation, and applies settings, consent and quotas."""
