package recording

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/delivery"
	"github.com/ringside-judge/ringside/engine/delivery/wire"
	"github.com/ringside-judge/ringside/engine/replay"
)

// FromReplay takes from a replay what was observed, and leaves what was worked out.
func FromReplay(file *replay.Replay) (*Recording, error) {
	if file.Header.Game != delivery.Name {
		return nil, fmt.Errorf("only recordings of %s can be merged, and this is a replay of %.40q", delivery.Name, file.Header.Game)
	}
	var r *Recording
	err := delivery.ReadFrames(file.Frames, func(first, f *delivery.Frame, reports []delivery.Report) error {
		if f == first {
			if err := f.CheckSeats(file.Header.Seats); err != nil {
				return err
			}
			r = fromOpening(f, file.Header.Seats)
		} else if !f.Unanswered {
			r.replies = append(r.replies, reports)
		}
		for _, robot := range f.Robots {
			if err := r.keep(len("#1") + len(robot.Events) + len(robot.Command)); err != nil {
				return err
			}
			command, err := delivery.ParseCommand(fmt.Sprint(robot.Bid, " ", robot.Command))
			if err == nil {
				r.commands[robotTurn{robot.ID, f.Turn}] = command
			}
			if inferred := err != nil && (robot.End == delivery.Drowned || robot.End == wire.UnknownReason); robot.End != "" && !inferred {
				r.endings[robot.ID] = ending{f.Turn, robot.End}
			}
		}
		return nil
	})
	return r, err
}

func fromOpening(f *delivery.Frame, names []string) *Recording {
	r := newRecording(f.Board.Flipped(), f.Capacity, f.Robots[0].Money, nil)
	for _, robot := range f.Robots {
		r.opening = append(r.opening, robot.Place)
	}
	for _, s := range f.Stock() {
		r.stock[s.ID] = s
	}
	for seat, id := range f.Seats {
		if names[seat] != DefaultName(id) {
			r.names[id] = names[seat]
		}
	}
	return r
}

// Replay is the recording as a replay file. Where a robot was not recorded, its
// money is the most that it can have, and its score the least.
func (r *Recording) Replay() ([]byte, error) {
	stock, ids := r.survey()
	header := replay.Header{Game: delivery.Name}
	robots := map[int64]*delivery.Record{}
	for _, id := range ids {
		header.Seats = append(header.Seats, cmp.Or(r.names[id], DefaultName(id)))
		robots[id] = &delivery.Record{Money: r.money}
	}
	opening := delivery.Frame{Board: r.board.Flipped(), Capacity: r.capacity, Seats: ids}
	var standing []delivery.Report
	for _, place := range r.opening {
		opening.Robots = append(opening.Robots, delivery.State{Place: place, Money: r.money, End: r.told(place.ID, 0)})
		standing = append(standing, delivery.Report{ID: place.ID, At: place.Point})
	}
	var frames delivery.Framer
	out := replay.NewWriter(header)
	out.Frame(frames.Opening(opening, stock, true))
	turns := len(r.replies)
	for _, end := range r.endings {
		if end.turn == len(r.replies)+1 { // its epilogue came in place of the reply
			turns = end.turn
		}
	}
	for turn := 1; turn <= turns; turn++ {
		reply := standing
		if turn <= len(r.replies) {
			reply = r.replies[turn-1]
		}
		frames.Begin(turn)
		standing = nil
		for _, report := range reply {
			robot := robots[report.ID]
			r.account(robot, report, turn)
			if frames.Add(robot); robot.End == "" {
				standing = append(standing, delivery.Report{ID: report.ID, At: report.At})
			}
		}
		frame, _ := frames.End(turn > len(r.replies))
		out.Frame(frame)
	}
	scores := make([]float64, len(ids))
	for seat, id := range ids {
		scores[seat] = float64(robots[id].Score)
	}
	return out.Close(*engine.Ranked(turns, scores, nil))
}

// survey lists the known packages where they began, and every robot's id.
func (r *Recording) survey() ([]delivery.Stock, []int64) {
	stock, ids := maps.Clone(r.stock), map[int64]bool{}
	for _, place := range r.opening {
		ids[place.ID] = true
	}
	for _, reply := range slices.Backward(r.replies) {
		for _, report := range reply {
			ids[report.ID] = true
			for _, e := range report.Events {
				if s, known := stock[e.Package]; known && e.Kind == delivery.Picked {
					stock[e.Package] = delivery.Stock{Package: s.Package, From: e.At}
				}
			}
		}
	}
	return slices.SortedFunc(maps.Values(stock), func(a, b delivery.Stock) int { return cmp.Compare(a.ID, b.ID) }), slices.Sorted(maps.Keys(ids))
}

// told is the reason in a robot's epilogue, if that closed the given turn.
func (r *Recording) told(id int64, turn int) string {
	if end := r.endings[id]; end.turn == turn {
		return end.reason
	}
	return ""
}

// account brings a robot up to the end of a turn.
func (r *Recording) account(robot *delivery.Record, report delivery.Report, turn int) {
	robot.Report, robot.Command, robot.End = report, r.commands[robotTurn{report.ID, turn}], r.told(report.ID, turn)
	switch {
	case robot.End != "":
	case r.board.Tile(report.At) == delivery.Water:
		robot.End = delivery.Drowned
	case turn < len(r.replies) && !lists(r.replies[turn], report.ID):
		robot.End = wire.UnknownReason
	}
	switch acted := robot.End == "" || robot.End == delivery.Drowned || robot.End == delivery.GameOver; {
	case robot.Command.Bid == 0 && acted:
		robot.Money = max(robot.Money-1, 0)
	case robot.Command.Affordable(robot.Money):
		robot.Money -= robot.Command.Cost()
	}
	robot.Delivered, robot.Pushed = nil, wasPushed(robot.Command, report.Events)
	for _, e := range report.Events {
		switch e.Kind {
		case delivery.Picked:
			robot.Carried++
		case delivery.Dropped:
			robot.Carried = max(robot.Carried-1, 0)
			if s, known := r.stock[e.Package]; known && s.Point == e.At {
				robot.Score, robot.Delivered = robot.Score+s.Weight, append(robot.Delivered, s.ID)
			}
		}
	}
}

// wasPushed says whether the events are more than a command can explain. Not every push leaves such a trace.
func wasPushed(command delivery.Command, events []delivery.Event) bool {
	for i, e := range events {
		moved := e.Kind != delivery.Picked && e.Kind != delivery.Dropped
		switch {
		case e.Kind != events[0].Kind, moved && i > 0:
			return true
		case command.Bid == 0:
		case moved && command.Move != string(e.Kind), e.Kind == delivery.Dropped && command.Drop == nil:
			return true
		}
	}
	return false
}
