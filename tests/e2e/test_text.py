"""/ask, mentions, and the commands that need no call."""

import pytest

from filters import SPOKEN_STAGES
from tests.e2e.world import Server, answer
from tests.samples import ogg, pdf, picture
from tests.standin.discord import File, Permission, RateLimit
from tests.standin.discord.members import CLICK_ROUND_TRIPS
from tests.standin.openai import Gate, Reply

pytestmark = pytest.mark.asyncio(loop_scope="module")
TIMER = {"action": "set", "when": "in 50 minutes"}


def last_prompt(server):
    return [message["content"] for message in server.world.llm.requests[-1].messages]


async def test_ask_streams_through_the_written_chain(server):
    gate = Gate()
    server.world.llm.replies.append(Reply("<think>Hm.</think>[happily] Hi @everyone, see", " this ", gate, "`a[0]`."))
    asked = await server.ben.command("ask", prompt="Hello")
    await asked.reply("Hi @everyone")
    gate.release()
    assert (await asked.reply("a[0]")).text == "Hi @everyone, see this `a[0]`."


async def test_ten_thousand_characters_arrive_whole_under_a_rate_limit(server):
    sentences = [f"Sentence number {index} is here to fill the space." for index in range(220)]
    server.guild.general.rate_limit = RateLimit(count=2, per_s=0.3)
    server.world.llm.replies.append(" ".join(sentences))
    asked = await server.ben.command("ask", prompt="Go long")
    await asked.reply(sentences[-1])
    assert len(asked.text) > 10_000 and asked.text.split() == " ".join(sentences).split()


async def test_long_code_becomes_a_file(server):
    code = "".join(f"value_{index} = {index}\n" for index in range(300))
    server.world.llm.replies.append(f"Here:\n```python\n{code}```\nDone.")
    asked = await server.ben.command("ask", prompt="Code")
    await asked.reply("Done.")
    [file] = [file for message in asked.messages if not message.deleted_at for file in message.files]
    assert file.name.endswith(".py") and file.data.decode().strip() == code.strip()


@pytest.mark.parametrize(
    ("reply", "kept", "told"),
    [
        (Reply(), "", "empty reply"),
        (Reply("So far so", end="cut"), "So far so", "cut off"),
        (Reply("So far so", end="drop"), "So far so", "cut off"),
        (Reply("So far so", end="length"), "So far so", "length limit"),
        (Reply("Well", end="content_filter"), "Well", "declined"),
        (Reply(status=401), "", "OPENAI_API_KEY"),
        (Reply("<think>Only this.</think>"), "", "lost my words"),
    ],
)
async def test_a_broken_reply_keeps_its_text_and_says_why(server, reply, kept, told):
    server.world.llm.replies.append(reply)
    assert (await answer(server.ben, "ask", told, prompt="Hello")).startswith(kept)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
async def test_an_attached_text_file_reaches_the_model(server, encoding):
    await answer(server.ben, "ask", "Okay.", prompt="Read", file=File("notes.txt", "Añade sal.".encode(encoding)))
    assert last_prompt(server)[-1] == "Ben: Read\n\nThe attached file notes.txt:\nAñade sal."


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (b"a" * 300_000, "256 KB"),
        (b" \n", "empty"),
    ],
    ids=["binary", "oversized", "blank"],
)
async def test_a_file_that_cannot_be_used_is_refused(server, data, told):
    assert told in await answer(server.ben, "ask", prompt="Read", file=File("notes.txt", data))
    assert not server.world.llm.requests


async def test_a_large_file_goes_whole_to_a_server_whose_context_is_unknown(server):
    text = await answer(server.ben, "ask", "only part", prompt="Read", file=File("notes.txt", b"word " * 40_000))
    assert text.startswith("Okay.") and last_prompt(server)[-1].count("word") == 40_000


async def test_a_private_question_stays_out_of_history(server):
    assert (await (await server.ben.command("ask", prompt="My secret", private=True)).reply()).ephemeral
    await answer(server.ana, "ask", "Okay.", prompt="What did Ben say?")
    assert last_prompt(server)[1:] == ["Ana: What did Ben say?"]


