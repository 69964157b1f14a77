package wire

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

func Play(target int) {
	for in := bufio.NewScanner(os.Stdin); in.Scan() && !strings.Contains(in.Text(), `"end"`); {
		fmt.Printf("{\"throws\":[%[1]d,%[1]d,%[1]d]}\n", target)
	}
}
