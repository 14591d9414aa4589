package web

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// patience is for a machine under heavy load; no test waits when all is well.
const patience = 3 * time.Minute

// A browser is a headless Chromium, and a server for it to visit.
type browser struct {
	ctx context.Context
	url string
}

func newBrowser(t *testing.T) *browser {
	t.Helper()
	if testing.Short() {
		t.Skip("short tests start no browser")
	}
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("there is no chromium on PATH to drive the page with")
	}
	url := start(t, newQueue(patientLimits()))
	// The allocator makes a new, empty profile, and removes it at the end.
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.WSURLReadTimeout(patience), chromedp.WindowSize(1280, 900), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, closeBrowser := chromedp.NewContext(allocator)
	t.Cleanup(closeBrowser)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return &browser{ctx, url}
}

// A tab fails its test if anything at all is written to its console.
type tab struct {
	*testing.T
	ctx context.Context
}

func (b *browser) open(t *testing.T, url string) *tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(b.ctx)
	messages, heard := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range messages {
			if err != nil {
				return
			}
			t.Errorf("the console has: %s", message)
		}
	}()
	t.Cleanup(func() {
		closeTab()
		<-heard
	})
	p := &tab{t, ctx}
	p.do(chromedp.Navigate(url))
	return p
}

// page opens the page, and waits for its first answer.
func (b *browser) page(t *testing.T, fragment string) *tab {
	t.Helper()
	p := b.open(t, b.url+"/"+fragment)
	p.settle()
	return p
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

// eval returns the value of a script, as text. Each %s in it becomes a quoted argument.
func (p *tab) eval(script string, args ...string) string {
	p.Helper()
	quoted := make([]any, len(args))
	for i, arg := range args {
		quoted[i], _ = json.Marshal(arg) // any string can be
	}
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	text, err := chromedp.Run(ctx, chromedp.Evaluate[string]("String("+fmt.Sprintf(script, quoted...)+")"))
	if err != nil {
		p.Fatalf("%s: %v", script, err)
	}
	return text
}

// await waits until the value of a script holds a text.
func (p *tab) await(want, script string, args ...string) {
	p.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(25 * time.Millisecond) {
		got := p.eval(script, args...)
		if strings.Contains(got, want) {
			return
		}
		if time.Now().After(deadline) {
			p.Fatalf("%s %q is %q, and never held %q; the faults are %q", script, args, got, want, p.text("#faults"))
		}
	}
}

// settle waits until the results are those of the last edit.
func (p *tab) settle() {
	p.Helper()
	p.await("false", `document.querySelector("#results")?.ariaBusy`)
}

func (p *tab) text(selector string) string {
	p.Helper()
	return p.eval(`document.querySelector(%s)?.textContent`, selector)
}

func (p *tab) value(selector string) string {
	p.Helper()
	return p.eval(`document.querySelector(%s)?.value`, selector)
}

// sees checks the text of an element, once the page has settled.
func (p *tab) sees(selector, want string) {
	p.Helper()
	p.settle()
	if got := p.text(selector); !strings.Contains(got, want) {
		p.Errorf("%s reads %q, want %q in it; the faults are %q", selector, got, want, p.text("#faults"))
	}
}

// enter types over what a field holds.
func (p *tab) enter(selector, text string) {
	p.Helper()
	p.eval(`(field => { field.closest("details")?.setAttribute("open", ""); field.focus(); field.select() })(document.querySelector(%s))`, selector)
	p.do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, input.InsertText, input.InsertTextParams{Text: text})
		return err
	}))
}

func (p *tab) choose(selector, value string) {
	p.Helper()
	p.eval(`(menu => { menu.value = %s; for (const type of ["input", "change"]) menu.dispatchEvent(new Event(type, {bubbles: true})) })(document.querySelector(%s))`,
		value, selector)
}

// press works a button by keyboard, which no shift of the layout can make miss.
func (p *tab) press(selector string) {
	p.Helper()
	p.eval(`document.querySelector(%s).focus()`, selector)
	p.do(chromedp.KeyEvent("\r"))
}

func (p *tab) example(game, name string) {
	p.Helper()
	p.choose("#game", game)
	p.choose("#example", name)
	p.settle()
}

// at selects the control of a key.
func at(path string) string { return `[id="at-` + path + `"]` }

// figure selects the headline of a query.
func figure(query string) string { return `[data-query="` + query + `"]` }
