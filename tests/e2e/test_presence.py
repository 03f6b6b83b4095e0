"""/say, joining unasked, the sound of joining, and the card's embed."""

import time

import numpy as np
import pytest

from tests.calls.test_sounds import tune
from tests.e2e.test_consent import cards
from tests.e2e.test_voice import LONG, said
from tests.e2e.world import Server, answer, status_comes_to
from tests.standin.discord import Permission
from tests.standin.discord.messages import SUPPRESS_EMBEDS

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def with_auto_join(server):
    await answer(server.ana, "settings", auto_join=server.lounge)
    return server


async def is_not_joined(*servers):
    """Another server's arrival comes later, so these have been dealt with by the time that it is joined."""
    asked = [len(server.guild.bot.requests) for server in servers]
    later = await with_auto_join(Server(servers[0].world))
    later.ben.join(later.lounge)
    await later.guild.bot.in_call()
    later.guild.bot.remove()
    return not any(any(server.guild.bot.requests[count:]) for server, count in zip(servers, asked, strict=True))


async def test_it_comes_with_a_rising_sound(server):
    server.ana.join(server.lounge)
    await answer(server.ana, "join")
    await server.finished(server.ana)
    assert tune(np.trim_zeros(server.ana.ear.pcm())) == pytest.approx([523, 784], abs=15)


async def test_say_reads_a_members_words_with_their_name_and_writes_them_in_the_calls_chat(server):
    ana, ben, guild = server.ana, server.ben, server.guild
    staff = guild.add_text_channel("staff")
    staff.overwrite(ben, deny=Permission.VIEW_CHANNEL)
    await server.join(ana, ben)
    ben.moderate(self_mute=True)
    told = await (await ben.command("say", text=f"Hi {ana.mention}, see <#{staff.id}>.", where=guild.general)).reply()
    await server.finished(ana)
    assert told.ephemeral and said(server) == {"Ben says:", "Hi Ana, see a channel."}
    caption = await server.lounge.wait_for_message("Hi Ana")
    assert ben.mention in caption.text and not server.world.llm.requests

    server.world.edge.requests.clear()
    ana.ear.clear()
    await answer(ben, "say", text=LONG)
    await ana.ear.audible()
    await answer(ben, "say", text="Never.")
    assert "Stopped" in await answer(ana, "stop")
    await server.finished(ana)
    began = time.monotonic()
    await answer(ana, "say", text="Mine.")
    await server.finished(ana, began)
    assert {"Ana says:", "Mine."} <= said(server) and "Never." not in said(server)


async def test_say_explains_each_refusal(server):
    ana, ben = server.ana, server.ben
    assert "not in a voice channel" in await answer(ben, "say", text="Hi")
    await server.join(ana)
    assert "Only people in the call" in await answer(ben, "say", text="Hi")
    ben.join(server.lounge)
    assert "6000 characters, and my limit is 400" in await answer(ben, "say", text="a" * 6000)
    assert "no words to say" in await answer(ben, "say", text="🎉")
    for member, told in ((ben, "muted you"), (server.guild.bot, "muted me")):
        member.moderate(mute=True)
        assert told in await answer(ben, "say", text="Hi")
        member.moderate(mute=False)
    server.lounge.overwrite(ben, deny=Permission.SPEAK)
    assert "muted you" in await answer(ben, "say", text="Hi")
    server.lounge.overwrite(ben)
    await answer(ana, "ask", prompt="Be quiet for ten minutes")
    assert "keep quiet" in await answer(ben, "say", text="Hi")
    assert not said(server) and not any("/say):" in message.text for message in server.lounge.messages)


async def test_it_joins_its_channel_for_someone_whom_it_would_hear(server):
    ana, ben, guild = server.ana, server.ben, server.guild
    await with_auto_join(server)
    await answer(ben, "me", listen=False)
    forbidden = await with_auto_join(Server(server.world))
    forbidden.lounge.overwrite(forbidden.guild.bot, deny=Permission.SPEAK)
    for person in (ben, guild.add_person("Jukebox", bot=True)):
        person.join(server.lounge)
    ana.join(guild.add_voice_channel("Other"))
    forbidden.ana.join(forbidden.lounge)
    assert await is_not_joined(server, forbidden)
    assert "Speak" in (await forbidden.lounge.wait_for_message("by myself")).text

    ana.join(server.lounge)
    await server.arrived(ana, 0)
    assert (await server.lounge.wait_for_message("I'm listening in")).embeds
    await status_comes_to(ana, "heard no speech")
    await server.say(ana, "Sayable, hello.", "Welcome.")
    await server.lounge.wait_for_message("Welcome.")


async def test_it_stays_away_however_it_was_sent_out(server):
    world = server.world
    servers = command, button, spoken, kicked = [server, *(Server(world) for _ in range(3))]
    for each in servers:
        await with_auto_join(each)
        each.ana.join(each.lounge)
    for each in servers:
        await each.arrived(each.ana, 0)
        await status_comes_to(each.ana, "heard no speech")
    assert "not join by myself for 30 minutes" in await answer(command.ana, "leave")
    await button.ana.click(cards(button.lounge)[0], "Leave")
    await spoken.say(spoken.ana, "Leave.")
    kicked.guild.bot.kick()
    for each in servers:
        await each.lounge.wait_for_message("has ended")
        await world.discord.until(lambda each=each: each.guild.bot.voice_channel is None)
    for each in servers:
        each.ben.join(each.lounge)
    assert await is_not_joined(*servers)


async def test_a_card_is_text_where_embeds_are_forbidden(server):
    server.lounge.overwrite(server.guild.bot, deny=Permission.EMBED_LINKS)
    server.ana.join(server.lounge)
    answered = await (await server.ana.command("join", where=server.guild.general)).reply()
    posted = await server.lounge.wait_for_message("I'm listening in")
    assert answered.embeds and not posted.embeds and posted.text.replace("**", "") == answered.text.replace("**", "")
    assert not (await (await server.ana.command("join")).reply()).embeds
    await answer(server.ana, "leave")
    await server.world.discord.until(lambda: "has ended" in answered.text)
    assert not answered.embeds


async def test_a_card_whose_embed_was_suppressed_is_not_counted_for_a_newcomer(server):
    card = await server.join(server.ana)
    await status_comes_to(server.ana, "heard no speech")
    card.edit({"flags": SUPPRESS_EMBEDS, "embeds": [], "allowed_mentions": {"parse": []}}, [])
    server.guild.dispatch("MESSAGE_UPDATE", card.payload())
    server.ben.join(server.lounge)
    await status_comes_to(server.ben, "heard no speech")
    _, second = cards(server.lounge)
    assert "never stored" in second.content
