package web

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/examples"
)

// firstLanguage is what the editor opens in, where the arena allows it: the tutorials are written in it.
const firstLanguage = "python"

func (s *site) workshopRoutes(users routes) {
	users.get("/upload", func(c *gin.Context) error {
		arenas, err := s.svc.Arenas(c.Request.Context())
		if len(arenas) == 1 {
			return done(c, err, "/arenas/"+arenas[0].Name+"/upload", "")
		}
		return done(c, err, "/arenas", "")
	})
	users.get("/arenas/:arena/upload", s.workshop)
	users.post("/arenas/:arena/upload", s.workshop, s.upload)
	users.get("/arenas/:arena/starter", func(c *gin.Context) error {
		files, err := s.svc.StarterFiles(c.Request.Context(), c.Param("arena"), c.Query("language"))
		if err == nil {
			c.String(http.StatusOK, "%s", files[0].Text)
		}
		return err
	})
	users.get("/drafts/:id", s.tried)
}

// language is one that an arena allows and that has source to edit.
type language struct {
	Name, Title, Toolchain, Extension string
	Starter                           bool
}

func (s *site) languagesOf(arena wire.Arena, game engine.Info) []language {
	var languages []language
	for _, kit := range s.svc.Kits.All() {
		if kit.Executable || len(arena.Languages) > 0 && !slices.Contains(arena.Languages, kit.Name) {
			continue
		}
		one := language{Name: kit.Name, Title: kit.Title, Toolchain: kit.Toolchain}
		if len(kit.Extensions) > 0 {
			one.Extension = kit.Extensions[0]
		}
		_, one.Starter = examples.Starter(game, kit)
		languages = append(languages, one)
	}
	return languages
}

func (s *site) languageTitle(name string) string {
	if kit, ok := s.svc.Kits.Get(name); ok {
		return kit.Title
	}
	return name
}

// draft is what the editor opens with.
type draft struct {
	// Key tells the browser's saved drafts apart, by where they began.
	Key                  string
	Name, Language, Code string
	From                 *wire.Robot
	Fork, ManyFiles      bool
	Trouble              []logLine
}

func (s *site) workshop(c *gin.Context) error {
	l := newLoader(c)
	arena := load(l, s.svc.Arena, c.Param("arena"))
	game := s.gameOf(l, arena)
	languages := s.languagesOf(arena, game)
	var start draft
	switch {
	case c.Query("from") != "":
		start = s.fromRobot(c, l)
	case c.Query("sample") != "":
		start = load(l, func(_ context.Context, name string) (draft, error) { return s.fromSample(game, name) }, c.Query("sample"))
	default:
		start = s.fromStarter(l, arena, languages, c.Query("language"))
	}
	if c.Request.PostForm.Has("code") {
		start.Name, start.Language, start.Code = c.PostForm("name"), c.PostForm("language"), c.PostForm("code")
	}
	data := gin.H{"Arena": arena, "Languages": languages, "Draft": start, "Seats": max(min(2, arena.Seats), game.MinSeats), "Opponent": int64(0)}
	opponents := s.standings(l, arena, wire.Page{}).Items
	if data["Opponents"] = opponents; len(opponents) > 0 {
		data["Opponent"] = cmp.Or(number(c.PostForm("opponent")), opponents[len(opponents)-1].ID) // the weakest, for an early win
	}
	return s.show(c, l, "upload", data)
}

func (s *site) fromStarter(l *loader, arena wire.Arena, languages []language, chosen string) draft {
	start := draft{Key: chosen, Language: chosen}
	for _, one := range languages {
		if chosen == "" && one.Starter && (start.Language == "" || one.Name == firstLanguage) {
			start.Language = one.Name
		}
	}
	starter := func(ctx context.Context, language string) ([]wire.File, error) {
		return s.svc.StarterFiles(ctx, arena.Name, language)
	}
	if files := loadIfAllowed(l, starter, start.Language); len(files) > 0 {
		start.Code = files[0].Text
	}
	return start
}

func (s *site) fromSample(game engine.Info, name string) (draft, error) {
	for _, sample := range examples.Of(game) {
		if strings.EqualFold(sample.Name, name) {
			src, err := sample.Source(s.svc.Kits)
			if err != nil {
				return draft{}, err
			}
			return draft{Key: "sample=" + sample.Name, Name: sample.Name, Language: src.Language, Code: string(sample.File.Data)}, nil
		}
	}
	return draft{}, &service.Error{Status: http.StatusNotFound, Message: fmt.Sprintf("%s has no sample called %.80q", game.Title, name)}
}

func (s *site) fromRobot(c *gin.Context, l *loader) draft {
	robot := load(l, s.svc.Robot, number(c.Query("from")))
	files := load(l, s.svc.Files, robot.ID)
	start := draft{
		Key: fmt.Sprint("from=", robot.ID), Name: robot.Name, Language: robot.Language, From: &robot,
		Fork: robot.OwnerID != caller(c).ID && robot.Published, ManyFiles: len(files) != 1 || files[0].Binary,
	}
	if !start.ManyFiles {
		start.Code = files[0].Text
		if text := trouble(robot); text != "" {
			start.Trouble = complaints(text, files)
		}
	}
	return start
}

// upload submits the chosen file, or else the editor's text.
func (s *site) upload(c *gin.Context) error {
	form, err := c.MultipartForm()
	if err != nil {
		return errBrokenForm
	}
	form.Value["arena"], form.Value["source"] = []string{c.Param("arena")}, form.Value["code"]
	if form.File["source"] = form.File["file"]; len(form.File["file"]) > 0 {
		delete(form.Value, "language")
	}
	upload, err := service.ReadUpload(form)
	delete(form.File, "source") // or its temporary file would be removed twice
	if err != nil {
		return err
	}
	robot, err := s.svc.Submit(c.Request.Context(), upload)
	return done(c, err, address("robots", robot.ID), "")
}

// tried is the outcome of "Try it", as a piece of the workshop's page.
func (s *site) tried(c *gin.Context) error {
	l := newLoader(c)
	robot := load(l, s.svc.Robot, pathID(c))
	data := gin.H{"Draft": robot, "Files": load(l, s.svc.Files, robot.ID)}
	if id := number(c.Query("match")); id != 0 {
		match := load(l, s.svc.Match, id)
		data["Match"] = match
		data["Player"], _ = s.player(c, l, match)
	}
	if l.err != nil {
		return l.err
	}
	return s.execute(c, "tried", "outcome", data)
}
