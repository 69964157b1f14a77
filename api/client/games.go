package client

import (
	"bytes"
	"context"
	"errors"
	"mime/multipart"
	"net/http"
	"net/url"
	"strconv"

	"github.com/ringside-judge/ringside/api/wire"
)

// UploadGame sends a zip of a game's folder. Public opens a new game's arena to everyone.
func (c *Client) UploadGame(ctx context.Context, archive []byte, public bool) (wire.GameVersion, error) {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	file, err := form.CreateFormFile("game", "game.zip")
	if err == nil {
		_, err = file.Write(archive)
	}
	if err = errors.Join(err, form.WriteField("public", strconv.FormatBool(public)), form.Close()); err != nil {
		return wire.GameVersion{}, err
	}
	return call[wire.GameVersion](ctx, c, request{method: http.MethodPost, path: "/games", contentType: form.FormDataContentType(), body: body.Bytes()})
}

// GameFolder fetches a zip of a custom game's latest version.
func (c *Client) GameFolder(ctx context.Context, game string) ([]byte, error) {
	return c.send(ctx, get("/games/%s/folder", url.PathEscape(game)))
}
