"""Reading a described table, and telling what a move would do on it."""
