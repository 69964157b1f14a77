package sandbox

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
)

// followDocker reads the messages of a build, pull or import to their end, and closes
// them. It shows a line now and then, and returns the ID of the image that was built.
func followDocker(messages io.ReadCloser, progress io.Writer) (string, error) {
	defer messages.Close()
	const pace = 3 * time.Second
	colours := strings.NewReplacer("\x1b[91m", "", "\x1b[0m", "") // Docker paints standard error
	var log strings.Builder
	id, shown := "", time.Now()
	for decoder := json.NewDecoder(messages); ; {
		var message struct {
			Stream, Error string
			Aux           struct{ ID string }
		}
		if err := decoder.Decode(&message); errors.Is(err, io.EOF) {
			return id, nil
		} else if err != nil {
			return "", err
		}
		if message.Error != "" {
			return "", errors.New(strings.TrimSpace(message.Error + "\n" + lastLines(colours.Replace(log.String()))))
		}
		if message.Aux.ID != "" {
			id = message.Aux.ID
		}
		log.WriteString(message.Stream)
		if line := activity(message.Stream); line != "" && time.Since(shown) > pace {
			_, _ = fmt.Fprintf(progress, "  %.100s\n", line)
			shown = time.Now()
		}
	}
}

// activity picks the line that says what apt is doing, if there is one.
func activity(output string) string {
	for line := range strings.Lines(output) {
		for _, start := range []string{"Get:", "Unpacking ", "Setting up "} {
			if strings.HasPrefix(line, start) {
				return strings.TrimSpace(line)
			}
		}
	}
	return ""
}

func lastLines(log string) string {
	const most = 20
	lines := strings.Split(strings.TrimSpace(log), "\n")
	return strings.Join(lines[max(0, len(lines)-most):], "\n")
}
