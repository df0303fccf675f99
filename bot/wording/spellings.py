"""Understanding a word of the game in any of our languages."""

from collections.abc import Iterable
from functools import cache

from bot.wording.words import LANGUAGES, words_in
from rules import names
from rules.board import Colour


@cache
def _spelt(kind: str, value: str) -> tuple[str, ...]:
    found = []
    for words in map(words_in, LANGUAGES):
        if words.has(key := f"{kind}.{value}"):
            found.append(words.label(key))
        if words.has(key := f"{kind}-also.{value}"):
            found += words.label(key).split(",")
    return tuple(map(names.keyword, found))


def spellings(kind: str, values: Iterable[str]) -> dict[str, str]:
    """Map every way to write some values, as a keyword, to its value."""
    listed = [str(value) for value in values]
    return {each: value for value in listed for each in _spelt(kind, value)} | {names.keyword(x): x for x in listed}


def colour_named(name: str) -> Colour | None:
    """Find the colour that a name such as `Красная Молния` speaks of."""
    known = spellings("colour", Colour)
    return next((Colour(known[word]) for word in names.fold(name).split() if word in known), None)
