package replay

import "testing"

// FuzzParse starts below the compression, which random bytes would never pass.
func FuzzParse(f *testing.F) {
	f.Add([]byte(`{"format":"ringside-replay","version":1,"seats":["a"]}` + "\n" + framePrefix + "{}}\n" + `{"result":{"seats":[{}]}}` + "\n"))
	f.Fuzz(func(t *testing.T, plain []byte) {
		if replay, err := parse(plain); err == nil && len(replay.Result.Seats) != len(replay.Header.Seats) {
			t.Fatal("read a replay whose header and result differ in their seats")
		}
	})
}
