package sandbox

import "time"

func (p *Pool) SetBuildTime(limit time.Duration) { p.buildTime = limit }

// AwaitSpares returns once all that Stock has begun have started.
func (p *Pool) AwaitSpares() { p.host.chores.Wait() }
