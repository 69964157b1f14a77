package web_test

import (
	"encoding/csv"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/examples/games"
)

func TestOrganiserGoesFromAGameToGrades(t *testing.T) {
	const arena = "/arenas/four-in-a-row"
	s := startServer(t)
	call[wire.Arena](t, s, s.admin.Token, "PATCH /arenas/fruitwar", wire.ArenaChange{Paused: new(true)})
	tab := s.signIn(t, s.admin)
	tab.Go("/admin/arenas")
	tab.Attach("#upload-game [name=game]", exampleWith(t, ""))
	tab.Follow("button", "Upload game")
	call[wire.Arena](t, s, s.admin.Token, "PATCH "+arena, wire.ArenaChange{Paused: new(true)})
	tab.Go(arena + "/class")
	tab.Fill("[name=organiser]", s.newUser(t, "teacher").Name)
	tab.Follow("button", "Appoint")

	tab = s.signIn(t, wire.NewUser{User: call[wire.List[wire.User]](t, s, s.admin.Token, "GET /users?name=teacher", nil).Items[0]})
	tab.Go(arena)
	tab.Follow("a.button", "Class")
	tab.Attach("[name=roster]", writeFile(t, "class.csv", []byte("\ufeffStudent ID;Name\r\n1;One\r\n2;Two\r\n3;Three\r\n4;Four\r\n")))
	tab.Follow("button", "Import")
	links := strings.Fields(tab.Eval(`[...document.querySelectorAll("#invites code")].map((e) => e.textContent).join(" ")`))
	for i, sample := range []string{"blocker", "starter", "starter"} {
		user := s.newUser(t, fmt.Sprint("student", i+1))
		_, invite, _ := strings.Cut(links[i], "=")
		call[wire.Arena](t, s, user.Token, "POST /join", wire.JoinRequest{Invite: invite})
		student := s.as(user.Token)
		student.Arena = games.FourInARow
		must(student.Upload(t.Context(), "/robots", "Mine", "robot.py", must(os.ReadFile("../../examples/games/four-in-a-row/robots/"+sample+".py"))))
	}

	tab.Follow(".tabs a", "Tournaments")
	tab.Fill("[name=title]", "Final")
	tab.Fill("[name=format]", "double-elimination")
	tab.Fill("[name=games]", "6")
	tab.Fill("[name=deadline]", "2999-07-01T18:00")
	tab.Fill("[name=time_zone]", "Europe/Berlin")
	tab.Click("[name=hidden]", "")
	tab.Follow("button", "Open for entries")
	tab.See(".heading", "18:00 Europe/Berlin (UTC+02:00)")
	tab.Follow("button", "Start now")
	tab.See("h1", "finished")
	tab.Follow("button", "Reveal")
	tab.See("#standings tbody tr:first-child", "student1")

	file := tab.Eval(`fetch(document.querySelector("a[href$='grades.csv']").href).then((answer) => answer.text())`)
	grades := must(csv.NewReader(strings.NewReader(file)).ReadAll())
	if len(grades) != 5 || grades[1][9] != "1" || grades[4][5] != "no entry" {
		t.Errorf("the grades are\n%s", file)
	}
	page := tab.Eval("location.pathname")
	tab.Follow(".cross td a", "%")
	tab.Follow(".pairings a.badge", "won")
	tab.See(".badge", "tournament")
	tab.Go(page + "/similarity")
	tab.See("tbody", "identical")
	tour(t, tab, "contest-", page, page+"/entries/0", arena+"/tournaments", arena+"/class", arena+"/standings", "/admin"+arena)
	if closed := tab.Eval(`[...document.querySelectorAll("main a[href^='/admin']")]`); closed != "" {
		t.Errorf("the settings lead an organiser to the admins' pages: %s", closed)
	}
	tab.Go(arena + "/standings")
	tab.Fill("[name=title]", "Spring")
	tab.Follow("button", "Reset the ratings")
	tab.Follow("a", "Spring")
	tab.See("tbody", "student1")
}
