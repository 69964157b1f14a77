package api

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humagin"
	"github.com/gin-gonic/gin"
	"github.com/klauspost/compress/gzhttp"

	"github.com/ringside-judge/ringside/api/service"
)

func TestADownloadThatBreaksOffDoesNotPassForWhole(t *testing.T) {
	configureLibraries()
	for _, sent := range []int{0, 10, 1 << 20} {
		router := gin.New()
		g := group{api: humagin.New(router, huma.DefaultConfig("test", "1")), log: slog.New(slog.DiscardHandler)}
		sendLarge(g, "application/zip", g.op("GET /file", anyone, "A file"), func(context.Context, *none) (service.LargeFile, error) {
			return service.LargeFile{Name: "a.zip", Write: func(w io.Writer) error {
				_, err := w.Write(make([]byte, sent))
				return errors.Join(err, errors.New("the database has gone"))
			}}, nil
		})
		server := httptest.NewServer(gzhttp.GzipHandler(router))
		response, err := http.Get(server.URL + prefix + "/file")
		if err == nil {
			_, err = io.ReadAll(response.Body)
			_ = response.Body.Close()
		}
		if server.Close(); err == nil {
			t.Errorf("after %d bytes, the client saw no error", sent)
		}
	}
}
