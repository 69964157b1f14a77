package ladder

import "slices"

// reseat lets go of the robots whose replacement is paid for, fills the table, and returns its robots.
func (l *Ladder) reseat(t *Table) []*Robot {
	size := min(max(tableSize, l.rules.Seats+2), l.players)
	var table []*Robot
	for _, id := range t.seated {
		table = append(table, l.byID[id])
	}
	if t.credit >= seatPrice {
		table = table[min(int(t.credit/seatPrice), len(table)):]
		t.credit %= seatPrice
	}

	// A newcomer never waits for a table of settled robots to pay for its seat.
	if !slices.ContainsFunc(table, l.isNew) && !l.Settled() {
		newcomers := slices.DeleteFunc(slices.Clone(l.robots), func(robot *Robot) bool { return !l.isNew(robot) })
		first := slices.MinFunc(l.free(t, newcomers), byPlayed)
		table = append(without(table, []*Robot{first}), first)
	}
	table = table[max(len(table)-size, 0):]
	for len(table) < size {
		candidates := l.free(t, without(l.robots, table))
		host := candidates[l.random.IntN(len(candidates))]
		if len(table) > 0 {
			host = slices.MinFunc(table, byPlayed)
		}
		table = append(table, l.near(host, candidates, 8))
	}
	t.seated = t.seated[:0]
	for _, robot := range table {
		t.seated = append(t.seated, robot.ID)
	}
	return table
}

// free prefers the robots that sit at no other table, where they would need a second sandbox.
// It insists only while there are plenty, or the tables of a small ladder would never mix.
func (l *Ladder) free(t *Table, robots []*Robot) []*Robot {
	seated := map[int64]bool{}
	for _, other := range l.tables {
		for _, id := range other.seated {
			seated[id] = seated[id] || other != t
		}
	}
	free := slices.DeleteFunc(slices.Clone(robots), func(robot *Robot) bool { return seated[robot.ID] })
	if len(free) < tableSize {
		return robots
	}
	return free
}
