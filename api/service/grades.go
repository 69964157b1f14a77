package service

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/ringside-judge/ringside/judge/tournament"
	"github.com/ringside-judge/ringside/store"
)

// Grades is a row for everyone on the roster or, with no roster, for every entry.
func (s *Service) Grades(ctx context.Context, id int64) (File, error) {
	_, t, err := s.organisedTournament(ctx, id)
	if err != nil {
		return File{}, err
	}
	if t.Status != store.Finished {
		return File{}, conflict("the tournament is %s, and there are grades once it has finished", t.Status)
	}
	students, noRoster := s.store.Roster(ctx, t.ArenaID)
	robots, noRobots := s.entered(ctx, t.Entrants)
	state, standings, err := s.standings(ctx, t)
	if err := cmp.Or(noRoster, noRobots, err); err != nil {
		return File{}, err
	}
	if len(students) == 0 {
		students = each(standings, func(row tournament.Standing) store.Student {
			entry := t.Entrants[row.Entrant]
			return store.Student{Code: entry.Name, UserName: entry.Name, UserID: &entry.Users[0]}
		})
	}
	header := strings.Fields("id name email team user status robot version received place faults reference_score points strength margin source")
	table := [][]string{header}
	for i, at := range standingOfEach(students, t.Entrants, standings) {
		student := students[i]
		cells := each([]string{student.Code, student.Name, student.Email, student.Team, student.UserName, "no entry"}, asText)
		if at != nil {
			entry := t.Entrants[at.Entrant]
			cells = append(cells[:len(cells)-1], grade(state, *at, robots[entry.RobotID], t.Zone)...)
			cells = append(cells, asText(folderOf(entry)))
		}
		table = append(table, append(cells, make([]string, len(header)-len(cells))...))
	}
	return File{Name: fmt.Sprintf("tournament-%d-grades.csv", id), Data: spreadsheet(table)}, nil
}

// standingOfEach is nil for one with no entry. A team's counts for all its members, also those who never made an account.
func standingOfEach(students []store.Student, entrants []store.Entry, standings []tournament.Standing) []*tournament.Standing {
	ofUser, ofTeam := map[int64]*tournament.Standing{}, map[string]*tournament.Standing{}
	for i, row := range standings {
		for _, user := range entrants[row.Entrant].Users {
			ofUser[user] = &standings[i]
		}
	}
	own := func(s store.Student) *tournament.Standing { return ofUser[*cmp.Or(s.UserID, new(int64))] }
	for _, s := range students {
		if row := own(s); row != nil && strings.EqualFold(entrants[row.Entrant].Name, s.Team) {
			ofTeam[strings.ToLower(s.Team)] = row
		}
	}
	return each(students, func(s store.Student) *tournament.Standing { return cmp.Or(own(s), ofTeam[strings.ToLower(s.Team)]) })
}

func grade(state *tournament.State, row tournament.Standing, robot store.RobotRow, zone string) []string {
	number := func(x float64) string { return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%.2f", x), "0"), ".") }
	share, played := state.AgainstReferences(row.Entrant)
	return []string{
		pick(row.Banned, "banned", "entered"), asText(robot.Name), strconv.Itoa(robot.Version), inZone(&robot.CreatedAt, zone).Format(time.RFC3339),
		strconv.Itoa(row.Place), strconv.Itoa(row.Faults), pick(played, number(100*share), ""), number(row.Points), number(row.Strength.Strength), number(row.Margin),
	}
}
