package objects

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kubeskew/skew/internal/jsontree"
)

// The API server writes a path in four ways: as a field error, an OpenAPI error, a
// field manager's path and a JSON pointer. Findings have the first, as kubectl prints.

// fieldError finds the path in a field.Error that a webhook sent as text.
var fieldError = regexp.MustCompile(`\b((?:spec|status|metadata)(?:\.[\w-]+|\[[^\]\s]+\])*)`)

// itemKeys is how the field manager names an item: [name="a",port=80], or [="a"] in a set.
var (
	itemKey  = regexp.MustCompile(`([\w-]*)=("(?:[^"\\]|\\.)*"|[^,\]"]+)`)
	itemKeys = regexp.MustCompile(`^\[(?:` + itemKey.String() + `,?)+\]`)
	anyStep  = regexp.MustCompile(`^(?:\.[^.\[]+|\[[^\]]+\])`)
)

// locate reads the path of an error in obj, which tells where a key with dots ends
// and which item has some keys. It stops at what it cannot follow.
func locate(obj *jsontree.Value, text string) jsontree.Path {
	if text == "<nil>" { // the root
		return nil
	}
	if !strings.HasPrefix(text, ".") && !strings.HasPrefix(text, "[") {
		text = "." + text
	}
	var path jsontree.Path
	for {
		step, length := firstStep(obj.At(path), text)
		if length == 0 || (len(path) == 0 && !step.IsField()) {
			return path
		}
		path, text = path.Child(step), text[length:]
	}
}

// firstStep returns the step into v at the start of text, and its length there, or 0.
func firstStep(v *jsontree.Value, text string) (step jsontree.Step, length int) {
	for _, m := range v.Members() {
		for _, written := range []string{"." + m.Key, "[" + m.Key + "]"} {
			rest, found := strings.CutPrefix(text, written)
			endsThere := rest == "" || rest[0] == '.' || rest[0] == '['
			if found && endsThere && len(written) > length {
				step, length = jsontree.Field(m.Key), len(written)
			}
		}
	}
	if length > 0 {
		return step, length
	}
	if keys := itemKeys.FindString(text); keys != "" {
		if i := slices.IndexFunc(v.Items(), func(item *jsontree.Value) bool { return hasKeys(item, keys) }); i >= 0 {
			return jsontree.Index(i), len(keys)
		}
		return step, 0
	}
	written := anyStep.FindString(text)
	if parsed, err := jsontree.ParsePath(written); err == nil && len(parsed) == 1 {
		return parsed[0], len(written)
	}
	return step, 0
}

func hasKeys(item *jsontree.Value, keys string) bool {
	for _, key := range itemKey.FindAllStringSubmatch(keys, -1) {
		got := item
		if key[1] != "" {
			got = item.Get(key[1])
		}
		if want, _ := jsontree.ParseString(key[2]); !jsontree.Equal(got, want) {
			return false
		}
	}
	return true
}

// parsePointer reads the path of a patch operation. Digits are taken for a
// position in a list.
func parsePointer(pointer string) jsontree.Path {
	var path jsontree.Path
	for _, token := range strings.Split(pointer, "/")[1:] {
		if i, err := strconv.Atoi(token); err == nil && i >= 0 {
			path = append(path, jsontree.Index(i))
		} else if token == "-" {
			path = append(path, jsontree.Each())
		} else {
			path = append(path, jsontree.Field(strings.NewReplacer("~1", "/", "~0", "~").Replace(token)))
		}
	}
	return path
}

// isUnder reports whether a path lies in the named top-level field.
func isUnder(path jsontree.Path, field string) bool { return len(path) > 0 && path[0].Key == field }
