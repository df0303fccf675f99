"""Checking every die in a record against its seed."""

from dataclasses import dataclass, field

from bot.storage.record import Record
from rules.dice import SeededDice, commitment


@dataclass
class Audit:
    checked: int = 0
    sealed: int = 0
    """Dice whose seed has not been revealed."""
    faults: list[tuple[str, int]] = field(default_factory=list)
    """What is wrong, and with which action or seed."""


def audit(record: Record) -> Audit:
    found = Audit()
    seeds = []
    for index, given in enumerate(record.setup.seeds, 1):
        try:
            secret = bytes.fromhex(given.revealed)
        except ValueError:
            secret = b"?"
        if secret and commitment(secret) != given.commitment:
            found.faults.append(("seed", index))
        seeds.append((given, secret))
    expected = 0
    # Undone rolls stay in the record, so the dice must run on with none skipped and none used twice.
    for number, roll in sorted((each for each in record.rolls() if each[1].faces), key=lambda each: each[1].first_die):
        seed, secret = next((each for each in seeds[::-1] if each[0].first_die <= roll.first_die), (None, b""))
        if seed is None or roll.first_die != expected:
            found.faults.append(("sequence", number))
        elif not secret:
            found.sealed += len(roll.faces)
        elif SeededDice(secret, seed.salt, roll.first_die).roll(len(roll.faces)) != roll:
            found.faults.append(("roll", number))
        else:
            found.checked += len(roll.faces)
        expected = roll.first_die + len(roll.faces)
    return found
