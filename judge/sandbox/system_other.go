//go:build !linux

package sandbox

import (
	"errors"
	"net"
	"os"
)

// Open refuses to work here, so these only let the package compile.

type socket struct{}

func detach(*net.UnixConn) (*socket, error)   { return nil, errors.ErrUnsupported }
func (*socket) send([]byte, []*os.File) error { return errors.ErrUnsupported }
func (*socket) receive([]byte) (int, error)   { return 0, errors.ErrUnsupported }
func (*socket) hungUp() bool                  { return true }
func (*socket) close()                        {}
func hostMemory() int64                       { return 0 }
