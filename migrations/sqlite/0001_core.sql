-- +goose Up
CREATE TABLE users (
    id         INTEGER PRIMARY KEY,
    name       TEXT NOT NULL,
    admin      BOOLEAN NOT NULL DEFAULT FALSE,
    house      BOOLEAN NOT NULL DEFAULT FALSE,
    banned     BOOLEAN NOT NULL DEFAULT FALSE,
    ban_reason TEXT NOT NULL DEFAULT '',
    created_at DATETIME NOT NULL
);
CREATE UNIQUE INDEX users_name ON users (lower(name));

CREATE TABLE arenas (
    id             INTEGER PRIMARY KEY,
    name           TEXT NOT NULL UNIQUE,
    title          TEXT NOT NULL,
    description    TEXT NOT NULL,
    game           TEXT NOT NULL,
    settings       TEXT,
    languages      TEXT,
    seats          INTEGER NOT NULL,
    private        BOOLEAN NOT NULL,
    paused         BOOLEAN NOT NULL,
    challenge      TEXT NOT NULL,
    publish        TEXT NOT NULL,
    replays        TEXT NOT NULL,
    rating         TEXT NOT NULL,
    max_robots     INTEGER NOT NULL,
    fault_limit    INTEGER NOT NULL,
    settle_matches INTEGER NOT NULL,
    revision       INTEGER NOT NULL,
    last_seq       INTEGER NOT NULL,
    created_at     DATETIME NOT NULL
);

CREATE TABLE sources (
    hash     TEXT PRIMARY KEY,
    language TEXT NOT NULL,
    main     TEXT NOT NULL,
    protocol TEXT NOT NULL,
    archive  BLOB NOT NULL
);

CREATE TABLE builds (
    key         TEXT PRIMARY KEY,
    source_hash TEXT NOT NULL REFERENCES sources (hash),
    used_at     DATETIME NOT NULL,
    log         TEXT NOT NULL,
    archive     BLOB NOT NULL
);
CREATE INDEX builds_source ON builds (source_hash);
CREATE INDEX builds_used ON builds (used_at);

CREATE TABLE robots (
    id                INTEGER PRIMARY KEY,
    arena_id          INTEGER NOT NULL REFERENCES arenas (id),
    owner_id          INTEGER NOT NULL REFERENCES users (id),
    name              TEXT NOT NULL,
    version           INTEGER NOT NULL,
    language          TEXT NOT NULL,
    source_hash       TEXT NOT NULL REFERENCES sources (hash),
    fingerprint       TEXT NOT NULL DEFAULT '',
    status            TEXT NOT NULL,
    reason            TEXT NOT NULL DEFAULT '',
    built             BOOLEAN NOT NULL DEFAULT FALSE,
    draft             BOOLEAN NOT NULL DEFAULT FALSE,
    published         BOOLEAN NOT NULL DEFAULT FALSE,
    forked_from       INTEGER REFERENCES robots (id),
    rating            REAL NOT NULL,
    uncertainty       REAL NOT NULL DEFAULT 0,
    wins              INTEGER NOT NULL DEFAULT 0,
    draws             INTEGER NOT NULL DEFAULT 0,
    losses            INTEGER NOT NULL DEFAULT 0,
    total_score       REAL NOT NULL DEFAULT 0,
    faults            INTEGER NOT NULL DEFAULT 0,
    fault             TEXT,
    fault_match_id    INTEGER,
    voids             INTEGER NOT NULL DEFAULT 0,
    recent_voids      REAL NOT NULL DEFAULT 0,
    held              BOOLEAN NOT NULL DEFAULT FALSE,
    tenure            INTEGER NOT NULL DEFAULT 0,
    withdrawn         BOOLEAN NOT NULL DEFAULT FALSE,
    ban_reason        TEXT NOT NULL DEFAULT '',
    banned_from       TEXT NOT NULL DEFAULT '',
    banned_with_owner BOOLEAN NOT NULL DEFAULT FALSE,
    request_key       TEXT NOT NULL DEFAULT '',
    created_at        DATETIME NOT NULL,
    log               TEXT NOT NULL DEFAULT ''
);
CREATE INDEX robots_versions ON robots (owner_id, arena_id, name, version);
CREATE INDEX robots_owner ON robots (owner_id, id);
CREATE INDEX robots_arena ON robots (arena_id, id);
CREATE INDEX robots_standing ON robots (arena_id, status, rating DESC, id);
CREATE INDEX robots_status ON robots (status, id);
CREATE INDEX robots_arena_status ON robots (arena_id, status, id);
CREATE INDEX robots_published ON robots (arena_id, published, id);
CREATE INDEX robots_name ON robots (name, id);
CREATE INDEX robots_held ON robots (held, id);
CREATE INDEX robots_source ON robots (source_hash, status);
CREATE INDEX robots_fingerprint ON robots (fingerprint, status);
CREATE UNIQUE INDEX robots_request ON robots (owner_id, request_key) WHERE request_key <> '';

