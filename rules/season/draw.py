"""Drawing tables so that rivals rotate. Every round to come is drawn anew when a team joins, so this must be quick."""

import random
from collections.abc import Iterable, Sequence
from itertools import combinations

import numpy as np

_ATTEMPTS = 12
# A large field has many good draws, and needs fewer attempts.
_SEATS_IN_ALL_ATTEMPTS = 120


def sizes(teams: int, most: int) -> list[int]:
    """Share teams out evenly. With tables of two, an odd team makes one table of three."""
    tables = min(-(-teams // most), max(1, teams // 2))
    return [teams // tables + (index < teams % tables) for index in range(tables)]


def draw(teams: Sequence[int], most: int, earlier: Iterable[Sequence[int]]) -> list[tuple[int, ...]]:
    """Seat teams with those that they have met least. The same history always gives the same draw."""
    earlier = list(earlier)
    # Squares, so that two second meetings are preferred to one third.
    cost = _meetings(teams, earlier) ** 2
    chance = random.Random(len(earlier))
    seats = [table for table, size in enumerate(sizes(len(teams), most)) for _ in range(size)]
    attempts = max(1, min(_ATTEMPTS, _SEATS_IN_ALL_ATTEMPTS // len(teams)))
    seatings = (_improved(np.array(chance.sample(seats, len(seats))), cost) for _ in range(attempts))
    best = min(seatings, key=lambda each: int(cost[each[:, None] == each].sum())).tolist()
    return sorted(tuple(sorted(x for x, at in zip(teams, best, strict=True) if at == table)) for table in set(seats))


def _meetings(teams: Sequence[int], earlier: Sequence[Sequence[int]]) -> np.ndarray:
    """Count how often each two of some teams have met."""
    span = 1 + max((*teams, *map(max, earlier)))
    pairs = np.array([a * span + b for table in earlier for a, b in combinations(table, 2)], int)
    met = np.bincount(pairs, minlength=span**2).reshape(span, span)
    return np.asarray(met + met.T)[np.ix_(teams, teams)]


def _improved(table_of: np.ndarray, cost: np.ndarray) -> np.ndarray:
    """Exchange the two teams that lessen the repeats most, for as long as any two do."""
    among = np.stack([cost[:, table_of == table].sum(1) for table in range(table_of.max() + 1)], 1)
    while True:
        at_table_of = among[:, table_of]
        # What each team would gain by taking each other's seat.
        gain = at_table_of.diagonal()[:, None] - at_table_of + cost
        gain = (gain + gain.T) * (table_of[:, None] != table_of)
        a, b = divmod(int(gain.argmax()), len(table_of))
        if gain[a, b] <= 0:
            return table_of
        among[:, table_of[a]] += cost[b] - cost[a]
        among[:, table_of[b]] += cost[a] - cost[b]
        table_of[[a, b]] = table_of[[b, a]]