async def test_mentions_and_direct_messages_are_answered_and_other_messages_are_not(server):
    ben, llm = server.ben, server.world.llm
    llm.replies += ["In public.", "In private."]
    ben.write("Just chatting")
    server.guild.add_person("Robot", bot=True).write(f"{server.guild.bot.mention} beep")
    question = ben.write(f"{server.guild.bot.mention} hello")
    assert (await server.guild.general.wait_for_message("In public.")).reply_to is question
    ben.write("psst", where=ben.dm)
    await ben.dm.wait_for_message("In private.")
    assert [[m["content"] for m in request.messages[1:]] for request in llm.requests] == [["Ben: hello"], ["Ben: psst"]]


async def test_a_false_claim_is_replaced_by_a_real_lookup(server):
    world = server.world
    world.web.results = [("Scores", "https://example.org/scores", "The Otters won.")]
    world.llm.replies += ["Sorry, I don't have access to the internet. Try a newspaper.", "The Otters won."]
    text = await answer(server.ben, "ask", "Sources", prompt="Who won today?")
    assert text == "The Otters won.\n\nSources: <https://example.org/scores>"
    assert world.web.queries == ["Who won today?"]
    await answer(server.ben, "ask", "Okay.", prompt="Thanks")
    assert last_prompt(server)[1:] == ["Ben: Who won today?", "The Otters won.", "Ben: Thanks"]


async def test_with_the_web_off_the_admission_stays(server):
    await answer(server.ana, "settings", web=False)
    server.world.llm.replies.append("I can't browse the web.")
    await answer(server.ben, "ask", "I can't browse the web.", prompt="Who won today?")
    assert {"web_search", "read_page"}.isdisjoint(server.world.llm.requests[-1].tools) and not server.world.web.queries


async def test_only_participants_and_managers_export_or_clear_history(server):
    ben, cy = server.ben, server.guild.add_person("Cy")
    await answer(ben, "ask", "Okay.", prompt="Remember this")
    for command in ("transcript", "forget"):
        assert "Only people who took part" in await answer(cy, command)
    exported = await (await server.ana.command("transcript")).reply()
    assert exported.files[0].data.decode() == "Ben: Remember this\n\nSayable: Okay.\n"
    await answer(cy, "ask", "Okay.", prompt="Hi")
    assert (await (await cy.command("transcript")).reply()).files[0].data.decode() == "Cy: Hi\n\nSayable: Okay.\n"
    assert "forgotten" in await answer(ben, "forget")
    assert "no conversation" in await answer(ben, "transcript")


async def test_forget_everything_erases_one_members_choices_and_words(server):
    await answer(server.ben, "me", pace="patient")
    for person in (server.ben, server.ana):
        await answer(person, "ask", "Okay.", prompt="Hello")
    await answer(server.ben, "forget", everything=True)
    assert "Pace: normal" in await answer(server.ben, "me")
    await answer(server.ana, "ask", "Okay.", prompt="Again")
    assert last_prompt(server)[1:] == ["Ana: Hello", "Okay.", "Ana: Again"]


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("filters list", {}),
        ("filters set", {"chain": "spoken", "stage": "url", "enabled": False}),
        ("filters reset", {}),
        ("filters test", {"text": "x"}),
        ("settings", {"persona": "A pirate"}),
        ("glossary add", {"phrase": "a", "spoken": "b"}),
        ("glossary remove", {"phrase": "a"}),
        ("glossary list", {}),
    ],
)
async def test_manage_server_is_checked_in_code(server, command, options):
    assert "Manage Server" in await answer(server.ben, command, overridden=True, **options)


async def test_filter_switches(server):
    ana, llm = server.ana, server.world.llm
    listed = await ana.command("filters list")
    await listed.reply("head_tag")
    assert all(f"`{stage.name}` **on**" in listed.text for stage in SPOKEN_STAGES)
    assert [c["value"] for c in await ana.autocomplete("filters set", chain="written", stage="ta")] == [
        "citation",
        "audio_tag",
        "head_tag",
    ]
    assert "Its stages are" in await answer(ana, "filters set", chain="written", stage="url", enabled=False)
    await answer(ana, "filters set", chain="written", stage="reasoning", enabled=False)
    llm.replies += ["<think>Hm.</think>Hi."] * 2
    await answer(ana, "ask", "<think>Hm.</think>Hi.", prompt="Hello")
    await answer(ana, "filters reset")
    assert await answer(ana, "ask", "Hi.", prompt="Hello") == "Hi."


