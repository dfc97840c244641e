"""A game's record as a file: reading one strictly, and checking it against its seed."""
