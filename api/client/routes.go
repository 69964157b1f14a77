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

	"github.com/ringside-judge/ringside/api/wire"
)

// Upload is a robot's source on its way to an arena.
type Upload struct {
	Arena, Name string
	Filename    string
	Content     []byte
	// Draft keeps the robot off the ladder: it is only built.
	Draft bool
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
	r := request{method: http.MethodPost, path: "/robots", contentType: form.FormDataContentType(), body: body.Bytes()}
	if u.Draft {
		r.path = "/drafts"
	}
	return call[wire.Robot](ctx, c, r)
}

// AwaitRobot waits for a robot's build and, unless it is a draft, its trial.
func (c *Client) AwaitRobot(ctx context.Context, robot wire.Robot) (wire.Robot, error) {
	return poll(ctx, c, robot, get("/robots/%d", robot.ID), func(r wire.Robot) bool { return r.Status != wire.Pending })
}

// Arena fetches an arena's game, settings and languages.
func (c *Client) Arena(ctx context.Context, name string) (wire.Arena, error) {
	return call[wire.Arena](ctx, c, get("/arenas/%s", url.PathEscape(name)))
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
	for cursor := new(""); cursor != nil; {
		page, err := call[wire.List[wire.Match]](ctx, c, get("/matches?series=%d&limit=%d&cursor=%s", series, wire.MaxLimit, url.QueryEscape(*cursor)))
		if err != nil {
			return err
		}
		for _, match := range page.Items {
			if !visit(match) {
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

// AwaitRegression shows each state of a run to watch, and returns the last one that it saw, even with an error.
func (c *Client) AwaitRegression(ctx context.Context, run wire.Regression, watch func(wire.Regression)) (wire.Regression, error) {
	return poll(ctx, c, run, get("/regressions/%d", run.ID), func(r wire.Regression) bool {
		watch(r)
		return r.Status != wire.Running
	})
}

// CancelRegression stops a run.
func (c *Client) CancelRegression(ctx context.Context, id int64) (wire.Regression, error) {
	return call[wire.Regression](ctx, c, request{method: http.MethodPost, path: fmt.Sprintf("/regressions/%d/cancel", id)})
}
