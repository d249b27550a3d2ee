package main

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/fixture"
	"github.com/kubeskew/skew/internal/release/manifest"
	"github.com/kubeskew/skew/internal/release/render"
)

const stdinName = "standard input"

// read returns the objects in files and folders. What is broken is added to c.invalid.
func (c *command) read(from paths) ([]manifest.Document, error) {
	var docs []manifest.Document
	for _, path := range from {
		files, err := c.files(path, func() ([]string, error) { return manifest.Files(path, c.isExcluded) })
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			found, _ := c.readFile(file)
			docs = append(docs, found...)
		}
	}
	return docs, nil
}

// files returns those of an argument. For a file or a folder it asks list.
func (c *command) files(path string, list func() ([]string, error)) ([]string, error) {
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
	return list()
}

// crdMark is in the text of each CRD, even of one that does not parse.
var crdMark = regexp.MustCompile(`kind"?\s*:\s*["']?CustomResourceDefinition\b`)

// readFile also reports whether what is broken in the file may be a CRD.
func (c *command) readFile(name string) (_ []manifest.Document, lacksCRD bool) {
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
		return nil, true
	}
	docs, problems := fixture.Scan(name, data)
	if len(docs) == 0 && len(problems) > 0 && !slices.ContainsFunc(problems, func(p manifest.Problem) bool { return !p.IsForeign }) {
		if !slices.Contains(c.foreign, name) {
			c.foreign = append(c.foreign, name)
		}
		return nil, false
	}
	c.addInvalid(problems...)
	c.keepSecrets(docs)
	if len(problems) == 0 {
		return docs, false
	}
	unread := len(crdMark.FindAllIndex(manifest.Text(data), -1))
	for _, doc := range docs {
		unread -= len(crdMark.FindAllIndex(doc.JSON, -1))
	}
	return docs, unread > 0
}

func (c *command) keepSecrets(docs []manifest.Document) {
	for _, doc := range docs {
		if doc.Kind.Kind == "Secret" {
			c.secrets = append(c.secrets, doc)
		}
	}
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
	if c.skipInvalid && c.lacksCRD {
		return errors.New("could not check a CRD that is broken, which --skip-invalid does not accept: correct it, or leave it out with --exclude")
	}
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

// readRelease reads files and folders, and renders charts and kustomizations.
func (c *command) readRelease(ctx context.Context, from paths, isUpgrade bool) (*release.Release, error) {
	helm := c.helm
	helm.IsUpgrade, helm.Kubernetes = isUpgrade, c.kubernetes
	var docs []manifest.Document
	for _, path := range from {
		var rendered []manifest.Document
		files, err := c.files(path, func() (files []string, err error) {
			rendered, files, err = render.Release(ctx, path, helm, c.isExcluded)
			return files, err
		})
		if err != nil {
			return nil, err
		}
		c.keepSecrets(rendered)
		docs = append(docs, rendered...)
		for _, file := range files {
			found, lacksCRD := c.readFile(file)
			docs, c.lacksCRD = append(docs, found...), c.lacksCRD || lacksCRD
		}
	}
	r, err := release.Parse("release "+from.name(), docs)
	if errors.Is(err, release.ErrNoCRD) {
		return nil, fmt.Errorf("found %w in %s: add the release's CRDs (helm template needs --include-crds)", release.ErrNoCRD, from.name())
	} else if err == nil {
		c.learnServer(r.Server)
	}
	return r, err
}

// checkChartFlags refuses values that no chart would get.
func (c *command) checkChartFlags(releases ...paths) error {
	isGiven := len(c.helm.Values)+len(c.helm.Set)+len(c.helm.APIs) > 0 || c.helm.Name+c.helm.Namespace != ""
	if isGiven && !slices.ContainsFunc(slices.Concat(releases...), render.IsChart) {
		return errors.New("--values, --set, --release-name and their like have no chart to apply to: give a chart's folder or .tgz")
	}
	return nil
}
