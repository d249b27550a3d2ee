package laws

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/kubeskew/skew/internal/admission/peek"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// checkList gives a list other items, all of which it had. Each must come back whole.
func (e edits) checkList(ctx context.Context, l law, verb string, path jsontree.Path, items []*jsontree.Value) *violation {
	edited, from := e.there.WithAt(path, jsontree.NewList(items)), e.original.GroupVersionKind().Version
	if e.served.refuses(e.there, edited) {
		return nil
	}
	when := fmt.Sprintf("after %s %s in %s", verb, path, e.client.Name)
	got, err := e.convert(ctx, edited, from)
	if err != nil {
		return e.failed(l, e.client.Shape, path, when, err)
	}
	var x explainer // a conversion that fails explains nothing
	x.before, x.after = e.bare(ctx, edited, from)
	if at := x.foreign(nil, got.With("metadata", nil), e.original, false); at != nil && !e.deletesAllToKnowAnItemBy(ctx, path, edited) {
		if v := e.foreignValue(when, path, at, got); v != nil {
			return v
		}
	}
	seen, err := e.convert(ctx, withoutStash(got, e.original), e.client.Name)
	if err != nil {
		return e.failed(l, e.client.Shape, path, when, err)
	}
	if n := seen.At(path).Len(); n > len(items) {
		return e.broken(l, e.client.Shape, path, "%s: want %d items, got %d", when, len(items), n)
	}
	return nil
}

// deletesAllToKnowAnItemBy reports whether an edit has shortened the list at path, and so
// made the keyless item that holds it another item, in any version.
func (e edits) deletesAllToKnowAnItemBy(ctx context.Context, path jsontree.Path, edited *jsontree.Value) bool {
	if len(indexes(path)) == 0 || edited.At(path).Len() == e.there.At(path).Len() {
		return false
	}
	return slices.ContainsFunc(e.Versions, func(v peek.Version) bool {
		before, after := e.bare(ctx, edited, v.Name) // a conversion that fails shows no item
		return e.replacesAnItem(v.Shape, before, after)
	})
}

// explainer tells what an edit does by itself, from the bare conversions of the
// object before and after it.
type explainer struct{ before, after *jsontree.Value }

// explains reports whether the edit itself gives a place its value, as when a list
// comes back under another name, or one column of a table was reordered. That a
// value is missing says so only of a field which bare conversions show.
func (x explainer) explains(path jsontree.Path, got *jsontree.Value) bool {
	if !jsontree.Equal(got, x.after.At(path)) {
		return false
	}
	return got != nil || withoutAll(x.before, path.EveryItem()) != x.before
}

// foreignValue returns the violation for a value in the wrong item of the edited
// list. Its cause is that list's, whichever edit and field show it.
func (e edits) foreignValue(when string, edited, at jsontree.Path, got *jsontree.Value) *violation {
	list, outerLists := at, len(indexes(edited))
	if steps := indexes(at); outerLists < len(steps) {
		list = at[:steps[outerLists]]
	}
	v := &violation{law: lawEditWins, path: at, scope: schemas.Pattern(e.shapeOf(got), list).String()}
	v.detail = fmt.Sprintf("%s: got %s, which this item did not have", when, show(got.At(at)))
	if jsontree.Equal(got.At(at), e.original.At(at)) {
		v.detail += "; the item that stood here did, so it is restored by index"
	}
	if !e.IsKept(got.GroupVersionKind().Version, at) {
		return nil
	}
	return e.unlessKnown(v, at)
}

// indexes returns which steps of a path go to an item.
func indexes(path jsontree.Path) (steps []int) {
	for i, step := range path {
		if !step.IsField() {
			steps = append(steps, i)
		}
	}
	return steps
}

// foreign returns a place in a list item of got that differs from every item
// that it could have been in original. Order and deleted items do not count.
func (x explainer) foreign(path jsontree.Path, got, original *jsontree.Value, inItem bool) (at jsontree.Path) {
	switch {
	case cmp.Or(got, original).Kind() == jsontree.Object:
		jsontree.Join(got, original, func(key string, got, original *jsontree.Value) {
			if at == nil {
				at = x.foreign(path.Child(jsontree.Field(key)), got, original, inItem)
			}
		})
		return at
	case cmp.Or(got, original).Kind() == jsontree.List:
		for i, item := range got.Items() {
			if at = x.foreignItem(path.Child(jsontree.Index(i)), item, original.Items()); at != nil {
				return at
			}
		}
		return nil
	case inItem && !jsontree.Equal(got, original) && !x.explains(path, got):
		return path
	default:
		return nil
	}
}

func (x explainer) foreignItem(path jsontree.Path, item *jsontree.Value, originals []*jsontree.Value) jsontree.Path {
	if slices.ContainsFunc(originals, func(o *jsontree.Value) bool { return (explainer{}).foreign(path, item, o, true) == nil }) {
		return nil
	}
	if j := (jsontree.Matcher{Edited: true}).Match([]*jsontree.Value{item}, originals)[0]; j >= 0 {
		return x.foreign(path, item, originals[j], true)
	}
	if x.explains(path, item) {
		return nil
	}
	return path
}
