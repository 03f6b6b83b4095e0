"""Answers a question that was typed: `/ask`, the message menu, a mention or a direct message."""

import asyncio
import itertools
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

import discord

from bot.assistant.assistant import compile_patterns
from bot.assistant.language_loading import load_for_typed
from bot.assistant.occasion import Asker, Place
from bot.assistant.quota import DIRECT_MESSAGES, Payer
from bot.calls.access import consents, is_manager
from bot.calls.approval import Approval
from bot.calls.attachments import MAX_ATTACHMENT_KB as MAX_ATTACHMENT_KB
from bot.calls.attachments import AttachmentReader
from bot.calls.backstage import Backstage
from bot.calls.call import Call
from bot.calls.material import Material, gather_material
from bot.calls.open_answers import STOP, OpenAnswer, OpenAnswers, offer
from bot.calls.preferences import languages_of
from bot.calls.read_out import ReadOut
from bot.calls.threads import origin_of
from bot.calls.typed_request import Request as Request
from bot.conversation.actions import Keep
from bot.conversation.history import History
from bot.conversation.prompts import Surface
from bot.conversation.reply import Reply
from bot.engines.protocols import EngineError, Fault, Transcript
from bot.link.caption import ChannelCaption, Send
from bot.link.escaping import escape
from bot.phrases import RefusalError, phrase
from bot.store import ServerSettings

MAX_PROMPT_CHARACTERS = 6000
MAX_AT_ONCE = 24
MAX_AT_ONCE_PER_MEMBER = 3
HEADING_CHARACTERS = 400


