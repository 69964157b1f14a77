package web

import (
	"context"
	"path"

	"github.com/gin-gonic/gin"

	"github.com/ringside-judge/ringside/api/wire"
)

func (s *site) adminRoutes(admins routes) {
	admins.get("", s.queue)
	admins.post("/matches/:id/retry", s.queue, func(c *gin.Context) error {
		_, err := s.svc.RetryMatch(c.Request.Context(), pathID(c))
		return done(c, err, "/admin", "The match is back in the queue.")
	})
	admins.get("/robots", s.troubledRobots)
	admins.get("/faults", listOf(s, "admin_faults", s.svc.Faults))
	admins.get("/audit", listOf(s, "admin_audit", s.svc.Audit))

	robots := verdicts{admins, "robots", s.robot}
	rule(robots, "ban", s.svc.BanRobot, says[wire.Robot]("The robot is banned, and its source is refused under any name."))
	rule(robots, "unban", s.svc.UnbanRobot, says[wire.Robot]("The ban is lifted."))
	rule(robots, "reinstate", s.svc.ReinstateRobot, says[wire.Robot]("The robot is reinstated."))
	rule(robots, "void", s.svc.VoidRobot, voided)

	users := verdicts{admins, "admin/users", s.user}
	rule(users, "ban", s.svc.BanUser, says[wire.User]("The user and their robots are banned."))
	rule(users, "unban", s.svc.UnbanUser, says[wire.User]("The ban is lifted."))
	rule(users, "void", s.svc.VoidUser, voided)

	s.peopleRoutes(admins)
	s.arenaFormRoutes(admins)
}

// verdicts are what an admin does to one robot or user, with a reason, from the page at /kind/ID.
type verdicts struct {
	admins routes
	kind   string
	page   handler
}

func rule[T any](v verdicts, verb string, method func(context.Context, int64, string) (T, error), news func(T) string) {
	v.admins.post("/"+path.Base(v.kind)+"/:id/"+verb, v.page, func(c *gin.Context) error {
		result, err := method(c.Request.Context(), pathID(c), c.PostForm("reason"))
		return done(c, err, address(v.kind, pathID(c)), news(result))
	})
}

func says[T any](news string) func(T) string { return func(T) string { return news } }

func voided(v wire.Voided) string {
	return "Voided " + plural(v.Matches, "match", "matches") + ", and recomputed the ratings."
}

func (s *site) queue(c *gin.Context) error {
	l := newLoader(c)
	return s.show(c, l, "admin_queue", gin.H{
		"Queue":  loadAll(l, s.svc.Queue),
		"Parked": load(l, s.svc.Matches, wire.MatchFilter{Status: wire.Parked, Page: listPage(c)}),
		"Poll":   pollIdle,
	})
}

func (s *site) troubledRobots(c *gin.Context) error {
	l := newLoader(c)
	status := c.DefaultQuery("status", wire.Exceptional)
	filter := wire.RobotFilter{Status: status, Page: listPage(c)}
	if status == "held" {
		filter.Status, filter.Held = "", true
	}
	return s.show(c, l, "admin_robots", gin.H{"Status": status, "List": load(l, s.svc.Robots, filter)})
}
