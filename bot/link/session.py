"""One connection to a voice server: its websocket, UDP socket and keys. Every private name of discord.py is here.

discord.py speaks the handshake and DAVE's key exchange. Its reconnection logic, socket reader and player are not used
(docs/discord.md says why). A session mends in place what it can. One that fails says so in `trouble` and is replaced.
In a DAVE call nothing but encrypted frames and Opus silence is ever sent.
"""

import asyncio
import contextlib
import logging
import socket
import struct
import threading
from collections.abc import Callable
from typing import Any, cast

import aiohttp
import davey
import discord
from discord.gateway import DiscordVoiceWebSocket

from bot.link import rtp
from bot.link.media_clock import MediaClock
from bot.link.receiver import Keys, Receiver
from bot.link.seat import Seat, Ticket
from bot.link.status import Encryption
from bot.link.watchdog import Trouble, Vitals

log = logging.getLogger(__name__)

DISCOVERY = struct.Struct(">HHI64sH")
DISCOVERY_REQUEST, DISCOVERY_REPLY = 1, 2
# Several times what a network carries in one piece.
LONGEST_DATAGRAM_BYTES = 8192
RETRY_S = 0.25
KEEPALIVE_S = 5.0
# TCP, TLS, the upgrade and the resume take a round trip each, to a server that may be on another continent.
RESUME_S = 2.0
# A connection that drops again this soon is replaced instead.
RESUME_AGAIN_S = 5.0
CLOSE_S = 0.5
# The longest that a reply's first frame waits for a busy event loop to announce it.
ANNOUNCE_S = 0.02
DAVE_MARKER = b"\xfa\xfa"
# Any code but 1000 and 1001 keeps the bot in the channel. This is the one that discord.py sends for a new server.
STAYING = 4014
CLOSE_CODES = {4014: Trouble.DISMISSED, 4022: Trouble.DISMISSED, 4021: Trouble.RATE_LIMITED}
DROPPED = 1006
# The websocket's own codes, discord.py's -1 for a close without one, and a voice server that crashed.
RESUMABLE_CODES = {*range(-1, 4000), 4015}


async def list_servers(client: discord.Client, limit: int) -> list[tuple[str, discord.Permissions]]:
    """Each server's name and what the bot may do there, which the public `fetch_guilds` leaves out."""
    servers = await client.http.get_guilds(limit, with_counts=False)
    return [(server["name"], discord.Permissions(int(server.get("permissions", 0)))) for server in servers]


class Client(discord.VoiceClient):
    supported_modes = ("aead_xchacha20_poly1305_rtpsize",)


class VoiceSocket(DiscordVoiceWebSocket):
    others: set[int]
    """Whom the voice server has named as being in the call."""

    async def received_binary_message(self, msg: bytes) -> None:
        """Goes on after a refused message, as libdave does. If it mattered, the next commit fails and op 31 follows."""
        try:
            if msg[2] == self.MLS_PROPOSALS:
                await self._answer_proposals(msg)
            else:
                await super().received_binary_message(msg)
        except (ValueError, IndexError, struct.error) as error:
            log.info("Refused an MLS message: %r", error)

    async def _answer_proposals(self, message: bytes) -> None:
        """discord.py's own would add anyone to the group, in the call or not."""
        self.seq_ack = int.from_bytes(message[:2])
        operation = davey.ProposalsOperationType.revoke if message[3] else davey.ProposalsOperationType.append
        dave = cast(davey.DaveSession, self._connection.dave_session)
        if answer := dave.process_proposals(operation, message[4:], list(self.others)):
            await self.send_binary(self.MLS_COMMIT_WELCOME, answer.commit + (answer.welcome or b""))


