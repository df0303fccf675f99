"""`gaslands verify`: were a finished match's dice honest?"""

from collections.abc import Sequence

import click
from msgspec.structs import replace

from bot.match.audit import audit
from bot.storage.record import Record, read_record
from bot.terminal.files import content_of
from bot.wording.markup import plain
from bot.wording.refusals import UserError, explain
from bot.wording.words import Words
from rules.refusal import Refusal


def open_record(words: Words, name: str) -> Record:
    """Read a record, or explain why not and exit."""
    try:
        if record := read_record(content_of(name)):
            return record
        raise UserError("not-a-record")
    except (Refusal, UserError) as refusal:
        click.echo(plain(explain(words, refusal, name)), err=True)
        raise SystemExit(2) from None


def verify_file(words: Words, name: str, originals: Sequence[str] = ()) -> int:
    """Report on a record, and return the exit status."""
    record = open_record(words, name)
    known = {x.commitment: x.revealed for each in originals for x in open_record(words, each).setup.seeds}
    seeds = tuple(replace(x, revealed=x.revealed or known.get(x.commitment, "")) for x in record.setup.seeds)
    found = audit(replace(record, setup=replace(record.setup, seeds=seeds)))
    for fault, number in found.faults:
        click.echo(words.label(f"verify-fault.{fault}", number=str(number)))
    if found.faults:
        return 1
    if found.sealed:
        click.echo(words.label("verify-sealed", checked=found.checked, sealed=found.sealed))
        return 2
    click.echo(words.label("verify-good", checked=found.checked))
    for seed in record.setup.seeds:
        click.echo(words.label("verify-hash", hash=seed.commitment, salt=str(seed.salt)))
    return 0
