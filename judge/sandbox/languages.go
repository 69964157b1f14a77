package sandbox

import (
	"context"
	"fmt"

	"github.com/ringside-judge/ringside/images"
)

// Toolchain changes when a language's image does.
func (p *Pool) Toolchain(language string) string {
	if l, ok := p.languages.Get(language); ok {
		return l.Hash
	}
	return ""
}

// Ready reports whether a language's image is there, so that a launch would not wait for its build.
func (p *Pool) Ready(ctx context.Context, name string) bool {
	if _, known := p.host.tags.Load(name); known {
		return true
	}
	language, ok := p.languages.Get(name)
	if !ok {
		return false
	}
	_, err := p.host.docker.ImageInspect(ctx, imageTag(language))
	return err == nil
}

// Image returns the tag of a language's image, which it builds if it is not there yet.
func (p *Pool) Image(ctx context.Context, name string) (string, error) {
	language, err := p.language(ctx, name)
	if err != nil {
		return "", err
	}
	return p.host.image(ctx, language)
}

// language finds a language and sees that its image exists, before any memory is held.
func (p *Pool) language(ctx context.Context, name string) (*images.Language, error) {
	language, ok := p.languages.Get(name)
	if !ok {
		return nil, fmt.Errorf("this judge has no language %q", name)
	}
	_, err := p.host.image(ctx, language)
	return language, err
}

// image returns the language's image, which it builds on first use.
func (h *host) image(ctx context.Context, language *images.Language) (string, error) {
	if tag, ok := h.tags.Load(language.Name); ok {
		return tag.(string), nil
	}
	// The build serves every caller, so it outlasts the one that began it.
	built := h.building.DoChan(language.Name, func() (any, error) {
		tag, err := ensureImage(context.WithoutCancel(ctx), h.docker, language, h.progress)
		if err == nil {
			h.tags.Store(language.Name, tag)
		}
		return tag, err
	})
	select {
	case result := <-built:
		return result.Val.(string), result.Err
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}
