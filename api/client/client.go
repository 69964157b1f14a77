// Package client talks to a Ringside server, and rides out its restarts.
package client

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/terminal"
)

const (
	prefix      = "/api/v1"
	maxResponse = 256 << 20
)

// Client is one user's connection to one server. It is for one goroutine.
type Client struct {
	// URL is the server's address, with no final slash.
	URL     string
	token   string
	http    *http.Client
	notices io.Writer
	// A server that has never answered is more likely mistyped than restarting, so it gets less patience.
	patience, firstPatience time.Duration
	answered                bool
}

// New checks the address. The client writes to notices when it has to wait for the server.
func New(address, token string, notices io.Writer) (*Client, error) {
	address, token = strings.TrimSuffix(strings.TrimRight(strings.TrimSpace(address), "/"), prefix), strings.TrimSpace(token)
	if u, err := url.Parse(address); err != nil || u.Host == "" || (u.Scheme != "http" && u.Scheme != "https") {
		return nil, fmt.Errorf("RINGSIDE_URL is %q, want a server's address such as http://127.0.0.1:8080", address)
	}
	if strings.ContainsFunc(token, unicode.IsControl) {
		return nil, errors.New("RINGSIDE_TOKEN holds a line break or another control character: copy the token again")
	}
	return &Client{
		URL: address, token: token, notices: notices,
		patience: 5 * time.Minute, firstPatience: 20 * time.Second,
		http: &http.Client{
			Timeout: 2 * time.Minute,
			// Following one would turn an upload into a GET.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}, nil
}

type request struct {
	method, path string
	contentType  string
	body         []byte
	// key is the idempotency key. The default is a new one.
	key string
}

// setback is a failure that may pass.
type setback struct {
	error
	wait time.Duration
}

func call[T any](ctx context.Context, c *Client, r request) (value T, err error) {
	body, err := c.send(ctx, r)
	if err == nil && json.Unmarshal(body, &value) != nil {
		err = fmt.Errorf("%s does not answer as a Ringside server does: check RINGSIDE_URL", c.URL)
	}
	return value, err
}

func get(format string, args ...any) request {
	return request{method: http.MethodGet, path: fmt.Sprintf(format, args...)}
}

// send repeats a request until it is answered. Each try carries the same key, so it takes effect once.
func (c *Client) send(ctx context.Context, r request) ([]byte, error) {
	key, began := cmp.Or(r.key, rand.Text()), time.Now()
	for try := 0; ; try++ {
		body, err := c.try(ctx, r, key)
		var again *setback
		if !errors.As(err, &again) || ctx.Err() != nil {
			return body, cmp.Or(ctx.Err(), err)
		}
		patience := c.firstPatience
		if c.answered {
			patience = c.patience
		}
		wait := max(again.wait, 50*time.Millisecond<<min(try, 5))
		if time.Since(began)+wait > patience {
			return nil, again.error
		}
		if try == 0 {
			_, _ = fmt.Fprintf(c.notices, "%s\nTrying again for up to %s...\n", terminal.Line(again.Error()), patience)
		}
		if err := sleep(ctx, wait); err != nil {
			return nil, err
		}
	}
}

func (c *Client) try(ctx context.Context, r request, key string) ([]byte, error) {
	req, err := http.NewRequestWithContext(ctx, r.method, c.URL+prefix+r.path, bytes.NewReader(r.body))
	if err != nil {
		return nil, err
	}
	if c.token != "" {
		req.Header.Set("Authorization", "Bearer "+c.token)
	}
	if r.body != nil {
		req.Header.Set("Content-Type", r.contentType)
		req.Header.Set("Idempotency-Key", key)
	}
	response, err := c.http.Do(req)
	if err != nil {
		return nil, c.unreachable(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxResponse+1))
	if err != nil {
		return nil, c.unreachable(err)
	}
	if len(body) > maxResponse {
		return nil, fmt.Errorf("the answer from %s is over the limit of %d MiB", c.URL, maxResponse>>20)
	}
	if response.StatusCode < http.StatusMultipleChoices {
		c.answered = true
		return body, nil
	}
	return nil, c.refusal(response, body)
}

func (c *Client) unreachable(err error) error {
	err = fmt.Errorf("cannot reach %s: %w", c.URL, cmp.Or(errors.Unwrap(err), err))
	mistaken := errors.As(err, new(*net.DNSError)) || errors.As(err, new(*tls.CertificateVerificationError)) || errors.Is(err, http.ErrSchemeMismatch)
	if mistaken && !c.answered {
		return err
	}
	return &setback{error: err}
}

func (c *Client) refusal(response *http.Response, body []byte) error {
	problem := &wire.Problem{}
	if json.Unmarshal(body, problem) != nil || problem.Detail == "" {
		problem.Detail = fmt.Sprintf("%s answered %s: check RINGSIDE_URL", c.URL, response.Status)
	}
	problem.Status = response.StatusCode
	seconds, noDelay := strconv.Atoi(response.Header.Get("Retry-After"))
	switch status := response.StatusCode; {
	case status < http.StatusBadRequest:
		return fmt.Errorf("%s redirects to %s: check RINGSIDE_URL", c.URL, response.Header.Get("Location"))
	case status == http.StatusUnauthorized:
		return fmt.Errorf("%w (set RINGSIDE_TOKEN to an API token of yours from %s)", problem, c.URL)
	case status >= http.StatusInternalServerError && status != http.StatusInsufficientStorage, status == http.StatusTooManyRequests && noDelay == nil:
		return &setback{error: problem, wait: time.Duration(seconds) * time.Second}
	default:
		return problem
	}
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
