// Package browser drives a real Chromium for tests. One browser serves a whole test binary.
package browser

import (
	"context"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/ringside-judge/ringside/internal/testenv"
)

var shared struct {
	once sync.Once
	ctx  context.Context
	stop func()
	err  error
}

func find() string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

func start(path string) {
	// Chromium's own sandbox does not start as root or in most containers, and it loads only the test's pages.
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.NoSandbox, chromedp.DisableGPU)
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	shared.ctx, shared.stop = ctx, func() { stop(); stopAllocator() }
	shared.err = chromedp.Do(ctx)
}

// Close ends the browser, if one was started. Call it from TestMain.
func Close() {
	if shared.stop != nil {
		shared.stop()
	}
}

// Open gives a test a tab with cookies and storage of its own. A console error, an uncaught
// exception or a breach of the content security policy fails the test.
func Open(t *testing.T, site string) *Tab {
	t.Helper()
	path := find()
	if path == "" {
		testenv.Missing(t, "Chromium")
	}
	shared.once.Do(func() { start(path) })
	if shared.err != nil {
		t.Fatalf("start Chromium: %v", shared.err)
	}
	ctx, closeTab := chromedp.NewContext(shared.ctx, chromedp.WithNewBrowserContext())
	tab := &Tab{t: t, ctx: ctx, site: site}
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(1280, 800)); err != nil {
		t.Fatalf("open a tab: %v", err)
	}
	messages := chromedp.Console(ctx)
	var watcher sync.WaitGroup
	watcher.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			if (message.Type == chromedp.ConsoleError || message.IsException()) && !tab.expected(message) {
				t.Errorf("console: %s (%s:%d)", message, message.URL, message.Line+1)
			}
		}
	})
	t.Cleanup(func() {
		closeTab()
		watcher.Wait()
	})
	return tab
}

// ExpectStatus lets one response with an error status pass, which Chromium reports on the console.
func (tab *Tab) ExpectStatus(status string) {
	tab.mu.Lock()
	defer tab.mu.Unlock()
	tab.refusals = append(tab.refusals, "status of "+status)
}

// ExpectBlocked lets breaches of the content security policy pass, for a test that provokes them.
func (tab *Tab) ExpectBlocked() {
	tab.mu.Lock()
	defer tab.mu.Unlock()
	tab.provokes = true
}

func (tab *Tab) expected(message chromedp.ConsoleMessage) bool {
	tab.mu.Lock()
	defer tab.mu.Unlock()
	if tab.provokes && strings.Contains(message.Text, "Content Security Policy") {
		return true
	}
	for i, refusal := range tab.refusals {
		if message.Source == "network" && strings.Contains(message.Text, refusal) {
			tab.refusals = append(tab.refusals[:i], tab.refusals[i+1:]...)
			return true
		}
	}
	return false
}
