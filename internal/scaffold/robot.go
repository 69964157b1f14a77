package scaffold

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/examples"
	"github.com/ringside-judge/ringside/examples/ci"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/report"
	"github.com/ringside-judge/ringside/internal/suggest"
)

const ignored = "*.replay\n.ringside/\nringside.xml\nringside.md\n__pycache__/\n*.class\n/target/\n/out/\n"

// localPackages are what the image of the GitLab pipeline lacks.
var localPackages = map[string]string{".java": "default-jdk-headless", ".js": "nodejs", ".rs": "cargo"}

// Robot is the project that a new robot starts from.
type Robot struct {
	Game engine.Info
	// GamePath is the folder of a custom game, unless it comes from Arena.
	GamePath, Arena string
	// Dir is where the project goes. If it is empty, Write sets it.
	Dir string
	// Version is the Ringside that the CI workflows install.
	Version string
}

// Write returns the path of the robot's own file, and a command that plays it from its folder.
func (r *Robot) Write(languageName string) (own, play string, err error) {
	language, err := r.language(languageName)
	if err != nil {
		return "", "", err
	}
	r.Dir = cmp.Or(r.Dir, r.Game.Name+"-"+language.Name)
	game, err := r.gameWords()
	if err != nil {
		return "", "", err
	}
	rival := "."
	if samples := examples.Of(r.Game); len(samples) > 0 {
		rival = "sample:" + samples[max(slices.IndexFunc(samples, func(s examples.Sample) bool { return s.Name == "random" }), 0)].Name
	}
	play = "ringside play " + game + " ." + strings.Repeat(" "+report.Command(rival), min(max(r.Game.MinSeats, 2), r.Game.MaxSeats)-1)
	files := examples.Project(r.Game, language)
	for _, extra := range r.extras(files[0].Name, game, play) {
		if !slices.ContainsFunc(files, func(f images.File) bool { return f.Name == extra.Name }) {
			files = append(files, extra)
		}
	}
	return filepath.Join(r.Dir, files[0].Name), play, Write(r.Dir, files)
}

// language finds one that has a starter, by its name, title or extension. With no name it prefers Python.
func (r *Robot) language(name string) (*images.Language, error) {
	var offered []string
	for _, language := range images.Builtin().All() {
		if _, ok := examples.Starter(r.Game, language); ok {
			offered = append(offered, language.Name)
		}
	}
	if len(offered) == 0 {
		return nil, fmt.Errorf("%s has no robot to start from: see its protocol.md", r.Game.Name)
	}
	name = cmp.Or(strings.ToLower(name), offered[max(slices.Index(offered, "python"), 0)])
	for _, language := range images.Builtin().All() {
		if language.Name != name && !strings.EqualFold(language.Title, name) && !slices.Contains(language.Extensions, "."+name) {
			continue
		}
		if !slices.Contains(offered, language.Name) {
			return nil, fmt.Errorf("%s has no starter in %s: choose from %s", r.Game.Name, language.Name, strings.Join(offered, ", "))
		}
		return language, nil
	}
	return nil, suggest.Unknown("language", name, offered)
}

// gameWords name the game in a command that is run in the project's folder.
func (r *Robot) gameWords() (string, error) {
	words := []string{r.Game.Name}
	if r.GamePath != "" {
		dir, err := filepath.Abs(r.Dir)
		game, _ := filepath.Abs(r.GamePath) // it fails only if the first does
		if err == nil {
			words[0], err = filepath.Rel(dir, game)
		}
		if err != nil {
			return "", err
		}
	}
	if r.Arena != "" {
		words = append(words, "--arena", r.Arena)
	}
	return report.Command(words...), nil
}

// extras has no workflows for a custom game, which a CI runner would not find.
func (r *Robot) extras(own, game, play string) []images.File {
	readme := fmt.Sprintf(`# A robot for %s

Your code is in %s. %s

    %s --open
    %[4]s --games 200
    git init && git add . && git commit -m 'Start a robot'
    ringside regress %s --base git:HEAD:. --candidate .   # no worse than the last commit?
    ringside submit %s .   # to the server at RINGSIDE_URL
`, r.Game.Title, own, r.Game.Summary, play, game, report.Command(cmp.Or(r.Arena, r.Game.Name)))
	if r.Game.Custom {
		return []images.File{{Name: "README.md", Data: []byte(readme)}, {Name: ".gitignore", Data: []byte(ignored)}}
	}
	version, _, _ := strings.Cut(r.Version, "+")
	if !strings.HasPrefix(version, "v") {
		version = ci.Version
	}
	adapt := strings.NewReplacer("fruitwar", r.Game.Name, ci.Version, version, `PACKAGES: ""`, fmt.Sprintf("PACKAGES: %q", localPackages[filepath.Ext(own)]))
	return []images.File{
		{Name: "README.md", Data: []byte(readme + "\nOn GitHub or GitLab, each change is tested against the version before it.\n")},
		{Name: ".gitignore", Data: []byte(ignored)},
		{Name: ".github/workflows/ringside.yml", Data: []byte(adapt.Replace(ci.GitHub))},
		{Name: ".gitlab-ci.yml", Data: []byte(adapt.Replace(ci.GitLab))},
	}
}
