"""Brings a database up to this version's schema, all or nothing."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database, StoreError

_MIGRATIONS = Path(__file__).with_name("migrations")


async def migrate(database: Database) -> None:
    async def work(connection: AsyncConnection) -> None:
        await database.claim(connection)
        await connection.run_sync(_upgrade, database.name)

    await database.run(work)


def _upgrade(connection: Connection, name: str) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
        raise StoreError(
            f"Cannot use {name}: a newer version of Sayable, or another program, wrote it. "
            "Upgrade Sayable, or restore a back-up that this version made."
        )
    command.upgrade(config, "head")
