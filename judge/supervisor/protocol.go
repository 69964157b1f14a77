// Package supervisor is process 1 of every sandbox. It starts, watches and
// cleans up after the robot, on the judge's orders. Any binary that imports the
// package becomes the supervisor when it is started as Executable.
package supervisor

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/ringside-judge/ringside/judge/procfs"
)

// Places inside a sandbox.
const (
	// Door is the one folder that is mounted from the host. The judge removes the socket once connected.
	Door       = "/ringside"
	Executable = Door + "/supervisor"
	Socket     = Door + "/socket"
	Kit        = "/opt/ringside"
	RobotDir   = "/robot"
	Scratch    = "/tmp"
	Shared     = "/dev/shm"
	SourceDir  = Scratch + "/src"
	OutDir     = Scratch + "/out"
)

// An order or a report is one packet of JSON, of at most this size.
const (
	MaxOrder  = 64 << 10
	MaxReport = 8 << 10
)

// Verb is what an order asks for.
type Verb string

// The verbs. Start, Move, Pause and Resume get no report: a failure shows in the next one.
const (
	Prepare Verb = "prepare" // check the limits, and unpack the archive that the attached file holds
	Start   Verb = "start"   // run the command on Core, with the three attached streams
	Move    Verb = "move"    // tie all of the sandbox to Core
	Sample  Verb = "sample"
	Pause   Verb = "pause"
	Resume  Verb = "resume"
	Finish  Verb = "finish"  // end all the robot's processes and empty its scratch space
	Deliver Verb = "deliver" // end them, and write OutDir to the attached file
)

// Order is a message from the judge.
type Order struct {
	Verb Verb
	Core int   `json:",omitempty"`
	Plan *Plan `json:",omitempty"`
}

// Plan is what a sandbox is for.
type Plan struct {
	// Build means that the archive is a source, for the command to change as it likes.
	Build      bool
	Command    []string
	ForkServer []string
	// HelperThreads, if set, is part of the name of the threads that Move leaves free.
	HelperThreads string
	Env           []string
	Caps          Caps
}

// Caps are the limits that must be in force.
type Caps struct {
	MemoryBytes int64
	CPUs        int64
	// Tasks caps the container's processes and threads, RobotTasks the robot's share of them.
	Tasks, RobotTasks int64
	OpenFiles         int64
}

// Report is the supervisor's answer.
type Report struct {
	CPU      time.Duration
	Activity procfs.Activity
	Exit     string `json:",omitempty"`
	Failed   bool   `json:",omitempty"`
	// OutOfMemory means that the kernel killed a process at this sandbox's own cap.
	OutOfMemory bool `json:",omitempty"`
	// Unfit says why a build's output cannot be delivered.
	Unfit string `json:",omitempty"`
	// Error is a failure of the sandbox, not of the robot.
	Error string `json:",omitempty"`
}

// packet cuts the texts short, since they may quote the names of a robot's files.
func (r Report) packet() ([]byte, error) {
	r.Unfit, r.Error = fmt.Sprintf("%.600s", r.Unfit), fmt.Sprintf("%.600s", r.Error)
	return json.Marshal(r)
}
