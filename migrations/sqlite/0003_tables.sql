-- +goose Up
CREATE TABLE tables (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    arena_id   INTEGER NOT NULL REFERENCES arenas (id),
    owner_id   INTEGER NOT NULL REFERENCES users (id),
    game       TEXT NOT NULL,
    seed       INTEGER NOT NULL,
    settings   TEXT,
    invite     TEXT NOT NULL,
    status     TEXT NOT NULL,
    reason     TEXT NOT NULL,
    worker_id  INTEGER NOT NULL,
    attempt    INTEGER NOT NULL,
    result     TEXT,
    replay     BLOB,
    created_at DATETIME NOT NULL
);
CREATE INDEX tables_owner ON tables (owner_id, id);

CREATE TABLE table_seats (
    table_id INTEGER NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    seat     INTEGER NOT NULL,
    name     TEXT NOT NULL,
    person   BOOLEAN NOT NULL,
    user_id  INTEGER NOT NULL,
    robot_id INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
);
CREATE INDEX table_seats_user ON table_seats (user_id, table_id);

CREATE TABLE table_pages (
    table_id INTEGER NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    data     BLOB NOT NULL,
    PRIMARY KEY (table_id, number)
);

CREATE TABLE pictures (
    arena_id INTEGER NOT NULL REFERENCES arenas (id),
    user_id  INTEGER NOT NULL,
    piece    TEXT NOT NULL,
    png      BLOB NOT NULL,
    PRIMARY KEY (arena_id, user_id, piece)
);
