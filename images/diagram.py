"""The picture of a board, and of whatever has just happened on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import shapely

from images import frame, labels, palette, routes
from images.canvas import Canvas, rectangle, ring
from images.labels import Label, Labeller
from images.story import Run, Story
from images.terrain import draw_obstacles, draw_table
from images.vehicles import draw_ghost, draw_outline, draw_vehicle, ghostly
from images.view import Area, View
from images.view import frame as frame_action
from rules.board import Board, Colour, Obstacle, Obstruction, Vehicle
from rules.event import Event
from rules.geometry import Body
from rules.movement.path import Rotation, pose_at
from rules.movement.route import Route

WORDS = (
    "template",
    "lane",
    "start",
    "original",
    "contact",
    "solid",
    "destructible",
    "destroyed",
    "ignored",
    "squeezed",
    "off-table",
    "head-on",
    "t-bone",
    "tailgate",
)


@dataclass(frozen=True)
class Option:
    """Somewhere that a vehicle could go."""

    label: str
    body: Body
    route: Route | None = None


@dataclass(frozen=True)
class Scene:
    """With no move, option or focus, the picture is of the whole table."""

    board: Board
    words: Mapping[str, str]
    """A translation of each of WORDS."""
    title: str = ""
    aside: str = ""
    events: Sequence[Event] = ()
    focus: str = ""
    """The name of a vehicle to close in on."""
    options: Sequence[Option] = ()
    notes: Mapping[str, str] = field(default_factory=dict)
    """A second line for a vehicle's label."""


def draw(scene: Scene) -> bytes:
    """Draw a scene as a PNG."""
    return Diagram(scene).paint().png()


