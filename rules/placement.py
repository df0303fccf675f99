"""What may be put where."""

from rules import limits, names
from rules.board import Board, Obstacle, Obstruction, Vehicle, overlaps
from rules.refusal import Reason, Refusal


def check_newcomer(board: Board, newcomer: Obstruction) -> None:
    """Refuse a bad or repeated name, or one thing too many."""
    wanted = names.fold(names.checked(newcomer.name))
    for other in board.obstructions:
        if names.fold(other.name) == wanted:
            raise Refusal(Reason.NAME_TAKEN, name=other.name)
    if isinstance(newcomer, Vehicle) and len(board.vehicles) >= limits.VEHICLES:
        raise Refusal(Reason.TOO_MANY_VEHICLES, most=limits.VEHICLES)
    if isinstance(newcomer, Obstacle) and len(board.obstacles) >= limits.OBSTACLES:
        raise Refusal(Reason.TOO_MANY_OBSTACLES, most=limits.OBSTACLES)


def in_the_way(board: Board, thing: Obstruction) -> Obstruction | None:
    """Find what a thing would overlap. Obstacles may overlap each other, and aircraft anything."""
    others = [other for other in board.near(thing.shape.bounds) if other.name != thing.name]
    return next((other for other in others if _clash(thing, other)), None)


def check_clear(board: Board, thing: Obstruction) -> None:
    if other := in_the_way(board, thing):
        raise Refusal(Reason.OVERLAP, name=thing.name, other=other.name)


def check_on_table(board: Board, thing: Obstruction) -> None:
    """Refuse a vehicle that is not wholly on the table, or an obstacle that is wholly off it."""
    table = board.terrain
    if not (table.holds(thing.body) if isinstance(thing, Vehicle) else table.reaches(thing.shape)):
        raise Refusal(Reason.OFF_TABLE, name=thing.name, width=table.width, height=table.height)


def _clash(one: Obstruction, other: Obstruction) -> bool:
    if any(isinstance(each, Vehicle) and each.airborne for each in (one, other)):
        return False
    if isinstance(one, Vehicle):
        return overlaps(one.body, other)
    return isinstance(other, Vehicle) and overlaps(other.body, one)
