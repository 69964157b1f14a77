package source

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/suggest"
)

const (
	settingsFile    = "ringside.toml"
	maxSettingsSize = 4 << 10
)

var protocols = []string{"json", "icfp", "fof", "ucc"}

// settings are what cannot be told from a robot's files.
type settings struct {
	Language string `toml:"language"`
	Main     string `toml:"main"`
	Protocol string `toml:"protocol"`
	// These describe the built program.
	Version string `toml:"version"`
	Author  string `toml:"author"`
	Team    int    `toml:"team"`
	// Army is for the fof adapter, which reads it from the robot's own folder.
	Army string `toml:"army"`
}

func isSettings(name string) bool {
	return !strings.Contains(name, "/") && strings.EqualFold(robotName(name)+extensionOf(name), settingsFile)
}

func readSettings(entries []entry) (settings, error) {
	var s settings
	if i := slices.IndexFunc(entries, func(e entry) bool { return isSettings(e.name) }); i >= 0 {
		if err := s.decode(entries[i]); err != nil {
			return s, err
		}
	}
	if s.Protocol = cmp.Or(strings.ToLower(strings.TrimSpace(s.Protocol)), protocols[0]); !slices.Contains(protocols, s.Protocol) {
		return s, refuse("%s: %v", settingsFile, suggest.Unknown("protocol", s.Protocol, protocols))
	}
	if s.Team < 0 || s.Team > MaxTeam {
		return s, refuse("%s: team is %d, want 1 to %d players", settingsFile, s.Team, MaxTeam)
	}
	if s.Army != "" && s.Army != "own" && s.Army != "judge" {
		return s, refuse("%s: %v", settingsFile, suggest.Unknown("army", s.Army, []string{"own", "judge"}))
	}
	if s.Main = strings.TrimSpace(s.Main); s.Main != "" {
		main, err := cleanPath(s.Main)
		if err != nil {
			return s, refuse("%s: main: %v", settingsFile, err)
		}
		s.Main = main
	}
	return s, nil
}

// refuseBuriedSettings keeps a ringside.toml from being ignored because a stray file lies beside the robot's folder.
func refuseBuriedSettings(files []File, lang *images.Language) error {
	if slices.ContainsFunc(files, func(file File) bool { return isSettings(file.Name) }) {
		return nil
	}
	first := slices.IndexFunc(files, func(file File) bool { return isOwnCode(file.Name, lang) })
	if first < 0 {
		return nil
	}
	top, _, _ := strings.Cut(files[first].Name, "/")
	buried := slices.ContainsFunc(files, func(file File) bool { return file.Name == top+"/"+settingsFile })
	if buried && !slices.ContainsFunc(files, func(file File) bool { return isOwnCode(file.Name, lang) && !strings.HasPrefix(file.Name, top+"/") }) {
		return refuse("%s must be at the top of the source: send the folder %q alone, or move the file up", settingsFile, top)
	}
	return nil
}

// PlacesOwnArmy reports whether the ringside.toml in a robot's folder says army = "own".
func PlacesOwnArmy(folder fs.FS) bool {
	var s settings
	entries, _ := fs.ReadDir(folder, ".")
	for _, e := range entries {
		if isSettings(e.Name()) {
			data, _ := fs.ReadFile(folder, e.Name())
			_ = toml.Unmarshal(Decode(data), &s) // checked when it was submitted
		}
	}
	return s.Army == "own"
}

func (s *settings) decode(file entry) error {
	if file.size > maxSettingsSize {
		return tooLarge("%s is larger than %d KB", settingsFile, maxSettingsSize>>10)
	}
	data, err := file.read(maxSettingsSize)
	if err != nil {
		return err
	}
	err = toml.NewDecoder(bytes.NewReader(plainSpaces(Decode(data)))).DisallowUnknownFields().Decode(s)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		key := path.Join(unknown.Errors[0].Key()...)
		return refuse("%s: %v", settingsFile, suggest.Unknown("setting", key, []string{"language", "main", "protocol", "version", "author", "team", "army"}))
	}
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := syntax.Position()
		return refuse(`%s, line %d: %s (a line looks like: main = "robot.py")`, settingsFile, line, strings.TrimPrefix(err.Error(), "toml: "))
	}
	if err != nil {
		return refuse("%s: %v", settingsFile, err)
	}
	return nil
}