async def test_filters_test_shows_what_each_stage_changed(server):
    shown = await (await server.ana.command("filters test", text=r"# Tip\nSee **this** at https://a.example/b")).reply()
    assert shown.ephemeral and "`url` →" in shown.text and "`markdown` →" in shown.text and "`emoji`" not in shown.text
    assert "**The voice gets:** Tip. ⏎ See this at its official site" in shown.text
    assert r"**The caption gets:** \# Tip ⏎ See \*\*this\*\* at https\://a.example/b" in shown.text


async def test_the_glossary(server):
    ana = server.ana
    assert "cannot use that entry" in await answer(ana, "glossary add", phrase="(a", spoken="b", pattern=True)
    await answer(ana, "glossary add", phrase="SQL", spoken="ess queue ell")
    await answer(ana, "glossary add", phrase="sql", spoken="sequel")
    assert await answer(ana, "glossary list") == "sql → sequel"
    assert [choice["value"] for choice in await ana.autocomplete("glossary remove", phrase="s")] == ["sql"]
    assert "Removed" in await answer(ana, "glossary remove", phrase="SQL")
    assert "not in the glossary" in await answer(ana, "glossary remove", phrase="SQL")


async def test_settings_are_validated_shown_applied_and_reset(server):
    ana = server.ana
    assert "do not know that language" in await answer(ana, "settings", languages="en, xx", persona="Lost")
    assert "2 to 32 letters" in await answer(ana, "settings", names="!")
    shown = await answer(ana, "settings", persona="Talk like a pirate.", names="Polly, Cap", mode="always")
    assert "`names` Polly, Cap" in shown and "`mode` always" in shown
    await answer(ana, "ask", "Okay.", prompt="Hello")
    assert "Talk like a pirate." in last_prompt(server)[0]
    shown = await answer(ana, "settings", reset="persona")
    assert "`persona` none" in shown and "`mode` always" in shown
    assert "`mode` auto" in await answer(ana, "settings", reset="all")


async def test_an_allowed_role_limits_use_but_not_a_members_own_rights(server):
    role = server.guild.add_role("Talkers")
    await answer(server.ana, "settings", role=role)
    assert "Only members with the role" in await answer(server.ben, "ask", prompt="Hello")
    assert "do not listen" in await answer(server.ben, "me", listen=False)
    server.ben.update(roles=[role])
    await answer(server.ben, "ask", "Okay.", prompt="Hello")


async def test_one_member_cannot_queue_without_end(server):
    gate = Gate()
    server.world.llm.replies += [Reply(gate, "Done.")] * 3
    waiting = [await server.ben.command("ask", prompt="Slow") for _ in range(3)]
    await server.world.llm.requests.reaches(3)
    assert "too many questions" in await answer(server.ben, "ask", prompt="More")
    await answer(server.ana, "ask", "Okay.", prompt="Mine")
    gate.release()
    for asked in waiting:
        await asked.reply("Done.")


async def test_help_fits_one_message_in_the_readers_language(server):
    carmen = server.guild.add_person("Carmen", locale="es-ES")
    assert "/glossary" in await answer(server.ben, "help", "Talk to me")
    assert "/glossary" in await answer(carmen, "help", "Habla conmigo")


async def test_busy_servers_cannot_take_every_place_for_typed_questions(server):
    gate, llm, waiting = Gate(), server.world.llm, []
    llm.replies += [Reply(gate, "Done.")] * 12
    for person in (server.guild.add_person(f"Person {number}") for number in range(4)):
        waiting += [await person.command("ask", prompt="Slow") for _ in range(3)]
    await llm.requests.reaches(12)
    assert "too many questions" in await answer(server.ben, "ask", prompt="More")
    await answer(Server(server.world).ben, "ask", "Okay.", prompt="Elsewhere")
    gate.release()
    for asked in waiting:
        await asked.reply("Done.")


async def test_a_mention_of_the_bots_own_role_gets_a_hint_and_another_role_gets_nothing(server):
    guild = server.guild
    shared = guild.add_role("Gamers")
    guild.bot.update(roles=[guild.bot_role, shared])
    server.ben.write(f"<@&{shared.id}> anyone up?")
    mistaken = server.ben.write(f"<@&{guild.bot_role.id}> hello")
    hint = await guild.general.wait_for_message("mentioned my role")
    assert hint.reply_to is mistaken and guild.bot.mention in hint.text and guild.general.messages == [hint]


