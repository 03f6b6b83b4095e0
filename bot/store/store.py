"""Every read and write. Each method is one transaction, and nothing is cached, so processes can share a database."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from datetime import date
from pathlib import Path
from typing import Any

from sqlalchemy import Executable, Result, Table, delete, func, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import tables
from bot.store.database import Database, database_at
from bot.store.migrate import migrate
from bot.store.notes_table import NotesTable
from bot.store.records import Erasure, MemberSettings, SavedCall, ServerSettings, Usage
from bot.store.settings_table import SettingsTable


class Store:
    """A method fails only with `StoreError` or with what its `change` raised. Cancelling one does not undo it."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.notes = NotesTable(database)
        self._servers = SettingsTable(database, tables.servers, ServerSettings, cautious={"require_opt_in": True})
        self._members = SettingsTable(database, tables.members, MemberSettings, cautious={"listen": False})
        # One statement for any number of rows. Each statement waits for the event loop several times, and with one
        # for each member the writes of many busy calls would never catch up.
        insert = database.insert(tables.usage)
        sums = {name: tables.usage.c[name] + insert.excluded[name] for name in vars(Usage())}
        self._addition = insert.on_conflict_do_update(index_elements=tables.usage.primary_key.columns, set_=sums)

    @property
    def trouble(self) -> str | None:
        """Why the database is failing or stalled, with the remedy."""
        return self._database.trouble

    async def servers(self) -> dict[int, ServerSettings]:
        return {guild_id: server for (guild_id,), server in (await self._servers.all()).items()}

    async def members(self, user_id: int | None = None) -> dict[tuple[int, int], MemberSettings]:
        """Everyone's or one person's, by server and user."""
        rows = await (self._members.all() if user_id is None else self._members.all(user_id=user_id))
        return {(guild_id, user): member for (guild_id, user), member in rows.items()}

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
        """The member's count of calls, and the server's."""
        by_member, by_server = await self.full_usage(day, guild_id, user_id)
        return by_member.calls, by_server.calls

    async def full_usage(self, day: date, guild_id: int, user_id: int) -> tuple[Usage, Usage]:
        """The member's over all servers, and the server's. Direct messages use guild 0."""
        usage = tables.usage.c
        by_member, by_server = usage.user_id == user_id, usage.guild_id == guild_id
        counts = [usage[name] for name in vars(Usage())]
        totals = [func.sum(count).filter(whose) for whose in (by_member, by_server) for count in counts]
        row = (await self._query(select(*totals).where(usage.day == day, by_member | by_server))).one()
        sums = [int(total or 0) for total in row]  # PostgreSQL gives decimals
        return Usage(*sums[: len(counts)]), Usage(*sums[len(counts) :])

    async def add_usage(self, day: date, guild_id: int, user_id: int, count: int) -> None:
        await self.add_usages(day, {(guild_id, user_id): Usage(count)})

    async def add_usages(self, day: date, by_server_and_user: Mapping[tuple[int, int], Usage]) -> None:
        """Also forgets every earlier day."""
        usage = tables.usage
        rows = [
            {"day": day, "guild_id": guild_id, "user_id": user_id, **vars(used)}
            for (guild_id, user_id), used in sorted(by_server_and_user.items())  # one order, so no deadlock
        ]

        async def work(connection: AsyncConnection) -> None:
            await connection.execute(delete(usage).where(usage.c.day < day))
            if rows:
                await connection.execute(self._addition, rows)

        await self._database.run(work)

    async def erase_member(self, user_id: int, notice: Erasure | None = None) -> None:
        """Today's count stays, so that erasing cannot reset a cap. Other processes find `notice` in `erasures`."""
        noted = [self._upsert(tables.erasures, vars(notice), at_ms=notice.at_ms)] if notice else []
        await self._database.write(
            *(delete(table).filter_by(user_id=user_id) for table in (tables.members, tables.remarks)),
            update(tables.notes).filter_by(starter_id=user_id).values(starter_id=0),
            *noted,
        )

    async def erasures(self) -> set[Erasure]:
        return {Erasure(row.user_id, row.at_ms) for row in await self._query(select(tables.erasures))}

    async def drop_erasures(self, before_ms: int) -> None:
        await self._database.write(delete(tables.erasures).where(tables.erasures.c.at_ms < before_ms))

    async def erase_server(self, guild_id: int) -> None:
        """Today's count stays, so that removing the bot and inviting it again cannot reset a cap."""
        await self._database.write(*(delete(table).filter_by(guild_id=guild_id) for table in tables.PER_SERVER))

    async def server_ids(self) -> set[int]:
        """The servers for which `erase_server` has something to erase."""
        rows = await self._query(union(*(select(table.c.guild_id) for table in tables.PER_SERVER)))
        return set(rows.scalars())

    async def save_call(self, call: SavedCall) -> None:
        row = {"guild_id": call.guild_id, "channel_id": call.channel_id}
        await self._database.write(self._upsert(tables.calls, row, channel_id=call.channel_id))

    async def drop_call(self, guild_id: int) -> None:
        await self._database.write(delete(tables.calls).filter_by(guild_id=guild_id))

    async def saved_calls(self) -> list[SavedCall]:
        rows = await self._query(select(tables.calls).order_by(tables.calls.c.guild_id))
        return [SavedCall(row.guild_id, row.channel_id) for row in rows]

    async def commands_digest(self, application_id: int) -> str | None:
        rows = await self._query(select(tables.commands.c.digest).filter_by(application_id=application_id))
        return rows.scalar()

    async def set_commands_digest(self, application_id: int, digest: str) -> None:
        row = {"application_id": application_id, "digest": digest}
        await self._database.write(self._upsert(tables.commands, row, digest=digest))

    def _upsert(self, table: Table, row: Mapping[str, object], **if_present: object) -> Executable:
        insert = self._database.insert(table).values(row)
        return insert.on_conflict_do_update(index_elements=table.primary_key.columns, set_=if_present)

    async def _query(self, query: Executable) -> Result[*tuple[Any, ...]]:
        return await self._database.run(lambda connection: connection.execute(query), reads_only=True)


@asynccontextmanager
async def open_store(database_url: str | None, data_dir: Path) -> AsyncIterator[Store]:
    """Creates or upgrades the database. With no URL, it is an SQLite file in `data_dir`."""
    database = database_at(database_url, data_dir)
    try:
        await migrate(database)
        yield Store(database)
    finally:
        await database.close()
