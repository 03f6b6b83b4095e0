"""Bytes that a person saved, as text: UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""

import codecs
import io
import json
import re
from collections.abc import Callable, Iterator
from itertools import chain

_BLOCK_BYTES = 65536
# The start of a stream that is too short to show its encoding. A short line of ASCII is not, and must not be held up.
_TOO_SHORT = re.compile(rb"(?s).|(?=.*[\0\xff]).{2,3}")
# One zero in a text is a stray. From these shares of the bytes on, it is how the text is written.
_ZERO_SHARE = 1 / 8
_CONTROL_SHARE = 1 / 4
# The upper halves of Greek, Cyrillic, Hebrew, Arabic and Thai letters in UTF-16.
_UPPER_HALF = re.compile(r"[\x01-\x06\x0e]")
_BINARY_MARK = re.compile(r"[\x00-\x06]")
_BINARY = "it is binary data, not text"


class UndecodableError(ValueError):
    """The message is a clause that names the cause, to follow "Cannot read the file: "."""


def decode_text(data: bytes) -> str:
    """Stricter than `decode_stream`, which leaves a stray control character to the filters."""
    text = "".join(decode_stream(io.BytesIO(data).read))
    if _BINARY_MARK.search(text):
        raise UndecodableError(_BINARY)
    return text


def decode_stream(read: Callable[[int], bytes], errors: str = "strict") -> Iterator[str]:
    """Gives the text as it arrives. `read` returns at most that many bytes, and none at the end."""
    head = read(_BLOCK_BYTES)
    while _TOO_SHORT.fullmatch(head) and (more := read(_BLOCK_BYTES)):
        head += more
    decoder = codecs.getincrementaldecoder(_encoding(head))(errors)
    rest = iter(lambda: read(_BLOCK_BYTES), b"") if head else ()
    bytes_read = 0
    for block in chain([head], rest, [b""]):
        bytes_read += len(block)
        try:
            text = decoder.decode(block, final=not block)
        except UnicodeDecodeError as error:
            raise _refusal(error, bytes_read) from None
        if "\0\0" in text:
            raise UndecodableError(_BINARY)
        yield text


def _refusal(error: UnicodeDecodeError, bytes_read: int) -> UndecodableError:
    if b"\0" in error.object and not error.encoding.startswith("utf-16"):
        return UndecodableError(_BINARY)
    position = bytes_read - len(error.object) + error.start
    return UndecodableError(f"it is not UTF-8 or UTF-16 text (see byte {position}); save it as UTF-8")


def _encoding(head: bytes) -> str:
    if (evident := json.detect_encoding(head)) == "utf-16" or evident.startswith("utf-32"):
        return evident
    # With no mark, UTF-16 shows in the zero half of each Latin letter, space or line end: always on the same side.
    even, odd = head[0::2].count(0), head[1::2].count(0)
    zeros = max(even, odd)
    if zeros > 2 * min(even, odd) and (zeros >= len(head) * _ZERO_SHARE or not _is_utf8(head)):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8-sig"


def _is_utf8(head: bytes) -> bool:
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(head)
    return "\ufffd" not in text and len(_UPPER_HALF.findall(text)) < len(text) * _CONTROL_SHARE
