"""Sorting events into the marks that a diagram makes."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from images.routes import strips
from rules.board import Obstruction, Vehicle
from rules.event import Event
from rules.geometry import Body
from rules.movement.events import CameToRest, Destroyed, Interrupted, MoveBegan, PivotBegan
from rules.movement.motion import Motion, Stop
from rules.movement.rest import Rest


@dataclass
class Run:
    """One move or pivot."""

    vehicle: Vehicle
    """As it stood at the start."""
    motion: Motion
    stops: list[tuple[int, Stop]] = field(default_factory=list)
    """Numbered as in the text."""
    rest: Rest | None = None

    @property
    def original(self) -> Body:
        return self.vehicle.body_at(self.motion.route.final)

    @property
    def progress(self) -> float:
        return self.rest.progress if self.rest else self.stops[-1][1].progress if self.stops else 0.0

    @property
    def completed(self) -> bool:
        return self.rest is not None and self.rest.pose == self.motion.route.final


@dataclass
class Story:
    runs: list[Run] = field(default_factory=list)
    destroyed: dict[str, Obstruction] = field(default_factory=dict)

    @classmethod
    def of(cls, events: Sequence[Event]) -> "Story":
        story, stops = cls(), 0
        latest: dict[str, Run] = {}
        for event in events:
            match event:
                case MoveBegan() | PivotBegan():
                    latest[event.vehicle.name] = Run(event.vehicle, event.motion)
                    story.runs.append(latest[event.vehicle.name])
                case Interrupted():
                    stops += 1
                    latest[event.vehicle].stops.append((stops, event.stop))
                case CameToRest():
                    latest[event.vehicle].rest = event.rest
                case Destroyed():
                    story.destroyed[event.obstruction.name] = event.obstruction
        return story

    @property
    def movers(self) -> set[str]:
        return {run.vehicle.name for run in self.runs}

    @property
    def ignored(self) -> set[str]:
        return {name for run in self.runs for name in run.motion.ignored}

    @property
    def squeezed_past(self) -> set[str]:
        return {name for run in self.runs if run.rest for name in run.rest.squeezed_past}

    def action(self) -> list[complex]:
        """List points that the picture must show."""
        points: list[complex] = []
        for run in self.runs:
            points += [*run.vehicle.body.corners, *run.original.corners]
            points += [point for outline in strips(run.motion.route) for point in outline]
            points += [complex(*hit.point) for _, stop in run.stops for hit in stop.hits]
        return points
