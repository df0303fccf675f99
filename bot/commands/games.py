"""/game: starting, ending, exporting and importing."""

import asyncio
import json
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from bot import measures
from bot.caller import Upload
from bot.commands.arguments import read_upload
from bot.commands.context import Context
from bot.commands.registry import Answer, OneOf, command, control, control_id
from bot.commands.sandbox.panel import board_reply
from bot.commands.vehicles import parking_spot
from bot.replies import Button, File, Reply
from bot.storage import questions
from bot.storage.games import StoredGame
from bot.wording.markup import lines, mention, small
from bot.wording.refusals import UserError, explain
from bot.wording.story import narrate
from bot.wording.words import Words, words_in
from rules import content, limits
from rules.board import Board, Colour, Terrain, Vehicle
from rules.game import Game, GameStarted
from rules.geometry import Pose
from rules.refusal import Refusal
from rules.sandbox import Move
from rules.situation.read import read
from rules.situation.write import export
from rules.vehicle_types import VEHICLE_TYPES

MAPS = OneOf("map", [*content.map_names(), "open", "empty"])


class Fresh(Struct, frozen=True):
    """A game that is about to start."""

    game: Game
    imported: bool = False
    move: Move | None = None
    """The move in an imported file, which is offered and not made."""


@command("game new")
async def new(
    context: Context, map: Annotated[str, MAPS] | None = None, width: str | None = None, height: str | None = None
) -> Answer:
    map = map or ("scrapyard" if width is None and height is None else "open")
    board = _laid_out(context.words_for(private=False), map, width, height)
    return await _start_or_ask(context, Fresh(Game(board)))


def _laid_out(words: Words, map: str, width: str | None, height: str | None) -> Board:
    drawn = map in content.map_names()
    board = read(content.map_file(map)).board if drawn else Board(Terrain())
    table = board.terrain
    wide = table.width if width is None else measures.length(width, "width", *limits.TABLE_SIDE)
    high = table.height if height is None else measures.length(height, "height", *limits.TABLE_SIDE)
    if drawn and (wide < table.width or high < table.height):
        raise UserError("map-too-big", width=table.width, height=table.height)
    board = replace(board, terrain=replace(table, width=wide, height=high, title=words.label(f"map.{map}")))
    if map == "open":
        car = VEHICLE_TYPES["car"]
        pose = Pose.of(parking_spot(board, car.length, car.width), 0)
        board = board.with_vehicle(Vehicle(words.label("colour.red"), "car", pose, car.length, car.width, Colour.RED))
    return board


@command("game import")
async def import_(context: Context, file: Upload) -> Answer:
    try:
        # A large file takes long enough to check that other channels would notice.
        situation = await asyncio.to_thread(read, await read_upload(file))
        move = None
        if situation.manoeuvre:
            situation.play()
            move = Move(situation.board.vehicle(situation.vehicle).name, situation.manoeuvre)
    except Refusal as refusal:
        return Reply(explain(context.words, refusal, file.name), private=True)
    return await _start_or_ask(context, Fresh(Game(situation.board, situation.templates), True, move))


async def _start_or_ask(context: Context, fresh: Fresh) -> Answer:
    stored = await context.games.current(context.caller.channel)
    if stored is None:
        return await _start(context, fresh, None)
    return await _confirm(context, stored, "replace", fresh)


async def _start(context: Context, fresh: Fresh, replacing: StoredGame | None) -> list[Reply]:
    event = GameStarted(fresh.game.board.terrain.title, fresh.imported)
    stored = await context.games.start(context.caller, fresh.game, event, replacing)
    words = words_in(stored.language)
    hint = words("game-hint", vehicles=len(stored.game.board.vehicles))
    replies = [board_reply(stored, lines(narrate(words, [event]).body(), hint, small(words("footnote-estimates"))))]
    if fresh.move:
        question = await context.ask(stored, fresh.move)
        index = [each.name for each in stored.game.board.vehicles].index(fresh.move.vehicle)
        play = control_id("answer", stored.id, stored.revision, question, "vehicle", index)
        replies.append(Reply(words("file-has-move"), rows=[[Button(words.label("button-play-move"), play, "primary")]]))
    return replies


@command("game end", private=True)
async def end(context: Context) -> Answer:
    return await _confirm(context, await context.game(), "end", None)


async def _confirm(context: Context, stored: StoredGame, what: str, fresh: Fresh | None) -> Reply:
    context.require_host(stored)
    words, question = context.words, await context.ask(stored, fresh)
    buttons = [
        Button(words.label(f"button-{what}"), control_id("close", stored.id, question), "danger"),
        Button(words.label("button-keep"), control_id("keep", stored.id, question)),
    ]
    return Reply(words(f"confirm-{what}", actions=stored.revision - 1), rows=[buttons], private=True)


@control("close")
async def _close(context: Context, game: int, question: int) -> Answer:
    stored = await context.clicked_game(game)
    context.require_host(stored)
    fresh: Fresh | None = await context.recall(stored, question, Fresh | None)  # type: ignore[arg-type]
    done = Reply(context.words("confirmed"), in_place=True)
    if fresh:
        return [done, *await _start(context, fresh, stored)]
    await context.games.end(stored, context.caller)
    words = words_in(stored.language)
    return [done, Reply(words("game-ended-by", player=mention(context.caller.user)), files=[_export(stored)])]


@control("keep")
async def _keep(context: Context, game: int, question: int) -> Answer:
    await context.recall(await context.clicked_game(game), question, object)
    await questions.forget(context.database, question)
    return Reply(context.words("kept"), in_place=True)


@command("game export")
async def export_(context: Context) -> Answer:
    stored = await context.game()
    return Reply(words_in(stored.language)("exported"), files=[_export(stored)])


def _export(stored: StoredGame) -> File:
    """Write a situation file with a line for each thing, which is easy to edit and stays small."""
    parts = []
    for key, value in export(stored.game.board, stored.game.templates).items():
        text = _json(value)
        if isinstance(value, list):
            text = "[\n" + ",\n".join(f"    {_json(each)}" for each in value) + "\n  ]"
        parts.append(f'  "{key}": {text}')
    return File(f"gaslands-{stored.id}-{stored.revision}.json", ("{\n" + ",\n".join(parts) + "\n}\n").encode())


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
