"""Two small files beside the database: when the bot was last well, and when it has lately started."""

from contextlib import suppress
from pathlib import Path

from bot.storage.files import beside

_STALE_SECONDS = 120
_FREE_STARTS, _WINDOW_SECONDS, _LONGEST_WAIT = 5, 3600, 300


def beat(database: Path) -> None:
    with suppress(OSError):
        beside(database, "-alive").touch()


def stop(database: Path) -> None:
    with suppress(OSError):
        beside(database, "-alive").unlink()


def is_beating(database: Path, now: float) -> bool:
    try:
        return now - beside(database, "-alive").stat().st_mtime < _STALE_SECONDS
    except OSError:
        return False


def note_start(database: Path, now: float) -> int:
    """Count a start, and tell how many seconds to wait before logging in.

    Discord resets a token after 1,000 logins in a day, and Docker alone would restart a crashing bot more often.
    """
    file, starts = beside(database, "-starts"), list[float]()
    with suppress(OSError, ValueError):
        starts = [each for each in map(float, file.read_text().split()) if 0 <= now - each < _WINDOW_SECONDS]
    with suppress(OSError):
        file.write_text(" ".join(str(int(each)) for each in (*starts[-50:], now)))
    return 0 if len(starts) < _FREE_STARTS else min(_LONGEST_WAIT, 5 << len(starts) - _FREE_STARTS)
