package delivery

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/internal/suggest"
)

const (
	defaultCapacity = 50
	defaultMoney    = 5000

	anyBoard       = "any"
	generatedBoard = "generated"
	poolBoard      = "pool"
)

// scenario is what the settings and the seed make of a match's beginning.
type scenario struct {
	board           Board
	stock           []Stock
	starts          []Point
	capacity, money int64
	turns           int
	debug           string
}

func newScenario(settings map[string]string, seed int64, seats int) (*scenario, error) {
	given := map[string]string{}
	for name, value := range settings {
		if value != "" {
			given[name] = value
		}
	}
	capacity, errCapacity := engine.IntSetting(given, "capacity", defaultCapacity, 1, MaxAmount)
	money, errMoney := engine.IntSetting(given, "money", defaultMoney, 1, MaxAmount)
	turns, errTurns := engine.IntSetting(given, "turns", MaxTurns, 1, MaxTurns)
	count, errCount := engine.IntSetting(given, "count", 0, 1, MaxPackages)
	starts, errStart := parsePoints("start", given["start"], "tiles such as 1,1 or \"1,1 9,4\"", MaxRobots)
	if err := errors.Join(errCapacity, errMoney, errTurns, errCount, errStart); err != nil {
		return nil, err
	}
	if len(starts) == 0 {
		starts = []Point{{1, 1}}
	}
	s := &scenario{capacity: int64(capacity), money: int64(money), turns: turns, debug: given["debug"], starts: starts}
	random := engine.NewRand(seed, "map")
	if err := s.load(given, random); err != nil {
		return nil, err
	}
	for _, start := range starts {
		if !isDry(s.board.Tile(start)) {
			return nil, fmt.Errorf("setting start: %v is wall, water or off the board; choose another, such as start=X,Y", start)
		}
	}
	for len(s.starts) < seats {
		s.starts = append(s.starts, starts[len(starts)-1])
	}
	s.starts = s.starts[:seats]
	if s.stock == nil {
		return s, s.generateStock(count, random)
	}
	return s, nil
}

// load finds the board, and the packages if a file gives them.
func (s *scenario) load(given map[string]string, random *rand.Rand) (err error) {
	switch {
	case given["map"] == "" && given["packages"] != "":
		return errors.New("setting packages needs the map that it was written for")
	case given["map"] == "":
		return s.chooseBoard(strings.ToLower(strings.TrimSpace(given["board"])), given["size"], random)
	}
	var errPackages error
	s.board, err = ParseBoard(given["map"])
	if given["packages"] != "" {
		s.stock, errPackages = ParsePackages(given["packages"], s.board)
	}
	return errors.Join(inFile("map", err), inFile("package", errPackages))
}

func inFile(kind string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("the %s file, %w", kind, err)
}

func (s *scenario) chooseBoard(choice, size string, random *rand.Rand) error {
	pool := Pool()
	if choice == "" || choice == anyBoard {
		// Only a generated map is sure to fit a chosen size or start.
		if choice = generatedBoard; random.IntN(3) == 0 && size == "" && slices.Equal(s.starts, []Point{{1, 1}}) {
			choice = poolBoard
		}
	}
	switch choice {
	case generatedBoard:
		return s.generateBoard(size, random)
	case poolBoard:
		choice = pool[random.IntN(len(pool))]
	}
	if !slices.Contains(pool, choice) {
		return suggest.Unknown("board", choice, append(pool, anyBoard, generatedBoard, poolBoard))
	}
	text, err := files.ReadFile("maps/" + choice + ".map")
	if err == nil {
		s.board, err = ParseBoard(string(text))
	}
	return err
}

// Pool names the maps that come with the game.
func Pool() []string {
	entries, _ := files.ReadDir("maps") // embedded
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = strings.TrimSuffix(entry.Name(), ".map")
	}
	return names
}

// parsePoints reads pairs of numbers, whatever usual marks lie between them.
func parsePoints(name, text, want string, most int) ([]Point, error) {
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,;()[]xX×", r) })
	var points []Point
	for pair := range slices.Chunk(words, 2) {
		x, _ := strconv.Atoi(pair[0])
		y, _ := strconv.Atoi(pair[len(pair)-1])
		if len(pair) != 2 || min(x, y) < 1 || max(x, y) > MaxSide || len(points) == most {
			return nil, fmt.Errorf("setting %s is %.40q, want %s, with numbers from 1 to %d", name, text, want, MaxSide)
		}
		points = append(points, Point{x, y})
	}
	return points, nil
}
