"""One call: the voice link's listener on one side, and the conversation's host on the other."""

import asyncio
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.assistant.assistant import chain_options
from bot.assistant.language_loading import load_languages
from bot.assistant.occasion import Asker, Place
from bot.assistant.quota import Payer
from bot.audio.pcm import Samples
from bot.calls.access import can_post, caption_channel_of, hindrance, is_manager
from bot.calls.approval import Approval
from bot.calls.backstage import Backstage
from bot.calls.card_text import CardText, describe_call
from bot.calls.cards import Cards, Subject
from bot.calls.heads_up import HeadsUp
from bot.calls.notices import Notices
from bot.calls.preferences import languages_of
from bot.calls.room_feed import RoomFeed
from bot.calls.roster import Roster, roster_of
from bot.calls.saying import name_of, written
from bot.calls.sounds import play_leaving
from bot.conversation.answer_watcher import AnswerWatcher
from bot.conversation.decisions import AddressMode, Room
from bot.conversation.host import Result
from bot.conversation.languages import language_of
from bot.conversation.prompts import Surface
from bot.conversation.read_aloud import MAX_CHARACTERS, ReadAloud
from bot.conversation.recital import Recital, own_piece
from bot.conversation.session import Session
from bot.conversation.sound import Sound
from bot.conversation.spoken_reply import SpokenReply
from bot.conversation.turn import Outcome
from bot.engines.protocols import Transcript
from bot.link.caption import ChannelCaption
from bot.link.escaping import escape
from bot.link.failures import REQUEST_FAILURES
from bot.link.voice import Lost, VoiceLink
from bot.phrases import phrase
from bot.skills import memory
from filters import Report

EMPTY_FOR_S = 60
SAVED_WITHIN_S = 2
# A few packets fail whenever the keys change. This many in a row is half a second of lost speech.
UNDECRYPTABLE_PACKETS = 25


