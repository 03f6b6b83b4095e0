"""The whole main job, on real recognition and real speech."""

import asyncio

from tests.e2e.world import Server
from tests.speech import TEST_MODEL, spoken, transcribed
from tests.standin.openai import Gate, Reply

REST_OF_REPLY = """The full story is at https://example.com/quokka/report?id=77 if you want it.
```python
print("zebra")
```
<tool_call>{"name": "walrus", "arguments": {"city": "Quito"}}</tool_call>
Have a **wonderful** day."""


async def test_a_spoken_question_gets_prose_aloud_and_the_rest_in_a_caption(world):
    server, gate = Server(world), Gate()
    ana = server.ana
    world.llm.replies.append(Reply("The weather is sunny this morning. ", gate, REST_OF_REPLY))
    world.edge.say = lambda request: asyncio.to_thread(lambda: (spoken(request.text), 48_000))
    question = spoken("What is the weather like today?")
    async with world.running(STT_ENGINE="local") as bot:
        assert "oauth2/authorize" in bot.output
        await server.join(ana)
        await ana.say(question)
        await ana.ear.audible()
        assert gate.reached.is_set(), "the first piece plays while the model is still writing"
        gate.release()
        await server.finished(ana)
        caption = await server.lounge.wait_for_message("wonderful")
        assert "weather" not in bot.output.lower()

    assert "weather like today" in world.llm.requests[-1].messages[-1]["content"].lower()
    heard = (await transcribed(ana.ear.pcm())).lower()
    assert [word for word in ("sunny", "morning", "story", "wonderful", "chat") if word not in heard] == []
    assert [
        junk for junk in ("http", "example", "77", "print", "zebra", "walrus", "tool", "star") if junk in heard
    ] == []
    quoted, _, written = caption.text.partition("\n")
    assert quoted.startswith("> **Ana:**") and "weather like today" in quoted.lower()
    assert "https://example.com/quokka/report?id=77" in written and '```python\nprint("zebra")\n```' in written
    assert "walrus" not in written and caption.suppresses_embeds


async def test_with_only_a_token_the_embedded_model_answers(world):
    server = Server(world)
    question = spoken("What is the capital of France?")
    async with world.running(OPENAI_BASE_URL="", STT_ENGINE="", LLM_MODEL=TEST_MODEL):
        assert "starter model" in (await server.join(server.ana)).text
        await server.ana.say(question)
        await server.ana.ear.audible()
        first_words = world.edge.requests[0].text.split()[0]
        caption = await server.lounge.wait_for_message(lambda message: "\n" in message.text and ">" in message.text[0])

    assert "capital of france" in caption.text.lower() and "⚠️" not in caption.text
    assert any(character.isalnum() for character in first_words)
    assert not world.llm.requests
