package web

import (
	"context"
	"fmt"
	"html/template"
	"slices"

	"github.com/gin-gonic/gin"

	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/api/web/player"
	"github.com/ringside-judge/ringside/api/wire"
)

func (s *site) matchRoutes(anyone, users routes) {
	anyone.get("/matches/:id", s.match)
	for verb, on := range map[string]bool{"pin": true, "unpin": false} {
		users.post("/matches/:id/"+verb, s.match, func(c *gin.Context) error {
			_, err := s.svc.Pin(c.Request.Context(), pathID(c), on)
			return done(c, err, address("matches", pathID(c)), "")
		})
	}
	s.seriesRoutes(anyone, users)
}

func (s *site) match(c *gin.Context) error {
	l := newLoader(c)
	match := load(l, s.svc.Match, pathID(c))
	data := gin.H{"Match": match, "Arena": load(l, s.svc.Arena, match.Arena), "Site": loadAll(l, s.svc.Site)}
	runs := s.svc.Runs(l.ctx, match.Arena)
	data["Runs"], data["Involved"] = runs, runs || slices.ContainsFunc(match.Seats, func(seat wire.Seat) bool { return seat.OwnerID == caller(c).ID })
	if match.Status == wire.Queued || match.Status == wire.Running {
		data["Poll"] = pollWaiting
	}
	data["Player"], data["NoReplay"] = s.player(c, l, match)
	return s.show(c, l, "match", data)
}

// bareView is a player that fetches a match's frames, with nothing beside them.
func bareView(match wire.Match) player.View {
	view := player.View{Page: address("matches", match.ID), Art: artAddress(match.Arena)}
	for _, seat := range match.Seats {
		view.Match.Header.Seats = append(view.Match.Header.Seats, seat.Robot)
	}
	if match.Status == wire.Finished {
		view.Src = fmt.Sprintf("/api/v1/matches/%d/frames", match.ID)
	} else {
		view.Match.Live = fmt.Sprintf("/api/v1/matches/%d/events", match.ID)
	}
	return view
}

// player is a match's player with the logs that the caller may read, or else the reason that there is none.
func (s *site) player(c *gin.Context, l *loader, match wire.Match) (markup template.HTML, why string) {
	if l.err != nil || match.Status == wire.Cancelled || match.Status == wire.Parked {
		return "", ""
	}
	view := bareView(match)
	if match.Status == wire.Finished {
		view.Text = loadIfAllowed(l, func(ctx context.Context, id int64) (string, error) {
			text, err := s.svc.RoundLog(ctx, id)
			if err != nil {
				_, why = service.Explain(err)
			}
			return text, err
		}, match.ID)
		if why != "" {
			return "", sentence(why)
		}
		for i, seat := range match.Seats {
			if seat.OwnerID == caller(c).ID || s.svc.Runs(l.ctx, match.Arena) {
				entries := loadIfAllowed(l, func(ctx context.Context, id int64) ([]wire.LogEntry, error) { return s.svc.LogByTurn(ctx, id, i) }, match.ID)
				drawings := fmt.Sprintf("/api/v1/matches/%d/drawings/%d", match.ID, i)
				view.Logs = append(view.Logs, player.Log{Seat: i, Robot: seat.Robot, Entries: entries, DrawingsSrc: drawings})
			}
		}
	}
	if l.err == nil {
		markup, l.err = view.HTML()
	}
	return markup, ""
}