async def test_an_answer_fills_in_the_deferred_message_with_link_previews_off(server):
    server.world.llm.replies.append("See https://example.com/a.")
    asked = await server.ben.command("ask", prompt="Link?")
    assert (await asked.reply("example.com/a.")).suppresses_embeds and len(asked.messages) == 1


async def test_every_command_says_where_it_may_be_used(server):
    contexts = {name: command["contexts"] for name, command in server.world.discord.commands.items()}
    assert {name for name in contexts if contexts[name] == [0, 1]} == {
        "ask",
        "Ask Sayable",
        "forget",
        "help",
        "memory",
        "transcript",
    }
    assert all(where in ([0], [0, 1]) for where in contexts.values())


def has(label):
    return lambda message: label in [button["label"] for button in message.buttons]


async def known_to_bot(message):
    """The bot learns its message's id from the HTTP reply, which nobody could outrun by hand."""
    for _ in range(CLICK_ROUND_TRIPS):
        await message.channel.discord.gateway.caught_up()
    return message


async def mention(server, text, reply="Okay.", *, person=None, **message):
    """Gives the whole answer, once it is finished."""
    server.world.llm.replies.append(reply)
    asked = (person or server.ben).write(f"{server.guild.bot.mention} {text}", **message)
    finished = await asked.channel.wait_for_message(lambda sent: sent.reply_to is asked and not has("Stop")(sent))
    return await known_to_bot(finished)


async def test_a_reply_brings_along_a_message_that_discord_shows_the_bot(server):
    embed = {"title": "Raid", "fields": [{"name": "When", "value": "Friday"}]}
    files = [File("plan.txt", b"Bring rope.")]
    robot = server.guild.add_person("Robot", bot=True)
    posted = robot.write(f"For {server.guild.bot.mention}", embeds=[embed], files=files)
    await mention(server, "when is it?", reply_to=posted)
    assert last_prompt(server)[-1] == (
        "Ben: when is it?\n\nThis is about a message from Robot:\nFor @Sayable\nRaid\nWhen: Friday\n"
        "(Its files: plan.txt)\n\nThe attached file plan.txt:\nBring rope."
    )


async def test_a_reply_to_a_withheld_or_deleted_message_says_so_and_points_to_the_menu(server):
    hidden = server.ana.write("The password is swordfish")
    text = (await mention(server, "is that true?", reply_to=hidden)).text
    assert text.startswith("Okay.\n⚠️ Discord hides") and "Apps → Ask Sayable" in text
    assert "swordfish" not in str(last_prompt(server)) and "could be read" in last_prompt(server)[-1]
    hidden.delete()
    assert (await mention(server, "", reply_to=hidden)).text.startswith("The message that you replied to was deleted")
    assert len(server.world.llm.requests) == 1


async def test_a_reply_to_the_last_answer_goes_on_and_one_to_an_older_answer_quotes_it(server):
    ben, general = server.ben, server.guild.general
    first = await mention(server, "a fruit?", "Figs.")
    ben.write("what is 6 times 7?", reply_to=first)
    await general.wait_for_message("42")
    assert len(server.world.llm.requests) == 1
    await mention(server, "why?", reply_to=first)
    assert last_prompt(server)[-1] == "Ben: why?\n\nThis is about a message from Sayable:\nFigs."


async def test_a_reply_that_discord_hides_gets_one_hint_unless_its_ping_was_turned_off(server):
    ben, general = server.ben, server.guild.general
    by_command = await known_to_bot(await (await ben.command("ask", prompt="Hello")).reply(has("Regenerate")))
    first = ben.write("go on", reply_to=by_command)
    hint = await general.wait_for_message("Discord hides replies")
    ben.write("ha", reply_to=by_command)
    ben.write("look at this, Ana", reply_to=hint, pings=False)
    last = await mention(server, "go on", reply_to=by_command)
    assert hint.reply_to is first and general.messages == [by_command, hint, last]


