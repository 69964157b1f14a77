package fortress

import "strings"

// Rank is a kind of piece, from 1 to 12. Stratego's pieces have the numbers of their counterparts.
type Rank int

// The ranks that have rules of their own.
const (
	Unknown   Rank = 0
	Dragon    Rank = 1
	Locksmith Rank = 8
	Serpent   Rank = 9
	DeathTrap Rank = 10
	Assassin  Rank = 11
	King      Rank = 12
)

// Movable says whether the rank ever moves.
func (r Rank) Movable() bool { return r != DeathTrap && r != King }

func (r Rank) valid() bool { return r >= Dragon && r <= King }

// The kinds of terrain, as Rules.Terrain spells them.
const (
	Grass = '.'
	Rock  = '^'
	Water = '~'
	Stone = '#'
)

// TerrainName is a terrain's word in messages and files.
func TerrainName(terrain byte) string {
	switch terrain {
	case Grass:
		return "Grass"
	case Rock:
		return "Rock"
	case Water:
		return "Water"
	}
	return "Stone"
}

const sides = 2

// Square is a column and a row, from 0 at the top left.
type Square [2]int

// Rules is all that is public and fixed in a match. It is the "rules" of the start message.
type Rules struct {
	// Map is the map's file name, and MapFile its content, which only robots are sent.
	Map     string `json:"map,omitempty"`
	MapFile string `json:"map_file,omitempty"`

	Width   int           `json:"width"`
	Height  int           `json:"height"`
	Terrain []string      `json:"terrain"`
	Ranks   []RankRules   `json:"ranks"`
	Homes   [sides]Home   `json:"homes"`
	Colours [sides]string `json:"colours"`
	Names   [sides]string `json:"names"`
	// Place says which seats may place their own army.
	Place [sides]bool `json:"place"`

	Rounds int `json:"rounds"`
	// QuietMoves and Repeats are 0 where there is no such limit.
	QuietMoves int `json:"quiet_moves"`
	Repeats    int `json:"repeats"`
	Tries      int `json:"tries"`
}

// RankRules describes a rank. Enters lists the terrain that it may stand on.
type RankRules struct {
	Rank   Rank   `json:"rank"`
	Name   string `json:"name"`
	Symbol string `json:"symbol"`
	Count  int    `json:"count"`
	Value  int    `json:"value"`
	Enters string `json:"enters"`
}

// Home is where a side sets up, edges included. If there are Thrones, the King must be on one.
type Home struct {
	Left    int      `json:"left"`
	Top     int      `json:"top"`
	Right   int      `json:"right"`
	Bottom  int      `json:"bottom"`
	Thrones []Square `json:"thrones"`
}

func (h Home) holds(s Square) bool {
	return s[0] >= h.Left && s[0] <= h.Right && s[1] >= h.Top && s[1] <= h.Bottom
}

// Of describes a rank, which must be known.
func (r *Rules) Of(rank Rank) *RankRules { return &r.Ranks[rank-1] }

// At is the terrain of a square. All is Stone beyond the edge.
func (r *Rules) At(s Square) byte {
	if s[0] < 0 || s[0] >= r.Width || s[1] < 0 || s[1] >= r.Height {
		return Stone
	}
	return r.Terrain[s[1]][s[0]]
}

// Opposite is the square that a half turn of the field brings here.
func (r *Rules) Opposite(s Square) Square { return Square{r.Width - 1 - s[0], r.Height - 1 - s[1]} }

func (r *Rules) admits(rank Rank, s Square) bool {
	return strings.IndexByte(r.Of(rank).Enters, r.At(s)) >= 0
}

// homeSquares lists where a seat may place a piece.
func (r *Rules) homeSquares(seat int) (squares []Square) {
	home := r.Homes[seat]
	for y := home.Top; y <= home.Bottom; y++ {
		for x := home.Left; x <= home.Right; x++ {
			if r.At(Square{x, y}) == Grass {
				squares = append(squares, Square{x, y})
			}
		}
	}
	return squares
}

func newRanks(names string, counts [King]int) []RankRules {
	values := [King]int{10, 9, 8, 7, 6, 5, 4, 3, 2, 0, 1, 0}
	ranks := make([]RankRules, King)
	for i, name := range strings.Split(names, ",") {
		symbol, name, _ := strings.Cut(name, " ")
		ranks[i] = RankRules{Rank: Rank(i + 1), Name: name, Symbol: symbol, Count: counts[i], Value: values[i], Enters: string(Grass)}
	}
	return ranks
}

func fortressRanks(counts [King]int) []RankRules {
	const ship, pegasus = 3, 4
	ranks := newRanks("1 Dragon,2 Ogre,3 Ship,4 Pegasus,5 Imp,6 Skeleton,7 Swordsman,8 Locksmith,9 Serpent,T Death Trap,A Assassin,K King", counts)
	anywhere := string([]byte{Grass, Rock, Water})
	ranks[Dragon-1].Enters, ranks[pegasus-1].Enters, ranks[ship-1].Enters = anywhere, anywhere, string([]byte{Grass, Water})
	return ranks
}

func strategoRules() *Rules {
	const open, lakes = "..........", "..~~..~~.."
	return &Rules{
		Width: 10, Height: 10,
		Terrain: []string{open, open, open, open, lakes, lakes, open, open, open, open},
		Ranks: newRanks("1 Marshal,2 General,3 Colonel,4 Major,5 Captain,6 Lieutenant,7 Sergeant,8 Miner,9 Scout,B Bomb,s Spy,F Flag",
			[King]int{1, 1, 2, 3, 4, 4, 4, 5, 8, 6, 1, 1}),
		Homes:   [sides]Home{{Right: 9, Bottom: 3, Thrones: []Square{}}, {Top: 6, Right: 9, Bottom: 9, Thrones: []Square{}}},
		Colours: [sides]string{"Red", "Blue"},
		Tries:   1,
	}
}
