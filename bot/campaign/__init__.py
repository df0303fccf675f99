"""A season with its people: opening its games, scoring them, and its files."""
