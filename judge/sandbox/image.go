package sandbox

import (
	"archive/tar"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"testing/fstest"
	"time"

	cerrdefs "github.com/containerd/errdefs"
	"github.com/docker/docker/api/types/build"
	"github.com/docker/docker/client"

	"github.com/ringside-judge/ringside/images"
)

// imageLabel holds the language of an image that Ringside built.
const imageLabel = "org.ringside.image"

// kitSteps follow a language's last Dockerfile, so a change to an SDK leaves the toolchain's layers cached.
const kitSteps = `
COPY . /opt/ringside
RUN cd /opt/ringside && if [ -f prepare.sh ]; then KIT=/opt/ringside sh prepare.sh; fi
`

// imageTag names a language's image by its content.
func imageTag(lang *images.Language) string { return "ringside/" + lang.Name + ":" + lang.Hash[:16] }

// ensureImage returns the tag of a language's image, and builds the image if Docker lacks it.
func ensureImage(ctx context.Context, docker *client.Client, lang *images.Language, progress io.Writer) (string, error) {
	if progress == nil {
		progress = io.Discard
	}
	tag := imageTag(lang)
	err := makeImageOnce(ctx, docker, tag, progress, func() error {
		if err := ensureBase(ctx, docker, progress); err != nil {
			return err
		}
		_, _ = fmt.Fprintf(progress, "Building the %s image. This happens once.\n", lang.Title)
		began := time.Now()
		if err := buildImage(ctx, docker, lang, progress); err != nil {
			return err
		}
		_, _ = fmt.Fprintf(progress, "The %s image is ready, after %s.\n", lang.Title, time.Since(began).Round(time.Second))
		return nil
	})
	if err != nil {
		return "", fmt.Errorf("build the %s image: %w", lang.Title, err)
	}
	return tag, nil
}

// makeImageOnce calls create unless the image is there, or another caller or process makes it meanwhile.
func makeImageOnce(ctx context.Context, docker *client.Client, tag string, progress io.Writer, create func() error) error {
	if _, err := docker.ImageInspect(ctx, tag); !cerrdefs.IsNotFound(err) {
		return err
	}
	unlock, err := lockImage(ctx, tag, progress)
	if err != nil {
		return err
	}
	defer unlock()
	if _, err := docker.ImageInspect(ctx, tag); !cerrdefs.IsNotFound(err) {
		return err
	}
	return create()
}

// buildImage builds each Dockerfile on the one before, and the kit on the last.
func buildImage(ctx context.Context, docker *client.Client, lang *images.Language, progress io.Writer) error {
	base := baseImage
	for i, dockerfile := range lang.Dockerfiles {
		options := build.ImageBuildOptions{
			Dockerfile:  stageFile,
			BuildArgs:   buildArguments(base),
			NetworkMode: "host", // the mirror that the host reaches
			Remove:      true,
			ForceRemove: true,
			Version:     build.BuilderV1,
		}
		if i == len(lang.Dockerfiles)-1 {
			dockerfile += kitSteps
			options.Tags, options.Labels = []string{imageTag(lang)}, map[string]string{imageLabel: lang.Name}
		}
		files, err := buildContext(lang, dockerfile)
		if err != nil {
			return err
		}
		response, err := docker.ImageBuild(ctx, files, options)
		if err != nil {
			return err
		}
		if base, err = followDocker(response.Body, progress); err != nil {
			return err
		}
	}
	return nil
}

func buildArguments(base string) map[string]*string {
	arguments := map[string]*string{"BASE": &base}
	// Docker keeps these out of the image and its history.
	for _, name := range []string{"http_proxy", "https_proxy", "no_proxy"} {
		if value := cmp.Or(os.Getenv(name), os.Getenv(strings.ToUpper(name))); value != "" {
			arguments[name] = &value
		}
	}
	return arguments
}

const stageFile = ".stage"

func buildContext(lang *images.Language, dockerfile string) (io.Reader, error) {
	var files bytes.Buffer
	out := tar.NewWriter(&files)
	for _, kit := range []fs.FS{lang.Files, fstest.MapFS{stageFile: {Data: []byte(dockerfile), Mode: 0o644}}} {
		if err := out.AddFS(kit); err != nil {
			return nil, err
		}
	}
	return &files, out.Close()
}
