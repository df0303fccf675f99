"""The slash commands and controls. Importing a module registers them."""

from bot.commands import board, games, help, history, move, obstacles, vehicles

__all__ = ["board", "games", "help", "history", "move", "obstacles", "vehicles"]
