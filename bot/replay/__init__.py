"""Replays: choosing what to show, wording it, and drawing it in a process of its own."""
