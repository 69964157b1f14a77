// Package report words the results of local play and of regressions, for people and for CI systems.
package report

import (
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/internal/terminal"
	"github.com/ringside-judge/ringside/judge/match"
)

// Match is the match object of the REST API, less what only a server has.
type Match struct {
	Game   string `json:"game"`
	Seed   int64  `json:"seed"`
	Status string `json:"status"`
	Turns  int    `json:"turns"`
	Seats  []Seat `json:"seats"`
}

// Seat is one robot's side of a match.
type Seat struct {
	Robot string `json:"robot"`
	engine.Outcome
	CPUMS int64 `json:"cpu_ms"`
	// Figures are the game's own measures of how the seat did.
	Figures map[string]float64 `json:"figures,omitempty"`
}

// NewMatch describes a played match. The names go by seat.
func NewMatch(game string, seed int64, names []string, record *match.Record) Match {
	m := Match{Game: game, Seed: seed, Status: "finished", Turns: record.Result.Turns}
	for seat, outcome := range record.Result.Seats {
		m.Seats = append(m.Seats, Seat{Robot: names[seat], Outcome: outcome, CPUMS: record.Seats[seat].CPU.Round(time.Millisecond).Milliseconds()})
		if seat < len(record.Result.Figures) {
			m.Seats[seat].Figures = record.Result.Figures[seat]
		}
	}
	return m
}

// Text is the result, a table of the seats, and any faults.
func (m Match) Text(w io.Writer) error {
	var winners []string
	var scores []float64
	rows := [][]any{{"SEAT", "ROBOT", "PLACE", "SCORE", "CPU"}}
	for i, seat := range m.Seats {
		if scores = append(scores, seat.Score); seat.Place == 1 {
			winners = append(winners, seat.Robot)
		}
		rows = append(rows, []any{i, seat.Robot, seat.Place, number(seat.Score), fmt.Sprintf("%d ms", seat.CPUMS)})
	}
	outcome := "A draw,"
	if len(m.Seats) == 1 {
		outcome = m.Seats[0].Robot + " scores"
	} else if len(winners) == 1 {
		outcome = winners[0] + " wins"
	}
	headline := terminal.Line(fmt.Sprintf("%s %s after %s (seed %d)", outcome, scoreline(scores), count(m.Turns, "turn"), m.Seed))
	_, err := io.WriteString(w, terminal.Paint(w, terminal.Bold, headline)+"\n\n"+table(rows)+m.Faults(w))
	return err
}

// Faults describes each fault, for printing on w.
func (m Match) Faults(w io.Writer) string {
	var text string
	for i, seat := range m.Seats {
		if seat.Fault != nil {
			text += "\n" + Fault(w, fmt.Sprintf("%s (seat %d)", seat.Robot, i), seat.Fault)
		}
	}
	return text
}

// Fault says who did what wrong, for printing on w.
func Fault(w io.Writer, who string, fault *engine.Fault) string {
	text := terminal.Paint(w, terminal.Red, terminal.Line(fmt.Sprintf("%s faulted: %s in turn %d", who, fault.Kind, fault.Turn))) + "\n"
	if fault.Message != "" {
		text += terminal.Quoted(fault.Message)
	}
	return text
}

// Tracer prints the robots' logs as they come, and with protocol set all their messages too.
func Tracer(w io.Writer, protocol bool) func(robot string, e match.Entry) {
	marks := map[match.Kind]string{match.Asked: "->", match.Told: "->", match.Answered: "<-", match.Logged: " |"}
	logged := map[int]int{}
	return func(robot string, e match.Entry) {
		text := string(e.Text)
		if e.Kind == match.Logged && !protocol {
			before := logged[e.Player]
			if logged[e.Player] += len(text); before > match.MaxLog {
				return
			} else if logged[e.Player] > match.MaxLog {
				text = text[:match.MaxLog-before] + "\n[the rest of this log is left out; --trace shows it all]"
			}
		} else if !protocol {
			return
		}
		prefix := fmt.Sprintf("[%d %s] %s ", e.Player, terminal.Line(robot), marks[e.Kind])
		_, _ = io.WriteString(w, prefix+strings.ReplaceAll(strings.TrimSuffix(terminal.Safe(text), "\n"), "\n", "\n"+prefix)+"\n")
	}
}

// Command quotes words so that a POSIX shell reads them back as they are.
func Command(words ...string) string {
	plain := regexp.MustCompile(`^[\w@%+=:,./-]+$`)
	quoted := make([]string, len(words))
	for i, word := range words {
		if quoted[i] = word; !plain.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

func table(rows [][]any) string {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = terminal.Line(fmt.Sprint(cell))
		}
		_, _ = fmt.Fprintln(columns, strings.Join(cells, "\t"))
	}
	_ = columns.Flush() // a Builder takes everything
	return text.String()
}

func scoreline(scores []float64) string {
	texts := make([]string, len(scores))
	for i, score := range scores {
		texts[i] = number(score)
	}
	return strings.Join(texts, ":")
}

func number(x float64) string { return strings.TrimSuffix(strconv.FormatFloat(x, 'f', 1, 64), ".0") }

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
