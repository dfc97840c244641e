"""Options that several commands take, and the commands' words."""

from pathlib import Path
from typing import Annotated, Any

import typer
from platformdirs import user_data_path

from passgo.errors import InvalidSetup, shown
from passgo.errors.numbers import whole_number
from passgo.files.finding import expanded
from passgo.files.typed import typed_number
from passgo.locales import Wording

HIGHEST_PORT = 65535


def say(key: str, **params: Any) -> str:
    return Wording().say(key, params)


def described(text: str) -> dict[str, Any]:
    """A command's help. Given only once, it would be cut short in the list of commands."""
    return {"help": text, "short_help": text}


def option(flag: str, metavar: str, key: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=say(key))


def switch(flag: str, key: str) -> Any:
    return typer.Option(flag, help=say(key))


def argument(metavar: str, key: str) -> Any:
    return typer.Argument(metavar=metavar, help=say(key))


Data = Annotated[Path | None, option("--data", "DIR", "cli.data")]
Limit = Annotated[list[str] | None, option("--limit", "NAME=N", "cli.limit")]
Editions = Annotated[list[str] | None, option("--edition", "FILE", "cli.edition_file")]


def number_option(
    flag: str, metavar: str, description: str, least: int | None = None, most: int | None = None
) -> Any:
    """Typer's own reading would refuse `1,500`, and in words that are not ours."""

    def read(given: str | int) -> int:
        number = typed_number(str(given))
        if number is None:
            raise InvalidSetup.of("not_a_number", key=flag, value=shown(given))
        return whole_number(number, flag, least, most)

    return typer.Option(flag, metavar=metavar, help=description, parser=read)


def port_option(description: str) -> Any:
    return number_option("--port", "N", description, 0, HIGHEST_PORT)


def data_folder(given: Path | None) -> Path:
    return user_data_path("passgo", appauthor=False) if given is None else expanded(given)


def quoted(path: str) -> str:
    """For a command that a message suggests. Double quotes serve on Windows too."""
    return f'"{shown(path)}"' if " " in path else shown(path)
