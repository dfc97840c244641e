"""`passgo verify`: check a finished game's throws and cards against its seed."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from passgo.cli.options import argument, say
from passgo.errors import shown
from passgo.files.finding import read_bytes

MISMATCH = 1


def verify(
    file: Annotated[Path, argument("FILE", "cli.verify.file")],
) -> None:
    from passgo.records.reading import read_record
    from passgo.records.sizes import LARGEST_RECORD
    from passgo.records.verifying import checks

    record = read_record(read_bytes(file, LARGEST_RECORD))
    counts: Counter[str] = Counter()
    for check in checks(record):
        if not check.holds:
            found, due = (shown(json.dumps(value)) for value in (check.recorded, check.derived))
            typer.echo(say(f"cli.differs.{check.what}", number=check.seq, found=found, due=due))
            raise typer.Exit(MISMATCH)
        counts[check.what] += 1
    fields = record.fields
    typer.echo(say("cli.verify.commitment", value=fields["commitment"]))
    if fields["dice"] == "auto":
        typer.echo(say("cli.verify.throws", count=counts["throw"]))
    else:
        typer.echo(say("cli.verify.real_dice"))
    typer.echo(say("cli.verify.cards", count=counts["card"]))
    if not fields["dealt"]:
        stacked = sum(map(len, fields["decks"].values()))
        typer.echo(say("cli.verify.position", count=stacked))
