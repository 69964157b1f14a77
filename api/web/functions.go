package web

import (
	"html/template"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/ringside-judge/ringside/api/wire"
)

// functions are what templates may call.
func (s *site) functions() template.FuncMap {
	return template.FuncMap{
		"asset": s.assets.url, "viewer": s.assets.viewer, "language": s.languageTitle, "face": face, "under": under, "cursor": withCursor,
		"number": decimal, "signed": signed, "count": count, "plural": plural, "size": size, "faultWords": faultWords,
		"outcome": outcome, "seatOf": seatOf, "scores": scores, "played": played, "percent": percent,
		"relative":    func(t time.Time) string { return relative(t, time.Now()) },
		"heat":        func(t wire.Tally) int { return min(4, percent(t)/20) },
		"picture":     func(p wire.Picture) template.URL { return template.URL(p.URL) }, //nolint:gosec // the service wrote the PNG
		"noRobot":     func() int64 { return 0 },
		"add":         func(a, b int) int { return a + b },
		"list":        func(items ...any) []any { return items },
		"has":         slices.Contains[[]string],
		"join":        strings.Join,
		"zoned":       zoned,
		"timeLeft":    timeLeft,
		"formatName":  formatName,
		"sentence":    sentence,
		"complaints":  complaints,
		"figureNames": figureNames,
		"words":       func(name string) string { return strings.ReplaceAll(name, "_", " ") },
	}
}

// under says whether an address is one of the paths or below it.
func under(address string, paths ...string) bool {
	address, _, _ = strings.Cut(address, "?")
	return slices.ContainsFunc(paths, func(path string) bool { return strings.HasPrefix(address+"/", path+"/") })
}

// withCursor is the address of another page of the same list; with no cursor, of the first.
func withCursor(address string, cursor *string) string {
	path, rawQuery, _ := strings.Cut(address, "?")
	query, _ := url.ParseQuery(rawQuery) // what does not parse was ignored by the page too
	if cursor == nil && !query.Has("cursor") {
		return address
	}
	query.Del("cursor")
	if cursor != nil {
		query.Set("cursor", *cursor)
	}
	return strings.TrimSuffix(path+"?"+query.Encode(), "?")
}

// outcome is "won", "drew" or "lost" for a seat, or the status of a match that has not finished.
func outcome(match wire.Match, seat wire.Seat) string {
	firsts := 0
	for _, other := range match.Seats {
		if other.Place == 1 {
			firsts++
		}
	}
	switch {
	case seat.Place == 0:
		return match.Status
	case seat.Place > 1:
		return "lost"
	case firsts > 1:
		return "drew"
	default:
		return "won"
	}
}

func seatOf(match wire.Match, robot int64) *wire.Seat {
	if i := slices.IndexFunc(match.Seats, func(s wire.Seat) bool { return s.RobotID == robot }); i >= 0 {
		return &match.Seats[i]
	}
	return nil
}

// scores lists a match's scores in seat order, but the given robot's first.
func scores(match wire.Match, robot int64) string {
	var own, others []string
	for _, seat := range match.Seats {
		if seat.RobotID == robot {
			own = append(own, decimal(seat.Score))
		} else {
			others = append(others, decimal(seat.Score))
		}
	}
	return strings.Join(append(own, others...), " : ")
}

func figureNames(seats []wire.Seat) (names []string) {
	for _, seat := range seats {
		names = slices.AppendSeq(names, maps.Keys(seat.Figures))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func played(t wire.Tally) int { return t.Wins + t.Draws + t.Losses }

// percent is the share of points taken, a draw being half a win.
func percent(t wire.Tally) int { return (100*t.Wins + 50*t.Draws + played(t)/2) / max(1, played(t)) }
