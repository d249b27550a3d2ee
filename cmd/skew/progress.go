package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/kubeskew/skew/internal/release/manifest"
)

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// statusLine is the last line of a terminal. Anywhere else it writes nothing.
type statusLine struct {
	out   io.Writer
	width int
}

func statusLineOn(w io.Writer) *statusLine {
	if !isTerminal(w) {
		w = io.Discard
	}
	return &statusLine{out: w}
}

func (l *statusLine) show(format string, args ...any) {
	text := manifest.Printable(fmt.Sprintf(format, args...))
	_, _ = fmt.Fprintf(l.out, "\r%-*s", l.width, text)
	l.width = len(text)
}

func (l *statusLine) erase() { _, _ = fmt.Fprint(l.out, "\r", strings.Repeat(" ", l.width), "\r") }