class Asking:
    """`call_in` gives a server's call, if it has one."""

    def __init__(self, backstage: Backstage, call_in: Callable[[int], Call | None] = lambda _: None) -> None:
        self.answers = OpenAnswers(backstage.histories)
        self._backstage = backstage
        self._call_in = call_in
        self._reader = AttachmentReader()
        self._private_ids = itertools.count(-1, -1)  # no channel has one of these
        self._by_member: Counter[int] = Counter()
        self._by_server: Counter[int] = Counter()
        self._gathering: dict[object, Request] = {}

    async def answer(self, request: Request, send: Send) -> None:
        if len(request.prompt) > MAX_PROMPT_CHARACTERS:
            raise RefusalError("ask.too_long", most=MAX_PROMPT_CHARACTERS)
        asked_s = asyncio.get_running_loop().time()
        with self._counted(request):
            material = await self._gather_unless_erased(request)
            ids = {request.message.id} if request.message else set()
            send, heading = _noting(send, ids), _heading(request, material)
            history_id = next(self._private_ids) if request.private else request.channel_id
            caption = ChannelCaption(send, self._backstage.tasks, heading=heading)
            answer = OpenAnswer(
                request.without_words(), history_id, heading, material.warnings, caption, request.quoted_id
            )
            with self._holding(answer, asked_s):
                await self._write(answer, request, material, send, ids)

    async def regenerate(self, answer: OpenAnswer, server: ServerSettings, send: Send) -> None:
        """`send` fills in the message that has the button. The question comes from history, which may forget it."""
        old, request = answer.exchange, replace(answer.request, server=server)
        if answer.stop:
            raise RefusalError("typed.under_way")
        if not (old and self.answers.get(answer.key) and self._is_whole(answer)):
            self.answers.close(answer)
            raise RefusalError("typed.expired")
        with self._counted(request), self._holding(answer, asyncio.get_running_loop().time()):
            await answer.caption.withdraw_all_but_last()
            send = _noting(send, old.message_ids)
            answer.caption = ChannelCaption(send, self._backstage.tasks, heading=answer.heading)
            material = Material(old.question.text, old.question.attachment, old.question.images, answer.warnings)
            await self._write(answer, request, material, send, old.message_ids)

    def forget_member(self, user_id: int) -> None:
        """A question that is still on its way would otherwise reach the model and history afterwards."""
        self._gathering = {key: r for key, r in self._gathering.items() if user_id not in (r.user.id, r.quoted_id)}
        self.answers.withdraw(lambda answer: user_id in (answer.request.user.id, answer.quoted_id))

    @contextmanager
    def _counted(self, request: Request) -> Iterator[None]:
        user_id, guild_id = request.user.id, request.guild_id
        # A server may hold no more places than it leaves free, so a few busy ones cannot shut the others out.
        free = MAX_AT_ONCE - self._by_server.total()
        if self._by_server[guild_id] >= free or self._by_member[user_id] >= MAX_AT_ONCE_PER_MEMBER:
            raise RefusalError("ask.busy")
        self._by_member[user_id] += 1
        self._by_server[guild_id] += 1
        try:
            yield
        finally:
            self._by_member -= Counter([user_id])
            self._by_server -= Counter([guild_id])

    @contextmanager
    def _holding(self, answer: OpenAnswer, asked_s: float) -> Iterator[None]:
        self.answers.hold(answer)
        try:
            yield
        finally:
            if self._is_whole(answer):
                self.answers.keep(answer, asked_s)
            else:
                self.answers.close(answer)

    def _is_whole(self, answer: OpenAnswer) -> bool:
        """Whether history still has all that asking again needs."""
        exchange, history = answer.exchange, self._backstage.histories.of(answer.request.guild_id, answer.history_id)
        return exchange is not None and exchange in history and not exchange.question.unseen_images

    async def _gather_unless_erased(self, request: Request) -> Material:
        self._gathering[key := object()] = request
        try:
            material = await self._gather(request)
        finally:
            is_erased = self._gathering.pop(key, None) is None
        if is_erased:
            raise RefusalError("typed.erased")
        return material

    async def _gather(self, request: Request) -> Material:
        quoted, may_hear_quoted = request.quoted, True
        if isinstance(quoted, discord.Message):
            history = self._backstage.histories.of(request.guild_id, request.channel_id).seen_by(request.user.id)
            is_last_answer = quoted.author.bot and any(quoted.id in e.message_ids for e in history.exchanges[-1:])
            if is_last_answer and request.message and (request.prompt or request.files):
                request = replace(request, quoted=None)  # the conversation simply goes on, skills and all
            elif quoted.flags.voice and quoted.author.id != request.user.id:
                choices = await self._backstage.cache.member(request.guild_id, quoted.author.id)
                may_hear_quoted = consents(request.server, choices)
        asker = self._asker(request)
        hear = partial(
            self._backstage.studio.transcribe,
            asker.payer,
            server=request.server,
            names=[request.bot_name],
            languages=list(dict.fromkeys(asker.languages)),
            urgent=False,
        )
        return await gather_material(request, self._reader, hear, may_hear_quoted=may_hear_quoted)

    async def _write(self, answer: OpenAnswer, request: Request, material: Material, send: Send, ids: set[int]) -> None:
        await compile_patterns(request.server)
        await load_for_typed(material.prompt, self._asker(request).languages, self._backstage.languages)
        history, warnings = await self._history(answer)
        if not self.answers.get(answer.key):
            raise RefusalError("typed.erased")
        asker, call, old = self._asker(request), request.call, answer.exchange
        before = replace(old) if old else None
        read_out = ReadOut(call, request.user.id, request.user.display_name, request.language) if call else None
        self._backstage.expect_question(asker.payer.guild_id)
        reply = self._backstage.studio.answer(
            asker,
            self._place(request, asker, send),
            Transcript(material.prompt),
            history.redoing(old) if old else history,
            answer.caption,
            read_out.recital if read_out else None,
            material.text,
            material.images,
            is_only_a_quote=material.is_only_a_quote,
        )
        for warning in () if reply.is_own else (*material.warnings, *warnings):
            reply.add_warning(warning)
        reply.commit()
        assert reply.exchange
        reply.exchange.message_ids, reply.exchange.quoted_id = ids, answer.quoted_id
        if call and read_out:
            call.session.ask(request.user.id, lambda _: read_out)
        if await _is_stopped(reply, answer) and read_out:
            read_out.stop()
        if before and before.answer and _came_to_nothing(reply):  # a failed second try costs nothing
            reply.exchange.answer, reply.exchange.tells_a_fact = before.answer, before.tells_a_fact
            _show_first_try(answer, reply)
        answer.shown = answer.caption.text
        may_repeat = not (reply.is_own or reply.has_acted) and reply.keep is Keep.SHARED
        answer.exchange = reply.exchange if may_repeat else None

    async def _history(self, answer: OpenAnswer) -> tuple[History, list[str]]:
        """With a warning, for the first question in a thread whose start the bot cannot read."""
        request, histories = answer.request, self._backstage.histories
        origin = None
        if request.thread and isinstance(request.user, discord.Member) and not request.private:
            origin = await origin_of(request.thread, request.user, histories, request.language)
        history = histories.of(request.guild_id, answer.history_id).seen_by(request.user.id)
        if origin is None:
            return history, []
        is_news = origin.is_withheld and not history.exchanges
        return history.after(origin.exchange), [phrase("typed.starter_withheld", request.language)] * is_news

    def _asker(self, request: Request) -> Asker:
        user = request.user
        profile = self._backstage.profile(request.guild_id, user.id)
        languages = [request.language, *languages_of(profile.settings, request.server, self._backstage.languages)]
        manages = isinstance(user, discord.Member) and is_manager(user)
        return Asker(languages, Payer(request.guild_id, user.id), user.display_name, profile, manages)

    def _place(self, request: Request, asker: Asker, send: Send) -> Place:
        user, guild_id = request.user, asker.payer.guild_id
        call = self._call_in(guild_id)
        own_call = request.call or (call if call and user.id in call.roster.people else None)
        is_private = request.private or guild_id == DIRECT_MESSAGES
        approval = Approval(send, self._backstage.tasks, user.id, user.display_name, request.language)
        return Place(
            Surface.TEXT,
            request.server,
            request.bot_name,
            {user.id: user.display_name},
            frozenset(call.roster.people if call and call.channel.id == request.channel_id else ()),
            own_call.roster.company if own_call else None,
            is_private,
            request.channel_id,
            own_call.sound if own_call else None,
            approval if asker.is_manager or not is_private else None,  # nobody else would see the button
            talk=call.room.for_typed(user.id, request.channel_id, private=request.private) if call else None,
        )


