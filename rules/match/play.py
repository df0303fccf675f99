"""The working copy of a match, while one action is carried out or one question is looked at."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from rules.board import Board, Colour, Vehicle
from rules.dice import Dice, Roll
from rules.event import Event
from rules.match.events import HazardsChanged
from rules.match.state import Dashboard, Match
from rules.match.step import Question, Step
from rules.movement.templates import Templates


class Play:
    def __init__(self, board: Board, templates: Templates, match: Match, dice: Dice | None = None) -> None:
        self.board, self.templates, self.match = board, templates, match
        self.events: list[Event] = []
        self._dice = dice

    @property
    def question(self) -> Question | None:
        """What the match is waiting for."""
        step = self.match.stack[-1] if self.match.stack else None
        return step if isinstance(step, Question) else None

    def advance(self) -> None:
        """Take steps until one has to be put to a player. A question with one answer is not put."""
        while self.match.stack:
            step = self.match.stack[-1]
            if step.lapsed(self):
                self.pop()
            elif not isinstance(step, Question):
                self.pop().run(self)
            elif len(choices := step.choices(self)) == 1:
                self.pop()
                step.answer(self, choices[0])
            else:
                return

    def push(self, *steps: Step) -> None:
        """Add steps, to be taken next and in the order given."""
        self.set(stack=self.match.stack + steps[::-1])

    def pop(self) -> Step:
        step = self.match.stack[-1]
        self.set(stack=self.match.stack[:-1])
        return step

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def roll(self, count: int) -> Roll:
        assert self._dice is not None, "a match that is only being looked at has no dice"
        return self._dice.roll(count)

    def set(self, **changes: Any) -> None:
        self.match = replace(self.match, **changes)

    def set_seat(self, colour: Colour, **changes: Any) -> None:
        self.set(seats=tuple(replace(each, **changes) if each.colour is colour else each for each in self.match.seats))

    def dashboard(self, name: str) -> Dashboard:
        return self.match.dashboard(name)

    def update(self, name: str, **changes: Any) -> Dashboard:
        changed = replace(self.dashboard(name), **changes)
        self.set(dashboards=tuple(changed if each.name == name else each for each in self.match.dashboards))
        return changed

    def vehicle(self, name: str) -> Vehicle:
        return self.board.vehicle(name)

    def put(self, vehicle: Vehicle) -> None:
        self.board = self.board.with_vehicle(vehicle)

    def add_hazards(self, name: str, amount: int, cause: str) -> None:
        before = self.dashboard(name).hazards
        if (total := max(0, before + amount)) != before:
            self.update(name, hazards=total)
            self.emit(HazardsChanged(name, total - before, total, cause))

    def damage(self, name: str, hits: int, by: str = "") -> int:
        """Take hits off a hull, and return what is left. Whoever deals damage then pushes a check for wrecks."""
        dashboard = self.dashboard(name)
        return self.update(name, hull=max(0, dashboard.hull - hits), hurt_by=by).hull if hits else dashboard.hull

    def in_order(self) -> Iterable[Dashboard]:
        """List the running vehicles: the active one first, then by seat, clockwise."""
        match = self.match
        ordered = [each for seat in match.clockwise_from(match.turn or match.pole) for each in match.team(seat)]
        return sorted((each for each in ordered if each.running), key=lambda each: each.name != match.active)
