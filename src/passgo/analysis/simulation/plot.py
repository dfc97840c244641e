"""A report as one figure: wins by bot and by seat, game length, and the deeds' returns."""

from pathlib import Path
from typing import TYPE_CHECKING

from passgo.analysis.simulation.files import format_of, not_written, path_of
from passgo.analysis.simulation.report import Report, Standing
from passgo.analysis.simulation.tables import headline
from passgo.errors.extras import require
from passgo.locales import Wording

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

FORMATS = (".png", ".svg", ".pdf")
BAR = "#5b84c4"
INK = "#1b1b1f"
LONGEST_LABEL = 28
MOST_BINS = 50


def check(file: object) -> Path:
    """Find out before a long run, not after it, that its plot cannot be saved."""
    path = path_of(file, "plot")
    format_of(path, FORMATS)
    require("analysis", "matplotlib")
    try:
        is_new = not path.exists()
        path.open("ab").close()
        if is_new:
            path.unlink()
    except OSError as error:
        raise not_written(path, error) from None
    return path


def save(figure: "Figure", file: object) -> None:
    path = check(file)
    try:
        figure.savefig(path, format=format_of(path, FORMATS), dpi=110)
    except OSError as error:
        raise not_written(path, error) from None


def draw(report: Report) -> "Figure":
    matplotlib = require("analysis", "matplotlib")
    from matplotlib.figure import Figure

    words = Wording()
    # Otherwise a name with two dollar signs would be set as a formula.
    with matplotlib.rc_context({"text.parse_math": False}):
        figure = Figure(figsize=(13, 9), layout="constrained")
        figure.suptitle(headline(report, words), fontsize=15, fontweight="bold")
        panels = figure.subplot_mosaic("bd;sd;ld")
        _wins(panels["b"], report.bots, words.say("simulate.plot.bots", {}))
        _wins(panels["s"], report.seats, words.say("simulate.plot.seats", {}))
        _lengths(panels["l"], report, words)
        _returns(panels["d"], report, words)
        for panel in panels.values():
            panel.spines[["top", "right"]].set_visible(False)
    return figure


def _name_bars(axes: "Axes", names: list[str]) -> None:
    """A long name keeps its end, which for a bot file is the class."""
    short = [name if len(name) <= LONGEST_LABEL else "…" + name[-LONGEST_LABEL:] for name in names]
    axes.set_yticks(range(len(names)), short)
    axes.set_ylim(len(names) - 0.4, -0.6)


def _wins(axes: "Axes", standings: list[Standing], title: str) -> None:
    rates = [100 * standing.rate for standing in standings]
    below = [100 * (standing.rate - standing.low) for standing in standings]
    above = [100 * (standing.high - standing.rate) for standing in standings]
    bars = axes.barh(range(len(rates)), rates, xerr=[below, above], color=BAR, capsize=3)
    axes.bar_label(bars, [f"{rate:.1f}%" for rate in rates], padding=4)
    _name_bars(axes, [standing.name for standing in standings])
    axes.set_xlim(0, 115 * max(standing.high for standing in standings))
    axes.xaxis.set_major_formatter("{x:g}%")
    axes.set_title(title, loc="left")


def _lengths(axes: "Axes", report: Report, words: Wording) -> None:
    """A few endless games would squeeze all the others into one bar, so they share the last."""
    length = report.length
    last = min(length.longest, 2 * length.p95)
    width = (last - length.shortest) // MOST_BINS + 1
    edges = [edge - 0.5 for edge in range(length.shortest, last + width + 1, width)]
    turns = [min(turns, last) for turns in report.lengths]
    axes.hist(turns, edges, weights=list(report.lengths.values()), color=BAR)
    axes.axvline(length.median, color=INK, linestyle="--", linewidth=1)
    key = "simulate.plot.turns" if last == length.longest else "simulate.plot.turns_cut"
    axes.set_xlabel(words.say(key, {"limit": last}))
    axes.set_title(words.say("simulate.plot.length", {"median": length.median}), loc="left")


def _returns(axes: "Axes", report: Report, words: Wording) -> None:
    deeds = [deed for group in report.groups for deed in report.deeds if deed.group == group.group]
    colours = [report.edition.file.groups[deed.group].colour for deed in deeds]
    ratios = [deed.ratio or 0 for deed in deeds]
    bars = axes.barh(range(len(deeds)), ratios, color=colours, edgecolor=INK, linewidth=0.4)
    labels = ["–" if deed.ratio is None else f"{deed.ratio:.2f}" for deed in deeds]
    axes.bar_label(bars, labels, padding=3, fontsize=9)
    _name_bars(axes, [deed.name for deed in deeds])
    axes.set_xlim(0, 1.1 * max([0.1, *ratios]))
    axes.set_title(words.say("simulate.plot.returns", {}), loc="left")
