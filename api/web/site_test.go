package web_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/testenv/browser"
)

const (
	workshop = "/arenas/fruitwar/upload"
	editor   = `document.querySelector(".CodeMirror").CodeMirror`
)

// robot is the source of a Python robot that runs a statement before each round's throws.
func robot(statement string) string {
	return "import time, fruitwar\ngame = fruitwar.Game()\nturn = 0\nwhile game.next_round():\n    " + statement +
		"\n    turn += 1\n    for thrower in game.throwers:\n        thrower.throw_at(thrower.position)\n"
}

func write(tab *browser.Tab, code string) {
	tab.See(".CodeMirror", "")
	tab.Eval(editor + `.execCommand("selectAll")`)
	tab.Eval(fmt.Sprintf(`%s.replaceSelection(%q, "end", "paste")`, editor, code))
}

// TestSite shares one server, since starting it and building its samples is most of the cost.
func TestSite(t *testing.T) {
	s := startServer(t)
	for _, test := range []struct {
		name string
		run  func(*testing.T, *server)
	}{
		{"a beginner's whole path", beginnersPath},
		{"a compile error is marked and the draft is kept", compileError},
		{"undoing a sample brings the language back", undoneSample},
		{"a sample leaves the draft alone once signed out", sampleWhenSignedOut},
		{"discarding a draft asks first", discardedDraft},
		{"a file that changed is asked for again", changedFile},
		{"an exceptional robot and its ban", exceptionalRobot},
		{"a match is watched live, and a regression cancelled", liveMatch},
		{"publishing, forking and going back a version", library},
		{"the leaderboard hears of a new robot", liveLeaderboard},
		{"users' text stays text", hostileText},
		{"an admin runs a private arena", privateArena},
		{"a custom game is uploaded, and its viewer is confined", customGame},
		{"every page fits a phone", everyPage},
		{"every route checks who asks", everyRoute},
	} {
		t.Run(test.name, func(t *testing.T) { test.run(t, s) })
	}
}

func beginnersPath(t *testing.T, s *server) {
	organiser := s.signIn(t, s.admin)
	organiser.Go("/admin/invites")
	organiser.Follow("button", "Make the link")

	tab := browser.Open(t, s.url)
	tab.Go(organiser.Eval(`document.getElementById("secret").value`))
	tab.Fill("[name=name]", "ada")
	tab.Fill("[name=password]", password)
	tab.Follow("button", "Make my account")
	tab.Follow(".hero a", "Take the tutorial")
	tab.Follow(".prose a", "Open in the editor")
	tab.See(".CodeMirror", "import fruitwar")
	tab.Go("/")
	tab.Follow(".hero a", "Write a robot")

	tab.Click("[data-starter]", "Java")
	tab.See(".CodeMirror", "IFruitWarRobot")
	tab.Click("[data-starter]", "Python")
	tab.See(".CodeMirror", "import random")
	tab.Eval(editor + `.replaceRange('print("first steps")\n', {line: 1, ch: 0})`)
	tab.Fill("[name=name]", "Pip")
	tab.Reload()
	tab.See(".CodeMirror", "first steps")
	tab.See("#saved", "Your draft is back")

	tab.Click("#try", "")
	tab.See("#outcome", "Your draft")
	tab.See("#outcome .player.ready .player-log", "first steps")
	shoot(tab, "workshop-tried")

	tab.Follow("button", "Upload to the ladder")
	tab.See("h1 .badge", "active")
	tab.See("#form .chart", "ranked match") // it climbs with no reload
	tab.Follow(".eyebrow a", "Fruit War")
	tab.See("tr.mine", "Pip")

	tab.Follow("tr:not(.mine) a.robot", "")
	tab.Follow("button", "Challenge")
	tab.See("#bout .score", "")
	tab.Click(".player.ready .player-tabs button", "Round log")
	tab.See(".player-log", "=== Round 0 ===")
	tab.Follow("button", "Pin this match")
	tab.See(".badge", "pinned")

	tab.Go("/my/account")
	tab.Fill("[name=name]", "laptop")
	tab.Follow("button", "Make the token")
	if me := call[wire.User](t, s, tab.Eval(`document.getElementById("secret").value`), "GET /me", nil); me.Name != "ada" {
		t.Errorf("the new token is %q's", me.Name)
	}
	tab.Follow("button", "Revoke")
	tab.See(".empty", "No tokens")
	tab.Follow("button", "Sign out")
	tab.Click(".theme", "")
	tab.Go("/my/robots")
	tab.Wait(`document.documentElement.dataset.theme === "dark"`)
	tab.Fill("[name=name]", "ada")
	tab.Fill("[name=password]", "a wrong guess")
	tab.ExpectStatus("401")
	tab.Follow("button", "Sign in")
	tab.See("[role=alert]", "password")
	tab.Fill("[name=password]", password)
	tab.Follow("button", "Sign in")
	tab.See("#robots", "Pip")
}

