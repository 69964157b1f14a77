-- +goose Up
ALTER TABLE game_versions ADD COLUMN build TEXT NOT NULL DEFAULT '';
ALTER TABLE game_versions ADD COLUMN log TEXT NOT NULL DEFAULT '';
CREATE INDEX game_versions_pending ON game_versions (name, version) WHERE build = 'pending';
