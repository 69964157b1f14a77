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

// AwaitReferee waits for the build of an upload's referee.
func (c *Client) AwaitReferee(ctx context.Context, upload wire.GameVersion) (wire.GameVersion, error) {
	_, err := poll(ctx, c, wire.List[wire.GameVersion]{}, get("/games/%s/versions", url.PathEscape(upload.Game)), "", func(versions wire.List[wire.GameVersion]) bool {
		for _, v := range versions.Items {
			if v.Version == upload.Version {
				upload = v
			}
		}
		return upload.Build != wire.Pending
	})
	return upload, err
}

// GameFolder fetches a zip of a custom game's latest version.
func (c *Client) GameFolder(ctx context.Context, game string) ([]byte, error) {
	return c.send(ctx, get("/games/%s/folder", url.PathEscape(game)))
}
