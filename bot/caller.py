"""Who is asking, from where, and for what."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Caller:
    user: int
    channel: int
    interaction: int
    """Zero, as is the user, when the clock is acting and nobody is asking."""
    server: int | None = None
    language: str = "en"
    server_language: str = "en"
    manager: bool = False
    upload_limit: int = 10 * 2**20


@dataclass(frozen=True)
class Upload:
    name: str
    size: int
    read: Callable[[], Awaitable[bytes]]


@dataclass(frozen=True)
class Invocation:
    """A slash command, such as `vehicle add`, with the options that were given."""

    name: str
    options: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Click:
    """A button, or a menu with what was picked from it."""

    id: str
    values: Sequence[str] = ()
