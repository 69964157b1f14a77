package report

import (
	"fmt"
	"io"
	"math"
	"time"

	"github.com/ringside-judge/ringside/internal/terminal"
	"github.com/ringside-judge/ringside/judge/practice"
	"github.com/ringside-judge/ringside/judge/stats"
)

// Standings writes the table of a series, and the Elo differences once a seed has been played from every seat.
func Standings(w io.Writer, s *practice.Standings, seed int64, took time.Duration) error {
	games := float64(max(s.Games, 1))
	text := fmt.Sprintf("%s in %.1f s (seed %d)\n\n", count(s.Games, "game"), took.Seconds(), seed)
	rows := [][]any{{"ROBOT", "WINS", "DRAWS", "LOSSES", "FAULTS", "MEAN SCORE", "CPU A GAME"}}
	for _, r := range s.Robots {
		rows = append(rows, []any{r.Name, r.Wins, r.Draws, r.Losses, r.Faults, number(r.Score / games), fmt.Sprintf("%.1f ms", r.CPU.Seconds()*1000/games)})
	}
	text += table(rows)
	if len(s.Robots) > 1 && s.Games >= len(s.Robots) {
		rated, rival := s.Robots, "the others"
		if len(rated) == 2 {
			rated, rival = rated[:1], rated[1].Name
		}
		text += "\n"
		for _, r := range rated {
			text += terminal.Paint(w, terminal.Bold, terminal.Line(r.Name+" against "+rival+": "+elo(r.Seeds.Estimate()))) + "\n"
		}
	}
	_, err := io.WriteString(w, text)
	return err
}

// StandingsProgress is the line beside a progress bar.
func StandingsProgress(s *practice.Standings, games int, took time.Duration) string {
	first := s.Robots[0]
	left := (took / time.Duration(s.Games) * time.Duration(games-s.Games)).Round(time.Second)
	return fmt.Sprintf("%d/%d games, %s left; %s +%d =%d -%d", s.Games, games, left, terminal.Line(first.Name), first.Wins, first.Draws, first.Losses)
}

func elo(e stats.Estimate) string {
	whole := func(x float64) int { return int(math.Round(x)) }
	if e.OffTheScale() {
		return fmt.Sprintf("Elo %+d, the end of the scale (too one-sided for an interval)", whole(e.Elo))
	}
	return fmt.Sprintf("Elo %+d ± %d (95%% interval %+d to %+d)", whole(e.Elo), whole(e.Margin()), whole(e.Low), whole(e.High))
}
