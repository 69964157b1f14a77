package web

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/ringside-judge/ringside/api/wire"
)

func (s *site) robotRoutes(anyone, users routes) {
	anyone.get("/library", s.library)
	anyone.get("/robots/:id", s.robot)
	anyone.get("/robots/:id/matches", s.robotMatches)
	anyone.get("/robots/:id/source", s.source)
	users.get("/my/robots", s.myRobots)
	users.post("/robots/:id/challenge", s.robot, s.challenge)

	act := func(verb, news string, change func(context.Context, int64) (wire.Robot, error)) {
		users.post("/robots/:id/"+verb, s.robot, func(c *gin.Context) error {
			_, err := change(c.Request.Context(), pathID(c))
			return done(c, err, address("robots", pathID(c)), news)
		})
	}
	act("retire", "The robot has left the ladder.", s.svc.Retire)
	act("restore", "This version is back.", s.svc.Restore)
	act("publish", "The source is in the library.", turn(s.svc.Publish, true))
	act("unpublish", "The source is private again.", turn(s.svc.Publish, false))
}

// turn fixes the last argument of a method that switches something on or off.
func turn[T any](method func(context.Context, int64, bool) (T, error), on bool) func(context.Context, int64) (T, error) {
	return func(ctx context.Context, id int64) (T, error) { return method(ctx, id, on) }
}

// robotHead is what all of a robot's pages show.
func (s *site) robotHead(c *gin.Context, l *loader) (wire.Robot, gin.H) {
	robot := load(l, s.svc.Robot, pathID(c))
	return robot, gin.H{
		"Robot": robot, "Arena": load(l, s.svc.Arena, robot.Arena), "Mine": robot.OwnerID == caller(c).ID,
		"Runs": s.svc.Runs(l.ctx, robot.Arena),
	}
}

func (s *site) robot(c *gin.Context) error {
	const shown = 12
	l := newLoader(c)
	robot, data := s.robotHead(c, l)
	matches := load(l, s.svc.Matches, wire.MatchFilter{Robot: robot.ID, Status: wire.Finished, Page: wire.Page{Limit: shown}}).Items
	data["Matches"] = matches
	data["Game"] = s.gameOf(l, data["Arena"].(wire.Arena))
	data["Chart"] = ratingChart(load(l, s.svc.RatingHistory, robot.ID))
	data["Records"] = load(l, s.svc.Records, robot.ID)
	data["Versions"] = load(l, s.svc.Robots, wire.RobotFilter{Arena: robot.Arena, Owner: robot.OwnerID, Name: robot.Name, Page: wire.Page{Limit: pageSize}}).Items
	data["Poll"] = pollFor(robot.Status == wire.Pending)
	if robot.ForkedFrom != nil {
		data["Origin"] = loadIfAllowed(l, s.svc.Robot, *robot.ForkedFrom)
	}
	if robot.Log != "" || robot.Fault != nil {
		data["Files"] = loadIfAllowed(l, s.svc.Files, robot.ID)
	}
	if me := caller(c).ID; me != 0 {
		data["Challengers"] = load(l, s.svc.Robots, wire.RobotFilter{Arena: robot.Arena, Owner: me, Status: wire.Active}).Items
	}
	return s.show(c, l, "robot", data)
}

func ratingChart(history []wire.RatingPoint) *chart {
	if len(history) == 0 {
		return nil
	}
	values := []float64{history[0].Rating - history[0].Delta}
	for _, point := range history {
		values = append(values, point.Rating)
	}
	c := newChart(values)
	c.Filled, c.From, c.To = true, plural(len(history), "ranked match", "ranked matches")+" ago", "now"
	c.Label = fmt.Sprintf("Rating: %s %s, and %s now", decimal(values[0]), c.From, decimal(values[len(history)]))
	return &c
}

func (s *site) robotMatches(c *gin.Context) error {
	l := newLoader(c)
	robot, data := s.robotHead(c, l)
	data["Matches"] = load(l, s.svc.Matches, wire.MatchFilter{Robot: robot.ID, Page: listPage(c)})
	return s.show(c, l, "robot_matches", data)
}

// listing is a file as the source page shows it.
type listing struct {
	wire.File
	Lines   []string
	Failing map[int]bool
	Cut     bool
}

func (s *site) source(c *gin.Context) error {
	l := newLoader(c)
	robot, data := s.robotHead(c, l)
	files := load(l, s.svc.Files, robot.ID)
	listings := make([]listing, len(files))
	room := 20_000 // lines in all: an element for each
	for i, file := range files {
		lines := strings.SplitN(strings.TrimSuffix(strings.ReplaceAll(file.Text, "\r\n", "\n"), "\n"), "\n", room+1)
		shown := min(room, len(lines))
		listings[i] = listing{File: file, Lines: lines[:shown], Cut: shown < len(lines), Failing: map[int]bool{}}
		room -= shown
	}
	for _, line := range complaints(trouble(robot), files) {
		if line.Line > 0 {
			listings[line.File].Failing[line.Line] = true
		}
	}
	data["Listings"] = listings
	return s.show(c, l, "source", data)
}

// trouble is the text that says what went wrong with a robot, if its reader may see it.
func trouble(robot wire.Robot) string {
	if robot.Fault != nil {
		return robot.Fault.Message
	}
	if robot.Status == wire.Rejected {
		return robot.Log
	}
	return ""
}

func (s *site) challenge(c *gin.Context) error {
	request := wire.SeriesRequest{Robots: []int64{number(c.PostForm("robot")), pathID(c)}, Games: int(number(c.PostForm("games")))}
	series, err := s.svc.StartSeries(c.Request.Context(), request, "")
	to := address("series", series.ID)
	if request.Games == 1 {
		to += "?watch=1"
	}
	return done(c, err, to, "")
}

func (s *site) library(c *gin.Context) error {
	l := newLoader(c)
	return s.show(c, l, "library", gin.H{
		"Robots": load(l, s.svc.Robots, wire.RobotFilter{Published: true, Arena: c.Query("arena"), Page: listPage(c)}),
		"Arenas": loadAll(l, s.svc.Arenas), "Chosen": c.Query("arena"),
	})
}

// family is the versions of one robot, newest first.
type family []wire.Robot

// Current is the version on the ladder, or else the newest.
func (f family) Current() wire.Robot {
	return f[max(0, slices.IndexFunc(f, func(r wire.Robot) bool { return r.Status == wire.Active }))]
}

// Troubled is the newest version that is exceptional or banned, unless a later one has made good.
func (f family) Troubled() *wire.Robot {
	for _, robot := range f {
		switch robot.Status {
		case wire.Exceptional, wire.Banned:
			return &robot
		case wire.Active, wire.Retired:
			return nil
		}
	}
	return nil
}

func families(robots []wire.Robot) []family {
	var all []family
	index := map[[2]string]int{}
	for _, robot := range robots {
		key := [2]string{robot.Arena, robot.Name}
		if _, known := index[key]; !known {
			index[key] = len(all)
			all = append(all, nil)
		}
		all[index[key]] = append(all[index[key]], robot)
	}
	return all
}

func (s *site) myRobots(c *gin.Context) error {
	l := newLoader(c)
	robots := load(l, s.svc.Robots, wire.RobotFilter{Owner: caller(c).ID, Page: wire.Page{Cursor: c.Query("cursor")}})
	waiting := slices.ContainsFunc(robots.Items, func(r wire.Robot) bool { return r.Status == wire.Pending })
	return s.show(c, l, "my_robots", gin.H{"Families": families(robots.Items), "Next": robots.Next, "Poll": pollFor(waiting)})
}
