package wire

import "time"

// GameVersion is one upload of a custom game.
type GameVersion struct {
	Game      string    `json:"game"`
	Version   int       `json:"version"`
	Title     string    `json:"title"`
	Secret    bool      `json:"secret" doc:"Whether only admins may download the folder."`
	Build     string    `json:"build,omitempty" doc:"Of the referee: pending, built or rejected."`
	Log       string    `json:"log,omitempty" doc:"Why the referee was rejected."`
	Uploader  string    `json:"uploader"`
	CreatedAt time.Time `json:"created_at"`
}
