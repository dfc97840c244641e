"""The Junior family, as Monopoly Junior: Party's rulebook has it."""
