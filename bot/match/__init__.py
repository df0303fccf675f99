"""Running a match for people: who sits where, the dice, what they are shown, and the clock."""
