package store

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/goccy/go-json"
	"github.com/klauspost/compress/zstd"
)

// The limits of a backup. The longest row that a server can hold is a replay of 256 MiB, in base64.
const (
	maxBackupLine = 384 << 20
	maxColumns    = 64
)

// backupReader reads what Backup wrote, one line at a time.
type backupReader struct {
	plain *zstd.Decoder
	// lines reads from room, which is renewed for each.
	lines  *bufio.Reader
	room   io.LimitedReader
	number int
	// line is the one last read. It has arrays, so that a line of a million values takes no more room than its text.
	line struct {
		Format, Table   string
		Version, Schema int64
		Columns         [maxColumns]string
		Row             [maxColumns]json.RawMessage
		End             bool
	}
}

// openBackup reads the header. The caller closes the reader.
func openBackup(file io.Reader) (*backupReader, error) {
	plain, err := zstd.NewReader(file, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(64<<20))
	if err != nil {
		return nil, err
	}
	r := &backupReader{plain: plain, room: io.LimitedReader{R: plain}}
	r.lines = bufio.NewReaderSize(&r.room, 64<<10)
	switch {
	case r.next() != nil || r.line.Format != backupFormat || r.line.Schema < 1:
		err = errors.New("the file is not a Ringside backup, or is damaged at its start")
	case r.line.Version > backupVersion:
		err = fmt.Errorf("the backup has format %d, of a later Ringside than this one", r.line.Version)
	default:
		return r, nil
	}
	r.close()
	return nil, err
}

func (r *backupReader) close() { r.plain.Close() }

func (r *backupReader) damaged(cause error) error {
	return fmt.Errorf("the backup is damaged or cut short at line %d: %w", r.number, cause)
}

func (r *backupReader) next() error {
	r.line, r.number, r.room.N = backupReader{}.line, r.number+1, maxBackupLine
	text, err := r.lines.ReadBytes('\n')
	switch {
	case r.room.N == 0:
		return fmt.Errorf("line %d of the backup is over the limit of %d MiB", r.number, maxBackupLine>>20)
	case err != nil:
		return r.damaged(err)
	case json.Unmarshal(text, &r.line) != nil:
		return r.damaged(errors.New("the line is not what a backup holds"))
	}
	return nil
}

// columns are those that the present line gives its table.
func (r *backupReader) columns() []string {
	return slices.DeleteFunc(slices.Clone(r.line.Columns[:]), func(name string) bool { return name == "" })
}

// row reads the next line as values of some column types. It is nil if that line is no row.
func (r *backupReader) row(types []string) ([]any, error) {
	if err := r.next(); err != nil || r.line.Row[0] == nil {
		return nil, err
	}
	if slices.IndexFunc(r.line.Row[:], func(cell json.RawMessage) bool { return cell == nil }) != len(types) {
		return nil, r.damaged(errors.New("the row has the wrong width"))
	}
	values := make([]any, len(types))
	for i, columnType := range types {
		var err error
		if values[i], err = columnValue(columnType, r.line.Row[i]); err != nil {
			return nil, r.damaged(fmt.Errorf("value %d is no %s", i+1, columnType))
		}
	}
	return values, nil
}

// finish makes sure that the present line is the end mark, and that the checksum after it is right.
func (r *backupReader) finish() error {
	_, err := r.lines.ReadByte()
	switch {
	case !r.line.End || err == nil:
		return r.damaged(errors.New("the line is out of place"))
	case !errors.Is(err, io.EOF):
		return r.damaged(err)
	}
	return nil
}

func columnValue(columnType string, cell []byte) (any, error) {
	if string(cell) == "null" {
		return nil, nil //nolint:nilnil // that is NULL
	}
	switch columnType {
	case "BOOL", "BOOLEAN":
		if len(cell) == 1 { // SQLite's are numbers
			return cell[0] != '0', nil
		}
		return decoded[bool](cell)
	case "REAL", "FLOAT8":
		return decoded[float64](cell)
	case "BLOB", "BYTEA":
		return decoded[[]byte](cell)
	case "DATETIME", "TIMESTAMPTZ":
		t, err := decoded[time.Time](cell)
		if err == nil {
			_, err = t.UTC().MarshalText() // which refuses a year that the next backup could not hold
		}
		return t.UTC(), err
	case "TEXT":
		text, err := decoded[string](cell)
		return storable(text), err
	default:
		return decoded[int64](cell)
	}
}

func decoded[T any](cell []byte) (value T, err error) {
	err = json.Unmarshal(cell, &value)
	return value, err
}
