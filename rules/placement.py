"""What may be put where."""

from collections.abc import Iterable

from rules import limits, names
from rules.board import Board, Obstacle, Obstruction, Vehicle, overlaps
from rules.geometry import Body, Pose, bounds_of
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
    check_corners((*board.obstructions, newcomer))


def check_corners(things: Iterable[Obstruction]) -> None:
    if sum(len(thing.shape.corners) for thing in things if isinstance(thing, Obstacle)) > limits.CORNERS_IN_ALL:
        raise Refusal(Reason.TOO_MANY_CORNERS, most=limits.CORNERS_IN_ALL)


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


def free_spot(board: Board, near: complex, radius: float) -> complex:
    """Find the nearest place at which a circle has the table to itself."""
    table = board.terrain
    step = max(30.0, min(table.width, table.height) / 40)
    reach = range(-int(max(table.width, table.height) / step), int(max(table.width, table.height) / step) + 1)
    spots = (near + complex(across, up) * step for across in reach for up in reach)
    inside = [
        s for s in spots if radius <= s.real <= table.width - radius and radius <= s.imag <= table.height - radius
    ]
    for spot in sorted(inside, key=lambda spot: abs(spot - near)):
        room = Body(Pose(spot.real, spot.imag), 2 * radius, 2 * radius)
        if not any(room.meets(other.shape) for other in board.near(bounds_of(room.corners))):
            return spot
    raise Refusal(Reason.NO_ROOM)
