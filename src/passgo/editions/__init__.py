"""Editions are data: a board, cards, names, tokens and colours in one TOML file."""

from passgo.editions.edition import Edition
from passgo.editions.loader import BUILT_IN, built_in, from_data, load

__all__ = ["BUILT_IN", "Edition", "built_in", "from_data", "load"]
