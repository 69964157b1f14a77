package icfp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"sync"
	"time"

	"github.com/ringside-judge/ringside/engine/delivery"
	"github.com/ringside-judge/ringside/engine/delivery/recording"
)

// lingering is how long a proxy whose client has left waits for each further line from the server.
const lingering = 30 * time.Second

// Proxy relays one client to a server until the server hangs up, and logs what
// both say. It turns the client's CRLF into LF. The name, if any, is one line.
func Proxy(ctx context.Context, client, server net.Conn, name string, log io.Writer) error {
	hangUp := func() { _, _ = client.Close(), server.Close() }
	defer hangUp()
	defer context.AfterFunc(ctx, hangUp)()
	p := &proxy{log: log}
	p.record("", recording.LogTitle)
	if name != "" {
		p.record(recording.NamePrefix, name)
	}
	left := make(chan struct{})
	go func() {
		defer close(left)
		p.relay(client, server, recording.FromClient, func() {})
		_ = server.SetReadDeadline(time.Now().Add(lingering))
	}()
	p.relay(server, client, recording.FromServer, func() {
		select {
		case <-left:
			_ = server.SetReadDeadline(time.Now().Add(lingering))
		default:
		}
	})
	_ = server.Close()
	_ = client.SetReadDeadline(time.Now().Add(farewell))
	<-left
	return errors.Join(p.err, ctx.Err())
}

type proxy struct {
	mu  sync.Mutex
	log io.Writer
	err error
}

// relay reads to the end even if the other side has gone, so that the log has the epilogue.
func (p *proxy) relay(from, to net.Conn, prefix string, heard func()) {
	defer closeWrite(to)
	for lines := newLineReader(from); ; heard() {
		line, err := lines.read(delivery.MaxLine)
		if err != nil {
			if line != "" {
				p.record("# ", fmt.Sprintf("%s%.200q had no end", prefix, line))
				_, _ = io.WriteString(to, line)
			}
			return
		}
		line = strings.TrimSuffix(line, "\r")
		p.record(prefix, line)
		_, _ = io.WriteString(to, line+"\n")
	}
}

// record keeps the log's first error. The game goes on without it.
func (p *proxy) record(prefix, line string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.err == nil {
		_, p.err = io.WriteString(p.log, prefix+line+"\n")
	}
}
