package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"strings"

	"golang.org/x/term"

	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/release/manifest"
)

const (
	exitClean     = 0
	exitFindings  = 1
	exitUnchecked = 2
)

// errFindings ends a run that has printed its findings.
var errFindings = errors.New("there are findings")

// command is one run.
type command struct {
	stdin          io.Reader // nil once it has been read
	stdout, stderr io.Writer

	options

	// invalid is the input that is broken, or that the old release refuses.
	invalid  []manifest.Problem
	isListed map[string]bool
	// lacksCRD is set if a CRD of a release may be among it.
	lacksCRD bool
	// foreign are the files that hold no Kubernetes object.
	foreign []string
	// secrets are those among all the input, whether or not they play a part.
	secrets []manifest.Document
	// hasHidden is set once a line on stderr has left out a value.
	hasHidden bool
	// progressWidth is the length of the last line of progress.
	progressWidth int
}

// run runs the command with the arguments that follow its name, and returns the
// exit status.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	c := &command{stdin: stdin, stdout: stdout, stderr: stderr}
	err := c.execute(ctx, args)
	c.noteInput()
	defer c.noteHidden()
	switch {
	case err == nil:
		return exitClean
	case errors.Is(err, errFindings):
		return exitFindings
	}
	for line := range strings.SplitSeq(err.Error(), "\n") {
		c.notef("%s", line)
	}
	return exitUnchecked
}

// notef writes one line to stderr, where a failure has nowhere to be reported.
func (c *command) notef(format string, args ...any) {
	line := fmt.Sprintf(format, args...)
	c.hasHidden = c.hasHidden || strings.Contains(line, quoting.Hidden)
	_, _ = fmt.Fprintf(c.stderr, "skew: %s\n", manifest.Printable(line))
}

// progress replaces the last line of a terminal, and erases it for "". Anywhere else it writes nothing.
func (c *command) progress(text string) {
	if text = manifest.Printable(text); isTerminal(c.stderr) {
		_, _ = fmt.Fprintf(c.stderr, "\r%-*s\r", c.progressWidth, text)
		c.progressWidth = len(text)
	}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// howToShow follows any output that has left out a value.
const howToShow = "what may be a value of an object is hidden; --show-values prints it, unless it is a Secret's"

func (c *command) noteHidden() {
	if c.hasHidden && !c.showValues {
		c.notef("%s", howToShow)
	}
}

// stamped is the version of a release build, which the linker sets.
var stamped string

// versions also names the Kubernetes code, which the verdicts of upgrade follow.
func versions() (version, built string) {
	version, built = "(devel)", runtime.Version()
	if info, ok := debug.ReadBuildInfo(); ok {
		if info.Main.Version != "" {
			version = info.Main.Version
		}
		for _, dep := range info.Deps {
			if dep.Path == "k8s.io/apiextensions-apiserver" {
				built += ", " + dep.Path + " " + dep.Version
			}
		}
	}
	return cmp.Or(stamped, version), built
}
