package events

// The kinds of event that pass between a person's browser and the worker that plays their table.
const (
	// TableVisit says that a person is there, and has the items of their feed before From.
	TableVisit Kind = "table_visit"
	// TableLeave says that a person's page has closed.
	TableLeave Kind = "table_leave"
	// TableReply carries a person's answer to the message at From, as its one item.
	TableReply Kind = "table_reply"
	// TablePause asks the worker to save the game and let go of it.
	TablePause Kind = "table_pause"
	// TableNews carries the items of a seat's feed, starting at From.
	TableNews Kind = "table_news"
	// TableClosed says that the worker has let go: the game is paused or over.
	TableClosed Kind = "table_closed"
)

// Table is what an event says of a game that people play.
type Table struct {
	ID   int64 `json:"id"`
	Seat int   `json:"seat"`
	// Attempt rises each time that a worker takes the table up, and its feeds start again.
	Attempt int      `json:"attempt"`
	From    int      `json:"from"`
	Items   []string `json:"items,omitempty"`
}
