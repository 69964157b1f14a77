package tanks_test

import (
	"bytes"
	"context"
	"fmt"
	"testing"

	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
)

// steering adds a person's keys and mouse to the first player's fifth message, as a table does.
type steering struct {
	match.Launcher
	match.Player
	sent int
}

func (s *steering) Launch(ctx context.Context, programs []*program.Program, memoryMB int) ([]match.Player, error) {
	players, err := s.Launcher.Launch(ctx, programs, memoryMB)
	if err == nil {
		s.Player, players[0] = players[0], s
	}
	return players, err
}

func (s *steering) Send(message []byte) error {
	if s.sent++; s.sent == 5 {
		message = fmt.Appendf(nil, `%s,"input":[%s,%s]}`, message[:len(message)-1],
			`{"type":"key_pressed","code":87,"char":"w"}`, `{"type":"mouse_pressed","x":120.5,"y":340,"button":1,"rotation":0}`)
	}
	return s.Player.Send(message)
}

func TestKeysAndMouseReachAnInteractiveRobot(t *testing.T) {
	r := newRing(t)
	robot := r.java(t, `public void run() { while (true) execute(); }
		public void onKeyPressed(java.awt.event.KeyEvent e) { out.println("key " + e.getKeyCode()); }
		public void onMousePressed(java.awt.event.MouseEvent e) { out.println("mouse " + e.getY() + " " + e.getButton()); }`)
	record := must(match.Play(t.Context(), &steering{Launcher: r.pool}, spec(t, 1, "rounds=1 allowance_ms=0", robot, robot)))(t)
	if log := record.Seats[0].Transcript.Log(); !bytes.Contains(log, []byte("key 87")) || !bytes.Contains(log, []byte("mouse 340 1")) {
		t.Errorf("its log: %s", log)
	}
}
