"""Commands that wait for an answer. They are stored, so that their buttons outlive a restart."""

from contextlib import suppress
from typing import TypeVar

from msgspec import ValidationError

from bot.storage import codec
from bot.storage.database import Database

T = TypeVar("T")

# A game keeps only its newest questions; the buttons of older ones say that they are out of date.
_KEPT = 20


async def ask(database: Database, game_id: int, user: int, body: object) -> int:
    async with database.transaction() as transaction:
        await transaction.run(
            "DELETE FROM questions WHERE id IN"
            " (SELECT id FROM questions WHERE game_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            game_id,
            _KEPT - 1,
        )
        return await transaction.insert("questions", game_id=game_id, user_id=user, body=codec.pack(body))


async def recall(database: Database, game_id: int, question_id: int, kind: type[T]) -> tuple[int, T] | None:
    """Return who was asked, and about what."""
    row = await database.row("SELECT * FROM questions WHERE id = ? AND game_id = ?", question_id, game_id)
    # It may be a question of another kind.
    with suppress(ValidationError):
        return (row["user_id"], codec.unpack(row["body"], kind)) if row else None
    return None


async def forget(database: Database, question_id: int) -> None:
    async with database.transaction() as transaction:
        await transaction.run("DELETE FROM questions WHERE id = ?", question_id)


async def update(database: Database, question_id: int, body: object) -> None:
    async with database.transaction() as transaction:
        await transaction.run("UPDATE questions SET body = ? WHERE id = ?", codec.pack(body), question_id)
