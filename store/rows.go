package store

import (
	"slices"
	"strconv"
	"strings"
)

// rows is a bulk write. The path of a result builds its own SQL, since gorm's
// reflection would cost more than the match did.
type rows struct {
	table, columns string
	// key, if set, names the columns by which a row that exists is found and updated.
	key string
	// set is the update; by default it overwrites the columns named in update.
	set, update string
	values      []any
}

// rowsPerStatement keeps a statement within both databases' limits, and the number of distinct statements small.
const rowsPerStatement = 32

func (r *rows) add(values ...any) { r.values = append(r.values, values...) }

func (r *rows) width() int { return strings.Count(r.columns, ",") + 1 }

// statement writes n rows. SQLite looks numbered parameters up by name, which is slow.
func (r *rows) statement(n int, numbered bool) string {
	var b strings.Builder
	b.WriteString("INSERT INTO " + r.table + " (" + r.columns + ") VALUES (")
	for i, width := 0, r.width(); i < n*width; i++ {
		switch {
		case i%width != 0:
			b.WriteByte(',')
		case i > 0:
			b.WriteString("),(")
		}
		if numbered {
			b.WriteString("$" + strconv.Itoa(i+1))
		} else {
			b.WriteByte('?')
		}
	}
	b.WriteByte(')')
	if r.key != "" {
		b.WriteString(" ON CONFLICT (" + r.key + ") DO UPDATE SET " + r.set)
		separator := ""
		for column := range strings.FieldsFuncSeq(r.update, func(c rune) bool { return c == ',' || c == ' ' }) {
			b.WriteString(separator + column + " = excluded." + column)
			separator = ", "
		}
	}
	return b.String()
}

func (c *change) put(tables ...*rows) error {
	statement := c.tx.Statement
	for _, r := range tables {
		for values := range slices.Chunk(r.values, rowsPerStatement*r.width()) {
			text := r.statement(len(values)/r.width(), c.tx.Name() == "postgres")
			if _, err := statement.ConnPool.ExecContext(statement.Context, text, values...); err != nil {
				return err
			}
		}
	}
	return nil
}
