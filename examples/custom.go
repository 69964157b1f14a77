package examples

import (
	"slices"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/custom"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/judge/source"
)

// Of lists any game's samples: those that come with Ringside, or those in a custom game's own folder.
func Of(game engine.Info) []Sample {
	switch {
	case !game.Custom:
		return Samples(game.Name)
	case game.Assets == nil:
		return nil
	}
	return samplesIn(game.Assets, custom.RobotsFolder)
}

// Starter is the robot to begin with in a language. A custom game's is its sample called starter, or else its first.
func Starter(game engine.Info, language *images.Language) (source.File, bool) {
	if !game.Custom {
		return language.Starter(game.Name)
	}
	samples := slices.DeleteFunc(Of(game), func(s Sample) bool {
		_, extension := source.PlainName(s.File.Name)
		return !slices.Contains(language.Extensions, extension)
	})
	if len(samples) == 0 {
		return source.File{}, false
	}
	return samples[max(slices.IndexFunc(samples, func(s Sample) bool { return s.Name == "starter" }), 0)].File, true
}

// Project is a starter with all that it needs to build, the robot's own file first. It is empty if there is none.
func Project(game engine.Info, language *images.Language) []source.File {
	if !game.Custom {
		return language.Project(game.Name)
	}
	if starter, ok := Starter(game, language); ok {
		return []source.File{starter}
	}
	return nil
}