async def _is_stopped(reply: Reply, answer: OpenAnswer) -> bool:
    """Writes the reply, under a button that ends it."""
    try:
        async with asyncio.timeout(None) as deadline:
            answer.stop = lambda: None if deadline.expired() else deadline.reschedule(0)
            offer(answer, STOP)
            await reply.run()
    except TimeoutError:
        reply.cut_short()
    return deadline.expired()


def _came_to_nothing(reply: Reply) -> bool:
    """One that reached its length limit is all that the model may write, and one that acted has that to tell."""
    is_broken = reply.failure is not None and _fault_of(reply) is not Fault.TOO_LONG
    return not reply.has_acted and (is_broken or not reply.has_text)


def _show_first_try(answer: OpenAnswer, failed: Reply) -> None:
    answer.caption.show(answer.shown)
    if _fault_of(failed) is Fault.CUT_OFF:
        # The usual warning offers to go on, from text that is no longer there.
        language = failed.question.language
        answer.caption.replace_last_warning(phrase("reply.failed", language, detail=phrase("fault.cut_off", language)))


def _fault_of(reply: Reply) -> Fault | None:
    return reply.failure.fault if isinstance(reply.failure, EngineError) else None


def _heading(request: Request, material: Material) -> str:
    """For a question that Discord does not show: one that was spoken, or typed into the menu's form."""
    about = request.quoted if request.message is None else None
    if not (material.is_spoken or about):
        return ""
    prompt = material.prompt[:HEADING_CHARACTERS] + "…" * (len(material.prompt) > HEADING_CHARACTERS)
    link = f" {about.jump_url}" if isinstance(about, discord.Message) else ""
    return f"> **{escape(request.user.display_name)}:** {escape(prompt)}{link}"


def _noting(send: Send, ids: set[int]) -> Send:
    async def send_and_note(**parts: Any) -> discord.Message:
        message = await send(**parts)
        ids.add(message.id)
        return message

    return send_and_note
