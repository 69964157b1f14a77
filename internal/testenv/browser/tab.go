package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// patience is long because a step may wait for a build on a loaded machine.
const patience = 90 * time.Second

// Tab is one user's browser. Its methods wait for what they need, and end the test if it never comes.
type Tab struct {
	t    *testing.T
	ctx  context.Context
	site string

	mu       sync.Mutex
	refusals []string
	provokes bool
}

func run[T any](tab *Tab, what string, action chromedp.Action[T]) T {
	tab.t.Helper()
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	if err != nil {
		tab.t.Fatalf("%s: %v", what, err)
	}
	return value
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return string(quoted)
}

// Go opens a path of the site, or a whole address.
func (tab *Tab) Go(path string) {
	tab.t.Helper()
	if strings.HasPrefix(path, "/") {
		path = tab.site + path
	}
	run(tab, "open "+path, chromedp.Navigate(path))
}

// Reload loads the page again.
func (tab *Tab) Reload() {
	tab.t.Helper()
	run(tab, "reload", chromedp.Reload())
}

// Eval gives the value of a JavaScript expression as text.
func (tab *Tab) Eval(expression string) string {
	tab.t.Helper()
	return run(tab, expression, chromedp.Evaluate[string]("(async () => String(await ("+expression+")))()", chromedp.EvalAwaitPromise))
}

// Wait waits until the page has loaded and a JavaScript expression is true, through any change of page.
func (tab *Tab) Wait(expression string) {
	tab.t.Helper()
	check := chromedp.Evaluate[bool](`document.readyState === "complete" && Boolean(` + expression + ")")
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	var lastErr error
	for ; ctx.Err() == nil; time.Sleep(30 * time.Millisecond) {
		var done bool
		if done, lastErr = chromedp.Run(ctx, check); done {
			return
		}
	}
	tab.t.Fatalf("never true: %s (%v)\non %s", expression, lastErr, tab.Eval(`location.href + "\n" + document.body.innerText.slice(0, 3000)`))
}

// visible is an expression for the first element on show that matches a selector and holds a text.
func visible(selector, text string) string {
	return fmt.Sprintf("[...document.querySelectorAll(%s)].find((e) => e.checkVisibility() && e.textContent.includes(%s))", quote(selector), quote(text))
}

// See waits until an element on show holds a text, and returns all the text of that element.
func (tab *Tab) See(selector, text string) string {
	tab.t.Helper()
	tab.Wait("(window.seen = " + visible(selector, text) + ")")
	return tab.Eval("window.seen.textContent")
}

// Click clicks with the mouse on the element that holds a text, so an element that is covered takes no click.
func (tab *Tab) Click(selector, text string) {
	tab.t.Helper()
	tab.ClickAt(selector, text, 0.5, 0.5)
}

// ClickAt clicks at fractions of an element's width and height.
func (tab *Tab) ClickAt(selector, text string, across, down float64) {
	tab.t.Helper()
	tab.See(selector, text)
	box := run(tab, "find "+selector, chromedp.Evaluate[[4]float64](`((e) => {
		e.scrollIntoView({block: "center"});
		const box = e.getClientRects()[0];
		return [box.x, box.y, box.width, box.height];
	})(`+visible(selector, text)+")"))
	run(tab, "click "+selector, chromedp.MouseClickXY(box[0]+across*box[2], box[1]+down*box[3]))
}

// Follow clicks on a link or a form's button, and waits for the next page.
func (tab *Tab) Follow(selector, text string) {
	tab.t.Helper()
	tab.See(selector, text)
	tab.Eval("(window.leaving = true, window.confirm = () => true)")
	tab.Click(selector, text)
	tab.Wait("!window.leaving")
}

// Fill sets a field as if the user had typed or chosen the value.
func (tab *Tab) Fill(selector, value string) {
	tab.t.Helper()
	tab.See(selector, "")
	tab.Eval(fmt.Sprintf(`(seen.value = %s, ["input", "change"].map((type) => seen.dispatchEvent(new Event(type, {bubbles: true}))))`, quote(value)))
}

// Attach chooses a file in a file field.
func (tab *Tab) Attach(selector, file string) {
	tab.t.Helper()
	run(tab, "attach "+file, chromedp.SetUploadFiles(chromedp.CSS(selector), []string{file}))
}

// Press sends keys to the element that has the focus.
func (tab *Tab) Press(keys string) {
	tab.t.Helper()
	run(tab, "press "+keys, chromedp.KeyEvent(keys))
}

// Resize sets the size of the window and the colour scheme that the system asks for, "light" or "dark".
func (tab *Tab) Resize(width, height int64, scheme string) {
	tab.t.Helper()
	run(tab, "resize", chromedp.EmulateViewport(width, height))
	media := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}
	if _, err := chromedp.Call(tab.ctx, emulation.SetEmulatedMedia, media); err != nil {
		tab.t.Fatalf("choose the %s scheme: %v", scheme, err)
	}
}

// Screenshot writes a PNG of the whole page.
func (tab *Tab) Screenshot(file string) {
	tab.t.Helper()
	tab.Eval("document.fonts.ready")
	if err := os.WriteFile(file, run(tab, "screenshot", chromedp.FullScreenshot(100)), 0o600); err != nil {
		tab.t.Fatal(err)
	}
}
