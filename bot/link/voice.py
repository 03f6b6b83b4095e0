"""A voice call that stays up: the rest of the bot sees one link, however many sessions it takes.

One task owns the sessions, one at a time. Once the link has ended, by `close`, a kick or giving up, it never joins
again, and the listener hears nothing more but `on_lost`. That is called at most once, and never after `close`.
A rejoin looks like leaving on the gateway, so `on_lost` is the only reliable sign that the bot was kicked.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import Protocol

import discord

from bot.audio.pcm import Samples
from bot.link.player import LEAD_IN_FRAMES, Player
from bot.link.receiver import Hearer, Keys, Receiver
from bot.link.seat import Changes, Seat, Ticket
from bot.link.session import Session
from bot.link.status import Encryption, LinkStatus, Lost, Reception
from bot.link.watchdog import HANDSHAKE_S, Trouble, Watchdog
from bot.phrases import RefusalError, phrase
from bot.tasks import log_fault

__all__ = ["Encryption", "LinkStatus", "Listener", "Lost", "VoiceLink"]

log = logging.getLogger(__name__)

CHECK_EVERY_S = 0.25
# How long the gateway gets to explain a dismissal, as a move or a kick.
EXPLANATION_S = 1.5
FIRST_JOIN_RETRIES = 2

_CAUSES = {
    Trouble.NO_ANSWER: "joining.no_answer",
    Trouble.UDP_BLOCKED: "joining.udp_blocked",
    Trouble.UNREACHABLE: "joining.unreachable",
    Trouble.RATE_LIMITED: "joining.rate_limited",
}
# Kept so that code written for version 0.1.0 can still import them.
CANNOT_JOIN = {trouble: phrase(key, "en") for trouble, key in _CAUSES.items()}
NO_ANSWER = CANNOT_JOIN[Trouble.NO_ANSWER]


class Listener(Hearer, Protocol):
    """Every call is made on the event loop."""

    def on_lost(self, reason: Lost) -> None:
        """The link has ended by itself and has already cleaned up."""


class VoiceLink:
    """`next_frame` is called off the event loop every 20 ms, from `wake` until it gives None, and must not block.

    It gives 960 samples at 48 kHz. It is not called while frames cannot be sent encrypted, so playback holds.
    `on_waiting_for_keys` is called on the event loop each time that `status.waiting_for_keys` becomes true.
    """

    def __init__(
        self,
        channel: discord.VoiceChannel,
        listener: Listener,
        next_frame: Callable[[], Samples | None],
        *,
        on_waiting_for_keys: Callable[[], object] = lambda: None,
    ) -> None:
        self._first_channel = channel
        self._listener = listener
        self._on_waiting_for_keys = on_waiting_for_keys
        self._player = Player(next_frame, LEAD_IN_FRAMES)
        self._clock = asyncio.get_running_loop().time
        self._watchdog = Watchdog(self._clock)
        self._reception = Reception()
        self._changes = Changes()
        self._rejoins = 0
        self._seat: Seat | None = None
        self._session: Session | None = None
        self._joined = False
        self._closed = False
        self._last_trouble: Trouble | None = None
        self._life: asyncio.Task[None] | None = None
        self._ending: asyncio.Task[None] | None = None

    @property
    def channel(self) -> discord.VoiceChannel:
        return self._seat.channel if self._seat else self._first_channel

    @property
    def status(self) -> LinkStatus:
        session = self._session
        return LinkStatus(
            connected=self._connected,
            encryption=session.encryption if session else Encryption.NEGOTIATING,
            privacy_code=session.privacy_code if session else None,
            received=self._reception.received,
            dropped=dict(self._reception.dropped),
            concealed=self._reception.concealed,
            rejoins=self._rejoins,
            frames_sent=self._player.frames_sent,
            late_frames=self._player.late_frames,
            waiting_for_keys=self._watchdog.waiting_for_keys and session is not None and session.lacks_keys,
        )

    @property
    def _connected(self) -> bool:
        return self._session is not None and self._session.connected and not self._session.in_wrong_channel

    async def connect(self) -> None:
        """Returns once audio can arrive. Encryption may still be under way: it needs someone else in the call."""
        if self._ending:
            raise _refusal(None)
        try:
            self._seat = await self._first_channel.connect(cls=self._make_seat)
        except discord.ClientException:
            raise RefusalError("joining.already") from None
        self._player.start()
        self._life = asyncio.create_task(self._live(self._seat), name="voice-link")
        try:
            await self._changes.until(lambda: self._joined or self._ending, None)
        finally:
            if not self._joined:
                await self.close()
        if not self._joined:
            raise _refusal(self._last_trouble)

    async def move_to(self, channel: discord.VoiceChannel) -> None:
        if self._seat is None or self._ending:
            raise RefusalError("joining.gone")
        if channel.id == self.channel.id:
            return
        if not await self._seat.move(channel):
            raise _refusal(Trouble.NO_ANSWER)
        await self._changes.until(lambda: self._connected or self._ending, EXPLANATION_S + HANDSHAKE_S)
        if not self._connected:
            raise _refusal(self._last_trouble)

    async def close(self) -> None:
        """Nothing is heard or sent from before its first wait. Only telling Discord can take time."""
        self._closed = True
        await asyncio.shield(self._end(None))

    def wake(self) -> None:
        self._player.wake()

    def expect_speech(self) -> None:
        """Starts the lead-in now, so that sound need not wait for it. It lapses by itself if no sound comes."""
        self._player.expect()

    def _make_seat(self, client: discord.Client, _channel: object) -> Seat:
        return Seat(client, self._first_channel, self._changes, lambda: self._end(Lost.KICKED), self.close)

    def _make_receiver(self, keys: Keys) -> Receiver:
        return Receiver(keys, self._listener, self._reception, self._watchdog.on_decryption, self._clock)

    async def _live(self, seat: Seat) -> None:
        reason = Lost.GAVE_UP
        try:
            reason = await self._stay(seat)
        except Exception as error:
            log_fault(f"The voice link in server {seat.channel.guild.id}", error)
        self._end(reason)

    async def _stay(self, seat: Seat) -> Lost:
        while True:
            trouble = await self._attend(seat) if await seat.take() else Trouble.NO_ANSWER
            if seat.gone or (trouble is Trouble.DISMISSED and await seat.was_kicked()):
                return Lost.KICKED
            self._last_trouble = trouble
            delay_s = self._watchdog.next_delay_s(trouble)
            # Someone is waiting on the first join, so only what fails quickly is tried again.
            if delay_s is None or (not self._joined and (trouble in _CAUSES or self._rejoins >= FIRST_JOIN_RETRIES)):
                log.warning("Giving up on voice in server %s: %s", seat.channel.guild.id, trouble)
                return Lost.GAVE_UP
            log.warning("Rejoining voice in server %s in %.1f s: %s", seat.channel.guild.id, delay_s, trouble)
            # The wait is spent in the channel, where a moderator can still end it with a kick.
            await asyncio.sleep(delay_s)
            self._rejoins += 1

    async def _attend(self, seat: Seat) -> Trouble:
        """Follows the call from ticket to ticket, until something needs the bot to leave and join again."""
        trouble = Trouble.NO_ANSWER
        used: Ticket | None = None

        def has_new_ticket() -> bool:
            return seat.ticket is not None and seat.ticket is not used

        while (ticket := seat.ticket) is not None and ticket is not used:
            used = ticket
            self._watchdog.session_opened()
            self._player.outlet = self._session = Session(seat, ticket, self._make_receiver, self._changes.notify)
            trouble = await self._watch(seat, self._session, ticket)
            await self._close_session()
            if trouble in (Trouble.MOVED, Trouble.DISMISSED):
                await self._changes.until(has_new_ticket, EXPLANATION_S)
        return trouble

    async def _watch(self, seat: Seat, session: Session, ticket: Ticket) -> Trouble:
        def has_moved() -> bool:
            return seat.ticket is not ticket or session.in_wrong_channel

        def has_news() -> bool:
            return session.trouble is not None or has_moved() or (session.connected and not self._joined)

        while True:
            await self._changes.until(has_news, CHECK_EVERY_S)
            if seat.gone or seat.renewed:
                return Trouble.GATEWAY_RENEWED
            if has_moved():
                return Trouble.MOVED
            if trouble := session.trouble or await self._check(session):
                return trouble
            if session.connected and not self._joined:
                self._joined = True
                self._changes.notify()

    async def _check(self, session: Session) -> Trouble | None:
        """Gives only the trouble that could not be mended in place."""
        was_waiting = self._watchdog.waiting_for_keys
        if trouble := self._watchdog.check(session.vitals()):
            if not await session.repair(trouble):
                return trouble
            log.info("Repairing voice in server %s: %s", self.channel.guild.id, trouble)
        if self._watchdog.key_package_is_due():
            await session.send_key_package()
        if self._watchdog.waiting_for_keys and not was_waiting:
            log.warning("Waiting in server %s for someone to agree encryption keys", self.channel.guild.id)
            self._on_waiting_for_keys()
        return None

    async def _close_session(self) -> None:
        if self._session is not None:
            self._player.outlet = None
            await self._session.close()
            self._session = None

    def _end(self, reason: Lost | None) -> asyncio.Task[None]:
        if self._ending is None:
            self._player.stop()
            if self._session is not None:
                self._session.silence()
            if self._life is not None:
                self._life.cancel()
            self._ending = asyncio.create_task(self._clean_up(reason), name="voice-link-end")
            self._changes.notify()
        return self._ending

    async def _clean_up(self, reason: Lost | None) -> None:
        if self._life is not None:
            await asyncio.wait([self._life])
        if self._seat is not None:
            await self._seat.give_up(leave=reason is not Lost.KICKED)
        await self._close_session()
        await asyncio.to_thread(self._player.join)
        if reason is not None and self._joined and not self._closed:
            self._listener.on_lost(reason)


def _refusal(trouble: Trouble | None) -> RefusalError:
    if trouble is None:
        return RefusalError("joining.disconnected")
    return RefusalError(_CAUSES.get(trouble, "joining.failed"), detail=trouble)
