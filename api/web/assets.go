package web

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/ringside-judge/ringside/api/web/player"
	"github.com/ringside-judge/ringside/engine/games"
)

//go:embed static templates
var embedded embed.FS

// assets are the files under /static/VERSION/. The version is a hash of them all, so browsers keep them for good.
type assets struct {
	version string
	files   map[string][]byte
}

func loadAssets() (*assets, error) {
	const editor = "third_party/codemirror/"
	files := map[string][]byte{"site.css": player.Style(), "player.js": player.Script()}
	bundles := map[string][]string{
		"site.css": {"css/base.css", "css/parts.css", "css/ring.css", "css/contest.css"},
		"site.js":  {"js/site.js"},
		"code.css": {editor + "codemirror.css", "css/code.css"},
		"code.js":  {editor + "codemirror.js", editor + "addon/*.js", editor + "mode/*.js", "js/listing.js", "js/editor.js"},
		"icon.svg": {"icon.svg"},
	}
	for _, font := range []string{"manrope-500.woff2", "manrope-800.woff2", "bebas-neue.woff2"} {
		bundles[font] = []string{"third_party/fonts/" + font}
	}
	for name, patterns := range bundles {
		content, err := concatenate(patterns)
		if err != nil {
			return nil, err
		}
		files[name] = append(files[name], content...)
	}
	for _, game := range games.All() {
		viewer, err := player.Viewer(game, "")
		if err != nil {
			return nil, err
		}
		files["viewers/"+game.Info().Name+".js"] = viewer
		files["controls/"+game.Info().Name+".js"] = player.Controls(game)
	}

	a := &assets{files: files}
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		hash.Write(files[name])
	}
	a.version = hex.EncodeToString(hash.Sum(nil)[:6])
	return a, nil
}

func concatenate(patterns []string) ([]byte, error) {
	var all []byte
	for _, pattern := range patterns {
		names, err := fs.Glob(embedded, "static/"+pattern)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			content, err := embedded.ReadFile(name)
			if err != nil {
				return nil, err
			}
			all = append(all, content...)
		}
	}
	return all, nil
}

func (a *assets) url(name string) string { return "/static/" + a.version + "/" + name }

// viewer is the address of a game's drawing script. Version 0 of a custom game is its latest.
func (a *assets) viewer(game string, version int) string {
	if name := "viewers/" + game + ".js"; slices.Contains(games.Names(), game) {
		return a.url(name)
	}
	return fmt.Sprintf("/games/%s/viewer.js?version=%d", game, version)
}

func (a *assets) serve(c *gin.Context) {
	name := strings.TrimPrefix(c.Param("file"), "/")
	content, ok := a.files[name]
	if !ok {
		c.Status(http.StatusNotFound)
		return
	}
	// A page from another release still gets a file, but must not keep it under that release's address.
	if c.Param("version") == a.version {
		c.Header("Cache-Control", "public, max-age=31536000, immutable")
	}
	c.Data(http.StatusOK, contentTypes[path.Ext(name)], content)
}

var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml", ".woff2": "font/woff2",
}
