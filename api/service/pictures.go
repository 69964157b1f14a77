package service

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"image"
	_ "image/gif" // an upload's formats
	_ "image/jpeg"
	"image/png"
	"net/http"
	"slices"
	"strings"

	_ "golang.org/x/image/bmp"
	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/suggest"
	"github.com/ringside-judge/ringside/store"
)

// The limits of piece art: an upload's bytes and side, and the side that is kept.
const (
	MaxPicture     = 8 << 20
	maxPictureSide = 4096
	keptSide       = 128
)

// Pictures lists an arena's piece art, and then the caller's own, which wins.
func (s *Service) Pictures(ctx context.Context, arenaName string) ([]wire.Picture, error) {
	arena, err := s.arena(ctx, arenaName)
	if err != nil {
		return nil, err
	}
	rows, err := s.store.Pictures(ctx, arena.ID, CallerOf(ctx).ID)
	return each(rows, func(p store.Picture) wire.Picture {
		return wire.Picture{Piece: p.Piece, Own: p.UserID != 0, URL: "data:image/png;base64," + base64.StdEncoding.EncodeToString(p.PNG)}
	}), err
}

// PictureSlot names a picture: the caller's own, or with Shared the arena's.
type PictureSlot struct {
	Arena  string `path:"name"`
	Piece  string `path:"piece"`
	Shared bool   `query:"shared" doc:"For everybody in the arena, which takes an admin or an organiser."`
}

func (s *Service) pictureSlot(ctx context.Context, slot PictureSlot) (store.Picture, error) {
	v, arena, err := s.inArena(ctx, slot.Arena)
	if err = cmp.Or(NeedUser(ctx), err); err != nil {
		return store.Picture{}, err
	}
	picture := store.Picture{ArenaID: arena.ID, Piece: strings.ToLower(slot.Piece)}
	if slot.Shared {
		err = v.needOrganiser(ctx, arena.ID)
	} else {
		picture.UserID, err = CallerOf(ctx).ID, needAction(ctx, wire.ActionPlay, arena.ID)
	}
	game, unknown := s.store.Game(ctx, arena.Game)
	if err = cmp.Or(err, unknown); err != nil {
		return picture, err
	}
	switch info := game.Info(); {
	case len(info.Pieces) == 0:
		return picture, invalid("%s has no piece art", info.Title)
	case !slices.Contains(info.Pieces, picture.Piece):
		return picture, invalid("%v", suggest.Unknown("piece", slot.Piece, info.Pieces))
	}
	return picture, take(ctx, s.limits.changes, CallerOf(ctx).Name, "changes")
}

// SetPicture keeps nothing of an upload but its pixels.
func (s *Service) SetPicture(ctx context.Context, slot PictureSlot, upload []byte) error {
	picture, err := s.pictureSlot(ctx, slot)
	if err != nil {
		return err
	}
	defer s.unpack()()
	if picture.PNG, err = redraw(upload); err == nil {
		err = s.store.SavePicture(ctx, picture)
	}
	if err == nil && slot.Shared {
		s.audit(ctx, "set piece art", "arena "+slot.Arena, picture.Piece)
	}
	return err
}

// RemovePicture brings back the art that a picture covered.
func (s *Service) RemovePicture(ctx context.Context, slot PictureSlot) error {
	picture, err := s.pictureSlot(ctx, slot)
	if err == nil {
		err = s.store.DeletePicture(ctx, picture)
	}
	if err == nil && slot.Shared {
		s.audit(ctx, "remove piece art", "arena "+slot.Arena, picture.Piece)
	}
	return err
}

func redraw(upload []byte) ([]byte, error) {
	if len(upload) > MaxPicture {
		return nil, refuse(http.StatusRequestEntityTooLarge, "the picture is over the limit of %d MiB", MaxPicture>>20)
	}
	config, _, err := image.DecodeConfig(bytes.NewReader(upload))
	if err != nil {
		return nil, invalid("the file is not a PNG, JPEG, GIF, BMP or WebP picture")
	}
	side := max(config.Width, config.Height)
	if side > maxPictureSide || min(config.Width, config.Height) < 1 {
		return nil, invalid("the picture has %d by %d pixels, want 1 to %d a side", config.Width, config.Height, maxPictureSide)
	}
	original, _, err := image.Decode(bytes.NewReader(upload))
	if err != nil {
		return nil, invalid("the picture is damaged: %v", err)
	}
	fit := func(length int) int { return max(1, length*min(side, keptSide)/side) }
	small := image.NewRGBA(image.Rect(0, 0, fit(config.Width), fit(config.Height)))
	draw.BiLinear.Scale(small, small.Bounds(), original, original.Bounds(), draw.Src, nil)
	var out bytes.Buffer
	err = png.Encode(&out, small)
	return out.Bytes(), err
}
