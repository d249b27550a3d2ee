package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/kubeskew/skew/internal/manifest"
	"github.com/kubeskew/skew/internal/release"
)

const stdinName = "standard input"

func (c *command) read(path string) ([]manifest.Document, error) {
	switch {
	case path == "":
		return nil, errors.New("an argument is empty: give a file, a folder or -")
	case path != "-":
		return manifest.ReadPath(path)
	case c.stdin == nil:
		return nil, errors.New("- is given twice, and standard input can be read only once: put one of the two in a file")
	}
	data, err := manifest.ReadAll(stdinName, c.stdin)
	c.stdin = nil
	if err != nil {
		return nil, err
	}
	return manifest.Read(stdinName, data)
}

// name stands for the paths in messages.
func (p paths) name() string {
	names := make([]string, len(p))
	for i, path := range p {
		if names[i] = path; path == "-" {
			names[i] = stdinName
		}
	}
	return strings.Join(names, ", ")
}

func (c *command) readRelease(from paths) (*release.Release, error) {
	docs, err := manifest.ReadPaths(from, c.read)
	if err != nil {
		return nil, err
	}
	r, err := release.Parse("release "+from.name(), docs)
	if errors.Is(err, release.ErrNoCRD) {
		return nil, fmt.Errorf("found %w in %s: add the release's CRDs (helm template needs --include-crds)", release.ErrNoCRD, from.name())
	}
	return r, err
}
