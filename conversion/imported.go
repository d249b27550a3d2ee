package conversion

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kubeskew/skew/internal/annotations/kept"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

func (c *Converter) setImported(keys []string) error {
	switch {
	case len(keys) == 0:
		return nil
	case len(keys) > 1:
		return errors.New("ImportAnnotation is given twice; name the one annotation that holds the hub")
	case len(validation.IsQualifiedName(strings.ToLower(keys[0]))) > 0 || strings.HasPrefix(keys[0], kept.Prefix):
		return fmt.Errorf("ImportAnnotation(%q): name an annotation that your conversion wrote, such as example.com/conversion-data", keys[0])
	}
	c.imported = keys[0]
	return nil
}

// readEntries returns an object of a version without its entries, and the entries.
//
// An imported annotation takes their place. This release always removes it, so one
// that stands beside entries was written after them, as during a rollback.
func (c *Converter) readEntries(ctx context.Context, obj *jsontree.Value, v *version) (*jsontree.Value, []kept.Entry) {
	body, entries := kept.Read(obj, c.kindName)
	if text := body.Annotations().Get(c.imported); c.imported != "" && text != nil {
		// What cannot be read stays where it is, and never fails a read.
		if imported, err := c.importHub(ctx, text.Text(), view{c.withoutImported(body), entries}, v); err == nil {
			body, entries = imported.body, imported.entries
		}
	}
	return body, entries
}

// hasEntries reports whether readEntries could find any in obj, which may be nil.
func (c *Converter) hasEntries(obj *jsontree.Value) bool {
	return slices.ContainsFunc(obj.Annotations().Members(), func(m jsontree.Member) bool { return c.holdsEntries(m.Key) })
}

func (c *Converter) holdsEntries(annotation string) bool {
	return strings.HasPrefix(annotation, kept.Prefix) || annotation == c.imported
}

// importHub returns an object with the entries that it would have had, if the library had
// made it from the hub that text holds. An edit since then wins, as over any entry.
func (c *Converter) importHub(ctx context.Context, text string, obj view, v *version) (view, error) {
	saved, err := jsontree.ParseObject([]byte(text))
	if err != nil {
		return view{}, err
	}
	from := c.conversionHub
	if saved.Get("apiVersion").Text() != "" { // it may be an earlier hub's
		if from, err = c.versionOf(saved); err != nil {
			return view{}, err
		}
	}
	for _, m := range saved.Members() {
		if from.shape.Field(m.Key) == nil {
			return view{}, fmt.Errorf("%s has no field %q", from.name, m.Key)
		}
	}
	if from == v {
		return obj, nil // left over: the object holds all that it does
	}
	saved = saved.With("apiVersion", from.apiVersion).With("kind", obj.body.Get("kind")).With("metadata", obj.body.Get("metadata"))
	// The zero values in it are those of the Go type, which no client sent.
	w, err := c.toHub(ctx, from.withoutZeros(saved), from, nil, false)
	if err != nil {
		return view{}, err
	}
	made, entries, err := c.fromHub(ctx, w, v)
	return view{withOmittedZeros(v.shape, v.goShape, obj.body, made.With("metadata", nil)), entries}, err
}

// withOmittedZeros adds to body each false, 0 and "" that the library would have
// written, and that a Go field with omitempty has left out.
func withOmittedZeros(s, goShape *fieldtype.Shape, body, made *jsontree.Value) *jsontree.Value {
	if made.Kind() == jsontree.List {
		pairs := jsontree.Matcher{Keys: s.Matcher().Keys, Edited: true}.Match(body.Items(), made.Items())
		return body.Map(func(step jsontree.Step, item *jsontree.Value) *jsontree.Value {
			if step.IsField() {
				return item
			}
			return withOmittedZeros(s.Child(step), goShape.Child(step), item, made.Item(pairs[step.Index]))
		})
	}
	if body.Kind() != jsontree.Object {
		return body
	}
	var changes []jsontree.Member
	for _, m := range made.Members() {
		value, field := body.Get(m.Key), goShape.Field(m.Key)
		// A pointer would have held its zero, so a client has removed that one.
		mayBeOmitted := goShape == nil || field.Unset(m.Value)
		if value == nil && mayBeOmitted && m.Value.IsZeroScalar() {
			value = m.Value
		}
		changes = append(changes, jsontree.Member{Key: m.Key, Value: withOmittedZeros(s.Field(m.Key), field, value, m.Value)})
	}
	return body.Merge(changes)
}

func (v *version) withoutZeros(obj *jsontree.Value) *jsontree.Value {
	return v.goShape.Normalize(obj).With("metadata", obj.Get("metadata"))
}

// withImportedOf returns obj with the annotation of ImportAnnotation as another
// object has it.
func (c *Converter) withImportedOf(obj, other *jsontree.Value) *jsontree.Value {
	if c.imported == "" {
		return obj
	}
	at := jsontree.Fields("metadata", "annotations", c.imported)
	return c.withoutImported(obj).WithAt(at, other.At(at))
}

// withoutImported returns obj without the annotation of ImportAnnotation.
func (c *Converter) withoutImported(obj *jsontree.Value) *jsontree.Value {
	if c.imported == "" {
		return obj
	}
	return obj.WithAnnotations(obj.Annotations().With(c.imported, nil))
}
