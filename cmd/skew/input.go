package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/fixture"
	"github.com/kubeskew/skew/internal/release/manifest"
)

const stdinName = "standard input"

// read returns the objects in files and folders. What is broken is added to c.invalid.
func (c *command) read(from paths) ([]manifest.Document, error) {
	var docs []manifest.Document
	for _, path := range from {
		files, err := c.files(path)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			docs = append(docs, c.readFile(file)...)
		}
	}
	return docs, nil
}

func (c *command) files(path string) ([]string, error) {
	switch {
	case path == "":
		return nil, errors.New("an argument is empty: give a file, a folder or -")
	case path == "-" && c.stdin == nil:
		return nil, errors.New("- is given twice, and standard input can be read only once: put one of the two in a file")
	case path == "-":
		return []string{path}, nil
	case c.isExcluded(path):
		return nil, nil
	}
	return manifest.Files(path, c.isExcluded)
}

func (c *command) readFile(name string) []manifest.Document {
	var data []byte
	var err error
	if name == "-" {
		name = stdinName
		data, err = manifest.ReadAll(name, c.stdin)
		c.stdin = nil
	} else {
		data, err = manifest.ReadFile(name)
	}
	if err != nil {
		c.addInvalid(manifest.Problem{Source: manifest.Source{File: name}, Err: err})
		return nil
	}
	docs, problems := fixture.Scan(name, data)
	if len(docs) == 0 && len(problems) > 0 && !slices.ContainsFunc(problems, func(p manifest.Problem) bool { return !p.IsForeign }) {
		if !slices.Contains(c.foreign, name) {
			c.foreign = append(c.foreign, name)
		}
		return nil
	}
	c.addInvalid(problems...)
	for _, doc := range docs {
		if doc.Kind.Kind == "Secret" {
			c.secrets = append(c.secrets, doc)
		}
	}
	return docs
}

// addInvalid keeps each problem once, since one folder may be both a release and its objects.
func (c *command) addInvalid(problems ...manifest.Problem) {
	if c.isListed == nil {
		c.isListed = map[string]bool{}
	}
	for _, p := range problems {
		if !c.isListed[p.Err.Error()] {
			c.isListed[p.Err.Error()], c.invalid = true, append(c.invalid, p)
		}
	}
}

// noteInput lists the input that was not used.
func (c *command) noteInput() {
	if len(c.foreign) > 0 {
		c.notef("skipped, since they hold no Kubernetes object: %s", strings.Join(c.foreign, ", "))
	}
	for _, p := range c.invalid {
		c.notef("%s", p.Err)
	}
}

// invalidInput returns why the input is not enough for a verdict, or nil.
func (c *command) invalidInput() error {
	if len(c.invalid) == 0 || c.skipInvalid {
		return nil
	}
	return fmt.Errorf("could not check %s: correct them, leave them out with --exclude, or accept that with --skip-invalid", finding.Count(len(c.invalid), "document"))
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
	docs, err := c.read(from)
	if err != nil {
		return nil, err
	}
	r, err := release.Parse("release "+from.name(), docs)
	if errors.Is(err, release.ErrNoCRD) {
		return nil, fmt.Errorf("found %w in %s: add the release's CRDs (helm template needs --include-crds)", release.ErrNoCRD, from.name())
	}
	return r, err
}
