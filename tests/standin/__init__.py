"""Loopback servers that real clients talk to. Nothing here imports the product."""
