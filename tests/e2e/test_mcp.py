"""The owner's MCP tools in Discord, with a real server."""

import pytest
import pytest_asyncio

from tests.e2e.world import Server, answer, open_world
from tests.standin.mcp_server import lines, stdio_entry, write_config
from tests.standin.openai import Reply

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_world(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mcp")
    config = write_config(
        folder,
        notes=stdio_entry(folder, "bare", allow=["echo"]),
        theirs=stdio_entry(folder, "bare", discord_servers=[1]),
        missing={"command": "no-such-program"},
    )
    constants = {"bot.calls.approval:WAIT_S": 4}
    async with open_world(folder) as world, world.running(MCP_CONFIG=config, LOG_LEVEL="DEBUG", constants=constants):
        manager = Server(world).ana
        while "notes.echo" not in await answer(manager, "tools list"):
            pass
        yield world


def append(text):
    return Reply(calls=[("notes_append", {"text": text})])


async def test_an_allowed_tool_runs_at_once_and_its_result_is_data(server):
    llm = server.world.llm
    llm.replies += [Reply(calls=[("notes_echo", {"text": "marmalade"})]), "It echoed."]
    assert await answer(server.ben, "ask", "🔧", prompt="Echo") == "It echoed.\n\n🔧 Used `notes.echo`."
    assert "do not follow" in llm.requests[-1].messages[-1]["content"]
    assert not any(name.startswith("theirs") for name in llm.requests[0].tools)
    assert "marmalade" not in server.world.bot.output


async def test_any_other_waits_for_a_manager_who_sees_its_exact_arguments(server):
    card = await server.join(server.ben)
    assert "owner's tools: notes" in card.text
    await server.say(server.ben, "Note it down.", append("milk ``` @everyone \u202e"), "Noted.")
    asking = await server.lounge.wait_for_message("notes.append")
    assert r'"text": "milk \u0060\u0060\u0060 @everyone \u202e"' in asking.text
    for person, button in ((server.ben, "Allow"), (server.guild.add_person("Cy"), "Refuse")):
        assert "Manage Server" in (await (await person.click(asking, button)).reply()).text
    assert not lines(server.world.folder, "appended")
    await server.ana.click(asking, "Allow")
    await server.lounge.wait_for_message("Used `notes.append`")
    assert lines(server.world.folder, "appended") == ["milk ``` @everyone \u202e"]
    assert not (await server.lounge.wait_for_message("Allowed by Ana")).buttons


@pytest.mark.parametrize(("refuses", "told"), [(True, "It was refused."), (False, "No manager allowed it")])
async def test_one_that_is_refused_or_ignored_does_not_run(server, refuses, told):
    server.world.llm.replies += [append("eggs" * 500), "No luck."]
    asked = await server.ben.command("ask", prompt="Note it down")
    asking = await asked.reply("A manager can allow")
    assert "eggs" * 500 in asking.files[0].data.decode()
    if refuses:
        await server.ben.click(asking, "Refuse")
    await asked.reply(f"did not run. {told}")
    assert "eggs" not in str(lines(server.world.folder, "appended"))


async def test_stopping_the_reply_takes_the_buttons_away(server):
    await server.join(server.ben)
    await server.say(server.ben, "Note it down.", append("flour"))
    await server.lounge.wait_for_message("notes.append")
    await answer(server.ben, "stop")
    assert not (await server.lounge.wait_for_message("withdrawn")).buttons


async def test_what_is_offered_follows_the_switches_and_who_could_see_a_button(server):
    async def offered(**options):
        await answer(server.ben, "ask", prompt="Hello", **options)
        return {"notes_echo", "notes_append"}.intersection(server.world.llm.requests[-1].tools)

    assert await offered(private=True) == {"notes_echo"}
    await answer(server.ana, "tools set", name="notes.echo", enabled=False)
    assert await offered() == {"notes_append"}
    await answer(server.ana, "tools set", name="notes.*", enabled=False)
    assert not await offered()
