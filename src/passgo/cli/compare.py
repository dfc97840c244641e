"""`passgo compare`: the same games before and after a change."""

from functools import partial
from pathlib import Path
from typing import Annotated

from passgo.analysis.simulation import comparing, running
from passgo.analysis.simulation.plan import DEFAULT_BOT_SECONDS
from passgo.cli import simulating
from passgo.cli.options import option
from passgo.files.typed import typed_value


def compare(
    edition: simulating.Edition = None,
    change: Annotated[
        list[str] | None, option("--change", "KEY=VALUE", "cli.compare.change")
    ] = None,
    to: Annotated[Path | None, option("--to", "FILE", "cli.compare.to")] = None,
    trade: Annotated[Path | None, option("--trade", "FILE", "cli.compare.trade")] = None,
    bots: simulating.Bots = None,
    games: simulating.Games = running.DEFAULT_GAMES,
    seed: simulating.Seed = None,
    rule: simulating.Rules = None,
    cash: simulating.Cash = None,
    start: simulating.Start = None,
    fixed: simulating.Fixed = False,
    jobs: simulating.Jobs = None,
    cluster: simulating.Cluster = None,
    bot_seconds: simulating.BotSeconds = DEFAULT_BOT_SECONDS,
    out: simulating.Out = None,
    picture: simulating.Picture = None,
    as_json: simulating.AsJson = False,
) -> None:
    from passgo.analysis.simulation import printout

    play = partial(
        comparing.compare,
        simulating.not_stray(edition, "--change"),
        bots,
        games,
        changes={key: _value(text) for key, text in map(simulating.key_and_value, change or [])},
        to=to,
        trade=trade,
        seed=seed,
        rules=simulating.rules_in(rule),
        cash=simulating.sums(cash),
        position=start,
        fixed_seats=fixed,
        jobs=jobs,
        cluster=cluster,
        out=out,
        progress=True,
        bot_seconds=bot_seconds,
    )
    simulating.play_and_report(play, printout.difference_tables, games, picture, as_json)


def _value(text: str) -> object:
    """A list needs its brackets, since `50,200` is one number."""
    if text.startswith("[") and text.endswith("]"):
        return [typed_value(part.strip()) for part in text[1:-1].split(",") if part.strip()]
    return typed_value(text)
