// Package roster reads a list of people from a spreadsheet.
package roster

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/ringside-judge/ringside/judge/source"
)

// The limits of a roster.
const (
	MaxBytes  = 1 << 20
	MaxPeople = 2000
	maxCell   = 200
)

// Person is a row of a roster. Without an id of their own, their login, their email or else their name is the id.
type Person struct{ ID, Name, Email, Team string }

// Roster is a file's people.
type Roster struct {
	People []Person
	// HasTeams means that it has a column for them, be it empty.
	HasTeams bool
}

// headings lists what each column may be called, in lower case and letters only, the likeliest first.
var headings = map[string][]string{
	"id":    {"studentid", "studentnumber", "studentno", "idnumber", "sisuserid", "id", "userid"},
	"login": {"username", "login", "sisloginid", "netid"},
	"name":  {"name", "fullname", "studentname", "student"},
	"first": {"firstname", "firstnames", "givenname", "givennames", "forename", "forenames", "first"},
	"last":  {"lastname", "surname", "familyname", "last"},
	"email": {"email", "emailaddress", "studentemail", "mail"},
	"team":  {"team", "teamname", "teamnumber", "teamno", "teamid", "group", "groupname", "groupnumber", "groupno", "groupid"},
}

var errNoHeader = errors.New("the roster has no header: name its columns id, name, email and team, of which any one of the first three is enough")

// table is the file as one separator splits it.
type table struct {
	text    []byte
	reader  *csv.Reader
	header  []string
	columns map[string]int
}

// Parse reads CSV with commas, semicolons, tabs or bars. Rows above the header and unknown columns are skipped.
func Parse(data []byte) (Roster, error) {
	switch {
	case len(data) > MaxBytes:
		return Roster{}, fmt.Errorf("the roster is over the limit of %d MiB", MaxBytes>>20)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return Roster{}, errors.New("the roster is a workbook: save it as CSV")
	}
	text := source.Decode(data)
	var best table
	for _, separator := range ",;\t|" {
		if t := findHeader(text, separator); len(t.columns) > len(best.columns) || len(t.columns) == len(best.columns) && len(t.header) > len(best.header) {
			best = t
		}
	}
	if best.reader == nil {
		return Roster{}, errNoHeader
	}
	people, err := best.people()
	_, hasTeams := best.columns["team"]
	return Roster{people, hasTeams}, err
}

func newReader(text []byte, separator rune) *csv.Reader {
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	return reader
}

// findHeader takes the row near the top that names the most columns, since a title may name one.
func findHeader(text []byte, separator rune) (best table) {
	const mostTitleRows = 50
	reader, at := newReader(text, separator), 0
	for row := range mostTitleRows {
		cells, _ := reader.Read() // nil at the end
		columns := columnsOf(cells)
		if _, team := columns["team"]; len(columns) > len(best.columns) && (!team || len(columns) > 1) {
			best, at = table{text, newReader(text, separator), cells, columns}, row
		}
	}
	for row := 0; best.reader != nil && row <= at; row++ {
		_, _ = best.reader.Read() // as above
	}
	return best
}

// hasWords is false for an empty row, or a rule.
func hasWords(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) })
}

func letters(cell string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, cell)
}

func columnsOf(cells []string) map[string]int {
	var words []string
	for _, cell := range cells {
		words = append(words, letters(cell))
	}
	columns := map[string]int{}
	for column, names := range headings {
		for _, name := range slices.Backward(names) {
			if i := slices.Index(words, name); i >= 0 {
				columns[column] = i
			}
		}
	}
	return columns
}

// rounded is what a spreadsheet makes of a long number.
var rounded = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d[.,]\d+[Ee]\+\d+$`) })

func (t table) people() (people []Person, err error) {
	seen, teams := map[string]Person{}, map[string]string{}
	for {
		from := t.reader.InputOffset()
		cells, err := t.reader.Read()
		if errors.Is(err, io.EOF) && len(people) > 0 {
			return people, nil
		} else if err != nil {
			return nil, errors.New("the roster lists nobody below its header")
		}
		line, _ := t.reader.FieldPos(0)
		p := t.person(cells)
		key, team := strings.ToLower(p.ID), strings.ToLower(p.Team)
		teams[team] = cmp.Or(teams[team], p.Team)
		p.Team = teams[team]
		switch earlier, twice := seen[key]; {
		case t.swallowsLines(from):
			return nil, fmt.Errorf("line %d has a quote that is left open", line)
		case !hasWords(p.ID+p.Name+p.Email+p.Team) || t.isHeader(cells):
			continue
		case p.ID == "Points Possible": // a gradebook's second row
			continue
		case p == earlier && p.ID != p.Name: // but two people may have the same name
			continue
		case len(cells) > len(t.header) && clean(strings.Join(cells[len(t.header):], "")) != "":
			return nil, fmt.Errorf("line %d has more cells than the header: put quotes around a cell that holds %q", line, t.reader.Comma)
		case p.ID == "":
			return nil, fmt.Errorf("line %d has a team, but no id, email or name", line)
		case max(len(p.ID), len(p.Name), len(p.Email), len(p.Team)) > maxCell:
			return nil, fmt.Errorf("line %d has a cell of over %d bytes", line, maxCell)
		case rounded().MatchString(p.ID):
			return nil, fmt.Errorf("line %d has the id %s, which a spreadsheet has rounded: format the column as text", line, p.ID)
		case twice && p.ID == p.Name:
			return nil, fmt.Errorf("line %d has the name %q, as an earlier line has: give each person an id or an email", line, p.ID)
		case twice:
			return nil, fmt.Errorf("line %d has the id %q, as an earlier line has: give each person their own", line, p.ID)
		case len(people) == MaxPeople:
			return nil, fmt.Errorf("the roster is over the limit of %d people", MaxPeople)
		}
		seen[key], people = p, append(people, p)
	}
}

// swallowsLines says whether the last row, which began at an offset, runs over several lines by a stray quote.
func (t table) swallowsLines(from int64) bool {
	row := bytes.TrimSpace(t.text[from:t.reader.InputOffset()])
	if !bytes.Contains(row, []byte("\n")) {
		return false
	}
	strict := newReader(row, t.reader.Comma)
	strict.LazyQuotes = false
	_, err := strict.Read()
	return err != nil
}

// isHeader finds the header again, as where two lists were pasted together.
func (t table) isHeader(cells []string) bool {
	for _, i := range t.columns {
		if i >= len(cells) || !strings.EqualFold(clean(cells[i]), clean(t.header[i])) {
			return false
		}
	}
	return true
}

func (t table) person(cells []string) Person {
	cell := func(column string) string {
		if i, ok := t.columns[column]; ok && i < len(cells) {
			return clean(cells[i])
		}
		return ""
	}
	p := Person{Name: cmp.Or(cell("name"), clean(cell("first")+" "+cell("last"))), Email: cell("email"), Team: cell("team")}
	// A dash or the like must not make one team of all who have none.
	if slices.Contains([]string{"-", "–", "—", "n/a", "#n/a", "na", "none", "null"}, strings.ToLower(p.Team)) {
		p.Team = ""
	}
	p.ID = cmp.Or(cell("id"), cell("login"), p.Email, p.Name)
	return p
}

// clean also undoes ="007" and '007, by which spreadsheets keep zeros.
func clean(cell string) string {
	words := strings.FieldsFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\ufeff' || r == '\u200b' })
	cell = norm.NFC.String(strings.Join(words, " "))
	if inner, ok := strings.CutPrefix(cell, `="`); ok {
		return strings.TrimSuffix(inner, `"`)
	}
	return strings.TrimPrefix(cell, "'")
}
