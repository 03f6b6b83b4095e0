"""Sayable: a Discord bot that you talk to in a voice channel."""