async def test_the_menu_reads_anyones_message_with_or_without_a_question(server):
    ben, llm = server.ben, server.world.llm
    posted = server.ana.write(f"Hola {ben.mention}", files=[File("cat.png", picture(), "image/png")])
    asked = await (await ben.use_menu("Ask Sayable", posted)).submit(question="In *English*?")
    shown = await asked.reply("Okay.")
    assert shown.text.startswith(r"> **Ben:** In \*English\*? https://discord.com/channels/") and not shown.ephemeral
    assert "from Ana:\nHola @Ben" in last_prompt(server)[-1][0]["text"] and len(llm.requests[-1].images) == 1

    posted = server.ana.write("brb")
    asked = await (await ben.use_menu("Ask Sayable", posted)).submit(private=True)
    assert (await asked.reply("Okay.")).ephemeral
    assert last_prompt(server)[1:] == [
        "Ben: Explain this message briefly, or answer it if it is a question.\n\nThis is about a message from Ana:\nbrb"
    ]


async def test_a_file_whose_message_is_deleted_while_the_form_is_open_is_named(server):
    posted = server.ana.write("", files=[File("a.pdf", pdf("Hello"))])
    form = await server.ben.use_menu("Ask Sayable", posted)
    posted.delete()
    assert "a.pdf: its message was probably deleted" in (await (await form.submit()).reply()).text


async def test_a_thread_goes_on_from_its_exchange_until_that_is_forgotten(server):
    ben = server.ben
    await mention(server, "a colour?", "Teal.")
    thread = ben.start_thread("Fruit", starter=await mention(server, "a fruit?", "Figs."))
    await mention(server, "why?", "Sweet.", where=thread)
    await mention(server, "more?", where=thread, person=server.ana)
    assert last_prompt(server)[1:] == ["Ben: a fruit?", "Figs.", "Ben: why?", "Sweet.", "Ana: more?"]
    await answer(ben, "forget", "forgotten")
    await answer(ben, "ask", "Okay.", prompt="So?", where=thread)
    assert last_prompt(server)[1] == "(This thread is called “Fruit”.)\nIt began with a message from Sayable:\nFigs."


async def test_a_thread_shows_no_start_that_is_hidden_from_the_bot_or_from_the_asker(server):
    ben = server.ben
    thread = ben.start_thread("Plans", starter=server.ana.write("Secret plans"))
    assert "thread began with" in (await mention(server, "well?", where=thread)).text
    assert (await mention(server, "and?", where=thread)).text == "Okay."
    assert "from Ana that you cannot read" in last_prompt(server)[1]

    thread = server.ana.start_thread("Fruit", starter=await mention(server, "a fruit?", "Figs.", person=server.ana))
    server.guild.general.overwrite(ben, deny=Permission.READ_MESSAGE_HISTORY)
    await mention(server, "what was it?", where=thread)
    assert "Figs" not in str(last_prompt(server))


async def test_mentions_reach_the_model_as_names_but_not_a_hidden_channels(server):
    guild = server.guild
    cy, role = guild.add_person("Cy", nick="Captain"), guild.add_role("Crew")
    staff = guild.add_text_channel("staff")
    staff.overwrite(guild.everyone, deny=Permission.VIEW_CHANNEL)
    staff.overwrite(guild.bot, allow=Permission.VIEW_CHANNEL)
    text = f"tell {cy.mention} <@&{role.id}> <#{guild.general.id}> <#{staff.id}> <@1> <a:wave:22>"
    named = "Ben: tell @Captain @Crew #general #unknown-channel @unknown-user :wave:"
    await mention(server, text)
    assert last_prompt(server)[-1] == named
    await answer(server.ben, "ask", "Okay.", prompt=text)
    assert last_prompt(server)[-1] == named


async def test_several_files_need_no_question_and_one_that_fails_is_named(server):
    files = [
        File("menu.pdf", pdf("Leek soup", b""), "application/pdf"),
        File("locked.pdf", pdf("Secret", password="x"), "application/pdf"),
        File("main.ts", b"let a = 1", "video/mp2t"),
        File("Shot 10.22", picture(), "image/png"),
    ]
    text = (await mention(server, "", files=files)).text
    assert "1 of the 2 pages of menu.pdf" in text and "locked.pdf is encrypted" in text
    asked = last_prompt(server)[-1][0]["text"]
    assert asked.startswith("Ben: Tell me briefly what is in this.\n\nThe attached file menu.pdf:\n[Page 1]\nLeek soup")
    assert "let a = 1" in asked and "locked.pdf is encrypted" in asked
    await mention(server, "and its colour?")
    assert [media_type for media_type, _ in server.world.llm.requests[-1].images] == ["image/png"]


