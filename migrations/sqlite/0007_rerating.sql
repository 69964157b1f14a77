-- +goose Up
ALTER TABLE arenas ADD COLUMN rerating TEXT NOT NULL DEFAULT '';
