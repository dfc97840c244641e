"""What every game has: seats, dice, decks, money, decisions, offers and events."""