async def test_ask_takes_three_files_and_an_enormous_one_is_refused_unread(server):
    files = {option: File(f"{option}.txt", option.encode()) for option in ("file", "file2", "file3")}
    await answer(server.ben, "ask", "Okay.", prompt="Compare", **files)
    assert last_prompt(server)[-1].count("The attached file") == 3
    assert "limit of 20 MB" in await answer(server.ben, "ask", prompt="Read", file=File("a.pdf", bytes(21 << 20)))


async def test_a_model_that_cannot_see_says_so_and_the_channel_carries_on(server, monkeypatch):
    monkeypatch.setattr(server.world.llm, "blind", (400, "messages[1].content must be a string"))
    await answer(server.ben, "ask", "cannot see pictures", prompt="What is it?", file=File("a.png", picture()))
    assert await answer(server.ben, "ask", "Okay.", prompt="Hello") == "Okay."


async def test_a_voice_message_is_the_question_unless_its_speaker_opted_out(server, monkeypatch):
    ana, ben, llm = server.ana, server.ben, server.world.llm
    monkeypatch.setattr(llm, "hear", lambda upload: "Name a *fruit*.")
    ben.send_voice_message(ogg(), where=ben.dm)
    assert (await ben.dm.wait_for_message("Okay.")).text == "> **Ben:** Name a \\*fruit\\*.\nOkay."
    assert last_prompt(server)[-1] == "Ben: Name a *fruit*."

    posted = ana.send_voice_message(ogg())
    await (await (await ben.use_menu("Ask Sayable", posted)).submit()).reply("Okay.")
    assert last_prompt(server)[-1].endswith("recording voice-message.ogg:\nName a *fruit*.")
    for opt_in, choices in ((True, {}), (False, {"listen": False})):
        await answer(ana, "settings", opt_in=opt_in)
        await answer(ana, "me", **choices)
        await (await (await ben.use_menu("Ask Sayable", posted)).submit()).reply("whom I do not listen to")
    assert len(llm.uploads) == 2


async def test_only_the_asker_or_a_manager_stops_an_answer_and_its_text_stays(server):
    llm = server.world.llm
    llm.replies.append(Reply("Once upon a time there was ", Gate(), "a frog."))
    shown = await (await server.ben.command("ask", prompt="A story")).reply("there")
    refused = await server.guild.add_person("Cy").click(shown, "Stop")
    assert (await refused.reply("Only the person who asked")).ephemeral and not llm.requests[0].ended.is_set()
    stopped = await server.ana.click(shown, "Stop")
    await llm.requests[0].hung_up.wait()
    text = (await stopped.reply(has("Regenerate"))).text
    assert text.startswith("Once upon a time there") and text.endswith(" ✂️ *(cut off)*")


async def test_regenerate_replaces_the_messages_and_the_exchange_and_a_failure_loses_neither(server):
    ben, llm, general = server.ben, server.world.llm, server.guild.general
    llm.replies.append("Long. " * 400 + "\n```py\n" + "x = 1\n" * 400 + "```")
    asked = await ben.command("ask", prompt="A fruit?", file=File("list.txt", b"Figs, plums"))
    last = await asked.reply(has("Regenerate"))
    assert len(asked.messages) > 1 and last.files
    later = await mention(server, "a colour?", "Teal.")

    llm.replies += ["Plums.", Reply(status=401)]
    await (await ben.click(last, "Regenerate")).reply(lambda sent: sent.text == "Plums." and has("Regenerate")(sent))
    question = "Ben: A fruit?\n\nThe attached file list.txt:\nFigs, plums"
    assert last_prompt(server)[1:] == [question] and not last.files
    assert [message for message in general.messages if not message.deleted_at] == [last, later]
    await (await ben.click(last, "Regenerate")).reply(lambda sent: sent.text.startswith("Plums.\n⚠️"))
    await mention(server, "so?")
    assert last_prompt(server)[1:] == [question, "Plums.", "Ben: a colour?", "Teal.", "Ben: so?"]


@pytest.mark.parametrize(
    ("end", "kept", "told"),
    [
        ("drop", "Figs.", "could not answer. It broke off."),
        ("content_filter", "Figs.", "declined"),
        ("length", "Plums and", "length limit"),
    ],
)
async def test_a_second_try_that_breaks_midway_gives_way_to_the_first(server, end, kept, told):
    shown = await mention(server, "a fruit?", "Figs.")
    server.world.llm.replies.append(Reply("Plums and", end=end))
    again = await server.ben.click(shown, "Regenerate")
    text, warning = (await again.reply(lambda sent: "⚠️" in sent.text and has("Regenerate")(sent))).text.splitlines()
    assert text == kept and told in warning
    await mention(server, "so?")
    assert last_prompt(server)[1:] == ["Ben: a fruit?", kept, "Ben: so?"]


