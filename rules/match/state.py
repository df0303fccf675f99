"""What a match knows beyond the board. Seats are named by their colours."""

from enum import StrEnum, auto

from msgspec import Struct

from rules.board import Colour
from rules.match.step import Step
from rules.vehicle_types import VEHICLE_TYPES, VehicleType

PHASES = 6
WIPEOUT_HAZARDS = 6


class Status(StrEnum):
    RUNNING = auto()
    SKIDDING = auto()
    """Wrecked, and still skidding to a halt."""
    WRECKED = auto()
    DISQUALIFIED = auto()


class Dashboard(Struct, frozen=True, omit_defaults=True):
    name: str
    seat: Colour
    type: str
    hull: int
    gear: int = 1
    hazards: int = 0
    ammo: int = 0
    status: Status = Status.RUNNING
    activated: bool = False
    """It has had its turn in this gear phase."""
    hurt_by: str = ""
    """The vehicle that last damaged it, if one did."""

    @property
    def stats(self) -> VehicleType:
        return VEHICLE_TYPES[self.type]

    @property
    def running(self) -> bool:
        return self.status is Status.RUNNING


class Seat(Struct, frozen=True, omit_defaults=True):
    colour: Colour
    out_since: int | None = None
    """The activation after which it had no vehicle left."""
    withdrawn: bool = False


class Stage(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    OVER = auto()


Ranking = tuple[tuple[Colour, ...], ...]
"""Seats by place. Those that tie share an entry."""


class Match(Struct, frozen=True, omit_defaults=True):
    stage: Stage = Stage.LOBBY
    seats: tuple[Seat, ...] = ()
    """Clockwise."""
    dashboards: tuple[Dashboard, ...] = ()
    round: int = 0
    phase: int = 0
    pole: Colour = Colour.RED
    turn: Colour | None = None
    """Whose turn it is, or last was, in this gear phase."""
    active: str = ""
    activations: int = 0
    last_round: int | None = None
    ranking: Ranking = ()
    stack: tuple[Step, ...] = ()
    """The last step is the next to be taken."""

    def dashboard(self, name: str) -> Dashboard:
        return next(each for each in self.dashboards if each.name == name)

    def team(self, seat: Colour) -> list[Dashboard]:
        return [each for each in self.dashboards if each.seat is seat]

    def clockwise_from(self, first: Colour) -> list[Colour]:
        colours = [seat.colour for seat in self.seats]
        return colours[colours.index(first) :] + colours[: colours.index(first)]

    def clockwise_after(self, seat: Colour) -> list[Colour]:
        """List the seats from the one on a player's left round to the player."""
        return [*self.clockwise_from(seat)[1:], seat]

    def in_play(self, seat: Colour) -> bool:
        return any(each.running for each in self.team(seat))

    def qualifying(self, seat: Colour) -> list[Dashboard]:
        return [each for each in self.team(seat) if each.running and not each.activated and each.gear >= self.phase]
