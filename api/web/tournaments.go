package web

import (
	"context"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
)

func (s *site) tournamentRoutes(anyone, users routes) {
	anyone.get("/arenas/:arena/tournaments", s.tournaments)
	users.post("/arenas/:arena/tournaments", s.tournaments, s.openTournament)
	anyone.get("/tournaments/:id", s.tournament)
	anyone.get("/tournaments/:id/entries/:entrant", s.entry)
	users.get("/tournaments/:id/similarity", func(c *gin.Context) error {
		l := newLoader(c)
		return s.show(c, l, "similarity", gin.H{"Tournament": load(l, s.svc.Tournament, pathID(c)), "Pairs": load(l, s.svc.Similarity, pathID(c))})
	})
	action := func(verb, news string, do func(*gin.Context) error) {
		users.post("/tournaments/:id/"+verb, s.tournament, func(c *gin.Context) error {
			return done(c, do(c), address("tournaments", pathID(c)), news)
		})
	}
	steer := func(verb, news string, method func(context.Context, int64) (wire.Tournament, error)) {
		action(verb, news, func(c *gin.Context) error {
			_, err := method(c.Request.Context(), pathID(c))
			return err
		})
	}
	steer("start", "The entries are closed.", s.svc.StartTournament)
	steer("cancel", "The tournament is cancelled.", s.svc.CancelTournament)
	steer("reveal", "The results are out.", s.svc.RevealTournament)
	action("entry", "Your entry is set.", func(c *gin.Context) error {
		return s.svc.ChooseEntry(c.Request.Context(), pathID(c), wire.Choice{RobotID: number(c.PostForm("robot"))})
	})
	action("deadline", "The deadline is set.", func(c *gin.Context) error {
		_, err := s.svc.SetDeadline(c.Request.Context(), pathID(c), strings.TrimSpace(c.PostForm("user")), wire.Deadline{Deadline: c.PostForm("deadline")})
		return err
	})
}

func (s *site) tournaments(c *gin.Context) error {
	l := newLoader(c)
	arena, data := s.arenaHead(c, l, "tournaments")
	if l.err == nil {
		data["List"], l.err = s.svc.Tournaments(l.ctx, arena.Name, listPage(c))
	}
	if data["Runs"] == true {
		data["Drafts"] = load(l, s.svc.Robots, wire.RobotFilter{Arena: arena.Name, Owner: caller(c).ID, Drafts: true, Status: wire.Retired, Page: wire.Page{Limit: pageSize}}).Items
	}
	return s.show(c, l, "tournaments", data)
}

func (s *site) openTournament(c *gin.Context) error {
	l := newLoader(c)
	request := wire.TournamentRequest{
		Title: c.PostForm("title"), Format: c.PostForm("format"),
		Games: formNumber(c, l, "games"), Seats: formNumber(c, l, "seats"), Rounds: formNumber(c, l, "rounds"),
		Deadline: c.PostForm("deadline"), TimeZone: c.PostForm("time_zone"), Hidden: c.PostForm("hidden") != "",
	}
	for _, id := range c.PostFormArray("references") {
		request.References = append(request.References, number(id))
	}
	game := s.gameOf(l, load(l, s.svc.Arena, c.Param("arena")))
	if l.err == nil {
		request.Maps, l.err = chosenMaps(c, game)
	}
	if l.err != nil {
		return l.err
	}
	made, err := s.svc.OpenTournament(l.ctx, c.Param("arena"), request)
	return done(c, err, address("tournaments", made.ID), "The tournament is open for entries.")
}

// chosenMaps makes the nth map of the nth file of each setting.
func chosenMaps(c *gin.Context, game engine.Info) (maps []map[string]string, _ error) {
	for _, setting := range game.Settings {
		files := uploads(c)["file."+setting.Name]
		if len(files) > 0 && len(maps) > 0 && len(files) != len(maps) {
			return nil, &service.Error{Status: http.StatusUnprocessableEntity, Message: "give each setting the same number of files, or none"}
		}
		for i, header := range files {
			content, err := settingFile(header)
			if err != nil {
				return nil, err
			}
			if i == len(maps) {
				maps = append(maps, map[string]string{})
			}
			maps[i][setting.Name] = content
		}
	}
	return maps, nil
}

func (s *site) board(l *loader, t wire.Tournament) *board {
	return newBoard(load(l, s.svc.Results, t.ID), t.Format, address("tournaments", t.ID)+"/entries/%d", "/matches/%d")
}

func (s *site) tournament(c *gin.Context) error {
	l := newLoader(c)
	t := load(l, s.svc.Tournament, pathID(c))
	data := gin.H{"Tournament": t, "Arena": load(l, s.svc.Arena, t.Arena)}
	if t.Status == wire.Open || t.Status == wire.Running || t.Hidden && !t.Organiser {
		data["Poll"] = pollIdle
	}
	if t.Entrants > 0 && (!t.Hidden || t.Organiser) {
		b := s.board(l, t)
		_, all := c.GetQuery("all")
		b.Brief, data["Board"] = !all, b
		return s.show(c, l, "tournament", data)
	}
	entries := load(l, s.svc.Entries, t.ID)
	data["Entries"] = entries
	for _, entry := range entries {
		if !entry.Mine || t.Status != wire.Open {
			continue
		}
		var versions []wire.Robot
		for _, user := range entry.Users {
			versions = append(versions, load(l, s.svc.Robots, wire.RobotFilter{Arena: t.Arena, Owner: user, Page: wire.Page{Limit: pageSize}}).Items...)
		}
		data["Own"], data["Versions"] = entry, versions
	}
	return s.show(c, l, "tournament", data)
}

func (s *site) entry(c *gin.Context) error {
	l := newLoader(c)
	t := load(l, s.svc.Tournament, pathID(c))
	b := s.board(l, t)
	entrant, err := strconv.Atoi(c.Param("entrant"))
	if l.err == nil && (err != nil || b.Of(entrant) == nil) {
		return errNoPage
	}
	return s.show(c, l, "entry", gin.H{"Tournament": t, "Board": b, "Entry": b.Of(entrant)})
}

// zoned writes a time on its own zone's clocks.
func zoned(t time.Time) string {
	if t.Location().String() == "UTC" {
		return t.Format("Mon 2 Jan 2006, 15:04 UTC")
	}
	return t.Format("Mon 2 Jan 2006, 15:04 ") + t.Location().String() + t.Format(" (UTC-07:00)")
}

func timeLeft(seconds int) string {
	switch minutes := (seconds + 30) / 60; {
	case seconds < 60:
		return "under a minute left"
	case minutes < 120:
		return "about " + plural(minutes, "minute", "minutes") + " left"
	default:
		return "about " + plural((minutes+30)/60, "hour", "hours") + " left"
	}
}
