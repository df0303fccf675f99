"""The table and what stands on it."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum, auto
from functools import cached_property

import shapely
from msgspec import Struct
from msgspec.structs import replace

from rules import names
from rules.geometry import NOISE, TOUCH, Body, Bounds, Pose, Shape
from rules.outlines import Outline
from rules.vehicle_types import VEHICLE_TYPES, VehicleType, Weight


class Colour(StrEnum):
    """A team's paint."""

    RED = auto()
    BLUE = auto()
    GREEN = auto()
    YELLOW = auto()
    PURPLE = auto()
    ORANGE = auto()
    WHITE = auto()
    BLACK = auto()


def colour_for(name: str, in_use: Iterable[Colour]) -> Colour:
    """Pick the colour that a name speaks of, or else the least used."""
    words, used = names.fold(name).split(), Counter(in_use)
    return min(Colour, key=lambda colour: (colour not in words, used[colour]))


class Vehicle(Struct, frozen=True, dict=True, tag="vehicle", tag_field="is", omit_defaults=True):
    name: str
    type: str
    pose: Pose
    length: float
    width: float
    colour: Colour

    @property
    def stats(self) -> VehicleType:
        return VEHICLE_TYPES[self.type]

    @property
    def airborne(self) -> bool:
        return "airborne" in self.stats.special_rules

    @cached_property
    def body(self) -> Body:
        return self.body_at(self.pose)

    @cached_property
    def shape(self) -> Shape:
        return Shape(self.body.corners)

    def body_at(self, pose: Pose) -> Body:
        return Body(pose, self.length, self.width)

    def at(self, pose: Pose) -> "Vehicle":
        return replace(self, pose=pose)


class Obstacle(Struct, frozen=True, dict=True, tag="obstacle", tag_field="is", omit_defaults=True):
    name: str
    outline: Outline
    weight: Weight = Weight.HEAVY
    destructible: bool = False

    @cached_property
    def shape(self) -> Shape:
        return self.outline.shape()


Obstruction = Vehicle | Obstacle


def overlaps(body: Body, other: Obstruction) -> bool:
    """Tell whether a body is more than a touch into an obstruction (R1)."""
    if not body.within(NOISE, other.shape):
        return False
    if body.shrunk().within(0, other.shape):
        return True
    return isinstance(other, Vehicle) and other.body.shrunk().within(0, Shape(body.corners))


class Terrain(Struct, frozen=True, dict=True):
    """The table as it was laid. Play does not change it, so it is stored and indexed once."""

    width: float = 1200.0
    height: float = 900.0
    obstacles: tuple[Obstacle, ...] = ()
    title: str = ""

    @cached_property
    def _index(self) -> shapely.STRtree:
        return shapely.STRtree([shapely.box(*obstacle.shape.bounds) for obstacle in self.obstacles])

    def near(self, bounds: Bounds) -> list[Obstacle]:
        return [self.obstacles[index] for index in sorted(self._index.query(shapely.box(*bounds)).tolist())]

    def holds(self, body: Body) -> bool:
        """Tell whether a body is wholly on the table (R11)."""
        slack = TOUCH + NOISE
        return all(
            -slack <= corner.real <= self.width + slack and -slack <= corner.imag <= self.height + slack
            for corner in body.corners
        )

    def reaches(self, shape: Shape) -> bool:
        """Tell whether any of a shape is on the table."""
        return Body(Pose(self.width / 2, self.height / 2), self.height, self.width).meets(shape)


class Board(Struct, frozen=True):
    """Terrain, less what was destroyed, and the vehicles. Nothing on it shares a name."""

    terrain: Terrain = Terrain()
    vehicles: tuple[Vehicle, ...] = ()
    destroyed: tuple[str, ...] = ()

    @property
    def obstacles(self) -> tuple[Obstacle, ...]:
        gone = set(self.destroyed)
        return tuple(obstacle for obstacle in self.terrain.obstacles if obstacle.name not in gone)

    @property
    def obstructions(self) -> tuple[Obstruction, ...]:
        return self.vehicles + self.obstacles

    def near(self, bounds: Bounds) -> list[Obstruction]:
        """List what may lie within some bounds, in R6's order."""
        west, south, east, north = bounds
        found: list[Obstruction] = [
            vehicle
            for vehicle in self.vehicles
            if (its := vehicle.shape.bounds)[0] <= east and its[2] >= west and its[1] <= north and its[3] >= south
        ]
        return found + [each for each in self.terrain.near(bounds) if each.name not in self.destroyed]

    def vehicle(self, name: str) -> Vehicle:
        known = {vehicle.name: vehicle for vehicle in self.vehicles}
        return known[names.find(name, known, "vehicle")]

    def obstacle(self, name: str) -> Obstacle:
        known = {obstacle.name: obstacle for obstacle in self.obstacles}
        return known[names.find(name, known, "obstacle")]

    def obstruction(self, name: str) -> Obstruction:
        known = {each.name: each for each in self.obstructions}
        return known[names.find(name, known, "obstruction")]

    def with_vehicle(self, vehicle: Vehicle) -> "Board":
        """Put a vehicle in the place of its namesake, or else last."""
        vehicles = {each.name: each for each in self.vehicles} | {vehicle.name: vehicle}
        return replace(self, vehicles=tuple(vehicles.values()))

    def with_obstacle(self, obstacle: Obstacle) -> "Board":
        """Put an obstacle in the place of its namesake, or else last."""
        obstacles = {each.name: each for each in self.obstacles} | {obstacle.name: obstacle}
        return replace(self, terrain=replace(self.terrain, obstacles=tuple(obstacles.values())), destroyed=())

    def without(self, gone: Obstruction) -> "Board":
        if isinstance(gone, Vehicle):
            return replace(self, vehicles=tuple(each for each in self.vehicles if each.name != gone.name))
        return replace(self, destroyed=(*self.destroyed, gone.name))
