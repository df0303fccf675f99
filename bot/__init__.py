"""People and storage: commands, wording, SQLite, Discord and the terminal. All of it is private."""
