"""What may be a name, and how a typed name finds its owner."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from rapidfuzz import fuzz, process

from rules import limits
from rules.refusal import Reason, Refusal

# Mentions, links and Markdown. An underscore inside a word is harmless.
_NOT_PLAIN = re.compile(r"[@*`~|<>\[\]\\]|://|__|(?<!\w)_.*_(?!\w)|^-?#+ ")
_INVISIBLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def visible(text: str) -> str:
    """Tidy some text, dropping control and other invisible characters."""
    return tidy("".join(char for char in tidy(text) if unicodedata.category(char) not in _INVISIBLE))


def fold(name: str) -> str:
    """Reduce a name to what tells it from others. Russians write ё or е as they please."""
    return tidy(name).casefold().replace("ё", "е")


def keyword(text: str) -> str:
    """Spell a word of the game as its data does: `Monster Truck` is `monster_truck`."""
    return re.sub(r"[ -]", "_", fold(text))


def checked(text: str) -> str:
    """Return a name tidied, or refuse it."""
    name = tidy(text)
    if not name:
        raise Refusal(Reason.NAME_EMPTY)
    if len(name) > limits.NAME_LENGTH:
        raise Refusal(Reason.NAME_TOO_LONG, length=len(name), most=limits.NAME_LENGTH)
    if _NOT_PLAIN.search(name) or visible(name) != name:
        raise Refusal(Reason.NAME_NOT_PLAIN, name=name)
    return name


def unused(stem: str, taken: Iterable[str]) -> str:
    """Number a name until it is free: Wall, Wall 2, Wall 3."""
    folded = {fold(name) for name in taken}
    names = (stem if n == 1 else f"{stem[: limits.NAME_LENGTH - len(str(n)) - 1].rstrip()} {n}" for n in count(1))
    return next(name for name in names if fold(name) not in folded)


def nearest(text: str, known: Iterable[str]) -> str:
    """Return the known name most like the text, or nothing if none is like it."""
    match = process.extractOne(text[:200], list(known), scorer=fuzz.WRatio, processor=fold, score_cutoff=60)
    return match[0] if match else ""


def find(text: str, known: Iterable[str], kind: str) -> str:
    """Return the name that the text means, in any letter case. A misspelling is never guessed at."""
    names = tuple(known)
    if text in names:
        return text
    for spelling in (fold, keyword):
        wanted = spelling(text)
        if len(found := [name for name in names if spelling(name) == wanted]) == 1:
            return found[0]
    raise Refusal(Reason.UNKNOWN_NAME, kind=kind, name=text, nearest=nearest(text, names), known=names)
