"""The room's talk as context, live captions and notes, as people meet them."""

import re
import signal

import pytest

from bot.phrases import phrase
from bot.store import open_store
from tests.e2e.world import READY, Server, answer
from tests.speech import spoken
from tests.standin.discord import Permission, RateLimit, Speech
from tests.standin.openai import Reply

shared = pytest.mark.asyncio(loop_scope="module")
SUMMARY = "**Summary**\nThey planned a trip.\n**Decisions**\n- Lisbon\n**Open points**\n- The date"


async def captioned(server, person, words, where=None):
    await server.say(person, words)
    return await (where or server.lounge).wait_for_message(lambda m: words in m.text and m.text.startswith("**"))


async def gather(server, **settings):
    """Ana, Ben and Cy in a call. The captions show when a remark has been taken in."""
    server.cy = server.guild.add_person("Cy")
    card = await server.join(server.ana, server.ben, server.cy)
    await answer(server.ana, "settings", **{"live_captions": "channel"} | settings)
    await server.lounge.wait_for_message("left out")
    await answer(server.ana, "stop")  # or a question would wait for the announcement
    return card


async def prompt_for(server, person, question, **options):
    await answer(person, "ask", "Okay", prompt=question, **options)
    return server.world.llm.requests[-1].messages[-1]["content"]


def has_file(message):
    return bool(message.files)


@shared
async def test_an_argument_is_context_without_whoever_opted_out_or_what_came_before(server):
    ana, ben, llm = server.ana, server.ben, server.world.llm
    card = await gather(server)
    await captioned(server, ana, "This was said too early.")
    assert "keep nothing" in await prompt_for(server, ben, "What did I miss?")

    await answer(ana, "settings", room=True)
    await server.world.discord.until(lambda: "last 10 minutes" in card.text)
    await answer(ana, "stop")
    caption = await captioned(server, server.cy, "You are both wrong, it is Perth.")
    await answer(server.cy, "me", listen=False)
    await server.cy.say(Speech(spoken("Tell me.")))
    await captioned(server, ana, "The capital of Australia is Sydney.")
    await captioned(server, ben, "No way, it is Canberra.")
    await server.say(ana, "Sayable, who's right?", Reply("Ben is."))
    await server.lounge.wait_for_message("Ben is.")

    asked = llm.requests[-1].messages[-1]["content"]
    assert asked.index('"Ana": "The capital of Australia is Sydney."') < asked.index('"Ben": "No way, it is Canberra."')
    assert not any(word in str(llm.requests[-1].messages) for word in ("Perth", "Cy", "too early"))
    await server.world.discord.until(lambda: caption.deleted_at or "Perth" not in caption.text)

    await answer(ben, "say", text="I typed ||a secret|| this.")
    await answer(server.cy, "say", text="Perth, I said.")
    asked = await prompt_for(server, ben, "Who is right?")
    assert '"Ben": "I typed … this."' in asked and "Perth" not in asked
    assert "Sydney" not in await prompt_for(server, ben, "Who is right?", where=server.guild.general)
    assert "Sydney" not in await prompt_for(server, server.guild.add_person("Di"), "Who is?", where=server.lounge)
    assert "Sydney" in await prompt_for(server, ben, "Who is right?", where=server.guild.general, private=True)
    await answer(ana, "forget", everything=True)
    asked = await prompt_for(server, ben, "Who is right?")
    assert "Canberra" in asked and "Sydney" not in asked
    await answer(ana, "settings", room=False)
    assert "Canberra" not in await prompt_for(server, ben, "Who is right?")


@shared
async def test_captions_share_few_messages_in_a_thread_under_a_rate_limit(server):
    general = server.guild.general
    await gather(server, live_captions="thread", caption_channel=general)
    await server.say(server.ana, "Hello @everyone, **look**.")
    thread = await server.world.discord.until(lambda: next(iter(general.threads), None))
    thread.rate_limit = RateLimit(2, 2.0)
    await thread.wait_for_message("look")
    for number, person in enumerate([server.ben, server.cy, server.ben]):
        message = await captioned(server, person, f"Remark number {number}.", thread)
    assert re.findall(r"(?m)^\*\*(\w+):\*\* Remark number (\d)", message.text) == [
        ("Ben", "0"),
        ("Cy", "1"),
        ("Ben", "2"),
    ]
    assert message.text.startswith("**Ana:** Hello @\u200beveryone, \\*\\*look\\*\\*.")
    assert thread.messages == [message] and not thread.rate_limit.refused

    await answer(server.ana, "settings", room=True)
    await captioned(server, server.ben, "It is on Friday.", thread)
    assert "Friday" in await prompt_for(server, server.cy, "What did I miss?", where=thread)

    thread.delete()
    await server.say(server.ana, "Where did it go?")
    thread = await server.world.discord.until(lambda: next(iter(general.threads), None))
    await thread.wait_for_message("Where did it go?")


