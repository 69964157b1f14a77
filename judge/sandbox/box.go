package sandbox

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/ringside-judge/ringside/judge/supervisor"
)

// box is a running container. It is empty until it is loaded with its one program or source.
type box struct {
	shape
	host     *host
	name, id string
	link     *link

	programID string
	idleBytes int64
	core      int
}

// newBox runs a container and links up with its supervisor.
func (h *host) newBox(ctx context.Context, s shape) (*box, error) {
	b := &box{shape: s, host: h, name: h.home.owner + "-" + strings.ToLower(rand.Text()[:8])}
	if err := b.startContainer(ctx); err != nil {
		b.remove()
		return nil, err
	}
	return b, nil
}

func (b *box) load(plan supervisor.Plan, archive []byte) error {
	theirs, ours, err := os.Pipe()
	if err != nil {
		return err
	}
	defer ours.Close()
	plan.Caps = b.caps
	err = b.link.tell(supervisor.Order{Verb: supervisor.Prepare, Plan: &plan}, theirs)
	_ = theirs.Close()
	if err == nil {
		go func() {
			_, _ = ours.Write(archive) // the report tells why it stopped reading
			_ = ours.Close()
		}()
		_, err = b.link.report()
	}
	if err != nil {
		return fmt.Errorf("prepare a sandbox: %w", err)
	}
	return nil
}

// gone reports whether the container has ended while it waited, with Docker perhaps.
func (b *box) gone() bool { return b.link.socket.hungUp() }

// leaveTime is how long a container gets to remove itself. Forcing one that
// is already at it can leave a dead record in Docker, and a busy Docker is slow.
const leaveTime = 20 * time.Second

// discard hangs up, which ends the container, and sees to its removal in the background.
func (b *box) discard() {
	b.link.socket.close()
	b.host.chores.Go(func() {
		ctx, cancel := context.WithTimeout(context.Background(), leaveTime)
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
