"""What the page can learn beyond OpenAI's protocol: where words go, and what each stage does to a text."""

from dataclasses import replace

from bot.assistant.assistant import STAGES, chain_options
from bot.assistant.engines import Engines
from bot.conversation.stream_limits import in_steps
from bot.conversation.time_slice import time_slice
from bot.store import ServerSettings
from filters import spoken_chain, written_chain

MAX_TRACED_CHARACTERS = 8000


def describe_engines(engines: Engines) -> dict[str, object]:
    return {
        "stages": {
            chain: [{"name": stage.name, "summary": stage.summary} for stage in stages]
            for chain, stages in STAGES.items()
        },
        "services": {
            "recogniser": engines.recogniser.service,
            "model": engines.model.service,
            "voice": engines.voice.service,
        },
        "web": bool(engines.tools) and engines.model.supports_tools,
        "tool_servers": sorted({tool.server for tool in engines.mcp_tools()}),
        "is_starter_model": engines.is_starter_model,
    }


async def trace_chains(text: str, server: ServerSettings, language: str) -> dict[str, object]:
    """The chains have the options that they have in a reply."""
    spoken, written = (replace(options, language=language) for options in chain_options(server))
    chains = {
        "spoken": spoken_chain(replace(spoken, web_access=False, long_spoilers=True)),
        "written": written_chain(written),
    }
    rendered = dict.fromkeys(chains, "")
    for name, chain in chains.items():
        async for step in in_steps(text):
            async with time_slice():
                rendered[name] += chain.feed(step)
        rendered[name] = (rendered[name] + chain.flush()).strip()
    return rendered | {"changed": {name: list(+chain.report.fired) for name, chain in chains.items()}}
