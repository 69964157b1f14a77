package engine

import "fmt"

// About is what a build found out about a robot. Any of it may be missing, and the texts are the author's.
type About struct {
	Name    string `json:"name" toml:"name"`
	Version string `json:"version" toml:"version"`
	Author  string `json:"author" toml:"author"`
	// CodeSize is the length of all its methods' bytecode.
	CodeSize int `json:"code_size" toml:"code_size"`
	// Team is how many players the program fields, each in a process of its own.
	Team int `json:"team" toml:"team"`
}

// EntryLimits say which robots an arena takes. 0 means no limit.
type EntryLimits struct {
	MaxCodeSize int `json:"max_code_size"`
	MinTeam     int `json:"min_team"`
	MaxTeam     int `json:"max_team"`
}

// Check says why a robot may not enter.
func (l EntryLimits) Check(robot About) error {
	switch {
	case l.MaxCodeSize > 0 && robot.CodeSize <= 0:
		return fmt.Errorf("it has no bytecode to measure, and this arena takes a code size of %d bytes at most", l.MaxCodeSize)
	case l.MaxCodeSize > 0 && robot.CodeSize > l.MaxCodeSize:
		return fmt.Errorf("its code size is %d bytes, and this arena takes %d at most", robot.CodeSize, l.MaxCodeSize)
	}
	return l.CheckTeam(robot.Team)
}

// CheckTeam says why a team of some size may not enter.
func (l EntryLimits) CheckTeam(size int) error {
	switch {
	case size <= 1 && l.MinTeam > 1:
		return fmt.Errorf("it is a single robot, and this arena takes teams of %d or more", l.MinTeam)
	case size > 1 && size < l.MinTeam:
		return fmt.Errorf("it is a team of %d, and this arena takes teams of %d or more", size, l.MinTeam)
	case size > 1 && l.MaxTeam == 1:
		return fmt.Errorf("it is a team of %d, and this arena takes single robots", size)
	case size > l.MaxTeam && l.MaxTeam > 0:
		return fmt.Errorf("it is a team of %d, and this arena takes teams of %d at most", size, l.MaxTeam)
	}
	return nil
}

// Rumble describes an arena in which every pairing is played.
type Rumble struct {
	Name, Title, Description string
	// ClassOf names the rumble that this one is a weight class of.
	ClassOf  string
	Seats    int
	Settings map[string]string
	Entry    EntryLimits
}

// Rumbler is a game that has a customary set of rumbles. Each comes before its classes.
type Rumbler interface{ Rumbles() []Rumble }

// SaveData is the setting by which an arena has its ladder keep Result.Saved.
const SaveData = "save_data"
