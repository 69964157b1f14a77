package sandbox

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	cerrdefs "github.com/containerd/errdefs"
	"github.com/docker/docker/api/types/container"
	"github.com/docker/docker/api/types/events"
	"github.com/docker/docker/api/types/filters"
	"github.com/docker/docker/pkg/stdcopy"

	"github.com/ringside-judge/ringside/judge/supervisor"
)

// startTime bounds the creation of a container on a very busy host.
const startTime = 3 * time.Minute

func (b *box) startContainer(ctx context.Context) error {
	listener, err := b.host.openDoor(b.door())
	if err != nil {
		return fmt.Errorf("open a sandbox's socket: %w", err)
	}
	defer listener.Close()
	if b.id, err = b.host.create(ctx, b.shape, b.name); err != nil {
		return err
	}
	if b.link, err = b.host.boot(ctx, b.id, listener); err != nil {
		return fmt.Errorf("start a sandbox: %w", err)
	}
	if err = os.Remove(filepath.Join(b.door(), filepath.Base(supervisor.Socket))); err != nil {
		b.link.socket.close()
	}
	return err
}

// openDoor fills the folder that the container mounts. Only its parent keeps other users out.
func (h *host) openDoor(door string) (*net.UnixListener, error) {
	if err := os.Mkdir(door, 0o755); err != nil {
		return nil, err
	}
	dir, err := os.Open(door)
	if err != nil {
		return nil, err
	}
	defer dir.Close()
	// A socket's path holds about 100 bytes, and the data folder may lie deeper than that.
	socket := fmt.Sprintf("/proc/self/fd/%d/%s", dir.Fd(), filepath.Base(supervisor.Socket))
	listener, err := net.ListenUnix("unixpacket", &net.UnixAddr{Name: socket})
	if err != nil {
		return nil, err
	}
	listener.SetUnlinkOnClose(false)
	binary := filepath.Join(door, filepath.Base(supervisor.Executable))
	if err := errors.Join(dir.Chmod(0o755), os.Chmod(socket, 0o666), os.Link(h.home.binary(), binary)); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return listener, nil
}

func (h *host) create(ctx context.Context, s shape, name string) (string, error) {
	for attempt := 0; ; attempt++ {
		tag, err := h.image(ctx, s.language)
		if err != nil {
			return "", err
		}
		// Giving up half-way would leave a container whose id we never learn.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), startTime)
		created, err := h.docker.ContainerCreate(ctx, &container.Config{
			Image:           tag,
			Entrypoint:      []string{supervisor.Executable},
			User:            "0:0",
			Env:             []string{"GOMAXPROCS=1", "GOGC=25"},
			Hostname:        "sandbox",
			NetworkDisabled: true,
			Healthcheck:     &container.HealthConfig{Test: []string{"NONE"}},
			Labels:          map[string]string{OwnerLabel: h.home.owner},
		}, s.hostConfig(filepath.Join(h.doors, name)), nil, nil, "ringside-"+name)
		cancel()
		if cerrdefs.IsNotFound(err) && attempt == 0 { // someone has removed the image
			h.tags.Delete(s.language.Name)
			continue
		}
		if cerrdefs.IsInvalidArgument(err) && strings.Contains(err.Error(), "bind source path") {
			return "", fmt.Errorf("the Docker engine cannot see the data folder %s: use an engine on this machine, and in a container put the folder on a volume: %w", h.home.root, err)
		} else if err != nil {
			return "", fmt.Errorf("create a sandbox: %w", err)
		}
		return created.ID, nil
	}
}

func (h *host) boot(ctx context.Context, id string, listener *net.UnixListener) (*link, error) {
	ctx, cancel := context.WithTimeout(ctx, startTime)
	defer cancel()
	attached, err := h.docker.ContainerAttach(ctx, id, container.AttachOptions{Stream: true, Stderr: true})
	if err != nil {
		return nil, err
	}
	// The stream ends when the supervisor dies, and holds its last words.
	var words bytes.Buffer
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		_, _ = stdcopy.StdCopy(io.Discard, &words, io.LimitReader(attached.Reader, 4096))
		_ = listener.Close()
	}()
	defer context.AfterFunc(ctx, attached.Close)()

	var conn *net.UnixConn
	err = h.docker.ContainerStart(ctx, id, container.StartOptions{})
	if err == nil {
		conn, err = listener.AcceptUnix()
	}
	attached.Close()
	<-ended
	switch {
	case err == nil:
		socket, err := detach(conn)
		return &link{socket: socket}, err
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case errors.Is(err, net.ErrClosed):
		err = fmt.Errorf("its supervisor ended (%s)", strings.TrimSpace(words.String()))
	}
	return nil, explainBoot(err)
}

func explainBoot(err error) error {
	switch text := err.Error(); {
	case strings.Contains(text, "permission denied"):
		return fmt.Errorf("%w: the data folder must not be mounted noexec, and under SELinux needs `chcon -R -t container_file_t`", err)
	case strings.Contains(text, "exec format"), strings.Contains(text, "GLIBC"), strings.Contains(text, "no such file"):
		return fmt.Errorf("%w: the image cannot run this binary; build Ringside for the engine's processor with CGO_ENABLED=0", err)
	}
	return err
}

// diedAtMemoryCap asks Docker why a container went away. Its events outlast the container.
func (h *host) diedAtMemoryCap(id string, since time.Time) bool {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	messages, failed := h.docker.Events(ctx, events.ListOptions{
		Since:   strconv.FormatInt(since.Unix(), 10),
		Filters: filters.NewArgs(filters.Arg("container", id)),
	})
	for capped := false; ; {
		select {
		case message := <-messages:
			switch message.Action {
			case events.ActionOOM:
				capped = true
			case events.ActionKill:
				return false
			case events.ActionDestroy:
				return capped
			default:
			}
		case err := <-failed:
			h.log.Warn("could not learn why a sandbox ended", "container", id, "error", err)
			return false
		}
	}
}