class Call:
    """`on_over` is called when the call wants to end: it was told to leave, was left alone, or lost its link."""

    def __init__(
        self, channel: discord.VoiceChannel, roster: Roster, backstage: Backstage, on_over: Callable[["Call"], object]
    ) -> None:
        self.roster = roster
        self._backstage = backstage
        self.results: dict[int, Result] = {}
        self.link = VoiceLink(
            channel,
            self,
            lambda: self.session.playout.next_frame(),
            on_waiting_for_keys=lambda: self._notices.tell("status.waiting_for_keys"),
        )
        self.sound = Sound(self.update, lambda: self.session.reset_pace())
        self.room = RoomFeed(self, backstage, self._tell_of_refused_captions)
        self.session: Session = Session(
            self,
            self._room(),
            self.link.wake,
            on_prepare=self.link.expect_speech,
            watcher=AnswerWatcher(self.room.answered),
            on_utterance=self.room.heard,
            local=backstage.studio.local_engines,
        )
        self.read_aloud = ReadAloud(
            self.session,
            backstage.tasks,
            self.recital,
            lambda: frozenset(filter(self.reaches, self.roster.people)),
            lambda name: self._notices.not_read(escape(name)),
        )
        self.was_deserted = False  # it ended because its channel had been empty
        self.cards = Cards(self._subject, backstage.tasks, self.update)
        self._on_over = on_over
        self._notices = Notices(self._notice_caption, lambda: self.languages()[0])
        self.heads_up = HeadsUp(self, self._inform)
        self._channel_id = channel.id
        self._hindrance: str | None = None
        self._told_of_card: set[int] = set()
        self._fresh: dict[int, discord.Member] = {}
        self._refreshing = asyncio.Lock()
        self._empty_timer: asyncio.TimerHandle | None = None
        self._undecryptable: Counter[int] = Counter()
        self._counted: Counter[str] = Counter()
        self._closed = False

    @property
    def channel(self) -> discord.VoiceChannel:
        return self.link.channel

    @property
    def caption_channel(self) -> discord.TextChannel | discord.VoiceChannel:
        return caption_channel_of(self.channel, self.roster.server)

    def languages(self, speaker: int = 0) -> tuple[str, ...]:
        person = self.roster.people.get(speaker)
        return languages_of(person.choices if person else None, self.roster.server, self._backstage.languages)

    def describe(self, language: str) -> CardText:
        roster, engines = self.roster, self._backstage.studio.engines.for_server(self.roster.server)
        heard = {code for user_id in (0, *roster.people) for code in self.languages(user_id)}
        keeping = self.room.card_lines(language)
        return describe_call(engines, self.channel, roster.server, roster.bot_name, language, heard, keeping)

    def update(self) -> None:
        """Takes in who is here and what they and the server have chosen. It reads only memory, and acts at once."""
        if self._closed:
            return
        channel, cache = self.channel, self._backstage.cache
        self._fresh = {user_id: member for user_id, member in self._fresh.items() if user_id in channel.voice_states}
        before, self.roster = (
            self.roster,
            roster_of(
                channel,
                cache.server_now(channel.guild.id),
                self._members(),
                partial(cache.member_now, channel.guild.id),
                partial(self.cards.was_shown, channel=channel),
            ),
        )
        self.session.set_room(self._room())
        self.session.forget(user_id for user_id in before.people if not self.may_hear(user_id))
        self.results = {user_id: result for user_id, result in self.results.items() if self.may_hear(user_id)}
        if channel.id != self._channel_id or not self.roster.people:
            self.stop()
        if channel.id != self._channel_id:
            self._channel_id, self._told_of_card = channel.id, set()
            self.session.forget_last_reply()
        self.room.update()
        self.cards.update()
        self.heads_up.update()
        self._watch_emptiness()
        self._tell_of_hindrance()
        self._tell_of_missing_card()

    def note_member(self, member: discord.Member) -> None:
        """Without a privileged intent, Discord does not say when roles change. A command or a message shows them."""
        if member.id in self.channel.voice_states:
            self._fresh[member.id] = member
            self.update()

    async def refresh(self) -> None:
        """Updates, and then asks Discord about anyone who is unknown, or whose roles matter and may have changed."""
        self.update()
        async with self._refreshing:
            for user_id, known in self._members().items():
                await self.refresh_member(user_id, known)

    async def refresh_member(self, user_id: int, known: discord.Member | None) -> None:
        if not self._closed and (known is None or (self.roster.server.allowed_role_id and not known.bot)):
            with suppress(*REQUEST_FAILURES):
                self.note_member(await self.channel.guild.fetch_member(user_id))

    def stop(self) -> bool:
        """Returns whether there was anything to stop."""
        return self.read_aloud.stop() | self.session.stop()

    def hang_up(self, *, may_return: bool = False) -> None:
        """Stops hearing and speaking at once. `close` then leaves the channel."""
        self._closed = True
        self.sound.speak_again()
        self.stop()
        self.session.forget(self.roster.people)
        self.room.close(may_return=may_return)
        self.heads_up.close()
        self.cards.close(may_return=may_return)
        self._watch_emptiness()

    async def close(self, *, may_return: bool = False) -> None:
        self.hang_up(may_return=may_return)
        await asyncio.gather(self._leave_channel(), self.session.close())
        self.count_packets()

    def count_packets(self) -> None:
        status, metrics = self.link.status, self._backstage.metrics
        events = ("received", "concealed", "frames_sent", "late_frames", "rejoins")
        totals = Counter({event: getattr(status, event) for event in events} | dict(status.dropped))
        for name, count in (totals - self._counted).items():
            (metrics.link if name in events else metrics.dropped).labels(name).inc(count)
        self._counted = totals

    def may_hear(self, user_id: int) -> bool:
        person = self.roster.people.get(user_id)
        # The link can follow a drag to another channel before the roster does.
        is_open = not self._closed and self.channel.id == self._channel_id
        return is_open and person is not None and person.unheard is None

    def on_audio(self, user_id: int, samples: Samples) -> None:
        if user_id in self._undecryptable and samples.any():
            del self._undecryptable[user_id]
        if self.may_hear(user_id):  # consent may have gone while the packet waited for its turn
            self.session.hear(user_id, samples)

    def on_undecryptable(self, user_id: int) -> None:
        self._undecryptable[user_id] += 1
        if self._undecryptable[user_id] == UNDECRYPTABLE_PACKETS:
            self.report(user_id, Result(Outcome.UNDECRYPTABLE))

    def on_lost(self, reason: Lost) -> None:
        if reason is Lost.GAVE_UP:
            self._notices.tell("notice.gave_up")
        self._on_over(self)

    async def transcribe(self, speaker: int, audio: Samples, *, urgent: bool) -> Transcript:
        return await self._backstage.studio.transcribe(
            self._payer(speaker),
            audio,
            self.roster.server,
            names=self.roster.room.names,
            languages=self.languages(speaker),
            urgent=urgent,
        )

    def answer(self, speaker: int, transcript: Transcript, pace: float) -> SpokenReply:
        roster = self.roster
        self._backstage.expect_question(self.channel.guild.id)
        # Whoever said "again" may have left by the time that the rest of the reply is asked for.
        name, mode = roster.room.people.get(speaker, ""), roster.server.caption_mode
        history = self._backstage.histories.of(self.channel.guild.id, self.channel.id).seen_by(speaker)
        heading = f"> **{escape(name)}:** {escape(transcript.text)}" if name and mode == "full" else ""
        recital = self.recital(speaker, pace)
        member, languages, channel = self._members().get(speaker), self.languages(speaker), self.caption_channel
        profile = self._backstage.profile(self.channel.guild.id, speaker)
        asker = Asker(languages, self._payer(speaker), name, profile, member is not None and is_manager(member))
        approval = Approval(channel.send, self._backstage.tasks, speaker, name, languages[0])
        place = replace(self.place(), approver=approval if can_post(channel) else None, talk=self.room)
        caption = self._caption(channel, heading=heading, hidden=mode == "off")
        reply = self._backstage.studio.answer(asker, place, transcript, history, caption, recital)
        if self.sound.is_quiet and not reply.is_own:
            reply.add_warning(phrase("caption.quiet", reply.question.language, name=escape(roster.bot_name)))
        return SpokenReply(reply, recital)

    def reaches(self, user_id: int) -> bool:
        """Whether they would hear the bot just now."""
        seat = self.channel.voice_states.get(user_id)
        is_listening = seat is not None and user_id in self.roster.people and not (seat.deaf or seat.self_deaf)
        can_speak = self.link.status.connected and not (self.link.status.waiting_for_keys or hindrance(self.channel))
        return is_listening and can_speak and not (self._closed or self.sound.is_quiet)

    async def ring(self, user_id: int, text: str, language: str) -> bool:
        """Returns whether it was said to its end."""
        recital = self.recital(user_id)
        caption = self._caption(self.caption_channel, heading="", hidden=self.roster.server.caption_mode == "off")
        reply = self._backstage.studio.announce(self._payer(user_id), self.place(), text, language, caption, recital)
        return await self.session.ring(user_id, SpokenReply(reply, recital), chime=True)

    async def say(self, user_id: int, text: str) -> Report:
        """Queues a member's typed words to be read aloud, or raises `RefusalError`. Every /say comes through here."""
        language = language_of(text[:MAX_CHARACTERS], recognised=None, previous=None, allowed=self.languages(user_id))
        if language not in self._backstage.languages:
            await load_languages([language])
        name = name_of(user_id, self.channel.guild, self.roster, language)
        options = replace(chain_options(self.roster.server)[0], language=language)
        report = await self.read_aloud.add(user_id, name, text, options)
        self.room.read_aloud(user_id, name, text)
        heading, hidden = written(user_id, name, text, self.languages()[0]), self.roster.server.caption_mode == "off"
        caption = self._caption(self.caption_channel, heading=heading, hidden=hidden)
        caption.show("")
        caption.finish()
        return report

    def recital(self, speaker: int, pace: float = 1.0) -> Recital:
        return self._backstage.studio.recital(
            self._payer(speaker),
            self.roster.server,
            self.session.playout,
            pace,
            self._notices.voice_trouble,
            self.link.expect_speech,
            self.sound,
        )

    def report(self, speaker: int, result: Result) -> None:
        self._backstage.metrics.count_utterance(result.outcome, result.times_s)
        if person := self.roster.people.get(speaker):
            if result.outcome is not Outcome.ECHO or result.times_s:  # a passing blip would hide the last question
                self.results[speaker] = result
            if not result.explained:
                self._notices.unanswered(escape(person.name), result)

    def leave(self) -> None:
        self._on_over(self)

    def opt_out(self, speaker: int) -> None:
        cache = self._backstage.cache
        cache.update_member_now(self.channel.guild.id, speaker, lambda choices: replace(choices, listen=False))
        self.update()
        if person := self.roster.people.get(speaker):
            self._backstage.tasks.start(self._confirm_opt_out(escape(person.name)), "Confirming an opt-out")

    async def _confirm_opt_out(self, name: str) -> None:
        self._notices.opted_out(name, saved=await self._backstage.cache.backlog.done(SAVED_WITHIN_S))

    async def _leave_channel(self) -> None:
        try:
            if self.roster.people:
                await play_leaving(self.session.playout, self.link, self.roster.server.volume)
        finally:
            await self.link.close()

    def _desert(self) -> None:
        self.was_deserted = True
        self.leave()

    def _payer(self, speaker: int) -> Payer:
        return Payer(self.channel.guild.id, speaker)

    def _room(self) -> Room:
        can_forget = memory.SKILL.name not in self.roster.server.tools_off
        languages = {user_id: self.languages(user_id) for user_id in self.roster.people}
        room = replace(self.roster.room, can_forget=can_forget, languages=languages)
        return replace(room, mode=AddressMode.ALWAYS) if self.sound.is_quiet else room

    def place(self) -> Place:
        roster = self.roster
        return Place(
            Surface.VOICE,
            roster.server,
            roster.bot_name,
            roster.room.people,
            frozenset(roster.people),
            roster.company,
            channel_id=self.channel.id,
            sound=self.sound,
        )

    def _members(self) -> dict[int, discord.Member | None]:
        channel = self.channel
        return {user: self._fresh.get(user) or channel.guild.get_member(user) for user in channel.voice_states}

    def _subject(self) -> Subject:
        channel, roster = self.channel, self.roster
        members = tuple(member for member in self._members().values() if member and not member.bot)
        return Subject(channel, roster.server, members, self.languages()[0], self.describe)

    def _notice_caption(self) -> ChannelCaption:
        """A notice is for people in the call, so it goes to its own chat if some of them cannot read the captions."""
        channel = self.caption_channel
        readable = all(channel.permissions_for(member).view_channel for member in self._subject().members)
        if can_post(self.channel) and not (readable and can_post(channel)):
            channel = self.channel
        return self._caption(channel, heading="", hidden=True)

    def _inform(self, text: str) -> None:
        caption = self._caption(
            self.channel if can_post(self.channel) else self.caption_channel, heading=text, hidden=False
        )
        caption.show("")
        caption.finish()

    def _tell_of_refused_captions(self) -> None:
        self._notices.tell("keeping.captions_failed", channel=self.caption_channel.mention)

    def _caption(
        self, channel: discord.TextChannel | discord.VoiceChannel, *, heading: str, hidden: bool
    ) -> ChannelCaption:
        send = partial(channel.send, silent=True) if can_post(channel) else None
        return ChannelCaption(send, self._backstage.tasks, heading=heading, hidden=hidden)

    def _tell_of_hindrance(self) -> None:
        known, self._hindrance = self._hindrance, hindrance(self.channel)
        if self._hindrance and self._hindrance != known:
            self._notices.tell(self._hindrance)

    def _tell_of_missing_card(self) -> None:
        people = self.roster.people.items()
        missed = {user_id for user_id, person in people if person.name and person.unheard is Outcome.NO_CARD}
        if missed - self._told_of_card and self.cards.settled:
            self._told_of_card |= missed
            recital = self.recital(0)
            recital.say_all([own_piece("say.no_card", self.languages()[0])])
            self.session.announce(0, recital)

    def _watch_emptiness(self) -> None:
        if self.roster.people or self._closed:
            if self._empty_timer:
                self._empty_timer.cancel()
            self._empty_timer = None
        elif self._empty_timer is None:
            self._empty_timer = asyncio.get_running_loop().call_later(EMPTY_FOR_S, self._desert)