class Diagram:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._story = Story.of(scene.events)
        self._view, self._inset = self._framing()
        self._canvas = Canvas(frame.WIDTH, frame.HEIGHT, palette.OFF_TABLE)
        self._labeller = Labeller(frame.TABLE_AREA)
        self._shown = {each.name: each for each in scene.board.near(self._view.bounds)}
        self.labels: list[tuple[Label, Area]] = []
        self.contacts = self._view.pixels(
            complex(*hit.point) for run in self._story.runs for _, stop in run.stops for hit in stop.hits
        )

    def paint(self) -> Canvas:
        canvas, view, scene = self._canvas, self._view, self._scene
        draw_table(canvas, view, scene.board.terrain)
        self._draw_routes()
        self._draw_obstructions()
        for run in self._story.runs:
            self._draw_passed_poses(run)
        self._draw_vehicles(movers=True)
        for run in self._story.runs:
            self._draw_arrows(run)
        for each in self._story.destroyed.values():
            self._draw_destroyed(each)
        for option in scene.options:
            draw_outline(canvas, view, option.body, palette.OPTION)
            self._labeller.keep_clear(view.pixels(option.body.corners), labels.ROUTE)
        for contact in self.contacts:
            self._labeller.keep_clear(ring(contact, 26, 8), labels.FORBIDDEN)
        if self._inset:
            border = self._inset.grown(10)
            self._labeller.keep_clear(rectangle(border.top_left, border.bottom_right), labels.FORBIDDEN)
        self.labels = self._labeller.place(self._labels())
        labels.draw_labels(canvas, self.labels)
        for contact in self.contacts:
            routes.draw_spark(canvas, contact)
        if self._inset:
            frame.draw_inset(canvas, self._inset, view, scene.board)
        frame.draw_frame(canvas, view, scene.board.terrain, scene.title, scene.aside)
        paint = self._story.runs[0].vehicle.colour if self._story.runs else Colour.RED
        frame.draw_legend(canvas, self._legend(), scene.words, ghostly(palette.PAINT[paint]))
        return canvas

    def _framing(self) -> tuple[View, Area | None]:
        board = self._scene.board
        action = self._story.action()
        hit = {each.name for run in self._story.runs for _, stop in run.stops for each in stop.hits}
        action += [corner for each in board.vehicles if each.name in hit for corner in each.body.corners]
        for option in self._scene.options:
            action += option.body.corners
        if self._scene.focus:
            # With nothing else to show, leave room to see where it could go.
            body = board.vehicle(self._scene.focus).body
            action += body.corners if action else ring(body.pose.point(60j), 190, 12)
        if action:
            return frame_action(frame.TABLE_AREA, board.terrain, action)
        return View.fitting(frame.TABLE_AREA, (0, 0, board.terrain.width, board.terrain.height), 6), None

    def _draw_routes(self) -> None:
        laid = [run.motion.route for run in self._story.runs] + [each.route for each in self._scene.options]
        for route in filter(None, laid):
            routes.draw_template(self._canvas, self._view, route)
            for outline in routes.strips(route):
                self._labeller.keep_clear(self._view.pixels(outline), labels.ROUTE)
        seen = set()
        for run in self._story.runs:
            if run.vehicle.name not in seen:
                seen.add(run.vehicle.name)
                draw_ghost(self._canvas, self._view, run.vehicle)
            self._labeller.keep_clear(self._view.pixels(run.vehicle.body.corners), labels.ROUTE)

    def _draw_obstructions(self) -> None:
        canvas, view, story = self._canvas, self._view, self._story
        obstacles = [each for each in self._shown.values() if isinstance(each, Obstacle)]
        draw_obstacles(canvas, view, obstacles)
        for obstacle in obstacles:
            self._labeller.keep_visible(view.outline(obstacle.shape))
        self._draw_vehicles(movers=False)
        for names, ink in ((story.ignored, palette.IGNORED), (story.squeezed_past, palette.SQUEEZED)):
            for name in sorted(names & self._shown.keys() - story.movers):
                canvas.polygon(outline := view.outline(self._shown[name].shape), None, ink, 4)
                self._labeller.keep_clear(outline, labels.VEHICLE)

    def _draw_vehicles(self, movers: bool) -> None:
        for each in self._shown.values():
            if isinstance(each, Vehicle) and (each.name in self._story.movers) == movers:
                draw_vehicle(self._canvas, self._view, each)
                self._labeller.keep_clear(self._view.outline(each.shape), labels.VEHICLE)

    def _draw_passed_poses(self, run: Run) -> None:
        """Outline where the vehicle pivoted from, where it stopped and went on, and where it was bound."""
        if run.motion.route.is_pivot:
            draw_outline(self._canvas, self._view, run.vehicle.body, palette.TEMPLATE_EDGE, width=2)
        if run.stops or (run.rest and run.rest.backed_off):
            # Whatever the template passes under would otherwise hide it.
            for outline in routes.strips(run.motion.route):
                self._canvas.polygon(
                    self._view.pixels(outline), palette.faded(palette.TEMPLATE, 50), palette.TEMPLATE_EDGE
                )
        if not run.completed:
            draw_outline(self._canvas, self._view, run.original, palette.WHITE, dashed=True, width=6)
            draw_outline(self._canvas, self._view, run.original, palette.LINE, dashed=True)
            self._labeller.keep_clear(self._view.pixels(run.original.corners), labels.ROUTE)
        last = run.rest.pose if run.rest else run.stops[-1][1].pose if run.stops else None
        for _, stop in run.stops:
            if stop.pose != last:
                body = run.vehicle.body_at(stop.pose)
                self._canvas.polygon(self._view.pixels(body.corners), palette.faded(palette.IMPACT, 26))
                draw_outline(self._canvas, self._view, body, palette.IMPACT, width=2)
                self._labeller.keep_clear(self._view.pixels(body.corners), labels.ROUTE)

    def _draw_destroyed(self, gone: Obstruction) -> None:
        outline, centre = self._view.outline(gone.shape), self._view.pixel(gone.shape.centre)
        self._canvas.polygon(outline, palette.faded(palette.DEBRIS, 120))
        self._canvas.dashed([*outline, outline[0]], palette.IMPACT, 2.5, 7, 5)
        arm = max(7.0, min(16.0, gone.shape.reach * self._view.scale * 0.45))
        for diagonal in (1 + 1j, 1 - 1j):
            self._canvas.line((centre - diagonal * arm, centre + diagonal * arm), palette.IMPACT, 4)
        self._labeller.keep_clear(outline, labels.VEHICLE)

    def _draw_arrows(self, run: Run) -> None:
        canvas, view, route = self._canvas, self._view, run.motion.route
        if route.is_pivot and isinstance(leg := route.legs[0], Rotation):
            before = run.vehicle.body
            routes.draw_turn(canvas, view, before, leg.angle * run.progress, palette.LINE)
            self._labeller.keep_clear(
                ring(view.pixel(before.centre), before.half_length * view.scale + 24), labels.ROUTE
            )
        elif run.rest and run.rest.progress < run.rest.reached:
            shares = [run.rest.reached + (run.progress - run.rest.reached) * step / 24 for step in range(25)]
            points = view.pixels(pose_at(route.legs, share).centre for share in shares)
            routes.draw_arrow(canvas, points, palette.IGNORED)

    def _labels(self) -> list[Label]:
        scene, story, words = self._scene, self._story, self._scene.words
        found, named = [], set()
        for run in story.runs:
            for number, stop in run.stops:
                for hit in stop.hits:
                    note = words["destroyed" if hit.name in story.destroyed else hit.orientation.value]
                    point = self._view.pixel(complex(*hit.point))
                    found.append(Label(hit.name, [point], palette.IMPACT, note, badge=str(number)))
                    named.add(hit.name)
        for option in scene.options:
            nose = self._view.pixel(option.body.pose.point(option.body.half_length * 1j))
            found.append(Label(option.label, [nose], palette.OPTION, size=25))
        movers = story.movers | {scene.focus}
        for each in sorted(self._shown.values(), key=lambda each: each.name not in movers):
            if (each.name not in named or each.name in scene.notes) and (label := self._label(each)):
                found.append(label)
        return sorted(found, key=lambda label: label.reach, reverse=True)

    def _label(self, each: Obstruction) -> Label | None:
        area, words = self._view.area, self._scene.words
        outline = self._view.outline(each.shape)
        if not all(map(area.holds, outline)):
            whole = shapely.Polygon([(point.real, point.imag) for point in outline])
            seen = shapely.clip_by_rect(whole, area.left, area.top, area.right, area.bottom)
            if seen.area < 200:
                return None
            outline = [complex(*seen.point_on_surface().coords[0])]
        if self._inset and self._inset.holds(sum(outline) / len(outline)):
            return None
        size = 27 if self._inset else 23
        if each.name in self._story.ignored:
            return Label(each.name, outline, palette.IGNORED, words["ignored"], size=size)
        if each.name in self._story.squeezed_past:
            return Label(each.name, outline, palette.SQUEEZED, words["squeezed"], size=size)
        if isinstance(each, Vehicle):
            note = "" if self._scene.board.terrain.holds(each.body) else words["off-table"]
            return Label(each.name, outline, note=self._scene.notes.get(each.name, note), team=each.colour, size=size)
        if len(self._shown) > 40:
            return None
        return Label(each.name, outline, palette.SIGN, size=size - 5, reach=140)

    def _legend(self) -> list[str]:
        runs = self._story.runs
        laid = [run.motion.route for run in runs] + [each.route for each in self._scene.options if each.route]
        if not laid:
            return ["solid", "destructible"]
        wanted = {
            "start": runs,
            "template": any(route.template for route in laid),
            "lane": any(route.lane for route in laid),
            "original": any(not run.completed for run in runs),
            "contact": self.contacts,
        }
        return [key for key, shown in wanted.items() if shown]
