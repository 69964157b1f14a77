-- +goose Up
ALTER TABLE members ADD COLUMN organiser BOOLEAN NOT NULL DEFAULT FALSE;

CREATE TABLE students (
    id       INTEGER PRIMARY KEY,
    arena_id INTEGER NOT NULL REFERENCES arenas (id),
    code     TEXT NOT NULL,
    name     TEXT NOT NULL,
    email    TEXT NOT NULL,
    team     TEXT NOT NULL,
    invite   TEXT NOT NULL,
    user_id  INTEGER REFERENCES users (id)
);
CREATE UNIQUE INDEX students_user ON students (arena_id, user_id);

CREATE TABLE seasons (
    id         INTEGER PRIMARY KEY,
    arena_id   INTEGER NOT NULL REFERENCES arenas (id),
    title      TEXT NOT NULL,
    last_seq   INTEGER NOT NULL,
    standings  TEXT,
    created_at DATETIME NOT NULL
);
CREATE INDEX seasons_arena ON seasons (arena_id, last_seq);

CREATE TABLE tournaments (
    id               INTEGER PRIMARY KEY,
    arena_id         INTEGER NOT NULL REFERENCES arenas (id),
    owner_id         INTEGER NOT NULL REFERENCES users (id),
    series_id        INTEGER UNIQUE REFERENCES series (id),
    title            TEXT NOT NULL,
    status           TEXT NOT NULL,
    reason           TEXT NOT NULL,
    plan             TEXT NOT NULL,
    deadline         DATETIME,
    zone             TEXT NOT NULL,
    hidden           BOOLEAN NOT NULL,
    reference_robots TEXT,
    entrants         TEXT,
    bans             TEXT,
    created_at       DATETIME NOT NULL,
    maps             TEXT,
    settings         TEXT
);
CREATE INDEX tournaments_arena ON tournaments (arena_id, id);
CREATE INDEX tournaments_status ON tournaments (status, id);

CREATE TABLE wishes (
    tournament_id INTEGER NOT NULL REFERENCES tournaments (id),
    user_id       INTEGER NOT NULL REFERENCES users (id),
    robot_id      INTEGER NOT NULL,
    deadline      DATETIME,
    PRIMARY KEY (tournament_id, user_id)
);
