import pytest_asyncio

from tests.e2e.world import Server, open_world

# Tests tell what was said from what the voice server was asked for, and a line kept from another test is not asked for.
KEEPS_NO_LINES = {"bot.assistant.line_cache:MOST_SAMPLES": 0}


@pytest_asyncio.fixture
async def world(tmp_path):
    """Stand-ins, with no bot running yet."""
    async with open_world(tmp_path) as world:
        yield world


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_world(tmp_path_factory):
    async with (
        open_world(tmp_path_factory.mktemp("bot")) as world,
        world.running(constants=KEEPS_NO_LINES, ALLOW_DMS="true", LOG_LEVEL="DEBUG"),
    ):
        yield world


@pytest_asyncio.fixture(loop_scope="module")
async def server(shared_world):
    """A new server, which a bot that the module's tests share has just been invited to."""
    world = shared_world
    for log in (world.llm.replies, world.llm.requests, world.llm.uploads, world.edge.requests, world.web.queries):
        log.clear()
    server = Server(world)
    yield server
    for message in world.discord.messages.values():
        if message.author is world.discord.user and any(version.can_ping for version in message.versions):
            [owner] = message.allowed_mentions["users"]  # of a timer
            assert message.text.count(f"<@{owner}>") == 1 and not message.allowed_mentions["parse"]
    assert not world.discord.deprecated
    server.guild.bot.remove()
