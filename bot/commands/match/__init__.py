"""A match's commands and controls."""
