package web_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/testenv/browser"
)

const screenshots = "RINGSIDE_SCREENSHOTS"

// shoot saves the page for a person to look at, if asked to.
func shoot(tab *browser.Tab, name string) {
	if dir := os.Getenv(screenshots); dir != "" {
		tab.Screenshot(filepath.Join(dir, name+".png"))
	}
}

func everyPage(t *testing.T, s *server) {
	call[wire.Arena](t, s, s.admin.Token, "PATCH /arenas/fruitwar", wire.ArenaChange{
		Title: new("Fruit War for the Tuesday afternoon class of first-year students"), Description: new(strings.Repeat("unbroken", 10)),
	})
	own := s.upload(t, s.admin, "robots", "A_name_that_is_as_long_as_it_can", robot("print('round', turn)"))
	best := s.champion(t)
	match := s.played(t, s.admin, wire.SeriesRequest{Robots: []int64{own.ID, best.ID}, Games: 6, Ranked: true})
	run := call[wire.Regression](t, s, s.admin.Token, "POST /regressions", wire.RegressionRequest{Candidate: own.ID, Base: best.ID})
	call[wire.Robot](t, s, s.admin.Token, fmt.Sprintf("POST /robots/%d/publish", own.ID), nil)

	const arena = "/arenas/fruitwar"
	robot := fmt.Sprint("/robots/", own.ID)
	tour(t, browser.Open(t, s.url), "visitor-", "/", "/signin", "/signup", "/signup?invite=x", s.resetLink(t, s.newUser(t, "hana")))
	tour(t, s.signIn(t, s.admin), "",
		"/arenas", arena, arena+"/tutorial", arena+"/rules", arena+"/protocol", arena+"/matches", arena+"/head-to-head", workshop,
		"/library", robot, robot+"/matches", robot+"/source", fmt.Sprint("/robots/", best.ID), fmt.Sprint("/matches/", match.ID, "#turn=40"),
		fmt.Sprint("/series/", *match.SeriesID), fmt.Sprint("/regressions/", run.ID), "/my/robots", "/my/series", "/my/account",
		"/admin", "/admin/robots", "/admin/faults", "/admin/users", fmt.Sprint("/admin/users/", s.admin.ID), "/admin/invites",
		"/admin/arenas", "/admin"+arena, "/admin/audit")
}

func tour(t *testing.T, tab *browser.Tab, prefix string, paths ...string) {
	t.Helper()
	for i, path := range paths {
		tab.Resize(360, 740, "light")
		tab.Go(path)
		tab.See("h1, .empty h3", "")
		if width := tab.Eval("document.documentElement.scrollWidth"); width != "360" && width != "345" { // without a scroll bar, and with
			t.Errorf("%s is %s px wide on a phone of 360", path, width)
		}
		const unnamed = `[...document.querySelectorAll("input, select, textarea")].filter((e) => e.checkVisibility() && !e.labels?.length && !e.ariaLabel).map((e) => e.outerHTML)`
		if fields := tab.Eval(unnamed); fields != "" {
			t.Errorf("%s has fields with no label: %s", path, fields)
		}
		if os.Getenv(screenshots) == "" {
			continue
		}
		name := fmt.Sprintf("%s%02d%s", prefix, i, strings.ReplaceAll(tab.Eval("location.pathname"), "/", "-"))
		shoot(tab, name+"-phone")
		for _, scheme := range []string{"light", "dark"} {
			tab.Resize(1280, 800, scheme)
			shoot(tab, name+"-"+scheme)
		}
	}
}
