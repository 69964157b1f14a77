// Package delivery is the Delivery SDK for Go: a model of what the robot knows, and
// shortest paths. Whatever a robot that imports it prints goes to its log.
package delivery

import (
	"encoding/json"
	"os"
	"runtime/debug"
)

var replies = takeStdout()

func takeStdout() *json.Encoder {
	// With Go's own limit, endless recursion would run out of memory before it got a trace.
	debug.SetMaxStack(64 << 20)
	stdout := os.Stdout
	os.Stdout = os.Stderr
	return json.NewEncoder(stdout)
}

// Robot is yours or a rival.
type Robot struct {
	ID    int64
	At    Point
	Alive bool
	// Carrying counts packages.
	Carrying int
}

// Package is a package, as far as you know it.
type Package struct {
	ID int64
	// Weight and Destination are zero until you have stood on its tile.
	Weight      int64
	Destination Point
	// At is zero unless it lies on the ground.
	At     Point
	Holder *Robot
}

// World is what your robot knows.
type World struct {
	*Board
	Seed, Capacity, Money, Score int64
	// Room is the weight that you can still take on.
	Room   int64
	Debug  string
	Turn   int
	Me     *Robot
	Robots []*Robot
	// Packages are all that you have heard of. Here are on your tile, and Carried are yours.
	Packages, Here, Carried []*Package
	Visited                 map[Point]bool

	messages  *json.Decoder
	command   map[string]any
	robots    map[int64]*Robot
	packages  map[int64]*Package
	fromStart []int32
}

type item struct {
	Point
	ID, Package, Weight int64
	Type                string
	Events              []item
}

type message struct {
	Type, Debug                  string
	Seat, Turn                   int
	Seed, Capacity, Money, Score int64
	Board                        []string
	Robots, Packages             []item
	Rules                        *message
}

// Start reads the start message. What you do between this and the first turn counts as start-up.
func Start() *World {
	w := &World{
		Visited: map[Point]bool{}, messages: json.NewDecoder(os.Stdin),
		command: map[string]any{}, robots: map[int64]*Robot{}, packages: map[int64]*Package{},
	}
	start := w.receive()
	rules := start.Rules
	w.Board, w.Seed, w.Debug = newBoard(rules.Board), start.Seed, rules.Debug
	w.Capacity, w.Room, w.Money = rules.Capacity, rules.Capacity, rules.Money
	w.follow(rules.Robots)
	w.Me = w.Robots[start.Seat]
	w.fromStart = w.steps([]Point{w.Me.At})
	return w
}

// Fits says whether a package is known to fit into your room, and to have a destination that you can reach.
func (w *World) Fits(p *Package) bool {
	return p.Weight <= w.Room && w.fromStart[w.index(p.Destination)] < Far
}

// Move goes "N", "E", "S" or "W".
func (w *World) Move(bid int64, direction string) {
	w.command = map[string]any{"bid": bid, "move": direction}
}

// Pick takes those of the packages that fit, in order.
func (w *World) Pick(bid int64, packages ...*Package) { w.order(bid, "pick", packages) }

// Drop puts packages down.
func (w *World) Drop(bid int64, packages ...*Package) { w.order(bid, "drop", packages) }

// NextTurn sends your command (with none, you wait) and brings the world up to date. It is false when your game is over.
func (w *World) NextTurn() bool {
	_ = replies.Encode(w.command) // if the judge is gone, the read ends the robot
	w.Drop(1)
	m := w.receive()
	w.Score, w.Money = m.Score, m.Money
	if w.follow(m.Robots); m.Type == "end" {
		return false
	}
	w.Turn = m.Turn
	w.look(m.Packages)
	return true
}

func (w *World) order(bid int64, verb string, packages []*Package) {
	ids := make([]int64, len(packages))
	for i, p := range packages {
		ids[i] = p.ID
	}
	w.command = map[string]any{"bid": bid, verb: ids}
}

func (w *World) receive() (m message) {
	if w.messages.Decode(&m) != nil {
		os.Exit(0)
	}
	return m
}

func (w *World) packageOf(id int64) *Package {
	if w.packages[id] == nil {
		w.packages[id] = &Package{ID: id}
		w.Packages = append(w.Packages, w.packages[id])
	}
	return w.packages[id]
}

func (w *World) follow(robots []item) {
	for _, r := range w.Robots {
		r.Alive = false
	}
	for _, news := range robots {
		if w.robots[news.ID] == nil {
			w.robots[news.ID] = &Robot{ID: news.ID}
			w.Robots = append(w.Robots, w.robots[news.ID])
		}
		r := w.robots[news.ID]
		r.At, r.Alive = news.Point, w.Tile(news.Point) != '~'
		for _, event := range news.Events {
			w.handle(r, event)
		}
	}
}

func (w *World) handle(r *Robot, event item) {
	switch event.Type {
	case "pick":
		p := w.packageOf(event.Package)
		p.Holder, p.At = r, Point{}
		r.Carrying++
	case "drop":
		r.Carrying--
		// A robot that is listed earlier may have picked it up since.
		if p := w.packageOf(event.Package); p.Holder == r {
			if p.Holder = nil; event.Point != p.Destination {
				p.At = event.Point
			}
		}
	}
}

func (w *World) look(listed []item) {
	w.Visited[w.Me.At] = true
	w.Here, w.Carried, w.Room = nil, nil, w.Capacity
	for _, p := range w.Packages {
		if p.At == w.Me.At {
			p.At = Point{}
		}
		if p.Holder == w.Me {
			w.Carried, w.Room = append(w.Carried, p), w.Room-p.Weight
		}
	}
	for _, seen := range listed {
		p := w.packageOf(seen.ID)
		p.Weight, p.Destination, p.At = seen.Weight, seen.Point, w.Me.At
		w.Here = append(w.Here, p)
	}
}
