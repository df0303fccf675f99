"""The collision window: both reactions, the dice, damage and hazards."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.board import Colour, Obstruction, Vehicle
from rules.match import blows
from rules.match.events import Collided, Reacted
from rules.match.explosion import wreck_in_collision
from rules.match.play import Play
from rules.match.smash import Bulk, Reaction, Term, collision_hazards, pool, smash_terms
from rules.match.state import Status
from rules.match.step import Question
from rules.movement.events import Destroyed
from rules.movement.motion import Hit
from rules.movement.orientation import Orientation, Part


class React(Question, frozen=True):
    """One collision. The mover declares first, then the other party, and then the dice are rolled."""

    mover: str
    hit: Hit
    declared: Reaction | None = None

    @property
    def vehicle(self) -> str:
        return self.hit.name if self.declared else self.mover

    @property
    def opponent(self) -> str:
        return self.mover if self.declared else self.hit.name

    def lapsed(self, play: Play) -> bool:
        return not (play.board.has(self.hit.name) and play.board.has(self.mover) and _driven(play, self.mover))

    def seat(self, play: Play) -> Colour:
        return play.dashboard(self.vehicle).seat

    def choices(self, play: Play) -> Sequence[Reaction]:
        compelled = self._compelled(play)
        return [compelled[0]] if compelled else list(Reaction)

    def answer(self, play: Play, choice: Reaction) -> None:
        compelled = self._compelled(play)
        if _driven(play, self.vehicle):
            play.emit(Reacted(self.vehicle, choice, compelled[1] if compelled else ""))
        if self.declared:
            self._resolve(play, {self.mover: self.declared, self.hit.name: choice})
        else:
            play.push(replace(self, declared=choice))

    def terms(self, play: Play, smasher: str) -> list[Term]:
        """Give the sum behind one party's smash dice."""
        target = self.hit.name if smasher == self.mover else self.mover
        return smash_terms(self.hit.orientation, _bulk(play, smasher), _bulk(play, target))

    def _compelled(self, play: Play) -> tuple[Reaction, str] | None:
        if not _driven(play, self.vehicle):
            return Reaction.SMASH, "obstacle"
        if self.hit.orientation is Orientation.TAILGATE:
            behind_them = self.hit.their_part in (Part.REAR, Part.REAR_CORNER)
            ahead, behind = (self.hit.name, self.mover) if behind_them else (self.mover, self.hit.name)
            if _bulk(play, ahead).gear > _bulk(play, behind).gear:
                return Reaction.EVADE, "outrun"
        if not play.dashboard(self.vehicle).running:
            return Reaction.SMASH, "skidding"
        # What has no hull to lose cannot be hurt, so a smash would gain nothing.
        return None if _can_be_hurt(play, self.opponent) else (Reaction.EVADE, "obstacle")

    def _resolve(self, play: Play, reactions: dict[str, Reaction]) -> None:
        other = play.board.obstruction(self.hit.name)
        sides = [(self.mover, other.name), (other.name, self.mover)]
        smashes = [
            (smasher, target, terms := self.terms(play, smasher), play.roll(pool(terms)))
            for smasher, target in sides
            if reactions[smasher] is Reaction.SMASH and _can_be_hurt(play, target)
        ]
        landed = [blows.land(play, *smash, evading=reactions[smash[1]] is Reaction.EVADE) for smash in smashes]
        play.emit(Collided(self.mover, other.name, self.hit.orientation, tuple(landed)))
        wrecked = []
        for name in reactions:
            if _can_be_hurt(play, name) and play.dashboard(name).hull:
                play.add_hazards(name, collision_hazards(*reactions.values()), "collision")
            elif _can_be_hurt(play, name):
                wrecked.append(name)
        if other.destructible:
            play.board = play.board.without(other)
            play.emit(Destroyed(other))
        play.push(*(wreck_in_collision(play, name) for name in wrecked))


def _thing(play: Play, name: str) -> Obstruction:
    return play.board.obstruction(name)


def _driven(play: Play, name: str) -> bool:
    """Tell a vehicle, which has a gear and a reaction, from an obstacle or a wreck."""
    thing = _thing(play, name)
    return isinstance(thing, Vehicle) and not thing.wreck


def _can_be_hurt(play: Play, name: str) -> bool:
    return _driven(play, name) and play.dashboard(name).status is Status.RUNNING


def _bulk(play: Play, name: str) -> Bulk:
    return Bulk(play.dashboard(name).gear if _driven(play, name) else 0, _thing(play, name).weight)
