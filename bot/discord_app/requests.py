"""Reading an interaction: who sent it, and what it asks."""

import asyncio
from typing import Any, cast

import discord

from bot.caller import Caller, Click, Invocation, Upload
from bot.discord_app.outlet import TROUBLE
from bot.wording.refusals import UserError
from bot.wording.words import language_of

# The channel's queue waits for it.
_DOWNLOAD_SECONDS = 60


def caller_of(interaction: discord.Interaction) -> Caller:
    permissions = interaction.permissions
    server_locale = interaction.guild_locale or interaction.locale
    return Caller(
        user=interaction.user.id,
        channel=interaction.channel_id or interaction.user.id,
        interaction=interaction.id,
        server=interaction.guild_id,
        language=language_of(interaction.locale.value),
        server_language=language_of(server_locale.value),
        manager=permissions.manage_guild or permissions.administrator,
        upload_limit=interaction.filesize_limit,
    )


def click_of(interaction: discord.Interaction) -> Click:
    data = cast(dict[str, Any], interaction.data)
    typed = [field["value"] for row in data.get("components", ()) for field in row.get("components", ())]
    return Click(data["custom_id"], typed or data.get("values", ()))


def invocation_of(interaction: discord.Interaction) -> tuple[Invocation, str]:
    """Return the command, and the option that is being typed if this is an autocomplete."""
    data = cast(dict[str, Any], interaction.data)
    name, options = data["name"], data.get("options", [])
    if options and options[0]["type"] == discord.AppCommandOptionType.subcommand.value:
        name, options = f"{name} {options[0]['name']}", options[0].get("options", [])
    values = {option["name"]: option["value"] for option in options}
    attachments = data.get("resolved", {}).get("attachments", {})
    for option in options:
        if option["type"] == discord.AppCommandOptionType.attachment.value and option["value"] in attachments:
            values[option["name"]] = _upload(interaction, attachments[option["value"]])
    return Invocation(name, values), next((option["name"] for option in options if option.get("focused")), "")


def _upload(interaction: discord.Interaction, attachment: dict[str, Any]) -> Upload:
    async def read() -> bytes:
        try:
            async with asyncio.timeout(_DOWNLOAD_SECONDS):
                return await interaction.client.http.get_from_cdn(attachment["url"])
        except TROUBLE:
            raise UserError("download") from None

    return Upload(attachment["filename"], attachment["size"], read)
