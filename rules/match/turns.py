"""Rounds, gear phases, and whose turn it is."""

from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from rules.board import Colour
from rules.match.events import Activated, ActivationEnded, MatchEnded, PhaseBegan
from rules.match.movement_step import PickTemplate
from rules.match.play import Play
from rules.match.state import PHASES, Seat, Stage
from rules.match.step import Question, Step
from rules.match.wipeout import Wipeouts


class NextTurn(Step, frozen=True):
    """Always at the bottom of the stack, until it ends the match."""

    def run(self, play: Play) -> None:
        for seat in play.match.seats:
            out = None if play.match.in_play(seat.colour) else seat.out_since or play.match.activations + 1
            play.set_seat(seat.colour, out_since=out)
        match = play.match
        left = sum(seat.out_since is None for seat in match.seats)
        if left < min(2, len(match.seats)):
            finish(play, "last-standing")
            return
        order = match.clockwise_after(match.turn) if match.turn else match.clockwise_from(match.pole)
        if seat_up := next(filter(match.qualifying, order), None):
            play.set(turn=seat_up)
            play.push(PickVehicle(seat_up), self)
        elif match.phase == PHASES and match.round == match.last_round:
            finish(play, "last-round")
        else:
            seated = [each.colour for each in match.seats if not each.withdrawn]
            play.set(pole=next(each for each in match.clockwise_after(match.pole) if each in seated))
            begin_phase(play, match.round + match.phase // PHASES, match.phase % PHASES + 1)


def begin_phase(play: Play, round: int, phase: int) -> None:
    rested = tuple(replace(each, activated=False) for each in play.match.dashboards)
    play.set(round=round, phase=phase, turn=None, dashboards=rested)
    if any(play.match.qualifying(seat.colour) for seat in play.match.seats):
        play.emit(PhaseBegan(round, phase, play.match.pole))
    play.push(NextTurn())


class PickVehicle(Question, frozen=True):
    """A choice is a vehicle's place among the match's dashboards."""

    player: Colour

    def lapsed(self, play: Play) -> bool:
        return not play.match.qualifying(self.player)

    def seat(self, play: Play) -> Colour:
        return self.player

    def choices(self, play: Play) -> Sequence[int]:
        return [play.match.dashboards.index(each) for each in play.match.qualifying(self.player)]

    def answer(self, play: Play, choice: int) -> None:
        dashboard = play.update(play.match.dashboards[choice].name, activated=True)
        name = dashboard.name
        play.set(active=name, activations=play.match.activations + 1)
        play.emit(Activated(name, dashboard.seat, dashboard.gear, dashboard.hazards, dashboard.hull))
        play.push(PickTemplate(name), Wipeouts(), EndActivation())


class EndActivation(Step, frozen=True):
    def run(self, play: Play) -> None:
        play.emit(ActivationEnded(play.match.active))
        play.set(active="")


def finish(play: Play, why: str) -> None:
    """End the match. Those still in play rank by vehicles and then hull, and the rest by how long they lasted."""

    def standing(seat: Seat) -> tuple[float, ...]:
        running = [each for each in play.match.team(seat.colour) if each.running]
        return len(running), sum(each.hull for each in running), not seat.withdrawn, seat.out_since or 0

    ranked = groupby(sorted(play.match.seats, key=standing, reverse=True), standing)
    ranking = tuple(tuple(seat.colour for seat in tied) for _, tied in ranked)
    play.set(stage=Stage.OVER, ranking=ranking, stack=(), active="")
    play.emit(MatchEnded(ranking, why))
