"""The way that every request travels: acknowledge, wait its turn, decide and commit, draw, send."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from typing import Protocol
from weakref import WeakValueDictionary

from bot.caller import Caller, Click, Invocation
from bot.campaign import scoring
from bot.commands import arguments
from bot.commands.context import Context
from bot.commands.everything import COMMANDS, CONTROLS
from bot.commands.namesakes import in_the_games_language
from bot.commands.registry import Answer, Command, Control
from bot.match import clock
from bot.replay.studio import Studio
from bot.replies import MENU_LENGTH, File, Form, Item, Reply, paged
from bot.storage import campaigns
from bot.storage.database import AlreadyHandled, Database
from bot.storage.games import Games
from bot.wording.refusals import UserError, explain
from bot.wording.words import words_in
from rules import names
from rules.refusal import Refusal

_log = logging.getLogger(__name__)
_CHANNELS_AT_ONCE = 8


class Sender(Protocol):
    async def send(self, reply: Reply) -> int | None:
        """Deliver one message, and return its id. Its picture is drawn, and among its files."""


class Outlet(Sender, Protocol):
    """Where the answer to one request goes."""

    async def acknowledge(self, private: bool) -> bool:
        """Say that an answer is coming. False means that the request is dead, and must change nothing."""

    async def ask(self, form: Form) -> None:
        """Answer with a form. What is typed comes back as a click with the form's id."""

    async def open_thread(self, parent: int, title: str) -> int | None:
        """Make a public thread, and return its id, or None if that cannot be done."""


class Referee:
    def __init__(self, database: Database, now: Callable[[], float] = time.time) -> None:
        self.now = now
        self.database = database
        self._games = Games(database)
        self._studio = Studio()
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def handle(self, caller: Caller, request: Invocation | Click, outlet: Outlet) -> None:
        target = _target(request)
        if isinstance(request, Click) and isinstance(target, Control) and target.form and not request.values:
            words = words_in(caller.language)
            await outlet.ask(Form(words.label(target.form), words.label(f"{target.form}.label"), request.id))
            return
        private = isinstance(request, Invocation) and _is_private(target, request)
        # The place in the channel's queue is taken now, so a slow acknowledgement cannot lose it.
        acknowledged = asyncio.create_task(outlet.acknowledge(private))
        async with self._turn(caller.channel) if target and target.waits else nullcontext():
            if await acknowledged:
                context = replace(self._context(caller), open_thread=outlet.open_thread, meanwhile=outlet.send)
                await self._deliver(await self._answer(context, target, request), outlet)
                if target and target.waits:
                    await self._deliver(await scoring.settle(context), outlet)

    async def tick(self, sender_for: Callable[[int], Sender]) -> None:
        """Send the reminders, and enforce the deadlines and closing dates, that are due."""

        async def look_at(channel: int) -> None:
            try:
                async with self._turn(channel):
                    stored = await self._games.current(channel)
                    context = self._context(Caller(0, channel, 0, stored.server if stored else None))
                    sender = sender_for(channel)
                    await self._deliver(await clock.look_at(context, stored) if stored else [], sender)
                    await self._deliver(await scoring.settle(context), sender)
                    await self._deliver(await scoring.close_rounds(context), sender)
            except Exception:
                _log.exception("The clock failed in channel %s", channel)

        now = self.now()
        due = list(dict.fromkeys([*await self._games.due(now), *await campaigns.due(self.database, now)]))
        for start in range(0, len(due), _CHANNELS_AT_ONCE):
            await asyncio.gather(*map(look_at, due[start : start + _CHANNELS_AT_ONCE]))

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
        return Context(caller, self.database, self._games, self._studio, self.now())

    def _turn(self, channel: int) -> asyncio.Lock:
        return self._turns.setdefault(channel, asyncio.Lock())

    async def _deliver(self, replies: Sequence[Reply], sender: Sender) -> None:
        for reply in replies:
            for page in paged(await _drawn(reply)):
                message = await sender.send(page)
                if message and page.prompt_of:
                    await self._games.set_prompt(page.prompt_of, message)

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
        values = arguments.for_command(command, request.options)
        return await command.handler(context, **await in_the_games_language(context, command, values))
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
