package client

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/judge/source"
)

// Upload is a robot's source on its way to an arena.
type Upload struct {
	Arena, Name string
	Filename    string
	Content     []byte
	// Draft keeps the robot off the ladder: it is only built.
	Draft bool
	// Key, if set, makes a later upload with the same key return this one's robot.
	Key string
}

// Submit uploads a robot. It comes back pending.
func (c *Client) Submit(ctx context.Context, u Upload) (wire.Robot, error) {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	file, err := form.CreateFormFile("source", u.Filename)
	if err == nil {
		_, err = file.Write(u.Content)
	}
	if err = errors.Join(err, form.WriteField("arena", u.Arena), form.WriteField("name", u.Name), form.Close()); err != nil {
		return wire.Robot{}, err
	}
	r := request{method: http.MethodPost, path: "/robots", contentType: form.FormDataContentType(), body: body.Bytes(), key: u.Key}
	if u.Draft {
		r.path = "/drafts"
	}
	return call[wire.Robot](ctx, c, r)
}

// Refused says whether an upload failed for what it holds, rather than for how it was sent.
func Refused(err error) bool {
	aboutContent := []int{http.StatusBadRequest, http.StatusConflict, http.StatusRequestEntityTooLarge, http.StatusUnsupportedMediaType, http.StatusUnprocessableEntity}
	var problem *wire.Problem
	return errors.As(err, new(*source.Error)) || errors.As(err, &problem) && slices.Contains(aboutContent, problem.Status)
}

// OwnRobots visits the caller's robots in an arena.
func (c *Client) OwnRobots(ctx context.Context, arena string, visit func(wire.Robot)) error {
	me, err := call[struct{ ID int64 }](ctx, c, get("/me"))
	if err != nil {
		return err
	}
	return pages(ctx, c, fmt.Sprintf("/robots?arena=%s&owner=%d", url.QueryEscape(arena), me.ID), func(r wire.Robot) bool { visit(r); return true })
}

// Robot fetches a robot.
func (c *Client) Robot(ctx context.Context, id int64) (wire.Robot, error) {
	return call[wire.Robot](ctx, c, get("/robots/%d", id))
}

// Arena fetches an arena's game, settings and languages.
func (c *Client) Arena(ctx context.Context, name string) (wire.Arena, error) {
	return call[wire.Arena](ctx, c, get("/arenas/%s", url.PathEscape(name)))
}

// Match fetches a match.
func (c *Client) Match(ctx context.Context, id int64) (wire.Match, error) {
	return call[wire.Match](ctx, c, get("/matches/%d", id))
}

// Replay fetches a match's replay file.
func (c *Client) Replay(ctx context.Context, match int64) ([]byte, error) {
	return c.send(ctx, get("/matches/%d/replay", match))
}

// Transcript fetches what one seat of a match saw and said.
func (c *Client) Transcript(ctx context.Context, match int64, seat int) ([]byte, error) {
	return c.send(ctx, get("/matches/%d/transcripts/%d", match, seat))
}

// Matches visits the matches of a series, until visit returns false.
func (c *Client) Matches(ctx context.Context, series int64, visit func(wire.Match) bool) error {
	return pages(ctx, c, fmt.Sprintf("/matches?series=%d", series), visit)
}

// pages visits the items of a list whose address has a query, until visit returns false.
func pages[T any](ctx context.Context, c *Client, address string, visit func(T) bool) error {
	for cursor := new(""); cursor != nil; {
		page, err := call[wire.List[T]](ctx, c, get("%s&limit=%d&cursor=%s", address, wire.MaxLimit, url.QueryEscape(*cursor)))
		if err != nil {
			return err
		}
		for _, item := range page.Items {
			if !visit(item) {
				return nil
			}
		}
		cursor = page.Next
	}
	return nil
}

// StartRegression starts a run on the server.
func (c *Client) StartRegression(ctx context.Context, r wire.RegressionRequest) (wire.Regression, error) {
	body, err := json.Marshal(r)
	if err != nil {
		return wire.Regression{}, err
	}
	return call[wire.Regression](ctx, c, request{method: http.MethodPost, path: "/regressions", contentType: "application/json", body: body})
}

// CancelRegression stops a run.
func (c *Client) CancelRegression(ctx context.Context, id int64) (wire.Regression, error) {
	return call[wire.Regression](ctx, c, request{method: http.MethodPost, path: fmt.Sprintf("/regressions/%d/cancel", id)})
}
