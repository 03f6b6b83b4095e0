"""Start-up, a key, the caps, and real speech."""

import asyncio
import base64
import socket

import openai
import pytest
from aiohttp import web

from bot.audio.pcm import join, silence
from bot.config import Settings
from bot.engines.chat.gguf_files import STARTER_MODEL, gguf_file
from bot.errors import UserError
from bot.serve import listener
from bot.serve.startup import serve_alone
from tests.e2e.world import READY, Server, answer
from tests.serve.served import RATE, serving, socket_status, status_of
from tests.speech import recorded, spoken
from tests.standin.ports import reserved_port

TRANSCRIBED = "conversation.item.input_audio_transcription.completed"
KEY = "a-long/secret=="
HELLO = {"model": "sayable-written", "messages": [{"role": "user", "content": "Hello?"}]}


async def heard_by(served, samples):
    async with served.session(audio={"input": {"turn_detection": None}}) as talk:
        await talk.append(samples)
        await talk.send("input_audio_buffer.commit")
        return (await talk.until(TRANSCRIBED))["transcript"]


async def test_with_no_account_a_recording_is_heard_answered_aloud_and_interrupted(world):
    recording = recorded("librivox/*0880", RATE)
    await asyncio.to_thread(gguf_file, STARTER_MODEL)
    local = {"OPENAI_BASE_URL": "", "STT_ENGINE": "", "TTS_ENGINE": "piper", "LLM_MODEL": STARTER_MODEL}
    async with serving(world, **local) as served, served.session() as talk:
        await talk.append(join([spoken("What is the capital of France?", RATE), silence(RATE)]))
        await talk.done()
        assert "Paris" in talk.transcript
        assert "Paris" in await heard_by(served, talk.audio)

        await talk.ask("What can you do?")
        await talk.until("response.output_audio.delta")
        await talk.append(join([recording, silence(RATE)]))
        assert (await talk.done())["status_details"]["reason"] == "turn_detected"
        heard = await talk.until(TRANSCRIBED)
        assert "disposed young man" in heard["transcript"]

        messages = [{"role": "user", "content": "What is the capital of Italy?"}]
        completion = await served.client.chat.completions.create(model="sayable-spoken", messages=messages)
        assert "Rome" in completion.choices[0].message.content
        with pytest.raises(openai.BadRequestError, match="2048 tokens"):
            await served.client.chat.completions.create(
                **HELLO | {"messages": [{"role": "user", "content": "a " * 9000}]}
            )


@pytest.mark.parametrize(
    ("settings", "remedy"),
    [({"serve_host": "0.0.0.0"}, "SERVE_KEY"), ({"serve_tools": ("shell",)}, "web_search, read_page")],
)
async def test_it_will_not_start_unsafely(world, settings, remedy):
    with pytest.raises(UserError, match=remedy):
        await serve_alone(Settings(serve_port=world.llm.port, data_dir=world.folder, **settings))


async def test_a_port_in_use_gets_one_message(world):
    async with world.process("serve", SERVE_PORT=world.llm.port) as process:
        assert await process.wait() == 1
    assert "SERVE_PORT" in process.output and "Traceback" not in process.output


async def test_connections_are_bounded_even_when_they_all_arrive_at_once(monkeypatch):
    port = reserved_port()
    monkeypatch.setattr(listener, "MAX_CONNECTIONS", 8)
    door = listener.Listener()
    async with door.bound("127.0.0.1", port), door.serving(web.Application()):
        # Nothing here yields to the server, so it accepts all twelve in one turn of the loop.
        sockets = [socket.create_connection(("127.0.0.1", port)) for _ in range(12)]
        streams = [await asyncio.open_connection(sock=connected) for connected in sockets]
        for _, writer in streams[:8]:
            writer.write(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert [(await reader.readline())[9:12] for reader, _ in streams] == [b"404"] * 8 + [b"503"] * 4
        for _, writer in streams:
            writer.close()


async def test_run_serves_too_under_a_key_the_caps_and_the_owners_choice_of_tools(world):
    server, expiry = Server(world), {"bot.serve.realtime.connection:MAX_SESSION_S": 0.1}
    settings = {"SERVE_KEY": KEY, "DAILY_MEMBER_LIMIT": 1, "SERVE_TOOLS": "none", "LOG_LEVEL": "DEBUG"}
    async with serving(world, "run", constants=expiry, **settings) as served:
        await world.bot.wait_for(READY)
        encoded = base64.urlsafe_b64encode(KEY.encode()).decode().rstrip("=")
        assert await status_of(served, "/v1/models") == await socket_status(served, protocols=["sayable-key.AA"]) == 401
        assert await socket_status(served, protocols=[f"sayable-key.{encoded}"]) == 101
        assert await status_of(served, "/v1/models", Host="bot.example", Authorization=f"Bearer {KEY}") == 200
        async with served.session() as talk:
            assert (await talk.until("error"))["error"]["code"] == "session_expired"

        await served.client.chat.completions.create(**HELLO)
        with pytest.raises(openai.RateLimitError, match="DAILY_MEMBER_LIMIT") as refusal:
            await served.client.chat.completions.create(**HELLO)
        assert "<t:" not in refusal.value.message and "Okay" in await answer(server.ana, "ask", prompt="Hello?")
        assert [bool(request.tools) for request in world.llm.requests] == [False, True]
    assert world.bot.exit_code == 0 and encoded not in world.bot.output


async def test_a_new_language_is_compiled_away_from_the_event_loop(world):
    probe = {"bot.assistant.language_loading:warm_skills": "tests.serve.loading_probe:note_thread"}
    server = Server(world)
    async with serving(world, "run", constants=probe) as served:
        await world.bot.wait_for(READY)
        await server.join(server.ana)
        await server.ana.command("say", text="Почему небо голубое, а не зелёное, как трава?")
        async with served.session(output_modalities=["text"]) as talk:
            await talk.ask("Warum ist der Himmel eigentlich blau und nicht grün?", "Wegen der Luft.")
            await talk.done()
        async with served.session(audio={"input": {"transcription": {"language": "fr"}}}):
            for code in ("ru", "de", "fr"):
                await world.bot.wait_for(f"Compiled {code} off the event loop")
