"""A game's whole state, and the one step that changes it."""

from msgspec import Struct, field
from msgspec.structs import replace

from rules import sandbox
from rules.board import Board
from rules.event import Event
from rules.movement.templates import DEFAULT_TEMPLATES, Templates

Action = sandbox.Edit | sandbox.Move


class Game(Struct, frozen=True):
    board: Board
    templates: Templates = field(default_factory=DEFAULT_TEMPLATES.copy)


class GameStarted(Event, frozen=True):
    title: str
    imported: bool = False


class GameEnded(Event, frozen=True):
    pass


class Undone(Event, frozen=True):
    steps: int


def apply(game: Game, action: Action) -> tuple[Game, list[Event]]:
    """Carry out an action, or raise a Refusal."""
    if isinstance(action, sandbox.Move):
        board, events = sandbox.move(game.board, game.templates, action)
        return replace(game, board=board), events
    board, event = sandbox.edit(game.board, action)
    return replace(game, board=board), [event]
