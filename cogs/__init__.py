"""Slash commands and buttons. Each one checks, calls a service and answers."""
