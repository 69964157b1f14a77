package icfp

import (
	"context"
	"fmt"
	"io"
	"net"
	"slices"
	"sync"
)

// maxWaiting bounds the connections that have yet to say who they are. One more pushes the oldest out.
const maxWaiting = 256

// lobby seats clients in the order of their handshakes, so that one that says nothing holds nobody up.
type lobby struct {
	seats int
	log   io.Writer
	full  context.CancelFunc

	mu      sync.Mutex
	waiting []*link
	seated  []*link
}

// gather waits for so many clients, and closes the listener.
func gather(ctx context.Context, listener net.Listener, seats int, log io.Writer) ([]*link, error) {
	open, full := context.WithCancel(ctx)
	defer full()
	context.AfterFunc(open, func() { _ = listener.Close() })
	b := &lobby{seats: seats, log: log, full: full}
	var greeters sync.WaitGroup
	conn, err := listener.Accept()
	for ; err == nil; conn, err = listener.Accept() {
		l := b.admit(conn)
		greeters.Go(func() { b.greeted(l, l.handshake()) })
	}
	b.mu.Lock()
	closeAll(b.waiting)
	b.waiting = nil
	b.mu.Unlock()
	greeters.Wait()
	if len(b.seated) < seats {
		closeAll(b.seated)
		return nil, fmt.Errorf("wait for the clients: %w", err)
	}
	return b.seated, nil
}

func (b *lobby) admit(conn net.Conn) *link {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.waiting) == maxWaiting {
		_ = b.waiting[0].Close()
		b.waiting = b.waiting[1:]
	}
	b.waiting = append(b.waiting, newLink(conn))
	return b.waiting[len(b.waiting)-1]
}

func (b *lobby) greeted(l *link, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	at := slices.Index(b.waiting, l)
	if at < 0 || len(b.seated) == b.seats {
		return // whoever takes it off the list closes it
	}
	b.waiting = slices.Delete(b.waiting, at, at+1)
	if err != nil {
		_, _ = fmt.Fprintf(b.log, "%v was turned away: %v\n", l.RemoteAddr(), err)
		_ = l.Close()
		return
	}
	b.seated = append(b.seated, l)
	_, _ = fmt.Fprintf(b.log, "Robot %d of %d joined from %v.\n", len(b.seated), b.seats, l.RemoteAddr())
	if len(b.seated) == b.seats {
		b.full()
	}
}

func closeAll(links []*link) {
	for _, l := range links {
		_ = l.Close()
	}
}
