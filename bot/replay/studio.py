"""Running the process that draws replays. It has its own interpreter and a low priority, so no move waits for it."""

import asyncio
import os
import sys
import time
from asyncio.subprocess import PIPE
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import msgspec

from bot.replay.film import Film
from bot.replay.job import Job
from bot.wording.refusals import UserError

REPORT_SECONDS = 3.0

# An interaction can be answered for 15 minutes, which the longest queue must fit in.
_QUEUE, _SECONDS = 6, 140
_PACKAGES = str(Path(__file__).parents[2])


class Studio:
    """Draws one replay at a time, for at most one request by each user."""

    def __init__(self) -> None:
        self._drawing = asyncio.Lock()
        self._users: set[int] = set()

    @asynccontextmanager
    async def booked(self, user: int, queued: Callable[[], Awaitable[object]]) -> AsyncIterator[None]:
        if user in self._users or len(self._users) >= _QUEUE:
            raise UserError("replay-in-hand" if user in self._users else "replays-busy")
        self._users.add(user)
        try:
            if self._drawing.locked():
                await queued()
            async with self._drawing:
                yield
        finally:
            self._users.discard(user)

    async def draw(self, job: Job, progress: Callable[[int], Awaitable[object]]) -> Film | None:
        # It runs this copy of the code, whatever the working directory holds, and has no need of the token.
        environment = {key: value for key, value in os.environ.items() if key.upper() != "DISCORD_TOKEN"}
        environment["PYTHONPATH"] = os.pathsep.join(filter(None, (_PACKAGES, environment.get("PYTHONPATH"))))
        command = (sys.executable, "-P", "-m", "bot.replay.worker")
        process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, env=environment)
        assert process.stdin
        assert process.stdout
        try:
            async with asyncio.timeout(_SECONDS):
                process.stdin.write(msgspec.msgpack.encode(job))
                process.stdin.close()
                reported = time.monotonic()
                while line := (await process.stdout.readline()).strip():
                    if time.monotonic() - reported >= REPORT_SECONDS:
                        await progress(int(line))
                        reported = time.monotonic()
                film: Film | None = msgspec.msgpack.decode(await process.stdout.read(), type=Film | None)
                await process.wait()
                return film
        except TimeoutError:
            raise UserError("replay-too-slow") from None
        finally:
            if process.returncode is None:
                with suppress(ProcessLookupError):
                    process.kill()
                await process.wait()
