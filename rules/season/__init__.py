"""A season: its tables, its points, and what happens to teams between games."""
