"""The one stream of a call's named, timed words, and the three things that may want it.

A remark is taken only from someone who may be heard and has been told. It reaches only what was switched on
before it began.
"""

import asyncio
import textwrap
from collections.abc import Callable
from typing import TYPE_CHECKING

import regex

from bot.calls.access import can_post
from bot.calls.backstage import Backstage
from bot.calls.live_captions import Destination, LiveCaptions, can_open_thread
from bot.clock import now_ms
from bot.conversation.answer_watcher import Answer
from bot.conversation.overhearing import Utterance, Wanted
from bot.phrases import line
from bot.room.notebook import EVERYONE, Notebook
from bot.room.recent_talk import KEPT_MINUTES, RecentTalk
from bot.room.spelling import respelt
from bot.store.records import Remark

if TYPE_CHECKING:
    from bot.calls.call import Call

# With every character escaped, a remark still fits a message.
REMARK_CHARACTERS = 450
MOST_CHARACTERS = 8 * REMARK_CHARACTERS
# A recogniser that is down would otherwise fill the notes with gaps.
GAP_EVERY_MS = 60_000
SPOILER = regex.compile(r"\|\|.+?\|\|", regex.DOTALL)


class RoomFeed:
    def __init__(self, call: "Call", backstage: Backstage, on_captions_refused: Callable[[], None]) -> None:
        self._call = call
        self._backstage = backstage
        self._recent: RecentTalk | None = None
        self._captions = LiveCaptions(self._caption_destination, backstage.tasks, on_captions_refused)
        self._recent_since_ms = self._captions_since_ms = 0
        self._caption_place: tuple[str, int] | None = None
        self._voice_channel_id = call.channel.id
        self._names: dict[int, str] = {}  # of those who may be heard, or who could be until they left
        self._speakers: set[int] = set()
        self._asked: dict[int, list[Remark]] = {}
        self._last_exchange: dict[int, list[Remark]] = {}
        self._was_consulted = False
        self._gap_ms = 0

    @property
    def keeping(self) -> dict[str, object]:
        """What is on, each with a value that changes when people have to be told of it again."""
        notes = notebook.notes.started_ms if (notebook := self._open_notebook) else None
        kept = {"room": bool(self._recent), "captions": self._caption_place, "notes": notes}
        return {name: value for name, value in kept.items() if value}

    def card_lines(self, language: str) -> list[str]:
        lines = [line("keeping.card_room", language, minutes=KEPT_MINUTES)] if self._recent else []
        if self._caption_place:
            place, channel = self._caption_destination(), self._call.caption_channel.mention
            key = "captions_failed" if place is None else "card_thread" if place.thread_name else "card_channel"
            lines.append(line(f"keeping.{key}", language, channel=channel))
        if notebook := self._open_notebook:
            lines.append(line("keeping.card_notes", language, channel=f"<#{notebook.notes.channel_id}>"))
        return lines

    def update(self) -> None:
        call, server = self._call, self._call.roster.server
        has_moved, self._voice_channel_id = call.channel.id != self._voice_channel_id, call.channel.id
        if has_moved or server.room != bool(self._recent):
            self._recent, self._recent_since_ms = RecentTalk() if server.room else None, now_ms()
        place = (server.live_captions, call.caption_channel.id) if server.live_captions != "off" else None
        if has_moved or place != self._caption_place:
            self._caption_place, self._captions_since_ms = place, now_ms()
            self._captions.drop_waiting()
        if has_moved:
            call.session.overhearing.want(Wanted.NOTHING)
            self._names.clear()
            self._backstage.notebooks.end(call.channel.guild.id)
        for user_id, person in call.roster.people.items():
            if person.unheard is None:
                self._names[user_id] = person.name
            else:
                self._stop_hearing(user_id)
        for user_id in self._speakers | self._names.keys():
            if self._backstage.cache.member_now(call.channel.guild.id, user_id).listen is False:
                self.forget(user_id)
        if self._notebook:
            self._notebook.forget_opted_out()
        if self._recent:
            self._recent.expire(now_ms())
        is_wanted = self._recent or self._notebook
        call.session.overhearing.want(Wanted.CLIPS if place else Wanted.TURNS if is_wanted else Wanted.NOTHING)

    def close(self, *, may_return: bool) -> None:
        self._call.session.overhearing.give_up()
        self._recent = None
        self._names.clear()
        if not may_return:
            self._backstage.notebooks.end(self._call.channel.guild.id)

    def forget(self, user_id: int) -> None:
        self._stop_hearing(user_id)
        self._asked.pop(user_id, None)
        self._last_exchange.pop(user_id, None)
        for keeper in (self._recent, self._captions, self._notebook):
            if keeper:
                keeper.forget(user_id)
                if user_id in self._speakers:
                    keeper.forget(EVERYONE)
        self._speakers.discard(user_id)

    def heard(self, said: Utterance) -> None:
        """What is said to the bot stays out of the recent talk, since history has it under rules of its own."""
        name, glossary = self._names.get(said.speaker, ""), self._call.roster.server.glossary
        text = respelt((said.text or "")[:MOST_CHARACTERS], glossary, self._names.values())
        remarks = self._add(said, name, text, is_talk=not said.is_for_bot, is_captioned=True)
        if said.is_for_bot and remarks:
            self._asked[said.speaker] = remarks

    def answered(self, answer: Answer) -> None:
        """The bot's words are filed under their asker, so that they go when the question does."""
        said, name = answer.said, self._call.roster.bot_name
        exchange = self._asked.pop(said.speaker, [])
        if answer.is_personal or answer.forgets:
            before = self._last_exchange.pop(said.speaker, [])
            if self._notebook:
                self._notebook.take_back([*exchange, *before] if answer.forgets else exchange)
            return
        is_captioned, is_everyones = not self._shares_a_place_with_replies, self._was_consulted
        exchange += self._add(said, name, said.text or "", is_captioned=is_captioned, is_everyones=is_everyones)
        if exchange:
            self._last_exchange[said.speaker] = exchange

    def read_aloud(self, user_id: int, name: str, text: str) -> None:
        """A member's words for /say. A spoiler among them was not said."""
        now_s = asyncio.get_running_loop().time()
        said, text = Utterance(user_id, text, now_s, now_s), SPOILER.sub("…", text)
        self._add(said, name, text, is_talk=True, is_captioned=not self._shares_a_place_with_replies)

    def for_typed(self, user_id: int, channel_id: int, *, private: bool) -> "RoomFeed | None":
        """The talk goes with a question only from someone in the call, and only where the call's words go anyway."""
        call = self._call
        stays_in_call = private or channel_id in (call.channel.id, call.caption_channel.id, self._captions.thread_id)
        return self if stays_in_call and user_id in call.roster.people else None

    def recent(self, max_tokens: int) -> str | None:
        said = self._recent.for_model(now_ms(), max_tokens) if self._recent else None
        self._was_consulted |= bool(said)
        return said

    def recap(self, max_tokens: int) -> tuple[str, str, bool] | None:
        notebook = self._open_notebook
        self._was_consulted |= bool(notebook)
        return notebook.recap(max_tokens) if notebook else None

    @property
    def _notebook(self) -> Notebook | None:
        """For a moment after its end, it still takes words that were said before that."""
        notebook = self._backstage.notebooks.of(self._call.channel.guild.id)
        return notebook if notebook and notebook.notes.voice_channel_id == self._call.channel.id else None

    @property
    def _open_notebook(self) -> Notebook | None:
        return notebook if (notebook := self._notebook) and not notebook.notes.ended_ms else None

    @property
    def _shares_a_place_with_replies(self) -> bool:
        """Whether a reader of the live captions already sees what the bot says."""
        place = self._caption_destination()
        return self._call.roster.server.caption_mode != "off" and not (place and place.thread_name)

    def _stop_hearing(self, user_id: int) -> None:
        self._names.pop(user_id, None)
        self._call.session.overhearing.forget(user_id)

    def _may_keep(self, said: Utterance) -> bool:
        """The roster and the channel change a moment before `update` is called."""
        call, person = self._call, self._call.roster.people.get(said.speaker)
        is_heard = said.speaker in self._names and not (person and person.unheard)
        return (
            is_heard
            and call.channel.id == self._voice_channel_id
            and call.heads_up.had_told(said.speaker, said.began_s)
        )

    def _add(
        self,
        said: Utterance,
        name: str,
        text: str,
        *,
        is_captioned: bool,
        is_talk: bool = False,
        is_everyones: bool = False,
    ) -> list[Remark]:
        if not self._may_keep(said):
            return []
        began_ms, until_ms = (
            now_ms() - round((asyncio.get_running_loop().time() - at_s) * 1000) for at_s in (said.began_s, said.until_s)
        )
        notebook = self._notebook
        if notebook and not notebook.notes.started_ms <= began_ms <= until_ms <= (notebook.notes.ended_ms or until_ms):
            notebook = None
        if said.text is None and notebook and began_ms - self._gap_ms > GAP_EVERY_MS:
            self._gap_ms = began_ms
            notebook.add(Remark(began_ms, said.speaker, name, ""))
        self._speakers.add(said.speaker)
        printable = "".join(letter if letter.isprintable() else " " for letter in text[:MOST_CHARACTERS])
        parts = textwrap.wrap(" ".join(printable.split()), REMARK_CHARACTERS)
        remarks = [Remark(began_ms, EVERYONE if is_everyones else said.speaker, name, part) for part in parts]
        for remark in remarks:
            if is_talk and self._recent and began_ms >= self._recent_since_ms:
                self._recent.add(remark)
            if is_captioned and self._caption_place and began_ms >= self._captions_since_ms:
                self._captions.add(remark)
            if notebook:
                notebook.add(remark)
        return remarks

    def _caption_destination(self) -> Destination | None:
        call, channel = self._call, self._call.caption_channel
        if not (self._caption_place and can_post(channel)):
            return None
        if self._caption_place[0] == "thread" and can_open_thread(channel):
            return Destination(channel, line("keeping.thread_name", call.languages()[0], channel=call.channel.name))
        return Destination(channel)
