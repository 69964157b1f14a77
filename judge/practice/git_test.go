package practice

import (
	"errors"
	"os"
	"testing"
)

func TestOnlyAFirstCommitHasNoBase(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("robot.py", []byte("pass\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{{"init"}, {"add", "."}, {"-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "first"}} {
		if _, err := git(t.Context(), args...); err != nil {
			t.Fatal(err)
		}
	}
	for spec, excused := range map[string]bool{
		"0000000:robot.py": true, "HEAD^:robot.py": true, "HEAD~1:robot.py": true, "HEAD:new.py": true,
		"mian:robot.py": false, "mian^:robot.py": false, "1234567:robot.py": false,
	} {
		if _, err := fromGit(t.Context(), spec); err == nil || errors.Is(err, ErrNotInGit) != excused {
			t.Errorf("%s: %v", spec, err)
		}
	}
}
