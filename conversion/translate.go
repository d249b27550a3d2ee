package conversion

import (
	"regexp"
	"slices"
	"strings"

	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/jsontree"
)

// fieldPath finds what may be a field path in prose.
var fieldPath = regexp.MustCompile(`\w+(?:\.\w+|\[[^\]\s]+\])+`)

// translateResponse rewrites the hub's field paths in a response to the client's.
func (r *routed) translateResponse(resp admission.Response) admission.Response {
	if r.client == r.hub {
		return resp
	}
	resp.Warnings = slices.Clone(resp.Warnings)
	for i, warning := range resp.Warnings {
		resp.Warnings[i] = r.translateText(warning)
	}
	if resp.Result = resp.Result.DeepCopy(); resp.Result == nil {
		return resp
	}
	resp.Result.Message = r.translateText(resp.Result.Message)
	if details := resp.Result.Details; details != nil {
		for i, cause := range details.Causes {
			details.Causes[i].Field, details.Causes[i].Message = r.translateText(cause.Field), r.translateText(cause.Message)
		}
	}
	return resp
}

func (r *routed) translateText(text string) string {
	return fieldPath.ReplaceAllStringFunc(text, func(word string) string {
		path, err := jsontree.ParsePath(word)
		if err != nil {
			return word
		}
		if out, ok := translate(r.client, r.hub, path); ok && !slices.Equal(out, path) {
			return out.String()
		}
		return word
	})
}

// translateOwners rewrites an object's managedFields to the hub's field names,
// so that a ratchet can tell what a client set through any version.
func (c *Converter) translateOwners(obj *jsontree.Value) *jsontree.Value {
	at := jsontree.Fields("metadata", "managedFields")
	return obj.WithAt(at, obj.At(at).Map(func(_ jsontree.Step, entry *jsontree.Value) *jsontree.Value {
		from := c.lookup(strings.TrimPrefix(entry.Get("apiVersion").Text(), c.kind.Group+"/"))
		if from == nil || from == c.hub {
			return entry
		}
		if len(from.renames.links)+len(c.hub.renames.links) > 0 {
			set := fieldSet{}
			c.translateSet(set, from, nil, entry.Get("fieldsV1"))
			entry = entry.With("fieldsV1", set.tree())
		}
		return entry.With("apiVersion", c.hub.apiVersion)
	}))
}

// fieldSet is a FieldsV1 under construction.
type fieldSet map[string]fieldSet

func (s fieldSet) tree() *jsontree.Value {
	members := make([]jsontree.Member, 0, len(s))
	for key, inner := range s {
		members = append(members, jsontree.Member{Key: key, Value: inner.tree()})
	}
	return jsontree.NewObject(members)
}

// translateSet adds to out what set owns, which stands at path in a version.
// A step to an item carries the set's name for it, k:{"name":"a"}, as its key.
func (c *Converter) translateSet(out fieldSet, from *version, path jsontree.Path, set *jsontree.Value) {
	if set.Len() == 0 || set.Get(".") != nil {
		c.own(out, from, path, set.Len() > 0)
	}
	for _, m := range set.Members() {
		if name, ok := strings.CutPrefix(m.Key, "f:"); ok {
			c.translateSet(out, from, append(path, jsontree.Field(name)), m.Value)
		} else if m.Key != "." {
			c.translateSet(out, from, append(path, jsontree.Step{Key: c.translateItem(from, path, m.Key)}), m.Value)
		}
	}
}

func (c *Converter) own(out fieldSet, from *version, path jsontree.Path, parent bool) {
	path, ok := translate(c.hub, from, path)
	if !ok {
		return
	}
	for _, step := range path {
		name := step.Key
		if step.IsField() {
			name = "f:" + name
		}
		if out[name] == nil {
			out[name] = fieldSet{}
		}
		out = out[name]
	}
	if parent {
		out["."] = fieldSet{}
	}
}

// translateItem renames the key fields in the name of a list's item.
func (c *Converter) translateItem(from *version, list jsontree.Path, name string) string {
	text, keyed := strings.CutPrefix(name, "k:")
	keys, err := jsontree.ParseString(text)
	if !keyed || err != nil {
		return name
	}
	members := slices.Clone(keys.Members())
	for i, m := range members {
		members[i].Key = translateKeys(c.hub, from, list, []string{m.Key})[0]
	}
	return "k:" + jsontree.NewObject(members).String()
}
