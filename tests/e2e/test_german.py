"""A whole call in German. Recognition is scripted, and the voice is the stand-in's under a German name."""

import re

import pytest
import pytest_asyncio

from bot.phrases import phrase
from filters.languages import TABLES
from tests.e2e.world import answer, open_world, status_comes_to
from tests.standin.discord import Permission

pytestmark = pytest.mark.asyncio(loop_scope="module")
VOICE = "de-DE-KatjaNeural"
LINK = "https://example.de/karten?id=77"
REPLY = f"Eine Karte kostet 12,50 €. Mehr dazu findest du unter {LINK}. "
RAMBLING = "Danach erzähle ich dir noch sehr lange von der Geschichte dieses Hauses. " * 6 + "Das war der Schluss."
ALSO_GERMAN = {"die", "hat", "war", "in", "an", "so", "was", "will", "also", "am", "her", "den", "bin", "per", "man"}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_world(tmp_path_factory):
    async with open_world(tmp_path_factory.mktemp("bot")) as world:
        world.edge.voices.append(VOICE)
        async with world.running(LANGUAGES="de"):
            yield world


def english_in(text):
    prose = re.sub(r"https?://\S+|`[^`]*`|<[^>]*>|(?<!\w)/\w+(?: \w+:\w*)?", " ", text.lower())
    return sorted(set(re.findall(r"[\w']+", prose)) & TABLES["en"].common_words - ALSO_GERMAN)


async def test_a_german_call_is_woken_answered_and_stopped_with_no_english(server):
    world = server.world
    ana, ben, edge = server.ana, server.ben, world.edge
    card = await server.join(ana, ben)
    await server.say(ben, "Ich habe gestern mit Sayable geredet.")
    await world.llm.uploads.reaches(1)
    await status_comes_to(ben, phrase("outcome.not_addressed", "de"))
    began = await server.say(ana, "Hallo Sayable was kostet eine Karte", REPLY + RAMBLING)
    await ana.ear.audible(since=began)
    await server.lounge.wait_for_message(lambda message: LINK in message.text)
    await world.discord.until(lambda: any("Geschichte" in request.text for request in edge.requests), within_s=60)
    await server.say(ben, "Sayable, hör bitte auf.")
    caption = await server.lounge.wait_for_message(lambda message: phrase("caption.cut_off", "de") in message.text)
    await server.finished(ana, since=began)

    spoken = " ".join(request.text for request in edge.requests)
    [asked] = world.llm.requests
    assert "was kostet eine Karte" in asked.messages[-1]["content"]
    assert {request.voice for request in edge.requests} == {VOICE}
    assert "kostet zwölf Euro und fünfzig Cent." in spoken
    assert re.search(r"findest du (unter|auf|im|in) \w+", spoken) and not re.search(r"http|77", spoken)
    assert "Schluss" not in spoken and "12,50 €" in caption.text and LINK in caption.text
    written = [version.text for message in (card, *server.lounge.messages) for version in message.versions]
    labels = [button["label"] for button in card.buttons]
    assert english_in(" ".join([spoken, *written, *labels])) == []


async def test_what_keeps_the_bot_out_of_a_channel_is_told_in_german(server):
    ben, guild = server.ben, server.guild
    server.lounge.overwrite(guild.bot, deny=Permission.SPEAK)
    ben.join(server.lounge)
    assert "Berechtigungen: „Sprechen“." in await answer(ben, "join")
    guild.general.overwrite(guild.bot, deny=Permission.SEND_MESSAGES)
    ben.write(f"{guild.bot.mention} hallo", where=guild.general)
    await ben.dm.wait_for_message("wo mir „Nachrichten senden“ fehlt")
