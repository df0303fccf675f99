"""What a handler has to work with."""

from dataclasses import dataclass
from typing import TypeVar

from bot.caller import Caller
from bot.storage import questions
from bot.storage.database import Database
from bot.storage.games import Games, StoredGame
from bot.wording.markup import mention
from bot.wording.refusals import UserError
from bot.wording.words import Words, words_in

T = TypeVar("T")


@dataclass(frozen=True)
class Context:
    caller: Caller
    database: Database
    games: Games

    @property
    def words(self) -> Words:
        """The caller's own language, for what only they will see."""
        return words_in(self.caller.language)

    def words_for(self, private: bool) -> Words:
        return words_in(self.caller.language if private else self.caller.server_language)

    async def game(self) -> StoredGame:
        stored = await self.games.current(self.caller.channel)
        if stored is None:
            raise UserError("no-game")
        return stored

    async def clicked_game(self, game_id: int, revision: int | None = None) -> StoredGame:
        """Load the game that a control belongs to, unless it has ended or moved on."""
        stored = await self.games.current(self.caller.channel)
        if stored is None or stored.id != game_id:
            raise UserError("game-over")
        if revision is not None and revision != stored.revision:
            raise UserError("stale")
        return stored

    def require_host(self, stored: StoredGame) -> None:
        if self.caller.user != stored.host and not self.caller.manager:
            raise UserError("host-only", host=mention(stored.host))

    async def ask(self, stored: StoredGame, body: object) -> int:
        return await questions.ask(self.database, stored.id, self.caller.user, body)

    async def recall(self, stored: StoredGame, question: int, kind: type[T]) -> T:
        found = await questions.recall(self.database, stored.id, question, kind)
        if found is None:
            raise UserError("stale")
        user, body = found
        if user != self.caller.user:
            raise UserError("not-yours", player=mention(user))
        return body
