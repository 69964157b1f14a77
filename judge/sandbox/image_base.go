package sandbox

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/docker/docker/api/types/image"
	"github.com/docker/docker/client"
)

const (
	debianSuite = "trixie"
	debianImage = "debian:" + debianSuite + "-slim"
	// baseImage is what every language is built on, however it was made.
	baseImage = "ringside/base:" + debianSuite
	// registryPatience is how long a registry may take to begin its answer.
	registryPatience = 20 * time.Second
)

func ensureBase(ctx context.Context, docker *client.Client, progress io.Writer) error {
	return makeImageOnce(ctx, docker, baseImage, progress, func() error {
		if docker.ImageTag(ctx, debianImage, baseImage) == nil {
			return nil
		}
		_, _ = fmt.Fprintf(progress, "Fetching %s.\n", debianImage)
		pullErr := pullBase(ctx, docker)
		if pullErr == nil || ctx.Err() != nil {
			return pullErr
		}
		_, _ = fmt.Fprintln(progress, "No registry gave it, so Ringside makes it from Debian's packages.")
		if err := bootstrapBase(ctx, docker); err != nil {
			return fmt.Errorf("%s cannot be pulled (%w) or made: %w", debianImage, pullErr, err)
		}
		return nil
	})
}

func pullBase(ctx context.Context, docker *client.Client) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	silence := time.AfterFunc(registryPatience, cancel)
	messages, err := docker.ImagePull(ctx, debianImage, image.PullOptions{})
	if !silence.Stop() {
		return fmt.Errorf("no answer within %s", registryPatience)
	}
	if err != nil {
		return err
	}
	if _, err := followDocker(messages, io.Discard); err != nil {
		return err
	}
	return docker.ImageTag(ctx, debianImage, baseImage)
}

// bootstrapBase imports only a finished tree: Docker would take a cut-off stream for a whole one.
func bootstrapBase(ctx context.Context, docker *client.Client) error {
	if _, err := exec.LookPath("mmdebstrap"); err != nil {
		return errors.New("install the packages mmdebstrap, debian-archive-keyring and uidmap, and try again")
	}
	tree, err := os.CreateTemp("", "ringside-base-*.tar")
	if err != nil {
		return err
	}
	defer os.Remove(tree.Name())
	defer tree.Close()

	// Without root, mmdebstrap picks a user namespace or fakechroot by itself.
	arguments := []string{"--variant=apt", "--format=tar", "--dpkgopt=force-unsafe-io", `--aptopt=Acquire::Languages "none"`}
	for _, unread := range []string{"doc", "info", "locale", "man"} {
		arguments = append(arguments, "--dpkgopt=path-exclude=/usr/share/"+unread+"/*")
	}
	var log bytes.Buffer
	command := exec.CommandContext(ctx, "mmdebstrap", slices.Concat(arguments, []string{debianSuite, "-"}, debianMirror(ctx))...)
	command.Stdout, command.Stderr = tree, &log
	command.Cancel = func() error { return command.Process.Signal(os.Interrupt) } // it has mounts to undo
	command.WaitDelay = 30 * time.Second
	if err := command.Run(); err != nil {
		return fmt.Errorf("mmdebstrap, which needs debian-archive-keyring and, without root, uidmap: %w\n%s", err, lastLines(log.String()))
	}
	if _, err := tree.Seek(0, io.SeekStart); err != nil {
		return err
	}
	messages, err := docker.ImageImport(ctx, image.ImportSource{Source: tree, SourceName: "-"}, baseImage, image.ImportOptions{
		Changes: []string{"ENV PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin", "LABEL " + imageLabel + "=base"},
	})
	if err != nil {
		return err
	}
	_, err = followDocker(messages, io.Discard)
	return err
}

// debianMirror is the mirror that the host's apt uses, or on another system none, which leaves the choice to mmdebstrap.
func debianMirror(ctx context.Context) []string {
	listed, _ := exec.CommandContext(ctx, "apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").Output()
	for uri := range strings.FieldsSeq(string(listed)) {
		if strings.HasPrefix(uri, "http://") { // the base has no certificates
			return []string{uri}
		}
	}
	return nil
}
