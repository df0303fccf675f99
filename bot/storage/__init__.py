"""SQLite. See docs/storage.md."""
