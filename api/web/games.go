package web

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/ringside-judge/ringside/api/web/player"
	"github.com/ringside-judge/ringside/api/wire"
)

func (s *site) gameRoutes(anyone, admins routes) {
	anyone.get("/games/:game/viewer.js", s.viewer)
	anyone.get("/viewer-frame", func(c *gin.Context) error {
		c.Header("Content-Security-Policy", "sandbox allow-scripts; frame-ancestors 'self'; "+player.FramePolicy())
		c.Data(http.StatusOK, "text/html; charset=utf-8", player.FramePage())
		return nil
	})
	admins.get("/games/:game/versions", func(c *gin.Context) error {
		l := newLoader(c)
		versions := load(l, s.svc.GameVersions, c.Param("game"))
		data := gin.H{"Game": s.gameNamed(l, c.Param("game")), "Versions": versions, "Arenas": loadAll(l, s.svc.Arenas)}
		if len(versions) > 0 && versions[0].Build == wire.Pending {
			data["Poll"] = pollWaiting
		}
		return s.show(c, l, "admin_game", data)
	})
	admins.post("/games", s.listArenas, func(c *gin.Context) error {
		form, err := c.MultipartForm()
		if err != nil {
			return errBrokenForm
		}
		version, err := s.svc.UploadGame(c.Request.Context(), form)
		return done(c, err, "/admin/games/"+version.Game+"/versions", "The game is uploaded.")
	})
}

// viewer is the script that draws a game. An uploaded game's only hands its code to a sandboxed frame.
func (s *site) viewer(c *gin.Context) error {
	const most = 1 << 30
	game, err := s.svc.RulesAt(c.Request.Context(), c.Param("game"), int(min(number(c.Query("version")), most)))
	if err != nil {
		return err
	}
	script, err := player.Viewer(game, "/viewer-frame")
	if err == nil {
		c.Data(http.StatusOK, contentTypes[".js"], script)
	}
	return err
}
