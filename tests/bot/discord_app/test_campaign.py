"""Campaigns and replays, with the real bot against the stand-in."""

import io
import re
from dataclasses import replace

import pytest
from PIL import Image

from bot.wording.words import language_of, words_in
from tests.standin.players import Player
from tests.standin.server import reply


@pytest.mark.parametrize("locale", ["en-US", "ru"])
async def test_every_campaign_command(discord, bot, locale):
    await bot.start()
    label = words_in(language_of(locale)).label
    organiser = Player(discord, 11, locale=locale, server_locale=locale)
    one, two = replace(organiser, id=12), replace(organiser, id=13)

    founded = await organiser.run("campaign new", name="Cup", kind="televised")
    await one.press(founded, label("button-enter"), messages=2)
    await two.run("campaign join", name="Rust")
    await two.run("campaign buy", what="ram")
    await two.run("campaign sell", what="ram", vehicle=f"{label('type.buggy')} 2")
    assert await organiser.suggestions("campaign adjust", "team", "ru") == ["Rust"]
    await organiser.run("campaign adjust", team="Rust", vehicle=f"{label('type.car')} 2", dents=1, reason="!")
    await two.run("campaign injury", vehicle=f"{label('type.car')} 2", injury="deathwish")
    await organiser.run("campaign settings", gate=2)
    await organiser.run("campaign organiser", player="14")
    for _ in range(2):
        await organiser.run("campaign schedule", scenario="street-race", last_round=1, closes="7")

    await one.run("campaign game")
    [thread] = discord.threads
    await discord.until(lambda: any(each.channel == thread and each.rows for each in discord.messages))
    assert sorted(next(each for each in discord.messages if each.channel == thread).pinged) == [12, 13]
    for player in (one, two):
        await replace(player, channel=thread).run("game autopilot")
    await discord.until(lambda: any("standings.png" in each.files for each in discord.messages))

    exchange = await replace(one, channel=thread).send("replay", of="game")
    await discord.until(lambda: exchange.original and exchange.original.files)
    assert Image.open(io.BytesIO(exchange.original.files["replay.gif"])).n_frames > 10

    async def forbid(request):
        return reply({"code": 50013, "message": "Missing Permissions"}, 403) if "threads" in request.path else None

    discord.faults.append(forbid)
    assert "channel:" in (await one.run("campaign game")).text
    draft = await one.run("campaign report", order=f"Rust, {label('starter-team', number=1)}")
    await two.press(draft, label("button-confirm-result"), messages=2)
    await organiser.run("campaign reopen", table=2)
    assert "<#3005>" in (await organiser.run("campaign game", table=2, channel="3005")).text
    for command in ("standings", "garage", "history", "leave"):
        await two.run(f"campaign {command}")
    files = (await one.run("campaign export")).files
    await organiser.press(await organiser.run("campaign end"), label("button-end-campaign"), messages=4)
    assert "Cup 2" in (await one.run("campaign import", file=files["campaign.json"])).text

    told = [each.text for each in discord.messages if each.text and not each.deleted]
    assert [text for text in told if bool(re.search("[а-я]", text)) != (locale == "ru")] == []
    assert "Traceback" not in bot.output
