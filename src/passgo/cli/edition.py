"""`passgo edition`: list, show, start and check editions."""

from pathlib import Path
from typing import Annotated

import typer

from passgo import editions
from passgo.cli.options import expanded, say
from passgo.editions import writing
from passgo.errors import InvalidSetup, shown
from passgo.errors.shapes import not_a_choice
from passgo.files.names import look_up
from passgo.locales import LANGUAGES, Wording

LONGEST_TITLE = 60

edition = typer.Typer()

Ref = Annotated[str, typer.Argument(metavar="EDITION", help=say("cli.edition.ref"))]
Language = Annotated[
    str, typer.Option("--language", metavar="en|sv", help=say("cli.edition.language"))
]


@edition.command("list", help=say("cli.edition.list"))
def list_all(language: Language = "en") -> None:
    words = _words(language)
    width = max(map(len, editions.BUILT_IN))
    for name in editions.BUILT_IN:
        file = editions.built_in(name).file
        _print(f"{name:{width}}  {words.text(file.name)}. {words.text(file.blurb)}\n")


@edition.command(help=say("cli.edition.show"))
def show(ref: Ref, language: Language = "en") -> None:
    _print(writing.whole(editions.load(ref), _words(language)))


@edition.command(help=say("cli.edition.new"))
def new(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=say("cli.edition.file"))],
    extends: Annotated[
        str, typer.Option("--extends", metavar="NAME", help=say("cli.edition.extends"))
    ] = "abba",
    language: Language = "en",
) -> None:
    words, path, name = _words(language), expanded(file), shown(str(file))
    title = shown(path.stem)[:LONGEST_TITLE].replace("_", " ").replace("-", " ").strip() or "?"
    text = writing.starter(editions.built_in(extends), title[0].upper() + title[1:], words)
    try:
        with path.open("x", encoding="utf-8") as opened:
            opened.write(text)
    except FileExistsError:
        raise InvalidSetup.of("file_exists", file=name) from None
    except OSError as error:
        raise InvalidSetup.of("results_not_written", file=name, cause=error.strerror) from None
    _print(words.say("edition.written", {"file": name}) + "\n")


@edition.command(help=say("cli.edition.check"))
def check(ref: Ref) -> None:
    verdict = editions.examine(ref)
    warnings = verdict.warnings()
    for warning in warnings:
        _print(say("edition.warning", file=warning.file, cause=warning.message) + "\n")
    if verdict.file is None:
        raise verdict.refusal()
    key = "edition.playable" if warnings else "edition.sound"
    name, size = Wording().text(verdict.file.name), verdict.file.size
    _print(say(key, file=shown(ref), name=name, size=size, count=len(warnings)) + "\n")


def _words(language: str) -> Wording:
    known = look_up(language, LANGUAGES)
    if known is None:
        raise not_a_choice("--language", language, LANGUAGES)
    return Wording(known)


def _print(text: str) -> None:
    """TOML is UTF-8, whatever the encoding of the terminal or of a redirected output."""
    typer.echo(text.encode(), nl=False)
