package icfp_test

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/delivery"
	"github.com/ringside-judge/ringside/engine/delivery/recording"
	"github.com/ringside-judge/ringside/engine/replay"
	"github.com/ringside-judge/ringside/examples"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/judge/adapter/icfp"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func specOf(settings map[string]string) match.Spec {
	return match.Spec{Game: delivery.Game{}, Seed: 1, Settings: settings, Limits: delivery.Game{}.Info().Limits}
}

func read(t *testing.T, file []byte) *replay.Replay {
	t.Helper()
	r, err := replay.Read(bytes.NewReader(file))
	must(t, err)
	return r
}

func dump(t *testing.T, file []byte) string {
	t.Helper()
	var text strings.Builder
	r := read(t, file)
	must(t, delivery.Game{}.Dump(&text, r.Header.Seats, r.Frames))
	return text.String()
}

type server struct {
	t      *testing.T
	addr   string
	log    *bufio.Reader
	record func() *match.Record
}

func host(t *testing.T, spec match.Spec, clients int, launcher match.Launcher) *server {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	heard, log := io.Pipe()
	h := icfp.Host{Listener: listener, Log: log, Launcher: launcher}
	for id := range int64(clients) {
		h.Names = append(h.Names, recording.DefaultName(id+1))
	}
	records := make(chan *match.Record, 1)
	go func() {
		record, err := h.Play(t.Context(), spec)
		if err != nil {
			t.Error(err)
		}
		records <- record
	}()
	return &server{t, listener.Addr().String(), bufio.NewReader(heard), func() *match.Record { return <-records }}
}

func (s *server) dial() net.Conn {
	conn, err := net.Dial("tcp", s.addr)
	must(s.t, err)
	s.t.Cleanup(func() { _ = conn.Close() })
	return conn
}

// send says all that a client has to say, and waits until the server has seated or refused it.
func (s *server) send(conn net.Conn, text string) net.Conn {
	go func() { _, _ = io.WriteString(conn, text) }()
	_, err := s.log.ReadString('\n')
	must(s.t, err)
	return conn
}

func heardBy(conn net.Conn) string {
	text, _ := io.ReadAll(conn)
	return string(text)
}

func TestTheShortGameOfTheRules(t *testing.T) {
	var stock []string
	for id, weight := range []int{102, 100, 18, 100, 102} {
		stock = append(stock, fmt.Sprintf("Mk{uid=%d,dest=(1,1),weight=%d}", id+1, weight))
	}
	s := host(t, specOf(map[string]string{"map": "@", "packages": "[((1,1),[" + strings.Join(stock, ",") + "])]", "capacity": "200", "money": "3"}), 1, nil)
	got := heardBy(s.send(s.dial(), "Player\n1 Pick 5 4 3 2 1\n1 Drop 3 5\n2 Pick 2 4\n"))
	const want = `1 1
@
1 200 3
#1 X 1 Y 1
1 1 1 102 2 1 1 100 3 1 1 18 4 1 1 100 5 1 1 102
#1 P 5 P 3
1 1 1 102 2 1 1 100 4 1 1 100
#1 D 3 D 5
1 1 1 102 2 1 1 100 4 1 1 100
#1
Robot 1 died.
*** Reason: Out of money
*** Score : 120
*** Money : 1
`
	if seat := s.record().Result.Seats[0]; got != want || seat.Fault != nil {
		t.Errorf("got fault %v and\n%s", seat.Fault, got)
	}
}

func TestBadClientsHarmNobodyElse(t *testing.T) {
	spec := specOf(lane)
	spec.Limits.TurnMS = 1500
	s := host(t, spec, 7, nil)
	s.dial() // never says a word
	for _, stranger := range []string{"GET / HTTP/1.1\n", "Player\r\n", strings.Repeat("x", 5000)} {
		s.send(s.dial(), stranger)
	}
	good := s.send(s.dial(), "Player\n1 Pick 7\n1 Move E\n1 Drop 7\n")
	silent := s.send(s.dial(), "Player\n")
	s.send(s.dial(), "Player\n1 Dr") // never ends its line
	garbage := s.send(s.dial(), "Player\n\x00\xff\x1b[2J\n")
	s.send(s.dial(), "Player\n"+strings.Repeat("1", 3<<20))
	s.send(s.dial(), "Player\n1 Drop\r\n")
	must(t, s.send(s.dial(), "Player\n").Close())

	var kinds []engine.FaultKind
	for _, seat := range s.record().Result.Seats {
		if seat.Fault != nil {
			kinds = append(kinds, seat.Fault.Kind)
		}
	}
	if fmt.Sprint(kinds) != "[timeout timeout illegal illegal illegal crash]" {
		t.Errorf("the faults are %v", kinds)
	}
	for conn, want := range map[net.Conn]string{
		good:    "\n#1 D 7\nRobot 1 died.\n*** Reason: Game over\n*** Score : 9\n*** Money : 4997\n",
		silent:  "\n#1 P 7 #2 #3 #4 #5 #6 #7\nRobot 2 died.\n*** Reason: Timeout\n*** Score : 0\n*** Money : 5000\n",
		garbage: "Reason: Malformed command\n*** Score : 0\n*** Money : 5000\n",
	} {
		if got := heardBy(conn); !strings.HasSuffix(got, want) {
			t.Errorf("got %q, want it to end in %q", got, want)
		}
	}
}

