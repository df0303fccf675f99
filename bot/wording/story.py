"""Telling any events, in full or in a line."""

from collections.abc import Sequence

from bot.wording import movement
from bot.wording.markup import Markup, join
from bot.wording.narrator import Narrator, tells, whereabouts
from bot.wording.words import Words
from rules.board import Obstruction, Vehicle
from rules.event import Event
from rules.game import GameEnded, GameStarted, Undone
from rules.grid import cell_name
from rules.movement.events import Interrupted, MoveBegan
from rules.sandbox import Added, Placed, Removed


def narrate(words: Words, events: Sequence[Event]) -> Narrator:
    return Narrator(words).tell(events)


def summarise(words: Words, events: Sequence[Event]) -> Markup:
    """Sum an action up in one line, for the log."""
    first = events[0]
    if not isinstance(first, MoveBegan):
        return narrate(words, events[:1]).body()
    hit = dict.fromkeys(hit.name for event in events if isinstance(event, Interrupted) for hit in event.stop.hits)
    name = movement.manoeuvre_name(words, first.manoeuvre, movement.is_curved(first.motion.route))
    outcome = words("summary-hit", names=words.names(hit, 4)) if hit else ""
    return join("; ", (words("summary-move", name=first.vehicle.name, manoeuvre=name), outcome))


def _where(words: Words, thing: Obstruction) -> str:
    if isinstance(thing, Vehicle):
        return whereabouts(words, thing.pose)
    return words("in-cell", cell=cell_name(thing.shape.centre))


@tells(Added)
def _added(narrator: Narrator, event: Added) -> None:
    words, thing = narrator.words, event.thing
    if isinstance(thing, Vehicle):
        what = words.term("type", thing.type)
        if "articulated" in thing.stats.special_rules:
            narrator.footnote("footnote-cab")
    else:
        what = words("obstacle-sort", weight=words.term("weight", thing.weight), destructible=thing.destructible)
    narrator.say("added", name=thing.name, what=what, where=_where(words, thing))


@tells(Placed)
def _placed(narrator: Narrator, event: Placed) -> None:
    narrator.say("placed", name=event.thing.name, where=_where(narrator.words, event.thing))


@tells(Removed)
def _removed(narrator: Narrator, event: Removed) -> None:
    narrator.say("removed", name=event.thing.name)


@tells(GameStarted)
def _started(narrator: Narrator, event: GameStarted) -> None:
    narrator.say("game-started", title=event.title or narrator.words("untitled"), imported=event.imported)


@tells(GameEnded)
def _ended(narrator: Narrator, event: GameEnded) -> None:
    narrator.say("game-ended")


@tells(Undone)
def _undone(narrator: Narrator, event: Undone) -> None:
    narrator.say("undone", steps=event.steps)
