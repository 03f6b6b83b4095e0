"""How a request to Discord's API can fail."""

import aiohttp
import discord

REQUEST_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
# Those that may pass. A refusal will not, and Discord blocks a bot that collects many.
OUTAGES = (discord.DiscordServerError, aiohttp.ClientError, OSError)
