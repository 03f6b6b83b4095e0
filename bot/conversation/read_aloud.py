"""Reads members' typed words aloud, in the order in which they came.

One at a time asks for the floor, so a spoken question waits for one at most. Stopping one drops those behind it.
Words come after their author's name, unless everyone here has just heard that name and nothing else since.
"""

import asyncio
import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from bot.conversation.own_lines import own_piece
from bot.conversation.recital import Recital
from bot.conversation.session import Session
from bot.conversation.spoken_reply import Quotation
from bot.conversation.stream_limits import in_steps
from bot.conversation.time_slice import time_slice
from bot.phrases import RefusalError
from bot.tasks import Tasks
from filters import Options, Piece, Report, Script

MAX_CHARACTERS = 400
# A few digits or a glossary's phrase can stand for many words.
MAX_SPOKEN_CHARACTERS = 2 * MAX_CHARACTERS
MAX_PER_WINDOW = 5
WINDOW_S = 20
MAX_QUEUED = 10
MAX_QUEUED_PER_MEMBER = 5
NAME_AGAIN_AFTER_S = 30
# The words are not an answer to anyone, so no one's talk cuts them short but a "stop".
NO_ASKER = 0
# A "stop" ends only what was asked for before it, and may still be on its way when the next words get their turn.
STOP_ON_ITS_WAY_S = 5.0


@dataclass(frozen=True, eq=False)
class _Entry:
    author: int
    name: str
    introduction: Piece
    pieces: tuple[Piece, ...]
    added_s: float


@dataclass(frozen=True)
class _Read:
    quotation: Quotation
    audience: frozenset[int]
    ended_s: float = math.inf


class ReadAloud:
    """`audience` gives those who would hear the bot just now. `on_dropped` gets the name of whoever was not read."""

    def __init__(
        self,
        session: Session,
        tasks: Tasks,
        recital: Callable[[int, float], Recital],
        audience: Callable[[], frozenset[int]],
        on_dropped: Callable[[str], None],
    ) -> None:
        self._session = session
        self._tasks = tasks
        self._recital = recital
        self._audience = audience
        self._on_dropped = on_dropped
        self._clock = asyncio.get_running_loop().time
        self._queue: deque[_Entry] = deque()
        self._accepted: list[tuple[int, float]] = []  # by whom, and when
        self._in_order = asyncio.Lock()
        self._stops = 0
        self._reading: asyncio.Task[object] | None = None
        self._last: _Read | None = None

    async def add(self, author: int, name: str, text: str, options: Options) -> Report:
        """Raises `RefusalError` unless the words were queued. The report says what the voice will leave out."""
        if len(text) > MAX_CHARACTERS:
            raise RefusalError("aloud.too_long", length=len(text), most=MAX_CHARACTERS)
        stops = self._stops
        async with self._in_order:
            self._check_rate(author)
            pieces, report = await _spoken(text, options)
            if not pieces:
                raise RefusalError("aloud.unsayable")
            if sum(len(piece.text) for piece in pieces) > MAX_SPOKEN_CHARACTERS:
                raise RefusalError("aloud.too_long_aloud")
            introduction = await _introduction(name, options)
            if stops != self._stops:
                raise RefusalError("aloud.stopped")
            self._accepted.append((author, self._clock()))
            self._queue.append(_Entry(author, name, introduction, pieces, self._clock()))
        if self._reading is None or self._reading.done():
            self._reading = self._tasks.start(self._read_all(), "Reading aloud")
        return report

    def stop(self) -> bool:
        """Returns whether there was anything to read. Stopping the session ends what is being said."""
        was_busy = bool(self._queue)
        self._stops += 1
        self._queue.clear()
        if self._reading:
            self._reading.cancel()
        self._reading = self._last = None
        return was_busy

    def forget(self, author: int) -> None:
        self._queue = deque(entry for entry in self._queue if entry.author != author)
        if self._last and self._last.quotation.author == author and self._last.ended_s < math.inf:
            self._last = None

    def _check_rate(self, author: int) -> None:
        now_s = self._clock()
        self._accepted = [(who, at_s) for who, at_s in self._accepted if now_s - at_s < WINDOW_S]
        own_s = [at_s for who, at_s in self._accepted if who == author]
        if len(own_s) >= MAX_PER_WINDOW:
            wait_s = math.ceil(own_s[0] + WINDOW_S - now_s)
            raise RefusalError("aloud.too_fast", most=MAX_PER_WINDOW, seconds=WINDOW_S, wait=wait_s)
        if sum(entry.author == author for entry in self._queue) >= MAX_QUEUED_PER_MEMBER:
            raise RefusalError("aloud.own_waiting", most=MAX_QUEUED_PER_MEMBER)
        if len(self._queue) >= MAX_QUEUED:
            raise RefusalError("aloud.full", most=MAX_QUEUED)

    async def _read_all(self) -> None:
        while self._queue:
            entry, before = self._queue[0], self._last
            if self._session.was_stopped_since(entry.added_s):  # between the last one and this
                self._queue.popleft()
                continue
            if self._audience():
                waited_s = min(self._clock() - entry.added_s, STOP_ON_ITS_WAY_S)
                await self._session.perform(NO_ASKER, partial(self._quote, entry), waited_s)
            if entry in self._queue:
                self._queue.popleft()
            if self._last is None or self._last is before:  # it never got the floor, or the bot has lost its voice
                self._on_dropped(entry.name)
            elif self._last.quotation.place is not None:
                self._queue.clear()
                self._last = None
            else:
                self._last = replace(self._last, ended_s=self._clock())

    def _quote(self, entry: _Entry, pace: float) -> Quotation:
        recital = self._recital(entry.author, pace)
        quotation = Quotation(
            recital, entry.author, entry.introduction, entry.pieces, named=not self._follows_on(entry)
        )
        self._last = _Read(quotation, self._audience())
        return quotation

    def _follows_on(self, entry: _Entry) -> bool:
        last = self._last
        return (
            last is not None
            and last.quotation.author == entry.author
            and last.quotation.recital.failure is None
            and last.quotation.recital.track is self._session.playout.last_played
            and self._clock() - last.ended_s <= NAME_AGAIN_AFTER_S
            and self._audience() <= last.audience
        )


async def _spoken(text: str, options: Options) -> tuple[tuple[Piece, ...], Report]:
    script = Script(replace(options, web_access=False, long_spoilers=True))
    pieces: list[Piece] = []
    async for step in in_steps(text):
        async with time_slice():
            pieces += script.feed(step)
    async with time_slice():
        pieces += script.flush()
    # A row of pauses would part the words from their author's name.
    return tuple(replace(piece, cues=tuple(dict.fromkeys(piece.cues))) for piece in pieces), script.report


async def _introduction(name: str, options: Options) -> Piece:
    """The name is filtered apart from the words, so that neither can hide the other or lend it a cue."""
    pieces, _ = await _spoken(name, options)
    said = " ".join(piece.text for piece in pieces).rstrip(".") or own_piece("aloud.someone", options.language).text
    introduction = own_piece("aloud.says", options.language, name=said)
    return introduction if said else replace(introduction, text="")
