package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/manifest"
)

const stdinName = "standard input"

func (c *command) read(from paths) ([]manifest.Document, error) {
	var docs []manifest.Document
	for _, path := range from {
		found, err := c.readOne(path)
		if err != nil {
			return nil, err
		}
		docs = append(docs, found...)
	}
	return docs, nil
}

func (c *command) readOne(path string) ([]manifest.Document, error) {
	switch {
	case path == "":
		return nil, errors.New("an argument is empty: give a file, a folder or -")
	case path != "-":
		return manifest.ReadPath(path)
	case c.stdin == nil:
		return nil, errors.New("- is given twice, and standard input can be read only once: put one of the two in a file")
	}
	data, err := io.ReadAll(c.stdin)
	if c.stdin = nil; err != nil {
		return nil, fmt.Errorf("%s: %w", stdinName, err)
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

// release is the manifests of one release, with the API groups that it defines.
type release struct {
	manifests []byte
	groups    []string
}

func (c *command) readRelease(from paths) (release, error) {
	docs, err := c.read(from)
	if err != nil {
		return release{}, err
	}
	crds, err := manifest.CRDs(docs)
	if err != nil {
		return release{}, err
	}
	if len(crds) == 0 {
		return release{}, fmt.Errorf("found no CustomResourceDefinition in %s: add the release's CRDs (helm template needs --include-crds)", from.name())
	}
	r := release{manifests: manifest.Join(docs)}
	for _, crd := range crds {
		group, _, _ := unstructured.NestedString(crd.Object.Object, "spec", "group")
		r.groups = append(r.groups, group)
	}
	return r, nil
}
