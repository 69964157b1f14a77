package store

import (
	"github.com/ringside-judge/ringside/engine"
)

func checkEntryLimits(l engine.EntryLimits) error {
	const most = 1 << 30
	switch {
	case min(l.MaxCodeSize, l.MinTeam, l.MaxTeam) < 0 || max(l.MaxCodeSize, l.MinTeam, l.MaxTeam) > most:
		return refuse(Invalid, "max_code_size, min_team and max_team must be from 1 to %d, or 0 for no limit", most)
	case l.MaxTeam > 0 && l.MinTeam > l.MaxTeam:
		return refuse(Invalid, "min_team is %d, which is more than max_team, %d", l.MinTeam, l.MaxTeam)
	}
	return nil
}

// declared cuts an author's words to a length that a table can show. It is nil if there is nothing to tell.
func declared(about engine.About) *engine.About {
	if about == (engine.About{}) {
		return nil
	}
	for _, text := range []*string{&about.Name, &about.Version, &about.Author} {
		letters := []rune(storable(*text))
		*text = string(letters[:min(len(letters), 100)])
	}
	return &about
}

// misfit says why a built robot is outside the arena's limits.
func (c *change) misfit(robot *Robot) error {
	if robot.About == nil {
		return c.arena.Check(engine.About{})
	}
	return c.arena.Check(*robot.About)
}

// retireMisfits takes the robots off the ladder that new limits shut out.
func (c *change) retireMisfits() error {
	var robots []Robot
	if err := c.tx.Find(&robots, "arena_id = ? AND status = ?", c.arena.ID, Active).Error; err != nil {
		return err
	}
	return each(robots, func(robot *Robot) error {
		if why := c.misfit(robot); why != nil {
			return c.bench(robot, Retired, why.Error())
		}
		return nil
	})
}