class Session(asyncio.DatagramProtocol):
    def __init__(
        self, seat: Seat, ticket: Ticket, make_receiver: Callable[[Keys], Receiver], on_change: Callable[[], None]
    ) -> None:
        self.trouble: Trouble | None = None
        self.connected = False
        self.speaking = False
        self.transport_key = b""
        self._seat = seat
        self._on_change = on_change
        self._loop = asyncio.get_running_loop()
        self._receiver = make_receiver(self)
        self._client = Client(seat.client, seat.channel)
        self._state = state = self._client._connection
        state.endpoint, state.token = ticket.endpoint, ticket.token
        state.session_id, state.server_id = seat.session_id, seat.channel.guild.id
        # discord.py ignores DAVE's messages until it has one of these, and would make it only on a session description
        # that names DAVE. The external sender may come before that, and a call may take DAVE up later.
        state.dave_session = self._dave = davey.DaveSession(
            davey.DAVE_PROTOCOL_VERSION, self._client.user.id, seat.channel.id
        )
        state.socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        state.socket.setblocking(False)
        self._transport: asyncio.DatagramTransport | None = None
        self._address: asyncio.Future[tuple[str, int]] = self._loop.create_future()
        self._release_timer: asyncio.TimerHandle | None = None
        self._others: set[int] = set()
        self._packets_sent = 0
        self._media_clock = MediaClock(self._loop.time)
        self._resumed = self._resumed_for_silence = False
        self._polling: asyncio.Timeout | None = None
        self._transition_id = 0
        self._undecryptable: set[int] = set()
        self._new_keys_tried_for: set[int] = set()
        self._epoch: int | None = None
        self._last_message_at = self._keys_changed_at = self._loop.time()
        self._speaking_changed = asyncio.Event()
        self._announced = threading.Event()
        self._tasks = [asyncio.create_task(job()) for job in (self._run, self._keep_alive, self._announce_speaking)]

    def silence(self) -> None:
        """Nothing is heard or sent from here on."""
        self._fail(Trouble.CLOSED)
        for task in self._tasks:
            task.cancel()
        if self._release_timer:
            self._release_timer.cancel()

    async def close(self) -> None:
        self.silence()
        if self._transport:
            self._transport.abort()
        self._state.socket.close()
        self._state._socket_reader.stop()
        await self._close_websocket()
        await asyncio.wait(self._tasks)

    @property
    def encryption(self) -> Encryption:
        if self.connected and not self._state.dave_protocol_version:
            return Encryption.TRANSPORT_ONLY
        return Encryption.END_TO_END if self.can_send else Encryption.NEGOTIATING

    @property
    def privacy_code(self) -> str | None:
        return self._client.voice_privacy_code if self.encryption is Encryption.END_TO_END else None

    @property
    def in_wrong_channel(self) -> bool:
        """A DAVE group belongs to one channel."""
        return self.connected and self._client.channel.id != self._seat.channel.id

    @property
    def lacks_keys(self) -> bool:
        return bool(self._others) and not self.can_send

    def vitals(self) -> Vitals:
        return Vitals(
            connected=self.connected,
            discovering=self._transport is not None and not self._address.done(),
            lacks_keys=self.lacks_keys,
            last_message_at=self._last_message_at,
            keys_changed_at=self._keys_changed_at,
        )

    # Repairs that nobody in the call sees.

    async def repair(self, trouble: Trouble) -> bool:
        """False if there is no such repair, or if it was tried and did not help."""
        if trouble is Trouble.SERVER_SILENT:
            return self._start_resume()
        return trouble is Trouble.UNDECRYPTABLE and await self._ask_for_new_keys()

    def _start_resume(self) -> bool:
        """A TCP connection can die without a word, as when a router forgets it."""
        if self._resumed_for_silence or self._polling is None or self._polling.expired():
            return False
        self._resumed_for_silence = True
        self._last_message_at = self._loop.time()
        self._polling.reschedule(self._loop.time())
        return True

    async def _ask_for_new_keys(self) -> bool:
        """Op 31 has the bot taken out of the group and welcomed again. That cannot mend the transport key."""
        if not self._state.can_encrypt or self._undecryptable <= self._new_keys_tried_for:
            return False
        self._new_keys_tried_for |= self._undecryptable
        self._keys_changed_at = self._loop.time()
        with contextlib.suppress(OSError, aiohttp.ClientError):
            await self._state._recover_from_invalid_commit(self._transition_id)
        return True

    async def send_key_package(self) -> None:
        with contextlib.suppress(OSError, aiohttp.ClientError):
            await self._state.reinit_dave_session()

    # The websocket.

    async def _run(self) -> None:
        try:
            await self._open_websocket(resume=False)
            resume_from = 0.0
            while (code := await self._poll()) in RESUMABLE_CODES and self.connected:
                if self._loop.time() < resume_from:
                    break
                resume_from = self._loop.time() + RESUME_AGAIN_S
                await self._resume()
            log.info("The voice websocket closed with code %s", code)
            self._fail(CLOSE_CODES.get(code, Trouble.CLOSED))
        except discord.ConnectionClosed as closed:
            self._fail(CLOSE_CODES.get(closed.code, Trouble.CLOSED))
        except (OSError, aiohttp.ClientError):
            self._fail(Trouble.CLOSED)
        except Exception as error:
            log.info("Could not process a voice message: %r", error)
            self._fail(Trouble.PROTOCOL)

    def _fail(self, trouble: Trouble) -> None:
        self.connected = False
        self.trouble = self.trouble or trouble
        self._on_change()

    async def _open_websocket(self, *, resume: bool) -> None:
        state = self._state
        seq_ack = state.ws.seq_ack if resume else -1
        while True:
            try:
                websocket = await VoiceSocket.from_connection_state(
                    state, resume=resume, hook=self._on_message, seq_ack=seq_ack
                )
            except (OSError, aiohttp.ClientError) as error:
                log.debug("Could not reach the voice server: %r", error)
                await asyncio.sleep(RETRY_S)
            else:
                websocket.discover_ip = self._discover  # type: ignore[method-assign]
                websocket.others = self._others
                state.ws = websocket
                return

    async def _poll(self) -> int:
        """Gives the close code."""
        try:
            async with asyncio.timeout(None) as self._polling:
                while not self.trouble:
                    await self._poll_once()
        except discord.ConnectionClosed as closed:
            return closed.code
        except (OSError, aiohttp.ClientError):
            # An answer could not be written, or `_start_resume` ended the wait.
            return DROPPED
        finally:
            self._polling = None
        return STAYING

    async def _poll_once(self) -> None:
        if not self.connected:
            # The ticket for a move can arrive ahead of the news of which channel it is for.
            self._client.channel = self._seat.channel
        await self._state.ws.poll_event()
        self._last_message_at = self._loop.time()
        if (epoch := self._dave.epoch) != self._epoch:
            self._epoch, self._keys_changed_at = epoch, self._loop.time()

    async def _resume(self) -> None:
        """Keeps the keys and the UDP socket, so nobody in the call notices."""
        self._resumed = False
        await self._close_websocket()
        async with asyncio.timeout(RESUME_S):
            await self._open_websocket(resume=True)
            while not self._resumed:
                await self._poll_once()
        self._speaking_changed.set()

    async def _close_websocket(self) -> None:
        if self._state.ws:
            with contextlib.suppress(OSError, aiohttp.ClientError):
                async with asyncio.timeout(CLOSE_S):
                    await self._state.ws.close(STAYING if self._seat.seated else 1000)

    async def _on_message(self, websocket: DiscordVoiceWebSocket, message: dict[str, Any]) -> None:
        """discord.py calls this with each JSON message, after handling it."""
        data = message["d"]
        match message["op"]:
            case websocket.SESSION_DESCRIPTION if not self.trouble:
                self.transport_key = bytes(data["secret_key"])
                self.connected = True
                self._on_change()
            case websocket.SPEAKING if "user_id" in data and not self.trouble:
                self._receiver.claim(data["ssrc"], int(data["user_id"]))
            case websocket.CLIENTS_CONNECT:
                self._others |= {int(user_id) for user_id in data["user_ids"]} - {self._client.user.id}
            case websocket.CLIENT_DISCONNECT:
                self._others.discard(int(data["user_id"]))
                self._receiver.forget(int(data["user_id"]))
            case websocket.RESUMED:
                self._resumed = True
            case websocket.HEARTBEAT_ACK:
                self._resumed_for_silence = False
            case websocket.DAVE_PREPARE_TRANSITION | websocket.DAVE_EXECUTE_TRANSITION:
                self._transition_id = data["transition_id"]

    async def _announce_speaking(self) -> None:
        while await self._speaking_changed.wait():
            self._speaking_changed.clear()
            state = discord.SpeakingState.voice if self.speaking else discord.SpeakingState.none
            with contextlib.suppress(OSError, aiohttp.ClientError):
                await self._state.ws.speak(state)
            if state is discord.SpeakingState.voice:
                self._announced.set()

    # UDP.

    async def _discover(self) -> tuple[str, int]:
        """Unlike discord.py's, it listens before it asks, and asks until it is answered."""
        if self._transport is None:
            # A duplicate, so that the player thread can write to a socket that the event loop does not own.
            self._transport, _ = await self._loop.create_datagram_endpoint(lambda: self, sock=self._state.socket.dup())
            # asyncio would allocate 256 kB for each packet, and then give nearly all of it back.
            self._transport.max_size = LONGEST_DATAGRAM_BYTES  # type: ignore[attr-defined]
        while not self._address.done():
            self._send_datagram(DISCOVERY.pack(DISCOVERY_REQUEST, DISCOVERY.size - 4, self._state.ssrc, b"", 0))
            await asyncio.wait([self._address], timeout=RETRY_S)
        return self._address.result()

    async def _keep_alive(self) -> None:
        """Without outgoing packets the route closes after a while, and nothing more comes in."""
        await asyncio.wait([self._address])
        for count in range(2**32):
            await asyncio.sleep(KEEPALIVE_S)
            self._send_datagram(count.to_bytes(8, "little"))

    def _send_datagram(self, datagram: bytes) -> None:
        try:
            self._state.socket.send(datagram)
        except OSError:
            return  # a full buffer or a refusal is one more lost packet

    def datagram_received(self, data: bytes, addr: object) -> None:
        if self.connected:
            if not self.in_wrong_channel:
                self._release_at(self._receiver.feed(data))
        elif len(data) == DISCOVERY.size and not self._address.done():
            kind, _, _, address, port = DISCOVERY.unpack(data)
            if kind == DISCOVERY_REPLY:
                self._address.set_result((address.partition(b"\0")[0].decode("ascii", "replace"), port))

    def _release(self) -> None:
        self._release_timer = None
        self._release_at(self._receiver.release())

    def _release_at(self, deadline: float | None) -> None:
        if deadline is not None and self._release_timer is None:
            self._release_timer = self._loop.call_at(deadline, self._release)

    # Keys, for the receiver.

    def group_members(self) -> list[int]:
        if not self._state.can_encrypt:
            return []
        return [user_id for user_id in map(int, self._dave.get_user_ids()) if user_id != self._dave.user_id]

    def decrypt(self, user_id: int, payload: bytes) -> bytes | None:
        # Encrypted frames are still in flight just after a call has dropped DAVE.
        if not self._state.dave_protocol_version and not payload.endswith(DAVE_MARKER):
            return payload
        try:
            frame = self._dave.decrypt(user_id, davey.MediaType.audio, payload)
        except ValueError:
            self._undecryptable.add(user_id)
            return None
        self._undecryptable.discard(user_id)
        self._new_keys_tried_for.discard(user_id)
        return frame

    # The outlet, for the player thread.

    @property
    def can_send(self) -> bool:
        return self.connected and (not self._state.dave_protocol_version or self._state.can_encrypt)

    def send(self, frame: bytes) -> bool:
        if not self.can_send:
            return False
        if self._state.dave_protocol_version:
            try:
                frame = self._dave.encrypt_opus(frame)
            except ValueError:
                return False
        index = self._packets_sent
        self._packets_sent += 1
        timestamp, marker = self._media_clock.stamp()
        self._send_datagram(
            rtp.seal(frame, self.transport_key, ssrc=self._state.ssrc, index=index, timestamp=timestamp, marker=marker)
        )
        return True

    def set_speaking(self, speaking: bool) -> None:
        """Discord allows no audio from someone who is not speaking, so the announcement has to leave first."""
        if speaking != self.speaking:
            self.speaking = speaking
            self._media_clock.pause()
            self._announced.clear()
            self._loop.call_soon_threadsafe(self._speaking_changed.set)
            if speaking:
                self._announced.wait(ANNOUNCE_S)
