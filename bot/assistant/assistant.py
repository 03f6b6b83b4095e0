"""Assembles every reply. A way in says who is asking and where, and brings something to show and to play it."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.assistant.engines import Engines
from bot.assistant.line_cache import CachedVoice, LineCache
from bot.assistant.metering import MeteredModel, MeteredVoice
from bot.assistant.occasion import Asker, Place
from bot.assistant.quota import Payer, Quota
from bot.assistant.service_names import address_withheld
from bot.assistant.toolkit import Toolkit, web_tools_for
from bot.audio.pcm import HEARING_RATE, Samples
from bot.audio.playout import Playout
from bot.conversation.actions import ToolAnswer, forgetting
from bot.conversation.completion import READ_CHARACTERS, Completion, Dialogue
from bot.conversation.history import History, Question
from bot.conversation.languages import language_of
from bot.conversation.prompts import Surface
from bot.conversation.recital import Recital, Style, VoiceLag
from bot.conversation.reply import Caption, Reply, ReplySettings, Speaker
from bot.conversation.sound import AdjustedVoice, Sound
from bot.engines.protocols import FellBack, Image, Line, LocalEngines, Model, Preloads, ReadsAhead, Transcript, Voice
from bot.priority import IS_SPARE
from bot.store import ServerSettings
from bot.store.records import Usage
from filters import SPOKEN_STAGES, WRITTEN_STAGES, GlossaryEntry, Options, prepare_glossary

MAX_GLOSSARY_HINTS = 20
STAGES = {"spoken": SPOKEN_STAGES, "written": WRITTEN_STAGES}


@dataclass(frozen=True)
class _WatchedVoice:
    voice: Voice
    on_speak: Callable[[], None]

    @property
    def service(self) -> str | None:
        return self.voice.service

    def speak(self, line: Line) -> AsyncGenerator[Samples | FellBack]:
        self.on_speak()
        return self.voice.speak(line)

    async def catalogue(self) -> Mapping[str, str]:
        return await self.voice.catalogue()


def chain_options(server: ServerSettings) -> tuple[Options, Options]:
    """For the spoken chain and for the written one."""
    glossary = tuple(GlossaryEntry(e.phrase, e.spoken, e.is_pattern) for e in server.glossary if not e.disabled)
    return Options(disabled=server.spoken_off, glossary=glossary), Options(disabled=server.written_off)


async def compile_patterns(server: ServerSettings) -> None:
    """Ahead of a reply, which leaves out the glossary's patterns that it cannot compile in time."""
    if any(entry.is_pattern for entry in server.glossary):
        await asyncio.to_thread(prepare_glossary, chain_options(server)[0].glossary)


