"""`passgo simulate`: many games between bots."""

from functools import partial

from passgo.analysis.simulation import running
from passgo.analysis.simulation.plan import DEFAULT_BOT_SECONDS
from passgo.cli import simulating


def simulate(
    edition: simulating.Edition = None,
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
        running.simulate,
        simulating.not_stray(edition, "--rule"),
        bots,
        games,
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
    simulating.play_and_report(play, printout.tables, games, picture, as_json)
