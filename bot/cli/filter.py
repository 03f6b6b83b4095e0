"""`sayable filter`: stream a file or standard input through a chain.

Input is UTF-8 or UTF-16, with or without a byte-order mark and with any line ends. Output is UTF-8, written as soon
as the chain releases it.
"""

import codecs
import io
import re
import sys
from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import chain as concatenate
from pathlib import Path
from typing import Annotated

import typer

from bot.errors import UserError
from filters import SPOKEN_STAGES, WRITTEN_STAGES, Options, spoken_chain, trace, written_chain

_BLOCK_BYTES = 65536


class ChainName(StrEnum):
    SPOKEN = "spoken"
    WRITTEN = "written"


def filter_text(
    file: Annotated[
        Path | None, typer.Argument(help="The text to filter. Without it, or with -, standard input.")
    ] = None,
    chain: Annotated[ChainName, typer.Option(help="What a voice says, or what a caption shows.")] = ChainName.SPOKEN,
    chunk_size: Annotated[int, typer.Option(min=1, help="Characters fed at a time, as a model would stream.")] = 16,
    language: Annotated[str, typer.Option(help="The language to assume until the text shows another.")] = "en",
    off: Annotated[list[str] | None, typer.Option(help="A stage to switch off. Repeat it, or use commas.")] = None,
    show_trace: Annotated[bool, typer.Option("--trace", help="Show the text after each stage.")] = False,
) -> None:
    """Run text through the spoken or the written chain."""
    if not re.fullmatch(r"[A-Za-z]{2}([-_]\w+)*", language):
        raise UserError(f"'{language}' is not a language code. Use two letters, such as en or es.")
    options = Options(language=language, disabled=_stages_off(off or [], chain))
    blocks = _read(file)
    if show_trace:
        _write_trace("".join(blocks), options, chain)
        return
    stream = spoken_chain(options) if chain is ChainName.SPOKEN else written_chain(options)
    last = "\n"
    for block in blocks:
        said = "".join(stream.feed(block[start : start + chunk_size]) for start in range(0, len(block), chunk_size))
        last = said[-1:] or last
        _write(said)
    rest = stream.flush()
    _write(rest if (last + rest).endswith("\n") else rest + "\n")


def _stages_off(given: Iterable[str], chain: ChainName) -> frozenset[str]:
    names = frozenset(name.strip() for group in given for name in group.split(",") if name.strip())
    known = [stage.name for stage in (SPOKEN_STAGES if chain is ChainName.SPOKEN else WRITTEN_STAGES)]
    if unknown := sorted(names.difference(known)):
        raise UserError(f"The {chain} chain has no stage '{unknown[0]}'. Its stages are: {', '.join(known)}.")
    return names


def _write_trace(text: str, options: Options, chain: ChainName) -> None:
    for name, after in trace(text, options, chain.value):
        _write(f"== {name}: no change ==\n" if after == text else f"== {name} ==\n{after.rstrip()}\n")
        text = after


def _write(text: str) -> None:
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()


def _read(file: Path | None) -> Iterator[str]:
    if file is None or str(file) == "-":
        yield from _decode(sys.stdin.buffer, "Standard input")  # type: ignore[arg-type]
        return
    try:
        with file.open("rb") as source:
            yield from _decode(source, str(file))
    except OSError as error:
        raise UserError(f"Cannot read {file}: {error.strerror}.") from error


def _decode(source: io.BufferedIOBase, name: str) -> Iterator[str]:
    head = source.read1(_BLOCK_BYTES)
    if 0 < len(head) < 4:
        head += source.read(4 - len(head))
    encoding = _encoding(head)
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(), translate=True)
    try:
        for block in concatenate([head], iter(lambda: source.read1(_BLOCK_BYTES), b"")):
            text = decoder.decode(block)
            if "\0\0" in text or head.startswith(codecs.BOM_UTF32_LE):
                raise UserError(f"{name} is binary data or UTF-32. Give it text saved as UTF-8 or UTF-16.")
            yield text
        yield decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        byte = error.object[error.start]
        raise UserError(
            f"{name} is not UTF-8 or UTF-16 text (byte 0x{byte:02X}: {error.reason}). Save it as UTF-8 and try again."
        ) from error


def _encoding(head: bytes) -> str:
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # With no mark, UTF-16 shows in the zero half of each Latin letter, space or line end: always on the same side.
    even, odd = head[0::2].count(0), head[1::2].count(0)
    is_common = max(even, odd) * 8 >= len(head) or not _is_utf8(head)
    if is_common and max(even, odd) > 2 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8-sig"


def _is_utf8(head: bytes) -> bool:
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(head)
    # Cyrillic or Arabic in UTF-16 is valid UTF-8, but with a control character in every pair of bytes.
    return "\ufffd" not in text and len(re.findall("[\x01-\x06\x0e]", text)) * 4 < len(text)
