package client

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/ringside-judge/ringside/api/wire"
)

func clientOf(t *testing.T, handler http.HandlerFunc) *Client {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	c, err := New(server.URL+"/api/v1/ \r\n", "token\n", io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestAnUploadRidesOutARestartUnderOneKey(t *testing.T) {
	var mu sync.Mutex
	var keys []string
	c := clientOf(t, func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		switch keys = append(keys, r.Header.Get("Idempotency-Key")); len(keys) {
		case 1:
			panic(http.ErrAbortHandler)
		case 2:
			w.WriteHeader(http.StatusBadGateway)
		default:
			_, _ = io.WriteString(w, `{"name":"`+r.FormValue("name")+`"}`)
		}
	})
	robot, err := c.Submit(t.Context(), Upload{Name: "Plum", Filename: "a.c"})
	if err != nil || robot.Name != "Plum" || len(keys) != 3 || keys[0] == "" || keys[0] != keys[2] {
		t.Errorf("got %+v, %v, with the keys %q", robot, err, keys)
	}
}

func TestRefusalsAreExplained(t *testing.T) {
	for status, want := range map[int]string{200: "check RINGSIDE_URL", 301: "redirects", 401: "set RINGSIDE_TOKEN", 404: "404 Not Found", 503: "503"} {
		c := clientOf(t, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) })
		c.firstPatience = 0
		_, err := c.Arena(t.Context(), "fruitwar")
		if err == nil || !strings.Contains(err.Error(), want) || errors.As(err, new(*wire.Problem)) != (status >= 400) {
			t.Errorf("%d: got %v, want %q", status, err, want)
		}
	}
}

func TestWhatWaitingCannotMendIsNotTriedAgain(t *testing.T) {
	var tries atomic.Int32
	c := clientOf(t, func(w http.ResponseWriter, _ *http.Request) {
		tries.Add(1)
		http.Error(w, `{"detail":"the disk is full"}`, http.StatusInsufficientStorage)
	})
	if _, err := c.Submit(t.Context(), Upload{}); err == nil || err.Error() != "the disk is full" || tries.Load() != 1 {
		t.Errorf("got %v after %d tries", err, tries.Load())
	}
	if _, err := New(c.URL, "half\nof a token", io.Discard); err == nil {
		t.Error("a token of two lines was taken")
	}
}
