"""Bringing a table's teams to the grid."""

from typing import NamedTuple

from rules.dice import Dice
from rules.refusal import Reason, Refusal
from rules.season import garage
from rules.season.kept_dice import KeptDice
from rules.season.state import Progress, Season, Table
from rules.teams.build import Team
from rules.teams.costs import breaches


class WarWound(NamedTuple):
    team: int
    vehicle: int
    die: int
    absent: bool


def require_turn(season: Season, table: Table) -> None:
    """Refuse a table if any of its teams has another game to finish first, so that none is ever in two."""
    for team in table.teams:
        if (first := season.next_table(team)) and first.number != table.number:
            raise Refusal(Reason.TEAM_IN_A_GAME, name=season.entrants[team].name, table=first.number)


def require_ready(season: Season, table: Table) -> None:
    require_turn(season, table)
    for team in table.teams:
        entrant = season.entrants[team]
        over_budget = not season.televised and garage.cans_in_hand(season, team) < 0
        # A team that has lost its trailer or a build slot to the wreck table may still race.
        lenient = garage.sells_at_half(season, team)
        if over_budget or any(each.rule == "size" or not lenient for each in breaches(garage.team_of(entrant))):
            raise Refusal(Reason.TEAM_NOT_READY, name=entrant.name)


def field(season: Season, table: Table, fresh: Dice) -> tuple[Season, list[Team], list[WarWound]]:
    require_ready(season, table)
    dice, fielded, teams, wounds = KeptDice(table.dice, fresh), [], [], []
    for team in table.teams:
        entrant = season.entrants[team]
        going = entrant.owned
        for vehicle, veteran in entrant.owned.items():
            if "old_war_wound" in veteran.build.scars:
                die = dice.d6(f"wound/{team}/{vehicle}")
                wounds.append(WarWound(team, vehicle, die, die == 1 and len(going) > 1))
                if wounds[-1].absent:
                    del going[vehicle]
        fielded.append(tuple(going))
        teams.append(Team(entrant.name, tuple(map(garage.as_fielded, going.values())), entrant.sponsor))
    return season.with_table(table, progress=Progress.PLAYING, fielded=tuple(fielded), dice=dice.kept), teams, wounds
