package wire

import "github.com/ringside-judge/ringside/engine"

// Arena is a game with its settings and its own ladder.
type Arena struct {
	Name        string            `json:"name"`
	Game        string            `json:"game"`
	Title       string            `json:"title"`
	Description string            `json:"description"`
	Settings    map[string]string `json:"settings" doc:"The settings that the arena chooses, maps and limits among them, as play --set takes them."`
	Limits      engine.Limits     `json:"limits" doc:"The limits in force."`
	Languages   []string          `json:"languages" doc:"The languages allowed. None means all."`
	SumsScores  bool              `json:"sums_scores" doc:"Whether the summed score is a measure of this game."`
	Seats       int               `json:"seats" doc:"The size of a ladder match."`
	Private     bool              `json:"private" doc:"Only members and admins see a private arena."`
	Paused      bool              `json:"paused" doc:"Stops the ladder. Trials and series go on."`

	Challenge string `json:"challenge" doc:"Who may play series against others' robots: users, owners (of one of the robots) or admins."`
	Publish   string `json:"publish" doc:"Who may publish source: users or admins."`
	Replays   string `json:"replays" doc:"Who may see replays: everyone, users, owners (of a robot in the match) or admins."`

	Rating        string `json:"rating" doc:"classic, openskill or aps. With aps the arena is a rumble, in which every pairing is played."`
	MaxRobots     int    `json:"max_robots" doc:"How many active robots each player may have."`
	FaultLimit    int    `json:"fault_limit" doc:"How many faults in ranked matches make a robot exceptional."`
	SettleMatches int    `json:"settle_matches" doc:"After how many ranked matches a rating counts as settled."`

	engine.EntryLimits
	ClassOf string `json:"class_of" doc:"The arena that this one is a weight class of, if any."`
}

// ArenaChange sets the fields of an arena that it holds, and leaves the others.
type ArenaChange struct {
	Title         *string           `json:"title,omitempty"`
	Description   *string           `json:"description,omitempty"`
	Settings      map[string]string `json:"settings,omitzero" doc:"Replaces all the arena's settings."`
	Languages     []string          `json:"languages,omitzero"`
	Seats         *int              `json:"seats,omitempty"`
	Private       *bool             `json:"private,omitempty"`
	Paused        *bool             `json:"paused,omitempty"`
	Challenge     *string           `json:"challenge,omitempty"`
	Publish       *string           `json:"publish,omitempty"`
	Replays       *string           `json:"replays,omitempty"`
	Rating        *string           `json:"rating,omitempty" doc:"A change computes all ratings again."`
	MaxRobots     *int              `json:"max_robots,omitempty"`
	FaultLimit    *int              `json:"fault_limit,omitempty"`
	SettleMatches *int              `json:"settle_matches,omitempty"`
	MaxCodeSize   *int              `json:"max_code_size,omitempty" doc:"In bytes of bytecode. Here and for teams, 0 means no limit, and robots outside a new limit are retired."`
	MinTeam       *int              `json:"min_team,omitempty"`
	MaxTeam       *int              `json:"max_team,omitempty"`
	ClassOf       *string           `json:"class_of,omitempty"`
}

// ArenaRequest asks for a new arena. Its name and game never change.
type ArenaRequest struct {
	Name string `json:"name" doc:"Lower-case letters, digits and hyphens."`
	Game string `json:"game"`
	ArenaChange
}

// Game is a set of rules.
type Game struct {
	Name     string        `json:"name"`
	Title    string        `json:"title"`
	Summary  string        `json:"summary"`
	MinSeats int           `json:"min_seats"`
	MaxSeats int           `json:"max_seats"`
	Limits   engine.Limits `json:"limits"`
	Settings []Setting     `json:"settings"`
	Rumbles  bool          `json:"rumbles" doc:"Whether the game has a customary set of rumbles."`
	Version  int           `json:"version,omitempty" doc:"The latest upload of a custom game."`
}

// Setting is a value that an arena may choose.
type Setting struct {
	Name    string `json:"name"`
	Default string `json:"default"`
	Help    string `json:"help"`
	File    bool   `json:"file" doc:"The value is a file's content, such as a map."`
}

// Language is what robots can be written in.
type Language struct {
	Name       string   `json:"name"`
	Title      string   `json:"title"`
	Toolchain  string   `json:"toolchain"`
	Extensions []string `json:"extensions"`
	Hash       string   `json:"hash" doc:"Changes when the toolchain or an SDK does."`
}
