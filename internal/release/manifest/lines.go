package manifest

import (
	"os"
	"strings"

	yamlv3 "go.yaml.in/yaml/v3"

	"github.com/kubeskew/skew/internal/jsontree"
)

// Lines finds the lines of fields, by reading files again. Its zero value is ready.
type Lines struct{ files map[string][]*section }

// section is the text between two separators, which is parsed on first use.
type section struct {
	piece
	root *yamlv3.Node
}

// Of returns the line of a field of a document. For a field that the document lacks it returns that of
// the nearest parent, and for a file that does not parse, such as a template, that of the document.
func (l *Lines) Of(source Source, field jsontree.Path) int {
	line := max(source.Line, 1)
	s := l.sectionAt(source.File, line)
	if s == nil || len(s.root.Content) == 0 {
		return line
	}
	item, _ := jsontree.ParsePath(strings.TrimPrefix(strings.ReplaceAll(source.Item, ", ", "."), "."))
	node := s.root.Content[0]
	for _, step := range item.Child(field...) {
		var start *yamlv3.Node
		if start, node = childOf(node, step); node == nil {
			break
		}
		line = s.line + start.Line - 1
	}
	return line
}

func (l *Lines) sectionAt(file string, line int) (found *section) {
	if _, isRead := l.files[file]; !isRead {
		if l.files == nil {
			l.files = map[string][]*section{}
		}
		l.files[file] = nil
		if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() {
			return nil // A pipe can be read only once.
		}
		data, _ := ReadFile(file) // One that cannot be read has no sections.
		for p := range sections(Text(data)) {
			l.files[file] = append(l.files[file], &section{piece: p})
		}
	}
	for _, s := range l.files[file] {
		if s.line <= line {
			found = s
		}
	}
	if found != nil && found.root == nil {
		// The parser takes fifty times the memory of its input.
		const maxParsed = 8 << 20
		if found.root = (&yamlv3.Node{}); len(found.text) <= maxParsed {
			_ = yamlv3.Unmarshal(found.text, found.root) // One that does not parse has no content.
		}
	}
	return found
}

// childOf returns a value in a mapping or a sequence, and the node at which its entry starts.
func childOf(node *yamlv3.Node, step jsontree.Step) (start, value *yamlv3.Node) {
	switch {
	case node.Kind == yamlv3.MappingNode && step.IsField():
		for i := 0; i+1 < len(node.Content); i += 2 {
			if node.Content[i].Value == step.Key {
				start, value = node.Content[i], node.Content[i+1]
			}
		}
	case node.Kind == yamlv3.SequenceNode && step.Index >= 0 && step.Index < len(node.Content):
		start, value = node.Content[step.Index], node.Content[step.Index]
	}
	return start, value
}
