"""The database's schema, as the migrations that build it. A released migration is never edited."""

MIGRATIONS = [
    """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        server_id INTEGER,
        channel_id INTEGER NOT NULL,
        host_id INTEGER NOT NULL,
        language TEXT NOT NULL,
        started_by INTEGER NOT NULL,
        started_at REAL NOT NULL,
        ended_at REAL,
        revision INTEGER NOT NULL
    );
    CREATE INDEX games_by_server ON games (server_id, ended_at);

    CREATE TABLE channels (
        id INTEGER PRIMARY KEY,
        game_id INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE
    );

    -- Terrain and templates, which many snapshots share.
    CREATE TABLE parts (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        body BLOB NOT NULL
    );
    CREATE INDEX parts_by_game ON parts (game_id);

    CREATE TABLE actions (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        user_id INTEGER,
        at REAL NOT NULL,
        vehicle TEXT,
        -- The action that an undo would take back now, and the one that it would return to.
        head INTEGER NOT NULL,
        parent INTEGER,
        format INTEGER NOT NULL,
        events BLOB NOT NULL,
        snapshot BLOB NOT NULL,
        terrain_id INTEGER NOT NULL,
        templates_id INTEGER NOT NULL,
        PRIMARY KEY (game_id, number)
    );
    CREATE INDEX actions_by_driver ON actions (game_id, user_id, number) WHERE vehicle IS NOT NULL;

    CREATE TABLE interactions (id INTEGER PRIMARY KEY);

    -- What a command was about to do when it had to ask something first.
    CREATE TABLE questions (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        user_id INTEGER NOT NULL,
        body BLOB NOT NULL
    );
    CREATE INDEX questions_by_game ON questions (game_id);

    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    """,
]
