"""The `passgo` command, with one file for each thing that it does."""

import sys
from importlib import import_module
from importlib.util import find_spec
from typing import NoReturn

import typer

from passgo.cli import play, serve
from passgo.cli.options import say
from passgo.errors import PassgoError, shown

BAD_INPUT = 2

# Click's UsageError, whether this version of Typer imports Click or carries its own copy.
_UsageError: type[typer.BadParameter] = typer.BadParameter.__mro__[1]

app = typer.Typer(help=say("cli.about"), add_completion=False, pretty_exceptions_enable=False)
app.command(help=say("cli.play"))(play.play)
app.command(help=say("cli.serve"))(serve.serve)
for _name in ("verify", "simulate", "odds", "edition"):
    if find_spec(f"passgo.cli.{_name}"):
        _command = getattr(import_module(f"passgo.cli.{_name}"), _name)
        if isinstance(_command, typer.Typer):
            app.add_typer(_command, name=_name, help=say(f"cli.{_name}"))
        else:
            app.command(help=say(f"cli.{_name}"))(_command)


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
