// Package charttest makes the two charts of a case about an installer, from one base chart. Its
// templates have no actions, so a test can do without Helm, and another can give them to the real one.
package charttest

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing/fstest"
)

//go:embed testdata/*.yaml
var base embed.FS

// Case is a before.yaml. Both makes the earlier chart of the base, before From does, and the next one, before To does.
type Case struct {
	Both []Edit `json:"both"`
	From []Edit `json:"from"`
	To   []Edit `json:"to"`
	// Plain is set for manifests that show no sign of Helm.
	Plain bool `json:"plain"`
	// FilesOnly is set where the cause is in a kind that is not read from a cluster.
	FilesOnly bool `json:"filesOnly"`
}

// Edit changes one file, such as "role", which is templates/role.yaml to begin with.
type Edit struct {
	File string `json:"file"`
	// Text, if set, is its new content. Replace has pairs of an old and a new text.
	Text    string   `json:"text"`
	Replace []string `json:"replace"`
	// Annotations are YAML for the inside of a mapping.
	Annotations string `json:"annotations"`
	// To is the folder that it moves to, or "nowhere".
	To string `json:"to"`
}

// Chart has the contents of some files, by path.
type Chart map[string]string

// Charts returns the earlier chart and the next one. name takes the place of "acme" in both.
func (c Case) Charts(name string) (from, to Chart) {
	return build(name, slices.Concat(c.Both, c.From)), build(name, slices.Concat(c.Both, c.To))
}

func build(name string, edits []Edit) Chart {
	texts, folders := map[string]string{}, map[string]string{}
	files, _ := fs.Glob(base, "testdata/*")
	for _, file := range files {
		data, _ := base.ReadFile(file)
		texts[strings.TrimSuffix(path.Base(file), ".yaml")] = string(data)
	}
	for _, e := range edits {
		text := strings.NewReplacer(e.Replace...).Replace(cmp.Or(e.Text, texts[e.File]))
		if e.Annotations != "" {
			text = strings.Replace(text, "\nmetadata:\n", "\nmetadata:\n  annotations: {"+e.Annotations+"}\n", 1)
		}
		texts[e.File], folders[e.File] = text, cmp.Or(e.To, folders[e.File])
	}
	chart := Chart{}
	for file, text := range texts {
		if folders[file] != "nowhere" {
			chart[path.Join(cmp.Or(folders[file], "templates"), file+".yaml")] = strings.ReplaceAll(text, "acme", name)
		}
	}
	return chart
}

// Rendered returns what helm template --include-crds prints, with or without its comments.
func (c Chart) Rendered(isPlain bool) (out []byte) {
	for _, file := range slices.Sorted(maps.Keys(c)) {
		if out = append(out, "---\n"...); !isPlain {
			out = fmt.Appendf(out, "# Source: operator/%s\n", file)
		}
		out = append(out, c[file]...)
	}
	return out
}

// Write makes dir a chart of some name.
func (c Chart) Write(dir, name string) error {
	files := fstest.MapFS{"Chart.yaml": {Data: []byte("{apiVersion: v2, name: " + name + ", version: 1.0.0}\n")}}
	for file, text := range c {
		files[file] = &fstest.MapFile{Data: []byte(text)}
	}
	return os.CopyFS(dir, files)
}
