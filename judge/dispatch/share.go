package dispatch

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/ringside-judge/ringside/internal/events"
	"github.com/ringside-judge/ringside/store"
)

const (
	// A run is so many matches that its task and its claim cost next to nothing, yet is soon over.
	shortestRun = 200 * time.Millisecond
	longestRun  = 5 * time.Second
	maxRunSize  = 128
	// runSpacing is the time between the ends of any two runs. It bounds the
	// transactions a second, which are the database's limit, however many workers there are.
	runSpacing = 40 * time.Millisecond
	// ladderShare is the part of the workers' time that the ladders keep while users' series wait.
	ladderShare = 0.25
	slowMatch   = 2 * time.Second
	// blindCost is what a match is charged until one of its feed has been timed.
	blindCost = time.Second
)

// feed is what a series and a ladder have in common: they want workers' time.
type feed struct {
	arena int64
	// account shares its time among its feeds: a user, or the ladder.
	account int64
	// cost is how long a match has lately taken; 0 if unknown.
	cost time.Duration
	// used is the time had so far, divided by weight. The feed that has had the least goes next.
	used   time.Duration
	weight float64
	warmAt map[int64]bool
	// spare marks a ladder of samples alone, and spent is the playing time had so far.
	spare bool
	spent time.Duration
	// fresh means that there are results that the feed has not looked at.
	fresh bool
	// lost means that matches which the feed made may not count after all.
	lost bool
}

// source is a feed with a way to make matches.
type source interface {
	share() *feed
	wants() bool
	// next fills in a job with up to size matches.
	next(j *job, w *worker, size, slots int)
}

func (f *feed) share() *feed { return f }

func (d *dispatcher) slots() (n int) {
	for _, w := range d.workers {
		n += w.Slots
	}
	return n
}

func (d *dispatcher) runLength() time.Duration {
	return min(max(time.Duration(d.slots())*runSpacing, shortestRun), longestRun)
}

func (d *dispatcher) runSize(f *feed) int {
	if f.cost == 0 {
		return 1
	}
	// A worker's runs take turns. Equal ones would end together, and leave it idle until the next came.
	size := min(max(int(d.runLength()/f.cost), 1), maxRunSize)
	return size - size/2 + rand.IntN(size)
}

func (f *feed) charge(d time.Duration) { f.used += time.Duration(float64(d) / cmp.Or(f.weight, 1)) }

func (f *feed) book(j *job, size int, w *worker) {
	j.feed, j.estimate, j.Spare = f, time.Duration(size)*f.cost, f.spare
	f.charge(cmp.Or(j.estimate, blindCost))
	if f.warmAt == nil {
		f.warmAt = map[int64]bool{}
	}
	f.warmAt[w.ID] = true
}

// settle replaces a job's estimate by the time that it took.
func (f *feed) settle(j *job, done events.Job) {
	f.charge(done.Took - cmp.Or(j.estimate, blindCost))
	f.fresh, f.lost = true, f.lost || done.Played < len(j.Matches)
	f.spent += done.Took
	if done.Played > 0 {
		cost := max(done.Took/time.Duration(done.Played), time.Microsecond)
		f.cost = (cmp.Or(f.cost, cost) + cost) / 2
	}
	if j.table != nil {
		j.table.Pay(done.Took, done.Launching)
	}
}

// contenders lists the sources that want time, with their weights set: users count
// alike however many series they run, and none is owed for time that it did not want.
func (d *dispatcher) contenders() (sources []source) {
	for _, s := range d.series {
		sources = append(sources, s)
	}
	for _, l := range d.ladders {
		sources = append(sources, l)
	}
	sources = slices.DeleteFunc(sources, func(s source) bool { return !s.wants() })
	feeds := map[int64]float64{}
	for _, s := range sources {
		feeds[s.share().account]++
	}
	for _, s := range sources {
		f := s.share()
		f.used, f.weight = max(f.used, d.clock), 1/feeds[f.account]
		if f.account == store.LadderAccount {
			f.weight *= float64(max(len(feeds)-1, 1)) * ladderShare / (1 - ladderShare)
		}
	}
	return sources
}

// plan books runs until the workers are full or nobody wants more, and returns them by arena.
func (d *dispatcher) plan() map[int64][]*job {
	planned, slots := map[int64][]*job{}, d.slots()
	for sources := d.contenders(); len(sources) > 0; {
		s := slices.MinFunc(sources, func(a, b source) int { return cmp.Compare(a.share().used, b.share().used) })
		f := s.share()
		w := d.place(f)
		if w == nil || !s.wants() || d.wouldShutOut(f, slots) {
			sources = slices.DeleteFunc(sources, func(other source) bool { return other == s })
			continue
		}
		d.clock = max(d.clock, f.used)
		j := &job{}
		s.next(j, w, d.runSize(f), slots)
		f.book(j, len(j.Matches), w)
		planned[f.arena] = append(planned[f.arena], d.assign(w, j))
	}
	return planned
}

// slowLadder says whether a feed is a ladder whose matches nobody would want to wait for.
func (f *feed) slowLadder() bool {
	return f != nil && f.account == store.LadderAccount && (f.cost == 0 || f.cost > slowMatch)
}

// wouldShutOut keeps slow ladder matches out of the last slot, since only a spare match is ever interrupted.
func (d *dispatcher) wouldShutOut(f *feed, slots int) bool {
	if d.Ladder == FlatOut || !f.slowLadder() {
		return false
	}
	taken := 0
	for _, w := range d.workers {
		taken += w.count(func(j *job) bool { return j.hinders(f) && j.feed.slowLadder() })
	}
	return taken >= max(slots-1, 1)
}

func (d *dispatcher) sendRuns(ctx context.Context) (err error) {
	if len(d.orphans) > 0 {
		return nil
	}
	for arena, jobs := range d.plan() {
		runs := make([][]store.Match, len(jobs))
		for i, j := range jobs {
			runs[i] = j.Matches
		}
		if err == nil {
			err = d.Store.Schedule(ctx, arena, runs)
		}
		for i, j := range jobs {
			if err == nil && runs[i] != nil {
				err = d.send(ctx, j)
				continue
			}
			j.drop()
			j.feed.settle(j, events.Job{})
			d.note(events.Event{Kind: events.RobotsChanged, Arena: arena})
		}
	}
	return err
}
