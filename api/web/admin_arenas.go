package web

import (
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
)

func (s *site) arenaFormRoutes(admins routes) {
	admins.get("/arenas", s.listArenas)
	admins.post("/games/:game/rumbles", s.listArenas, func(c *gin.Context) error {
		_, err := s.svc.CreateRumbles(c.Request.Context(), c.Param("game"))
		return done(c, err, "/admin/arenas", "The rumbles are open.")
	})
	admins.get("/games/:game", s.newArena)
	admins.post("/games/:game", s.newArena, s.createArena)
	admins.get("/arenas/:arena", s.editArena)
	admins.post("/arenas/:arena", s.editArena, s.updateArena)
	admins.post("/arenas/:arena/members", s.editArena, func(c *gin.Context) error {
		err := s.svc.SetMember(c.Request.Context(), c.Param("arena"), c.PostForm("user"), c.PostForm("remove") == "")
		return done(c, err, "/admin/arenas/"+c.Param("arena")+"#members", "")
	})
}

func (s *site) listArenas(c *gin.Context) error {
	l := newLoader(c)
	return s.show(c, l, "admin_arenas", gin.H{"Arenas": loadAll(l, s.svc.Arenas), "Games": loadAll(l, s.svc.Games)})
}

// blankArena is where the form of a new arena starts. What is left empty gets its default.
func (s *site) blankArena(c *gin.Context) (wire.Arena, error) {
	game, err := s.svc.Rules(c.Request.Context(), c.Param("game"))
	if err != nil {
		return wire.Arena{}, err
	}
	return wire.Arena{Game: game.Info().Name, Rating: game.Info().Rating}, nil
}

func (s *site) newArena(c *gin.Context) error {
	l := newLoader(c)
	var arena wire.Arena
	arena, l.err = s.blankArena(c)
	return s.show(c, l, "admin_arena", s.arenaForm(c, l, arena))
}

func (s *site) editArena(c *gin.Context) error {
	l := newLoader(c)
	arena := load(l, s.svc.Arena, c.Param("arena"))
	data := s.arenaForm(c, l, arena)
	if l.err == nil {
		data["Members"], l.err = s.svc.Members(l.ctx, arena.Name, listPage(c))
	}
	return s.show(c, l, "admin_arena", data)
}

// arenaForm fills the form with what was just sent, or else with the arena as it is.
func (s *site) arenaForm(c *gin.Context, l *loader, arena wire.Arena) gin.H {
	values := c.Request.PostForm
	if !values.Has("title") {
		values = arenaValues(arena)
	}
	return gin.H{"Arena": arena, "Game": s.gameOf(l, arena), "Values": values, "Languages": loadAll(l, s.svc.Languages)}
}

func arenaValues(a wire.Arena) url.Values {
	values := url.Values{
		"title": {a.Title}, "description": {a.Description}, "languages": a.Languages,
		"challenge": {a.Challenge}, "publish": {a.Publish}, "replays": {a.Replays}, "rating": {a.Rating}, "class_of": {a.ClassOf},
	}
	for name, on := range map[string]bool{"private": a.Private, "paused": a.Paused} {
		if on {
			values.Set(name, "on")
		}
	}
	for name, n := range map[string]int{
		"seats": a.Seats, "max_robots": a.MaxRobots, "fault_limit": a.FaultLimit, "settle_matches": a.SettleMatches,
		"max_code_size": a.MaxCodeSize, "min_team": a.MinTeam, "max_team": a.MaxTeam,
	} {
		if n != 0 {
			values.Set(name, strconv.Itoa(n))
		}
	}
	for name, value := range a.Settings {
		values.Set("setting."+name, value)
	}
	return values
}

func (s *site) arenaChange(c *gin.Context, l *loader, arena wire.Arena) wire.ArenaChange {
	text := func(name string) *string { return new(c.PostForm(name)) }
	whole := func(name string) *int { return new(formNumber(c, l, name)) }
	change := wire.ArenaChange{
		Title: text("title"), Description: text("description"), Languages: append([]string{}, c.PostFormArray("languages")...),
		Private: new(c.PostForm("private") != ""), Paused: new(c.PostForm("paused") != ""),
		Challenge: text("challenge"), Publish: text("publish"), Replays: text("replays"), Rating: text("rating"),
		Seats: whole("seats"), MaxRobots: whole("max_robots"), FaultLimit: whole("fault_limit"), SettleMatches: whole("settle_matches"),
		MaxCodeSize: whole("max_code_size"), MinTeam: whole("min_team"), MaxTeam: whole("max_team"), ClassOf: text("class_of"),
	}
	if game := s.gameOf(l, arena); l.err == nil {
		change.Settings, l.err = chosenSettings(c, game, arena.Settings)
	}
	return change
}

// chosenSettings leaves out the empty fields. A file stays as it was unless it is replaced or dropped.
func chosenSettings(c *gin.Context, game engine.Info, before map[string]string) (map[string]string, error) {
	settings := map[string]string{}
	for _, name := range game.SettingNames() {
		if value := strings.TrimSpace(c.PostForm("setting." + name)); value != "" {
			settings[name] = value
		}
	}
	for _, setting := range game.Settings {
		if !setting.File {
			continue
		}
		if old := before[setting.Name]; old != "" && c.PostForm("drop."+setting.Name) == "" {
			settings[setting.Name] = old
		}
		file, _, err := c.Request.FormFile("file." + setting.Name)
		if errors.Is(err, http.ErrMissingFile) {
			continue
		} else if err != nil {
			return nil, errBrokenForm
		}
		content, err := io.ReadAll(file)
		if err := errors.Join(err, file.Close()); err != nil {
			return nil, err
		}
		settings[setting.Name] = string(content)
	}
	return settings, nil
}

func (s *site) createArena(c *gin.Context) error {
	l := newLoader(c)
	var blank wire.Arena
	blank, l.err = s.blankArena(c)
	arena := load(l, s.svc.CreateArena, wire.ArenaRequest{Name: c.PostForm("name"), Game: blank.Game, ArenaChange: s.arenaChange(c, l, blank)})
	return done(c, l.err, "/admin/arenas/"+arena.Name, "The arena is open.")
}

func (s *site) updateArena(c *gin.Context) error {
	if !c.Request.PostForm.Has("title") {
		return errBrokenForm // or a bare request would clear every setting
	}
	l := newLoader(c)
	arena := load(l, s.svc.Arena, c.Param("arena"))
	if change := s.arenaChange(c, l, arena); l.err == nil {
		_, l.err = s.svc.UpdateArena(l.ctx, arena.Name, change)
	}
	return done(c, l.err, "/admin/arenas/"+arena.Name, "Saved.")
}
