"""Telling a move: why it was interrupted, what it hit, and where it ended."""

from bot.wording.markup import Markup, join
from bot.wording.narrator import Narrator, rounded, tells, whereabouts
from bot.wording.words import Words
from rules.board import Vehicle
from rules.movement.events import CameToRest, Destroyed, Interrupted, LeftTable, MoveBegan, PivotBegan
from rules.movement.motion import Cause, Hit, Stop
from rules.movement.orientation import Part
from rules.movement.path import Rotation, distance_along
from rules.movement.route import Manoeuvre, Route


def manoeuvre_name(words: Words, manoeuvre: Manoeuvre, curved: bool = True) -> Markup:
    """Name a manoeuvre in a few words: `Gentle right, slide`."""
    side = words.term("side", manoeuvre.side) if manoeuvre.side and curved else ""
    extras = [words(f"manoeuvre.{flag}") for flag in ("reverse", "slide", "spin") if getattr(manoeuvre, flag)]
    return join(", ", (join(" ", (words.term("template", manoeuvre.template), side)), *extras))


def is_curved(route: Route) -> bool:
    return any(isinstance(leg, Rotation) for leg in route.template + route.unused)


@tells(MoveBegan)
def _move_began(narrator: Narrator, event: MoveBegan) -> None:
    words, manoeuvre, motion, vehicle = narrator.words, event.manoeuvre, event.motion, event.vehicle
    narrator.motions[vehicle.name] = motion
    narrator.say(
        "move-began",
        name=vehicle.name,
        template=words.term("template", manoeuvre.template),
        side=manoeuvre.side if manoeuvre.side and is_curved(motion.route) else "none",
        reverse=manoeuvre.reverse,
    )
    if manoeuvre.slide:
        narrator.rules.add("M11")
        swung = (motion.route.final.heading - motion.route.legs[len(motion.route.template)].pose_at(1).heading) % 360
        narrator.go_on("move-slides", nose="right" if swung < 180 else "left")
    if motion.touching:
        narrator.say("move-ignores-touching", names=words.names(motion.touching))
    if motion.excused:
        narrator.say("move-ignores-named", names=words.names(motion.excused))
    narrator.footnote("footnote-estimates")
    if "articulated" in vehicle.stats.special_rules:
        narrator.footnote("footnote-cab")
    if vehicle.airborne:
        narrator.footnote("footnote-airborne")


@tells(PivotBegan)
def _pivot_began(narrator: Narrator, event: PivotBegan) -> None:
    name, motion = event.vehicle.name, event.motion
    before = narrator.motions.get(name)
    narrator.motions[name] = motion
    if narrator.lines[-1:] == [narrator.resting]:
        narrator.lines.pop()
    narrator.say("pivot-began", angle=rounded(abs(event.angle)), side="right" if event.angle > 0 else "left")
    if fresh := [each for each in motion.touching if not before or each not in before.ignored]:
        narrator.go_on("pivot-ignores", names=narrator.words.names(fresh))


@tells(Interrupted)
def _interrupted(narrator: Narrator, event: Interrupted) -> None:
    words, stop, route = narrator.words, event.stop, narrator.motions[event.vehicle].route
    if narrator.open_stops.pop(event.vehicle, None):
        narrator.go_on("goes-on", pivot=route.is_pivot)
    narrator.open_stops[event.vehicle] = stop
    narrator.stops += 1
    narrator.rules |= {hit.cause.rule for hit in stop.hits}
    first, *others = sorted(stop.hits, key=lambda hit: (hit.reached, hit.cause is Cause.TOUCHED))
    narrator.say(
        "stop",
        number=narrator.stops,
        why=words(f"why.{first.cause}", name=first.name),
        far=how_far(words, route, stop.progress),
        contact=_contact(words, first),
    )
    _tell_shift(narrator, stop, first)
    for hit in others:
        narrator.go_on("stop-also", name=hit.name, contact=_contact(words, hit), touched=hit.cause is Cause.TOUCHED)


def how_far(words: Words, route: Route, progress: float) -> Markup:
    if route.is_pivot and isinstance(leg := route.legs[0], Rotation):
        return words("degrees", amount=rounded(abs(leg.angle) * progress))
    return words("millimetres", amount=rounded(distance_along(route.legs, progress)))


def _contact(words: Words, hit: Hit) -> Markup:
    orientation = words.term("orientation", hit.orientation)
    if hit.their_part is None:
        return words("contact-obstacle", orientation=orientation)
    parts = {hit.own_part, hit.their_part}
    ours = bool(parts & {Part.FRONT_CORNER, Part.REAR_CORNER}) or parts == {Part.SIDE, Part.REAR}
    return words(
        "contact-vehicle", own=hit.own_part, their=hit.their_part, name=hit.name, orientation=orientation, ours=ours
    )


def _tell_shift(narrator: Narrator, stop: Stop, first: Hit) -> None:
    right, ahead = stop.shift
    if right or ahead:
        way = ("right" if right > 0 else "left") if right else ("forward" if ahead > 0 else "back")
        narrator.go_on("stop-shift", amount=rounded(abs(right + ahead)), way=way)
    if not first.reached:
        narrator.go_on("stop-unreached", name=first.name)


@tells(Destroyed)
def _destroyed(narrator: Narrator, event: Destroyed) -> None:
    narrator.destroyed.add(event.obstruction.name)
    narrator.go_on("destroyed", name=event.obstruction.name)
    narrator.footnote("footnote-bare")


@tells(CameToRest)
def _came_to_rest(narrator: Narrator, event: CameToRest) -> None:
    words, rest, route = narrator.words, event.rest, narrator.motions[event.vehicle].route
    stop = narrator.open_stops.pop(event.vehicle, None)
    if stop and event.blocked:
        standing = [hit.name for hit in stop.hits if hit.name not in narrator.destroyed]
        narrator.go_on("blocked", names=words.names(standing), pivot=route.is_pivot)
    elif stop:
        narrator.go_on("goes-on", pivot=route.is_pivot)
    if rest.squeezed_past:
        narrator.rules.add("M9")
        narrator.say("squeezed-past", names=words.names(rest.squeezed_past))
    if rest.backed_off:
        _tell_back_up(narrator, event, route)
    clear = not (stop or rest.backed_off or rest.squeezed_past)
    tell = narrator.go_on if clear and route.is_pivot else narrator.say
    tell("came-to-rest", where=whereabouts(words, rest.pose), clear=clear)
    narrator.resting = narrator.lines[-1]


def _tell_back_up(narrator: Narrator, event: CameToRest, route: Route) -> None:
    words, rest = narrator.words, event.rest
    if route.is_pivot:
        amount = how_far(words, route, rest.reached - rest.progress)
    else:
        gone = distance_along(route.legs, rest.reached) - distance_along(route.legs, rest.progress)
        amount = words("millimetres", amount=rounded(gone))
    key = "backed-up" if rest.progress else "backed-to-start"
    narrator.say(key, names=words.names(rest.backed_off), far=amount, pivot=route.is_pivot)


@tells(LeftTable)
def _left_table(narrator: Narrator, event: LeftTable) -> None:
    narrator.say("left-table", name=event.vehicle.name)


def vehicle_line(words: Words, vehicle: Vehicle) -> Markup:
    kind = words.term("type", vehicle.type)
    return words("vehicle-line", name=vehicle.name, type=kind, where=whereabouts(words, vehicle.pose))
