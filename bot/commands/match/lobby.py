"""/game join, leave, start and status."""

from dataclasses import replace

from msgspec import structs

from bot.commands.arguments import choose
from bot.commands.context import Context
from bot.commands.match.orders import orders_panel
from bot.commands.options import TYPES
from bot.commands.registry import Answer, command, control
from bot.commands.sandbox.panel import whole_table
from bot.match import flow
from bot.replies import Button, Reply, control_id
from bot.storage.stored import StoredGame
from bot.wording.refusals import UserError
from rules import limits
from rules.board import Colour
from rules.match.actions import Join, Start, Withdraw
from rules.match.lobby import free_seat
from rules.match.state import Stage


@command("game join")
async def join(context: Context, vehicles: str | None = None) -> Answer:
    return await _join(context, await context.match(), vehicles, clicked=False)


@control("join")
async def _join_button(context: Context, game: int) -> Answer:
    return await _join(context, await context.clicked_game(game), None, clicked=True)


async def _join(context: Context, stored: StoredGame, vehicles: str | None, clicked: bool) -> Answer:
    setup, words = stored.setup, stored.words
    if setup.seat_of(context.caller.user):
        raise UserError("already-seated")
    kinds = ["car"] if setup.by_post else ["car", "buggy"]
    if vehicles is not None:
        kinds = [choose(TYPES, each) for each in vehicles.split(",")[: limits.TEAM_VEHICLES + 1] if each.strip()]
    if setup.by_post and len(kinds) > 1:
        raise UserError("one-vehicle")
    seat = free_seat(stored.game.play().match.seats)
    team = tuple(
        (words.label("starter-name", colour=words.term("colour", seat), type=words.term("type", x)), x) for x in kinds
    )
    stored = replace(stored, setup=structs.replace(setup, players=setup.players | {seat: context.caller.user}))
    replies = await flow.play_out(context, stored, flow.taking(Join(team)), clicked, undoable=False)
    return [*replies, orders_panel(context, await context.match(), seat)] if setup.by_post else replies


@command("game leave")
async def leave(context: Context) -> Answer:
    stored = await context.match()
    seat = context.seat(stored)
    if stored.stage is not Stage.PLAYING:
        return await withdraw(context, stored, seat)
    confirm = Button(context.words.label("button-concede"), control_id("concede", stored.id), "danger")
    return Reply(context.words("confirm-leave"), rows=[[confirm]], private=True)


@control("leave")
async def _leave_button(context: Context, game: int) -> Answer:
    stored = await context.clicked_game(game)
    if stored.stage is not Stage.LOBBY:
        raise UserError("stale")
    return await withdraw(context, stored, context.seat(stored), clicked=True)


@control("concede")
async def _concede(context: Context, game: int) -> Answer:
    stored = await context.clicked_game(game)
    return [Reply(context.words("confirmed"), in_place=True), *await withdraw(context, stored, context.seat(stored))]


def former(stored: StoredGame, seat: Colour) -> tuple[int, ...]:
    """Add a seat's player to those who have given one up, if play has begun."""
    setup = stored.setup
    return (
        (*setup.former, setup.players[seat])
        if stored.stage is Stage.PLAYING and seat in setup.players
        else setup.former
    )


async def withdraw(
    context: Context, stored: StoredGame, seat: Colour, clicked: bool = False, by_host: bool = False
) -> list[Reply]:
    names = {each.name for each in stored.game.play().match.team(seat)}
    players = {colour: user for colour, user in stored.setup.players.items() if colour is not seat}
    book = {name: orders for name, orders in stored.secrets.book.items() if name not in names}
    stored = replace(
        stored,
        setup=structs.replace(stored.setup, players=players, former=former(stored, seat)),
        secrets=structs.replace(stored.secrets, book=book),
    )
    return await flow.play_out(context, stored, flow.taking(Withdraw(seat, by_host)), clicked, undoable=False)


@command("game start")
async def start(context: Context) -> Answer:
    return await _start(context, await context.match(), clicked=False)


@control("start")
async def _start_button(context: Context, game: int) -> Answer:
    return await _start(context, await context.clicked_game(game), clicked=True)


async def _start(context: Context, stored: StoredGame, clicked: bool) -> Answer:
    context.require_host(stored)
    replies = await flow.play_out(context, stored, flow.taking(Start()), undoable=False)
    # The lobby stays as it is, for it holds the hash of the seed.
    return [Reply(in_place=True), *replies] if clicked else replies


@command("game status")
async def status(context: Context) -> Answer:
    stored = await context.game()
    return await flow.show(context, stored) if stored.game.match else whole_table(stored, None)


@control("status")
async def _status_button(context: Context, game: int) -> Answer:
    return await flow.show(context, await context.clicked_game(game))
