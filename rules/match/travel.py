"""Moves in a match, which pause at every stop for the dice to decide (R12)."""

from msgspec.structs import replace

from rules import placement
from rules.match.collision import React
from rules.match.events import Nudged, Wrecked
from rules.match.explosion import Explode
from rules.match.play import Play
from rules.match.state import Status
from rules.match.step import Step, VehicleStep
from rules.movement.events import CameToRest, Interrupted, LeftTable, MoveBegan, PivotBegan
from rules.movement.motion import Cause, Motion, Stop, along_route, begin
from rules.movement.rest import Rest, come_to_rest
from rules.movement.route import Manoeuvre, lay, pivot
from rules.movement.stops import hit_on, next_stop


def set_off(play: Play, name: str, manoeuvre: Manoeuvre, forced: str = "") -> Motion:
    """Lay a template and begin to move along it."""
    vehicle = play.vehicle(name)
    motion = begin(play.board, vehicle, lay(vehicle, play.templates[manoeuvre.template], manoeuvre))
    play.emit(MoveBegan(vehicle, manoeuvre, motion, forced))
    return motion


def start_pivot(play: Play, name: str, angle: float, ignore: tuple[str, ...] = (), forced: str = "") -> None:
    if angle:
        vehicle = play.vehicle(name)
        motion = begin(play.board, vehicle, pivot(vehicle, angle), ignore)
        play.emit(PivotBegan(vehicle, angle, motion, forced))
        play.push(Travel(motion))


class Travel(Step, frozen=True):
    """Go on to the next stop, or to the end."""

    motion: Motion
    stop: Stop | None = None
    """The stop whose collisions are being fought out."""
    skidding: bool = False

    def lapsed(self, play: Play) -> bool:
        status = play.dashboard(self.motion.vehicle).status
        return status is not (Status.SKIDDING if self.skidding else Status.RUNNING)

    def run(self, play: Play) -> None:
        motion, name = self.motion, self.motion.vehicle
        if self.stop and (standing := tuple(hit.name for hit in self.stop.hits if play.board.has(hit.name))):
            _settle(play, name, come_to_rest(play.board, motion, self.stop.pose), standing)
        elif stop := next_stop(play.board, motion):
            play.put(play.vehicle(name).at(stop.pose))
            play.emit(Interrupted(name, stop))
            onward = replace(self, motion=replace(motion, progress=stop.progress), stop=stop)
            play.push(*_collisions(name, stop), onward)
        else:
            arrived = replace(motion, progress=len(motion.route.legs))
            _settle(play, name, come_to_rest(play.board, arrived, motion.route.final))


class Leap(VehicleStep, frozen=True):
    """A forced move through the air. It passes over everything, and collides only with what it lands against."""

    template: str
    cause: str

    def run(self, play: Play) -> None:
        motion = set_off(play, self.vehicle, Manoeuvre(self.template), self.cause)
        arrived = replace(motion, progress=len(motion.route.legs))
        rest = replace(come_to_rest(play.board, arrived, motion.route.final), squeezed_past=())
        _settle(play, self.vehicle, rest)
        vehicle = play.vehicle(self.vehicle)
        hits = tuple(
            hit_on(vehicle.body, each, Cause.LANDING)
            for each in along_route(play.board, vehicle, motion.route)
            if each.name not in motion.ignored and vehicle.body.meets(each.shape)
        )
        if hits:
            play.emit(Interrupted(self.vehicle, stop := Stop(rest.progress, vehicle.pose, hits)))
            play.push(*_collisions(self.vehicle, stop))


class Wrecks(Step, frozen=True):
    """Wreck each vehicle that has no hull left. It skids, may explode, and so may wreck others."""

    def run(self, play: Play) -> None:
        doomed = next((each for each in play.in_order() if not each.hull), None)
        if doomed:
            play.update(doomed.name, status=Status.SKIDDING)
            play.emit(Wrecked(play.vehicle(doomed.name), doomed.hurt_by))
            skid = Travel(set_off(play, doomed.name, Manoeuvre("short"), "wrecked"), skidding=True)
            play.push(skid, CheckEdge(doomed.name), Explode(doomed.name), self)


class CheckEdge(Step, frozen=True):
    """Take a vehicle that has come to rest over the table's edge out of the game."""

    vehicle: str

    def lapsed(self, play: Play) -> bool:
        return not play.board.has(self.vehicle) or play.vehicle(self.vehicle).wreck

    def run(self, play: Play) -> None:
        vehicle = play.vehicle(self.vehicle)
        if not play.board.terrain.holds(vehicle.body):
            running = play.dashboard(self.vehicle).running
            play.board = play.board.without(vehicle)
            play.update(self.vehicle, status=Status.DISQUALIFIED if running else Status.WRECKED)
            play.emit(LeftTable(vehicle, disqualified=running))


def in_mid_move(play: Play) -> set[str]:
    """Name the vehicles that are paused at a stop, and so may lie across what they ignore."""
    return {step.motion.vehicle for step in play.match.stack if isinstance(step, Travel) and not step.lapsed(play)}


def make_room(play: Play, name: str) -> None:
    """Shift a vehicle that would rest on something, as when a wreck has skidded into the place that it left."""
    vehicle, paused = play.vehicle(name), in_mid_move(play)
    at_rest = replace(play.board, vehicles=tuple(each for each in play.board.vehicles if each.name not in paused))
    if placement.in_the_way(at_rest, vehicle):
        play.put(clear := placement.nearest_clear(play.board, vehicle))
        play.emit(Nudged(name, abs(clear.pose.centre - vehicle.pose.centre)))


def _collisions(name: str, stop: Stop) -> list[Step]:
    return [*(React(name, hit) for hit in stop.hits), Wrecks()]


def _settle(play: Play, name: str, rest: Rest, blocked_by: tuple[str, ...] = ()) -> None:
    play.put(play.vehicle(name).at(rest.pose))
    play.emit(CameToRest(name, rest, blocked_by))
    if rest.backed_off and not rest.progress:
        make_room(play, name)
