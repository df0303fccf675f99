"""The way that every request travels: acknowledge, wait its turn, decide and commit, draw, send."""

import asyncio
import logging
import secrets
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from typing import Protocol
from weakref import WeakValueDictionary

from bot.caller import Caller, Click, Invocation
from bot.commands import arguments
from bot.commands.context import Context
from bot.commands.registry import COMMANDS, CONTROLS, Answer, Command, Control
from bot.replies import MENU_LENGTH, File, Item, Reply, paged
from bot.storage.database import AlreadyHandled, Database
from bot.storage.games import Games
from bot.wording.refusals import UserError, explain
from rules import names
from rules.refusal import Refusal

_log = logging.getLogger(__name__)


class Outlet(Protocol):
    """Where the answer to one request goes."""

    async def acknowledge(self, private: bool) -> bool:
        """Say that an answer is coming. False means that the request is dead, and must change nothing."""

    async def send(self, reply: Reply) -> None:
        """Deliver one message. Its picture is drawn, and among its files."""


class Referee:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._games = Games(database)
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def handle(self, caller: Caller, request: Invocation | Click, outlet: Outlet) -> None:
        target = _target(request)
        private = isinstance(request, Invocation) and _is_private(target, request)
        # The place in the channel's queue is taken now, so a slow acknowledgement cannot lose it.
        acknowledged = asyncio.create_task(outlet.acknowledge(private))
        turn = self._turns.setdefault(caller.channel, asyncio.Lock())
        async with nullcontext() if target is None or target.look_up else turn:
            if await acknowledged:
                for reply in await self._answer(self._context(caller), target, request):
                    for page in paged(await _drawn(reply)):
                        await outlet.send(page)

    async def suggest(self, caller: Caller, invocation: Invocation, option: str) -> Sequence[Item]:
        """Autocomplete an option."""
        command = COMMANDS.get(invocation.name)
        suggest = command.options[option].suggest if command and option in command.options else None
        if suggest is None:
            return []
        typed = str(invocation.options.get(option, ""))
        items = await suggest.items(self._context(caller), typed, invocation.options)
        return [item for item in items if item.label.strip() and 0 < len(item.value) <= 100][:MENU_LENGTH]

    def _context(self, caller: Caller) -> Context:
        return Context(caller, self.database, self._games)

    async def _answer(
        self, context: Context, target: Command | Control | None, request: Invocation | Click
    ) -> Sequence[Reply]:
        try:
            answer = await _call(context, target, request)
        except (Refusal, UserError) as refusal:
            return [Reply(explain(context.words, refusal), private=True)]
        except AlreadyHandled:
            return []
        except Exception:
            reference = secrets.token_hex(4)
            _log.exception("Unexpected error %s in %s", reference, target.name if target else request)
            return [Reply(context.words("error-unexpected", reference=reference), private=True)]
        return [answer] if isinstance(answer, Reply) else answer


def _target(request: Invocation | Click) -> Command | Control | None:
    if isinstance(request, Invocation):
        return COMMANDS.get(request.name)
    return CONTROLS.get(request.id.partition(":")[0])


def _is_private(target: Command | Control | None, request: Invocation) -> bool:
    options: Mapping[str, object] = request.options
    return not isinstance(target, Command) or target.private or options.get("private") is True


async def _call(context: Context, target: Command | Control | None, request: Invocation | Click) -> Answer:
    if isinstance(request, Invocation):
        command = COMMANDS[names.find(request.name, COMMANDS, "command")]
        return await command.handler(context, **arguments.for_command(command, request.options))
    if not isinstance(target, Control):
        raise UserError("stale")
    return await target.handler(context, *arguments.for_control(target, request))


async def _drawn(reply: Reply) -> Reply:
    if reply.picture is None:
        return reply
    try:
        data = await asyncio.to_thread(reply.picture.draw)
    except Exception:
        # The action is committed, so its text and controls must still go out.
        _log.exception("Could not draw a picture")
        return replace(reply, picture=None)
    return replace(reply, picture=None, files=[File(reply.picture.name, data, reply.picture.alt), *reply.files])
