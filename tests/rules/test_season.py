import time
from collections import Counter
from itertools import combinations

import pytest
from msgspec.structs import replace

from rules import limits
from rules.board import Colour
from rules.match.events import Wrecked
from rules.match.state import Dashboard, Match, Seat
from rules.season import fielding, garage, results, schedule
from rules.season.draw import draw
from rules.season.points import standings, starting_votes
from rules.season.state import Award, Finish, Kind, Outing, Progress, Round, Season, Table
from rules.situation.read import read
from rules.teams.build import Build, Team, fitted
from tests.rules.table import LoadedDice


def dice(*faces):
    loaded = LoadedDice()
    loaded.faces = list(faces)
    return loaded


def season_of(teams=2, rounds=1, kind="car", scars=(), dents=0, table_size=4):
    build = Build("Old", kind, (fitted("machine_gun"), fitted("powder_keg")), scars)
    season = replace(Season.of(Kind.TELEVISED), cans=99)
    for number in range(teams):
        season = schedule.enter(season, Team(f"T{number}", (build, Build("New", "bike")), "rutherford"))
    for _ in range(rounds):
        season = schedule.add_round(season, Round("death-race", "short_track", table_size))
    return season.with_veteran(0, 0, dents=dents)


def wreck(season, *faces, votes=0):
    result = [Finish(0, 2, (Outing(0, wrecked=True),), votes), Finish(1, 1)]
    return results.score(season, season.tables[0], result, dice(*faces))


@pytest.mark.parametrize(("teams", "most"), [(n, most) for n in range(1, 18) for most in (2, 3, 4, 8)])
def test_a_draw_seats_everyone_once_at_even_tables(teams, most):
    tables = draw(range(teams), most, [])
    sizes = [len(each) for each in tables]
    assert sorted(team for each in tables for team in each) == list(range(teams))
    assert max(sizes) - min(sizes) <= 1
    assert min(teams, 2) <= min(sizes) <= max(sizes) <= max(most, 3)


@pytest.mark.parametrize(("teams", "most", "rounds"), [(4, 2, 3), (9, 3, 4), (8, 2, 4), (16, 4, 2)])
def test_rivals_do_not_meet_twice_while_that_can_be_helped(teams, most, rounds):
    tables = season_of(teams, rounds, table_size=most).tables
    assert max(Counter(pair for each in tables for pair in combinations(each.teams, 2)).values()) == 1


def test_late_joiners_and_leavers_are_seated():
    season = season_of(6, 2, table_size=2)
    playing, second, third = season.tables_in(1)
    season = season.with_table(playing, progress=Progress.PLAYING)
    season = schedule.enter(season, Team("Late", (Build("Car", "car"),)))
    assert [each.teams for each in season.tables_in(1)] == [playing.teams, (*second.teams, 6), third.teams]
    season = schedule.leave(season, third.teams[0])
    assert [each.teams for each in season.tables_in(1)] == [playing.teams, (*second.teams, 6, third.teams[1])]
    assert {team for each in season.tables_in(2) for team in each.teams} == set(range(7)) - {third.teams[0]}


@pytest.mark.parametrize(
    ("kind", "before", "die", "dents", "keys", "scars", "fate"),
    [
        ("heavy_truck", 1, 1, 0, 2, (), ""),
        ("car", 0, 1, 0, 2, (), ""),
        ("car", 0, 3, 0, 2, (), ""),
        ("buggy", 0, 3, 1, 2, (), ""),
        ("car", 0, 5, 1, ("powder_keg",), (), ""),
        ("car", 0, 6, 1, ("machine_gun",), (), ""),
        ("car", 1, 6, 3, 2, ("lost_crew",), ""),
        ("bike", 0, 6, 2, 2, (), ""),
        ("car", 2, 6, 4, 2, ("buckled",), ""),
        ("car", 3, 6, 6, 2, ("favourite",), ""),
        ("car", 9, 6, 9, 2, (), "scrapped"),
    ],
)
def test_the_wreck_table_and_taking_it_back(kind, before, die, dents, keys, scars, fate):
    start = season_of(kind=kind, dents=before)
    season = wreck(start, die, *[1] * 6)
    old = season.entrants[0].garage[0]
    assert (old.dents, old.build.scars, old.fate) == (dents, scars, fate)
    assert old.build.keys == (("machine_gun", "powder_keg") if keys == 2 else keys)
    restored = results.reopen(season, season.tables[0]).entrants[0].garage[0]
    assert (restored.dents, restored.fate, restored.build.scars) == (before, "", ())
    assert set(restored.build.items) == set(start.entrants[0].garage[0].build.items)


