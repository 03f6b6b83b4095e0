"""One voice channel's call: who is in it, and the relay between them and the bot. People do not hear each other."""

import time

from tests.standin.discord import packets
from tests.standin.discord.group import Group

SPEAKING, CLIENTS_CONNECT, CLIENT_DISCONNECT, CLIENT_FLAGS, CLIENT_PLATFORM = 5, 11, 13, 18, 20
# Frames that the bot sent before it could have known of an upgrade may arrive this much later.
IN_FLIGHT_S = 1.0


class Call:
    def __init__(self, channel, dave):
        self.channel = channel
        self.discord = channel.discord
        self.group = Group(channel.id, int(dave), self.discord.notify)
        self.people = []
        self.bot = None
        self.everyone_so_far = set()
        self._plain_allowed_until = 0.0

    @property
    def settled(self):
        """Everyone has the same keys, and knows it."""
        everyone = [*self.people, self.bot] if self.bot else self.people
        return self.group.settled and all(participant.caught_up for participant in everyone)

    def add_person(self, client):
        self.people.append(client)
        self.everyone_so_far.add(str(client.user_id))
        if self.bot:
            self._present([client])
        self.group.join(client)
        client.start()

    def remove_person(self, client):
        self.people.remove(client)
        if self.bot:
            self.bot.send(CLIENT_DISCONNECT, {"user_id": str(client.user_id)})
        self.group.leave(client)

    def introduce(self, bot):
        """Tells the bot who is here, which Discord does before it hands over the transport key."""
        self.bot = bot
        self.everyone_so_far.add(str(bot.user_id))
        if self.people:
            self._present(self.people)
        for client in self.people:
            if client.announces and client.announced:
                self.announce(client)

    def _present(self, clients):
        user_ids = [str(client.user_id) for client in clients]
        self.bot.send(CLIENTS_CONNECT, {"user_ids": user_ids})
        for user_id in user_ids:
            self.bot.send(CLIENT_FLAGS, {"user_id": user_id, "flags": None})
            self.bot.send(CLIENT_PLATFORM, {"user_id": user_id, "platform": 0})

    def remove_bot(self):
        bot, self.bot = self.bot, None
        self.group.leave(bot)

    def upgrade(self):
        self._plain_allowed_until = time.monotonic() + IN_FLIGHT_S
        self.group.restart()

    def announce(self, client):
        if self.bot:
            self.bot.send(SPEAKING, {"user_id": str(client.user_id), "ssrc": client.ssrc, "speaking": 1})

    def relay(self, payload, **header):
        if self.bot:
            self.bot.send_rtp(payload, **header)

    def from_bot(self, frame, at):
        plain = frame != packets.SILENCE and not frame.endswith(packets.DAVE_MARKER)
        if plain and self.group.version and at > self._plain_allowed_until:
            self.discord.violate(f"the bot sent unencrypted audio in {self.channel.name}, a DAVE call")
        elif self.bot.may_speak:
            for client in self.people:
                client.hear(at, frame)
