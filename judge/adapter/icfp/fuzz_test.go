package icfp

import (
	"encoding/json"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/delivery"
	"github.com/ringside-judge/ringside/engine/delivery/recording"
)

// peer says a fixed text, and keeps what it hears.
type peer struct {
	net.Conn
	says  io.Reader
	heard strings.Builder
}

func (p *peer) Read(b []byte) (int, error)  { return p.says.Read(b) }
func (p *peer) Write(b []byte) (int, error) { return p.heard.Write(b) }
func (*peer) Close() error                  { return nil }
func (*peer) SetDeadline(time.Time) error   { return nil }

// drive plays a game of one seat, until it ends or fails.
func drive(game engine.Game, settings map[string]string, answer func(message []byte) []byte) (*engine.Result, error) {
	m, err := game.New(engine.Setup{Settings: settings, Seats: make([]engine.Seat, 1)})
	var step engine.Step
	for replies := []engine.Reply(nil); err == nil && step.Result == nil; {
		step, err = m.Step(replies)
		for _, request := range step.Requests {
			replies = []engine.Reply{{Lines: [][]byte{answer(request.Message)}}}
		}
	}
	return step.Result, err
}

// Whatever a client says, the judge gets only legal replies, and the client a whole game.
func FuzzClient(f *testing.F) {
	f.Add("Player\n1 Pick 7\n-2  Move E \n1 Drop 7\n")
	f.Add("Login a b\n1 Drop\n-9223372036854775808 Pick -1\n")
	f.Fuzz(func(t *testing.T, text string) {
		client := &peer{says: strings.NewReader(text)}
		l := newLink(client)
		if l.handshake() != nil {
			return
		}
		result, err := drive(delivery.Game{}, map[string]string{"map": "@.~", "packages": "[((1,1),[Mk{uid=7,dest=(2,1),weight=9}])]"}, func(message []byte) []byte {
			answer, err := l.relay(message)
			if err != nil {
				return []byte(delivery.QuitMalformed)
			}
			return answer
		})
		if err != nil || result.Seats[0].Fault != nil {
			t.Fatalf("got %+v, %v", result, err)
		}
		log := recording.FromServer + strings.ReplaceAll(client.heard.String(), "\n", "\n"+recording.FromServer)
		if _, err := recording.ReadLog(log); err != nil || !strings.Contains(log, "Robot 1 died.") {
			t.Errorf("%v in\n%s", err, log)
		}
	})
}

// Whatever a server says, a visiting robot is sent only JSON, and is not blamed.
func FuzzServer(f *testing.F) {
	f.Add("3 1\n@.~\n4 50 10\n#9 X 1 Y 1 #4 X 1 Y 1 \n5 2 1 7\n#9 #4 P 5  E D 5\n\nRobot 4 died.\n*** Reason: Water\n*** Score : 7\n*** Money : 8\n")
	f.Fuzz(func(t *testing.T, text string) {
		visit := &Visit{Dial: func() (net.Conn, error) { return &peer{says: strings.NewReader(text)}, nil }}
		result, err := drive(visit, nil, func(message []byte) []byte {
			if !json.Valid(message) {
				t.Errorf("the robot is sent %s", message)
			}
			return []byte(`{"drop":[]}`)
		})
		if err == nil && result.Seats[0].Fault != nil {
			t.Errorf("the robot is blamed: %+v", result.Seats[0].Fault)
		}
	})
}
