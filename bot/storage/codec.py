"""How games and events are written down: compressed JSON."""

import operator
import zlib
from functools import cache, reduce
from typing import Any, TypeVar

import msgspec

import rules.game  # noqa: F401  It defines or imports every kind of event.
from rules.event import Event

FORMAT = 1
"""The version of the stored events and snapshots, kept with each action."""

T = TypeVar("T")

AnyEvent: Any = reduce(operator.or_, Event.__subclasses__())


def pack(value: object) -> bytes:
    return zlib.compress(msgspec.json.encode(value), 1)


def unpack(blob: bytes, kind: type[T]) -> T:
    value: T = _decoder(kind).decode(zlib.decompress(blob))  # type: ignore[arg-type]
    return value


def unpack_events(blob: bytes) -> list[Event]:
    return unpack(blob, list[AnyEvent])


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)
