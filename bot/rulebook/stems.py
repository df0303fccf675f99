"""From text to the stems that the search compares."""

import re
import threading
from functools import lru_cache

import snowballstemmer

_WORD = re.compile(r"[^\W_]+")
_CYRILLIC = re.compile(r"[а-яё]", re.IGNORECASE)
_STEMMERS = {"en": snowballstemmer.stemmer("english"), "ru": snowballstemmer.stemmer("russian")}
# A stemmer keeps its word in itself as it works.
_STEMMING = threading.Lock()
_FILLER_TEXT = """
    a about after an and any are as at be been but by can could did do does doing for from get gets gaslands had happen
    happens has have he how i if im in into is it its just many may me mean means much must my of on one or our please
    rule rules should so some still tell than that the their them then there these they this to us was we were what
    whats when where which while who why will with work works would you your explain exactly actually really
    а без бы был была было быть в вот во все где да дает делает делать для до его ее если есть же за значит и из или их
    к как какая какие каким какое какой когда кто ли меня мне могу мое моей может можно мой моя мою мы на надо не нужно
    о об он она они от по правила правило при про происходит работает работают с свой свою сколько со так такое там то
    у уже чем что чтобы это я будет
"""
_FILLER = frozenset(_FILLER_TEXT.split())


def is_russian(text: str) -> bool:
    return bool(_CYRILLIC.search(text))


def spellings(text: str) -> list[str]:
    """Split text into the words that carry its meaning."""
    folded = re.sub(r"['’]s\b|['’]", "", text.casefold()).replace("ё", "е")
    return [word for word in _WORD.findall(folded) if word not in _FILLER]


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    with _STEMMING:
        return str(_STEMMERS["ru" if is_russian(word) else "en"].stemWord(word))


def stems(text: str) -> list[str]:
    return [stem(word) for word in spellings(text)]
