"""For whoever hosts the bot: its log, its pulse, and checking its surroundings."""
