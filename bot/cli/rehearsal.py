"""The demo's one turn: the same path as in a call, with a file in place of Discord."""

import asyncio
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from bot import wiring
from bot.assistant.assistant import Assistant
from bot.assistant.engines import Engines, NoSpeech
from bot.assistant.occasion import Asker, Place
from bot.assistant.toolkit import Toolkit
from bot.audio.files import read_audio, write_wav
from bot.audio.pcm import HEARING_RATE, PLAYING_RATE, Samples, join
from bot.audio.playout import Playout
from bot.cli.loopback import find_speech, synthesise, through_a_call
from bot.config import Settings
from bot.conversation.history import History
from bot.conversation.prompts import Surface
from bot.conversation.reply import ReplySettings
from bot.conversation.spoken_reply import SpokenReply
from bot.conversation.turn import MAX_UTTERANCE_S
from bot.conversation.warm_up import warm_up
from bot.engines.protocols import FellBack, Line, Transcript, Voice
from bot.errors import UserError
from bot.phrases import phrase
from bot.skills.context import VisitProfile

SAMPLE_QUESTION = "What is the capital of France?"
REPLY_FILE = Path("reply.wav")


@dataclass
class _Caption:
    visible: bool = True
    text: str = ""
    warnings: list[str] = field(default_factory=list)

    def show(self, text: str) -> None:
        self.text = text

    def warn(self, text: str) -> None:
        self.warnings.append(text)

    def finish(self) -> None:
        """It is printed after the voice has finished too."""

    def voice_trouble(self, trouble: Exception | FellBack) -> None:
        self.warn(phrase("notice.mute", "en", detail=trouble))


class _Recorder:
    """Takes the player's place, and takes audio as fast as it comes."""

    def __init__(self) -> None:
        self.frames: list[Samples] = []
        self.playout = Playout(self._drain)

    def _drain(self) -> None:
        while (frame := self.playout.next_frame(fill_gaps=False)) is not None:
            self.frames.append(frame)


async def rehearse(settings: Settings, recording: Path | None, typed: str | None) -> None:
    settings = _local_only(settings)
    speech = _speech_in(recording) if recording else None
    times_s: dict[str, float] = {}
    async with wiring.open_voice(settings) as voice, wiring.open_model(settings) as model:
        is_starter = wiring.uses_starter_model(settings, model)
        engines = Engines(NoSpeech(), model, voice, (), is_starter, is_paid_voice=False)
        language = settings.languages[0]
        asker = Asker(settings.languages, profile=VisitProfile())
        # Everyday wordings reach the skills. Their schemas would only make a local model slower to start.
        place = Place(Surface.VOICE, rings_until=datetime.now(UTC), offers_tools=False)
        usual = Toolkit(engines, asker, place, "", language).equip(ReplySettings(place.surface))
        await warm_up(model, language, is_starter_model=is_starter, usual=usual)
        heard = Transcript(typed) if typed else await _hear(settings, voice, speech, times_s)
        print(f"{'Asked:' if typed else 'Heard:':9}{heard.text}")
        await _answer(Assistant(engines), asker, place, heard, times_s)
    steps = [f"{phrase(f'step.{step}', 'en')} {seconds * 1000:.0f} ms" for step, seconds in times_s.items()]
    print(f"Times:   {', '.join(steps)}: {sum(times_s.values()) * 1000:.0f} ms to the first audio")
    if is_starter:
        print(f"\n{phrase('card.starter', 'en')}")


def _local_only(settings: Settings) -> Settings:
    """A local model that the owner chose is kept; a server's model name would mean nothing here."""
    has_server = settings.openai_api_key or settings.openai_base_url
    return Settings(
        languages=settings.languages,
        llm_model=None if has_server else settings.llm_model,
        llm_context_tokens=None if has_server else settings.llm_context_tokens,
        stt_model=settings.stt_model if settings.stt_engine == "local" else None,
        tts_engine="piper",
        tts_voice=settings.tts_voice if settings.tts_engine == "piper" else None,
    )


def _speech_in(recording: Path) -> Samples:
    speech = find_speech(through_a_call(read_audio(recording, PLAYING_RATE), HEARING_RATE))
    if not len(speech):
        raise UserError(f"There is no speech in {recording}. Record a spoken question, or use --text.")
    if len(speech) > MAX_UTTERANCE_S * HEARING_RATE:
        raise UserError(f"{recording} holds more than {MAX_UTTERANCE_S} seconds of speech. Use a shorter question.")
    return speech


async def _hear(settings: Settings, voice: Voice, speech: Samples | None, times_s: dict[str, float]) -> Transcript:
    if speech is None:
        sample, _ = await synthesise(voice, Line(SAMPLE_QUESTION, "en"))
        speech = find_speech(through_a_call(sample, HEARING_RATE))
    async with wiring.open_recogniser(settings) as recogniser:
        began_s = time.monotonic()
        heard = await recogniser.transcribe(speech, languages=settings.languages)
        times_s["recognition"] = time.monotonic() - began_s
    if not heard.text:
        raise UserError("No words could be made out. Record the question again, or check LANGUAGES.")
    return heard


async def _answer(
    assistant: Assistant, asker: Asker, place: Place, heard: Transcript, times_s: dict[str, float]
) -> None:
    caption, recorder = _Caption(), _Recorder()
    recital = assistant.recital(asker.payer, place.server, recorder.playout, 1.0, caption.voice_trouble)
    reply = assistant.answer(asker, place, heard, History(), caption, recital)
    spoken = SpokenReply(reply, recital)
    spoken.commit()
    await spoken.run()
    if reply.failure and not caption.text:
        raise UserError("\n".join(dict.fromkeys(caption.warnings)))
    times_s |= reply.times_s | recital.times_s
    print("Caption:", caption.text.replace("\n", "\n         "))
    print("Spoken: ", " ".join(piece.text for piece in reply.pieces))
    for warning in dict.fromkeys(caption.warnings):
        print("Note:   ", warning)
    audio = await asyncio.to_thread(through_a_call, join(recorder.frames), PLAYING_RATE)
    write_wav(REPLY_FILE, audio, PLAYING_RATE)
    print(f"Audio:   {REPLY_FILE} ({len(audio) / PLAYING_RATE:.1f} s)")
