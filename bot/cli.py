"""The `gaslands` command. Each subcommand imports only what it needs, so that the quick ones start quickly."""

import asyncio
import logging
from collections.abc import Sequence
from pathlib import Path

import click

from bot.wording.words import DEFAULT_LANGUAGE, LANGUAGES, words_in

_NO_TOKEN = (
    "DISCORD_TOKEN is not set: make an application at https://discord.com/developers/applications,"
    " and put the token from its Bot page in .env as DISCORD_TOKEN=..."
)
_PICTURES = Path("gaslands-pictures")
_PLAY_DATABASE = Path("gaslands-play.db")

_language = click.option("--language", type=click.Choice(LANGUAGES), default=DEFAULT_LANGUAGE, show_default=True)


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gaslands-referee")
def main() -> None:
    """An unofficial referee for Gaslands."""


@main.command()
@click.option("--or-play", is_flag=True, help="With no token, show the example and play in the terminal instead.")
def run(or_play: bool) -> None:
    """Start the Discord bot. It reads DISCORD_TOKEN and GASLANDS_DB, also from .env."""
    from bot.discord_app.client import CannotConnect, serve
    from bot.referee import Referee
    from bot.settings import Settings
    from bot.storage.database import UnusableDatabase, open_database

    try:
        settings = Settings()
    except (OSError, UnicodeError):
        raise click.ClickException("Cannot read .env: it must be a readable text file, saved as UTF-8.") from None
    if not settings.token and or_play:
        click.echo(f"{_NO_TOKEN}\nUntil then, here is the bot in your terminal.\n")
        _play(_PLAY_DATABASE, _PICTURES, DEFAULT_LANGUAGE, ["/example"])
        return
    if not settings.token:
        raise click.ClickException(_NO_TOKEN)
    if not (settings.token.isascii() and settings.token.isprintable()):
        raise click.ClickException("DISCORD_TOKEN holds characters that no token has: copy it again from the Bot page.")

    async def start() -> None:
        async with open_database(settings.gaslands_db) as database:
            await serve(Referee(database), settings.token)

    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s", level=logging.WARNING)
    logging.getLogger("bot").setLevel(logging.INFO)
    try:
        asyncio.run(start())
    except (CannotConnect, UnusableDatabase) as error:
        raise click.ClickException(str(error)) from None


@main.command()
@click.option("--db", type=Path, default=_PLAY_DATABASE, show_default=True, help="Where the game is kept.")
@click.option("--pictures", type=Path, default=_PICTURES, show_default=True, help="The folder for pictures and files.")
@_language
def play(db: Path, pictures: Path, language: str) -> None:
    """Play in the terminal, with the same commands and buttons, and no token."""
    _play(db, pictures, language)


def _play(database: Path, pictures: Path, language: str, opening: Sequence[str] = ()) -> None:
    from bot.storage.database import UnusableDatabase
    from bot.terminal.play import play

    try:
        play(database, pictures, language, opening)
    except UnusableDatabase as error:
        raise click.ClickException(str(error)) from None


@main.command()
@click.argument("files", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
@click.option("--image", type=Path, help="Draw the ruling as a PNG. With several files, give a folder.")
@_language
def resolve(files: tuple[str, ...], as_json: bool, image: Path | None, language: str) -> None:
    """Rule on the move in each situation file. The exit status is 2 if any is refused."""
    from bot.terminal.resolve import resolve_files

    if not resolve_files(words_in(language), files, as_json, image):
        raise SystemExit(2)


@main.command()
@click.argument("record")
@click.argument("originals", nargs=-1)
@_language
def verify(record: str, originals: tuple[str, ...], language: str) -> None:
    """Check every roll in a finished match's record. The exit status is 1 for a false roll, and 2 if it cannot tell."""
    from bot.terminal.verify import verify_file

    raise SystemExit(verify_file(words_in(language), record, originals))


@main.command()
@click.argument("record")
@click.option("--of", type=click.Choice(["activation", "round", "game"]), default="game", show_default=True)
@click.option("--output", "-o", type=Path, default=Path("replay.gif"), show_default=True, help="The GIF to write.")
@click.option("--limit", type=click.FloatRange(0.05, 1000), default=10, show_default=True, help="Its most MiB.")
@_language
def replay(record: str, of: str, output: Path, limit: float, language: str) -> None:
    """Animate a record from `/game export record:true`: its last activation, its last round, or all of it."""
    from bot.replay.film import Span
    from bot.terminal.replay import replay_file

    if not replay_file(words_in(language), record, Span(of), output, int(max(0.05, limit) * 2**20)):
        raise SystemExit(2)
