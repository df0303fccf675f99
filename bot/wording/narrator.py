"""Turning events into the text of a reply."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from bot.wording.markup import Markup, join, lines, small
from bot.wording.words import Words
from rules.event import Event
from rules.geometry import Pose
from rules.grid import cell_name
from rules.movement.motion import Motion, Stop

E = TypeVar("E", bound=Event)
_TELLERS: dict[type[Event], Callable[["Narrator", Any], None]] = {}
COMPASS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")


class Narrator:
    """Tells events in order. Each kind of event has a function, marked with `tells`, that adds its part."""

    def __init__(self, words: Words) -> None:
        self.words = words
        self.lines: list[Markup] = []
        self.footnotes: dict[str, None] = {}
        self.rules: set[str] = set()
        self.stops = 0
        self.motions: dict[str, Motion] = {}
        self.open_stops: dict[str, Stop] = {}
        """Where each vehicle is stopped, until it is known whether it goes on."""
        self.destroyed: set[str] = set()
        self.resting = ""
        """The last line that said where a vehicle ends. A spin makes it premature."""

    def tell(self, events: Sequence[Event]) -> "Narrator":
        for event in events:
            self.rules.add(event.rule)
            _TELLERS[type(event)](self, event)
        return self

    def say(self, key: str, /, **facts: str | float) -> None:
        """Begin a new line."""
        self.lines.append(self.words(key, **facts))

    def go_on(self, key: str, /, **facts: str | float) -> None:
        """Add a sentence to the line in hand."""
        self.lines[-1:] = [join(" ", (*self.lines[-1:], self.words(key, **facts)))]

    def footnote(self, key: str, /, **facts: str | float) -> None:
        self.footnotes[self.words(key, **facts)] = None

    def body(self) -> Markup:
        return lines(*self.lines)

    def text(self) -> Markup:
        cited = sorted((rule for rule in self.rules if rule.startswith("M")), key=lambda rule: int(rule[1:]))
        rules = self.words("footnote-rules", rules=", ".join(cited)) if cited else ""
        return lines(self.body(), small(join(" ", (rules, *self.footnotes))))


def tells(kind: type[E]) -> Callable[[Callable[[Narrator, E], None]], Callable[[Narrator, E], None]]:
    def register(teller: Callable[[Narrator, E], None]) -> Callable[[Narrator, E], None]:
        _TELLERS[kind] = teller
        return teller

    return register


def facing(words: Words, heading: float) -> Markup:
    """Give a heading as a compass point, with its degrees unless it is exact."""
    eighths = round(heading / 45)
    point = words.term("compass", COMPASS[eighths % 8])
    exact = abs(heading - eighths * 45) < 0.5
    return point if exact else words("heading-near", point=point, degrees=round(heading))


def whereabouts(words: Words, pose: Pose) -> Markup:
    return words("whereabouts", cell=cell_name(pose.centre), facing=facing(words, pose.heading))


def rounded(amount: float) -> float:
    """Round a length or an angle as finely as a player could care."""
    return round(amount) if abs(amount) >= 10 else round(amount, 1 if abs(amount) >= 0.1 else 2)
