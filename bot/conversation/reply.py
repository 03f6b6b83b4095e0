"""The one reply pipeline: a model's stream goes through both chains, to a speaker and to a caption.

A reply may start on a guess that the turn is over. Until `commit` it shows nothing, runs no tool and writes no history.
It never raises for a failure of the model: the text so far is kept, and the speaker and caption say what happened.
"""

import asyncio
import logging
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, replace
from typing import Protocol, runtime_checkable

from bot.conversation.actions import Action, ActionLog, HandedFile, Keep, ToolAnswer
from bot.conversation.draft import Draft
from bot.conversation.history import Exchange, History, Question, count_image_tokens, count_tokens
from bot.conversation.lookup import Lookup, UnaskedCall, fitted
from bot.conversation.own_lines import UNKNOWN_LANGUAGE, is_untold, own_piece
from bot.conversation.prompts import CUT_OFF_MARK, FullPrompt, Surface
from bot.conversation.situation import Briefing, Company
from bot.conversation.starter_history import topics_of
from bot.conversation.starter_prompt import StarterPrompt
from bot.conversation.stream_limits import StreamLimits, TimedOutError, in_steps
from bot.conversation.time_slice import time_slice
from bot.conversation.waiting import Cause, CoversWaits, ShowsStatus, WaitingLine
from bot.conversation.web_policy import WebPolicy
from bot.engines.protocols import (
    EngineError,
    Fault,
    ImagesRefusedError,
    Message,
    Model,
    ReadsAhead,
    Tool,
    ToolCall,
    ToolSchema,
)
from bot.errors import UserError
from bot.phrases import RefusalError, explain, phrase
from filters import ForbiddenPhraseFilter, Options, Piece

log = logging.getLogger(__name__)

MAX_REPLY_TOKENS = 4096
# Over two minutes of speech. Some services count the limit, used or not, against an allowance for the minute.
SPOKEN_REPLY_TOKENS = 600
STARTER_REPLY_TOKENS = 400  # it rambles, and takes a core while it does
MIN_REPLY_TOKENS = 128
MAX_TOOL_ROUNDS = 3
MAX_CALLS_PER_ROUND = 3
MAX_SOURCES = 5
SLOW_ACTION_S = 0.7
# These are the reply's own doing. Any other fault is the owner's to mend, so its details are shown.
REPLY_FAULTS = (Fault.CUT_OFF, Fault.TOO_LONG, Fault.DECLINED)


class Speaker(Protocol):
    def say(self, piece: Piece) -> None: ...

    def end(self) -> None: ...


class Caption(Protocol):
    """No method waits."""

    @property
    def visible(self) -> bool:
        """Whether a listener can find there what the voice leaves out."""
        ...

    def show(self, text: str) -> None:
        """The whole text as it now stands."""

    def warn(self, text: str) -> None:
        """A problem, which is shown even where captions are off."""

    def finish(self) -> None:
        """The text is final, unless the reply is later cut off."""


@runtime_checkable
class Attaches(Protocol):
    """A caption that can carry a file. Any other gets the file's text at its end."""

    def attach(self, file: HandedFile) -> None: ...


class Policy(Protocol):
    def watch(self, stream: AsyncGenerator[str | ToolCall]) -> AsyncGenerator[str | ToolCall | UnaskedCall]:
        """Stands between the model's first answer and the reply."""
        ...


@dataclass(frozen=True)
class ReplySettings:
    surface: Surface
    name: str = "Sayable"
    persona: str = ""
    spoken: Options = Options()  # noqa: RUF009
    written: Options = Options()  # noqa: RUF009
    tools: Sequence[Tool] = ()
    is_starter_model: bool = False
    company: Company | None = None
    private: bool = False  # only the asker sees it, so the bot never searches for it unasked
    token_limit: int | None = None  # in place of the surface's
    actions: Sequence[Action] = ()
    briefing: Briefing = Briefing()  # noqa: RUF009
    own_answer: ToolAnswer | None = None  # with one, the model is not asked

    @property
    def max_tokens(self) -> int:
        most = STARTER_REPLY_TOKENS if self.is_starter_model else MAX_REPLY_TOKENS
        return min(most, self.token_limit or (SPOKEN_REPLY_TOKENS if self.surface.is_spoken else most))

    def prompt(
        self, question: Question, history: History, *, web: bool, has_actions: bool = False
    ) -> FullPrompt | StarterPrompt:
        basics = question, history, self.surface, self.name, self.persona
        if self.is_starter_model:
            return StarterPrompt(*basics, self.briefing)
        return FullPrompt(*basics, self.company, web, self.briefing, has_actions)

    def policy(
        self, question: Question, history: History, lookup: Lookup, has_tools: Callable[[], bool]
    ) -> Policy | None:
        if self.private or question.images or ForbiddenPhraseFilter.name in self.spoken.disabled:
            return None
        earlier = [exchange.question for exchange in history.exchanges]
        return WebPolicy(question, earlier, self.persona, lookup, has_tools, self.spoken.seed)


