"""The sandbox's commands and controls."""
