package manifest

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// longYAML is the length from which a list is converted one item at a time. The
// YAML parser needs fifty times the memory of its input, and kubectl get prints a
// whole cluster as one document.
const longYAML = 1 << 20

// cutItems takes apart a document in the form that kubectl prints a list in:
//
//	apiVersion: v1
//	items:
//	- kind: Widget
//	- kind: Widget
//	kind: List
//
// It returns each item as a sequence of one, and the document without them.
func cutItems(doc piece) (items []piece, rest []byte) {
	var dash []byte // the start of an item's first line, with its indentation
	var start, offset int
	number, inside := doc.line-1, false
	for line := range bytes.Lines(doc.text) {
		if number++; len(items) > maxValues {
			break
		}
		content := bytes.TrimLeft(line, " ")
		if inside && dash == nil && bytes.HasPrefix(content, []byte("- ")) {
			dash = line[:len(line)-len(content)+len("- ")]
		}
		switch continuesItem := len(items) > 0 && (line[0] == ' ' || line[0] == '-' || isBlank(line)); {
		case inside && dash != nil && bytes.HasPrefix(line, dash):
			start, items = offset, append(items, piece{line, number})
		case inside && continuesItem:
			items[len(items)-1].text = doc.text[start : offset+len(line)]
		default:
			startsItems := len(items) == 0 && string(bytes.TrimRight(line, " \r\n")) == "items:"
			inside = startsItems || (inside && isBlank(line))
			rest = append(rest, line...)
		}
		offset += len(line)
	}
	return items, rest
}

// longListToJSON converts a list item by item. It reports false if doc is no such
// list, or if its parts make no sense alone, as when one has an alias into another.
func longListToJSON(doc piece, spare *int) (data []byte, ok bool, err error) {
	items, rest := cutItems(doc)
	if len(items) == 0 || len(items) > maxValues {
		return nil, false, nil
	}
	var fields map[string]json.RawMessage
	if data, err := yamlToJSON(rest, doc.line, spare); err != nil || json.Unmarshal(data, &fields) != nil || string(fields["items"]) != "null" {
		return nil, false, nil
	}
	list := []byte("[")
	for _, item := range items {
		data, err := yamlToJSON(item.text, item.line, spare)
		if err != nil {
			// The whole may still parse. If it is too dense to try, this error says most.
			return nil, tooDense(doc.text), fmt.Errorf("the item at line %d: %w", item.line, err)
		}
		list = append(append(list, data[1:len(data)-1]...), ',')
	}
	fields["items"] = append(list[:len(list)-1], ']')
	data, err = json.Marshal(fields)
	return data, true, err
}

// isBlank reports whether a line holds at most a comment.
func isBlank(line []byte) bool {
	line = bytes.TrimSpace(line)
	return len(line) == 0 || line[0] == '#'
}
