package web

import (
	"bytes"
	"cmp"
	"fmt"
	"html/template"
	"io/fs"
	"math"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"

	"github.com/gin-gonic/gin"

	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/api/wire"
)

// How often a page looks for news, in milliseconds: while its reader waits for something, and otherwise.
const (
	pollWaiting = 600
	pollIdle    = 3000
)

const (
	pageSize   = 50
	refusalKey = "refusal"
	// A flash is good news for the next page, and a mishap bad news. Both last flashLife seconds.
	flashCookie  = "flash"
	mishapCookie = "mishap"
	flashLife    = 60
)

// loadPages parses each page when it is first shown, so that a server starts at once.
func (s *site) loadPages() error {
	names, err := fs.Glob(embedded, "templates/pages/*.html")
	s.pages = map[string]func() (*template.Template, error){}
	for _, name := range names {
		s.pages[strings.TrimSuffix(path.Base(name), ".html")] = sync.OnceValues(func() (*template.Template, error) {
			return template.New("").Funcs(s.functions()).ParseFS(embedded, "templates/*.html", name)
		})
	}
	return err
}

// render shows a page inside the layout.
func (s *site) render(c *gin.Context, page string, data gin.H) error {
	data["URL"] = c.Request.URL.RequestURI()
	data["Form"] = c.Request.PostForm
	if c.Request.Method == http.MethodPost {
		data["Poll"] = 0 // the address is an action's
	}
	if theme, _ := c.Cookie("theme"); theme == "light" || theme == "dark" {
		data["Theme"] = theme
	}
	for cookie, key := range map[string]string{flashCookie: "Flash", mishapCookie: "Problem"} {
		if text, _ := c.Cookie(cookie); text != "" {
			data[key] = text
			setFlash(c, cookie, "", -1)
		}
	}
	return s.execute(c, page, "layout", data)
}

// execute renders to a buffer first, so that a failure never leaves half a page.
func (s *site) execute(c *gin.Context, page, part string, data gin.H) error {
	status := http.StatusOK
	if refusal, refused := c.Value(refusalKey).(service.Error); refused {
		status, data["Problem"] = refusal.Status, sentence(refusal.Message)
	}
	data["Caller"] = caller(c)
	parsed, err := s.pages[page]()
	if err != nil {
		return err
	}
	var out bytes.Buffer
	if err := parsed.ExecuteTemplate(&out, part, data); err != nil {
		return err
	}
	c.Data(status, "text/html; charset=utf-8", out.Bytes())
	return nil
}

// done ends an action that worked: the browser goes on to a page, which shows the news once.
func done(c *gin.Context, err error, to, news string) error {
	if err != nil {
		return err
	}
	if news != "" {
		setFlash(c, flashCookie, news, flashLife)
	}
	c.Redirect(http.StatusSeeOther, to)
	return nil
}

func setFlash(c *gin.Context, cookie, text string, seconds int) {
	c.SetSameSite(http.SameSiteLaxMode)
	c.SetCookie(cookie, text, seconds, "/", "", false, true)
}

func caller(c *gin.Context) service.Caller { return service.CallerOf(c.Request.Context()) }

// number reads an id. What is no number is 0, which the service refuses by name.
func number(text string) int64 {
	n, _ := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	return n
}

// formNumber reads a count, which is 0 if it was left empty. Browsers let 1e3 and 5.0 through.
func formNumber(c *gin.Context, l *loader, name string) int {
	text := strings.TrimSpace(c.PostForm(name))
	n, err := strconv.ParseFloat(cmp.Or(text, "0"), 64)
	if l.err == nil && (err != nil || n != math.Trunc(n) || n < 0 || n > math.MaxInt32) {
		message := fmt.Sprintf("%s is %.40q, want a whole number such as 10", strings.ReplaceAll(name, "_", " "), text)
		l.err = &service.Error{Status: http.StatusUnprocessableEntity, Message: message}
	}
	return int(n)
}

func pathID(c *gin.Context) int64 { return number(c.Param("id")) }

func address(kind string, id int64) string { return fmt.Sprintf("/%s/%d", kind, id) }

func listPage(c *gin.Context) wire.Page { return wire.Page{Limit: pageSize, Cursor: c.Query("cursor")} }

// pollFor is how often a page should look for news.
func pollFor(waiting bool) int {
	if waiting {
		return pollWaiting
	}
	return pollIdle
}
