// Package driver uses a server through its REST API, for tests and benchmarks.
// Unlike the command line's client it repeats nothing, so every failure shows.
package driver

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"time"

	"github.com/ringside-judge/ringside/api/wire"
)

var client = &http.Client{Timeout: 2 * time.Minute, Transport: &http.Transport{MaxIdleConnsPerHost: 256, IdleConnTimeout: 10 * time.Second}}

// Driver is one user of one server.
type Driver struct {
	URL, Token string
	// Arena is where uploads go. The default is Fruit War's.
	Arena string
}

// Do sends a request to any path. A status of 400 or more is a *wire.Problem.
func (d Driver) Do(ctx context.Context, method, path, contentType string, body io.Reader) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, d.URL+path, body)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", contentType)
	if d.Token != "" {
		request.Header.Set("Authorization", "Bearer "+d.Token)
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if response.StatusCode >= http.StatusBadRequest {
		return nil, &wire.Problem{Status: response.StatusCode, Detail: fmt.Sprintf("%s %s: %s: %.300s", method, path, response.Status, answer)}
	}
	return answer, err
}

// Fetch gets any path.
func (d Driver) Fetch(ctx context.Context, format string, args ...any) ([]byte, error) {
	return d.Do(ctx, http.MethodGet, fmt.Sprintf(format, args...), "", nil)
}

func decode[T any](answer []byte, err error) (value T, _ error) {
	if err == nil && len(answer) > 0 {
		err = json.Unmarshal(answer, &value)
	}
	return value, err
}

// Get reads a path under /api/v1.
func Get[T any](ctx context.Context, d Driver, format string, args ...any) (T, error) {
	return decode[T](d.Fetch(ctx, "/api/v1"+format, args...))
}

// Post sends JSON to a path under /api/v1.
func Post[T any](ctx context.Context, d Driver, path string, body any) (T, error) {
	text, err := json.Marshal(body)
	if err != nil {
		return decode[T](nil, err)
	}
	return decode[T](d.Do(ctx, http.MethodPost, "/api/v1"+path, "application/json", bytes.NewReader(text)))
}

// Await reads a path under /api/v1 until done accepts it or ctx ends.
func Await[T any](ctx context.Context, d Driver, done func(T) bool, format string, args ...any) (T, error) {
	for {
		value, err := Get[T](ctx, d, format, args...)
		if err != nil || done(value) {
			return value, err
		}
		time.Sleep(25 * time.Millisecond)
	}
}

// Upload sends a Fruit War robot to "/robots" or "/drafts".
func (d Driver) Upload(ctx context.Context, path, name, file string, code []byte) (wire.Robot, error) {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	part, err := form.CreateFormFile("source", file)
	if err == nil {
		_, err = part.Write(code)
	}
	if err := errors.Join(err, form.WriteField("arena", cmp.Or(d.Arena, "fruitwar")), form.WriteField("name", name), form.Close()); err != nil {
		return wire.Robot{}, err
	}
	return decode[wire.Robot](d.Do(ctx, http.MethodPost, "/api/v1"+path, form.FormDataContentType(), &body))
}

// Judged waits for the end of a robot's build and trial.
func (d Driver) Judged(ctx context.Context, id int64) (wire.Robot, error) {
	return Await(ctx, d, func(r wire.Robot) bool { return r.Status != wire.Pending }, "/robots/%d", id)
}

// Enter uploads a robot and waits until it is active.
func (d Driver) Enter(ctx context.Context, name, file string, code []byte) (wire.Robot, error) {
	robot, err := d.Upload(ctx, "/robots", name, file, code)
	if err == nil {
		robot, err = d.Judged(ctx, robot.ID)
	}
	if err == nil && robot.Status != wire.Active {
		err = fmt.Errorf("%s is %s: %s %+v", name, robot.Status, robot.Log, robot.Fault)
	}
	return robot, err
}

// Ended waits for the end of a series.
func (d Driver) Ended(ctx context.Context, id int64) (wire.Series, error) {
	return Await(ctx, d, func(s wire.Series) bool { return s.Status != wire.Running }, "/series/%d", id)
}

// Matches lists all that a query such as "series=3" finds.
func (d Driver) Matches(ctx context.Context, query string) (matches []wire.Match, err error) {
	for cursor := new(""); cursor != nil && err == nil; {
		var page wire.List[wire.Match]
		page, err = Get[wire.List[wire.Match]](ctx, d, "/matches?%s&limit=1000&cursor=%s", query, *cursor)
		matches, cursor = append(matches, page.Items...), page.Next
	}
	return matches, err
}

// NewUser makes a user, which takes an admin.
func (d Driver) NewUser(ctx context.Context, name string) (Driver, error) {
	user, err := Post[wire.NewUser](ctx, d, "/users", wire.UserRequest{Name: name})
	return Driver{URL: d.URL, Token: user.Token}, err
}
