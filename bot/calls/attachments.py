"""Turns the files that came with a question into text and pictures for the model."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import TypeVar
from weakref import WeakValueDictionary

import discord

from bot.audio.pcm import Samples
from bot.engines.hearing.clipping import in_parts
from bot.engines.protocols import EngineError, Image, Transcript
from bot.engines.uploads.limits import UnreadableError
from bot.engines.uploads.parsing import parse_pdf, parse_picture, parse_recording
from bot.link.escaping import escape
from bot.link.failures import REQUEST_FAILURES
from bot.phrases import RefusalError
from bot.text import UndecodableError, decode_text

MAX_ATTACHMENT_KB = 256
MAX_UPLOAD_MB = 20
MAX_FILES = 10
MAX_CHARACTERS = 300_000
MAX_PARSED_AT_ONCE = 2
# For all of a question's files. With the longest reply, it stays within the 15 minutes that Discord gives a command.
DEADLINE_S = 50
# A local recogniser finishes one part before it can take a question from a call.
PART_S = 20
CUT_SEARCH_S = 5
NAME_CHARACTERS = 60

# A media type's first half is no guide: by that, TypeScript is video and an SVG drawing is a picture.
ENDINGS = {
    "pdf": "pdf",
    "picture": "png apng jpg jpeg jfif jpe webp gif avif bmp tif tiff heic heif",
    "recording": "ogg oga opus mp3 wav m4a aac flac weba aif aiff amr wma",
}
KINDS = {ending: kind for kind, endings in ENDINGS.items() for ending in endings.split()}

T = TypeVar("T")
Hear = Callable[[Samples], Awaitable[Transcript]]


@dataclass
class Reading:
    """`spoken` is what the asker's own voice message says. `troubles` name each file that was not read in full."""

    texts: list[str] = field(default_factory=list)
    images: list[Image] = field(default_factory=list)
    spoken: str = ""
    troubles: list[RefusalError] = field(default_factory=list)


class AttachmentReader:
    def __init__(self) -> None:
        self._places = asyncio.Semaphore(MAX_PARSED_AT_ONCE)
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def read(
        self, files: Sequence[discord.Attachment], queue: int, hear: Hear, spoken: discord.Attachment | None = None
    ) -> Reading:
        """The files of one `queue`, such as a server, take turns, so that it cannot hold every place."""
        reading, turn = Reading(), self._turns.setdefault(queue, asyncio.Lock())
        deadline_s = asyncio.get_running_loop().time() + DEADLINE_S
        for file in files[:MAX_FILES]:
            try:
                async with asyncio.timeout_at(deadline_s):
                    await self._add(file, reading, turn, hear, is_question=file is spoken)
            except TimeoutError:
                reading.troubles.append(_trouble(file, "too_slow", seconds=DEADLINE_S))
            except UnreadableError as error:
                reading.troubles.append(_trouble(file, error.cause, **error.values))
            except RefusalError as refusal:
                reading.troubles.append(refusal)
        reading.troubles += [_trouble(file, "too_many", most=MAX_FILES) for file in files[MAX_FILES:]]
        return reading

    async def _add(
        self, file: discord.Attachment, reading: Reading, turn: asyncio.Lock, hear: Hear, *, is_question: bool
    ) -> None:
        if (kind := _kind_of(file)) is None:
            _add_text(reading, await read_attachment(file))
            return
        if file.size > MAX_UPLOAD_MB * 2**20:
            raise UnreadableError("too_big", most=MAX_UPLOAD_MB)
        async with turn:
            if kind == "picture":
                reading.images.append(await self._parsed(parse_picture, file))
            elif kind == "pdf":
                _add_pages(reading, file, await self._parsed(parse_pdf, file))
            elif is_question:
                reading.spoken = await _transcribed(await self._parsed(parse_recording, file), hear)
            else:
                words = await _transcribed(await self._parsed(parse_recording, file), hear)
                _add_text(reading, f"What is said in the attached recording {file.filename}:\n{words}")

    async def _parsed(self, parse: Callable[[bytes], Awaitable[T]], file: discord.Attachment) -> T:
        async with self._places:  # the download too, which bounds the bytes in memory
            return await parse(await _download(file))


async def read_attachment(attachment: discord.Attachment) -> str:
    """A text file."""
    if attachment.size > MAX_ATTACHMENT_KB * 1024:
        raise _trouble(attachment, "big_text", most=MAX_ATTACHMENT_KB)
    try:
        text = await asyncio.to_thread(decode_text, await _download(attachment))
    except UndecodableError as error:
        raise _trouble(attachment, "not_text", reason=error) from None
    if not text.strip():
        raise RefusalError("ask.file_empty", name=_name(attachment))
    return f"The attached file {attachment.filename}:\n{text}"


def _kind_of(file: discord.Attachment) -> str | None:
    """None is text, or nothing that can be read."""
    subtype = (file.content_type or "").rpartition("/")[2]
    return KINDS.get(PurePosixPath(file.filename).suffix[1:].lower()) or KINDS.get(subtype)


async def _download(file: discord.Attachment) -> bytes:
    try:
        data = await file.read()
    except REQUEST_FAILURES as error:
        if isinstance(error, discord.HTTPException) and error.status == HTTPStatus.NOT_FOUND:
            raise _trouble(file, "deleted") from None
        raise RefusalError("ask.file_gone", name=_name(file)) from None
    if not data:
        raise RefusalError("ask.file_empty", name=_name(file))
    return data


async def _transcribed(audio: Samples, hear: Hear) -> str:
    try:
        heard = [(await hear(part)).text for part in in_parts(audio, PART_S, CUT_SEARCH_S)]
    except EngineError as error:
        raise UnreadableError("recording_failed", detail=error) from None
    if not any(heard):
        raise UnreadableError("recording_silent")
    return " ".join(filter(None, heard))


def _add_pages(reading: Reading, file: discord.Attachment, pages: list[str]) -> None:
    numbered = (f"[Page {number}]\n{text or '(No text.)'}" for number, text in enumerate(pages, 1))
    _add_text(reading, "\n".join([f"The attached file {file.filename}:", *numbered]))
    if count := pages.count(""):
        reading.troubles.append(_trouble(file, "pdf_partly_scanned", count=count, pages=len(pages)))


def _add_text(reading: Reading, text: str) -> None:
    if sum(map(len, reading.texts)) + len(text) > MAX_CHARACTERS:
        raise UnreadableError("too_much", most=MAX_CHARACTERS)
    reading.texts.append(text)


def _trouble(file: discord.Attachment, cause: str, **values: object) -> RefusalError:
    return RefusalError(f"uploads.{cause}", name=_name(file), **values)


def _name(file: discord.Attachment) -> str:
    return escape(file.filename[-NAME_CHARACTERS:])
