package sandbox

import (
	"testing"
	"time"
)

func TestPaceGoesByCPUTime(t *testing.T) {
	for name, c := range map[string]struct {
		pace        pace
		quick, slow bool
	}{
		"short turns":                {pace{20 * time.Millisecond, 100 * time.Millisecond, 2000}, true, false},
		"short turns on a busy host": {pace{2 * time.Millisecond, 100 * time.Millisecond, 70}, true, false},
		"between the two":            {pace{75 * time.Millisecond, 100 * time.Millisecond, 500}, false, false},
		"thinking":                   {pace{95 * time.Millisecond, 100 * time.Millisecond, 100}, false, true},
		"waiting for a person":       {pace{0, 100 * time.Millisecond, 1}, false, true},
	} {
		if c.pace.isQuick() != c.quick || c.pace.isSlow() != c.slow {
			t.Errorf("%s: quick is %t, and slow %t", name, c.pace.isQuick(), c.pace.isSlow())
		}
	}
}
