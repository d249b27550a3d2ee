package render

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"

	"github.com/kubeskew/skew/internal/release/manifest"
)

// This file finds the templates that ask the cluster, to which helm template gives no true answer.

// questions has, by kind, the ones that change a verdict.
var questions = map[string]*regexp.Regexp{
	"CustomResourceDefinition": regexp.MustCompile(`\blookup\s+"apiextensions`), // is it there already?
	"Secret":                   regexp.MustCompile(`\blookup\s+"v1"`),           // what is its password?
	"ConfigMap":                regexp.MustCompile(`\blookup\s+"v1"`),
	"Job":                      regexp.MustCompile(`\bname:.*\.Release\.Revision`),
}

// templates has the files of a chart and its subcharts, by their paths inside it.
type templates map[string][]byte

// templatesOf reads a folder or an archive that Helm has just read, and so meets no error.
func templatesOf(chart string) templates {
	t := templates{}
	if data, err := manifest.ReadFile(chart); err == nil {
		t.addArchive(data, func(name string) string { _, inside, _ := strings.Cut(name, "/"); return inside })
		return t
	}
	_ = fs.WalkDir(os.DirFS(chart), ".", func(name string, _ fs.DirEntry, err error) error {
		if err == nil && (strings.Contains(name, "templates/") || isSubchart(name)) {
			data, _ := manifest.ReadFile(path.Join(chart, name))
			t.add(name, data)
		}
		return nil
	})
	return t
}

func isSubchart(name string) bool {
	return path.Ext(name) == ".tgz" && path.Base(path.Dir(name)) == "charts"
}

func (t templates) add(name string, data []byte) {
	if isSubchart(name) {
		t.addArchive(data, func(inside string) string { return path.Join(path.Dir(name), inside) })
	} else {
		t[name] = data
	}
}

func (t templates) addArchive(data []byte, rename func(string) string) {
	plain, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return
	}
	archive := tar.NewReader(io.LimitReader(plain, manifest.MaxBytes))
	for header, err := archive.Next(); err == nil; header, err = archive.Next() {
		content, _ := io.ReadAll(archive)
		t.add(rename(header.Name), content)
	}
}

func (t templates) asksCluster(doc manifest.Document) bool {
	question := questions[doc.Kind.Kind]
	_, own, _ := strings.Cut(doc.Source.Template, "/")
	for name, text := range t {
		// Charts share the code that keeps a password.
		isRead := name == own || (doc.Kind.Kind == "Secret" && strings.HasPrefix(path.Base(name), "_"))
		if question != nil && isRead && question.Match(text) {
			return true
		}
	}
	return false
}
