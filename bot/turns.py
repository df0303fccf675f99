"""Taking each channel's requests in order."""

import asyncio
from weakref import WeakValueDictionary


class Turns:
    """A channel's lock exists only while someone holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def of(self, channel: int) -> asyncio.Lock:
        return self._locks.setdefault(channel, asyncio.Lock())
