"""A move with no game: things placed round a vehicle, how near they come, and how sure the ruling is."""
