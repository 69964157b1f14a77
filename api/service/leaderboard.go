package service

import (
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/store"
)

const (
	matrixSize = 20
	// rungCursor is the rank, id and rating of a page's last robot.
	rungCursor = "%d_%d_%g"
)

// Leaderboard lists an arena's active robots, best first.
func (s *Service) Leaderboard(ctx context.Context, name string, page wire.Page) (wire.List[wire.Standing], error) {
	var result wire.List[wire.Standing]
	v, arena, err := s.inArena(ctx, name)
	limit, badLimit := checkLimit(page)
	if err := cmp.Or(err, badLimit); err != nil {
		return result, err
	}
	rank, below := 0, store.Rung{}
	if _, err := fmt.Sscanf(page.Cursor, rungCursor, &rank, &below.RobotID, &below.Rating); err != nil && page.Cursor != "" {
		return result, badCursor(page)
	}
	rows, err := s.store.Leaderboard(ctx, arena.ID, below, limit+1)
	if len(rows) > limit {
		rows = rows[:limit]
		// A plus sign would turn into a space in a query that is not escaped.
		cursor := fmt.Sprintf(rungCursor, rank+limit, rows[limit-1].ID, rows[limit-1].Rating)
		result.Next = new(strings.ReplaceAll(cursor, "+", ""))
	}
	result.Items = each(rows, func(row store.RobotRow) wire.Standing {
		rank++
		return wire.Standing{Robot: v.robot(row), Rank: rank, Trend: row.Trend}
	})
	return result, err
}

// HeadToHead holds the records of an arena's best robots against each other.
func (s *Service) HeadToHead(ctx context.Context, name string) (wire.HeadToHead, error) {
	best, err := s.Leaderboard(ctx, name, wire.Page{Limit: matrixSize})
	if err != nil {
		return wire.HeadToHead{}, err
	}
	ids := each(best.Items, func(standing wire.Standing) int64 { return standing.ID })
	cells := each(ids, func(int64) []wire.Tally { return make([]wire.Tally, len(ids)) })
	records, err := s.store.RecordsAmong(ctx, ids)
	for _, record := range records {
		cells[slices.Index(ids, record.RobotID)][slices.Index(ids, record.OpponentID)] = wire.Tally(record.Tally)
	}
	return wire.HeadToHead{Robots: best.Items, Cells: cells}, err
}

// StandingsCSV is the whole leaderboard at one moment, for a spreadsheet.
func (s *Service) StandingsCSV(ctx context.Context, name string) (File, error) {
	_, arena, err := s.organised(ctx, name)
	if err != nil {
		return File{}, err
	}
	const all = -1
	rows, err := s.store.Leaderboard(ctx, arena.ID, store.Rung{}, all)
	if err != nil {
		return File{}, err
	}
	number := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
	table := [][]string{{"rank", "owner", "robot", "version", "language", "rating", "uncertainty", "wins", "draws", "losses", "robot_id", "total_score"}}
	if arena.IsRumble() {
		table[0] = append(table[0], "aps", "pwin", "survival", "pairings", "author", "code_size")
	}
	for i, r := range rows {
		table = append(table, []string{
			strconv.Itoa(i + 1), asText(r.Owner), asText(r.Name), strconv.Itoa(r.Version), r.Language, number(r.Rating), number(r.Uncertainty),
			strconv.Itoa(r.Wins), strconv.Itoa(r.Draws), strconv.Itoa(r.Losses), strconv.FormatInt(r.ID, 10), number(r.TotalScore),
		})
		if arena.IsRumble() {
			rumble, about := rumbleView(r.Robot), cmp.Or(r.About, &engine.About{})
			table[i+1] = append(table[i+1], number(rumble.APS), number(rumble.PWIN), number(rumble.Survival),
				strconv.Itoa(rumble.Pairings), asText(about.Author), strconv.Itoa(about.CodeSize))
		}
	}
	return File{Name: arena.Name + "-standings.csv", Data: spreadsheet(table)}, nil
}

func spreadsheet(table [][]string) []byte {
	// Excel reads UTF-8 only after a byte order mark.
	file := bytes.NewBufferString("\ufeff")
	_ = csv.NewWriter(file).WriteAll(table) // a buffer takes all
	return file.Bytes()
}

// asText keeps a spreadsheet from running a cell as a formula.
func asText(cell string) string {
	if strings.IndexAny(cell, "=+-@\t\r") == 0 {
		return "'" + cell
	}
	return cell
}
