"""Calls, with a scripted recogniser and model."""

import time

import numpy as np
import pytest

from bot.phrases import phrase
from tests.e2e.world import answer, status_comes_to
from tests.standin.discord import Permission
from tests.standin.openai import Gate, Reply

pytestmark = pytest.mark.asyncio(loop_scope="module")

LONG = "First comes this. " + "Then there is a long sentence that takes a good while to say out loud. " * 3


def said(server):
    """Pieces are asked for together, so they reach the voice in any order."""
    return {request.text for request in server.world.edge.requests}


async def test_voice_and_text_share_one_channels_history_and_no_other(server):
    llm, ana = server.world.llm, server.ana
    await server.join(ana)
    await server.say(ana, "My cat is called Miso.", "Nice name.")
    await server.lounge.wait_for_message("Nice name.")
    await server.finished(ana)
    await answer(ana, "ask", "Okay.", prompt="What is she called?")
    await answer(ana, "ask", "Okay.", prompt="And here?", where=server.guild.general)

    in_lounge, elsewhere = ([m["content"] for m in request.messages[1:]] for request in llm.requests[-2:])
    assert in_lounge == ["Ana: My cat is called Miso.", "Nice name.", "Ana: What is she called?"]
    assert elsewhere == ["Ana: And here?"]
    assert "read aloud" in llm.requests[0].messages[0]["content"]
    assert 'In the call with you: "Ana".' in llm.requests[0].messages[0]["content"]
    assert "read aloud" not in llm.requests[-1].messages[0]["content"]
    status = await answer(ana, "status")
    assert all(part in status for part in ("answered", "recognition", "model", "voice", "end-to-end"))
    assert "Miso" not in server.world.bot.output


async def test_stop_cuts_voice_caption_and_history_and_keeps_the_link(server):
    ana, gate = server.ana, Gate()
    card = await server.join(ana)
    await server.say(ana, "Tell me.", Reply(LONG, "See https://example.com/a now. Unheard words. ", gate, "Never."))
    await ana.ear.until(lambda: len(ana.ear.frames) > 45)
    assert "Only the people in it" in await answer(server.ben, "stop")
    assert "Stopped" in (await (await ana.click(card, "Stop")).reply()).text
    await server.finished(ana)
    await server.world.llm.requests[0].hung_up.wait()

    caption = await server.lounge.wait_for_message("cut off")
    assert "First comes this." in caption.text and "https://example.com/a" in caption.text
    assert "Unheard" not in caption.text
    transcript = (await (await ana.command("transcript")).reply()).files[0].data.decode()
    assert "[cut off]" in transcript and "https://example.com/a" in transcript and "Unheard" not in transcript
    await answer(ana, "leave")
    await server.world.discord.until(lambda: server.guild.bot.voice_channel is None)


async def test_a_group_needs_the_name_and_bots_do_not_count(server):
    ana, llm = server.ana, server.world.llm
    await server.join(ana, server.guild.add_person("Jukebox", bot=True))
    server.guild.bot.update(nick="Nova")
    await server.say(ana, "Hello.", "Hi.")
    await server.finished(ana)
    server.ben.join(server.lounge)
    await server.say(server.ben, "Did you see the game?")
    await status_comes_to(server.ben, "not addressed")
    await server.say(server.ben, "Who won, Nova?", "Otters.")
    await server.lounge.wait_for_message("Otters.")

    assert "Nova" in llm.uploads[-1].fields["prompt"]
    assert "game" not in str([request.messages for request in llm.requests])
    assert not any("game" in message.text for message in server.lounge.messages)


async def test_an_opted_out_member_is_not_heard_until_they_opt_in(server):
    ben = server.ben
    card = await server.join(ben)
    assert all(part in card.text for part in ("Sayable", "chosen by the bot's owner", "Captions go to", "never stored"))
    assert card.embeds and "127.0.0.1" not in card.text
    await (await ben.click(card, "Don't listen to me")).reply()
    await server.say(ben, "Secret.")
    assert "no consent" in await status_comes_to(ben, "opted out")
    assert not server.world.llm.uploads
    await answer(ben, "me", listen=True)
    await server.say(ben, "Leave.")
    await server.world.discord.until(lambda: server.guild.bot.voice_channel is None)
    assert not server.world.llm.requests


async def test_a_server_can_require_opt_in(server):
    await answer(server.ana, "settings", opt_in=True)
    card = await server.join(server.ben)
    assert "opted out" in await answer(server.ben, "status")
    await (await server.ben.click(card, "Listen to me")).reply()
    assert "heard no speech" in await answer(server.ben, "status")


async def test_a_role_given_or_taken_during_a_call_counts(server):
    role = server.guild.add_role("Talkers")
    await answer(server.ana, "settings", role=role)
    await server.join(server.ana, server.ben)
    for roles, told in (([], "lack the role"), ([role], "heard no speech"), ([], "lack the role")):
        server.ben.update(roles=roles)
        assert told in await answer(server.ben, "status")


