import pytest

from bot.store import open_store
from tests.databases import database_url

__all__ = ["database_url"]


@pytest.fixture
async def store(database_url, tmp_path):
    async with open_store(database_url, tmp_path) as opened:
        yield opened
