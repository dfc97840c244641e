"""A report as one figure: wins by bot and by seat, game length, and the deeds' returns."""

import textwrap
from dataclasses import replace
from typing import TYPE_CHECKING

from passgo.analysis.lettering import Drawable, lettering
from passgo.analysis.plots import INK
from passgo.analysis.simulation.findings import Difference, Differences, Findings, Standing
from passgo.analysis.simulation.printout import changed, headline, rests_on, told_apart
from passgo.locales import Wording

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

BAR = "#5b84c4"
LONGEST_LABEL = 28
LONGEST_NOTE = 120
LONGEST_TITLE = 70
MOST_BINS = 50


def draw(report: Findings) -> "Figure":
    words = Wording()
    title = headline(report, words)
    wins = {"bots": told_apart(report.bots, report), "seats": report.seats}
    wins = {name: rows for name, rows in wins.items() if rows}
    names = [standing.name for rows in wins.values() for standing in rows]
    with lettering([title, *names, *(deed.name for deed in report.deeds)]) as drawable:
        from matplotlib.figure import Figure

        figure = Figure(figsize=(13, 9), layout="constrained")
        figure.suptitle(drawable(title), fontsize=15, fontweight="bold")
        panels = figure.subplot_mosaic([[left, "deeds"] for left in (*wins, "lengths")])
        for name, rows in wins.items():
            _wins(panels[name], rows, words.say(f"simulate.plot.{name}"), drawable)
        _lengths(panels["lengths"], report, words)
        _returns(panels["deeds"], report, words, drawable)
        for panel in panels.values():
            panel.spines[["top", "right"]].set_visible(False)
    return figure


def draw_differences(found: Differences) -> "Figure":
    words = Wording()
    titles, note = [headline(found.before, words), *changed(found, words)], rests_on(found, words)
    bots = told_apart(found.bots, found.before)
    turns = [replace(found.length, name=words.say("compare.turns"))]
    with lettering([*titles, note, *(row.name for row in bots + found.seats)]) as drawable:
        from matplotlib.figure import Figure

        figure = Figure(figsize=(10, 8), layout="constrained")
        title = "\n".join(textwrap.fill(drawable(line), LONGEST_TITLE) for line in titles)
        figure.suptitle(title, fontsize=15, fontweight="bold")
        figure.supxlabel(textwrap.fill(drawable(note), LONGEST_NOTE), fontsize=10)
        parts = {"bots": (bots, 100), "seats": (found.seats, 100), "length": (turns, 1)}
        parts = {name: part for name, part in parts.items() if part[0]}
        heights = [len(rows) + 1 for rows, _ in parts.values()]
        panels = figure.subplot_mosaic([[name] for name in parts], height_ratios=heights)
        for name, (rows, scale) in parts.items():
            _differences(panels[name], rows, scale, drawable)
            panels[name].set_title(words.say(f"compare.plot.{name}"), loc="left")
    return figure


def _differences(axes: "Axes", rows: list[Difference], scale: int, drawable: Drawable) -> None:
    axes.axvline(0, color=INK, linestyle="--", linewidth=1)
    for place, row in enumerate(rows):
        if row.low is not None and row.high is not None:
            axes.hlines(place, scale * row.low, scale * row.high, color=BAR, linewidth=3)
    axes.scatter([scale * row.difference for row in rows], range(len(rows)), color=INK, zorder=3)
    _name_bars(axes, [drawable(row.name) for row in rows])
    axes.spines[["top", "right"]].set_visible(False)


def _name_bars(axes: "Axes", names: list[str]) -> None:
    """A long name keeps its end, which for a bot file is the class."""
    short = [name if len(name) <= LONGEST_LABEL else "…" + name[-LONGEST_LABEL:] for name in names]
    axes.set_yticks(range(len(names)), short)
    axes.set_ylim(len(names) - 0.4, -0.6)


def _wins(axes: "Axes", standings: list[Standing], title: str, drawable: Drawable) -> None:
    rates = [100 * standing.rate for standing in standings]
    below = [100 * (standing.rate - standing.low) for standing in standings]
    above = [100 * (standing.high - standing.rate) for standing in standings]
    bars = axes.barh(range(len(rates)), rates, xerr=[below, above], color=BAR, capsize=3)
    axes.bar_label(bars, [f"{rate:.1f}%" for rate in rates], padding=4)
    _name_bars(axes, [drawable(standing.name) for standing in standings])
    axes.set_xlim(0, 115 * max(standing.high for standing in standings))
    axes.xaxis.set_major_formatter("{x:g}%")
    axes.set_title(title, loc="left")


def _lengths(axes: "Axes", report: Findings, words: Wording) -> None:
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


def _returns(axes: "Axes", report: Findings, words: Wording, drawable: Drawable) -> None:
    deeds = [deed for group in report.groups for deed in report.deeds if deed.group == group.group]
    colours = [report._edition.file.groups[deed.group].colour for deed in deeds]
    ratios = [deed.ratio or 0 for deed in deeds]
    bars = axes.barh(range(len(deeds)), ratios, color=colours, edgecolor=INK, linewidth=0.4)
    labels = ["–" if deed.ratio is None else f"{deed.ratio:.2f}" for deed in deeds]
    axes.bar_label(bars, labels, padding=3, fontsize=9)
    _name_bars(axes, [drawable(deed.name) for deed in deeds])
    axes.set_xlim(0, 1.1 * max([0.1, *ratios]))
    axes.set_title(words.say("simulate.plot.returns"), loc="left")