async def test_each_channel_that_cannot_be_joined_is_explained(server):
    ben, guild = server.ben, server.guild
    assert "Join a voice channel first" in await answer(ben, "join")
    ben.join(guild.add_voice_channel("Booth", user_limit=1))
    assert "is full" in await answer(ben, "join")
    ben.join(guild.add_stage_channel())
    assert "stage" in await answer(ben, "join")
    server.lounge.overwrite(guild.bot, deny=Permission.SPEAK)
    ben.join(server.lounge)
    assert "Speak" in await answer(ben, "join")
    assert guild.bot.requests == []


async def test_only_a_manager_takes_the_bot_from_an_occupied_call(server):
    other, cy = server.guild.add_voice_channel("Other"), server.guild.add_person("Cy")
    await server.join(server.ben)
    cy.join(other)
    assert "Only the people in it" in await answer(cy, "join")
    server.ana.join(other)
    await answer(server.ana, "join", "listening")
    await server.guild.bot.in_call(other)
    await server.say(cy, "Sayable, are you here?", "Here I am.")
    await other.wait_for_message("Here I am.")


async def test_a_forbidden_chat_is_reported_and_the_voice_does_not_point_to_it(server):
    server.lounge.overwrite(server.guild.bot, deny=Permission.SEND_MESSAGES)
    assert "cannot post captions" in (await server.join(server.ana)).text
    await server.say(server.ana, "Code?", "Here.\n```\nx = 1\n```")
    await server.finished(server.ana)
    assert said(server) == {"Here."}


async def test_a_stalled_chat_does_not_hold_up_the_voice(server):
    await server.join(server.ana)
    server.lounge.delay_s = 3600
    for words in ("One.", "Two."):
        began = await server.say(server.ana, "Count.", words)
        await server.finished(server.ana, since=began)
    assert said(server) == {"One.", "Two."} and len(server.lounge.messages) == 1


async def test_a_cue_changes_the_audio_and_is_never_read_or_shown(server):
    ana, levels = server.ana, []
    await server.join(ana)
    for reply in ("This is a secret.", "[whispers] This is a secret."):
        began = await server.say(ana, "Tell me.", reply)
        await server.finished(ana, since=began)
        levels.append(np.percentile([level for _, level in ana.ear.levels(began)], 75))
    assert levels[1] < levels[0] * 0.8
    assert "whispers" not in str([said(server), server.lounge.messages])


async def test_the_voice_can_be_chosen_and_previews_itself(server):
    ana = server.ana
    assert [choice["value"] for choice in await ana.autocomplete("voice", voice="guy")] == ["en-US-GuyNeural"]
    assert "en-US-GuyNeural" in await answer(ana, "voice", "no voice called", voice="en-US-Gay")
    await server.join(ana)
    await answer(ana, "voice", voice="fr-FR-DeniseNeural", volume=0.5)
    await server.finished(ana)
    assert server.world.edge.requests[-1].voice == "fr-FR-DeniseNeural"
    ana.ear.clear()
    await answer(ana, "voice", voice="en-us-guyneural", speed=1.5, volume=0.5)
    await server.finished(ana)
    request = server.world.edge.requests[-1]
    assert (request.voice, request.speed) == ("en-US-GuyNeural", 1.5)
    assert max(level for _, level in ana.ear.levels()) == pytest.approx(0.106, rel=0.15)


async def test_a_members_language_reaches_recogniser_prompt_voice_and_own_lines(server):
    ben, world = server.ben, server.world
    assert "Klingon" in await answer(ben, "me", languages="Klingon")
    await answer(ben, "me", languages="Español")
    assert "Estoy escuchando" in (await server.join(ben)).text
    await server.say(ben, "¿Dónde está la guía?", "La guía está en https://example.com/guia.")
    await world.edge.requests.reaches(2)
    assert world.llm.uploads[-1].fields["language"] == "es"
    assert "Spanish" in world.llm.requests[-1].messages[0]["content"]
    assert said(server) == {"La guía está en su web oficial.", "Te lo dejo en el chat."}
    assert all(request.voice.startswith("es-") or "Multilingual" in request.voice for request in world.edge.requests)


async def test_switches_and_the_glossary_change_the_next_spoken_reply(server):
    ana = server.ana
    await server.join(ana)
    await answer(ana, "glossary add", phrase="nginx", spoken="engine ex")
    await answer(ana, "filters set", chain="spoken", stage="shorthand", enabled=False)
    await server.say(ana, "Which?", "Use nginx lol.")
    await server.lounge.wait_for_message("Use nginx lol.")
    await server.finished(ana)
    assert said(server) == {"Use engine ex lol."}
    assert "nginx" in server.world.llm.uploads[-1].fields["prompt"]