func compileError(t *testing.T, s *server) {
	tab := s.signIn(t, s.newUser(t, "brian"))
	tab.Go(workshop)
	write(tab, robot("if turn = 3: pass"))
	tab.Click("#try", "")
	tab.See("#outcome mark", "line 5")
	tab.See(".CodeMirror .complaint", "SyntaxError")
	tab.Wait(editor + `.lineInfo(4).bgClass.includes("failing")`)
	shoot(tab, "workshop-error")

	tab.Fill("[name=name]", "no/such/name")
	tab.ExpectStatus("422")
	tab.Follow("button", "Upload to the ladder")
	tab.See("[role=alert]", "name")
	tab.See(".CodeMirror", "if turn = 3")

	tab.Fill("[name=name]", "Typo")
	tab.Follow("button", "Upload to the ladder")
	tab.See("h1 .badge", "rejected")
	shoot(tab, "robot-rejected")
	tab.Follow("mark a", "line 5")
	tab.See(".listing .failing:target", "if turn = 3")
	tab.Follow("a", "Fix it in the editor")
	tab.See(".CodeMirror .complaint", "SyntaxError")

	file := filepath.Join(t.TempDir(), "mended (1).py")
	check(t, os.WriteFile(file, []byte("\uFEFF"+strings.ReplaceAll(robot("pass"), "\n", "\r\n")), 0o600))
	tab.Attach("[name=file]", file)
	tab.Follow("button", "Upload to the ladder")
	tab.See("h1 .badge", "active")
	tab.See("#head", "Version 2")
}

func exceptionalRobot(t *testing.T, s *server) {
	tab := s.signIn(t, s.newUser(t, "chidi"))
	tab.Go(workshop)
	write(tab, robot("1 / (3 - turn)"))
	tab.Fill("[name=name]", "Divider")
	tab.Follow("button", "Upload to the ladder")
	tab.See(".notice", "crashed in turn 3")
	tab.See(".notice .output", "ZeroDivisionError")
	shoot(tab, "robot-exceptional")
	tab.Follow("nav a", "My Robots")
	tab.See(".notice", "Divider v1 is exceptional")

	organiser := s.signIn(t, s.admin)
	organiser.Go("/admin/robots")
	organiser.See(".output", "ZeroDivisionError")
	shoot(organiser, "admin-exceptional")
	organiser.Fill("[name=reason]", "Divides by zero on purpose")
	organiser.Follow("button", "Ban")
	organiser.See("h1 .badge", "banned")

	tab.See(".notice", "Divides by zero on purpose")
	shoot(tab, "my-robots-banned")
	tab.Go(workshop)
	tab.Fill("[name=name]", "Innocent")
	tab.ExpectStatus("40")
	tab.Follow("button", "Upload to the ladder")
	tab.See("[role=alert]", "banned")

	organiser.Follow("button", "Unban")
	organiser.See("h1 .badge", "exceptional")
	organiser.Go("/admin/audit")
	organiser.See("td", "Divides by zero on purpose")
}

func liveMatch(t *testing.T, s *server) {
	author := s.newUser(t, "dara")
	tab := s.signIn(t, author)
	slow := s.upload(t, author, "drafts", "Slow", robot("time.sleep(0.03)"))
	series := call[wire.Series](t, s, author.Token, "POST /series", wire.SeriesRequest{Robots: []int64{slow.ID, slow.ID}, Games: 1})
	tab.Go(fmt.Sprint("/series/", series.ID))
	tab.Follow("td a", "#")
	tab.Wait(`document.querySelector(".badge.live") && document.querySelector(".player").dataset.turn > 0`)
	shoot(tab, "match-live")
	tab.See(".corner .score", "0")
	if _, _, page := s.send(t, author.Token, "GET", tab.Eval("location.pathname"), "", nil); !bytes.Contains(page, []byte("=== Round 99 ===")) {
		t.Error("the round log needs JavaScript")
	}
	tab.See(".player.ready .player-log", "=== Round 99 ===")

	run := call[wire.Regression](t, s, author.Token, "POST /regressions", wire.RegressionRequest{Candidate: slow.ID, Base: s.champion(t).ID})
	tab.Go(run.URL)
	tab.See(".chart", "start")
	tab.Follow("button", "Cancel")
	tab.See(".notice", "Cancelled with no verdict")
}

