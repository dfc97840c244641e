"""Editions are data: a board, cards, names, tokens and colours in one TOML file."""

from passgo.editions.edition import Edition
from passgo.editions.loader import built_in, examine, from_data, load
from passgo.editions.reading import BUILT_IN

__all__ = ["BUILT_IN", "Edition", "built_in", "examine", "from_data", "load"]
