package web

import (
	"fmt"

	"github.com/gin-gonic/gin"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/judge/series"
)

// pollPlaying is how often the page of a running series looks for news, in milliseconds.
const pollPlaying = 1500

func (s *site) seriesRoutes(anyone, users routes) {
	users.get("/my/series", listOf(s, "my_series", s.svc.MySeries))
	anyone.get("/series/:id", s.series)
	users.post("/series/:id/cancel", s.series, func(c *gin.Context) error {
		_, err := s.svc.CancelSeries(c.Request.Context(), pathID(c))
		return done(c, err, address("series", pathID(c)), "")
	})
	users.get("/regressions/:id", s.regression)
	users.post("/regressions/:id/cancel", s.regression, func(c *gin.Context) error {
		_, err := s.svc.CancelRegression(c.Request.Context(), pathID(c))
		return done(c, err, address("regressions", pathID(c)), "")
	})
}

func (s *site) series(c *gin.Context) error {
	l := newLoader(c)
	run := load(l, s.svc.Series, pathID(c))
	matches := load(l, s.svc.Matches, wire.MatchFilter{Series: run.ID, Page: listPage(c)})
	// A series' matches are made only as their turn nears, so a single challenge waits here for its own.
	if c.Query("watch") != "" && len(matches.Items) > 0 {
		return done(c, l.err, address("matches", matches.Items[0].ID), "")
	}
	data := gin.H{"Series": run, "Matches": matches}
	var robots []wire.Robot
	for _, id := range run.Robots {
		robots = append(robots, loadIfAllowed(l, s.svc.Robot, id))
	}
	data["Robots"], data["Records"] = robots, load(l, s.svc.SeriesRecords, run.ID)
	if run.Status == wire.Running {
		data["Poll"] = pollPlaying
		if len(matches.Items) == 0 {
			data["Poll"] = pollWaiting
		}
	}
	return s.show(c, l, "series", data)
}

func (s *site) regression(c *gin.Context) error {
	l := newLoader(c)
	run := load(l, s.svc.Regression, pathID(c))
	data := gin.H{"Run": run, "Chart": llrChart(run.Report)}
	if run.Status == wire.Running {
		data["Poll"] = pollPlaying
	}
	return s.show(c, l, "regression", data)
}

func llrChart(report series.Report) chart {
	values := append([]float64{0}, report.Chart...)
	if values[len(values)-1] != report.LLR {
		values = append(values, report.LLR)
	}
	c := newChart(values, level{Value: report.Upper, Class: "pass"}, level{Value: report.Lower, Class: "fail"})
	c.From, c.To = "start", plural(report.Games, "game", "games")
	c.Label = fmt.Sprintf("The log-likelihood ratio is %s after %s. The run passes at %s and fails at %s.",
		decimal(report.LLR), c.To, decimal(report.Upper), decimal(report.Lower))
	return c
}