func library(t *testing.T, s *server) {
	author := s.newUser(t, "eve")
	first := s.upload(t, author, "robots", "Mirror", robot("pass # the first"))
	s.upload(t, author, "robots", "Mirror", robot("pass # the second"))
	tab := s.signIn(t, author)
	tab.Go("/my/robots")
	tab.Follow("button", "Go back to it")
	tab.See("h1 .badge", "active")
	tab.See("#head", "Version 1")
	tab.Follow("button", "Publish")

	reader := s.signIn(t, s.newUser(t, "femi"))
	reader.Go("/library")
	reader.Follow(fmt.Sprintf(`a[href$="from=%d"]`, first.ID), "Fork")
	reader.See(".CodeMirror", "# the first")
	reader.Follow("button", "Upload to the ladder")
	reader.See("#head", "forked from Mirror by eve")

	tab.Follow("button", "Retire")
	tab.See("h1 .badge", "retired")
}

func hostileText(t *testing.T, s *server) {
	author := s.newUser(t, "mallory")
	bad := s.upload(t, author, "robots", "Markup", robot(fmt.Sprintf("print(%q); assert turn < 2, %[1]q", hostile)))
	call[wire.Robot](t, s, s.admin.Token, fmt.Sprintf("POST /robots/%d/ban", bad.ID), wire.Reason{Reason: hostile})
	call[wire.Token](t, s, s.admin.Token, "POST /tokens", wire.TokenRequest{Name: hostile})
	trial := call[wire.List[wire.Match]](t, s, author.Token, fmt.Sprint("GET /matches?robot=", bad.ID), nil).Items[0]

	tab := s.signIn(t, s.admin)
	page := fmt.Sprint("/robots/", bad.ID)
	for _, path := range []string{
		page, page + "/source", fmt.Sprint("/matches/", trial.ID), fmt.Sprint(workshop, "?from=", bad.ID),
		"/admin/robots?status=banned", "/admin/faults", "/admin/audit", "/my/account",
	} {
		tab.Go(path)
		tab.See("main", `</script><img src=x onerror=`)
		tab.Wait(`!document.querySelector("main img") && !window.broken`)
	}
}

func privateArena(t *testing.T, s *server) {
	pupil := s.newUser(t, "gus")
	organiser := s.signIn(t, s.admin)
	organiser.Go("/admin/arenas")
	organiser.Follow("a", "Fruit War arena")
	organiser.Fill("[name=name]", "class")
	organiser.Fill("[name=title]", "Class <b>7</b>")
	organiser.Fill("[name='setting.rounds']", "many")
	organiser.Fill("[name=rating]", "openskill")
	organiser.Click("[name=private]", "")
	organiser.ExpectStatus("422")
	organiser.Follow("button", "Create the arena")
	organiser.See("[role=alert]", "rounds")
	organiser.Fill("[name='setting.rounds']", "50")
	organiser.Follow("button", "Create the arena")

	tab := s.signIn(t, pupil)
	tab.ExpectStatus("404")
	tab.Go("/arenas/class/rules")
	tab.See("h1", "Nothing in this corner")
	organiser.Fill("[name=user]", "gus")
	organiser.Follow("button", "Add")
	tab.Reload()
	tab.See("h1", "Class <b>7</b>")
	tab.See(".facts", "rounds50")
	tab.See(".facts", "openskill")
}

func liveLeaderboard(t *testing.T, s *server) {
	tab := browser.Open(t, s.url)
	tab.Go("/arenas/fruitwar")
	// With every slowed poll put off for good, only an event can refresh the page.
	tab.Eval(`(() => {
		const later = window.setTimeout;
		window.setTimeout = (call, wait, slowed) => later(call, slowed ? 1e9 : wait, slowed);
		document.dispatchEvent(new Event("visibilitychange"));
	})()`)
	s.upload(t, s.newUser(t, "latecomer"), "robots", "Latecomer", robot("pass"))
	tab.See("#ladder table", "Latecomer")
}
