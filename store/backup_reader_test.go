package store

import (
	"bufio"
	"encoding/json"
	"io"
	"strings"
	"testing"
)

// FuzzBackupRow wants every row that is read to survive being backed up again.
func FuzzBackupRow(f *testing.F) {
	f.Add(`{"row":[-7,"Zo\u00eb\n",true,1.5e3,"AAE=","2026-01-02T03:04:05.123456+01:00"]}`)
	f.Add(`{"row":[null,"",0,0,"",null],"table":"t","columns":["a"]}`)
	f.Add(`{"row":[0,"",0,0,"","9999-12-31T23:00:00-10:00"]}`)
	read := func(line string) ([]any, error) {
		r := &backupReader{room: io.LimitedReader{R: strings.NewReader(line + "\n")}}
		r.lines = bufio.NewReader(&r.room)
		return r.row([]string{"INT8", "TEXT", "BOOL", "FLOAT8", "BYTEA", "TIMESTAMPTZ"})
	}
	f.Fuzz(func(t *testing.T, line string) {
		row, _ := read(line)
		if row == nil {
			return
		}
		once, err := json.Marshal(backupLine{Row: row})
		if err != nil {
			t.Fatalf("%v cannot be backed up: %v", row, err)
		}
		again, err := read(string(once))
		if twice, _ := json.Marshal(backupLine{Row: again}); err != nil || string(twice) != string(once) {
			t.Errorf("%s came back as %s: %v", once, twice, err)
		}
	})
}
