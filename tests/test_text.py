import gzip
import io

import pytest

from bot.text import UndecodableError, decode_stream, decode_text

TEXT = "¿Qué tal? 你好 🙂\r\n\tindented \x1b[1mlog\x1b[0m\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("text", [TEXT, "a", ""])
def test_unicode_is_read_with_or_without_a_byte_order_mark(encoding, mark, text):
    assert decode_text((mark + text).encode(encoding)) == text


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"\0\0\0 ftypM4A ",
        gzip.compress(b"words", mtime=0),
        bytes(64),
        bytes(range(128)),
    ],
)
def test_binary_is_named(data):
    with pytest.raises(UndecodableError, match="binary"):
        decode_text(data)


@pytest.mark.parametrize("data", ["café au lait".encode("cp1252"), "cut short".encode("utf-16")[:-1]])
def test_another_encoding_is_refused_with_the_remedy(data):
    with pytest.raises(UndecodableError, match="save it as UTF-8"):
        decode_text(data)


def in_pieces(data, size):
    source = io.BytesIO(data)
    return "".join(decode_stream(lambda _: source.read(size)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_stream_reads_the_same_however_it_is_split(encoding):
    data = TEXT.encode(encoding)
    assert {in_pieces(data, size) for size in range(1, len(data))} == {TEXT}


@pytest.mark.parametrize("size", [1, 2, 5, 100])
def test_a_bad_byte_is_counted_from_the_start_of_the_stream(size):
    with pytest.raises(UndecodableError, match="byte 9"):
        in_pieces("\ufeffñ caf".encode() + b"\xe9 au lait", size)


def test_a_short_first_line_waits_for_no_more():
    blocks = [b"hi\n"]
    assert next(decode_stream(lambda _: blocks.pop())) == "hi\n"
