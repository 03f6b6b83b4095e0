"""A call with one person at the other end of a socket. It has a Discord call's `Session`, and so its turn-taking.

Clients stop playing when told that speech has started. So during a response they are told only once the session has
decided that it is an interruption. A cough, or "mm-hm", only ducks the voice.
"""

import asyncio
import math
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from bot.assistant.assistant import Assistant
from bot.assistant.engines import NoSpeech
from bot.assistant.language_loading import load_for_typed
from bot.assistant.occasion import Asker, Place
from bot.audio.pcm import Samples
from bot.conversation.completion import READ_CHARACTERS, Dialogue
from bot.conversation.decisions import Job, Room
from bot.conversation.host import Result
from bot.conversation.recital import Recital, Style, VoiceLag, own_piece
from bot.conversation.session import Session
from bot.conversation.situation import ConversationClock
from bot.conversation.sound import Sound
from bot.conversation.spoken_reply import SpokenReply
from bot.conversation.turn import Outcome, Progress, Turn
from bot.engines.protocols import FellBack, Message, Transcript
from bot.metrics import Metrics
from bot.phrases import phrase
from bot.serve.api_error import ApiError, quoted
from bot.serve.delta_caption import DeltaCaption
from bot.serve.realtime.input_audio import InputAudio, too_long
from bot.serve.realtime.input_turns import InputTurns
from bot.serve.realtime.items import Item, Items, as_messages
from bot.serve.realtime.output import Output, Send
from bot.serve.realtime.pacer import Pacer
from bot.serve.realtime.session_options import SessionOptions
from bot.serve.realtime.visit import Visit

PERSON = 1
ROOM = Room((Place.bot_name,), {PERSON: ""})
TRUNCATABLE_RESPONSES = 4
# For a client that has the bot speak first. Many servers refuse a conversation that no person opens.
OPENING = Message("user", "Hello.")


