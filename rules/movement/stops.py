"""Finding the next place at which a move is interrupted (R3 to R6)."""

import math
from typing import NamedTuple

from rules.board import Board, Obstruction, Vehicle, overlaps
from rules.geometry import TOUCH, Body, Pose
from rules.movement.contact import first_contact, touches
from rules.movement.motion import Cause, Hit, Motion, Stop, along_route
from rules.movement.orientation import Orientation, contact_point, orientation, part_at
from rules.movement.path import Translation, pose_at
from rules.movement.retreat import retreat
from rules.movement.route import Route

# Stops or shifts that differ by less than this are equal. It is above the rounding of a tangent.
_TIE = 1e-6


class _Contact(NamedTuple):
    progress: float
    blocker: Obstruction
    axis: complex = 0
    """The direction, in the vehicle's own frame, in which it must shift if it is too narrow to touch."""


def next_stop(board: Board, motion: Motion) -> Stop | None:
    """Find where a move is next interrupted, on the board as it now stands."""
    mover, route, ignored = board.vehicle(motion.vehicle), motion.route, motion.ignored
    others = [each for each in along_route(board, mover, route) if each.name not in ignored]
    final = mover.body_at(route.final)
    causes = {each.name: cause for each in others if (cause := _cause(route, final, each))}
    contacts: dict[str, _Contact | None] = {}
    while True:
        for each in others:
            if each.name in causes and each.name not in contacts:
                contacts[each.name] = _contact(mover, motion, each)
        found = [contact for each in others if (contact := contacts.get(each.name))]
        if not found:
            return None
        soonest = min(contact.progress for contact in found)
        first = next(contact for contact in found if contact.progress <= soonest + _TIE)
        body = mover.body_at(pose_at(route.legs, first.progress))
        beneath = [each for each in others if each.name not in causes and overlaps(body, each)]
        if not beneath:
            return _stop(mover, route, body, first, others, causes)
        causes |= {each.name: Cause.NO_ROOM for each in beneath}


def _cause(route: Route, final: Body, other: Obstruction) -> Cause | None:
    """Say what makes an obstruction a blocker, if anything does."""
    if route.is_pivot:
        return Cause.PIVOT
    if route.template_meets(other.shape):
        return Cause.TEMPLATE
    if route.lane_meets(other.shape):
        return Cause.LANE
    return Cause.FINAL_POSITION if final.meets(other.shape) else None


def _contact(mover: Vehicle, motion: Motion, blocker: Obstruction) -> _Contact | None:
    route, begin, length, width = motion.route, motion.progress, mover.length, mover.width
    progress = first_contact(route.legs, (length, width), blocker.shape, begin)
    if progress is not None:
        return _Contact(progress, blocker)
    # R4: it lies on the template, where the body never comes.
    on_template = len(route.template) + 1 if route.lane else len(route.legs)
    if width < route.width and begin <= on_template:
        progress = first_contact(route.legs, (length, route.width), blocker.shape, begin, on_template)
        if progress is not None:
            return _Contact(progress, blocker, -1)
    if length < route.width and route.lane:
        begin = max(begin, len(route.legs) - 1)
        progress = first_contact(route.legs, (route.width, width), blocker.shape, begin)
        if progress is not None:
            return _Contact(progress, blocker, 1j)
    return None


def _stop(
    mover: Vehicle,
    route: Route,
    body: Body,
    first: _Contact,
    others: list[Obstruction],
    causes: dict[str, Cause],
) -> Stop:
    shift = _shift(mover, route, body.pose, first, others) if first.axis else 0j
    if shift:
        body = mover.body_at(body.pose.moved(shift))
    hits = tuple(
        hit_on(body, each, causes.get(each.name, Cause.TOUCHED), reached)
        for each in others
        if (reached := body.meets(each.shape)) or each is first.blocker
    )
    return Stop(first.progress, body.pose, hits, (shift.real, shift.imag))


def _shift(mover: Vehicle, route: Route, pose: Pose, contact: _Contact, others: list[Obstruction]) -> complex:
    """Work out R4's shift: the least that touches the blocker, or as much of it as there is room for."""
    size = mover.length, mover.width
    span = route.width / 2 + 2 * TOUCH
    least, direction = math.inf, 0j
    for axis in (contact.axis, -contact.axis):
        fraction = first_contact((Translation.of(pose, axis * span),), size, contact.blocker.shape)
        if fraction is not None and fraction < least - _TIE:
            least, direction = fraction, axis
    if not direction or not least:
        return 0j
    shift = direction * span * least
    for other in others:
        if shift and overlaps(_swept(mover, pose, shift), other):
            shift *= _room(mover, pose, shift, other)
    return shift


def _room(mover: Vehicle, pose: Pose, shift: complex, other: Obstruction) -> float:
    """Find how much of a shift can be made before something is in the way."""
    found = touches((Translation.of(pose, shift),), (mover.length, mover.width), other.shape)
    return retreat(1.0, (at for at, _ in found), lambda at: _swept(mover, pose, shift * at), (other,))


def _swept(mover: Vehicle, pose: Pose, shift: complex) -> Body:
    return Body(pose.moved(shift / 2), mover.length + abs(shift.imag), mover.width + abs(shift.real))


def hit_on(body: Body, other: Obstruction, cause: Cause, reached: bool = True) -> Hit:
    point = contact_point(body, other.shape)
    own, theirs, kind = part_at(body, point), None, Orientation.HEAD_ON
    if isinstance(other, Vehicle) and not other.wreck:
        theirs = part_at(other.body, point)
        kind = orientation(own, theirs, body.pose.heading - other.pose.heading)
    return Hit(other.name, cause, (point.real, point.imag), kind, own, theirs, reached)
