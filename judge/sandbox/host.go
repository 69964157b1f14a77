package sandbox

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"runtime"
	"strings"
	"sync"
	"time"

	cerrdefs "github.com/containerd/errdefs"
	"github.com/docker/docker/api/types/container"
	"github.com/docker/docker/api/types/filters"
	"github.com/docker/docker/client"
	"golang.org/x/sync/singleflight"
)

// OwnerLabel marks each container with the process that owns it.
const OwnerLabel = "org.ringside.owner"

// cleanupTime bounds the removal of one container.
const cleanupTime = time.Minute

// host is this process's use of one Docker engine.
type host struct {
	docker   *client.Client
	home     *home
	log      *slog.Logger
	progress io.Writer
	// doors is the home folder as the engine sees it.
	doors string

	tags     sync.Map // of built images, by language
	building singleflight.Group
	// chores start and remove containers in the background.
	chores sync.WaitGroup
}

func openHost(ctx context.Context, config Config) (*host, error) {
	if runtime.GOOS != "linux" {
		return nil, errors.New("sandboxes need Linux: use --local or a server, or run Ringside in a container with docker compose")
	}
	docker, err := connect(ctx)
	if err != nil {
		return nil, err
	}
	h := &host{docker: docker, log: config.Log, progress: config.Progress}
	if h.home, err = openHome(config.DataDir); err != nil {
		_ = docker.Close()
		return nil, fmt.Errorf("prepare the sandboxes' folder: %w", err)
	}
	h.doors = h.enginePath(ctx, h.home.dir)
	h.chores.Go(func() { h.home.sweep(h.removeOwned) })
	return h, nil
}

func connect(ctx context.Context) (*client.Client, error) {
	docker, err := client.NewClientWithOpts(client.FromEnv, client.WithAPIVersionNegotiation())
	if err != nil {
		return nil, fmt.Errorf("cannot use Docker's settings: %w", err)
	}
	socket, local := strings.CutPrefix(docker.DaemonHost(), "unix://")
	if !local {
		return nil, fmt.Errorf("sandboxes need a Docker engine on this machine, but DOCKER_HOST is %s: unset it, or use --local or a server", docker.DaemonHost())
	}
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	ping, err := docker.Ping(ctx)
	if errors.Is(err, os.ErrPermission) {
		return nil, fmt.Errorf("this user may not use Docker at %s: add it to the docker group and sign in again", socket)
	} else if err != nil {
		return nil, fmt.Errorf("cannot reach Docker at %s: install and start it, since robots run in its containers", socket)
	}
	docker.NegotiateAPIVersionPing(ping)
	return docker, nil
}

// enginePath translates a path for the engine, in case the judge is in a container itself.
func (h *host) enginePath(ctx context.Context, path string) string {
	name, err := os.Hostname()
	if _, errMarker := os.Stat("/.dockerenv"); err != nil || errMarker != nil {
		return path
	}
	self, err := h.docker.ContainerInspect(ctx, name)
	if err != nil {
		return path
	}
	best := container.MountPoint{}
	for _, mount := range self.Mounts {
		if strings.HasPrefix(path, mount.Destination+"/") && len(mount.Destination) > len(best.Destination) {
			best = mount
		}
	}
	return best.Source + strings.TrimPrefix(path, best.Destination)
}

// remove returns once the container is gone.
func (h *host) remove(id string) error {
	ctx, cancel := context.WithTimeout(context.Background(), cleanupTime)
	defer cancel()
	err := h.docker.ContainerRemove(ctx, id, container.RemoveOptions{Force: true, RemoveVolumes: true})
	if cerrdefs.IsConflict(err) { // it is removing itself
		err = h.awaitRemoval(ctx, id)
	}
	if err != nil && !cerrdefs.IsNotFound(err) {
		h.log.Warn("sandbox not removed", "container", id, "error", err)
		return err
	}
	return nil
}

// awaitRemoval asks anew each second: Docker 20.10 never ends a wait that begins just as the container goes.
func (h *host) awaitRemoval(ctx context.Context, id string) (err error) {
	for again := true; again; {
		second, cancel := context.WithTimeout(ctx, time.Second)
		gone, failed := h.docker.ContainerWait(second, id, container.WaitConditionRemoved)
		select {
		case <-gone:
			err = nil
		case err = <-failed:
		}
		again = err != nil && second.Err() != nil && ctx.Err() == nil
		cancel()
	}
	return err
}

func (h *host) removeOwned(owner string) error {
	ctx, cancel := context.WithTimeout(context.Background(), cleanupTime)
	defer cancel()
	left, err := h.docker.ContainerList(ctx, container.ListOptions{All: true, Filters: filters.NewArgs(filters.Arg("label", OwnerLabel+"="+owner))})
	for _, c := range left {
		err = errors.Join(err, h.remove(c.ID))
	}
	return err
}

func (h *host) close() error {
	h.chores.Wait()
	return errors.Join(h.home.close(), h.docker.Close())
}
