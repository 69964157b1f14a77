package practice

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/examples"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/suggest"
	"github.com/ringside-judge/ringside/judge/local"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/source"
)

// Robot is what a ROBOT argument stands for.
type Robot struct {
	// Ref is the argument: a path, sample:NAME, git:REF:PATH or cmd:COMMAND.
	Ref  string
	Name string
	// Source is nil for a command.
	Source *source.Source
	// Ring.Build sets Program, or else Rejected if the source is at fault.
	Program  *program.Program
	Rejected *program.BuildError
}

// Seat is the built robot, ready for a match.
func (r *Robot) Seat() match.Seat {
	return match.Seat{Name: r.Name, Programs: []*program.Program{r.Program}}
}

// Load reads robots. Different ones that would share a name are named by their arguments.
func Load(ctx context.Context, game engine.Game, languages *images.Set, refs ...string) ([]*Robot, error) {
	var robots []*Robot
	byRef, byName := map[string]*Robot{}, map[string]*Robot{}
	for _, ref := range refs {
		if byRef[ref] == nil {
			robot, err := load(ctx, game.Info(), languages, ref)
			if err != nil {
				return nil, err
			}
			if namesake := byName[robot.Name]; namesake != nil {
				namesake.Name, robot.Name = namesake.Ref, ref
			} else {
				byName[robot.Name] = robot
			}
			byRef[ref] = robot
		}
		robots = append(robots, byRef[ref])
	}
	return robots, nil
}

func load(ctx context.Context, game engine.Info, languages *images.Set, ref string) (*Robot, error) {
	read := func(path string) (*source.Source, error) { return source.Read(path, languages) }
	var src *source.Source
	var err error
	switch scheme, rest, _ := strings.Cut(ref, ":"); {
	case scheme == "cmd" && strings.TrimSpace(rest) != "":
		return &Robot{Ref: ref, Name: rest, Program: local.Command(rest)}, nil
	case scheme == "sample" && rest != "":
		src, err = examples.Find(game, rest, languages)
	case scheme == "git" && rest != "":
		src, err = fromGit(ctx, rest, read)
	default:
		src, err = read(ref)
	}
	if err != nil {
		return nil, explain(game.Name, ref, err)
	}
	return &Robot{Ref: ref, Name: src.Name, Source: src}, nil
}

// Pack makes an upload of a robot, for a server that may know other languages than we do.
func Pack(ctx context.Context, game engine.Info, ref string) (file source.File, err error) {
	pack := func(path string) (source.File, error) { return source.Pack(path, images.Builtin()) }
	switch scheme, rest, _ := strings.Cut(ref, ":"); {
	case scheme == "cmd" && rest != "":
		err = errCommandNeedsLocal
	case scheme == "sample" && rest != "":
		var src *source.Source
		if src, err = examples.Find(game, rest, images.Builtin()); err == nil {
			file, err = src.Download()
		}
	case scheme == "git" && rest != "":
		file, err = fromGit(ctx, rest, pack)
	default:
		file, err = pack(ref)
	}
	if err != nil {
		return file, explain(game.Name, ref, err)
	}
	return file, nil
}

var errCommandNeedsLocal = errors.New("a command can only run outside a sandbox: add --local")

// explain says which argument an error is about, and what a path that does not exist may have meant.
func explain(game, ref string, err error) error {
	if !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: %w", ref, err)
	}
	meant := ""
	if scheme, rest, found := strings.Cut(ref, ":"); found && len(scheme) > 1 {
		if scheme = suggest.Closest(scheme, []string{"sample", "git", "cmd"}); scheme != "" && rest != "" {
			meant = scheme + ":" + rest
		}
	} else if name := suggest.Closest(ref, examples.Names(game)); strings.EqualFold(name, ref) && name != "" {
		meant = "sample:" + name
	}
	if meant == "" {
		return suggest.Path(ref, err)
	}
	return fmt.Errorf("no such file or folder %q: did you mean %q?", ref, meant)
}
