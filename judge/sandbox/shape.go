package sandbox

import (
	"fmt"

	"github.com/docker/docker/api/types/container"
	"github.com/docker/docker/api/types/mount"

	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/judge/supervisor"
)

// shape is all that is fixed when a container is created. Empty sandboxes of one shape are interchangeable.
type shape struct {
	language     *images.Language
	caps         supervisor.Caps
	scratchBytes int64
}

const (
	sharedBytes = 8 << 20
	// The supervisor's own needs come on top, so that no robot can starve it.
	supervisorTasks = 32
	supervisorBytes = 16 << 20
	// filesStep rounds up the memory for a robot's own files, so that most robots have one shape.
	filesStep = 4 << 20
)

// robotShape is for a robot with so much memory, whose files take footprint bytes.
func robotShape(language *images.Language, memoryMB int, footprint int64) shape {
	const tasks = 128
	return shape{language: language, scratchBytes: 32 << 20, caps: supervisor.Caps{
		MemoryBytes: int64(memoryMB+language.RuntimeMB)<<20 + supervisorBytes + (footprint/filesStep+1)*filesStep,
		CPUs:        1, Tasks: tasks + supervisorTasks, RobotTasks: tasks, OpenFiles: 256,
	}}
}

func buildShape(language *images.Language) shape {
	const tasks = 256
	return shape{language: language, scratchBytes: 512 << 20, caps: supervisor.Caps{
		MemoryBytes: 1 << 30, CPUs: 1, Tasks: tasks + supervisorTasks, RobotTasks: tasks, OpenFiles: 4096,
	}}
}

func (s shape) hostConfig(door string) *container.HostConfig {
	tmpfs := func(mode string, size int64) string {
		return fmt.Sprintf("rw,exec,nosuid,nodev,mode=%s,size=%d,nr_inodes=%d", mode, size, max(size/8192, 4096))
	}
	swappiness := int64(0)
	return &container.HostConfig{
		AutoRemove:     true,
		NetworkMode:    "none",
		IpcMode:        container.IPCModeNone,
		CgroupnsMode:   container.CgroupnsModePrivate,
		ReadonlyRootfs: true,
		Init:           new(false),
		CapDrop:        []string{"ALL"},
		CapAdd:         []string{"SETUID", "SETGID"},
		SecurityOpt:    []string{"no-new-privileges"},
		LogConfig:      container.LogConfig{Type: "none"},
		Mounts:         []mount.Mount{{Type: mount.TypeBind, Source: door, Target: supervisor.Door, ReadOnly: true}},
		Tmpfs: map[string]string{
			supervisor.Scratch:  tmpfs("1777", s.scratchBytes),
			supervisor.Shared:   tmpfs("1777", sharedBytes),
			supervisor.RobotDir: fmt.Sprintf("rw,exec,nosuid,nodev,mode=755,size=%d", s.caps.MemoryBytes),
		},
		Resources: container.Resources{
			Memory: s.caps.MemoryBytes, MemorySwap: s.caps.MemoryBytes, MemorySwappiness: &swappiness,
			NanoCPUs: s.caps.CPUs * 1e9, PidsLimit: &s.caps.Tasks,
		},
	}
}