class Reply:
    def __init__(
        self,
        question: Question,
        settings: ReplySettings,
        model: Model,
        history: History,
        caption: Caption,
        speaker: Speaker | None = None,
    ) -> None:
        self.question = question
        self.pieces: list[Piece] = []
        self.times_s: dict[str, float] = {}
        self.failure: EngineError | UserError | None = None
        self.on_written: Callable[[], None] = lambda: None
        self.on_spoken: Callable[[str], None] = lambda _: None  # the model's words, as the spoken chain lets them go
        self.calls: list[ToolCall] = []  # for a caller to run
        self.cut: tuple[str, list[str]] | None = None  # the text that was heard, and the code and links beyond it
        self.keep = Keep.SHARED
        self.undo: ToolAnswer | None = None
        self.has_acted = False  # asking again would set a second timer, or roll the dice again
        self._settings = settings
        self._model = model
        self._context_tokens = model.context_tokens
        if not model.context_is_known:  # a model that sees has more room than the cautious guess
            self._context_tokens += count_image_tokens(question.images)
        self._warnings: list[str] = []
        self._history = history
        self._caption = caption
        self._speaker = speaker
        self._lookup = Lookup(settings.tools, question.language)
        self._actions = ActionLog(settings.actions, question.language, self._apply)
        self._actions.has_read_outside_text = bool(question.attachment or question.images)
        self._files: list[HandedFile] = []
        has_actions = bool(settings.actions) and model.supports_tools
        self._action_tokens = sum(action.tokens for action in settings.actions) if has_actions else 0
        self._prompt = settings.prompt(question, history, web=self._has_web, has_actions=has_actions)
        self._policy = settings.policy(question, history, self._lookup, lambda: self._has_web)
        self._limits = StreamLimits(settings.max_tokens)
        show_status = caption.show_status if isinstance(caption, ShowsStatus) else None
        self._waiting = WaitingLine(caption.show, show_status, question.language)
        if isinstance(speaker, CoversWaits):
            speaker.cover_waits(own_piece("say.waiting", question.language), self._waiting.set_voice_late)
        self._losses: list[Exchange] = []
        self._draft = Draft(
            replace(
                settings.spoken,
                language=question.language,
                web_access=False,
                long_spoilers=True,
                has_chat=self._has_chat,
            ),
            replace(settings.written, language=question.language),
            lambda text: self.on_spoken(text),
        )
        self.report = self._draft.report
        self._committed = asyncio.Event()
        self._exchange: Exchange | None = None
        self._on_ready: Callable[[], None] = lambda: None
        self._clock = asyncio.get_running_loop().time
        self._step_began_s = 0.0
        self.finished = False
        self._looked_up = False
        self._last_reach = 0  # of the model's own words; the bot's lines may follow
        self._last_language = question.language  # likewise

    @property
    def waiting_for(self) -> Cause | None:
        """What is late just now, if anything."""
        return self._waiting.waiting_for

    @property
    def is_own(self) -> bool:
        """Whether the bot answers, and no model."""
        return self._settings.own_answer is not None

    @property
    def raw(self) -> str:
        return self._draft.raw

    @property
    def has_text(self) -> bool:
        """For a reader, who is not shown the model's reasoning."""
        return bool(self._draft.written.strip())

    @property
    def exchange(self) -> Exchange | None:
        """Its place in the history, once it is committed."""
        return self._exchange

    @property
    def answer(self) -> str:
        """What history keeps."""
        return self._exchange.answer if self._exchange else ""

    async def run(self, on_ready: Callable[[], None] = lambda: None) -> None:
        """`on_ready` is called once the reply can go no further unseen."""
        try:
            await self._run(on_ready)
        finally:
            if self._committed.is_set():
                self.on_written()

    async def _run(self, on_ready: Callable[[], None]) -> None:
        self._on_ready, self._step_began_s = on_ready, self._clock()
        self._waiting.start()
        try:
            try:
                await self._write()
            except (EngineError, UserError) as error:
                self.failure = error
            async with time_slice():
                self._say(self._draft.flush())
        finally:
            self._waiting.stop()
            if self._speaker:  # it acts on this only after the last word below, which does not wait
                self._speaker.end()
        self.finished = True
        self._add_last_word()
        await self._await_commit()
        self._tell_of_losses()
        if self.failure:
            self._warnings.append(self._explain(self.failure))
        for warning in self._warnings:
            self._caption.warn(warning)
        self.settle(len(self.pieces))

    async def read_ahead(self, model: ReadsAhead) -> None:
        """In place of `run`, for a question that is still being asked."""
        if not (self.is_own or (isinstance(self._prompt, StarterPrompt) and not self._prompt.is_worth_reading)):
            await model.read_ahead(self._messages(), self._tools)

    def add_warning(self, text: str) -> None:
        """It is shown at the end, and only if the reply is committed."""
        self._warnings.append(text)

    def commit(self) -> None:
        self._exchange = self._history.begin(self.question)
        self._committed.set()
        if self._settings.own_answer:
            self._apply(self._settings.own_answer)
        self._waiting.show(self._draft.written)

    def settle(self, heard: int) -> None:
        """Ends history and caption after the first `heard` pieces. A later call may move that place."""
        self._settle_at(self.pieces[heard - 1].reach if heard else 0)

    def cut_short(self) -> None:
        """Ends history and caption after all that is written, for a reader who has had `run` cancelled."""
        self._settle_at(len(self.raw))

    def _settle_at(self, reach: int) -> None:
        if self._exchange is None:
            return
        if self.finished and reach >= self._last_reach:
            self.cut = None
            shown = self._exchange.answer = self._draft.written.strip()
            if not (shown or self.failure or self.calls or self._files):
                shown = self._phrase("say.nothing")
        else:
            self.cut = before, kept = self._draft.heard(reach)
            if before.count("```") % 2:  # or the mark would be part of the code
                before += "\n```\n"
            self._exchange.answer = "\n".join([f"{before} {CUT_OFF_MARK}".lstrip(), *kept])
            shown = "\n".join([f"{before} {self._phrase('caption.cut_off')}".lstrip(), *kept])
        if files := "".join(f"\n\n{file.as_markdown}" for file in self._files):
            self._exchange.answer += files
            shown += "" if isinstance(self._caption, Attaches) else files
        if (facts := self._settings.briefing.facts) and not self.is_own:
            told = topics_of(" ".join(facts)) - topics_of(self.question.text)
            self._exchange.tells_a_fact = not told.isdisjoint(topics_of(self._exchange.answer))
        if notes := self._actions.notes:
            shown += "\n\n" + "\n".join(notes)
        if sources := list(self._lookup.sources)[-MAX_SOURCES:]:
            shown += "\n\n" + self._phrase("caption.sources", links=" · ".join(f"<{url}>" for url in sources))
        self._waiting.show(shown)
        self._caption.finish()

    @property
    def _has_chat(self) -> bool:
        return self._caption.visible and self._settings.surface is not Surface.READ_ALOUD

    @property
    def _has_web(self) -> bool:
        return bool(self._lookup.tools) and self._model.supports_tools

    @property
    def _tools(self) -> Sequence[Tool | ToolSchema]:
        schemas = [action.schema for action in self._settings.actions]
        return [*self._lookup.tools, *schemas] if self._model.supports_tools else ()

    async def _write(self) -> None:
        if own := self._settings.own_answer:
            if own.acts_first:
                await self._await_commit()
            await self._feed(own.text)
            return None
        while True:
            try:
                return await self._converse()
            except ImagesRefusedError as refusal:
                if not self._leave_out_images(refusal):
                    raise

    def _leave_out_images(self, refusal: ImagesRefusedError) -> bool:
        """Returns whether what is left is worth asking. Shown nothing at all, a model would make a picture up."""
        had_earlier = self._history.drop_images(spared=self._exchange)
        if had_earlier and not (refusal.is_blind and self.question.images):
            return True
        if not (self.question.images and self.question.attachment):
            return False
        self._history.drop_images()
        self.question = self.question.without_images()
        self._prompt = replace(self._prompt, question=self.question)
        self._warnings.append(self._explain(refusal))
        return True

    async def _converse(self) -> None:
        if self.question.images and self._settings.is_starter_model:  # which may be answered for, and never asked
            raise ImagesRefusedError(is_blind=True)
        messages = self._messages()
        for round_number in range(MAX_TOOL_ROUNDS + 1):
            tools = self._tools if round_number < MAX_TOOL_ROUNDS else ()
            added = await self._answer(messages, tools, self._policy if round_number == 0 else None)
            if not added:
                break
            messages += added
        if self._draft.is_blank and not (self.calls or self._files):
            raise RefusalError("reply.empty")

    async def _answer(
        self, messages: list[Message], tools: Sequence[Tool | ToolSchema], policy: Policy | None
    ) -> list[Message]:
        """One answer from the model. Returns what it has to read before the next, if there is to be one."""
        start, said = len(self._draft.written), len(self.pieces)
        calls: list[ToolCall] = []
        stream = self._ask(messages, tools)
        async with aclosing(policy.watch(stream) if policy else stream) as events:
            async for event in events:
                self._time("model")
                if isinstance(event, str):
                    await self._feed(event)
                elif isinstance(event, ToolCall):
                    calls.append(event)
                else:
                    written = await self._pause_for_tools(start, said, event.line)
                    asking = Message("assistant", written or self._phrase("say.looking"))
                    self._actions.has_read_outside_text = True
                    with self._waiting.lookup():
                        result = await self._lookup.run_unasked(event.call, self._room_after([*messages, asking]) // 2)
                    if not self._lookup.failed:
                        return [asking, result]
        if not (calls and tools):
            self._hand_over(calls)
            return []
        del calls[MAX_CALLS_PER_ROUND:]
        looks_up = any(tool.name == call.name for tool in self._lookup.tools for call in calls)
        written = await self._pause_for_tools(start, said, looks_up=looks_up)
        asking = Message("assistant", written, tool_calls=tuple(calls))
        share = self._room_after([*messages, asking]) // (len(calls) + 1)
        return [asking, *[await self._call(call, share, is_covered=len(self.pieces) > said) for call in calls]]

    async def _call(self, call: ToolCall, max_tokens: int, *, is_covered: bool) -> Message:
        """`is_covered` says that the voice has just had something to say."""
        if (action := self._actions.by_name.get(call.name)) is None:
            self._actions.has_read_outside_text = True
            with self._waiting.lookup():
                return await self._lookup.run(call, max_tokens)
        self.has_acted = True
        cover = asyncio.get_running_loop().call_later(SLOW_ACTION_S, self._say_own, "say.working")
        if action.approve or is_covered:
            cover.cancel()
        if action.approve:
            self._say_own("say.approval")
        try:
            with self._waiting.lookup("tool"):
                return Message("tool", fitted(await self._actions.run(call), max_tokens), tool_call_id=call.id)
        finally:
            cover.cancel()

    def _apply(self, answer: ToolAnswer) -> None:
        assert self._exchange
        if answer.keep is not Keep.SHARED:
            self.keep, self._exchange.is_personal = answer.keep, True
        self.undo = self._exchange.undo = answer.undo or self.undo
        if answer.keep is Keep.NOTHING:
            self._history.remove([self._exchange])
        if answer.effect:
            answer.effect()
        if answer.file:
            self._files.append(answer.file)
            if isinstance(self._caption, Attaches):
                self._caption.attach(answer.file)

    async def _feed(self, text: str) -> None:
        async for step in in_steps(text):
            async with time_slice():
                self._say(self._draft.feed(step))

    def _hand_over(self, calls: list[ToolCall]) -> None:
        """Takes the calls of tools that the bot did not offer. Here nobody can run them."""

    async def _pause_for_tools(self, start: int, said: int, line: Piece | None = None, *, looks_up: bool = True) -> str:
        """Covers the silence and waits for the commit. Returns what was written since `start`."""
        self._say(self._draft.pause())
        if line:
            self._queue(replace(line, reach=self._last_reach))
        elif looks_up and not self._looked_up and len(self.pieces) == said:
            self._say_own("say.looking")
        self._looked_up |= looks_up
        await self._await_commit()
        return self._draft.written[start:].strip()

    def _ask(self, messages: list[Message], tools: Sequence[Tool | ToolSchema]) -> AsyncGenerator[str | ToolCall]:
        max_tokens = min(self._settings.max_tokens, max(self._room_after(messages), MIN_REPLY_TOKENS))
        stream = self._limits.apply(self._request(messages, tools, max_tokens))
        return self._prompt.guarded(stream) if isinstance(self._prompt, StarterPrompt) else stream

    def _request(
        self, messages: list[Message], tools: Sequence[Tool | ToolSchema], max_tokens: int
    ) -> AsyncGenerator[str | ToolCall]:
        return self._model.stream(messages, tools=tools, max_tokens=max_tokens)

    def _messages(self) -> list[Message]:
        opening, asked = self._prompt.opening, self._prompt.asked
        room = self._room_after([*opening, asked])
        if room < MIN_REPLY_TOKENS:
            if self._model.context_is_known:
                raise RefusalError("reply.too_big", tokens=self._context_tokens)
            # The server may well have room. One that has not may drop the start of the question without a word.
            self._warnings.append(self._phrase("reply.maybe_too_big"))
            self._context_tokens += count_tokens([asked])
        kept_free = self._model.context_tokens // 4  # for the answer
        if self._tools:  # and as much again for their schemas and results
            kept_free += max(0, kept_free - self._action_tokens)
        earlier = self._prompt.earlier(room - kept_free)
        if not self._settings.is_starter_model:  # the starter is never shown much
            self._losses = self._history.untold_losses(earlier)
        return [*opening, *earlier, asked]

    def _tell_of_losses(self) -> None:
        for exchange in self._losses:
            exchange.loss_told = True
        if self._losses:
            self._warnings.append(self._phrase("reply.forgot", tokens=self._model.context_tokens))

    def _room_after(self, messages: list[Message]) -> int:
        return max(0, self._context_tokens - self._action_tokens - count_tokens(messages))

    def _say(self, pieces: list[Piece]) -> None:
        if self._committed.is_set() and not self.is_own:  # which is shown whole, a moment later
            self._waiting.show(self._draft.written)
        for piece in pieces:
            self._last_reach, self._last_language = piece.reach, piece.language or UNKNOWN_LANGUAGE
            self._queue(piece)

    def _say_own(self, key: str) -> None:
        self._queue(own_piece(key, self._last_language, self._last_reach))

    def _queue(self, piece: Piece) -> None:
        self.pieces.append(piece)
        if self._speaker:
            self._speaker.say(piece)
        if len(self.pieces) == 1:
            self._time("first_piece")
            self._on_ready()

    def _add_last_word(self) -> None:
        if (is_untold(self.report) or (self._files and not self._last_reach)) and self._has_chat:
            self._say_own("say.in_chat")
        elif not (self.pieces or self.failure or self.calls):
            self._say_own("say.unsayable" if self.report.withheld else "say.nothing")
        if isinstance(self.failure, RefusalError) and self.failure.key.startswith("say."):
            self._say_own(self.failure.key)
        elif self.failure:
            self._say_own("say.broke_off" if self._last_reach else "say.failed")

    def _explain(self, error: EngineError | UserError) -> str:
        if not isinstance(error, EngineError):
            return explain(error, self.question.language)
        if isinstance(error, ImagesRefusedError):
            return self._phrase("uploads.cannot_see" if error.is_blind else "uploads.pictures_refused")
        log.warning("The model failed: %s", error)
        if isinstance(error, TimedOutError):
            return self._phrase("reply.timed_out", seconds=error.seconds)
        if error.fault in REPLY_FAULTS:
            return self._phrase(f"reply.{error.fault}")
        return self._phrase("reply.failed", detail=error)

    async def _await_commit(self) -> None:
        self._on_ready()
        await self._committed.wait()

    def _time(self, step: str) -> None:
        if step not in self.times_s:
            now_s = self._clock()
            self.times_s[step], self._step_began_s = now_s - self._step_began_s, now_s

    def _phrase(self, key: str, **values: object) -> str:
        return phrase(key, self.question.language, **values)
