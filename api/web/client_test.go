package web_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/driver"
	"github.com/ringside-judge/ringside/internal/testenv/browser"
)

const password = "correct horse battery"

// send makes one request, and follows no redirect.
func (s *server) send(t *testing.T, token, method, path, contentType string, body []byte) (status int, location string, answer []byte) {
	t.Helper()
	request := must(http.NewRequestWithContext(t.Context(), method, s.url+path, bytes.NewReader(body)))
	request.Header.Set("Content-Type", contentType)
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	check(t, err)
	defer func() { check(t, response.Body.Close()) }()
	return response.StatusCode, response.Header.Get("Location"), must(io.ReadAll(response.Body))
}

func (s *server) as(token string) driver.Driver { return driver.Driver{URL: s.url, Token: token} }

// call sets a scene through the REST API.
func call[T any](t *testing.T, s *server, token, route string, body any) (value T) {
	t.Helper()
	var encoded []byte
	if body != nil {
		encoded = must(json.Marshal(body))
	}
	method, path, _ := strings.Cut(route, " ")
	answer, err := s.as(token).Do(t.Context(), method, "/api/v1"+path, "application/json", bytes.NewReader(encoded))
	check(t, err)
	check(t, json.Unmarshal(answer, &value))
	return value
}

// played starts a series and returns its first match once all are over.
func (s *server) played(t *testing.T, user wire.NewUser, request wire.SeriesRequest) wire.Match {
	t.Helper()
	series := call[wire.Series](t, s, user.Token, "POST /series", request)
	_, err := s.as(user.Token).Ended(t.Context(), series.ID)
	check(t, err)
	return call[wire.List[wire.Match]](t, s, user.Token, fmt.Sprint("GET /matches?series=", series.ID), nil).Items[0]
}

func (s *server) newUser(t *testing.T, name string) wire.NewUser {
	t.Helper()
	return call[wire.NewUser](t, s, s.admin.Token, "POST /users", wire.UserRequest{Name: name})
}

func (s *server) resetLink(t *testing.T, user wire.NewUser) string {
	t.Helper()
	return call[wire.Link](t, s, s.admin.Token, fmt.Sprintf("POST /users/%d/reset", user.ID), nil).URL
}

// signIn opens a tab and signs in as a user does who was sent a password link.
func (s *server) signIn(t *testing.T, user wire.NewUser) *browser.Tab {
	t.Helper()
	tab := browser.Open(t, s.url)
	tab.Go(s.resetLink(t, user))
	tab.Fill("[name=password]", password)
	tab.Follow("button", "Set it and sign in")
	tab.See(".who", user.Name)
	return tab
}

// upload sends Python source to /robots or /drafts, and waits for its verdict.
func (s *server) upload(t *testing.T, user wire.NewUser, kind, name, code string) wire.Robot {
	t.Helper()
	robot, err := s.as(user.Token).Upload(t.Context(), "/"+kind, name, "robot.py", []byte(code))
	check(t, err)
	robot, err = s.as(user.Token).Judged(t.Context(), robot.ID)
	check(t, err)
	return robot
}

func (s *server) champion(t *testing.T) wire.Robot {
	t.Helper()
	return call[wire.List[wire.Standing]](t, s, "", "GET /arenas/fruitwar/leaderboard", nil).Items[0].Robot
}
