"""/move."""

from bot.commands.context import Context
from bot.commands.options import Hand, NameList, Spin, TemplateName, VehicleName, split_names
from bot.commands.registry import Answer, command
from bot.commands.sandbox.driving import drive, obvious_vehicle
from rules.movement.route import Manoeuvre
from rules.sandbox import Move


@command("move")
async def move(
    context: Context,
    template: TemplateName,
    vehicle: VehicleName | None = None,
    side: Hand | None = None,
    reverse: bool = False,
    slide: bool = False,
    nose: Hand | None = None,
    spin: Spin = 0,
    ignore: NameList = "",
) -> Answer:
    stored = await context.game()
    mover = await obvious_vehicle(context, stored, vehicle)
    manoeuvre = Manoeuvre(template, side, reverse, slide, nose, spin, split_names(stored.game.board, ignore))
    return await drive(context, stored, Move(mover.name if mover else "", manoeuvre))
