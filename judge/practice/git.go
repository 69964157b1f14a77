package practice

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// ErrNotInGit means that there is no earlier commit, or that a commit lacks the path.
var ErrNotInGit = errors.New("not in git")

// fromGit checks REF:PATH out in a temporary folder, and reads it there as any other path is read, so that an
// unchanged robot is the same source. The working tree and its index are left alone.
func fromGit[T any](ctx context.Context, spec string, read func(path string) (T, error)) (none T, _ error) {
	ref, path, found := strings.Cut(spec, ":")
	if !found {
		return none, errors.New(`no path: write git:REF:PATH, as in "git:main:."`)
	}
	temporary, err := os.MkdirTemp("", "ringside-git-")
	if err != nil {
		return none, errors.New(err.Error()) // or a missing TMPDIR would pass for a missing robot
	}
	defer os.RemoveAll(temporary)
	g := repository{index: filepath.Join(temporary, "index")}
	place, err := g.run(ctx, nil, "rev-parse", "--show-toplevel", "--show-prefix")
	if err != nil {
		return none, err
	}
	root, here, _ := strings.Cut(strings.TrimSuffix(string(place), "\n"), "\n")
	g.dir = root
	path, files, err := g.find(ctx, ref, here, path)
	if err != nil {
		return none, err
	}
	out := filepath.Join(temporary, "tree", filepath.Base(root)) // a robot at the root is named after it
	if _, err = g.run(ctx, files, "update-index", "-z", "--index-info"); err == nil {
		_, err = g.run(ctx, nil, "checkout-index", "--all", "--prefix="+filepath.ToSlash(out)+"/")
	}
	if err != nil {
		return none, err
	}
	return read(filepath.Join(out, path))
}

type repository struct{ dir, index string }

// find lists a revision's files at a path, which it returns as seen from the root.
// The path starts from the current folder, as any other ROBOT does, or else from the root.
func (g repository) find(ctx context.Context, ref, here, path string) (fromRoot string, files []byte, err error) {
	tree, err := g.run(ctx, nil, "rev-parse", "--verify", "--quiet", "--end-of-options", ref+"^{tree}")
	if err != nil && g.beforeHistory(ctx, ref) {
		return "", nil, fmt.Errorf("the revision %q is %w: there is no earlier commit", ref, ErrNotInGit)
	} else if err != nil {
		return "", nil, fmt.Errorf("the revision %q is not in git: check its name, or fetch it with `git fetch --depth=1 origin REF`", ref)
	}
	starts := []string{here, ""}
	if cwd, _ := os.Getwd(); filepath.IsAbs(path) {
		if path, err = filepath.Rel(cwd, path); err != nil {
			return "", nil, err
		}
		starts = starts[:1]
	} else if strings.HasPrefix(path+"/", "./") || !filepath.IsLocal(path) { // it says where it starts
		starts = starts[:1]
	}
	for _, start := range starts {
		if fromRoot = filepath.Join(".", start, path); !filepath.IsLocal(fromRoot) {
			return "", nil, fmt.Errorf("the path %q is outside the repository %s", path, g.dir)
		}
		files, err = g.run(ctx, nil, "--literal-pathspecs", "ls-tree", "-r", "-z", string(bytes.TrimSpace(tree)), "--", filepath.ToSlash(fromRoot))
		if err != nil || len(files) > 0 {
			return fromRoot, files, err
		}
	}
	return "", nil, fmt.Errorf("the path %q is %w at %s", path, ErrNotInGit, ref)
}

// beforeHistory tells what precedes a first commit from a mistyped or unfetched revision,
// which must not pass for a base that does not exist yet.
func (g repository) beforeHistory(ctx context.Context, ref string) bool {
	if strings.Trim(ref, "0") == "" { // what CI systems give for a first push
		return true
	}
	child := strings.TrimSuffix(strings.TrimRight(ref, "^~"), "~1")
	commit, err := g.run(ctx, nil, "cat-file", "commit", "--end-of-options", child)
	if err != nil {
		return child == "HEAD"
	}
	header, _, _ := bytes.Cut(commit, []byte("\n\n"))
	return !bytes.Contains(header, []byte("\nparent "))
}

func (g repository) run(ctx context.Context, input []byte, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Dir, cmd.Stdin, cmd.Env = g.dir, bytes.NewReader(input), append(os.Environ(), "GIT_INDEX_FILE="+g.index)
	out, err := cmd.Output()
	if exit, ran := errors.AsType[*exec.ExitError](err); ran {
		return nil, fmt.Errorf("git says: %s", bytes.TrimSpace(exit.Stderr))
	}
	return out, err
}
