package fortress

import (
	"errors"
	"fmt"
	"strings"
)

// Save is the content of a .sav file: a position, without a turn or anything revealed.
type Save struct {
	Map    string
	Armies [sides][]Placement
	// lines holds each row's line in the file.
	lines [fieldWidth]int
}

const seatLetters = "BR"

func saveSquare(row, column int) Square { return Square{fieldWidth - 1 - row, column} }

// ReadSave reads a .sav file. An error names its line.
func ReadSave(text string) (*Save, error) {
	file, err := newLines(text)
	if err != nil {
		return nil, err
	}
	save := &Save{}
	if save.Map, err = readMapName(file); err != nil {
		return nil, err
	}
	err = file.grid(fieldWidth, func(row, column int, token string) error {
		if save.lines[row] = file.number; token == "000" {
			return nil
		}
		letter, rank, err := splitToken(token)
		seat := strings.IndexByte(seatLetters, letter)
		if err != nil || seat < 0 || !Rank(rank).valid() {
			return errors.New("want 000, or B or R and a rank from 01 to 12")
		}
		save.Armies[seat] = append(save.Armies[seat], Placement{saveSquare(row, column), Rank(rank)})
		return nil
	})
	if err != nil {
		return nil, err
	}
	return save, file.end()
}

func readMapName(file *lines) (string, error) {
	name, err := file.next("the map's name")
	if err == nil && len(strings.Fields(name)) >= fieldHeight {
		return "", file.errorf("want the map's name before the rows")
	}
	return name, err
}

// check says whether the position can be played on a map.
func (s *Save) check(rules *Rules) error {
	for seat, army := range s.Armies {
		var counts [King + 1]int
		for _, p := range army {
			rank := rules.Of(p.Rank)
			where := fmt.Sprintf("line %d: token %d", s.lines[fieldWidth-1-p.At[0]], p.At[1]+1)
			if counts[p.Rank]++; counts[p.Rank] > rank.Count {
				return fmt.Errorf("%s is one %s %s too many: the map allows %d", where, rules.Colours[seat], rank.Name, rank.Count)
			}
			if !rules.admits(p.Rank, p.At) {
				return fmt.Errorf("%s puts a %s %s on %s", where, rules.Colours[seat], rank.Name, TerrainName(rules.At(p.At)))
			}
		}
		if counts[King] == 0 {
			return fmt.Errorf("line %d: the rows end, and %s has no King", s.lines[fieldWidth-1], rules.Colours[seat])
		}
	}
	return nil
}

// Flipped is the same position with the sides exchanged.
func (s *Save) Flipped() *Save {
	flipped := &Save{Map: s.Map}
	for seat, army := range s.Armies {
		for _, p := range army {
			p.At = Square{fieldWidth - 1 - p.At[0], fieldHeight - 1 - p.At[1]}
			flipped.Armies[1-seat] = append(flipped.Armies[1-seat], p)
		}
	}
	return flipped
}

// String is the file's text.
func (s *Save) String() string {
	tokens := map[Square]string{}
	for seat, army := range s.Armies {
		for _, p := range army {
			tokens[p.At] = fmt.Sprintf("%c%02d", seatLetters[seat], p.Rank)
		}
	}
	var out strings.Builder
	out.WriteString(s.Map + "\n")
	writeGrid(&out, fieldWidth, func(row, column int) string { return max(tokens[saveSquare(row, column)], "000") })
	return out.String()
}

// ReadArmy reads an army file as one seat's setup, and checks it. An error names its line.
func ReadArmy(text string, rules *Rules, seat int) ([]Placement, error) {
	file, err := newLines(text)
	if err != nil {
		return nil, err
	}
	if _, err := readMapName(file); err != nil {
		return nil, err
	}
	var army []Placement
	places := map[Square]string{}
	err = file.grid(homeRows, func(row, column int, token string) error {
		zero, rank, err := splitToken(token)
		if err != nil || zero != '0' || rank > int(King) {
			return errors.New("want 000, or a rank from 001 to 012")
		}
		if square := mapSquare(seat, row, column); rank > 0 {
			army = append(army, Placement{square, Rank(rank)})
			places[square] = fmt.Sprintf("line %d: token %d", file.number, column+1)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	var wrong *misplaced
	if err := rules.checkArmy(seat, army); errors.As(err, &wrong) {
		return nil, fmt.Errorf("%s: %s", places[wrong.at], wrong.reason)
	} else if err != nil {
		return nil, file.errorf("the rows end, and %v", err)
	}
	return army, file.end()
}
