package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	yamlv2 "go.yaml.in/yaml/v2"
	yamlv3 "go.yaml.in/yaml/v3"
)

const (
	// maxDepth is the API server's limit on nesting.
	maxDepth = 10000
	// maxAliasBytes is about how much aliases may add to one file: five times
	// the largest request that an API server takes.
	maxAliasBytes = 16 << 20
	// nodeBytes is what one node counts for, on top of its text.
	nodeBytes = 16
)

var (
	anchor    = regexp.MustCompile(`&[\w-]`)
	errorLine = regexp.MustCompile(`^line (\d+): `)
	// The YAML library counts lines from 0 in these errors, and from 1 in others.
	parserError = regexp.MustCompile(`^did not find expected (key|node content|'-' indicator|',' or|<document start>)`)
)

// yamlToJSON converts one document that starts at the given line of its file.
// It uses kubectl's parser, but where kubectl drops text that follows the end
// of the document, it fails. What aliases add is taken from spare.
func yamlToJSON(text []byte, line int, spare *int) ([]byte, error) {
	if tooDense(text) {
		return nil, errTooDense
	}
	if anchor.Match(text) {
		if err := measureAliases(text, spare); err != nil {
			return nil, relocate(err, line)
		}
	}
	dec := yamlv2.NewDecoder(bytes.NewReader(text))
	var tree any
	if err := dec.Decode(&tree); err != nil {
		return nil, relocate(err, line)
	}
	if err := dec.Decode(new(any)); !errors.Is(err, io.EOF) {
		if err == nil {
			// The parser has found a "---" that is on no line of its own.
			return nil, errors.New("a line ends in a carriage return (CR) alone: save the file with LF or CRLF line endings")
		}
		return nil, fmt.Errorf(`%w: text after the end of the document; check the indentation, or add a "---" line`, relocate(err, line))
	}
	tree, err := stringKeys(tree, 0)
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(tree)
	if err != nil {
		return nil, fmt.Errorf("%w; put the value in quotes", err)
	}
	return data, nil
}

// relocate rewrites a YAML error so that its line is a line of the file.
func relocate(err error, first int) error {
	msg := strings.TrimPrefix(err.Error(), "yaml: ")
	if strings.HasPrefix(msg, "invalid map key") {
		return errors.New("a mapping or sequence is used as a key; if this is a {{ template }}, render it first")
	}
	switch {
	// These two repeat a scalar, which may be a password.
	case strings.HasPrefix(msg, "unknown anchor"):
		msg = "an alias has no anchor; quote a value that starts with *"
	case strings.HasPrefix(msg, "cannot decode"):
		msg = "a value does not fit its tag; quote a value that starts with !!"
	case strings.HasSuffix(msg, "control characters are not allowed"):
		msg += "; save the file as UTF-8, or as UTF-16 with a byte order mark"
	case strings.HasSuffix(msg, "cannot start any token"):
		msg += "; indent with spaces, not tabs, and quote a value that starts with @, % or `"
	case strings.HasSuffix(msg, "mapping values are not allowed in this context"):
		msg += "; check the indentation, and that the key above ends in a colon and a plain space"
	}
	m := errorLine.FindStringSubmatch(msg)
	if m == nil {
		return fmt.Errorf("invalid YAML: %s", msg)
	}
	line, _ := strconv.Atoi(m[1]) // The pattern admits only digits.
	if msg = msg[len(m[0]):]; parserError.MatchString(msg) {
		line++
	}
	return fmt.Errorf("line %d: invalid YAML: %s", first+line-1, msg)
}

// stringKeys gives a YAML tree the string keys that JSON needs.
func stringKeys(tree any, depth int) (any, error) {
	if depth >= maxDepth {
		return nil, fmt.Errorf("nested more than %d deep, which no API server accepts", maxDepth)
	}
	var err error
	switch tree := tree.(type) {
	case map[any]any:
		m := make(map[string]any, len(tree))
		for k, v := range tree {
			if k == nil {
				return nil, errors.New("a key is null; put it in quotes")
			}
			key := keyString(k)
			if _, clash := m[key]; clash {
				return nil, fmt.Errorf("two keys both read as %q; put them in quotes", key)
			}
			if m[key], err = stringKeys(v, depth+1); err != nil {
				return nil, err
			}
		}
		return m, nil
	case []any:
		for i, v := range tree {
			if tree[i], err = stringKeys(v, depth+1); err != nil {
				return nil, err
			}
		}
	}
	return tree, nil
}

// keyString spells a scalar key as kubectl does, which gives a float 32 bits and YAML's spelling.
func keyString(key any) string {
	switch key := key.(type) {
	case string:
		return key
	case float64:
		text, _ := yamlv2.Marshal(float32(key)) // A number always marshals.
		return string(bytes.TrimSpace(text))
	}
	return fmt.Sprint(key)
}

// measureAliases takes from spare what the aliases in text would add, before
// anything is expanded. The parser's own guard counts nodes, not bytes, and so
// lets a long string be repeated without end. Only v3 exposes unexpanded nodes.
func measureAliases(text []byte, spare *int) error {
	var root yamlv3.Node
	if err := yamlv3.Unmarshal(text, &root); err != nil {
		return err
	}
	sizes := map[*yamlv3.Node]int{}
	var measure func(*yamlv3.Node) int
	measure = func(n *yamlv3.Node) int {
		if n.Kind == yamlv3.AliasNode {
			if *spare < 0 {
				return 0 // Already refused; growing further would overflow.
			}
			*spare -= sizes[n.Alias]
			return sizes[n.Alias]
		}
		size := nodeBytes + len(n.Value)
		for _, child := range n.Content {
			size += measure(child)
		}
		if n.Anchor != "" {
			sizes[n] = size
		}
		return size
	}
	if measure(&root); *spare < 0 {
		return fmt.Errorf("aliases expand to more than %d MiB; use fewer of them", maxAliasBytes>>20)
	}
	return nil
}
