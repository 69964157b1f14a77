package api

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/store/storetest"
)

// FuzzRequests sends one parameter, query and body to every route and page, and wants no failure of the server.
func FuzzRequests(f *testing.F) {
	var log strings.Builder
	server, err := New(f.Context(), Config{AdminToken: adminToken, Config: service.Config{
		Store: storetest.Open(f, ""), PublicURL: "http://example.com", Log: slog.New(slog.NewTextHandler(&log, nil)),
	}})
	check(f, err)
	f.Add("fruitwar", "limit=1&cursor=1_2_1500.5", `{"title":"T","seats":2,"settings":{"rounds":"9"},"languages":["c"],"rating":"aps"}`)
	f.Add("1", "cursor=7&status=running&search=a&next=/x", `{"robots":[1,1],"games":2,"seed":3}`)
	f.Add("delivery", "language=c&from=1", "title=T&days=1e2&uses=3&setting.money=5")
	f.Add("2", "arena=tanks&name=x", `{"name":"Zoë","expires_at":"2090-01-01T00:00:00Z","actions":["play"]}`)
	parameter := regexp.MustCompile(`[:*]\w+`)
	// A stream never ends, a download is slow, and the admin must keep their token.
	skipped := regexp.MustCompile(`/(events|kit|swagger.*|:id/revoke|tokens/:id)$`)
	f.Fuzz(func(t *testing.T, value, query, body string) {
		for _, route := range server.router.Routes() {
			if skipped.MatchString(route.Path) {
				continue
			}
			request := httptest.NewRequestWithContext(t.Context(), route.Method, "/", strings.NewReader(body))
			request.URL = &url.URL{Path: parameter.ReplaceAllLiteralString(route.Path, strings.ReplaceAll(value, "/", "")), RawQuery: query}
			request.Header = http.Header{"Authorization": {"Bearer " + adminToken}, "Content-Type": {"application/x-www-form-urlencoded"}}
			answer := httptest.NewRecorder()
			if server.router.ServeHTTP(answer, request); answer.Code >= http.StatusInternalServerError {
				t.Fatalf("%s %s: status %d\n%s", route.Method, route.Path, answer.Code, &log)
			}
		}
	})
}
