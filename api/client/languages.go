package client

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/judge/source"
)

// Languages are the built-in ones, with the server's own kit wherever an arena's differs. Kits are kept under cacheDir.
func (c *Client) Languages(ctx context.Context, arena wire.Arena, cacheDir string) (*images.Set, error) {
	list, err := call[wire.List[wire.Language]](ctx, c, get("/languages"))
	if err != nil {
		return nil, err
	}
	wanted := slices.DeleteFunc(list.Items, func(l wire.Language) bool {
		own, known := images.Builtin().Get(l.Name)
		return known && own.Hash == l.Hash || len(arena.Languages) > 0 && !slices.Contains(arena.Languages, l.Name)
	})
	if len(wanted) == 0 {
		return images.Builtin(), nil
	}
	dir := filepath.Join(cacheDir, fmt.Sprintf("languages-%.8x", sha256.Sum256(fmt.Append(nil, c.URL, wanted))))
	if _, err := os.Stat(dir); err != nil {
		if err := c.fetchKits(ctx, wanted, dir); err != nil {
			return nil, err
		}
	}
	return images.Load(dir)
}

func (c *Client) fetchKits(ctx context.Context, languages []wire.Language, dir string) error {
	if err := os.MkdirAll(filepath.Dir(dir), 0o700); err != nil {
		return err
	}
	partial, err := os.MkdirTemp(filepath.Dir(dir), "partial-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(partial)
	for _, language := range languages {
		if err := c.fetchKit(ctx, language.Name, partial); err != nil {
			return fmt.Errorf("fetch the language %s: %w", language.Name, err)
		}
	}
	if err := os.Rename(partial, dir); !errors.Is(err, fs.ErrExist) { // another command may have been first
		return err
	}
	return nil
}

func (c *Client) fetchKit(ctx context.Context, name, dir string) error {
	packed, err := c.send(ctx, get("/languages/%s/kit", url.PathEscape(name)))
	if err != nil {
		return err
	}
	kit, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return err
	}
	var size uint64
	for _, file := range kit.File {
		size += min(file.UncompressedSize64, source.MaxBytes+1)
		if size > source.MaxBytes || !filepath.IsLocal(name) || !file.Mode().IsRegular() && !file.Mode().IsDir() {
			return fmt.Errorf("its kit is not a plain folder of at most %d MiB", source.MaxBytes>>20)
		}
	}
	return os.CopyFS(filepath.Join(dir, name), kit)
}
