package fof

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/fortress"
)

// maxCommand is the size limit of AICommand.xml.
const maxCommand = 4 << 10

// lens shows the field as a harness sees it: as Red, with X and Y from 1 and Y running north.
type lens struct {
	rules *fortress.Rules
	seat  int
}

func (l lens) square(x, y int) fortress.Square {
	square := fortress.Square{x - 1, l.rules.Height - y}
	if l.seat == 0 {
		return l.rules.Opposite(square)
	}
	return square
}

const directions = "NESW"

func (l lens) step(direction int) fortress.Square {
	if l.seat == 0 {
		direction += 2
	}
	return [...]fortress.Square{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}[direction%len(directions)]
}

func (l lens) army(seat int) string {
	if seat == l.seat {
		return "Red"
	}
	return "Blue"
}

func truth(b bool) string {
	if b {
		return "True"
	}
	return "False"
}

// inputWriter writes AIDataInput.xml. The start of each square's line never changes.
type inputWriter struct {
	lens
	starts []string
	text   []byte
}

func newInputWriter(l lens) *inputWriter {
	w := &inputWriter{lens: l}
	for x := 1; x <= l.rules.Width; x++ {
		for y := 1; y <= l.rules.Height; y++ {
			w.starts = append(w.starts, fmt.Sprintf("<Map X='%d' Y='%d' Terrain='%s' ", x, y, fortress.TerrainName(l.rules.At(l.square(x, y)))))
		}
	}
	return w
}

func (w *inputWriter) write(view *fortress.Position, success bool, turn int, events []fortress.Move) []byte {
	b := fmt.Appendf(w.text[:0], "<Root>\n<LastMove Success='%s'/>\n<MapGrid>\n", truth(success))
	for i, start := range w.starts {
		b = append(b, start...)
		if p := view.On(w.square(1+i/w.rules.Height, 1+i%w.rules.Height)); p != nil {
			b = fmt.Appendf(b, "FlagID='%d' Army='%s' Rank='%s' Revealed='%s'/>\n", p.ID, w.army(p.Seat), w.rules.RankName(p.Rank), truth(p.Revealed))
		} else {
			b = append(b, "FlagID='0' Army='None' Rank='None' Revealed='False'/>\n"...)
		}
	}
	b = fmt.Appendf(b, "</MapGrid>\n<Turn Number='%d' Limit='%d'/>\n", turn, w.rules.Rounds)
	for _, move := range events {
		b = w.appendEvent(b, move)
	}
	b = append(b, "</Root>\n"...)
	w.text = b
	return b
}

func (l lens) appendEvent(b []byte, move fortress.Move) []byte {
	step, distance := move.Heading()
	direction := 0
	for direction < len(directions)-1 && l.step(direction) != step {
		direction++
	}
	attacker, defender := "None", "None"
	if move.Result != fortress.Moved {
		attacker, defender = l.rules.RankName(move.Rank), l.rules.RankName(move.Defender)
	}
	result := map[fortress.Outcome]string{fortress.Moved: "Moved", fortress.Kills: "Kills", fortress.Dies: "Dies", fortress.BothDie: "BothDie"}
	return fmt.Appendf(b, "<Event Army='%s' FlagID='%d' Direction='%c' Distance='%d' Result='%s' Attacker='%s' Defender='%s'/>\n",
		l.army(move.Seat), move.ID, directions[direction], distance, result[move.Result], attacker, defender)
}

func (l lens) gameOver(ending fortress.Ending) []byte {
	result := map[float64]string{0: "Loss", 0.5: "Draw", 1: "Win"}
	reason := map[fortress.Reason]string{
		fortress.KingTaken: "King", fortress.NoFlags: "NoFlags", fortress.NoMoves: "NoMoves", fortress.Limit: "Limit", fortress.BadSetup: "Setup",
		fortress.Illegal: "Illegal", fortress.Timeout: "Timeout", fortress.Exit: "Exit", fortress.Surrender: "Exit",
	}
	return fmt.Appendf(nil, "<Root><GameOver Result='%s' Reason='%s'/></Root>\n", result[ending.Scores[l.seat]], reason[ending.Reason])
}

// A command is not read as XML, since the original took any two characters as a SerpentJump.
var (
	rootEnd   = lazy(`(?i)</\s*root\s*>`)
	command   = lazy(`(?i)<\s*command((?:\s*\w+\s*=\s*(?:'[^']*'|"[^"]*"))*)\s*/?\s*>`)
	attribute = lazy(`(\w+)\s*=\s*(?:'([^']*)'|"([^"]*)")`)
)

func lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// finished reports whether a harness that does not rename has written all of its command.
func finished(file []byte) bool {
	return len(file) > maxCommand || rootEnd().MatchString(engine.PlainText(string(file)))
}

// order turns a finished command file into a reply, which the judge may still refuse.
func (l lens) order(file []byte, view *fortress.Position) fortress.Order {
	if len(file) > maxCommand {
		return fortress.Order{Unreadable: "a command of over 4 KB"}
	}
	text := strings.TrimSpace(engine.PlainText(string(file)))
	unreadable := fortress.Order{Unreadable: fmt.Sprintf("%.200s", text)}
	element := command().FindStringSubmatch(text)
	if element == nil {
		return unreadable
	}
	values := map[string]string{}
	for _, match := range attribute().FindAllStringSubmatch(strings.ToUpper(element[1]), -1) {
		values[match[1]] = strings.TrimSpace(match[2] + match[3])
	}
	id, _ := strconv.Atoi(values["FLAGID"]) // 0 is no piece
	piece, direction := view.Piece(id), strings.Index(directions, values["DIRECTION"])
	if piece == nil || direction < 0 || len(values["DIRECTION"]) != 1 {
		return unreadable
	}
	distance := uint64(1)
	if jump := values["SERPENTJUMP"]; piece.Rank == fortress.Serpent && jump != "" {
		var err error
		if distance, err = strconv.ParseUint(jump, 10, 8); err != nil {
			return unreadable
		}
	}
	to := piece.At.Plus(l.step(direction), max(int(distance), 1))
	return fortress.Order{ID: id, To: to[:]}
}
