package fortress

import (
	"embed"
	"errors"
	"fmt"
	"path"
	"strconv"
	"strings"
	"sync"

	"github.com/ringside-judge/ringside/internal/suggest"
)

const (
	fieldWidth, fieldHeight = 80, 40
	mapRows                 = fieldWidth / 2
	homeRows                = mapRows - 1
	maxHeight               = 20
	defaultMap              = "Twin Rivers"
)

// mapSquare is where a token of a map or an army file lies for a seat.
func mapSquare(seat, row, column int) Square {
	if seat == 0 {
		return Square{row, fieldHeight - 1 - column}
	}
	return Square{fieldWidth - 1 - row, column}
}

// ReadMap reads a .map file. An error names its line.
func ReadMap(text string) (*Rules, error) {
	file, err := newLines(text)
	if err != nil {
		return nil, err
	}
	rules := &Rules{
		Width: fieldWidth, Height: fieldHeight, Colours: [sides]string{"Blue", "Red"}, Repeats: 3, Tries: 3,
		Homes: [sides]Home{{Right: homeRows - 1, Bottom: fieldHeight - 1}, {Left: fieldWidth - homeRows, Right: fieldWidth - 1, Bottom: fieldHeight - 1}},
	}
	var ground [fieldHeight][fieldWidth]byte
	var tokens [mapRows][fieldHeight]string
	err = file.grid(mapRows, func(row, column int, token string) error {
		letter, height, err := splitToken(token)
		kind := strings.IndexByte("STWMX", letter)
		if err != nil || kind < 0 || height > maxHeight {
			return errors.New("want S, T, W, M or X, then a height from 00 to 20")
		}
		tokens[row][column] = token
		for seat := range sides {
			square := mapSquare(seat, row, column)
			ground[square[1]][square[0]] = [...]byte{Stone, Grass, Water, Rock, Grass}[kind]
			if letter == 'X' && row < homeRows {
				rules.Homes[seat].Thrones = append(rules.Homes[seat].Thrones, square)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if len(rules.Homes[0].Thrones) == 0 {
		return nil, file.errorf("no row before this one has an X for the King")
	}
	for _, row := range ground {
		rules.Terrain = append(rules.Terrain, string(row[:]))
	}
	counts, err := readCounts(file, len(rules.homeSquares(0)))
	if err != nil {
		return nil, err
	}
	rules.Ranks = fortressRanks(counts)

	var clean strings.Builder
	writeGrid(&clean, mapRows, func(row, column int) string { return tokens[row][column] })
	clean.WriteString("[FLAGS]\n")
	for _, count := range counts {
		fmt.Fprintln(&clean, count)
	}
	rules.MapFile = clean.String()
	return rules, file.end()
}

func readCounts(file *lines, room int) (counts [King]int, err error) {
	line, err := file.next("[FLAGS]")
	if err != nil {
		return counts, err
	}
	if !strings.EqualFold(line, "[FLAGS]") {
		return counts, file.errorf("want [FLAGS] after %d rows, not %.20q", mapRows, line)
	}
	total, movable := 0, 0
	for i := range counts {
		if line, err = file.next(fmt.Sprintf("the count of rank %d", i+1)); err != nil {
			return counts, err
		}
		if counts[i], err = strconv.Atoi(line); err != nil || counts[i] < 0 {
			return counts, file.errorf("the count of rank %d is %.20q, want a whole number", i+1, line)
		}
		if counts[i] > room-total {
			return counts, file.errorf("the army is too large for the %d squares of Grass in rows 1 to %d", room, homeRows)
		}
		if total += counts[i]; Rank(i + 1).Movable() {
			movable += counts[i]
		}
	}
	switch {
	case counts[King-1] != 1:
		return counts, file.errorf("there are %d Kings, want 1", counts[King-1])
	case movable == 0:
		return counts, file.errorf("the army has no flag that can move")
	}
	return counts, nil
}

//go:embed maps
var mapFiles embed.FS

// builtinMaps reads each map once, and only if a match needs it.
var builtinMaps = sync.OnceValue(func() map[string]func() (*Rules, error) {
	maps := map[string]func() (*Rules, error){}
	for _, name := range MapNames() {
		maps[name] = sync.OnceValues(func() (*Rules, error) {
			text, _ := mapFiles.ReadFile("maps/" + strings.ReplaceAll(name, " ", "_") + ".map") // embedded
			return ReadMap(string(text))
		})
	}
	return maps
})

// MapNames lists the built-in maps.
func MapNames() (names []string) {
	entries, _ := mapFiles.ReadDir("maps") // embedded
	for _, entry := range entries {
		names = append(names, strings.ReplaceAll(mapTitle(entry.Name()), "_", " "))
	}
	return names
}

// BuiltinMap finds a map by its name or file name.
func BuiltinMap(name string) (*Rules, error) {
	wanted := strings.NewReplacer("_", " ", "-", " ").Replace(mapTitle(name))
	for title, read := range builtinMaps() {
		if strings.EqualFold(title, wanted) {
			shared, err := read()
			if err != nil {
				return nil, err
			}
			rules := *shared
			rules.Map = title + ".map"
			return &rules, nil
		}
	}
	return nil, suggest.Unknown("map", mapTitle(name), MapNames())
}

// mapTitle is a map's name without a folder, of Windows or Unix, and without ".map".
func mapTitle(name string) string {
	name = path.Base(strings.ReplaceAll(strings.TrimSpace(name), `\`, "/"))
	if extension := path.Ext(name); strings.EqualFold(extension, ".map") {
		return strings.TrimSuffix(name, extension)
	}
	return name
}
