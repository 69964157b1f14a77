package sandbox

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/docker/docker/client"
)

func TestRemovalOutlastsAWaitThatDockerLoses(t *testing.T) {
	t.Parallel()
	var waits atomic.Int64
	engine := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Method == http.MethodDelete:
			w.WriteHeader(http.StatusConflict)
		case waits.Add(1) == 1:
			w.(http.Flusher).Flush()
			<-r.Context().Done()
		default:
			w.WriteHeader(http.StatusNotFound)
		}
	}))
	defer engine.Close()
	docker, err := client.NewClientWithOpts(client.WithHost("tcp://" + engine.Listener.Addr().String()))
	if err != nil {
		t.Fatal(err)
	}
	h := &host{docker: docker, log: slog.New(slog.DiscardHandler)}
	if err := h.remove("leaving"); err != nil || waits.Load() < 2 {
		t.Errorf("after %d waits: %v", waits.Load(), err)
	}
}
