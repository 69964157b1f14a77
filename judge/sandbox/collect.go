package sandbox

import (
	"context"
	"errors"
	"slices"
	"time"

	cerrdefs "github.com/containerd/errdefs"
	"github.com/docker/docker/api/types/filters"
	"github.com/docker/docker/api/types/image"
)

// imageGrace spares the images of another version of Ringside that still runs on this engine.
const imageGrace = 7 * 24 * time.Hour

// CollectImages removes old images of this judge's languages that no container uses.
func (p *Pool) CollectImages(ctx context.Context) error {
	built, err := p.host.docker.ImageList(ctx, image.ListOptions{Filters: filters.NewArgs(filters.Arg("label", imageLabel))})
	for _, old := range built {
		language, ours := p.languages.Get(old.Labels[imageLabel])
		if !ours || slices.Contains(old.RepoTags, imageTag(language)) || time.Since(time.Unix(old.Created, 0)) < imageGrace {
			continue
		}
		for _, tag := range old.RepoTags {
			_, errRemove := p.host.docker.ImageRemove(ctx, tag, image.RemoveOptions{PruneChildren: true})
			if !cerrdefs.IsConflict(errRemove) && !cerrdefs.IsNotFound(errRemove) {
				err = errors.Join(err, errRemove)
			}
		}
	}
	return err
}