// brawl is a client's whole game, typed as through telnet. Some end badly.
func brawl(random *rand.Rand) string {
	script := "Player\r\n"
	for range 60 + random.IntN(60) {
		actions := []string{"Move N", "Move E", "Move  S", "Move W ", "Pick 0 1 2 3 4 5 6 7 8 9 ", "Pick 9 8 7 6 5 4", "Drop 0 1 2 3 4 5 6 7 8 9", "Drop"}
		script += fmt.Sprintf("%d %s\r\n", []int{1, 1, 2, -1}[random.IntN(4)], actions[random.IntN(len(actions))])
	}
	return script + []string{"", "999 Drop\r\n", "1 Fly\r\n", "1 Dr"}[random.IntN(4)]
}

func TestMergedRecordingsGiveTheServersDump(t *testing.T) {
	for seed := range uint64(25) {
		const seats = 4
		random := rand.New(rand.NewPCG(seed, 0))
		spec := specOf(map[string]string{"map": []string{"@.\n@.", "..~\n@.#\n@.."}[seed%2], "count": "10", "money": "130"})
		spec.Seed = int64(seed)
		s, logs := host(t, spec, seats, nil), make([]strings.Builder, seats)
		var proxies sync.WaitGroup
		for i := range logs {
			client, near := connectedPair(t)
			far, script := s.dial(), brawl(random)
			proxies.Go(func() { _ = icfp.Proxy(t.Context(), near, far, "", &logs[i]) })
			_, err := io.WriteString(client, script)
			must(t, err)
			must(t, client.CloseWrite())
			s.send(client, "")
		}
		want := dump(t, s.record().Replay)
		proxies.Wait()
		forward, backward := merge(t, logs, 0, 1, 2, 3), merge(t, logs, 3, 1, 0, 2)
		if got := dump(t, forward); got != want || !bytes.Equal(forward, backward) {
			t.Fatalf("seed %d: the merged dump is\n%s\nwant\n%s", seed, got, want)
		}
	}
}

func connectedPair(t *testing.T) (*net.TCPConn, net.Conn) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	client, _ := (&server{t: t, addr: listener.Addr().String()}).dial().(*net.TCPConn)
	near, err := listener.Accept()
	must(t, err)
	return client, near
}

func merge(t *testing.T, logs []strings.Builder, order ...int) []byte {
	var parts []*recording.Recording
	for _, i := range order {
		r, err := recording.ReadLog(logs[i].String())
		must(t, err)
		file, err := r.Replay()
		must(t, err)
		r, err = recording.FromReplay(read(t, file))
		must(t, err)
		parts = append(parts, r)
		must(t, parts[0].Merge(r))
	}
	file, err := parts[0].Replay()
	must(t, err)
	return file
}

func TestARobotPlaysTheSameGameThroughJoinAsInASeat(t *testing.T) {
	pool := testenv.Sandbox(t)
	src, err := examples.Source("delivery", "hal", images.Builtin())
	must(t, err)
	hal, err := pool.Build(t.Context(), "delivery", src)
	must(t, err)
	spec := specOf(map[string]string{"board": "atolls", "count": "30", "money": "300", "start": "1,1 40,16"})
	spec.Seats = []match.Seat{{Name: "Robot 2", Programs: []*program.Program{hal}}}
	s := host(t, spec, 1, pool)
	go func() { _, _ = io.Copy(io.Discard, s.log) }()

	visiting := spec
	visiting.Game = &icfp.Visit{Dial: func() (net.Conn, error) { return s.dial(), nil }}
	visit, err := match.Play(t.Context(), pool, visiting)
	must(t, err)
	hosted := s.record()

	spec.Seats = slices.Insert(spec.Seats, 0, match.Seat{Name: "Robot 1", Programs: spec.Seats[0].Programs})
	direct, err := match.Play(t.Context(), pool, spec)
	must(t, err)
	if score := visit.Result.Seats[0].Score; dump(t, hosted.Replay) != dump(t, direct.Replay) || score != direct.Result.Seats[0].Score || score == 0 {
		t.Errorf("the visitor scored %v; hosted %+v, direct %+v", score, hosted.Result, direct.Result)
	}
}
