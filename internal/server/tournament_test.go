package server_test

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/server"
	"github.com/ringside-judge/ringside/internal/standin"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/tournament"
)

// ask sends JSON, or a string as it is, to a route such as "PUT /tournaments/1/entry".
func (s site) ask(route string, body any) ([]byte, error) {
	method, path, _ := strings.Cut(route, " ")
	text, raw := body.(string)
	if raw {
		return s.Do(s.ctx, method, "/api/v1"+path, "text/csv", strings.NewReader(text))
	}
	return s.Do(s.ctx, method, "/api/v1"+path, "application/json", bytes.NewReader(sure(json.Marshal(body))(s)))
}

func asked[T any](s site, route string, body any) (value T) {
	s.t.Helper()
	if answer := sure(s.ask(route, body))(s); len(answer) > 0 {
		sure(0, json.Unmarshal(answer, &value))(s)
	}
	return value
}

func (s site) refused(status int, route string, body any) {
	s.t.Helper()
	_, err := s.ask(route, body)
	if problem, ok := errors.AsType[*wire.Problem](err); !ok || problem.Status != status {
		s.t.Errorf("%s: got %v, want status %d", route, err, status)
	}
}

func (s site) want(what string, got, want any) {
	s.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		s.t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (s site) open(request wire.TournamentRequest) (path string) {
	request.Title, request.Seed = "Cup", new(int64(7))
	return fmt.Sprint("/tournaments/", asked[wire.Tournament](s, "POST /arenas/fruitwar/tournaments", request).ID)
}

func (s site) results(cup string) wire.Results {
	s.t.Helper()
	s.until("the tournament ends", func() bool { return asked[wire.Tournament](s, "GET "+cup, nil).Status == wire.Finished })
	return asked[wire.Results](s, "GET "+cup+"/results", nil)
}

func (s site) field(n int) (robots []int64) {
	for i := range n {
		robots = append(robots, s.as(fmt.Sprint("user", i)).enter(fmt.Sprint("robot", i)))
	}
	return robots
}

func TestStandingsDependOnNeitherWorkersNorRestarts(t *testing.T) {
	play := func(config server.Config, restart bool) (all [][]wire.TournamentStanding) {
		s := start(t, config)
		s.field(7)
		var cups []string
		for _, format := range []string{tournament.RoundRobin, tournament.Swiss, tournament.SingleElimination, tournament.DoubleElimination} {
			cups = append(cups, s.open(wire.TournamentRequest{Format: format, Games: 5}))
			asked[any](s, "POST "+cups[len(cups)-1]+"/start", nil)
		}
		if restart {
			s.until("some are played", func() bool { return asked[wire.Tournament](s, "GET "+cups[3], nil).Played > 0 })
			sure(0, s.node.Close())(s)
			config.DataDir = s.dir
			s = start(t, config)
		}
		for _, cup := range cups {
			all = append(all, s.results(cup).Standings)
		}
		return all
	}
	one, many := quick(), shared(t, quick())
	one.Workers, one.Play, many.Workers = 1, standin.Wait(3*time.Millisecond), 5
	if a, b := play(one, true), play(many, false); !reflect.DeepEqual(a, b) {
		t.Errorf("one worker and a restart gave\n%v\nand five workers\n%v", a, b)
	}
}

func TestABanHalfWayHoldsNobodyUp(t *testing.T) {
	config := quick()
	config.Play = standin.Wait(20 * time.Millisecond)
	onBothBackends(t, config, func(s site) {
		robots := s.field(4)
		cups := []string{s.open(wire.TournamentRequest{Games: 8}), s.open(wire.TournamentRequest{Games: 8, Format: tournament.DoubleElimination})}
		for _, cup := range cups {
			asked[any](s, "POST "+cup+"/start", nil)
		}
		asked[any](s, fmt.Sprintf("POST /robots/%d/ban", robots[0]), struct{}{})
		for _, cup := range cups {
			last := s.results(cup).Standings[3]
			s.want("the last", []any{last.RobotID, last.Banned}, []any{robots[0], true})
		}
		first := s.results(cups[0]).Standings[0]
		s.want("matches that count", first.Wins+first.Draws+first.Losses, 16)
	})
}

func TestAClassFromRosterToGrades(t *testing.T) {
	config := quick()
	// The standings must come of the held-back settings, on which the entry called Best always wins.
	config.Play = func(ctx context.Context, launcher match.Launcher, spec match.Spec) (*match.Record, error) {
		record, err := standin.Wait(0)(ctx, launcher, spec)
		if best := slices.IndexFunc(spec.Seats, func(s match.Seat) bool { return s.Name == "Best" }); err == nil && best >= 0 && spec.Settings["rounds"] == "4242" {
			record.Result.Seats[best].Place, record.Result.Seats[1-best].Place = 1, 2
		}
		return record, err
	}
	onBothBackends(t, config, func(admin site) {
		teacher := admin.as("teacher")
		asked[any](admin, "PUT /arenas/fruitwar/organisers/teacher", nil)
		teacher.refused(403, "PATCH /arenas/fortress", wire.ArenaChange{})
		teacher.refused(403, "GET /users", nil)
		invites := asked[wire.List[wire.Student]](teacher, "POST /arenas/fruitwar/roster", "id;name;team\n1;=A;Red\n2;B;\n3;C;\n4;D;\n5;E;\n6;F;\n").Items
		asked[any](teacher, "POST /arenas/fruitwar/roster", "id,team\n2,RED\n7,red\n")
		asked[any](teacher, "POST /arenas/fruitwar/roster", "id,name\n1,\n7,G\n")
		var class []site
		for i, student := range invites[:5] {
			_, secret, _ := strings.Cut(student.Invite, "=")
			class = append(class, admin.as(fmt.Sprint("user", i)))
			asked[any](class[i], "POST /join", wire.JoinRequest{Invite: secret})
			admin.as(fmt.Sprint("late", i)).refused(403, "POST /join", wire.JoinRequest{Invite: secret})
		}
		reference := sure(teacher.Judged(teacher.ctx, sure(teacher.Upload(teacher.ctx, "/drafts", "Yardstick", "r.c", code("y")))(teacher).ID))(teacher)
		cup := teacher.open(wire.TournamentRequest{
			Games: 4, Hidden: true, Deadline: "2999-07-01T18:00", TimeZone: "Europe/Berlin",
			Maps: []map[string]string{{"rounds": "4242"}}, References: []int64{reference.ID},
		})
		admin.want("deadline", asked[wire.Tournament](class[0], "GET "+cup, nil).Deadline.Format(time.RFC3339), "2999-07-01T18:00:00+02:00")

		class[0].enter("Early")
		best, chosen := class[1].enter("Best"), class[2].enter("Twice")
		class[2].enter("Twice")
		asked[any](class[2], "PUT "+cup+"/entry", wire.Choice{RobotID: chosen})
		class[2].refused(422, "PUT "+cup+"/entry", wire.Choice{RobotID: best})
		class[2].refused(403, fmt.Sprintf("POST /robots/%d/publish", chosen), nil)
		asked[any](teacher, "PUT "+cup+"/extensions/user3", wire.Deadline{Deadline: "2999-07-02T18:00"})
		asked[any](teacher, "PUT "+cup+"/deadline", wire.Deadline{Deadline: time.Now().Format(time.RFC3339Nano)})
		class[3].enter("Twice")
		class[4].enter("TooLate")
		class[2].refused(409, "PUT "+cup+"/entry", wire.Choice{})
		asked[any](teacher, "POST "+cup+"/start", nil)

		results := teacher.results(cup)
		seen := func() (n int) {
			for _, m := range sure(class[1].Matches(admin.ctx, fmt.Sprint("robot=", best)))(admin) {
				n += strings.Count(m.Kind, "tournament")
			}
			return n
		}
		for _, route := range []string{"", "/replay", "/frames", "/text", "/events", "/logs/0", "/logs/1", "/transcripts/0"} {
			for _, p := range results.Pairings {
				class[1].refused(404, fmt.Sprint("GET /matches/", p.Matches[0].Match, route), nil)
			}
		}
		class[1].refused(404, "GET /series/1/records", nil)
		class[1].refused(403, "GET "+cup+"/maps", nil)
		admin.want("matches in sight while hidden", seen(), 0)
		asked[any](teacher, "POST "+cup+"/reveal", nil)
		admin.want("matches in sight, less those against the reference", seen(), 8)
		class[1].refused(404, fmt.Sprint("GET /robots/", reference.ID), nil)

		grades := sure(csv.NewReader(bytes.NewReader(sure(teacher.ask("GET "+cup+"/grades.csv", nil))(admin))).ReadAll())(admin)
		var rows []string
		for _, row := range grades[1:] {
			rows = append(rows, strings.Join([]string{row[1], row[3], row[5], row[6], row[7]}, ","))
		}
		admin.want("grades", rows, []string{"'=A,Red,entered,Best,1", "B,RED,entered,Best,1", "C,,entered,Twice,1", "D,,entered,Twice,1", "E,,no entry,,", "F,,no entry,,", "G,RED,entered,Best,1"})
		admin.want("place, faults and reference score", grades[1][9:12], []string{"1", "0", "100"})
		archive := sure(teacher.ask("GET "+cup+"/sources.zip", nil))(admin)
		admin.want("sources", len(sure(zip.NewReader(bytes.NewReader(archive), int64(len(archive))))(admin).File), 3)
		alike := asked[wire.List[wire.Likeness]](teacher, "GET "+cup+"/similarity", nil).Items[0]
		admin.want("the closest pair", []any{alike.A.Name, alike.B.Name, alike.Identical}, []any{"user3", "user2", true})
	})
}

func TestATournamentStartsAtItsDeadline(t *testing.T) {
	onBothBackends(t, quick(), func(s site) {
		s.field(1)
		cup := s.open(wire.TournamentRequest{Games: 2, Deadline: time.Now().Format(time.RFC3339Nano)})
		s.until("it says why it waits", func() bool {
			return strings.Contains(asked[wire.Tournament](s, "GET "+cup, nil).Reason, "it takes 2 entries")
		})
		s.enter("Second")
		asked[any](s, "PUT "+cup+"/deadline", wire.Deadline{Deadline: time.Now().Add(time.Second / 2).Format(time.RFC3339Nano)})
		s.want("entrants", len(s.results(cup).Standings), 2)
	})
}

func TestAnOrganisersRightsAndRefusals(t *testing.T) {
	admin := start(t, quick())
	teacher, stranger := admin.as("teacher"), admin.as("stranger")
	asked[any](admin, "PUT /arenas/stratego/organisers/teacher", nil)
	const art = "DELETE /arenas/stratego/art/hidden?shared=true"
	asked[any](teacher, art, nil)
	stranger.refused(403, art, nil)
	teacher.refused(422, "POST /arenas/stratego/tournaments", wire.TournamentRequest{Title: "Cup", Deadline: "9999-12-31T23:59:59-12:00"})

	asked[any](teacher, "POST /arenas/stratego/roster", "id\n1\n")
	asked[any](teacher, "DELETE /arenas/stratego/organisers/stranger", nil)
	stranger.refused(404, "GET /arenas/stratego", nil)
}

func TestANewSeasonKeepsTheOldTable(t *testing.T) {
	onBothBackends(t, quick(), func(s site) {
		robots := s.field(3)
		s.finish(s.series(9, true, robots[0], robots[1]))
		before := asked[wire.List[wire.ClassStanding]](s, "GET /arenas/fruitwar/standings", nil).Items
		season := asked[wire.Season](s, "POST /arenas/fruitwar/seasons", wire.SeasonRequest{Title: "Spring"})
		s.finish(s.series(2, true, robots[1], robots[2]))
		asked[any](s, fmt.Sprintf("POST /robots/%d/void", robots[2]), struct{}{}) // computes all again, but not from the last season
		s.want("a robot of the last season", []any{s.robot(robots[1]).Rating, rated(s.robot(robots[1]))}, []any{1500, 0})
		s.want("the old table", asked[wire.Season](s, fmt.Sprint("GET /seasons/", season.ID), nil).Standings, before)
		s.want("its intervals differ", before[0].Margin != before[1].Margin || before[1].Margin != before[2].Margin, true)
	})
}
