"""The wipeout step."""

from rules.match.events import Damaged, Recovered, WipedOut
from rules.match.pivots import PickFacing
from rules.match.play import Play
from rules.match.state import WIPEOUT_HAZARDS
from rules.match.step import Step, VehicleStep
from rules.match.travel import CheckEdge, Leap, Wrecks

FLIP_HITS = 2


class Wipeouts(Step, frozen=True):
    """Test every vehicle, and again after each wipeout, since one can cause another."""

    def run(self, play: Play) -> None:
        dashboard = next((each for each in play.in_order() if each.hazards >= WIPEOUT_HAZARDS), None)
        if dashboard is None:
            return
        name, roll = dashboard.name, play.roll(1)
        flipped = roll.faces[0] < dashboard.gear
        play.emit(WipedOut(name, dashboard.hazards, dashboard.gear, roll, flipped))
        play.push(Recover(name), PickFacing(name), CheckEdge(name), self)
        if flipped:
            flip(play, name)


def flip(play: Play, name: str) -> None:
    play.emit(Damaged(name, FLIP_HITS, play.damage(name, FLIP_HITS), "flip"))
    play.push(Leap(name, "medium", "flip"), CheckEdge(name), Wrecks())


class Recover(VehicleStep, frozen=True):
    def run(self, play: Play) -> None:
        play.update(self.vehicle, gear=1, hazards=0)
        play.emit(Recovered(self.vehicle))
