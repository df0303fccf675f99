"""The slash commands and controls. `everything` registers them all."""
