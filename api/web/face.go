package web

import (
	"crypto/sha256"
	"fmt"
	"html/template"
)

// The parts of a robot's face, drawn in a square of 32.
var (
	faceColors = []string{"#ff8a7a", "#ffb454", "#ffd84d", "#a9dc62", "#5fd6a8", "#62cdea", "#8db2ff", "#bf9dff", "#ff9ccb", "#c3c8d8"}
	faceTops   = []string{
		`<path d="M16 9V5"/><circle cx="16" cy="3.5" r="2"/>`, `<path d="M11 9L8 3M21 9l3-6"/>`,
		`<path d="M12 9V5h8v4"/>`, `<path d="M16 9l2-3-4-1 2-3" fill="none"/>`, `<path d="M8 10V3l6 6M24 10V3l-6 6"/>`,
	}
	faceHeads = []string{
		`<path d="M5 16H2v7h3M27 16h3v7h-3"/><rect x="5" y="9" width="22" height="21" rx="4"/>`,
		`<rect x="3" y="9" width="26" height="21" rx="10"/>`,
		`<path d="M9 9h14l6 6v9l-6 6H9l-6-6v-9z"/>`,
		`<path d="M4 30V20C4 5 28 5 28 20v10z"/>`,
	}
	faceEyes = []string{
		`<path d="M11.5 17.5h0M20.5 17.5h0" stroke-width="4.2"/>`,
		`<path d="M11 17.5h10" stroke-width="6"/><path d="M12 17.5h0M20 17.5h0" stroke="#fff" stroke-width="2.4"/>`,
		`<circle cx="16" cy="17" r="4.2" fill="#fff"/><path d="M16 17h0" stroke-width="3.6"/>`,
		`<path d="M9 15l5 2M23 15l-5 2"/><path d="M11.5 19h0M20.5 19h0" stroke-width="3"/>`,
		`<path d="M9 19q2.5-5 5 0M18 19q2.5-5 5 0" fill="none" stroke-width="2"/>`,
	}
	faceMouths = []string{
		`<path d="M12 24.5q4 3 8 0" fill="none"/>`, `<path d="M12 24v2.5M16 24v2.5M20 24v2.5"/>`,
		`<path d="M13 25.5h6"/>`, `<path d="M11 26l2.5-2 2.5 2 2.5-2 2.5 2" fill="none"/>`,
	}
)

// face draws a robot's portrait. It follows from owner and name, so all versions of a robot share it.
func face(owner, name string) template.HTML {
	sum := sha256.Sum256([]byte(owner + "/" + name))
	pick := func(i int, parts []string) string { return parts[int(sum[i])%len(parts)] }
	return template.HTML(fmt.Sprintf( //nolint:gosec // made of the constants above
		`<svg class="face" viewBox="0 0 32 32" aria-hidden="true" fill="%s">%s%s%s%s</svg>`,
		pick(0, faceColors), pick(1, faceTops), pick(2, faceHeads), pick(3, faceEyes), pick(4, faceMouths)))
}
