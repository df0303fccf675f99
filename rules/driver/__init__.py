"""A computer driver. It looks at the game as any player can, and never at dice or orders."""
