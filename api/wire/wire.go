// Package wire holds the JSON that the REST API reads and writes. The server,
// its pages and the command line's client all share these types.
package wire

// List is one page of a longer list.
type List[T any] struct {
	Items []T     `json:"items" nullable:"false"`
	Next  *string `json:"next" doc:"The cursor of the next page, or null on the last."`
}

// Page asks for a part of a list. The zero value asks for the first DefaultLimit items.
type Page struct {
	Limit  int    `query:"limit" doc:"The most items to return, up to 1000. The default is 100."`
	Cursor string `query:"cursor" doc:"The value of next on the page before."`
}

// The sizes of a page.
const (
	DefaultLimit = 100
	MaxLimit     = 1000
)

// Problem is an error as RFC 9457 describes it.
type Problem struct {
	Type   string `json:"type"`
	Title  string `json:"title"`
	Status int    `json:"status"`
	Detail string `json:"detail"`
}

func (p *Problem) Error() string { return p.Detail }

// GetStatus is the HTTP status that goes with the problem.
func (p *Problem) GetStatus() int { return p.Status }

// ContentType is the media type of a problem, whatever the client asked for.
func (*Problem) ContentType(string) string { return "application/problem+json" }

// Reason says why an admin acted.
type Reason struct {
	Reason string `json:"reason,omitempty" doc:"Shown to the owner, and kept in the audit log."`
}
