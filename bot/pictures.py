"""Giving a diagram its words, and its alt text."""

from collections.abc import Sequence
from functools import cache, partial

from bot.replies import Picture
from bot.wording.markup import clipped, join, plain
from bot.wording.movement import is_curved, manoeuvre_name, vehicle_line
from bot.wording.story import narrate
from bot.wording.words import Words
from images import diagram
from images.scene import WORDS, Scene
from rules.board import Board
from rules.event import Event
from rules.movement.events import MoveBegan

_ALT_LENGTH = 1024


def scene_of(words: Words, board: Board, events: Sequence[Event] = (), focus: str = "", aside: str = "") -> Scene:
    title = focus or board.terrain.title or words.label("untitled")
    if move := next((event for event in events if isinstance(event, MoveBegan)), None):
        title = move_title(words, move)
    return Scene(board, diagram_words(words), title, aside, events, focus)


def move_title(words: Words, move: MoveBegan) -> str:
    name = manoeuvre_name(words, move.manoeuvre, is_curved(move.motion.route))
    return words.label("picture-title", name=move.vehicle.name, manoeuvre=name)


def picture_of(words: Words, scene: Scene, alt: str = "") -> Picture:
    """Make a picture whose alt text tells its move, or else lists its vehicles."""
    board = scene.board
    if not alt and any(isinstance(event, MoveBegan) for event in scene.events):
        alt = join(" ", (words("alt-move"), narrate(words, scene.events).body()))
    elif not alt:
        vehicles = sorted(board.vehicles, key=lambda vehicle: vehicle.name != scene.focus)
        listed = join("; ", (vehicle_line(words, vehicle, board.terrain) for vehicle in vehicles[:20]))
        alt = join(" ", (words("alt-board", vehicles=len(vehicles), obstacles=len(board.obstacles)), listed))
    return Picture(partial(diagram.draw, scene), clipped(" ".join(plain(alt).split()), _ALT_LENGTH))


@cache
def diagram_words(words: Words) -> dict[str, str]:
    return {key: words.label(f"picture.{key}") for key in WORDS}
