package main

import (
	"path/filepath"
	"strings"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/games"
	"github.com/ringside-judge/ringside/judge/practice"
)

// lineup takes a first argument such as duel.battle for --set battle=duel.battle.
// Where no robots are given, it finds those that such a file names.
func (f *ringFlags) lineup(gameName string, refs []string) ([]string, error) {
	game, _ := games.Get(gameName) // only built-in games have such files
	presetter, hasPresets := game.(engine.Presetter)
	if !hasPresets {
		return refs, nil
	}
	var file string
	for _, setting := range game.Info().Settings {
		if setting.File && len(refs) > 0 && strings.EqualFold(filepath.Ext(refs[0]), "."+setting.Name) {
			f.set, refs = append(f.set, setting.Name+"="+refs[0]), refs[1:]
		}
		for _, pair := range f.set {
			if path, found := strings.CutPrefix(pair, setting.Name+"="); found && setting.File {
				file = path
			}
		}
	}
	if len(refs) > 0 {
		return refs, nil
	}
	chosen, err := f.settings(game.Info())
	if err != nil {
		return nil, err
	}
	_, names, err := presetter.Preset(chosen)
	if err != nil {
		return nil, err
	}
	return practice.Find(game.Info().Name, file, names)
}
