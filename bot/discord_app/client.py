"""The Discord client: logging in, declaring the commands, and passing interactions to the referee."""

import asyncio
import hashlib
import json
import logging
import signal
from contextlib import suppress
from functools import partial
from typing import Any, cast

import aiohttp
import discord
from discord.ext import tasks

from bot.discord_app.definitions import definitions
from bot.discord_app.outlet import ChannelOutlet, InteractionOutlet
from bot.discord_app.requests import caller_of, click_of, invocation_of
from bot.referee import Referee
from bot.wording.markup import clipped
from bot.wording.words import words_in

_log = logging.getLogger(__name__)

_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    embed_links=True,
)
_GRACE_SECONDS = 20


class CannotConnect(Exception):
    """The bot cannot log in. The message is for the operator."""


class Client(discord.AutoShardedClient):
    def __init__(self, referee: Referee) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none(), max_messages=None
        )
        self._referee = referee
        self._in_hand: set[asyncio.Task[Any]] = set()
        self._stopping = False

    async def setup_hook(self) -> None:
        application = cast(int, self.application_id)
        print("Invite the bot:", discord.utils.oauth_url(application, permissions=_PERMISSIONS), flush=True)
        payload = definitions()
        digest = hashlib.sha256(json.dumps([application, payload]).encode()).hexdigest()
        if await self._referee.database.setting("commands") != digest:
            await self.http.bulk_upsert_global_commands(application, cast(Any, payload))
            await self._referee.database.set_setting("commands", digest)
        self._clock.start()

    @tasks.loop(seconds=10)
    async def _clock(self) -> None:
        try:
            await self._referee.tick(partial(ChannelOutlet, self))
        except Exception:
            _log.exception("The clock could not read the games")

    async def on_ready(self) -> None:
        _log.info("Ready, in %d servers", len(self.guilds))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if self._stopping:
            return
        task = cast(asyncio.Task[Any], asyncio.current_task())
        self._in_hand.add(task)
        task.add_done_callback(self._in_hand.discard)
        caller = caller_of(interaction)
        outlet = InteractionOutlet(interaction, words_in(caller.language))
        match interaction.type:
            case discord.InteractionType.application_command:
                await self._referee.handle(caller, invocation_of(interaction)[0], outlet)
            case discord.InteractionType.component | discord.InteractionType.modal_submit:
                await self._referee.handle(caller, click_of(interaction), outlet)
            case discord.InteractionType.autocomplete:
                items = await self._referee.suggest(caller, *invocation_of(interaction))
                choices = [discord.app_commands.Choice(name=clipped(x.label, 100), value=x.value) for x in items]
                # A player who types on has already cancelled this one.
                with suppress(discord.NotFound):
                    await interaction.response.autocomplete(choices)

    async def finish(self) -> None:
        """Take no more requests, answer those in hand, and log out."""
        self._stopping = True
        self._clock.stop()
        if self._in_hand:
            await asyncio.wait(self._in_hand, timeout=_GRACE_SECONDS)
        self._clock.cancel()
        await self.close()


async def serve(referee: Referee, token: str) -> None:
    """Run the bot until it is told to stop."""
    # Without this, discord.py warns at every start that voice will not work.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with Client(referee) as client:
        running, stopped = asyncio.create_task(client.start(token)), asyncio.create_task(stop.wait())
        await asyncio.wait((running, stopped), return_when=asyncio.FIRST_COMPLETED)
        stopped.cancel()
        await client.finish()
        running.cancel()
        try:
            with suppress(asyncio.CancelledError):
                await running
        except discord.LoginFailure:
            raise CannotConnect(
                "Discord refused DISCORD_TOKEN: reset the token on your application's Bot page, and copy the new one."
            ) from None
        except (OSError, aiohttp.ClientError, discord.DiscordException) as error:
            raise CannotConnect(f"Cannot reach Discord: {error}") from None
