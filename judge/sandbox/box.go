package sandbox

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/ringside-judge/ringside/images"
	_ "github.com/ringside-judge/ringside/judge/adapter" // sandboxes run this binary as one
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/supervisor"
)

// A robot's limits, besides the memory that its arena sets.
const (
	robotTasks   = 128
	openFiles    = 256
	scratchBytes = 32 << 20
	sharedBytes  = 8 << 20
	// The supervisor's own needs come on top, so that no robot can starve it.
	supervisorTasks = 32
	supervisorBytes = 16 << 20
)

// box is a running container, loaded with one program or one source.
type box struct {
	host     *host
	name, id string
	link     *link
	language *images.Language

	programID string
	memoryMB  int
	idleBytes int64
	core      int
}

// filesMemory is what an archive takes once unpacked: a page for the least file, which is two tar blocks.
func filesMemory(archive []byte) int64 {
	const page, leastFile, mostFiles = 4096, 1024, 8192
	size := int64(len(archive))
	return size + min(size/leastFile, mostFiles)*page
}

func robotMemory(language *images.Language, prog *program.Program, memoryMB int) int64 {
	const megabyte = 1 << 20
	return int64(memoryMB+language.RuntimeMB)*megabyte + supervisorBytes + (filesMemory(prog.Archive)/megabyte+1)*megabyte
}

func (h *host) robotBox(ctx context.Context, language *images.Language, prog *program.Program, memoryMB int) (*box, error) {
	command, err := prog.Command(program.Places{Robot: supervisor.RobotDir, Kit: supervisor.Kit, Ringside: supervisor.Executable}, memoryMB)
	if err != nil {
		return nil, err
	}
	plan := supervisor.Plan{Command: command, Caps: supervisor.Caps{
		MemoryBytes: robotMemory(language, prog, memoryMB), CPUs: 1,
		Tasks: robotTasks + supervisorTasks, RobotTasks: robotTasks, OpenFiles: openFiles,
	}}
	if command[0] != supervisor.Executable {
		for _, word := range language.ForkServer {
			plan.ForkServer = append(plan.ForkServer, strings.ReplaceAll(word, "{kit}", supervisor.Kit))
		}
	}
	b, err := h.newBox(ctx, language, plan, scratchBytes, prog.Archive)
	if err != nil {
		return nil, err
	}
	b.programID, b.memoryMB, b.idleBytes = prog.ID, memoryMB, idleOverhead+int64(len(prog.Archive))
	return b, nil
}

func (h *host) newBox(ctx context.Context, language *images.Language, plan supervisor.Plan, scratch int64, archive []byte) (*box, error) {
	b := &box{host: h, name: h.home.owner + "-" + strings.ToLower(rand.Text()[:8]), language: language}
	if err := b.startContainer(ctx, shape{caps: plan.Caps, scratchBytes: scratch}); err != nil {
		b.remove()
		return nil, err
	}
	if err := b.load(plan, archive); err != nil {
		b.discard()
		return nil, fmt.Errorf("prepare a sandbox: %w", err)
	}
	return b, nil
}

func (b *box) load(plan supervisor.Plan, archive []byte) error {
	theirs, ours, err := os.Pipe()
	if err != nil {
		return err
	}
	defer ours.Close()
	err = b.link.tell(supervisor.Order{Verb: supervisor.Prepare, Plan: &plan}, theirs)
	_ = theirs.Close()
	if err != nil {
		return err
	}
	go func() {
		_, _ = ours.Write(archive) // the report tells why it stopped reading
		_ = ours.Close()
	}()
	_, err = b.link.report()
	return err
}

// discard hangs up, which ends the container, and sees to its removal in the background.
func (b *box) discard() {
	b.link.socket.close()
	b.host.removals.Go(func() {
		// Letting it remove itself spares Docker the work of killing it.
		ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
		defer cancel()
		_ = b.host.awaitRemoval(ctx, b.id) // remove sees to one that is still there
		b.remove()
	})
}

func (b *box) remove() {
	if b.id != "" {
		_ = b.host.remove(b.id) // logged
	}
	_ = os.RemoveAll(b.door()) // it goes with the home folder at the latest
}

// door is the folder that the container mounts.
func (b *box) door() string { return filepath.Join(b.host.home.dir, b.name) }
