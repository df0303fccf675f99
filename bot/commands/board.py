"""/board."""

from bot.commands.context import Context
from bot.commands.options import VehicleName
from bot.commands.registry import Answer, command, control
from bot.commands.sandbox.panel import board_reply
from bot.replies import RETIRE, Reply
from bot.storage.games import StoredGame
from bot.wording.markup import Markup, lines
from bot.wording.movement import vehicle_line
from bot.wording.words import words_in
from rules.board import Vehicle

_LISTED = 12


@command("board")
async def board(context: Context, vehicle: VehicleName | None = None) -> Answer:
    stored = await context.game()
    if vehicle is None:
        return whole_table(stored, await context.games.last_handled(stored, context.caller.user))
    found = stored.game.board.vehicle(vehicle)
    return board_reply(stored, _close_up(stored, found), vehicle=found.name, close=True)


@control("table")
async def _table(context: Context, game: int, index: int) -> Answer:
    stored = await context.clicked_game(game)
    chosen = stored.game.board.vehicles[index : index + 1]
    return [RETIRE, whole_table(stored, chosen[0].name if chosen else None)]


def whole_table(stored: StoredGame, vehicle: str | None) -> Reply:
    words, table = words_in(stored.language), stored.game.board
    terrain, vehicles = table.terrain, table.vehicles
    heading = words(
        "board",
        title=terrain.title or words("untitled"),
        width=round(terrain.width),
        height=round(terrain.height),
        vehicles=len(vehicles),
        obstacles=len(table.obstacles),
    )
    more = words("more", count=len(vehicles) - _LISTED) if len(vehicles) > _LISTED else ""
    text = lines(heading, *(vehicle_line(words, each) for each in vehicles[:_LISTED]), more)
    return board_reply(stored, text, vehicle=vehicle)


def _close_up(stored: StoredGame, vehicle: Vehicle) -> Markup:
    words, pose = words_in(stored.language), vehicle.pose
    touching = [x.name for x in stored.game.board.obstructions if x is not vehicle and vehicle.body.meets(x.shape)]
    return lines(
        vehicle_line(words, vehicle),
        words("vehicle-exact", x=f"{pose.x:.1f}", y=f"{pose.y:.1f}", length=vehicle.length, width=vehicle.width),
        words("vehicle-touching", names=words.names(touching)) if touching else "",
    )
