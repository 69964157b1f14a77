package engine

import "io"

// Illustrated is a Game whose replays can be printed, played in a terminal and put into a PDF.
type Illustrated interface {
	// Draw shows a picture of each turn, in order, and stops at show's first error, which it
	// returns. Seats are the robots' names. Frames come from a file, so they may be malformed.
	// A picture is kept by its receiver: a later one may share its slices, but not change them.
	Draw(seats []string, frames [][]byte, show func(Picture) error) error
}

// Tabulated is a Game whose replays can be dumped as CSV.
type Tabulated interface {
	// Rows gives the columns' names and then each row, and stops at row's first error, which it
	// returns. Values are numbers, booleans or strings.
	Rows(seats []string, frames [][]byte, row func(values ...any) error) error
}

// Dumped is a Game whose dump has a format of its own, in place of CSV.
type Dumped interface {
	Dump(w io.Writer, seats []string, frames [][]byte) error
}

// Picture is one turn, drawn on a grid of square cells.
type Picture struct {
	Turn int
	// Ground is the board, top row first, in one ASCII character a cell.
	Ground []string
	// Tints colours the ground by its characters. On paper a tinted cell is filled, and any other is blank.
	Tints map[byte]Colour
	// CellWidth is how many characters of text a cell takes, if more than one.
	CellWidth int
	// Marks lie on the ground, later ones on top. Those off the board are left out.
	Marks []Mark
	// Notes are lines of text to go with the board, such as one for each robot.
	Notes []Note
}

// Mark is a thing on a cell. X and Y count from 0 at the top left. Text is ASCII, and is cut to the cell's width.
type Mark struct {
	X, Y   int
	Text   string
	Colour Colour
	// Key marks are the actors, such as robots. Where a board is too large to show whole, the view follows them.
	Key bool
}

// Note is a line of text. It may hold a robot's name as it is.
type Note struct {
	Text   string
	Colour Colour
}

// Colour is one of the few that both terminals and paper have.
type Colour uint8

// The colours. The first eight after Plain are the seats'.
const (
	Plain Colour = iota
	Red
	Blue
	Green
	Magenta
	Orange
	Cyan
	Violet
	Lime
	Grey
	Yellow
	Water
)

// SeatColour is the colour of a seat's robot.
func SeatColour(seat int) Colour { return Red + Colour(uint(seat)%8) }
