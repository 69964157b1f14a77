package web

import (
	"context"
	"fmt"
	"mime/multipart"
	"net/http"
	"path"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/api/web/player"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
)

func (s *site) tableRoutes(users routes) {
	users.get("/arenas/:arena/play", s.lobby)
	users.post("/arenas/:arena/play", s.lobby, s.openTable)
	users.post("/arenas/:arena/art", s.lobby, s.changeArt)
	users.get("/my/tables", listOf(s, "my_tables", s.svc.MyTables))
	users.get("/tables/:id", s.table)
	invitation := func(c *gin.Context) error {
		if pathID(c) == 0 {
			return errNoPage
		}
		return s.render(c, "join_table", gin.H{})
	}
	users.get("/tables/:id/join", invitation)
	users.post("/tables/:id/join", invitation, func(c *gin.Context) error {
		_, err := s.svc.JoinTable(c.Request.Context(), pathID(c), c.Query("invite"))
		return done(c, err, address("tables", pathID(c)), "")
	})
	users.post("/tables/:id/pause", s.table, func(c *gin.Context) error {
		return done(c, s.svc.PauseTable(c.Request.Context(), pathID(c)), "/my/tables", "Your game is saved.")
	})
	users.post("/tables/:id/cancel", s.table, func(c *gin.Context) error {
		_, err := s.svc.CancelTable(c.Request.Context(), pathID(c))
		return done(c, err, "/my/tables", "")
	})
}

func artAddress(arena string) string { return "/api/v1/arenas/" + arena + "/art" }

func (s *site) lobby(c *gin.Context) error {
	l := newLoader(c)
	arena, data := s.arenaHead(c, l, "play")
	data["Robots"] = load(l, s.svc.Robots, wire.RobotFilter{Arena: arena.Name, Status: wire.Active, Page: wire.Page{Limit: wire.MaxLimit}}).Items
	data["Chosen"], data["Pictures"] = number(c.Query("robot")), load(l, s.svc.Pictures, arena.Name)
	data["Others"] = make([]bool, max(0, min(s.gameOf(l, arena).MaxSeats, 4)-1))
	return s.show(c, l, "lobby", data)
}

// settingFile is the text of a map or the like. An empty one would pass for no file at all.
func settingFile(header *multipart.FileHeader) (string, error) {
	if header.Size == 0 {
		return "", &service.Error{Status: http.StatusUnprocessableEntity, Message: fmt.Sprintf("the file %.60s is empty", header.Filename)}
	}
	data, err := service.ReadPart(header)
	return engine.DecodeText(string(data)), err
}

func (s *site) openTable(c *gin.Context) error {
	request := wire.TableRequest{Arena: c.Param("arena"), Steer: number(c.PostForm("steer")), Settings: map[string]string{}}
	for _, id := range c.PostFormArray("opponent") {
		if id != "" {
			request.Opponents = append(request.Opponents, number(id))
		}
	}
	if c.PostForm("seat") == "last" {
		request.Seat = len(request.Opponents)
	}
	for name, value := range c.PostFormMap("set") {
		if strings.TrimSpace(value) != "" {
			request.Settings[name] = value
		}
	}
	for field, headers := range uploads(c) {
		text, err := settingFile(headers[0])
		if err != nil {
			return err
		}
		request.Settings[field] = text
	}
	table, err := s.svc.OpenTable(c.Request.Context(), request)
	return done(c, err, address("tables", table.ID), "")
}

func uploads(c *gin.Context) map[string][]*multipart.FileHeader {
	if c.Request.MultipartForm == nil {
		return nil
	}
	return c.Request.MultipartForm.File
}

// changeArt removes a picture, or takes files that are named after their pieces.
func (s *site) changeArt(c *gin.Context) error {
	ctx, back := c.Request.Context(), "/arenas/"+c.Param("arena")+"/play"
	slot := service.PictureSlot{Arena: c.Param("arena"), Piece: c.PostForm("remove"), Shared: c.PostForm("shared") != ""}
	if slot.Piece != "" {
		return done(c, s.svc.RemovePicture(ctx, slot), back, "")
	}
	files := uploads(c)["pictures"]
	if len(files) == 0 {
		return &service.Error{Status: http.StatusUnprocessableEntity, Message: "choose one picture or more"}
	}
	for _, header := range files {
		if err := s.setPicture(ctx, slot, header); err != nil {
			return err
		}
	}
	return done(c, nil, back, "The art is in place.")
}

func (s *site) setPicture(ctx context.Context, slot service.PictureSlot, header *multipart.FileHeader) error {
	slot.Piece = strings.NewReplacer(" ", "-", "_", "-").Replace(strings.TrimSuffix(header.Filename, path.Ext(header.Filename)))
	data, err := service.ReadPart(header)
	if err == nil {
		err = s.svc.SetPicture(ctx, slot, data)
	}
	if status, message := service.Explain(err); err != nil && status < http.StatusInternalServerError {
		return &service.Error{Status: status, Message: fmt.Sprintf("the file %.60s: %s", header.Filename, message)}
	}
	return err
}

func (s *site) table(c *gin.Context) error {
	l := newLoader(c)
	table := load(l, s.svc.Table, pathID(c))
	data := gin.H{"Table": table, "Arena": load(l, s.svc.Arena, table.Arena)}
	if l.err != nil {
		return l.err
	}
	api, here := "/api/v1"+address("tables", table.ID), address("tables", table.ID)
	view := player.View{Art: artAddress(table.Arena)}
	for _, seat := range table.Seats {
		view.Match.Header.Seats = append(view.Match.Header.Seats, seat.Name)
	}
	switch _, paused := c.GetQuery("paused"); {
	case table.Status == wire.Finished:
		view.Src = api + "/frames"
		data["Board"], l.err = view.HTML()
	case table.Status == wire.Playable && !paused && c.Request.Method == http.MethodGet:
		data["Board"], l.err = player.Seat{View: view, Number: table.Seat, Table: api, After: here + "?paused", Steers: table.Seats[table.Seat].RobotID != 0}.HTML()
	}
	return s.show(c, l, "table", data)
}
