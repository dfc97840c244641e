"""The two families of rules. Neither imports the other."""
