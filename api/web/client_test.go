package web_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/ringside-judge/ringside/api/wire"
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

func decode[T any](t *testing.T, s *server, token, route, contentType string, body []byte) (value T) {
	t.Helper()
	method, path, _ := strings.Cut(route, " ")
	status, _, answer := s.send(t, token, method, "/api/v1"+path, contentType, body)
	if status >= http.StatusMultipleChoices {
		t.Fatalf("%s: %d %s", route, status, answer)
	}
	check(t, json.Unmarshal(answer, &value))
	return value
}

// call sets a scene through the REST API.
func call[T any](t *testing.T, s *server, token, route string, body any) T {
	t.Helper()
	var encoded []byte
	if body != nil {
		encoded = must(json.Marshal(body))
	}
	return decode[T](t, s, token, route, "application/json", encoded)
}

func await[T any](t *testing.T, s *server, token, route string, done func(T) bool) T {
	t.Helper()
	for deadline := time.Now().Add(10 * time.Minute); ; time.Sleep(50 * time.Millisecond) { // an image may have to be built
		value := call[T](t, s, token, route, nil)
		if done(value) {
			return value
		}
		if time.Now().After(deadline) {
			t.Fatalf("%s still gives %+v", route, value)
		}
	}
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
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for field, value := range map[string]string{"arena": "fruitwar", "name": name, "language": "python", "source": code} {
		check(t, form.WriteField(field, value))
	}
	check(t, form.Close())
	robot := decode[wire.Robot](t, s, user.Token, "POST /"+kind, form.FormDataContentType(), body.Bytes())
	return await(t, s, user.Token, fmt.Sprint("GET /robots/", robot.ID), func(r wire.Robot) bool { return r.Status != wire.Pending })
}

// leaderboard waits for the first robot on it.
func (s *server) leaderboard(t *testing.T) []wire.Standing {
	t.Helper()
	return await(t, s, "", "GET /arenas/fruitwar/leaderboard", func(list wire.List[wire.Standing]) bool { return len(list.Items) > 0 }).Items
}