async def test_a_second_try_that_only_thinks_leaves_the_first_as_it_was_shown(server):
    ben, world = server.ben, server.world
    world.web.results = [("Scores", "https://example.org/scores", "The Otters won.")]
    world.llm.replies += [Reply(calls=[("web_search", {"query": "scores"})]), "The Otters won."]
    shown = await (await ben.command("ask", prompt="Who won?")).reply(has("Regenerate"))
    first, gate = shown.text, Gate()
    world.llm.replies.append(Reply("<think>Let me see.", gate, "</think>"))
    again = await ben.click(shown, "Regenerate")
    await again.reply(has("Stop"))
    gate.release()
    assert (await again.reply(has("Regenerate"))).text == first and "example.org" in first
    await mention(server, "so?")
    assert last_prompt(server)[1:] == ["Ben: Who won?", "The Otters won.", "Ben: so?"]


async def test_an_answer_that_did_something_cannot_be_regenerated(server):
    set_by_wording = await mention(server, "set a timer for 50 minutes", Reply(calls=[("timers", TIMER)]))
    set_by_model = await mention(server, "the roast needs most of an hour, so nudge me", "Done.")
    assert "50 minutes" in set_by_wording.text and "🔧 Used `timers`: " in set_by_model.text
    assert not set_by_wording.buttons and not set_by_model.buttons


async def test_dice_that_the_model_rolled_cannot_be_rolled_again(server):
    server.world.llm.replies.append(Reply(calls=[("dice", {"dice": "1d20"})]))
    rolled = await mention(server, "does my arrow hit the troll?", "We shall see.")
    assert "Used `dice`" in rolled.text and not rolled.buttons


async def test_a_private_answer_regenerates_in_private_until_its_asker_is_erased(server):
    ben = server.ben
    shown = await (await ben.command("ask", prompt="My secret", private=True)).reply(has("Regenerate"))
    server.world.llm.replies.append("Again. " * 400 + "End.")
    again = await ben.click(shown, "Regenerate")
    last = await again.reply(lambda sent: "End." in sent.text and has("Regenerate")(sent))
    assert last is not shown and last.ephemeral
    await answer(ben, "forget", everything=True)
    await server.world.discord.until(lambda: not last.buttons)
    assert len(server.world.llm.requests) == 2


async def test_forgetting_takes_the_button_off_an_answer_and_erasing_stops_one(server):
    ben, llm = server.ben, server.world.llm
    shown = await mention(server, "hello")
    await answer(ben, "forget", "forgotten")
    await server.world.discord.until(lambda: not shown.buttons)
    llm.replies.append(Reply("Once upon a time there was ", Gate(), "a frog."))
    asked = await ben.command("ask", prompt="A story")
    await asked.reply("there")
    await answer(ben, "forget", "`/usage`", everything=True)
    await asked.reply(lambda sent: "cut off" in sent.text and not sent.buttons)


async def test_erasing_takes_someones_message_out_of_the_questions_about_it(server, monkeypatch):
    ana, ben, llm = server.ana, server.ben, server.world.llm
    await (await (await ben.use_menu("Ask Sayable", ana.write("I quit"))).submit()).reply(has("Regenerate"))
    gate = Gate()

    async def hear(upload):
        gate.reached.set()
        await gate.released.wait()
        return "I really do."

    monkeypatch.setattr(llm, "hear", hear)
    under_way = await (await ben.use_menu("Ask Sayable", ana.send_voice_message(ogg()))).submit()
    await gate.reached.wait()
    await answer(ana, "forget", everything=True)
    gate.release()
    await under_way.reply("I dropped that question")
    await mention(server, "so?")
    assert last_prompt(server)[1:] == ["Ben: so?"] and len(llm.requests) == 2


