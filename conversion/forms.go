package conversion

import (
	"context"
	"fmt"

	"github.com/kubeskew/skew/internal/annotations/kept"
	"github.com/kubeskew/skew/internal/jsontree"
)

// forms is one object in each version that is asked for. A route needs several, and
// each is made once.
type forms struct {
	*Converter
	// obj is what it was opened from, in the version from. It is nil for a view.
	obj  *jsontree.Value
	from *version

	whole whole // its value is nil until it is needed
	err   error
	views []form
}

type form struct {
	*version
	view
	err error
}

// open returns the forms of an object.
func (c *Converter) open(obj *jsontree.Value) *forms {
	f := &forms{Converter: c, obj: obj}
	if f.from, f.err = c.versionOf(obj); obj.Get("metadata").Kind() != jsontree.Object {
		f.obj = obj.With("metadata", jsontree.NewObject(nil))
	}
	return f
}

// openView returns the forms of a view in a version, less the entries whose place is gone.
func (c *Converter) openView(ctx context.Context, v view, from *version) *forms {
	f := &forms{Converter: c}
	f.whole, f.err = c.toHub(ctx, v.body, from, v.entries, true)
	return f
}

// in returns the view in a version. Its entries are the library's, whoever wrote those
// that it was opened with.
func (f *forms) in(ctx context.Context, to *version) (view, error) {
	if f.err == nil && f.whole.value == nil {
		if f.isIncomplete(f.obj, f.from) {
			return view{}, f.errIncomplete()
		}
		body, entries := f.readEntries(ctx, f.obj, f.from)
		f.whole, f.err = f.toHub(ctx, body, f.from, entries, false)
	}
	if f.err != nil {
		return view{}, f.err
	}
	for _, known := range f.views {
		if known.version == to {
			return known.view, known.err
		}
	}
	made := form{version: to}
	made.body, made.entries, made.err = f.fromHub(ctx, f.whole, to)
	f.views = append(f.views, made)
	return made.view, made.err
}

// object returns the object in a version, with at most limit bytes of annotations.
func (f *forms) object(ctx context.Context, to *version, limit int) (*jsontree.Value, error) {
	if f.from == to {
		return f.obj, nil
	}
	v, err := f.in(ctx, to)
	if err == nil {
		v.body, err = kept.Write(v.body.With("apiVersion", to.apiVersion), f.kindName, v.entries, limit)
	}
	switch {
	case err == nil || f.obj == nil:
		return v.body, err
	case f.from == nil:
		return nil, fmt.Errorf("cannot convert %s: %w", describe(f.obj), err)
	}
	return nil, fmt.Errorf("cannot convert %s from %s to %s: %w", describe(f.obj), f.from.name, to.name, brief(err))
}
