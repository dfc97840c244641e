"""The classic family, as ABBA Monopoly's rulebook has it."""
