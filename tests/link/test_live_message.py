import asyncio
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from discord.utils import MISSING

from bot.link.live_message import EDIT_INTERVAL_S, RETRIES, LiveMessage

CODE = "print('a line of code')\n" * 200
PARAGRAPHS = [f"{letter} " * 700 + "end." for letter in "abc"]


def failure(kind, status):
    return kind(SimpleNamespace(status=status, reason=""), "")


class Post:
    """Takes an edit as `discord.Message` does."""

    def __init__(self, channel, text, files, previews):
        self.home, self.text, self.previews = channel, text, previews
        self.files = {file.filename: file.fp.read().decode() for file in files}

    async def edit(self, *, content, attachments, suppress=False):
        await self.home.request(self, attachments)
        self.text, self.previews = content, not suppress
        if attachments is not MISSING:
            self.files = {file.filename: file.fp.read().decode() for file in attachments}

    async def delete(self):
        await self.home.request(self)
        self.home.posts = [post for post in self.home.posts if post is not self]


class WebhookPost(Post, discord.WebhookMessage):
    async def edit(self, *, content, attachments):
        await super().edit(content=content, attachments=attachments, suppress=not self.previews)

    __eq__ = object.__eq__


class Channel:
    def __init__(self, kind):
        self.kind, self.posts, self.requests = kind, [], 0
        self.failure, self.allows_files = None, True
        self.answering = asyncio.Event()
        self.answering.set()

    @property
    def texts(self):
        return [post.text for post in self.posts]

    async def request(self, post=None, files=()):
        self.requests += 1
        await self.answering.wait()
        if self.failure:
            raise self.failure
        if files and not self.allows_files:
            raise failure(discord.Forbidden, 403)
        if post and post not in self.posts:
            raise failure(discord.NotFound, 404)

    async def send(self, *, content, files=(), suppress_embeds=False):
        await self.request(files=files)
        self.posts.append(self.kind(self, content, files, not suppress_embeds))
        return self.posts[-1]


@pytest.fixture(params=[Post, WebhookPost])
def channel(request):
    return Channel(request.param)


@pytest.fixture
def errors():
    return []


@pytest.fixture
def live(channel, errors):
    return LiveMessage(channel.send, on_error=errors.append)


@pytest.fixture
async def elapse(monkeypatch):
    """Stops the loop's clock, which then moves only when this is called."""
    now_s = 0.0
    monkeypatch.setattr(asyncio.get_running_loop(), "time", lambda: now_s)

    async def move(seconds=EDIT_INTERVAL_S + 0.01):
        nonlocal now_s
        now_s += seconds
        for _ in range(10):
            await asyncio.sleep(0)

    return move


async def test_the_first_words_leave_at_once_and_edits_are_merged(live, channel, elapse):
    live.show(" ")
    await elapse(0)
    for count in range(1, 101):
        live.show("word " * count)
        await elapse(0.1)
        assert channel.posts
    assert 8 <= channel.requests <= 9
    await elapse()
    assert channel.texts == [("word " * 100).strip()]
    assert not channel.posts[0].previews


async def test_finishing_does_not_wait_for_the_interval_and_leaves_no_task(live, channel, elapse):
    before = asyncio.all_tasks()
    live.show("One")
    await elapse(0)
    live.show("One two")
    finishing = asyncio.create_task(live.finish())
    await elapse(0)
    assert finishing.done()
    assert (channel.texts, channel.requests) == (["One two"], 2)
    assert asyncio.all_tasks() == before


async def test_a_stalled_channel_builds_no_backlog(live, channel, elapse):
    channel.answering.clear()
    for count in range(1, 20):
        live.show("a" * count)
        await elapse()
    channel.answering.set()
    await live.finish()
    assert (channel.texts, channel.requests) == (["a" * 19], 2)


async def test_text_may_grow_shrink_and_vanish(live, channel, elapse):
    for paragraphs in (PARAGRAPHS[:1], PARAGRAPHS, ["Rewritten."], []):
        live.show("\n\n".join(paragraphs))
        await elapse()
        assert channel.texts == paragraphs
    assert channel.requests == 7


async def test_a_deleted_message_is_posted_again_in_order(live, channel, elapse, errors):
    live.show("\n\n".join(PARAGRAPHS))
    await elapse()
    del channel.posts[1]
    changed = [PARAGRAPHS[0], PARAGRAPHS[1].upper(), PARAGRAPHS[2]]
    live.show("\n\n".join(changed))
    await live.finish()
    assert (channel.texts, errors) == (changed, [])


async def test_long_code_streams_and_ends_as_a_file(live, channel, elapse):
    text = f"Here:\n```python\n{CODE}```\nDone."
    for end in range(0, len(text), 500):
        live.show(text[:end])
        await elapse()
    live.show(text)
    await live.finish()
    assert [(post.text, post.files) for post in channel.posts] == [
        ("Here:", {}),
        ("", {"code.py": CODE}),
        ("Done.", {}),
    ]


async def test_code_that_breaks_off_is_attached_on_finishing(live, channel, elapse):
    live.show(f"```python\n{CODE}")
    await elapse()
    await elapse()
    await live.finish()
    assert [post.files for post in channel.posts] == [{"code.py": CODE}]


async def test_code_is_split_where_files_are_forbidden(live, channel, errors):
    channel.allows_files = False
    live.show(f"```python\n{CODE}```")
    await live.finish()
    assert "".join(text.removeprefix("```python\n").removesuffix("```") for text in channel.texts) == CODE
    assert errors == []


async def test_a_refusal_is_reported_once_and_not_repeated(live, channel, elapse, errors):
    channel.failure = failure(discord.Forbidden, 403)
    for text in ("a", "ab"):
        live.show(text)
        await elapse()
    await live.finish()
    assert (errors, channel.requests) == ([channel.failure], 1)


@pytest.mark.parametrize("outage", [failure(discord.DiscordServerError, 503), aiohttp.ClientError(), TimeoutError()])
async def test_text_arrives_after_an_outage(live, channel, elapse, errors, outage):
    channel.failure = outage
    for text in ("a", "ab"):
        live.show(text)
        await elapse()
    finishing = asyncio.create_task(live.finish())
    await elapse(0)
    channel.failure = None
    await elapse()
    await finishing
    assert (errors, channel.texts) == ([outage], ["ab"])


async def test_retries_end(live, channel, elapse):
    channel.failure = aiohttp.ClientError()
    live.show("a")
    for _ in range(20):
        await elapse()
    assert channel.requests == 1 + RETRIES


async def test_each_outage_gets_its_own_retries(live, channel, elapse):
    for text in "abcde":
        channel.failure = aiohttp.ClientError()
        live.show(text)
        await elapse()
        channel.failure = None
        await elapse()
        assert channel.texts == [text]