class SocketCall:
    def __init__(
        self,
        assistant: Assistant,
        asker: Asker,
        metrics: Metrics,
        send: Send,
        on_leave: Callable[[], None],
        lasts_s: float,
    ) -> None:
        self.assistant = assistant
        self.options = SessionOptions.default()
        self.items = Items()
        self.audio = InputAudio()
        self.turns = InputTurns(send, self.items, self.audio)
        self._asker = asker
        self._metrics = metrics
        self._send = send
        self._on_leave = on_leave
        self._pacer = Pacer(self._count_frame, self._send_audio)
        self.session = Session(self, ROOM, self._pacer.wake, watcher=self, local=assistant.local_engines)
        self.visit = Visit(
            lasts_s,
            Sound(on_reset=self.session.reset_pace),
            lambda: self.session.wait_for_pause(math.inf),
            self._announce,
        )
        self._clock = ConversationClock()
        self._language: str | None = None
        self._requested: Output | None = None  # by the client, and still waiting for the floor
        self._output: Output | None = None
        self._recent: deque[Output] = deque()
        self._spoken_item: Item | None = None
        self._cancelling = False

    @property
    def languages(self) -> Sequence[str]:
        return [language] if (language := self.options.language) else self._asker.languages

    async def play(self) -> None:
        await self._pacer.run(self.session.playout)

    # What the client asks for.

    async def load_languages(self, items: Sequence[Item] = ()) -> None:
        """The session's own, and that of the last question among `items`."""
        asked = next((item.text for item in reversed(items) if item.role == "user"), "")
        await load_for_typed(asked[:READ_CHARACTERS], self.languages, self._asker.languages)

    def hear(self, samples: Samples) -> None:
        can_forget = self.options.has_skills and self.options.answers_turns
        self.session.set_room(replace(ROOM, can_forget=can_forget, languages={PERSON: tuple(self.languages)}))
        self.session.hear(PERSON, samples)
        if not (self._output or self._requested) and self.session.progress(PERSON) is Progress.SPEAKING:
            self.turns.start_speech()

    def respond(
        self, options: SessionOptions, metadata: dict[str, Any] | None, given: list[Item] | None, *, is_kept: bool
    ) -> None:
        """The response is to the `given` items, or else to the conversation."""
        if active := self._output or self._requested:
            message = (
                f"Conversation already has an active response in progress: {active.id}. Wait for it, or cancel it."
            )
            raise ApiError(message, "conversation_already_has_active_response")
        self.turns.cancel_due_by_s = 0.0
        self._requested = Output(self._send, self.items if is_kept else None, options, metadata)
        self.session.ask(PERSON, lambda pace: self._reply(options, self.items.all if given is None else given, pace))

    def cancel(self, response_id: str | None) -> None:
        active = self._output or self._requested
        is_late = response_id is None and time.monotonic() < self.turns.cancel_due_by_s
        if active is None or is_late or response_id not in (None, active.id):
            # Clients know this one by its opening words.
            raise ApiError("Cancellation failed: no active response found.", "response_cancel_not_active")
        self._cancelling = True
        self.session.halt()
        self._cancelling = False

    def truncate(self, item_id: str, played_ms: int) -> None:
        if self._output and self._output.item.id == item_id:
            self.cancel(self._output.id)
        output = next((output for output in self._recent if output.item.id == item_id), None)
        if output is None:
            self.items.find(item_id)
            message = f"{quoted(item_id)} is not one of the last {TRUNCATABLE_RESPONSES} responses. Delete it instead."
            raise ApiError(message, "item_not_truncatable", param="item_id")
        before = output.item.message
        output.truncate(played_ms)
        if output.item.message != before:
            self.session.prepare_again()

    # The session's host.

    async def transcribe(self, speaker: int, audio: Samples, *, urgent: bool) -> Transcript:
        names, server = [Place.bot_name], self.options.server
        return await self.assistant.transcribe(
            self._asker.payer, audio, server, names=names, languages=self.languages, urgent=True
        )

    def answer(self, speaker: int, transcript: Transcript, pace: float) -> SpokenReply:
        if self.options.answers_turns:
            return self._reply(
                self.options, [*self.items.all, Item("user", transcript.text)], pace, transcript.language
            )
        recital = self.recital(speaker, pace)
        recital.end()
        return SpokenReply(None, recital)

    def recital(self, speaker: int, pace: float) -> Recital:
        return self._recital(self.options, pace)

    def report(self, speaker: int, result: Result) -> None:
        self._metrics.count_utterance(result.outcome, result.times_s)

    def leave(self) -> None:
        self._on_leave()

    # The session's watcher.

    def committed(self, job: Job) -> None:
        if isinstance(job, Turn):
            self._spoken_item = self._add_turn(job, job.transcript.text, for_model=job.command is None)
        else:
            self._output, self._requested, self._spoken_item = self._requested, None, None

    def began(self, speech: SpokenReply) -> None:
        if self._output and self._output.speech:  # "go on" has said what was written, and now asks for the rest
            self._end_output()
        if reply := speech.new_reply:
            self._language = reply.question.language
            if self._spoken_item:
                self._spoken_item.for_model = True
        if reply or speech.recital.pieces:
            self._output = self._output or Output(self._send, self.items, self.options)
            self._output.begin(speech)

    def halted(self) -> None:
        if not self._cancelling:
            self.turns.start_speech()
        self._pacer.restart()
        self._end_output("client_cancelled" if self._cancelling else "turn_detected")

    def ended(self) -> None:
        self._end_output()

    def dropped(self, job: Job, outcome: Outcome) -> None:
        if not isinstance(job, Turn):
            if requested := self._requested:
                self._requested = None
                requested.end("client_cancelled" if self._cancelling else "turn_detected")
        elif outcome in (Outcome.OBEYED, Outcome.CALLED):
            self._add_turn(job, job.transcript.text, for_model=False)
            if outcome is Outcome.CALLED and self.options.answers_turns:  # a chime has no place among the events
                recital = self.recital(PERSON, 1.0)
                recital.say_all([own_piece("say.called", job.transcript.language)])
                self.session.announce(PERSON, recital)
        elif job.error or outcome is Outcome.TOO_LONG:
            error = ApiError.of(job.error) if job.error else too_long()
            self._add_turn(job, error, for_model=False)
            self._tell_page("warning", str(error))
        elif outcome is not Outcome.STOPPED:
            self.turns.stop_speech()

    def _add_turn(self, turn: Turn, heard: str | ApiError, *, for_model: bool) -> Item:
        if self._output is None:
            self.turns.start_speech(asyncio.get_running_loop().time() - turn.began_s)
        item = self.turns.commit()
        item.for_model = for_model
        self.turns.conclude(item, heard)
        return item

    def _reply(
        self, options: SessionOptions, items: list[Item], pace: float, recognised: str | None = None
    ) -> SpokenReply:
        messages = as_messages([Item("system", options.instructions or ""), *items])
        if next((message.role for message in messages if message.role != "system"), None) != "user":
            messages.insert(0, OPENING)
        forget_last = self.visit.forget_last
        dialogue = Dialogue(
            messages, options.caller_options(), options.max_tokens, True, self._language, self._clock, forget_last
        )
        asker = self.visit.asker(replace(self._asker, languages=self.languages), options)
        recital = self._recital(options, pace)
        reply = self.assistant.complete(
            asker, self.visit.place(options), dialogue, self._caption(), recital, recognised
        )
        return SpokenReply(reply, recital)

    async def _announce(self, text: str, language: str) -> None:
        recital, place = self.recital(PERSON, 1.0), self.visit.place(self.options)
        reply = self.assistant.announce(self._asker.payer, place, text, language, self._caption(), recital)
        await self.session.ring(PERSON, SpokenReply(reply, recital), chime=False)  # it has no place among the events

    def _caption(self) -> DeltaCaption:
        return DeltaCaption(
            self._send_text, lambda text: self._tell_page("status", text), lambda text: self._tell_page("warning", text)
        )

    def _recital(self, options: SessionOptions, pace: float) -> Recital:
        playout = self.session.playout
        if options.is_text_only:
            return Recital(NoSpeech(), VoiceLag(hosted=False), playout, Style(), self._tell_of_voice)
        return self.assistant.recital(
            self._asker.payer, options.server, playout, pace, self._tell_of_voice, sound=self.visit.sound
        )

    def _end_output(self, cancelled_for: str | None = None) -> None:
        if output := self._output:
            output.end(cancelled_for)
            self._output = None
            if not output.is_kept:  # "again" must not say it aloud
                self.session.forget_last_reply()
            elif (reply := output.item.reply) and reply.question.text:
                asked = [item for item in self.items.all if item.role == "user" and item.text == reply.question.text]
                self.visit.note_exchange(reply, [*asked[-1:], output.item])
            self._recent.append(output)
            if len(self._recent) > TRUNCATABLE_RESPONSES:
                self._recent.popleft().freeze()

    def _send_text(self, text: str) -> None:
        if self._output:
            self._output.add_text(text)

    def _count_frame(self) -> None:
        if self._output:
            self._output.count_frame()

    def _send_audio(self, audio: bytes) -> None:
        if self._output:
            self._output.add_audio(audio)

    def _tell_of_voice(self, trouble: Exception | FellBack) -> None:
        if isinstance(trouble, FellBack):
            self._tell_page("warning", phrase("notice.fell_back", self._language, detail=trouble.cause))
        else:
            self._tell_page("warning", phrase("notice.mute", self._language, detail=trouble))

    def _tell_page(self, kind: str, text: str) -> None:
        """Other clients fail on an event that they do not know."""
        if self.options.sayable:
            self._send(f"sayable.{kind}", text=text)
