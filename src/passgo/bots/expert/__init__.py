"""The player that plays to win: it values a position by a fitted model of who will."""
