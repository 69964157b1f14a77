package show

import (
	"fmt"
	"image"
	"strings"
	"time"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/internal/terminal"
)

// The slowest and the fastest play, in turns a second.
const (
	MinSpeed = 0.01
	MaxSpeed = 100_000
)

const (
	// reel is how many pictures are kept on either side of the one shown. Others are drawn again when needed.
	reel = 2000
	// refresh is the shortest time between two screens; faster play skips turns.
	refresh = 25 * time.Millisecond
	help    = "space play  r back  </> step  +/- speed  g/G end  tab follow  wasd pan  q quit"
)

// player is the state of the terminal player.
type player struct {
	film     Film
	pictures []engine.Picture
	// first is the index of pictures[0] among all count of them.
	first, count int

	position          float64
	speed             float64
	playing, backward bool
	// follow picks the actor that the view stays on, and pan moves the view from there.
	follow int
	pan    image.Point
}

func newPlayer(film Film, speed float64) (*player, error) {
	p := &player{film: film, position: .5, speed: speed, playing: true}
	return p, film.draw(func(picture engine.Picture) error {
		if p.count++; p.count <= reel {
			p.pictures = append(p.pictures, picture)
		}
		return nil
	})
}

func (p *player) picture() (engine.Picture, error) {
	index := int(p.position)
	if index < p.first || index >= p.first+len(p.pictures) {
		p.first, p.pictures = max(index-reel, 0), nil
		seen := 0
		err := p.film.draw(func(picture engine.Picture) error {
			if seen++; seen > index+reel {
				return errEnough
			} else if seen > p.first {
				p.pictures = append(p.pictures, picture)
			}
			return nil
		})
		if err != nil {
			return engine.Picture{}, err
		}
	}
	return p.pictures[index-p.first], nil
}

// pause is how long to wait for the next screen while playing.
func (p *player) pause() time.Duration {
	return max(time.Duration(float64(time.Second)/p.speed), refresh)
}

func (p *player) advance(elapsed time.Duration) {
	turns := elapsed.Seconds() * p.speed
	if p.backward {
		turns = -turns
	}
	if next := p.position + turns; next < 0 || next >= float64(p.count) {
		p.seek(next)
	} else {
		p.position = next
	}
}

// seek stops on a turn. A position lies in the middle of its turn, so that a whole step either way leaves it.
func (p *player) seek(position float64) {
	p.position, p.playing = float64(int(min(max(position, 0), float64(p.count-1))))+.5, false
}

// press acts on a key, and says whether to go on.
func (p *player) press(key string) bool {
	const stride = 5
	switch key {
	case "q", "\x03", "\x04", "\x1b":
		return false
	case " ", "p":
		p.playing = !p.playing
	case "r", "b":
		p.backward, p.playing = !p.backward, true
	case "\x1b[C", ">", ".", "l":
		p.seek(p.position + 1)
	case "\x1b[D", "<", ",", "h":
		p.seek(p.position - 1)
	case "\x1b[6~":
		p.seek(p.position + 100)
	case "\x1b[5~":
		p.seek(p.position - 100)
	case "g", "\x1b[H", "\x1b[1~":
		p.seek(0)
	case "G", "\x1b[F", "\x1b[4~":
		p.seek(float64(p.count))
	case "+", "=", "\x1b[A":
		p.speed = min(p.speed*2, MaxSpeed)
	case "-", "\x1b[B":
		p.speed = max(p.speed/2, MinSpeed)
	case "\t":
		p.follow, p.pan = p.follow+1, image.Point{}
	default:
		p.pan = p.pan.Add(map[string]image.Point{"w": {0, -stride}, "a": {-stride, 0}, "s": {0, stride}, "d": {stride, 0}}[key])
	}
	return true
}

// screen is the lines to show in a terminal of the given size.
func (p *player) screen(size image.Point, colour bool) ([]string, error) {
	picture, err := p.picture()
	if err != nil {
		return nil, err
	}
	state := "paused"
	if p.playing && p.backward {
		state = "playing back"
	} else if p.playing {
		state = "playing"
	}
	lines := []string{p.film.title(), fmt.Sprintf("Turn %d (%d of %d)  %s  %.4g turns/s", picture.Turn, int(p.position)+1, p.count, state, p.speed)}
	board := whole(picture)
	notes := picture.Notes[:max(min(len(picture.Notes), max(size.Y/3, size.Y-3-board.Dy())), 0)]
	middle := board.Size().Div(2)
	if actors := keyMarks(picture); len(actors) > 0 {
		actor := actors[p.follow%len(actors)]
		middle = image.Pt(actor.X, actor.Y)
	}
	room := image.Pt(max(size.X/cellWidth(picture), 1), max(size.Y-3-len(notes), 1))
	lines = append(lines, boardLines(picture, around(board, middle.Add(p.pan), room), colour)...)
	for _, note := range notes {
		lines = append(lines, paint(terminal.Line(note.Text), note.Colour, colour))
	}
	return append(lines, paint(help, engine.Grey, colour)), nil
}

// splitKeys cuts what a terminal sent into keys, of which some are escape sequences.
func splitKeys(input string) (keys []string) {
	for input = strings.ReplaceAll(input, "\x1bO", "\x1b["); input != ""; {
		length := 1
		if rest, ok := strings.CutPrefix(input, "\x1b["); ok {
			length = min(len(input)-len(strings.TrimLeft(rest, "0123456789;"))+1, len(input))
		}
		keys, input = append(keys, input[:length]), input[length:]
	}
	return keys
}