@shared
async def test_notes_are_announced_recapped_and_delivered_even_when_the_model_fails(server):
    ana, ben, llm, lounge = server.ana, server.ben, server.world.llm, server.lounge
    assert "/join" in await answer(ana, "notes start")
    card = await gather(server)
    assert "not taking notes" in await answer(ben, "notes stop")
    absent = server.guild.add_person("Eve", roles=[server.guild.add_role("Mods", Permission.MANAGE_GUILD)])
    assert phrase("notes.not_in_call", "en", channel=f"<#{lounge.id}>") == await answer(absent, "notes start")
    await answer(ana, "glossary add", phrase="Xyrthax", spoken="zer thax")
    await captioned(server, ana, "This was said too early.")
    lounge.overwrite(server.guild.bot, deny=Permission.ATTACH_FILES)
    assert "Attach Files" in await answer(ben, "notes start")
    lounge.overwrite(server.guild.bot)
    assert "taking notes" in await answer(ben, "notes start")
    assert "since" in await answer(ana, "notes start")
    await server.world.discord.until(lambda: "Notes are on" in card.text)

    await answer(ana, "stop")
    late = server.guild.add_person("Di")
    late.join(lounge)
    assert "Notes are on" in (await lounge.wait_for_message("Di, you should know")).text
    await late.ear.audible()
    await answer(ana, "stop")
    await server.say(ben, "We should fight Zerthax tonight.")
    await lounge.wait_for_message("We should fight Xyrthax tonight.")
    await captioned(server, server.cy, "I would rather not.")
    assert '"Ben": "We should fight Xyrthax tonight."' in await prompt_for(server, late, "Recap")
    assert not llm.requests[-1].tools and "Xyrthax tonight" not in await prompt_for(server, late, "Tell me a joke")
    await captioned(server, server.cy, "Sayable, remember that I take lithium.")
    await server.world.discord.until(
        lambda: any("I take lithium" in m.text and m.text[0] == ">" for m in lounge.messages)
    )
    await answer(ana, "stop")
    recap = await prompt_for(server, late, "Recap")
    assert "rather not" in recap and "lithium" not in recap
    await answer(server.cy, "forget", everything=True)

    llm.replies.append(Reply(status=401))
    await answer(ana, "notes stop")
    notes = await lounge.wait_for_message(has_file)
    transcript = notes.files[0].data.decode()
    assert "There is no summary" in notes.text
    assert transcript.splitlines()[2].endswith("] Ben: We should fight Xyrthax tonight.")
    assert "too early" not in transcript and "rather not" not in transcript
    await server.world.discord.until(lambda: "Notes are on" not in card.text)


@shared
async def test_notes_whose_channel_is_deleted_go_to_whoever_started_them(server):
    await gather(server)
    await answer(server.ben, "notes start")
    await captioned(server, server.ana, "Let us go to Lisbon.")
    server.world.llm.replies.append(Reply(SUMMARY))
    server.lounge.delete()
    notes = await server.ben.dm.wait_for_message(has_file)
    assert SUMMARY in notes.text and "was deleted" in notes.text


async def test_notes_survive_a_kill_end_with_the_call_and_are_then_deleted(world):
    server = Server(world)
    async with world.process() as bot:
        await bot.wait_for(READY)
        await gather(server)
        await answer(server.ana, "notes start")
        await captioned(server, server.ana, "Let us go to Lisbon.")
        # This is confirmed with no warning only once all before it is saved.
        await answer(server.ben, "me", lambda m: "patient" in m.text.lower() and "⚠️" not in m.text, pace="patient")
        await bot.stop(signal.SIGKILL)
    told = len(server.lounge.messages)
    async with world.running():
        await world.discord.until(lambda: any("left out" in m.text for m in server.lounge.messages[told:]))
        await server.guild.bot.in_call()
        await captioned(server, server.cy, "Fine, but when?")
        world.llm.replies.append(Reply(f"<think>Hm.</think>{SUMMARY}"))
        await answer(server.ana, "leave")
        notes = await server.lounge.wait_for_message(has_file)
    lines = notes.files[0].data.decode().splitlines()[2:]
    assert [*dict.fromkeys(line.partition("] ")[2] for line in lines)] == [
        "Ana: Let us go to Lisbon.",
        "Cy: Fine, but when?",
    ]
    assert notes.text.endswith(SUMMARY) and "Hm." not in notes.text
    assert "Lisbon" in world.llm.requests[-1].messages[-1]["content"]
    assert "Lisbon" not in bot.output + world.bot.output
    async with open_store(None, world.folder) as store:
        assert await store.notes.all() == []
    assert b"Lisbon" not in (world.folder / "sayable.db").read_bytes()
