package player

import (
	"encoding/json"
	"fmt"
)

// A custom game's viewer is somebody's upload. It runs in a frame that has no origin, so no cookies
// and no way into the page, and whose policy allows no request. The frame's page is the same for all games.

const frameStyle = `html, body { margin: 0; color: #f4f1ea; font-family: sans-serif; overflow: hidden; }
body { display: grid; } canvas { width: 100%; max-width: none !important; max-height: 100vh; object-fit: contain; touch-action: none; } pre { margin: 0; padding: 1.5rem; white-space: pre-wrap; }`

func frameParts() (page, scriptHash, styleHash string) {
	style, styleHash := inline("style", []byte(frameStyle))
	script, scriptHash := inline("script", join("stage.js", "inside.js"))
	return fmt.Sprintf(`<!doctype html><html lang="en"><meta charset="utf-8"><title>Viewer</title>%s<body>%s`, style, script), scriptHash, styleHash
}

// FramePage is the page inside the frame. Serve it under FramePolicy.
func FramePage() []byte {
	page, _, _ := frameParts()
	return []byte(page)
}

// FramePolicy lets the frame run the code that it is handed, and fetch nothing.
func FramePolicy() string {
	scripts, styles := withFrame("", "")
	return fmt.Sprintf("default-src 'none'; img-src data:; style-src%s; script-src%s", styles, scripts)
}

// withFrame adds what the frame needs to a page's sources, since a frame without an address inherits its page's policy.
func withFrame(scripts, styles string) (string, string) {
	_, script, style := frameParts()
	return scripts + " " + script + " 'unsafe-eval'", styles + " " + style
}

// framed is a script that holds the viewer as a string, never as code. With no address it carries the frame's page too.
func framed(viewer []byte, address string) ([]byte, error) {
	frame := map[string]string{"src": address}
	if address == "" {
		frame = map[string]string{"srcdoc": string(FramePage())}
	}
	arguments, err := json.Marshal([]any{string(viewer), frame}) // escapes "<", so it cannot end an inline script
	return fmt.Appendf(join("framed.js"), "Ringside.framed(...%s);\n", arguments), err
}
