"""The bot in a terminal: `gaslands play` and `gaslands resolve`."""
