package match

import (
	"fmt"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/custom"
	"github.com/ringside-judge/ringside/judge/program"
)

// noSeat is the referee's.
const noSeat = -1

// withReferee adds a custom game's referee to the programs to launch, so that one reservation covers all.
func (s *Spec) withReferee(programs []*program.Program) ([]*program.Program, error) {
	game, ok := s.Game.(*custom.Game)
	if !ok {
		return programs, nil
	}
	if s.Referee == nil {
		return nil, fmt.Errorf("%s cannot be played without its referee", game.Name)
	}
	referee := *s.Referee
	referee.MemoryMB = game.Referee.MemoryMB
	return append(programs, &referee), nil
}

// seatReferee gives the last player clocks and a transcript of its own.
func (t *table) seatReferee(players []Player) {
	if game, ok := t.spec.Game.(*custom.Game); ok {
		t.refereeLines = &Transcript{}
		t.add(players, noSeat, t.refereeLines, game.RefereeLimits(t.spec.Limits))
	}
}

// refereeLog ends the match, and gives the end of the referee's log, if it has one.
func (t *table) refereeLog() string {
	if t.refereeLines == nil {
		return ""
	}
	t.stop()
	return withLog(engine.Fault{Turn: t.turn}, t.refereeLines).Message
}
