package main

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/kubeskew/skew/internal/check"
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// location is a line to annotate. Its zero value is for a finding in no file.
type location struct {
	// file has slashes, and starts at the working directory if it is under that, as GitHub needs it.
	file string
	line int
}

func locationOf(source manifest.Source) location {
	name := file(source)
	if name == "" {
		return location{}
	}
	if dir, err := os.Getwd(); err == nil && filepath.IsAbs(name) {
		if relative, err := filepath.Rel(dir, name); err == nil && filepath.IsLocal(relative) {
			name = relative
		}
	}
	return location{filepath.ToSlash(filepath.Clean(name)), max(source.Line, 1)}
}

// locator finds the lines of findings.
type locator struct {
	result
	lines manifest.Lines
}

// of returns the line of a finding's field. For an object that is in no file, as one of a cluster
// is, that is the field's place in the new CRD.
func (l *locator) of(f finding.Finding) location {
	source, path := f.Source, f.Path
	crd := l.to.CRD(f.Resource)
	isOfCRD := crd != nil && f.Object == release.CRDID(crd.Name).String()
	if crd != nil && (isOfCRD || file(source) == "") {
		source = crd.Document.Source
		// Without a version, the field is one of the CRD itself.
		if version := check.Export(f).Version; version != "" && (!isOfCRD || f.Action != finding.ActionInstall) {
			path = placeInSchema(crd, version, path)
		}
	}
	at := locationOf(source)
	if at.file != "" {
		at.line = l.lines.Of(source, path)
	}
	return at
}

// placeInSchema returns where a CRD declares a field of its objects, or would.
func placeInSchema(crd *release.CRD, version string, field jsontree.Path) jsontree.Path {
	path := jsontree.Fields("spec", "versions")
	i := slices.Index(crd.Versions, crd.Version(version))
	if i < 0 {
		return path
	}
	if path = path.Child(jsontree.Index(i)); len(field) == 0 || field[0].Key == "apiVersion" {
		return path
	}
	path, shape := path.Child(jsontree.Fields("schema", "openAPIV3Schema")...), crd.Versions[i].Shape
	for n, step := range field {
		switch parent := shape.At(field[:n]); {
		case parent == nil || parent.Schema == nil:
			return path
		case parent.Schema.Items != nil:
			path = path.Child(jsontree.Field("items"))
		case parent.Schema.AdditionalProperties != nil:
			path = path.Child(jsontree.Field("additionalProperties"))
		case parent.Fields[step.Key] == nil:
			return path
		default:
			path = path.Child(jsontree.Fields("properties", step.Key)...)
		}
	}
	return path
}
