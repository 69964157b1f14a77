package web

import (
	"encoding/base64"
	"html/template"

	"github.com/gin-gonic/gin"

	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/api/wire"
)

const invitedKey = "invited"

func (s *site) classRoutes(anyone, users routes) {
	anyone.get("/arenas/:arena/standings", s.classStandings)
	anyone.get("/seasons/:id", func(c *gin.Context) error {
		l := newLoader(c)
		season := load(l, s.svc.Season, pathID(c))
		return s.show(c, l, "season", gin.H{"Season": season, "Table": newFitTable(c, season.Standings)})
	})
	users.post("/arenas/:arena/seasons", s.classStandings, func(c *gin.Context) error {
		_, err := s.svc.EndSeason(c.Request.Context(), c.Param("arena"), wire.SeasonRequest{Title: c.PostForm("title")})
		return done(c, err, "/arenas/"+c.Param("arena")+"/standings", "A new season has begun.")
	})

	const class = "/arenas/:arena/class"
	back := func(c *gin.Context, err error) error {
		return done(c, err, "/arenas/"+c.Param("arena")+"/class", "Saved.")
	}
	users.get(class, s.class)
	users.post(class+"/roster", s.class, s.importRoster)
	users.post(class+"/invites", s.class, func(c *gin.Context) error {
		invited, err := s.svc.RenewInvites(c.Request.Context(), c.Param("arena"))
		return s.showInvites(c, invited, err)
	})
	users.post(class+"/drop", s.class, func(c *gin.Context) error {
		if !c.Request.PostForm.Has("row") {
			return errBrokenForm
		}
		return back(c, s.svc.DropStudent(c.Request.Context(), c.Param("arena"), number(c.PostForm("row"))))
	})
	users.post(class+"/organisers", s.class, func(c *gin.Context) error {
		return back(c, s.svc.SetOrganiser(c.Request.Context(), c.Param("arena"), c.PostForm("organiser"), c.PostForm("remove") == ""))
	})
}

// fitTable is the rows of a season that are on show, of so many in all.
type fitTable struct {
	Rows   []wire.ClassStanding
	Total  int
	Reader int64
}

func newFitTable(c *gin.Context, rows []wire.ClassStanding) fitTable {
	_, all := c.GetQuery("all")
	reader := caller(c).ID
	return fitTable{brief(rows, func(row wire.ClassStanding) bool { return all || row.OwnerID == reader }), len(rows), reader}
}

func (s *site) classStandings(c *gin.Context) error {
	l := newLoader(c)
	arena, data := s.arenaHead(c, l, "standings")
	if data["Table"] = newFitTable(c, load(l, s.svc.ClassStandings, arena.Name)); l.err == nil {
		data["Seasons"], l.err = s.svc.Seasons(l.ctx, arena.Name, listPage(c))
	}
	return s.show(c, l, "standings", data)
}

func (s *site) class(c *gin.Context) error {
	l := newLoader(c)
	arena, data := s.arenaHead(c, l, "class")
	data["Roster"], data["Organisers"] = load(l, s.svc.Roster, arena.Name), load(l, s.svc.Organisers, arena.Name)
	if invited, ok := c.Value(invitedKey).([]wire.Student); ok {
		file := "data:text/csv;base64," + base64.StdEncoding.EncodeToString(service.InvitesCSV(invited))
		data["Saved"], data["Invited"], data["InviteFile"] = true, invited, template.URL(file) //nolint:gosec // base64 of our own
	}
	return s.show(c, l, "class", data)
}

func (s *site) importRoster(c *gin.Context) (err error) {
	var file []byte
	if files := uploads(c)["roster"]; len(files) > 0 {
		if file, err = service.ReadPart(files[0]); err != nil {
			return err
		}
	}
	invited, err := s.svc.ImportRoster(c.Request.Context(), c.Param("arena"), file)
	return s.showInvites(c, invited, err)
}

// showInvites does not redirect, since the links exist in this answer alone.
func (s *site) showInvites(c *gin.Context, invited []wire.Student, err error) error {
	if err != nil {
		return err
	}
	c.Set(invitedKey, invited)
	return s.class(c)
}
