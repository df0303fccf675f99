"""What happens in a match, apart from movement."""

from msgspec import Struct

from rules.board import Colour, Vehicle
from rules.dice import Roll
from rules.event import Event
from rules.match.skid import Outcome
from rules.match.smash import Reaction, Term
from rules.movement.orientation import Orientation
from rules.movement.route import Manoeuvre


class Joined(Event, frozen=True):
    seat: Colour
    vehicles: tuple[str, ...]


class Withdrew(Event, frozen=True):
    seat: Colour
    by_host: bool = False


class MatchStarted(Event, frozen=True):
    roll_offs: tuple[tuple[tuple[Colour, ...], Roll], ...]
    pole: Colour

    RULE = "pole-position"


class PhaseBegan(Event, frozen=True):
    round: int
    phase: int
    pole: Colour

    RULE = "gear-phases"


class Activated(Event, frozen=True):
    vehicle: str
    seat: Colour
    gear: int
    hazards: int
    hull: int

    RULE = "activation"


class ActivationEnded(Event, frozen=True):
    vehicle: str

    RULE = "activation"


class TemplateChosen(Event, frozen=True):
    vehicle: str
    manoeuvre: Manoeuvre
    trivial: bool = False
    hazardous: bool = False

    RULE = "movement-step"


class SkidRolled(Event, frozen=True):
    vehicle: str
    roll: Roll

    RULE = "skid-dice"


class Pushed(Event, frozen=True):
    vehicle: str
    discarded: tuple[int, ...]
    roll: Roll

    RULE = "push-it"


class ShiftsSpent(Event, frozen=True):
    vehicle: str
    shifts: int
    gear_before: int
    outcome: Outcome

    RULE = "shifts"


class HazardsChanged(Event, frozen=True):
    vehicle: str
    amount: int
    total: int
    cause: str

    RULE = "hazards"


class Reacted(Event, frozen=True):
    vehicle: str
    reaction: Reaction
    compelled: str = ""
    """Why there was no choice, if there was none."""

    RULE = "reactions"


class Blow(Struct, frozen=True, omit_defaults=True):
    """One pool of attack dice against one vehicle, and what came of it."""

    source: str
    target: str
    terms: tuple[Term, ...]
    roll: Roll
    hits: int
    evade: Roll | None
    damage: int
    hull: int


class Collided(Event, frozen=True):
    vehicle: str
    other: str
    orientation: Orientation
    blows: tuple[Blow, ...]

    RULE = "collisions"


class WipedOut(Event, frozen=True):
    vehicle: str
    hazards: int
    gear: int
    roll: Roll
    flipped: bool

    RULE = "wipeouts"


class Damaged(Event, frozen=True):
    vehicle: str
    hits: int
    hull: int
    cause: str

    RULE = "hull"


class Recovered(Event, frozen=True):
    """After a wipeout: gear 1, and no hazards."""

    vehicle: str

    RULE = "wipeouts"


class Wrecked(Event, frozen=True):
    vehicle: Vehicle
    by: str = ""
    in_collision: bool = False

    RULE = "wrecks"


class ExplosionChecked(Event, frozen=True):
    vehicle: Vehicle
    roll: Roll
    bonus: int
    reach: float = 0.0
    """Zero if it did not explode."""
    blows: tuple[Blow, ...] = ()

    RULE = "explosions"


class Nudged(Event, frozen=True):
    vehicle: str
    distance: float

    RULE = "R7"


class MatchEnded(Event, frozen=True):
    ranking: tuple[tuple[Colour, ...], ...]
    why: str

    RULE = "ending"


class Adjusted(Event, frozen=True):
    """The host has set a vehicle's gauges, or its pose."""

    vehicle: str
    gauges: dict[str, int]
    placed: Vehicle | None = None


class Delegated(Event, frozen=True):
    """The next decision is made for a player: by their queue or orders, a deadline or the host."""

    seat: Colour
    by: str
