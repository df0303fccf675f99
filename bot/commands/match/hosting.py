"""/host: corrections and changes of people. Every one is public and logged."""

from dataclasses import replace
from typing import Annotated

from msgspec import structs

from bot import measures
from bot.commands.arguments import choose
from bot.commands.context import Context
from bot.commands.match import consent, lobby
from bot.commands.options import AnyVehicle, Gear, Heading, Hours
from bot.commands.registry import Answer, Between, OneOf, User, command
from bot.commands.teams import Part
from bot.match import flow, views
from bot.match.running import deciding_seat, waiting
from bot.match.setup import HostActed, Setup
from bot.replies import Reply
from bot.storage.stored import StoredGame
from bot.wording.markup import join, mention
from bot.wording.refusals import UserError
from bot.wording.story import narrate
from rules import names
from rules.board import Colour
from rules.geometry import Pose
from rules.match.host import Adjust
from rules.match.state import Stage
from rules.refusal import Reason, Refusal
from rules.teams.build import ITEMS

Count = Annotated[int, Between(0, 99)]


async def _hosted(context: Context) -> StoredGame:
    stored = await context.match()
    context.require_host(stored)
    if stored.stage is Stage.OVER:
        raise Refusal(Reason.MATCH_OVER)
    return stored


def _seat_of(context: Context, stored: StoredGame, player: int) -> Colour:
    seat = stored.setup.seat_of(player)
    if seat is None:
        raise UserError("no-such-player", player=mention(player))
    consent.require_fair(context, stored, seat)
    return seat


@command("host vehicle")
async def vehicle(
    context: Context,
    vehicle: AnyVehicle,
    at: str | None = None,
    heading: Heading | None = None,
    gear: Gear | None = None,
    hazards: Count | None = None,
    hull: Count | None = None,
    ammo: Count | None = None,
    item: Part | None = None,
    gates: Count | None = None,
    votes: Count | None = None,
) -> Answer:
    stored = await _hosted(context)
    board = stored.game.board
    name = names.find(vehicle, (each.name for each in stored.game.play().match.dashboards), "vehicle")
    typed = {"gear": gear, "hazards": hazards, "hull": hull, "ammo": ammo, "gates": gates, "votes": votes}
    gauges = {key: value for key, value in typed.items() if value is not None}
    pose = None
    if at is not None or (heading is not None and board.has(name)):
        now = board.vehicle(name).pose if board.has(name) else Pose(0, 0)
        pose = Pose.of(
            now.centre if at is None else measures.place(at),
            now.heading if heading is None else measures.heading(heading),
        )
    if not (gauges or pose):
        raise UserError("nothing-to-set")
    return await consent.edit(
        context, stored, Adjust(name, gauges, pose, choose(OneOf("item", ITEMS), item) if item else "")
    )


@command("host decide", private=True)
async def decide(context: Context) -> Answer:
    stored = await _hosted(context)
    seat = deciding_seat(stored.game)
    if seat is None:
        raise Refusal(Reason.NOT_STARTED)
    consent.require_fair(context, stored, seat)
    return await flow.show(context, context.privately(stored), as_host=True)


@command("host substitute")
async def substitute(context: Context, player: User, replacement: User) -> Answer:
    stored = await _hosted(context)
    seat = _seat_of(context, stored, player)
    if stored.setup.seat_of(replacement):
        raise UserError("seated-already", player=mention(replacement))
    # The newcomer makes their own plans, and does not get to read their predecessor's.
    team = {each.name for each in stored.game.play().match.team(seat)}
    book = {name: each for name, each in stored.secrets.book.items() if name not in team}
    stored = replace(stored, secrets=structs.replace(stored.secrets, book=book))
    setup = structs.replace(
        stored.setup,
        players=stored.setup.players | {seat: int(replacement)},
        former=lobby.former(stored, seat),
        drivers=tuple(x for x in stored.setup.drivers if x is not seat),
    )
    return await _announce(context, stored, setup, HostActed("substitute", replacement, seat))


@command("host remove")
async def remove(context: Context, player: User) -> Answer:
    stored = await _hosted(context)
    replies = await lobby.withdraw(context, stored, _seat_of(context, stored, player), by_host=True)
    return [Reply(stored.words("host-removed", host=mention(context.caller.user), player=mention(player))), *replies]


@command("host cohost")
async def cohost(context: Context, player: User, remove: bool = False) -> Answer:
    stored = await _hosted(context)
    others = tuple(each for each in stored.setup.cohosts if each != player)
    setup = structs.replace(stored.setup, cohosts=others if remove else (*others, int(player)))
    return await _announce(context, stored, setup, HostActed("cohost-removed" if remove else "cohost", player))


@command("host pause")
async def pause(context: Context) -> Answer:
    stored = await _hosted(context)
    return await _announce(context, stored, structs.replace(stored.setup, paused=True), HostActed("pause"))


@command("host resume")
async def resume(context: Context) -> Answer:
    stored = await _hosted(context)
    return await _announce(context, stored, structs.replace(stored.setup, paused=False), HostActed("resume"))


@command("host settings")
async def settings(
    context: Context,
    previews: bool | None = None,
    reminders: Hours | None = None,
    deadline: Hours | None = None,
    last_date: str | None = None,
    stand_in: bool | None = None,
) -> Answer:
    stored = await _hosted(context)
    setup = with_settings(stored.setup, context.now, previews, reminders, deadline, last_date, stand_in)
    if setup == stored.setup:
        return Reply(views.settings_line(context.privately(stored)), private=True)
    return await _announce(context, stored, setup, HostActed("settings"))


def with_settings(
    setup: Setup,
    now: float,
    previews: bool | None,
    reminders: float | None,
    deadline: float | None,
    last_date: str | None,
    stand_in: bool | None,
) -> Setup:
    given: dict[str, object] = {
        "previews": previews,
        "reminder_hours": reminders,
        "deadline_hours": deadline,
        "stand_in": stand_in,
    }
    require_patience(reminders, deadline)
    setup = structs.replace(setup, **{key: value for key, value in given.items() if value is not None})
    return setup if last_date is None else structs.replace(setup, last_date=measures.moment(last_date, now))


def require_patience(*intervals: float | None) -> None:
    if any(hours and hours < 0.05 for hours in intervals):
        raise UserError("too-often")


async def _announce(context: Context, stored: StoredGame, setup: Setup, event: HostActed) -> list[Reply]:
    stored = replace(stored, setup=setup, wait=waiting(setup, stored.game, context.now))
    stored = await context.games.note(stored, [event], context.caller)
    words = stored.words
    text = words("host-acted", host=mention(context.caller.user), act=narrate(words, [event], setup.players).body())
    text = join(" ", (text, views.settings_line(stored) if event.act == "settings" else ""))
    return [Reply(text), *([] if setup.paused else await flow.go_on(context, stored))]
