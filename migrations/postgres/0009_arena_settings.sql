-- +goose Up
CREATE TABLE arena_settings (
    arena_id BIGINT PRIMARY KEY REFERENCES arenas (id),
    settings TEXT
);
INSERT INTO arena_settings SELECT id, settings FROM arenas;
ALTER TABLE arenas DROP COLUMN settings;
