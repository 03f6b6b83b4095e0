"""Bytes that a person saved, as text."""

import json
import re

_BINARY_MARK = re.compile(r"[\x00-\x06]")
_BINARY = "it is binary data, not text"


class UndecodableError(ValueError):
    """The message is a clause that names the cause, to follow "Cannot read the file: "."""


def decode_text(data: bytes) -> str:
    """Reads UTF-8 and UTF-16, with or without a byte order mark. Without one, UTF-16 must start with a Latin letter."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        if b"\0" in data and error.encoding == "utf-8":
            raise UndecodableError(_BINARY) from None
        raise UndecodableError(f"it is not UTF-8 or UTF-16 text (see byte {error.start}); save it as UTF-8") from None
    if _BINARY_MARK.search(text):
        raise UndecodableError(_BINARY)
    return text
