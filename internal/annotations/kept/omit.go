package kept

import (
	"errors"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/jsontree"
)

// ErrTooLarge is in the chain of the error for entries that an object has no room for.
var ErrTooLarge = errors.New("too large to keep")

// omitted begins the value of an annotation that stands for entries which are left out.
// The kind follows, so that it means nothing on a child that it is copied to.
const omitted = "omitted:"

// WriteOmitting is Write for entries that do not fit, or are not even known. It marks obj
// as incomplete, and leaves out the large ones.
//
// Each of those has a mark under its own key, beside the one under the packed key.
// Server-side apply removes the annotations that a pruned object no longer converts to. With
// a single mark, removing one large field would make the object look whole without the others.
func WriteOmitting(obj *jsontree.Value, kind string, entries []Entry) (*jsontree.Value, error) {
	w, mark := newWriter(obj, kind, MaxAnnotationBytes, len(entries)), omitted+kind
	if !w.add(packedKey, mark) {
		return nil, ErrTooLarge
	}
	for _, e := range entries {
		value := mark
		if text := e.encode(); len(text) <= compressAbove {
			value = w.seal(w.withKind(text))
		}
		if !w.add(e.annotation(e.identity()), value) {
			break
		}
	}
	return w.result(), nil
}

// Omits reports whether WriteOmitting has marked an object of the kind.
func Omits(obj *jsontree.Value, kind string) bool {
	return slices.ContainsFunc(obj.Annotations().Members(), func(m jsontree.Member) bool {
		// The size comes first, since an entry's text has to be unescaped.
		return m.Value.Size() == len(`""`)+len(omitted)+len(kind) && strings.HasPrefix(m.Key, Prefix) && m.Value.Text() == omitted+kind
	})
}
