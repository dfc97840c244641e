"""`passgo edition`: list, show, start, export and check editions."""

from pathlib import Path
from typing import Annotated

import typer

from passgo import editions
from passgo.cli.language import speaking
from passgo.cli.options import argument, described, option, quoted, say
from passgo.editions import sheets, writing
from passgo.editions.checking import Finding
from passgo.editions.reading import SUFFIX, base_reference
from passgo.errors import shown
from passgo.errors.commands import command_for
from passgo.files.finding import expanded, read_bytes
from passgo.files.writing import write_new
from passgo.locales import LANGUAGES, Wording

LONGEST_TITLE = 60

edition = typer.Typer()

Ref = Annotated[str, argument("EDITION", "cli.edition.ref")]
Language = Annotated[str | None, option("--language", "|".join(LANGUAGES), "cli.edition.language")]


@edition.command("list", **described(say("cli.edition.list")))
def list_all(language: Language = None) -> None:
    width = max(map(len, editions.BUILT_IN))
    with speaking(language) as words:
        for name in editions.BUILT_IN:
            file = editions.built_in(name).file
            _print(f"{name:{width}}  {words.text(file.name)}. {words.text(file.blurb)}")


@edition.command(**described(say("cli.edition.show")))
def show(ref: Ref, language: Language = None) -> None:
    with speaking(language) as words:
        _print(writing.whole(editions.load(ref), words))


@edition.command(**described(say("cli.edition.new")))
def new(
    file: Annotated[Path, argument("FILE", "cli.edition.file")],
    extends: Annotated[str, option("--extends", "EDITION", "cli.edition.extends")] = "abba",
    language: Language = None,
    sheet: Annotated[Path | None, option("--from", "SHEET", "cli.edition.from")] = None,
) -> None:
    file = _ending_in(SUFFIX, file)
    path = expanded(file)
    with speaking(language) as words:
        base = editions.load(extends)
        reference = base_reference(extends, path)
        if sheet is None:
            write_new(file, writing.starter(base, reference, _title(path), words) + "\n")
        else:
            raw = read_bytes(sheet, sheets.MOST_BYTES)
            data, notices, warnings = sheets.read(raw, base.data, str(sheet), words.language)
            data["name"] = {"en": _title(path)}
            intro = words.say(
                "edition.new.sheet", {"file": shown(sheet.name), "name": shown(extends)}
            )
            write_new(file, writing.extension(base, reference, data, intro) + "\n")
            _warn(notices + warnings, words)
        next_steps = {"file": quoted(str(file)), "passgo": command_for("passgo")}
        _print(words.say("edition.written", next_steps))


@edition.command(**described(say("cli.edition.export")))
def export(
    ref: Ref,
    file: Annotated[Path, argument("FILE", "cli.edition.sheet")],
    language: Language = None,
) -> None:
    file = _ending_in(".csv", file)
    with speaking(language) as words:
        write_new(file, sheets.write(editions.load(ref).data, words.language))
        names = {"file": file, "name": file.with_suffix(SUFFIX), "ref": ref}
        next_step = {key: quoted(str(name)) for key, name in names.items()}
        _print(words.say("edition.exported", next_step | {"passgo": command_for("passgo")}))


@edition.command(**described(say("cli.edition.check")))
def check(ref: Ref, language: Language = None) -> None:
    with speaking(language) as words:
        verdict = editions.examine(ref)
        warnings = verdict.warnings()
        _warn(warnings, words)
        file = verdict.accepted()
        summary = {"file": shown(ref), "name": words.text(file.name), "size": file.size}
        key = "edition.playable" if warnings else "edition.sound"
        _print(words.say(key, summary | {"count": len(warnings)}))


def _warn(warnings: list[Finding], words: Wording) -> None:
    for warning in warnings:
        cause = words.say(f"warning.{warning['code']}", warning["params"])
        _print(words.say("edition.warning", {"file": warning["file"], "cause": cause}))


def _ending_in(suffix: str, file: Path) -> Path:
    return file if file.suffix.lower() == suffix else Path(f"{file}{suffix}")


def _title(path: Path) -> str:
    """`our_town.toml` begins as "Our town"."""
    title = shown(path.stem)[:LONGEST_TITLE].replace("_", " ").replace("-", " ").strip() or "?"
    return title[0].upper() + title[1:]


def _print(text: str) -> None:
    """TOML is UTF-8, whatever the encoding of the terminal or of a redirected output."""
    typer.echo(text.encode())
