"""The odds drawn on the board itself: a square, clockwise from GO at the bottom right."""

import textwrap
import unicodedata
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from passgo.analysis.lettering import lettering
from passgo.analysis.odds.findings import Findings
from passgo.analysis.odds.printout import caption
from passgo.analysis.plots import INK
from passgo.locales import Wording

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

INCHES = 12
POINTS = 72 * INCHES
# In sides of the board: how far a space reaches in from the edge, and its group's band.
DEPTH = 0.14
BAND = 0.016


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def turned(self, quarters: int) -> "Box":
        """Turned clockwise about the middle of the board."""
        x, y, width, height = self
        for _ in range(quarters):
            x, y, width, height = y, 1 - x - width, height, width
        return Box(x, y, width, height)


def places(size: int) -> list[tuple[Box, int]]:
    """Each space's box as if it were on the bottom side, and the side that it is really on."""
    found = []
    for side in range(4):
        between = (side + 1) * size // 4 - side * size // 4 - 1
        width = (1 - 2 * DEPTH) / between
        found.append((Box(1 - DEPTH, 0, DEPTH, DEPTH), side))
        found += [(Box(1 - DEPTH - (n + 1) * width, 0, width, DEPTH), side) for n in range(between)]
    return found


def draw(odds: Findings) -> "Figure":
    title = Wording().text(odds._edition.file.name)
    with lettering([title, *(space.name for space in odds.spaces)]) as drawable:
        return _draw(odds, drawable(title), [drawable(space.name) for space in odds.spaces])


def _draw(odds: Findings, title: str, names: list[str]) -> "Figure":
    from matplotlib.cm import ScalarMappable
    from matplotlib.colors import Normalize
    from matplotlib.figure import Figure

    file, words = odds._edition.file, Wording()
    percents = [100 * space.probability for space in odds.spaces]
    # Jail and the spaces that move a token on would flatten the differences between the deeds.
    scaled = [100 * space.probability for space in odds.spaces if space.levels] or percents
    middle, reach = (max(scaled) + min(scaled)) / 2, max((max(scaled) - min(scaled)) / 2, 0.05)
    heat = ScalarMappable(Normalize(middle - 1.3 * reach, middle + 1.3 * reach), "BuPu")

    figure = Figure(figsize=(INCHES, INCHES))
    axes = figure.add_axes((0.01, 0.01, 0.98, 0.98), xlim=(0, 1), ylim=(0, 1))
    axes.set_axis_off()
    shades = heat.to_rgba(np.array(percents))
    for number, (upright, side) in enumerate(places(file.size)):
        red, green, blue, _ = shades[number]
        _fill(axes, upright.turned(side), (red, green, blue))
        group = file.spaces[str(number)].group
        if group is not None:
            band = upright._replace(y=DEPTH - BAND, height=BAND)
            _fill(axes, band.turned(side), file.groups[group].colour)
        face = upright if group is None else upright._replace(height=DEPTH - BAND)
        ink = INK if 0.3 * red + 0.59 * green + 0.11 * blue > 0.5 else "white"
        _label(axes, face.turned(side), odds, number, names[number], ink)

    title = textwrap.fill(title, 20 if _is_square(title) else 32, max_lines=2, placeholder="…")
    _write(axes, 0.5, 0.6, title, 28, INK, "bold")
    _write(axes, 0.5, 0.525, "\n".join(caption(odds, words)), 15, INK)
    scale = figure.add_axes((0.3, 0.43, 0.4, 0.022))
    figure.colorbar(heat, scale, orientation="horizontal", extend="both", format="%.1f%%")
    return figure


def _fill(axes: "Axes", box: Box, colour: str | tuple[float, float, float]) -> None:
    from matplotlib.patches import Rectangle

    corner = (box.x, box.y)
    axes.add_patch(Rectangle(corner, box.width, box.height, fc=colour, ec=INK, clip_on=False))


def _label(axes: "Axes", box: Box, odds: Findings, number: int, name: str, ink: str) -> None:
    """The name above the figure, both as large as the box allows."""
    space = odds.spaces[number]
    width, height = box.width * POINTS, box.height * POINTS
    figure_size = min(15, width / 4.8, height / 3.6)
    name, size = _fitted(name, width, 0.52 * height)
    x = box.x + box.width / 2
    _write(axes, x, box.y + 0.66 * box.height, name, size, ink)
    percent = f"{100 * space.probability:.2f}%"
    _write(axes, x, box.y + 0.24 * box.height, percent, figure_size, ink, "bold")
    if space.kind == "jail":
        part = f"{Wording().say('odds.in_jail')} {100 * odds.in_jail:.2f}%"
        part_size = min(9, width / (0.62 * len(part)), height / 8)
        _write(axes, x, box.y + 0.08 * box.height, part, part_size, ink)


def _fitted(name: str, width: float, height: float) -> tuple[str, float]:
    """Wrapped, at the largest size that keeps its words whole. Too long a name is cut short."""
    square = _is_square(name)
    for size in range(12, 4, -1):
        letters = max(1, int(width / ((1.1 if square else 0.72) * size)))
        room = int(height / (1.2 * size))
        lines = textwrap.wrap(name, letters, break_long_words=square)
        if len(lines) <= room and all(len(line) <= letters for line in lines):
            return "\n".join(lines), size
    return textwrap.fill(name, letters, max_lines=room, placeholder="…"), size


def _is_square(name: str) -> bool:
    """Chinese, Japanese and Korean letters are square, and a line may break between any two."""
    return any(unicodedata.east_asian_width(letter) in {"W", "F"} for letter in name)


def _write(
    axes: "Axes", x: float, y: float, text: str, size: float, ink: str, weight: str = "normal"
) -> None:
    axes.text(x, y, text, size=size, color=ink, weight=weight, ha="center", va="center")
