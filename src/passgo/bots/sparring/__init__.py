"""Opponents that the bots are measured against. They are not offered to players."""