class Assistant:
    """With no `quota` nothing is counted, which is for the owner's own terminal."""

    def __init__(
        self,
        engines: Engines,
        quota: Quota | None = None,
        on_written: Callable[[int, Reply, Caption], None] = lambda *_: None,
    ) -> None:
        self.engines = engines
        self.quota = quota
        self._on_written = on_written
        self._lag = VoiceLag(hosted=engines.voice.service is not None)
        self._line_cache = LineCache()

    @property
    def local_engines(self) -> LocalEngines:
        model = self.engines.model
        return LocalEngines(self.engines.recogniser.service is None, model if isinstance(model, ReadsAhead) else None)

    def preload(self, server: ServerSettings | None = None) -> None:
        """A question is likely soon, and a server may have unloaded its model."""
        if isinstance(model := self.engines.for_server(server).model, Preloads):
            model.preload()

    async def transcribe(
        self,
        payer: Payer,
        audio: Samples,
        server: ServerSettings,
        *,
        names: Sequence[str],
        languages: Sequence[str],
        urgent: bool,
    ) -> Transcript:
        recogniser = self.engines.recogniser
        if self.quota and recogniser.service:
            self.quota.spend_on_hearing(payer, len(audio) / HEARING_RATE, expected=urgent)
        elif self.quota and urgent:
            self.quota.expect(payer)
        glossary = [entry.phrase for entry in server.glossary if not entry.is_pattern][-MAX_GLOSSARY_HINTS:]
        hints = [*names, *glossary]
        heard = Usage(heard_ms=len(audio) * 1000 // HEARING_RATE)
        try:
            with address_withheld(recogniser.service):
                transcript = await recogniser.transcribe(audio, languages=languages, hints=hints, urgent=urgent)
        except asyncio.CancelledError:
            # A service has been sent the audio by now, where a local recogniser drops the work.
            if self.quota and recogniser.service:
                self.quota.record(payer, heard)
            raise
        if self.quota and not IS_SPARE.get():
            self.quota.record(payer, heard)
        return transcript

    def answer(
        self,
        asker: Asker,
        place: Place,
        asked: Transcript,
        history: History,
        caption: Caption,
        speaker: Speaker | None = None,
        attachment: str = "",
        images: tuple[Image, ...] = (),
        is_only_a_quote: bool = False,
    ) -> Reply:
        """A reply in a conversation that the bot keeps. A typed question is a transcript with no language."""
        language = language_of(
            asked.text, recognised=asked.language, previous=history.language, allowed=asker.languages
        )
        last = history.last_of(asker.payer.user_id)
        toolkit = Toolkit(
            self.engines,
            asker,
            place,
            asked.text,
            language,
            can_attach=caption.visible,
            forget_last=forgetting(lambda: history.remove([last]), last.undo) if last else None,
        )
        # Asked to roll dice in a reply to someone's message, a model with no tools would make the roll up.
        is_for_skills = not (attachment or images) or (is_only_a_quote and not toolkit.actions)
        own, language = (is_for_skills and toolkit.own_answer()) or (None, language)
        settings = replace(toolkit.equip(self._settings_at(place, asker.languages)), own_answer=own)
        question = Question(asked.text, language, asker.payer.user_id, asker.name, attachment, place.present, images)
        return self.reply(asker.payer, question, settings, history, caption, speaker, place.server)

    def announce(
        self, payer: Payer, place: Place, text: str, language: str, caption: Caption, speaker: Speaker
    ) -> Reply:
        """The bot's own words, through both chains and into no history."""
        settings = replace(self._settings_at(place, [language]), own_answer=ToolAnswer(text))
        return self.reply(payer, Question("", language, payer.user_id), settings, History(), caption, speaker)

    def complete(
        self,
        asker: Asker,
        place: Place,
        dialogue: Dialogue,
        caption: Caption,
        speaker: Speaker | None = None,
        recognised: str | None = None,
    ) -> Completion:
        """A reply in a conversation that a program keeps."""
        asked = dialogue.asked[:READ_CHARACTERS]
        language = language_of(asked, recognised=recognised, previous=dialogue.language, allowed=asker.languages)
        toolkit = Toolkit(self.engines, asker, place, asked, language, forget_last=dialogue.forget_last)
        own, language = (dialogue.awaits_answer and toolkit.own_answer()) or (None, language)
        settings = replace(toolkit.equip(self._settings_at(place, asker.languages)), own_answer=own)
        reply = Completion(dialogue, language, settings, self.model_for(asker.payer, place.server), caption, speaker)
        reply.on_written = lambda: self._on_written(asker.payer.guild_id, reply, caption)
        return reply

    def settings(self, surface: Surface, server: ServerSettings, name: str, people: dict[int, str]) -> ReplySettings:
        spoken, written = chain_options(server)
        return ReplySettings(
            surface,
            name=name,
            persona=server.persona,
            spoken=replace(spoken, names=people, own_names=(name,), perform_tags=surface is not Surface.READ_ALOUD),
            written=replace(written, own_names=(name,)),
            tools=web_tools_for(self.engines, server),
            is_starter_model=self.engines.is_starter_model,
        )

    def reply(
        self,
        payer: Payer,
        question: Question,
        settings: ReplySettings,
        history: History,
        caption: Caption,
        speaker: Speaker | None,
        server: ServerSettings | None = None,
    ) -> Reply:
        reply = Reply(question, settings, self.model_for(payer, server), history, caption, speaker)
        reply.on_written = lambda: self._on_written(payer.guild_id, reply, caption)
        return reply

    def recital(
        self,
        payer: Payer,
        server: ServerSettings,
        playout: Playout,
        pace: float,
        on_trouble: Callable[[Exception | FellBack], None],
        on_speak: Callable[[], None] = lambda: None,
        sound: Sound | None = None,
    ) -> Recital:
        """`on_speak` is called whenever the voice is given a piece."""
        voice = self.engines.voice
        metered = MeteredVoice(voice, self.quota, payer, is_paid=self.engines.is_paid_voice) if self.quota else voice
        watched = _WatchedVoice(CachedVoice(metered, self._line_cache), on_speak)
        return Recital(
            AdjustedVoice(watched, sound) if sound else watched,
            self._lag,
            playout,
            Style(server.voice, server.speed * pace, server.volume),
            on_trouble,
        )

    def _settings_at(self, place: Place, languages: Sequence[str]) -> ReplySettings:
        settings = self.settings(place.surface, place.server, place.bot_name, dict(place.people))
        spoken = replace(settings.spoken, languages=tuple(languages))
        return replace(settings, spoken=spoken, company=place.company, private=place.private)

    def model_for(self, payer: Payer, server: ServerSettings | None = None) -> Model:
        """The model that `server` has chosen, counted against the payer's caps."""
        model = self.engines.for_server(server).model
        return MeteredModel(model, self.quota, payer) if self.quota else model