async def test_a_forwarded_message_is_read_but_not_a_forwarded_voice(server):
    ana, ben = server.ana, server.ben
    ben.forward(ana.write("Raid on Friday"), ben.dm)
    await ben.dm.wait_for_message("Okay.")
    assert last_prompt(server)[-1].endswith("A forwarded message:\nRaid on Friday")
    voice = ana.send_voice_message(ogg())
    ben.forward(voice, ben.dm)
    await ben.dm.wait_for_message("forwarded voice message")
    posted = ben.forward(voice, server.guild.general)
    await (await (await ben.use_menu("Ask Sayable", posted)).submit()).reply("forwarded voice message")
    assert not server.world.llm.uploads and len(server.world.llm.requests) == 1


async def test_a_mention_inside_a_sentence_stays_as_the_bots_name(server):
    ben, general, me = server.ben, server.guild.general, server.guild.bot.mention
    ben.write(f"is {me} smarter than {server.ana.mention}?")
    await general.wait_for_message("Okay.")
    assert last_prompt(server)[-1] == "Ben: is @Sayable smarter than @Ana?"
    for text, result in ((f"hey {me}, what is 6 times 7?", "42"), (f"what is 6 times 8, {me}?", "48")):
        ben.write(text)
        await general.wait_for_message(result)
    assert len(server.world.llm.requests) == 1


async def test_a_mention_where_the_bot_may_not_write_costs_nothing_and_is_explained_once(server):
    ben, guild = server.ben, server.guild
    thread, silent = ben.start_thread("Plans"), guild.add_text_channel("silent")
    guild.general.overwrite(guild.bot, deny=Permission.SEND_MESSAGES_IN_THREADS)
    silent.overwrite(guild.bot, deny=Permission.SEND_MESSAGES)
    for where in (thread, thread, silent):
        ben.write(f"{guild.bot.mention} hello", where=where)
    await ben.dm.wait_for_message(f"<#{thread.id}>, where I lack Send Messages in Threads.")
    await ben.dm.wait_for_message(f"<#{silent.id}>, where I lack Send Messages.")
    await mention(server, "and here?")
    assert len(ben.dm.messages) == 2 and len(server.world.llm.requests) == 1


async def test_a_button_from_before_a_restart_says_so_and_goes(server):
    shown = await mention(server, "hello")
    shown.buttons[0]["custom_id"] = "sayable:answer:regenerate:0123456789abcdef"
    assert (await (await server.ben.click(shown, "Regenerate")).reply("restarted")).ephemeral
    assert (shown.text, shown.buttons) == ("Okay.", [])


@pytest.mark.parametrize("by_command", [False, True])
async def test_an_answer_whose_channel_is_deleted_goes_to_the_asker(server, by_command):
    ben, channel, gate = server.ben, server.guild.add_text_channel("brief"), Gate()
    server.world.llm.replies.append(Reply("So far ", gate, "so good."))
    if by_command:
        await ben.command("ask", prompt="Hello", where=channel)
    else:
        ben.write(f"{server.guild.bot.mention} hello", where=channel)
    await channel.wait_for_message("So")
    channel.delete()
    await known_to_bot(channel.messages[0])
    gate.release()
    await ben.dm.wait_for_message(lambda sent: sent.text == "So far so good." and not sent.buttons)
    assert "channel where you asked was deleted" in ben.dm.messages[0].text and len(ben.dm.messages) == 2


async def test_a_spoken_answer_says_who_asked_and_stop_frees_the_call(server):
    ana, edge, llm = server.ana, server.world.edge, server.world.llm

    async def voiced(text):
        while text not in [request.text for request in edge.requests]:
            await edge.requests.reaches(len(edge.requests) + 1)

    ana.update(nick="**Ana**")
    await server.join(ana)
    llm.replies += [Reply("First. Then ", Gate(), "never."), "Second."]
    shown = await (await ana.command("ask", prompt="Count", speak=True)).reply("First.")
    await voiced("Answering a question from Ana.")
    await ana.click(shown, "Stop")
    await answer(ana, "ask", "Second.", prompt="Go on", speak=True)
    await voiced("Second.")
    assert "never" not in shown.text


async def test_removing_the_bot_stops_an_answer_that_is_being_written(shared_world):
    server, gate, llm = Server(shared_world), Gate(), shared_world.llm
    llm.replies.clear()
    llm.replies.append(Reply("Part one. ", gate, "Part two."))
    await server.ben.command("ask", prompt="Tell me a story.")
    await gate.reached.wait()
    server.guild.bot.remove()
    await llm.requests[-1].hung_up.wait()
    assert not gate.released.is_set()
