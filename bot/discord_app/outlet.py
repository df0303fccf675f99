"""Delivering replies through an interaction."""

import io
import logging
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import discord

from bot.replies import Menu, Reply, Row
from bot.wording.markup import clipped

_log = logging.getLogger(__name__)


class InteractionOutlet:
    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._clicked = interaction.type is discord.InteractionType.component
        self._placeholder: bool | None = None
        """Whether the "thinking" message is private, while there is one."""

    async def acknowledge(self, private: bool) -> bool:
        try:
            await self._interaction.response.defer(ephemeral=private, thinking=not self._clicked)
        except (discord.HTTPException, OSError) as error:
            # It came too late or a second time. Either way the player would see no answer.
            _log.warning("Dropped interaction %s: %s", self._interaction.id, error)
            return False
        self._placeholder = None if self._clicked else private
        return True

    async def send(self, reply: Reply) -> None:
        try:
            try:
                await self._deliver(reply)
            except discord.HTTPException as error:
                if error.status not in (403, 413) or not reply.files:
                    raise
                await self._deliver(replace(reply, files=()))
        except (discord.HTTPException, OSError) as error:
            _log.warning("Could not deliver a reply to interaction %s: %s", self._interaction.id, error)

    async def _deliver(self, reply: Reply) -> None:
        interaction = self._interaction
        if self._clicked and reply.in_place and not reply.text:
            await interaction.edit_original_response(view=view_of(reply.rows))
        elif (self._clicked and reply.in_place) or (self._placeholder == reply.private and not reply.ping):
            await interaction.edit_original_response(
                content=reply.text, attachments=files_of(reply), view=view_of(reply.rows)
            )
            self._placeholder = None
        else:
            # Public or private is fixed at the defer, and an edit pings nobody: both need a new message.
            if self._placeholder is not None:
                self._placeholder = None
                await interaction.delete_original_response()
            await interaction.followup.send(**message_of(reply), ephemeral=reply.private)


def message_of(reply: Reply) -> dict[str, Any]:
    pinged = [discord.Object(user) for user in reply.ping]
    mentions = discord.AllowedMentions(everyone=False, users=pinged, roles=False, replied_user=False)
    message = {"content": reply.text, "files": files_of(reply), "allowed_mentions": mentions}
    return message | ({"view": view_of(reply.rows)} if reply.rows else {})


def files_of(reply: Reply) -> list[discord.File]:
    return [discord.File(io.BytesIO(file.data), file.name, description=file.alt or None) for file in reply.files]


def view_of(rows: Sequence[Row]) -> discord.ui.View | None:
    """Lay controls out. Clicks are routed by their ids alone, so the view is stopped and never kept."""
    if not rows:
        return None
    view = discord.ui.View(timeout=None)
    for index, row in enumerate(rows):
        if isinstance(row, Menu):
            options = [
                discord.SelectOption(
                    label=clipped(each.label, 100), value=each.value, description=clipped(each.note, 100) or None
                )
                for each in row.items
            ]
            view.add_item(
                discord.ui.Select(custom_id=row.id, placeholder=clipped(row.label, 150), options=options, row=index)
            )
            continue
        for button in row:
            style = discord.ButtonStyle[button.style]
            view.add_item(
                discord.ui.Button(label=clipped(button.label, 80), custom_id=button.id, style=style, row=index)
            )
    view.stop()
    return view