async def test_ask_can_speak_and_a_fence_open_across_a_tool_call_stays_unspoken(server):
    ana, world = server.ana, server.world
    assert "not in a voice channel" in await answer(ana, "ask", prompt="Hi", speak=True)
    await server.join(ana)
    world.web.results = [("Guide", "https://example.org/guide", "A snippet.")]
    world.llm.replies += [
        Reply("Sure.\n```py\nalpha = 1\n", calls=[("web_search", {"query": "x"})]),
        "beta = 2\n```\nDone.",
    ]
    text = await answer(ana, "ask", "Sources", prompt="Code please", speak=True)
    await server.finished(ana)
    assert "```py\nalpha = 1\nbeta = 2\n```" in text and "<https://example.org/guide>" in text
    assert said(server) == {"Answering a question from Ana.", "Sure.", "Done.", "I've put that in the chat."}


async def test_a_recogniser_that_fails_is_reported_and_the_call_carries_on(server):
    ana, llm = server.ana, server.world.llm
    await server.join(ana)
    llm.audio_fault = 401
    await server.say(ana, "Hello.")
    await server.lounge.wait_for_message("could not make out")
    assert "engine's error" in await answer(ana, "status")
    llm.audio_fault = None
    await server.say(ana, "Hello.", "Back again.")
    await server.lounge.wait_for_message("Back again.")


async def test_captions_follow_the_servers_mode_and_channel_and_escape_what_they_echo(server):
    general, mallory = server.guild.general, server.guild.add_person("Mallory", nick="**@everyone** [x](y)")
    await answer(server.ana, "settings", caption_channel=general)
    await server.join(mallory)
    await server.say(mallory, "Is `a` <@1> # big?", "Yes.")
    heading = (await general.wait_for_message("Yes.")).text.splitlines()[0]
    assert heading == "> **\\*\\*@\u200beveryone\\*\\* \\[x\\](y):** Is \\`a\\` \\<@1\\> \\# big?"
    await server.finished(mallory)
    await answer(server.ana, "settings", captions="reply")
    since = time.monotonic()
    await server.say(mallory, "Private words.", "Only this.")
    assert (await general.wait_for_message("Only this.", since)).text == "Only this."


async def test_a_rejoin_keeps_the_conversation_and_a_kick_ends_the_call(server):
    ana, bot, discord = server.ana, server.guild.bot, server.world.discord
    await server.join(ana)
    await server.finished(ana, await server.say(ana, "My cat is Miso.", "Nice."))
    before = bot.connection
    bot.close_voice(4006)
    await discord.until(lambda: bot.connection not in (None, before))
    await bot.in_call()
    await server.finished(ana, await server.say(ana, "Her name?", "Miso."))
    assert server.world.llm.requests[-1].messages[1]["content"] == "Ana: My cat is Miso."
    assert "Rejoins: 1" in await answer(ana, "status")

    bot.kick()
    joins = len(bot.requests)
    await status_comes_to(ana, "not in a voice channel")
    assert not any(bot.requests[joins:])
    await server.join(ana)
    await server.finished(ana, await server.say(ana, "Still there?", "Yes."))


async def test_status_tells_of_speech_that_cannot_be_decrypted(server):
    await server.join(server.ana)
    server.ana.client.encrypts = False
    await server.say(server.ana, "Hello.")
    await status_comes_to(server.ana, "utterance: undecryptable")
    assert not server.world.llm.uploads


async def test_a_pattern_that_runs_too_long_is_disabled_and_reported(server):
    await answer(server.ana, "glossary add", "Added", phrase="q(z|zz)+y", spoken="x", pattern=True)
    server.world.llm.replies.append(f"Well q{'z' * 80}ay then.")
    assert "then." in await answer(server.ana, "ask", "too slow", prompt="Scream")
    while "disabled" not in await answer(server.ana, "glossary list"):
        pass


async def test_it_says_when_discord_itself_keeps_it_mute_or_deaf(server):
    bot, afk = server.guild.bot, server.guild.add_afk_channel()
    bot.moderate(mute=True)
    await server.join(server.ana)
    await server.lounge.wait_for_message("has muted me")
    bot.moderate(deaf=True)
    await server.lounge.wait_for_message("has deafened me")
    assert "has deafened me" in await answer(server.ana, "status")
    bot.moderate(mute=False, deaf=False)
    assert "moderator" not in await answer(server.ana, "status")
    bot.drag(afk)
    await afk.wait_for_message("the AFK channel")


async def test_its_commands_are_offered_only_where_it_is_a_member(server):
    assert {tuple(command["integration_types"]) for command in server.world.discord.commands.values()} == {(0,)}


async def test_a_stall_inside_a_spoiler_is_told_of_and_gives_nothing_away(server):
    gate, ana = Gate(), server.ana
    await server.join(ana)
    await server.say(ana, "Who did it?", Reply("||The butler did", gate, " it.||"))
    caption = await server.lounge.wait_for_message("Waiting for the model")
    assert caption.text.splitlines()[1:] == ["||The butler||", phrase("caption.waiting", "en")]
    await server.finished(ana)
    released_at = time.monotonic()
    gate.release()
    await server.lounge.wait_for_message("did it.||")
    await server.finished(ana, released_at)
    assert caption.text.splitlines()[1:] == ["||The butler did it.||"]
    lines = [phrase("say.waiting", "en"), phrase("say.in_chat", "en")]
    assert [request.text for request in server.world.edge.requests] == lines
