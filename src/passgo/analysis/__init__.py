"""Studying the games: simulations, exact odds and their plots."""