def test_injuries_that_act_on_the_wreck_table():
    assert wreck(season_of(scars=("rust",)), 4, 3).entrants[0].garage[0].dents == 2
    assert wreck(season_of(scars=("living_legend",), dents=9), 6).entrants[0].garage[0].dents == 8
    legend = garage.shed(season_of(scars=("shakes", "living_legend")), 0, 0, "shakes")
    assert legend.entrants[0].garage[0].build.scars == ("living_legend",)


@pytest.mark.parametrize(("votes", "points"), [(2, 5), (3, 10)])
def test_a_crowd_favourite_is_cashed_in_once(votes, points):
    season = wreck(season_of(scars=("favourite",)), 2, votes=votes)
    assert {each.team: each.points for each in standings(season)}[0] == points
    assert season.entrants[0].garage[0].build.scars == ()


@pytest.mark.parametrize(("die", "fielded"), [(1, (1,)), (2, (0, 1))])
def test_an_old_war_wound_misses_a_game_on_a_one(die, fielded):
    season = wreck(season_of(rounds=2, scars=("old_war_wound",)), 2)
    season, *_ = fielding.field(season, season.tables[1], dice(die, 6))
    assert season.tables[1].fielded[0] == fielded


@pytest.mark.parametrize(("behind", "votes"), [(10, 0), (11, 1), (15, 1), (16, 2), (21, 3), (30, 4), (31, 5), (90, 5)])
def test_starting_votes(behind, votes):
    season = replace(season_of(rounds=2), awards=(Award(0, 1, behind),))
    assert starting_votes(season, season.tables[1]) == [0, votes]


def test_wrecks_are_credited_to_enemies_only_and_ties_share_a_place():
    red, blue, green = list(Colour)[:3]
    fleet = {"R1": (red, "car"), "R2": (red, "buggy"), "B": (blue, "war_rig"), "G": (green, "bus")}
    dashboards = tuple(Dashboard(name, *each, hull=0, gates=len(name)) for name, each in fleet.items())
    match = Match(seats=tuple(map(Seat, (red, blue, green))), dashboards=dashboards, ranking=((red, green), (blue,)))
    [car] = read({"vehicles": [{"name": "x", "x": 100, "y": 100}]}).board.vehicles
    events = [Wrecked(replace(car, name=name), by) for name, by in (("R2", "R1"), ("B", "R1"), ("G", ""))]
    assert results.result_of(Table(1, 1, (4, 5, 6), fielded=((0, 3), (0,), (0,))), match, events) == (
        Finish(4, 1, (Outing(0, 2, (3,)), Outing(3, 2, wrecked=True))),
        Finish(5, 3, (Outing(0, 1, wrecked=True),)),
        Finish(6, 1, (Outing(0, 1, wrecked=True),)),
    )


def test_a_draw_for_the_largest_field_is_quick_and_still_rotates():
    earlier, began = [], time.process_time()
    for _ in range(limits.ROUNDS):
        earlier += draw(range(limits.ENTRANTS), 2, earlier)
    assert time.process_time() - began < 2
    assert len(set(earlier)) == len(earlier)


def test_a_lost_perk_that_was_bought_again_comes_back_as_cans():
    start = season_of()
    season = wreck(start, 6, *[1] * 6)
    season, _ = garage.trade(season, 0, garage.team_of(start.entrants[0]))
    assert results.reopen(season, season.tables[0]).entrants[0] == start.entrants[0]


@pytest.mark.parametrize(("dents", "scars"), [(0, ("shakes",)), (1, ("shakes", "deathwish"))])
def test_an_injury_goes_with_the_dents_that_bought_it(dents, scars):
    season = garage.injure(wreck(season_of(scars=("shakes",), dents=dents), 4 - dents), 0, 0, "deathwish")
    old = results.reopen(season, season.tables[0]).entrants[0].garage[0]
    assert (old.dents, old.build.scars) == (0, scars)


def test_a_team_that_left_during_an_abandoned_game_is_not_seated_again():
    season = season_of(3)
    season = schedule.leave(season.with_table(season.tables[0], progress=Progress.PLAYING), 1)
    assert [each.teams for each in schedule.abandon(season, season.tables[0]).tables] == [(0, 2)]
