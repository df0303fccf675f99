"""The connection, its schema and its transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite

from bot.storage.schema import MIGRATIONS

Row = sqlite3.Row


class UnusableDatabase(Exception):
    """The database cannot be opened. The message is for the operator."""


class AlreadyHandled(Exception):
    """Discord has delivered the same interaction again."""


class Transaction:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: Any) -> list[Row]:
        return list(await self._connection.execute_fetchall(sql, values))

    async def run_many(self, sql: str, rows: Sequence[Sequence[Any]]) -> None:
        await self._connection.executemany(sql, rows)

    async def insert(self, table: str, **values: Any) -> int:
        """Add a row and return its id."""
        sql = f"INSERT INTO {table} ({', '.join(values)}) VALUES ({', '.join('?' * len(values))}) RETURNING rowid"
        return int((await self.run(sql, *values.values()))[0][0])


class Database:
    """One connection writes, a transaction at a time. Another reads, and sees only what is committed."""

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer, self._reader = writer, reader
        self._writing = asyncio.Lock()

    async def rows(self, sql: str, *values: Any) -> list[Row]:
        return list(await self._reader.execute_fetchall(sql, values))

    async def row(self, sql: str, *values: Any) -> Row | None:
        return next(iter(await self.rows(sql, *values)), None)

    @asynccontextmanager
    async def transaction(self, interaction: int = 0) -> AsyncIterator[Transaction]:
        """Commit all of a change or none of it, and never twice for one interaction."""
        async with self._writing:
            transaction = Transaction(self._writer)
            try:
                await transaction.run("BEGIN IMMEDIATE")
                sql = "INSERT OR IGNORE INTO interactions VALUES (?) RETURNING id"
                if interaction and not await transaction.run(sql, interaction):
                    raise AlreadyHandled
                yield transaction
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise

    async def setting(self, key: str) -> str | None:
        row = await self.row("SELECT value FROM settings WHERE key = ?", key)
        return row["value"] if row else None

    async def set_setting(self, key: str, value: str) -> None:
        async with self.transaction() as transaction:
            await transaction.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", key, value)


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Open a database, creating or migrating it as needed."""
    async with AsyncExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            writer = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
            await _migrate(writer, path)
            reader = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
        except (OSError, sqlite3.Error) as error:
            raise UnusableDatabase(f"Cannot open the database {path}: {error}.") from error
        writer.row_factory = reader.row_factory = sqlite3.Row
        yield Database(writer, reader)


async def _migrate(connection: aiosqlite.Connection, path: Path) -> None:
    [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
    if version > len(MIGRATIONS):
        raise UnusableDatabase(
            f"The database {path} is from a newer gaslands-referee. It is untouched: upgrade to open it."
        )
    await connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        await connection.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT")
