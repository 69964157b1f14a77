package match

import (
	"cmp"
	"time"

	"github.com/ringside-judge/ringside/engine"
)

// A player is first looked at when its reply is a tick late, so a quick reply
// costs no reads. What it used before that counts towards its total only.
const (
	minTick = time.Millisecond
	maxTick = 10 * time.Millisecond
	// judgeAway is a gap between samples that only a stalled judge explains.
	judgeAway = 5 * auditEvery
)

func tickFor(request *engine.Request) time.Duration {
	tick := cmp.Or(request.Limit/20, maxTick)
	return min(max(min(tick, cmp.Or(request.Grain, tick)), minTick), maxTick)
}

// clock charges a player CPU time, and ticks in which it was seen asleep. Neither
// grows when the host is slow, as elapsed time would.
type clock struct {
	cpu    time.Duration // at the latest sample
	free   time.Duration // the part of cpu that is not charged to the total
	slept  time.Duration
	seen   time.Time     // when the latest sample came back
	credit time.Duration // start-up time that no sample has covered yet

	limit     time.Duration
	startup   bool
	sampled   bool
	turnCPU   time.Duration
	turnSlept time.Duration
}

func (c *clock) begin(request *engine.Request) {
	c.limit, c.startup = request.Limit, request.Startup
	c.sampled, c.turnCPU, c.turnSlept = false, 0, 0
}

// answered ends the turn. A start-up may have used all the time since its last sample.
func (c *clock) answered(asked time.Time) {
	if c.startup {
		c.credit += min(time.Since(c.seen), time.Since(asked), 2*maxTick)
	}
}

func (c *clock) advance(usage Usage) time.Duration {
	used := max(usage.CPU-c.cpu, 0)
	c.cpu += used
	c.seen = time.Now()
	return used
}

// thinking takes a sample of a player that owes a reply.
func (c *clock) thinking(usage Usage, tick time.Duration) {
	used := c.advance(usage)
	if c.sampled || c.startup {
		c.turnCPU += used
	}
	c.sampled = true

	slept := usage.Activity.Slept(tick)
	c.turnSlept += slept
	if c.startup {
		c.free += used
	} else {
		c.slept += slept
	}
}

// waiting takes a sample of a player that owes nothing.
func (c *clock) waiting(usage Usage, unseen time.Duration) {
	if used := c.advance(usage); unseen > judgeAway {
		c.free += used // the judge would have stopped it
	}
}

func (c *clock) turnCost() time.Duration { return c.turnCPU + c.turnSlept }

func (c *clock) overrun(total time.Duration, inTurn bool) *engine.Fault {
	switch {
	case inTurn && c.limit > 0 && c.turnCost() > c.limit:
		return timeout(c)
	case total > 0 && c.cpu-c.free-c.credit > total:
		return totalTimeout("used more than %d ms of CPU time in the match, counting all its threads and child processes, also between turns", total)
	case total > 0 && c.slept > total:
		return totalTimeout("slept or blocked for more than %d ms in the match while it owed a reply", total)
	}
	return nil
}
