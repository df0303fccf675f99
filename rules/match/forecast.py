"""Where a choice would take a vehicle, with no dice. It changes nothing."""

from typing import NamedTuple

from rules.board import Ground
from rules.event import Event
from rules.geometry import Pose
from rules.match.play import Play
from rules.match.ramps import lip_reached
from rules.match.surfaces import crosses, ground_under
from rules.movement import bare
from rules.movement.events import CameToRest, Interrupted
from rules.movement.motion import begin
from rules.movement.route import Manoeuvre, Route, lay, pivot


class Forecast(NamedTuple):
    route: Route
    pose: Pose
    progress: float
    hits: tuple[str, ...]
    off_table: bool
    ground: Ground | None
    drops: tuple[str, ...]

    @property
    def safe(self) -> bool:
        return not (self.hits or self.off_table)


def of_move(play: Play, name: str, manoeuvre: Manoeuvre) -> Forecast:
    return _along(play, name, lay(play.vehicle(name), play.templates[manoeuvre.template], manoeuvre))


def of_pivot(play: Play, name: str, angle: float, ignore: tuple[str, ...] = ()) -> Forecast:
    return _along(play, name, pivot(play.vehicle(name), angle or 1e-9), ignore)


def _along(play: Play, name: str, route: Route, ignore: tuple[str, ...] = ()) -> Forecast:
    vehicle = play.vehicle(name)
    events: list[Event] = []
    board = play.solid(name)
    bare.travel(board, begin(board, vehicle, route, ignore), events)
    [rest] = (event.rest for event in events if isinstance(event, CameToRest))
    hits = tuple(hit.name for event in events if isinstance(event, Interrupted) for hit in event.stop.hits)
    table, body = play.board.terrain, vehicle.body_at(rest.pose)
    ground = None if route.is_pivot or vehicle.airborne else ground_under(table.surfaces, route, body)
    lip = None if route.is_pivot or vehicle.airborne else lip_reached(table, route, 0)
    ground = Ground.RAMP if lip and lip[0] < rest.reached else ground
    drops = (
        ()
        if route.is_pivot or vehicle.airborne
        else tuple(x.weapon for x in board.drops if crosses(route, body, x.shape))
    )
    return Forecast(route, rest.pose, rest.progress, hits, not table.holds(body), ground, drops)
