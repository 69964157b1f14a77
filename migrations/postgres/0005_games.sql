-- +goose Up
CREATE TABLE game_versions (
    name         TEXT NOT NULL,
    version      INTEGER NOT NULL,
    manifest     TEXT NOT NULL,
    referee_hash TEXT NOT NULL REFERENCES sources (hash),
    uploader     TEXT NOT NULL,
    created_at   TIMESTAMPTZ NOT NULL,
    archive      BYTEA NOT NULL,
    PRIMARY KEY (name, version)
);

ALTER TABLE matches ADD COLUMN game_version INTEGER NOT NULL DEFAULT 0;
