import gzip

import pytest

from bot.text import UndecodableError, decode_text

TEXT = "¿Qué tal? 你好 🙂\r\n\tindented \x1b[1mlog\x1b[0m\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("text", [TEXT, "a", ""])
def test_unicode_is_read_with_or_without_a_byte_order_mark(encoding, mark, text):
    assert decode_text((mark + text).encode(encoding)) == text


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", gzip.compress(b"words", mtime=0), bytes(64)])
def test_binary_is_named(data):
    with pytest.raises(UndecodableError, match="binary"):
        decode_text(data)


@pytest.mark.parametrize("data", ["café au lait".encode("cp1252"), "cut short".encode("utf-16")[:-1]])
def test_another_encoding_is_refused_with_the_remedy(data):
    with pytest.raises(UndecodableError, match="save it as UTF-8"):
        decode_text(data)
