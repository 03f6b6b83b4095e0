"""Every read and write. Each method is one transaction, and nothing is cached, so processes can share a database."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from datetime import date
from json import JSONDecodeError
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Executable, Result, Table, delete, func, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import tables
from bot.store.database import Database, StoreError, database_at
from bot.store.migrate import migrate
from bot.store.records import MemberSettings, SavedCall, ServerSettings

_S = TypeVar("_S")


class _SettingsTable(Generic[_S]):
    """Rows that each hold one settings object. A missing row or field reads as its default."""

    def __init__(self, database: Database, table: Table, kind: type[_S]) -> None:
        self._database = database
        self._table = table
        self._codec = TypeAdapter(kind)

    async def get(self, **key: int) -> _S:
        return await self._database.run(lambda connection: self._read(connection, key))

    async def update(self, change: Callable[[_S], _S], **key: int) -> _S:
        # Writing first takes the row's lock on both databases, whether or not the row existed.
        lock = (
            self._database.insert(self._table)
            .values(settings={}, **key)
            .on_conflict_do_update(index_elements=list(key), set_={"settings": self._table.c.settings})
        )

        async def work(connection: AsyncConnection) -> _S | Exception:
            await connection.execute(lock)
            current = await self._read(connection, key)
            try:
                changed = change(current)
                saved = self._codec.dump_python(changed, mode="json", exclude_defaults=True, warnings="error")
            except Exception as refusal:
                # Raised in here, it could pass for a failure of the database.
                await connection.rollback()
                return refusal
            await connection.execute(update(self._table).filter_by(**key).values(settings=saved))
            return changed

        outcome = await self._database.run(work)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def _read(self, connection: AsyncConnection, key: dict[str, int]) -> _S:
        try:
            saved = await connection.scalar(select(self._table.c.settings).filter_by(**key))
            return self._codec.validate_python(saved or {})
        except (JSONDecodeError, ValidationError):
            raise StoreError(
                f"A row of the table {self._table.name} in {self._database.name} is damaged: {key}. "
                "Delete that row, or restore a back-up."
            ) from None


class Store:
    """A method fails only with `StoreError` or with what its `change` raised. Cancelling one does not undo it."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._servers = _SettingsTable(database, tables.servers, ServerSettings)
        self._members = _SettingsTable(database, tables.members, MemberSettings)

    async def server(self, guild_id: int) -> ServerSettings:
        return await self._servers.get(guild_id=guild_id)

    async def update_server(self, guild_id: int, change: Callable[[ServerSettings], ServerSettings]) -> ServerSettings:
        return await self._servers.update(change, guild_id=guild_id)

    async def member(self, guild_id: int, user_id: int) -> MemberSettings:
        return await self._members.get(guild_id=guild_id, user_id=user_id)

    async def update_member(
        self, guild_id: int, user_id: int, change: Callable[[MemberSettings], MemberSettings]
    ) -> MemberSettings:
        return await self._members.update(change, guild_id=guild_id, user_id=user_id)

    async def usage(self, day: date, guild_id: int, user_id: int) -> tuple[int, int]:
        """The member's count over all servers, and the server's count. Direct messages use guild 0."""
        total = select(func.coalesce(func.sum(tables.usage.c.calls), 0)).where(tables.usage.c.day == day)
        by_member = total.where(tables.usage.c.user_id == user_id).scalar_subquery()
        by_server = total.where(tables.usage.c.guild_id == guild_id).scalar_subquery()
        member_count, server_count = (await self._query(select(by_member, by_server))).one()
        return member_count, server_count

    async def add_usage(self, day: date, guild_id: int, user_id: int, count: int) -> None:
        """Also forgets every earlier day."""
        await self._write(
            delete(tables.usage).where(tables.usage.c.day < day),
            self._upsert(
                tables.usage,
                {"day": day, "guild_id": guild_id, "user_id": user_id, "calls": count},
                calls=tables.usage.c.calls + count,
            ),
        )

    async def erase_member(self, user_id: int) -> None:
        """Today's count stays, so that erasing cannot reset a cap."""
        await self._write(delete(tables.members).filter_by(user_id=user_id))

    async def erase_server(self, guild_id: int) -> None:
        """Today's count stays, so that removing the bot and inviting it again cannot reset a cap."""
        await self._write(*(delete(table).filter_by(guild_id=guild_id) for table in tables.PER_SERVER))

    async def server_ids(self) -> set[int]:
        """The servers for which `erase_server` has something to erase."""
        rows = await self._query(union(*(select(table.c.guild_id) for table in tables.PER_SERVER)))
        return set(rows.scalars())

    async def save_call(self, call: SavedCall) -> None:
        row = {"guild_id": call.guild_id, "channel_id": call.channel_id}
        await self._write(self._upsert(tables.calls, row, channel_id=call.channel_id))

    async def drop_call(self, guild_id: int) -> None:
        await self._write(delete(tables.calls).filter_by(guild_id=guild_id))

    async def saved_calls(self) -> list[SavedCall]:
        rows = await self._query(select(tables.calls).order_by(tables.calls.c.guild_id))
        return [SavedCall(row.guild_id, row.channel_id) for row in rows]

    async def commands_digest(self, application_id: int) -> str | None:
        rows = await self._query(select(tables.commands.c.digest).filter_by(application_id=application_id))
        return rows.scalar()

    async def set_commands_digest(self, application_id: int, digest: str) -> None:
        row = {"application_id": application_id, "digest": digest}
        await self._write(self._upsert(tables.commands, row, digest=digest))

    def _upsert(self, table: Table, row: Mapping[str, object], **if_present: object) -> Executable:
        insert = self._database.insert(table).values(row)
        return insert.on_conflict_do_update(index_elements=table.primary_key.columns, set_=if_present)

    async def _query(self, query: Executable) -> Result[*tuple[Any, ...]]:
        return await self._database.run(lambda connection: connection.execute(query))

    async def _write(self, *statements: Executable) -> None:
        async def work(connection: AsyncConnection) -> None:
            for statement in statements:
                await connection.execute(statement)

        await self._database.run(work)


@asynccontextmanager
async def open_store(database_url: str | None, data_dir: Path) -> AsyncIterator[Store]:
    """Creates or upgrades the database. With no URL, it is an SQLite file in `data_dir`."""
    database = database_at(database_url, data_dir)
    try:
        await migrate(database)
        yield Store(database)
    finally:
        await database.close()
