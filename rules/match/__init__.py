"""A refereed match. What remains to be done is a stack of steps, kept in the game's state."""
