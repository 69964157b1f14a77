-- +goose Up
CREATE TABLE passwords (
    user_id INTEGER PRIMARY KEY REFERENCES users (id),
    hash    TEXT NOT NULL
);

CREATE TABLE identities (
    issuer  TEXT NOT NULL,
    subject TEXT NOT NULL,
    user_id INTEGER NOT NULL REFERENCES users (id),
    PRIMARY KEY (issuer, subject)
);

CREATE TABLE tokens (
    id           INTEGER PRIMARY KEY,
    user_id      INTEGER NOT NULL REFERENCES users (id),
    kind         TEXT NOT NULL,
    digest       TEXT NOT NULL UNIQUE,
    name         TEXT NOT NULL,
    configured   BOOLEAN NOT NULL,
    arena_id     INTEGER REFERENCES arenas (id),
    actions      TEXT,
    created_at   DATETIME NOT NULL,
    expires_at   DATETIME,
    last_used_at DATETIME
);
CREATE INDEX tokens_user ON tokens (user_id, kind);

CREATE TABLE invites (
    id         INTEGER PRIMARY KEY,
    digest     TEXT NOT NULL UNIQUE,
    note       TEXT NOT NULL,
    arena_id   INTEGER REFERENCES arenas (id),
    uses_left  INTEGER NOT NULL,
    expires_at DATETIME NOT NULL
);

CREATE TABLE members (
    arena_id INTEGER NOT NULL REFERENCES arenas (id),
    user_id  INTEGER NOT NULL REFERENCES users (id),
    PRIMARY KEY (arena_id, user_id)
);

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE audit_entries (
    id         INTEGER PRIMARY KEY,
    created_at DATETIME NOT NULL,
    actor      TEXT NOT NULL,
    action     TEXT NOT NULL,
    target     TEXT NOT NULL,
    detail     TEXT NOT NULL
);

CREATE INDEX matches_pinned ON matches (id) WHERE pinned;
