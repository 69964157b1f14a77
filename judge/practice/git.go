package practice

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/ringside-judge/ringside/judge/source"
)

// ErrNotInGit means that there is no earlier commit, or that a commit lacks the path.
var ErrNotInGit = errors.New("not in git")

const maxGitExport = source.MaxUpload

// fromGit exports REF:PATH as a file or a zip, and leaves the working tree alone.
// The path starts from the current folder, as any other ROBOT does, or else from the repository's root.
func fromGit(ctx context.Context, spec string) (source.File, error) {
	ref, path, found := strings.Cut(spec, ":")
	if !found {
		return source.File{}, errors.New(`no path: write git:REF:PATH, as in "git:main:."`)
	}
	root, err := git(ctx, "rev-parse", "--show-toplevel")
	if err != nil {
		return source.File{}, err
	}
	tree, ok := gitObject(ctx, ref+"^{tree}")
	if !ok && beforeHistory(ctx, ref) {
		return source.File{}, fmt.Errorf("the revision %q is %w: there is no earlier commit", ref, ErrNotInGit)
	} else if !ok {
		return source.File{}, fmt.Errorf("the revision %q is not in git: check its name, or fetch it with `git fetch --depth=1 origin REF`", ref)
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return source.File{}, err
	}
	object, ok := gitObject(ctx, tree+":./"+filepath.ToSlash(path))
	if !ok {
		object, ok = gitObject(ctx, tree+":"+filepath.ToSlash(path))
	}
	if !ok {
		return source.File{}, fmt.Errorf("the path %q is %w at %s", path, ErrNotInGit, ref)
	}
	p := source.File{Name: filepath.Base(absolute)}
	if _, isFolder := gitObject(ctx, object+"^{tree}"); isFolder {
		p.Name += ".zip"
		p.Data, err = git(ctx, "-C", strings.TrimSpace(string(root)), "archive", "--format=zip", object)
	} else {
		p.Data, err = git(ctx, "cat-file", "blob", object)
	}
	return p, err
}

// beforeHistory tells what precedes a first commit from a mistyped or unfetched revision,
// which must not pass for a base that does not exist yet.
func beforeHistory(ctx context.Context, ref string) bool {
	if strings.Trim(ref, "0") == "" { // what CI systems give for a first push
		return true
	}
	child := strings.TrimSuffix(strings.TrimRight(ref, "^~"), "~1")
	commit, err := git(ctx, "cat-file", "commit", "--end-of-options", child)
	if err != nil {
		return child == "HEAD"
	}
	header, _, _ := bytes.Cut(commit, []byte("\n\n"))
	return !bytes.Contains(header, []byte("\nparent "))
}

func gitObject(ctx context.Context, name string) (id string, found bool) {
	out, err := git(ctx, "rev-parse", "--verify", "--quiet", "--end-of-options", name)
	return strings.TrimSpace(string(out)), err == nil
}

func git(ctx context.Context, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, "git", args...)
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	pipe, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return nil, fmt.Errorf("run git: %w", err)
	}
	out, err := io.ReadAll(io.LimitReader(pipe, maxGitExport+1))
	_ = pipe.Close() // ends a git that has more to write
	if err = errors.Join(err, cmd.Wait()); len(out) > maxGitExport {
		return nil, fmt.Errorf("it is over the limit of %d MiB", maxGitExport>>20)
	}
	if err != nil {
		return nil, fmt.Errorf("git says: %s (%w)", bytes.TrimSpace(complaint.Bytes()), err)
	}
	return out, nil
}
