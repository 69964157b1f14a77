package web

import (
	"fmt"
	"testing"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/judge/tournament"
)

func TestABriefBoardKeepsTheBestAndTheReadersOwn(t *testing.T) {
	firstSeatWins := tournament.Result{Seats: engine.Ranked(1, []float64{1, 0}, nil).Seats}
	for format, want := range map[string]string{tournament.Swiss: "[50 50]", tournament.SingleElimination: "[32 16 8 4 2 1]"} {
		plan := tournament.Plan{Format: format, Entrants: 300, Seats: 2, Games: 1, Rounds: 2}
		played := make([]tournament.Result, plan.Matches())
		for i := range played {
			played[i] = firstSeatWins
		}
		state := tournament.Derive(plan, played, nil)
		results := wire.Results{Pairings: state.Pairings}
		for i, row := range state.Standings() {
			results.Standings = append(results.Standings, wire.TournamentStanding{Standing: row, Mine: i == 250})
		}
		b := newBoard(results, format, "", "")
		if len(b.Rows()) != 300 || b.Cut() {
			t.Errorf("%s: the whole board has %d rows", format, len(b.Rows()))
		}
		b.Brief = true
		var sizes []int
		for _, round := range b.Brackets()[0].Rounds {
			sizes = append(sizes, len(round))
		}
		if rows := b.Rows(); len(rows) != briefRows+1 || !rows[briefRows].Mine || fmt.Sprint(sizes) != want {
			t.Errorf("%s: got %d rows and rounds of %v, want rounds of %s", format, len(rows), sizes, want)
		}
	}
}
