"""Builds the page, compiles the engine and sets up the environments. Never installed."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


class BuildError(Exception):
    """A step that failed for a reason that the user can act on."""
