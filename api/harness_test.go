package api

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/testenv/testdb"
	"github.com/ringside-judge/ringside/store"
	"github.com/ringside-judge/ringside/store/storetest"
)

func TestMain(m *testing.M) { testdb.Main(m) }

const (
	adminToken = "the-first-admin's-token"
	password   = "correct horse"
)

var check = storetest.Check

// site is a server with no judge: tests write results into its store themselves.
type site struct {
	*Server
	t             *testing.T
	url           string
	store         *store.Store
	nobody, admin *client
	serial        int
}

func newSite(t *testing.T, database *store.Store, options ...func(*Config)) *site {
	t.Helper()
	listener := httptest.NewUnstartedServer(nil)
	s := &site{t: t, url: "http://" + listener.Listener.Addr().String(), store: database}
	config := Config{AdminToken: adminToken, Config: service.Config{Store: database, PublicURL: s.url, Log: slog.New(slog.NewTextHandler(t.Output(), nil))}}
	for _, option := range options {
		option(&config)
	}
	var err error
	s.Server, err = New(t.Context(), config)
	check(t, err)
	listener.Config.Handler = s.Server
	listener.Start()
	t.Cleanup(listener.Close)
	s.nobody, s.admin = s.client(""), s.client(adminToken)
	return s
}

func sqliteSite(t *testing.T, options ...func(*Config)) *site {
	t.Helper()
	return newSite(t, storetest.Open(t, ""), options...)
}

// eachSite runs a test on both databases.
func eachSite(t *testing.T, test func(*testing.T, *site)) {
	storetest.Each(t, func(t *testing.T, database *store.Store) { test(t, newSite(t, database)) })
}

// client is one caller. It follows no redirects.
type client struct {
	wire.User
	site   *site
	header http.Header
	http   http.Client
}

func (s *site) client(token string) *client {
	c := &client{site: s, header: http.Header{}}
	c.http.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	if token != "" {
		c.header.Set("Authorization", "Bearer "+token)
	}
	return c
}

// browser keeps cookies.
func (s *site) browser() *client {
	c := s.client("")
	c.http.Jar, _ = cookiejar.New(nil)
	return c
}

func (s *site) unique(word string) string {
	s.serial++
	return fmt.Sprint(word, s.serial)
}

func (s *site) user() *client {
	s.t.Helper()
	made := call[wire.NewUser](s.admin, "POST /users", wire.UserRequest{Name: s.unique("user")})
	c := s.client(made.Token)
	c.User = made.User
	return c
}

// with is the same caller sending one more header.
func (c *client) with(name, value string) *client {
	other := *c
	other.header = c.header.Clone()
	other.header.Set(name, value)
	return &other
}

// form is a multipart body. The field "file" names the file that "source" is sent as.
type form map[string]string

func encode(t *testing.T, body any) (io.Reader, string) {
	var data bytes.Buffer
	switch body := body.(type) {
	case nil:
		return nil, ""
	case string:
		return strings.NewReader(body), "application/x-www-form-urlencoded" // as curl -d sends it
	case form:
		w := multipart.NewWriter(&data)
		for name, value := range body {
			if (name == "source" || name == "game") && body["file"] != "" {
				part, _ := w.CreateFormFile(name, body["file"])
				_, _ = io.WriteString(part, value)
			} else {
				check(t, w.WriteField(name, value))
			}
		}
		check(t, w.Close())
		return &data, w.FormDataContentType()
	default:
		check(t, json.NewEncoder(&data).Encode(body))
		return &data, "application/json"
	}
}

// open sends a request. A route's path is under /api/v1 unless it is a whole URL.
func (c *client) open(route string, body any) *http.Response {
	t := c.site.t
	t.Helper()
	method, address, _ := strings.Cut(route, " ")
	if strings.HasPrefix(address, "/") {
		address = c.site.url + prefix + address
	}
	reader, contentType := encode(t, body)
	request, err := http.NewRequestWithContext(t.Context(), method, address, reader)
	check(t, err)
	request.Header = c.header.Clone()
	request.Header.Set("Content-Type", contentType)
	response, err := c.http.Do(request)
	check(t, err)
	return response
}

type reply struct {
	status int
	header http.Header
	body   string
}

func (c *client) do(route string, body any) reply {
	c.site.t.Helper()
	response := c.open(route, body)
	data, err := io.ReadAll(response.Body)
	check(c.site.t, err)
	check(c.site.t, response.Body.Close())
	return reply{response.StatusCode, response.Header, string(data)}
}

func (c *client) ok(route string, body any) reply {
	c.site.t.Helper()
	r := c.do(route, body)
	if r.status >= http.StatusMultipleChoices {
		c.site.t.Fatalf("%s: %d %s", route, r.status, r.body)
	}
	return r
}

func call[T any](c *client, route string, body any) (out T) {
	c.site.t.Helper()
	check(c.site.t, json.Unmarshal([]byte(c.ok(route, body).body), &out))
	return out
}

// refused expects a problem document that mentions the cause.
func (c *client) refused(route string, body any, status int, cause string) reply {
	c.site.t.Helper()
	r := c.do(route, body)
	var problem wire.Problem
	_ = json.Unmarshal([]byte(r.body), &problem)
	if r.status != status || problem.Status != status || !strings.Contains(problem.Detail, cause) || r.header.Get("Content-Type") != "application/problem+json" {
		c.site.t.Errorf("%s: got %d %s %.300s, want %d about %q", route, r.status, r.header.Get("Content-Type"), r.body, status, cause)
	}
	return r
}

// all follows a list's cursors to its end.
func all[T any](c *client, path string) (items []T) {
	c.site.t.Helper()
	for cursor := new(""); cursor != nil; {
		page := call[wire.List[T]](c, "GET "+path+"&cursor="+*cursor, nil)
		items, cursor = append(items, page.Items...), page.Next
	}
	return items
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if g, w := fmt.Sprintf("%+v", got), fmt.Sprintf("%+v", want); g != w {
		t.Errorf("%s: got %s, want %s", what, g, w)
	}
}

var f = fmt.Sprintf
