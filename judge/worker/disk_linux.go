package worker

import (
	"math"
	"syscall"
)

func freeBytes(dir string) float64 {
	var fs syscall.Statfs_t
	if err := syscall.Statfs(dir, &fs); err != nil || fs.Blocks == 0 {
		return math.Inf(1)
	}
	return float64(fs.Bavail) * float64(fs.Bsize)
}
