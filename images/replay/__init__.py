"""Animating a game: events into frames, frames into pictures, pictures into a GIF."""
