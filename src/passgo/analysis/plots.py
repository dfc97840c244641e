"""Saving a plot, in the format that its file's name ends in."""

from pathlib import Path
from typing import TYPE_CHECKING

from passgo.analysis.files import format_of, path_of
from passgo.errors.extras import require
from passgo.files.writing import not_written, removed_on_failure

if TYPE_CHECKING:
    from matplotlib.figure import Figure

FORMATS = (".png", ".svg", ".pdf")
DOTS_PER_INCH = 120
INK = "#1b1b1f"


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


def saved(figure: "Figure", file: object) -> "Figure":
    """With no file, it is only handed back."""
    if file is None:
        return figure
    path = check(file)
    try:
        with removed_on_failure(path):
            figure.savefig(path, format=format_of(path, FORMATS), dpi=DOTS_PER_INCH)
    except OSError as error:
        raise not_written(path, error) from None
    return figure
