package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// progressOn returns a function that keeps a count of objects on the last line
// of a terminal, and one that erases it. Anywhere else they write nothing.
func progressOn(w io.Writer) (progress func(done, total int), erase func()) {
	if file, ok := w.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return nil, func() {}
	}
	var line string
	progress = func(done, total int) {
		line = fmt.Sprintf("checked %d of %d objects", done, total)
		_, _ = fmt.Fprint(w, "\r", line)
	}
	return progress, func() { _, _ = fmt.Fprint(w, "\r", strings.Repeat(" ", len(line)), "\r") }
}
