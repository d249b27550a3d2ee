package conversion

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/kept"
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
	if text := body.Get("metadata").Get("annotations").Get(c.imported); c.imported != "" && text != nil {
		// What cannot be read stays where it is, and never fails a read.
		rest := c.withoutImported(body)
		if imported, err := c.importEntries(ctx, text.Text(), rest, v); err == nil {
			body, entries = rest, imported
		}
	}
	return body, c.onlyKept(entries)
}

// importEntries returns the entries that body would have had, if the library had
// made it from the hub that text holds. An edit since then wins, as over any entry.
func (c *Converter) importEntries(ctx context.Context, text string, body *jsontree.Value, v *version) ([]kept.Entry, error) {
	saved, err := jsontree.ParseObject([]byte(text))
	if err != nil {
		return nil, err
	}
	from := c.conversionHub
	if saved.Get("apiVersion").Text() != "" { // it may be an earlier hub's
		if from, err = c.versionOf(saved); err != nil {
			return nil, err
		}
	}
	if from == v {
		return nil, nil // left over: the object holds all that it does
	}
	saved = saved.With("apiVersion", from.apiVersion).With("kind", body.Get("kind")).With("metadata", body.Get("metadata"))
	// The zero values in it are those of the Go type, which no client sent.
	w, err := c.toHub(ctx, from.withoutZeros(saved), from, nil, false)
	if err != nil {
		return nil, err
	}
	_, entries, err := c.fromHub(ctx, w, v)
	return entries, err
}

func (v *version) withoutZeros(obj *jsontree.Value) *jsontree.Value {
	return v.goShape.Normalize(obj).With("metadata", obj.Get("metadata"))
}

// withoutImported returns obj without the annotation of ImportAnnotation.
func (c *Converter) withoutImported(obj *jsontree.Value) *jsontree.Value {
	if c.imported == "" {
		return obj
	}
	return kept.WithAnnotations(obj, obj.Get("metadata").Get("annotations").With(c.imported, nil))
}
