"""What a player has asked of reminders, in all their games."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from msgspec import Struct

from bot.storage import codec
from bot.storage.database import Database


class Preferences(Struct, frozen=True, omit_defaults=True):
    away_until: float = 0.0
    quiet: tuple[int, int] | None = None
    """From one hour of the day until another, in the player's own zone."""
    zone: str = "UTC"

    def free_at(self, now: float) -> float:
        """Find the first moment at which the player may be pinged."""
        moment = datetime.fromtimestamp(max(now, self.away_until), ZoneInfo(self.zone))
        if self.quiet and (moment.hour - self.quiet[0]) % 24 < (self.quiet[1] - self.quiet[0]) % 24:
            moment = moment.replace(minute=0, second=0, microsecond=0) + timedelta(
                hours=(self.quiet[1] - moment.hour) % 24
            )
        return moment.timestamp() if moment.timestamp() > now + 1 else now


async def preferences(database: Database, user: int) -> Preferences:
    row = await database.row("SELECT preferences FROM players WHERE id = ?", user)
    return codec.from_text(row["preferences"], Preferences) if row else Preferences()


async def set_preferences(database: Database, user: int, wanted: Preferences) -> None:
    async with database.transaction() as transaction:
        await transaction.run("INSERT OR REPLACE INTO players VALUES (?, ?)", user, codec.to_text(wanted))
