"""Moving into the final position. docs/movement.md gives the rules (M) and our rulings (R)."""
