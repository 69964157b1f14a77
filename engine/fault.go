package engine

// FaultKind sorts faults for scripts and statistics.
type FaultKind string

// The kinds of fault.
const (
	Timeout      FaultKind = "timeout"
	TotalTimeout FaultKind = "total_timeout"
	Crash        FaultKind = "crash"
	Memory       FaultKind = "memory"
	Output       FaultKind = "output"
	Illegal      FaultKind = "illegal"
)

// Fault is what a robot did wrong. Message can quote the robot's output, so it
// is for the owner and admins only and never goes into a replay.
type Fault struct {
	Kind    FaultKind `json:"kind"`
	Turn    int       `json:"turn"`
	Message string    `json:"message,omitempty"`
}