CREATE TABLE series (
    id          INTEGER PRIMARY KEY,
    arena_id    INTEGER NOT NULL REFERENCES arenas (id),
    owner_id    INTEGER NOT NULL REFERENCES users (id),
    kind        TEXT NOT NULL,
    status      TEXT NOT NULL,
    reason      TEXT NOT NULL DEFAULT '',
    robots      TEXT NOT NULL,
    games       INTEGER NOT NULL,
    scheduled   INTEGER NOT NULL DEFAULT 0,
    played      INTEGER NOT NULL DEFAULT 0,
    seed        INTEGER NOT NULL,
    ranked      BOOLEAN NOT NULL DEFAULT FALSE,
    private     BOOLEAN NOT NULL DEFAULT FALSE,
    plan        BLOB,
    report      BLOB,
    request_key TEXT NOT NULL DEFAULT '',
    created_at  DATETIME NOT NULL,
    finished_at DATETIME
);
CREATE INDEX series_owner ON series (owner_id, id);
CREATE INDEX series_status ON series (status, id);
CREATE UNIQUE INDEX series_request ON series (owner_id, request_key) WHERE request_key <> '';

CREATE TABLE matches (
    id          INTEGER PRIMARY KEY,
    arena_id    INTEGER NOT NULL REFERENCES arenas (id),
    kind        TEXT NOT NULL,
    owner_id    INTEGER NOT NULL DEFAULT 0,
    series_id   INTEGER REFERENCES series (id),
    number      INTEGER NOT NULL DEFAULT 0,
    seed        INTEGER NOT NULL,
    status      TEXT NOT NULL,
    ranked      BOOLEAN NOT NULL DEFAULT FALSE,
    private     BOOLEAN NOT NULL DEFAULT FALSE,
    pinned      BOOLEAN NOT NULL DEFAULT FALSE,
    voided      BOOLEAN NOT NULL DEFAULT FALSE,
    seq         INTEGER,
    turns       INTEGER NOT NULL DEFAULT 0,
    attempt     INTEGER NOT NULL DEFAULT 0,
    failures    INTEGER NOT NULL DEFAULT 0,
    worker_id   INTEGER NOT NULL DEFAULT 0,
    error       TEXT NOT NULL DEFAULT '',
    created_at  DATETIME NOT NULL,
    finished_at DATETIME
);
CREATE INDEX matches_arena ON matches (arena_id, id);
CREATE INDEX matches_status ON matches (status, id);
CREATE INDEX matches_series ON matches (series_id, id) WHERE series_id IS NOT NULL;
CREATE UNIQUE INDEX matches_seq ON matches (arena_id, seq) WHERE seq IS NOT NULL;

CREATE TABLE seats (
    match_id          INTEGER NOT NULL REFERENCES matches (id),
    seat              INTEGER NOT NULL,
    robot_id          INTEGER NOT NULL REFERENCES robots (id),
    score             REAL NOT NULL DEFAULT 0,
    place             INTEGER NOT NULL DEFAULT 0,
    cpu_ms            INTEGER NOT NULL DEFAULT 0,
    seq               INTEGER,
    rating_before     REAL NOT NULL DEFAULT 0,
    rating_after      REAL NOT NULL DEFAULT 0,
    uncertainty_after REAL NOT NULL DEFAULT 0,
    fault             TEXT,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_robot ON seats (robot_id, match_id);
CREATE INDEX seats_history ON seats (robot_id, seq, rating_before, rating_after) WHERE seq IS NOT NULL;
CREATE INDEX seats_faults ON seats (match_id) WHERE fault IS NOT NULL;

CREATE TABLE records (
    robot_id    INTEGER NOT NULL REFERENCES robots (id),
    opponent_id INTEGER NOT NULL REFERENCES robots (id),
    wins        INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    losses      INTEGER NOT NULL,
    PRIMARY KEY (robot_id, opponent_id)
) WITHOUT ROWID;

CREATE TABLE replays (
    match_id INTEGER PRIMARY KEY REFERENCES matches (id),
    account  INTEGER NOT NULL,
    size     INTEGER NOT NULL,
    data     BLOB NOT NULL
);
CREATE INDEX replays_account ON replays (account, match_id);

CREATE TABLE transcripts (
    match_id INTEGER NOT NULL REFERENCES matches (id),
    seat     INTEGER NOT NULL,
    data     BLOB NOT NULL,
    PRIMARY KEY (match_id, seat)
);

CREATE TABLE usages (
    account INTEGER PRIMARY KEY,
    bytes   INTEGER NOT NULL
);

CREATE TABLE workers (
    id         INTEGER PRIMARY KEY,
    name       TEXT NOT NULL,
    node       TEXT NOT NULL,
    version    TEXT NOT NULL,
    slots      INTEGER NOT NULL,
    busy       INTEGER NOT NULL,
    warm       INTEGER NOT NULL,
    played     INTEGER NOT NULL,
    trouble    TEXT NOT NULL,
    beats      INTEGER NOT NULL,
    started_at DATETIME NOT NULL,
    seen_at    DATETIME NOT NULL
);

CREATE TABLE leases (
    name  TEXT PRIMARY KEY,
    node  TEXT NOT NULL,
    beats INTEGER NOT NULL
);
