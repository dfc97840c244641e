"""What `simulate` and `compare` share: their options, and how they hand over a report."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from passgo.analysis.simulation import running
from passgo.analysis.simulation.comparison import Comparison
from passgo.analysis.simulation.plan import MOST_BOT_SECONDS
from passgo.analysis.simulation.report import Report
from passgo.api.bots import STRATEGIES
from passgo.cli.options import argument, number_option, option, quoted, say, switch
from passgo.errors import InvalidSetup, shown
from passgo.files.typed import typed_value
from passgo.protocol.rules import ClassicRules

if TYPE_CHECKING:
    from rich.console import RenderableType

INTERRUPTED = 130

Found = TypeVar("Found", Report, Comparison)


_RULE_KEYS = say("cli.rule_keys", names=", ".join(ClassicRules.model_fields))
_RULE_HELP = say("cli.simulate.rule") + " " + _RULE_KEYS
_SECONDS_HELP = say("cli.simulate.bot_seconds")

Edition = Annotated[str | None, argument("EDITION", "cli.simulate.edition")]
Bots = Annotated[str | None, option("--bots", "A,B,C", "cli.simulate.bots")]
Games = Annotated[int, number_option("--games", "N", say("cli.simulate.games"))]
Seed = Annotated[int | None, number_option("--seed", "S", say("cli.simulate.seed"))]
Rules = Annotated[list[str] | None, typer.Option("--rule", metavar="KEY=VALUE", help=_RULE_HELP)]
Cash = Annotated[str | None, option("--cash", "A,B,C", "cli.simulate.cash")]
Start = Annotated[Path | None, option("--from", "FILE", "cli.simulate.from")]
Fixed = Annotated[bool, switch("--fixed-seats", "cli.simulate.fixed")]
Jobs = Annotated[int | None, number_option("--jobs", "J", say("cli.simulate.jobs"))]
Cluster = Annotated[str | None, option("--cluster", "ADDRESS", "cli.simulate.cluster")]
BotSeconds = Annotated[int, number_option("--bot-seconds", "N", _SECONDS_HELP, 0, MOST_BOT_SECONDS)]
Out = Annotated[Path | None, option("--out", "FILE", "cli.simulate.out")]
Picture = Annotated[Path | None, option("--plot", "FILE", "cli.simulate.plot")]
AsJson = Annotated[bool, switch("--json", "cli.simulate.json")]


def play_and_report(
    play: Callable[[], Found],
    tables: Callable[[Found], Iterable["RenderableType"]],
    games: int,
    picture: Path | None,
    as_json: bool,
) -> None:
    from passgo.analysis import plots, printing

    if picture is not None:
        plots.check(picture)
    try:
        with printing.output_to_stderr():
            report = play()
    except running.Interrupted as interrupt:
        report = interrupt.report
    if as_json:
        typer.echo(json.dumps(report.to_dict(), indent=2))
    else:
        printing.show(tables(report))
    if picture is not None and report.games:
        report.plot(picture)
    if report.interrupted:
        typer.echo(say("simulate.interrupted", count=report.games, total=games), err=True)
        raise typer.Exit(INTERRUPTED)


def not_stray(edition: str | None, rule_flag: str) -> str | None:
    """A word that has lost its option lands where the edition goes, and is no unknown edition."""
    if edition is None:
        return None
    name, path = edition.lower(), Path(edition)
    if name.endswith(".json"):
        example = f"--from {quoted(edition)}"
    elif name.endswith(".py") or (name in STRATEGIES and not path.is_file()):
        example = f"--bots steady,{quoted(edition)}"
    elif "=" in name and not name.endswith(".toml") and not path.is_file():
        example = f"{rule_flag} {quoted(edition)}"
    else:
        return edition
    raise InvalidSetup.of("stray_word", value=shown(edition), example=example)


def sums(text: str | None) -> list[Any] | None:
    if text is None:
        return None
    return [typed_value(part.strip()) if part.strip() else None for part in text.split(",")]


def rules_in(texts: list[str] | None) -> dict[str, object]:
    return {key: typed_value(value) for key, value in map(key_and_value, texts or [])}


def key_and_value(text: str) -> tuple[str, str]:
    key, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise InvalidSetup.of("not_key_and_value", value=shown(text))
    return key, value
