"""Recognisers, language models, voices and web tools, behind the protocols in `protocols`."""
