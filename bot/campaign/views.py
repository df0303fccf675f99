"""What players see of a campaign: its news, and its standings."""

from functools import partial

from bot.campaign.state import Campaign
from bot.commands.context import Context
from bot.replies import Button, Picture, Reply, control_id
from bot.storage.campaigns import Change
from bot.wording.campaign import standings_text, tell
from bot.wording.markup import bold, clipped, lines, small
from bot.wording.words import Words
from images import standings as chart
from rules.season.points import standings


def news(context: Context, change: Change, *more: str) -> list[Reply]:
    """Tell a change here, and also in the campaign's own channel, so that none can be made out of sight."""
    campaign = change.campaign
    told = (tell(campaign.words, each, context.caller.user) for each in change.notes)
    text = lines(small(bold(campaign.name)), *told, *more)
    return [Reply(text), *[Reply(text, channel=campaign.channel)] * (context.caller.channel != campaign.channel)]


def button(campaign: Campaign, name: str, *arguments: object) -> Button:
    return Button(campaign.words.label(f"button-{name}"), control_id(name, campaign.id, *arguments), "primary")


def standings_reply(campaign: Campaign, words: Words, private: bool = False) -> Reply:
    ranked = standings(campaign.season)
    if not ranked:
        return Reply(standings_text(words, campaign), private=private)
    rows = [
        chart.Row(x.rank, campaign.team_name(x.team), x.team, x.points, x.games, x.wins, x.by_round) for x in ranked
    ]
    labels = {key: words.label(f"chart.{key}") for key in chart.WORDS}
    aside = words.label("chart-final" if campaign.ended else f"season.{campaign.season.kind}")
    alt = words.label("alt-standings") + " " + "; ".join(f"{x.rank}. {x.name}: {x.points}" for x in rows)
    picture = Picture(partial(chart.draw, campaign.name, aside, rows, labels), clipped(alt, 1024), "standings.png")
    return Reply(standings_text(words, campaign), picture, private=private)
