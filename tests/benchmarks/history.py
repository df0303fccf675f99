"""Whether a move slows down in a long game, or among many stored games. Drawing is left out."""

import asyncio
import statistics
import time
from unittest.mock import patch

from bot.referee import Referee
from bot.storage.database import open_database
from tests.benchmarks.bench import bench

SAMPLES = 100
LONG, MANY = 2000, 10_000


async def begin(table, channel, match):
    if not match:
        await table.run("game new", channel)
        await table.run("vehicle place", channel, vehicle="Red", at="600,450")
        return
    await table.run("game new", channel, mode="match", map="empty")
    await table.run("game join", channel, vehicles="car")
    await table.run("game start", channel)
    await table.run("host vehicle", channel, vehicle="Red Car", at="600,450")


async def move(table, channel, match):
    """Drive in a circle, and give the milliseconds that it took."""
    options = {"gear": 1, "dice": 0} if match else {"vehicle": "Red"}
    start = time.perf_counter()
    replies = await table.run("move", channel, template="hairpin", side="right", **options)
    spent = time.perf_counter() - start
    assert not replies[0].private, replies[0].text
    return 1000 * spent


async def size(table):
    await table.referee.database.flush()
    return table.path.stat().st_size


async def compare(early, late):
    """Alternate two kinds of move, so that both meet the same load on the machine."""
    pairs = [(await early(number), await late(number)) for number in range(SAMPLES)]
    first, second = map(statistics.median, zip(*pairs, strict=True))
    return f"{first:6.2f} ms{second:7.2f} ms{second / first:7.2f}"


async def long_game(match):
    async with bench() as table:
        await begin(table, 1, match)
        before = await size(table)
        for _ in range(LONG - SAMPLES // 2):
            await move(table, 1, match)
        each = (await size(table) - before) / (LONG - SAMPLES // 2)
        for channel in range(2, 12):
            await begin(table, channel, match)
            for _ in range(12):
                await move(table, channel, match)
        times = await compare(lambda n: move(table, 2 + n % 10, match), lambda _: move(table, 1, match))
    print(f"{'match' if match else 'sandbox':8} action 20, action {LONG}:{times}; {each / 1000:.1f} kB an action")


async def start_up(path):
    start = time.perf_counter()
    async with open_database(path) as database:
        await Referee(database).tick(None)
        return 1000 * (time.perf_counter() - start)


async def many_games():
    async with bench() as few, bench() as many:
        for table, count in ((few, 10), (many, MANY)):
            for channel in range(1, 11):
                await begin(table, channel, False)
            await copy_games(table, count - 10)
        times = await compare(lambda n: move(few, 1 + n % 10, False), lambda n: move(many, 1 + n % 10, False))
        print(f"a move, of 10 games, of {MANY}: {times}")
        times = await compare(lambda _: start_up(few.path), lambda _: start_up(many.path))
        print(f"opening, and the clock's look: {times}")


async def copy_games(table, count):
    """Copy the first game, rows and all, into so many more channels."""
    shift = {
        "games": ("id", "channel_id"),
        "channels": ("id", "game_id"),
        "actions": ("game_id",),
        "participants": ("game_id",),
    }
    async with table.referee.database.transaction() as transaction:
        numbers = f"WITH RECURSIVE n(k) AS (SELECT 100 UNION ALL SELECT k + 1 FROM n LIMIT {count})"
        for name, keys in shift.items():
            columns = [row["name"] for row in await transaction.run(f"PRAGMA table_info({name})")]
            values = ", ".join("k" if each in keys else each for each in columns)
            await transaction.run(f"{numbers} INSERT INTO {name} SELECT {values} FROM n, {name} WHERE {keys[0]} = 1")
        await transaction.run(
            f"{numbers} INSERT INTO parts (game_id, body) SELECT k, body FROM n, parts WHERE game_id = 1"
        )
    await table.referee.database.flush()


async def main():
    print("Medians and their ratio. The targets are 1.2, and 4 kB an action.")
    with patch("images.diagram.draw", lambda scene: b""):
        await long_game(match=False)
        await long_game(match=True)
        await many_games()


if __name__ == "__main__":
    asyncio.run(main())
