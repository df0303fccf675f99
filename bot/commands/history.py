"""/undo and /log."""

from typing import Annotated

from bot.commands.context import Context
from bot.commands.registry import Answer, Between, command, control, control_id
from bot.commands.sandbox.panel import board_reply
from bot.replies import RETIRE, Button, Reply
from bot.storage.games import Entry, StoredGame
from bot.wording.markup import Markup, lines, mention
from bot.wording.refusals import UserError
from bot.wording.story import summarise
from bot.wording.words import Words, words_in
from rules.movement.events import MoveBegan

_PAGE = 10


@command("undo")
async def undo(context: Context, steps: Annotated[int, Between(1, 1_000_000)] = 1) -> Reply:
    stored = await context.game()
    taken_back = await context.games.standing(stored, steps)
    if len(taken_back) < steps:
        raise UserError("undo-too-far", possible=len(taken_back))
    stored = await context.games.undo(stored, taken_back, context.caller)
    words = words_in(stored.language)
    listed = [words("undone-line", summary=summarise(words, entry.events)) for entry in taken_back[:_PAGE]]
    more = words("more", count=steps - _PAGE) if steps > _PAGE else ""
    first = taken_back[-1].events[0]
    mover = first.vehicle.name if isinstance(first, MoveBegan) else None
    return board_reply(stored, lines(words("undone", steps=steps), *listed, more), vehicle=mover, close=steps == 1)


@control("undo")
async def _undo(context: Context, game: int, revision: int) -> Answer:
    await context.clicked_game(game, revision)
    return [RETIRE, await undo(context)]


@command("log", private=True)
async def log(context: Context) -> Answer:
    stored = await context.game()
    return await _log_page(context, stored, stored.revision, in_place=False)


@control("log")
async def _turn_page(context: Context, game: int, last: int) -> Answer:
    return await _log_page(context, await context.clicked_game(game), last, in_place=True)


async def _log_page(context: Context, stored: StoredGame, last: int, in_place: bool) -> Reply:
    words, last = context.words, min(last, stored.revision)
    first = max(1, last - _PAGE + 1)
    entries = await context.games.log(stored.id, first, last)
    buttons = []
    if first > 1:
        buttons.append(Button(words.label("button-older"), control_id("log", stored.id, first - 1)))
    if last < stored.revision:
        buttons.append(Button(words.label("button-newer"), control_id("log", stored.id, last + _PAGE)))
    text = lines(words("log", first=first, last=last, total=stored.revision), *(_line(words, each) for each in entries))
    return Reply(text, rows=[buttons] if buttons else [], private=True, in_place=in_place)


def _line(words: Words, entry: Entry) -> Markup:
    player = mention(entry.user) if entry.user else words("nobody")
    return words("log-line", number=str(entry.number), player=player, summary=summarise(words, entry.events))
