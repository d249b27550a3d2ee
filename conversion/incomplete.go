package conversion

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/kubeskew/skew/internal/annotations/kept"
	"github.com/kubeskew/skew/internal/jsontree"
)

// An object may have been stored, before there were routes, with more than its annotations
// can keep. Failing its conversion would fail every list in that version. So a review gives
// it out incomplete, with a mark, and an object with that mark can be read but not written.

// objectToRead is object for a review. If the entries are too large, it returns the object
// with that mark, unless the version may be the stored one, where the fields would be lost.
func (f *forms) objectToRead(ctx context.Context, to *version) (*jsontree.Value, error) {
	obj, tooLarge := f.object(ctx, to, kept.MaxAnnotationBytes)
	if !errors.Is(tooLarge, kept.ErrTooLarge) || f.storage == nil || to == f.storage {
		return obj, tooLarge
	}
	v, err := f.in(ctx, to)
	if err != nil { // They are too many even to list.
		body, _ := f.readEntries(ctx, f.obj, f.from)
		v.body, err = f.convertLossily(ctx, body, f.from, to)
	}
	if err == nil {
		obj, err = kept.WriteOmitting(v.body.With("apiVersion", to.apiVersion), f.kindName, v.entries)
	}
	if err != nil {
		return nil, tooLarge
	}
	return obj, nil
}

// isIncomplete reports whether an object of a version has the mark. In the stored version,
// only a client can have put it there, and it is dropped like any damaged entry.
func (c *Converter) isIncomplete(obj *jsontree.Value, v *version) bool {
	return v != c.storage && kept.Omits(obj, c.kindName)
}

func (c *Converter) errIncomplete() error {
	version := "the storage version"
	if c.storage != nil {
		version = c.storage.name
	}
	return fmt.Errorf("an annotation under %s says that it omits fields which are too large to keep, and writing it would lose them; read and write it as %s",
		kept.Prefix, version)
}

// checkComplete refuses a request with the mark. A client that has removed it does not
// get past, since the old object has it too.
func (r *routed) checkComplete() error {
	// One that got into storage would take effect once another version is stored.
	adds := kept.Omits(r.obj, r.kindName) && !kept.Omits(r.stored, r.kindName)
	if adds || r.isIncomplete(r.stored, r.sent) {
		return fmt.Errorf("cannot change %s as %s: %w", describe(cmp.Or(r.obj, r.stored)), r.client.name, r.errIncomplete())
	}
	return nil
}
