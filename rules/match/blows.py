"""Rolling a pool of attack dice against a vehicle."""

from collections.abc import Sequence

from rules.dice import Roll
from rules.match.events import Blow
from rules.match.play import Play
from rules.match.smash import Term, hits_on


def land(play: Play, source: str, target: str, terms: Sequence[Term], roll: Roll, evading: bool) -> Blow:
    """Count a roll's hits, let the target evade, and take the rest off its hull."""
    hits = sum(map(hits_on, roll.faces))
    evade = play.roll(play.dashboard(target).gear) if evading and hits else None
    damage = max(0, hits - (evade.faces.count(6) if evade else 0))
    by = source if any(each.name == source for each in play.match.dashboards) else ""
    return Blow(source, target, tuple(terms), roll, hits, evade, damage, play.damage(target, damage, by))
