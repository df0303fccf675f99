"""Games and their histories. Each action stores its events and the snapshot that it led to."""

import time
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar, cast

from msgspec import structs

from bot.caller import Caller
from bot.storage import codec
from bot.storage.database import Database, Row, Transaction
from rules.board import Terrain
from rules.event import Event
from rules.game import Game, GameEnded, Undone
from rules.movement.templates import Templates

T = TypeVar("T")
_CACHED_PARTS = 256


@dataclass(frozen=True)
class Snapshot:
    game: Game
    head: int
    """The last action that still stands."""
    terrain_id: int
    templates_id: int


@dataclass(frozen=True)
class StoredGame:
    id: int
    server: int | None
    channel: int
    host: int
    language: str
    revision: int
    """The number of the last action. An undo is an action too, so no number comes round again."""
    now: Snapshot

    @property
    def game(self) -> Game:
        return self.now.game


@dataclass(frozen=True)
class Entry:
    """One action in a game's log."""

    number: int
    user: int | None
    at: float
    events: list[Event]
    parent: int | None

    @classmethod
    def of(cls, row: Row) -> "Entry":
        return cls(row["number"], row["user_id"], row["at"], codec.unpack_events(row["events"]), row["parent"])


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Parts never change, and a decoded terrain carries its spatial index.
        self._parts: OrderedDict[int, Any] = OrderedDict()

    async def current(self, channel: int) -> StoredGame | None:
        row = await self._database.row(
            "SELECT games.*, head, snapshot, terrain_id, templates_id FROM channels"
            " JOIN games ON games.id = channels.game_id"
            " JOIN actions ON actions.game_id = games.id AND number = revision WHERE channels.id = ?",
            channel,
        )
        if row is None:
            return None
        now = await self._snapshot(row)
        return StoredGame(row["id"], row["server_id"], channel, row["host_id"], row["language"], row["revision"], now)

    async def start(self, caller: Caller, game: Game, event: Event, replacing: StoredGame | None) -> StoredGame:
        async with self._database.transaction(caller.interaction) as transaction:
            if replacing:
                await self._end(transaction, replacing, caller)
            game_id = await transaction.insert(
                "games",
                server_id=caller.server,
                channel_id=caller.channel,
                host_id=caller.user,
                language=caller.server_language,
                started_by=caller.interaction,
                started_at=time.time(),
                revision=0,
            )
            await transaction.insert("channels", id=caller.channel, game_id=game_id)
            parts = [await _store_part(transaction, game_id, part) for part in (game.board.terrain, game.templates)]
            now = Snapshot(game, 1, *parts)
            stored = StoredGame(game_id, caller.server, caller.channel, caller.user, caller.server_language, 0, now)
            return await _append(transaction, stored, now, [event], caller)

    async def commit(
        self, stored: StoredGame, game: Game, events: Sequence[Event], caller: Caller, vehicle: str | None = None
    ) -> StoredGame:
        """Record an action. The vehicle is the one that its player was handling."""
        async with self._database.transaction(caller.interaction) as transaction:
            now = replace(stored.now, game=game, head=stored.revision + 1)
            if game.board.terrain is not stored.game.board.terrain:
                now = replace(now, terrain_id=await _store_part(transaction, stored.id, game.board.terrain))
            return await _append(transaction, stored, now, events, caller, stored.now.head, vehicle)

    async def end(self, stored: StoredGame, caller: Caller) -> None:
        async with self._database.transaction(caller.interaction) as transaction:
            await self._end(transaction, stored, caller)

    async def standing(self, stored: StoredGame, most: int) -> list[Entry]:
        """List the last actions that could be undone, newest first."""
        rows = await self._database.rows(
            "WITH RECURSIVE line AS ("
            " SELECT number, user_id, at, events, parent FROM actions WHERE game_id = ?1 AND number = ?2 UNION ALL"
            " SELECT a.number, a.user_id, a.at, a.events, a.parent FROM line"
            " JOIN actions a ON a.game_id = ?1 AND a.number = line.parent LIMIT ?3"
            ") SELECT * FROM line WHERE parent IS NOT NULL",
            stored.id,
            stored.now.head,
            most,
        )
        return [Entry.of(row) for row in rows]

    async def undo(self, stored: StoredGame, taken_back: Sequence[Entry], caller: Caller) -> StoredGame:
        now = await self.snapshot(stored.id, cast(int, taken_back[-1].parent))
        async with self._database.transaction(caller.interaction) as transaction:
            return await _append(transaction, stored, now, [Undone(len(taken_back))], caller)

    async def snapshot(self, game_id: int, number: int) -> Snapshot:
        [row] = await self._database.rows("SELECT * FROM actions WHERE game_id = ? AND number = ?", game_id, number)
        return await self._snapshot(row)

    async def log(self, game_id: int, first: int, last: int) -> list[Entry]:
        sql = "SELECT * FROM actions WHERE game_id = ? AND number BETWEEN ? AND ? ORDER BY number"
        return [Entry.of(row) for row in await self._database.rows(sql, game_id, first, last)]

    async def last_handled(self, stored: StoredGame, user: int) -> str | None:
        """Name the vehicle that a player last moved, added or placed."""
        row = await self._database.row(
            "SELECT vehicle FROM actions WHERE game_id = ? AND user_id = ? AND vehicle IS NOT NULL"
            " ORDER BY number DESC LIMIT 1",
            stored.id,
            user,
        )
        return row["vehicle"] if row else None

    async def _end(self, transaction: Transaction, stored: StoredGame, caller: Caller) -> None:
        await _append(transaction, stored, stored.now, [GameEnded()], caller)
        await transaction.run("UPDATE games SET ended_at = ? WHERE id = ?", time.time(), stored.id)
        await transaction.run("DELETE FROM channels WHERE game_id = ?", stored.id)
        await transaction.run("DELETE FROM questions WHERE game_id = ?", stored.id)

    async def _snapshot(self, row: Row) -> Snapshot:
        game = codec.unpack(row["snapshot"], Game)
        board = structs.replace(game.board, terrain=await self._part(row["terrain_id"], Terrain))
        game = structs.replace(game, board=board, templates=await self._part(row["templates_id"], Templates))
        return Snapshot(game, row["head"], row["terrain_id"], row["templates_id"])

    async def _part(self, part_id: int, kind: type[T]) -> T:
        if (part := self._parts.pop(part_id, None)) is None:
            [row] = await self._database.rows("SELECT body FROM parts WHERE id = ?", part_id)
            part = codec.unpack(row["body"], kind)
        self._parts[part_id] = part
        if len(self._parts) > _CACHED_PARTS:
            self._parts.popitem(last=False)
        return cast(T, part)


async def _store_part(transaction: Transaction, game_id: int, part: object) -> int:
    return await transaction.insert("parts", game_id=game_id, body=codec.pack(part))


async def _append(
    transaction: Transaction,
    stored: StoredGame,
    now: Snapshot,
    events: Sequence[Event],
    caller: Caller,
    parent: int | None = None,
    vehicle: str | None = None,
) -> StoredGame:
    number = stored.revision + 1
    bare = structs.replace(now.game, board=structs.replace(now.game.board, terrain=Terrain()), templates={})
    await transaction.insert(
        "actions",
        game_id=stored.id,
        number=number,
        user_id=caller.user,
        at=time.time(),
        vehicle=vehicle,
        head=now.head,
        parent=parent,
        format=codec.FORMAT,
        events=codec.pack(events),
        snapshot=codec.pack(bare),
        terrain_id=now.terrain_id,
        templates_id=now.templates_id,
    )
    await transaction.run("UPDATE games SET revision = ? WHERE id = ?", number, stored.id)
    return replace(stored, revision=number, now=now)
