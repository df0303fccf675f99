"""Drawing tables so that rivals rotate."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, product

_ATTEMPTS = 12


def sizes(teams: int, most: int) -> list[int]:
    """Share teams out evenly. With tables of two, an odd team makes one table of three."""
    tables = min(-(-teams // most), max(1, teams // 2))
    return [teams // tables + (index < teams % tables) for index in range(tables)]


def draw(teams: Sequence[int], most: int, earlier: Iterable[Sequence[int]]) -> list[tuple[int, ...]]:
    """Seat teams with those that they have met least. The same history always gives the same draw."""
    earlier = list(earlier)
    met = Counter(pair for table in earlier for a, b in combinations(table, 2) for pair in ((a, b), (b, a)))
    # Squares, so that two second meetings are preferred to one third.
    cost = {pair: count**2 for pair, count in met.items()}
    chance = random.Random(len(earlier))

    def attempt() -> list[list[int]]:
        waiting = iter(chance.sample(teams, len(teams)))
        tables = [[next(waiting) for _ in range(size)] for size in sizes(len(teams), most)]
        while _swap(tables, cost):
            pass
        return tables

    def repeats(tables: list[list[int]]) -> int:
        return sum(cost.get(pair, 0) for table in tables for pair in combinations(table, 2))

    return sorted(tuple(sorted(each)) for each in min((attempt() for _ in range(_ATTEMPTS)), key=repeats))


def _swap(tables: list[list[int]], cost: dict[tuple[int, int], int]) -> bool:
    """Make every exchange of two teams that lessens the repeats, and tell whether there was one."""

    def among(team: int, table: list[int], leaving: int) -> int:
        return sum(cost.get((team, rival), 0) for rival in table if rival != leaving)

    swapped = False
    for here, there in combinations(tables, 2):
        for i, j in product(range(len(here)), range(len(there))):
            a, b = here[i], there[j]
            if among(b, here, a) + among(a, there, b) < among(a, here, a) + among(b, there, b):
                here[i], there[j], swapped = b, a, True
    return swapped
