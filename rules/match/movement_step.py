"""The movement step: template, skid dice, shifts, and then the move itself."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from msgspec.structs import replace

from rules.match import skid, surfaces
from rules.match.events import Pushed, ShiftsSpent, SkidRolled, TemplateChosen
from rules.match.pivots import PickSpin
from rules.match.play import Play
from rules.match.skid import Face, Outcome, face_of
from rules.match.step import Step, VehicleQuestion, VehicleStep
from rules.match.travel import CheckEdge, Travel, set_off
from rules.movement.route import Manoeuvre, Route, Side, lay
from rules.refusal import Reason, Refusal


class Course(NamedTuple):
    """A template, and the way round that it is laid."""

    template: str
    side: Side | None = None
    reverse: bool = False

    def __str__(self) -> str:
        return f"{self.template}-{self.side or ''}-{self.reverse:d}"

    @property
    def manoeuvre(self) -> Manoeuvre:
        return Manoeuvre(*self)


class Icons(NamedTuple):
    trivial: bool
    hazardous: bool


def legal_templates(play: Play, name: str) -> dict[str, Icons]:
    """List the templates that a vehicle may take in its gear, with their icons there."""
    gear = play.dashboard(name).gear
    return {
        key: Icons(gear in template.trivial, gear in template.hazardous)
        for key, template in play.templates.items()
        if gear in template.gears
    }


def courses(play: Play, name: str) -> list[Course]:
    return [
        Course(key, side, reverse)
        for reverse in ((False, True) if play.dashboard(name).gear == 1 else (False,))
        for key in legal_templates(play, name)
        for side in (list(Side) if play.templates[key].curved else [None])
    ]


def check_course(play: Play, name: str, course: Course) -> None:
    """Refuse a course with the reason why it is not legal."""
    gear, legal = play.dashboard(name).gear, legal_templates(play, name)
    if course.template not in legal:
        raise Refusal(Reason.WRONG_GEAR, template=course.template, gear=gear, legal=tuple(legal))
    if course.reverse and course not in courses(play, name):
        raise Refusal(Reason.REVERSE_GEAR, gear=gear)


class PickTemplate(VehicleQuestion, frozen=True):
    def lapsed(self, play: Play) -> bool:
        # A server's own templates may leave a gear with none.
        return super().lapsed(play) or not courses(play, self.vehicle)

    def choices(self, play: Play) -> Sequence[Course]:
        return courses(play, self.vehicle)

    def answer(self, play: Play, choice: Course) -> None:
        icons = legal_templates(play, self.vehicle)[choice.template]
        play.emit(TemplateChosen(self.vehicle, choice.manoeuvre, *icons))
        play.add_hazards(self.vehicle, icons.hazardous, "template")
        play.push(PickDice(self.vehicle, choice.manoeuvre, icons.trivial))


class PickDice(VehicleQuestion, frozen=True):
    manoeuvre: Manoeuvre
    trivial: bool

    def choices(self, play: Play) -> Sequence[int]:
        return range(play.dashboard(self.vehicle).stats.handling, -1, -1)

    def answer(self, play: Play, choice: int) -> None:
        roll = play.roll(choice)
        play.emit(SkidRolled(self.vehicle, roll))
        play.push(SpendShifts(self.vehicle, self.manoeuvre, self.trivial, roll.faces))


class Push(NamedTuple):
    """Push it: the faces to roll again."""

    faces: tuple[Face, ...]

    def __str__(self) -> str:
        return "push-" + "".join(str(list(Face).index(face)) for face in self.faces)


class SpendShifts(VehicleQuestion, frozen=True):
    manoeuvre: Manoeuvre
    trivial: bool
    dice: tuple[int, ...]
    pushed: bool = False

    def outcomes(self, play: Play) -> Sequence[Outcome]:
        dashboard = play.dashboard(self.vehicle)
        dice = tuple(sorted(min(die, 4) for die in self.dice))
        return skid.outcomes(dice, self.trivial, dashboard.gear, dashboard.stats.max_gear, dashboard.hazards)

    def pushes(self, play: Play) -> list[Push]:
        faces = [face_of(die) for die in sorted(self.dice)]
        picks = (Push(each) for count in range(1, len(faces) + 1) for each in combinations(faces, count))
        return [] if self.pushed else list(dict.fromkeys(picks))

    def choices(self, play: Play) -> Sequence[Outcome | Push]:
        return [*self.outcomes(play), *self.pushes(play)]

    def answer(self, play: Play, choice: Outcome | Push) -> None:
        if isinstance(choice, Push):
            self._push(play, choice)
            return
        shifts = skid.shifts_in(self.dice) + self.trivial
        play.emit(ShiftsSpent(self.vehicle, shifts, play.dashboard(self.vehicle).gear, choice))
        play.update(self.vehicle, gear=choice.gear, hazards=choice.hazards)
        play.push(PickNose(self.vehicle, replace(self.manoeuvre, slide=choice.slide), choice.spin))

    def _push(self, play: Play, push: Push) -> None:
        kept, discarded = list(self.dice), []
        for face in push.faces:
            discarded.append(kept.pop([face_of(die) for die in kept].index(face)))
        roll = play.roll(len(discarded))
        play.emit(Pushed(self.vehicle, tuple(discarded), roll))
        play.add_hazards(self.vehicle, 1, "push")
        play.push(replace(self, dice=(*kept, *roll.faces), pushed=True))


def noses(play: Play, name: str, manoeuvre: Manoeuvre) -> list[Side | None]:
    """List the ways that the nose could swing, which matters only on some slides (R8)."""
    try:
        lay(play.vehicle(name), play.templates[manoeuvre.template], manoeuvre)
    except Refusal:
        return list(Side)
    return [None]


class PickNose(VehicleQuestion, frozen=True):
    """The last choice before the vehicle moves. Most moves leave none."""

    manoeuvre: Manoeuvre
    spin: bool

    def choices(self, play: Play) -> Sequence[Side | None]:
        return noses(play, self.vehicle, self.manoeuvre)

    def answer(self, play: Play, choice: Side | None) -> None:
        motion = set_off(play, self.vehicle, replace(self.manoeuvre, nose=choice))
        spin: list[Step] = [PickSpin(self.vehicle, motion.ignored)] if self.spin else []
        play.push(Travel(motion), *spin, CheckEdge(self.vehicle), EndMovement(self.vehicle, motion.route))


class EndMovement(VehicleStep, frozen=True):
    route: Route

    def run(self, play: Play) -> None:
        ground = surfaces.ground_under(play.board.terrain.surfaces, self.route, play.vehicle(self.vehicle).body)
        if ground:
            play.add_hazards(self.vehicle, surfaces.HAZARDS[ground], ground)
