"""The built-in players. They are handed the table, which holds no secrets."""
