"""The `passgo` command, with one file for each thing that it does."""

import sys
from importlib import metadata
from typing import Annotated, NoReturn

import typer

from passgo.cli import compare, edition, games, odds, play, serve, simulate, verify
from passgo.cli.options import described, say
from passgo.errors import PassgoError, shown
from passgo.errors.commands import command_for

FAILURE = 1
BAD_INPUT = 2

# Click's UsageError, whether this version of Typer imports Click or carries its own copy.
_UsageError: type[typer.BadParameter] = typer.BadParameter.__mro__[1]

app = typer.Typer(
    help=say("cli.about"),
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command(**described(say("cli.play")))(play.play)
app.command(**described(say("cli.serve")))(serve.serve)
app.command(**described(say("cli.simulate")))(simulate.simulate)
app.command(**described(say("cli.compare")))(compare.compare)
app.command(**described(say("cli.odds")))(odds.odds)
app.command(**described(say("cli.verify")))(verify.verify)
app.add_typer(edition.edition, name="edition", **described(say("cli.edition")))
app.add_typer(games.games, name="games", **described(say("cli.games")))


def _print_version(is_asked: bool) -> None:
    if is_asked:
        typer.echo(f"passgo {metadata.version('passgo')}")
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help=say("cli.version")),
    ] = False,
) -> None:
    """The options that go before a command."""


def main() -> None:
    """Run a command. Bad input exits with status 2 and a line that names the cause."""
    arguments = sys.argv[1:]
    if arguments in ([], ["edition"], ["games"]):
        arguments.append("--help")
    try:
        sys.exit(app(arguments, prog_name=command_for("passgo"), standalone_mode=False))
    except _UsageError as error:
        cause = shown(error.format_message())
        if error.ctx is not None:
            cause = say("cli.see_help", cause=cause, command=error.ctx.command_path)
        _stop(cause, BAD_INPUT)
    except PassgoError as error:
        _stop(error.message, BAD_INPUT)
    except OSError as error:
        _stop(shown(str(error)), FAILURE)


def _stop(cause: str, status: int) -> NoReturn:
    typer.echo(say("cli.error", cause=cause), err=True)
    sys.exit(status)
