"""The `passgo` command, with one file for each thing that it does."""

import sys
from typing import NoReturn

import typer

from passgo.cli import edition, odds, play, serve, simulate, verify
from passgo.cli.options import say
from passgo.errors import PassgoError, shown

BAD_INPUT = 2

# Click's UsageError, whether this version of Typer imports Click or carries its own copy.
_UsageError: type[typer.BadParameter] = typer.BadParameter.__mro__[1]

app = typer.Typer(help=say("cli.about"), add_completion=False, pretty_exceptions_enable=False)
app.command(help=say("cli.play"))(play.play)
app.command(help=say("cli.serve"))(serve.serve)
app.command(help=say("cli.simulate"))(simulate.simulate)
app.command(help=say("cli.odds"))(odds.odds)
app.command(help=say("cli.verify"))(verify.verify)
app.add_typer(edition.edition, name="edition", help=say("cli.edition"))


def main() -> None:
    """Run a command. Bad input exits with status 2 and a line that names the cause."""
    try:
        sys.exit(app(sys.argv[1:] or ["--help"], prog_name="passgo", standalone_mode=False))
    except _UsageError as error:
        _refuse(shown(error.format_message()))
    except PassgoError as error:
        _refuse(error.message)


def _refuse(cause: str) -> NoReturn:
    typer.echo(say("cli.error", cause=cause), err=True)
    sys.exit(BAD_INPUT)
