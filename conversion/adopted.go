package conversion

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/annotations/kept"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/managedfields"
)

// An entry for a field that the client's version has is adopted, since the version may
// have gained the field. But a client can write such an entry too, and the API server
// neither validates a value in an annotation nor resets a status there. The mutating
// route moves the value into the body, where the server does both. Where that route
// has not run, the validating one does the server's part.

// mayHideAnEntry reports whether the API server's conversion for the webhook may have
// adopted an entry of the client's. Nothing is left of it then but its key in managedFields.
func (r *routed) mayHideAnEntry(ctx context.Context, request, stored view) bool {
	if r.sent == r.client || r.stored != nil && sameBody(request.body, stored.body) {
		return false
	}
	var obj *jsontree.Value
	return managedfields.MayOwnAnnotation(r.obj, func(key string) bool {
		isEntry := strings.HasPrefix(key, kept.Prefix)
		if isEntry && obj == nil {
			obj, _ = r.convert(ctx, r.obj, r.client, unlimited) // request was made from it
		}
		return isEntry && obj.Annotations().Get(key) == nil
	})
}

// checkAdopted holds what a request's entries put into the fields of the client's own
// version to the rules and rights of a direct write. The body of request has that already.
func (r *routed) checkAdopted(ctx context.Context, request, stored view) (err error) {
	body := request.body
	if r.sent != r.client {
		if !r.mayHideAnEntry(ctx, request, stored) {
			return nil
		}
	} else {
		if sameBody(body, r.obj) {
			return nil
		}
		if sent, entries := r.readEntries(ctx, r.obj, r.client); sameBody(body, sent) || len(kept.Added(entries, stored.entries)) == 0 {
			return nil
		}
		if r.client.schema == nil {
			return fmt.Errorf("an annotation under %s holds a field that %s has; set the field itself, and remove the annotation", kept.Prefix, r.client.name)
		}
		if stored, err = r.applied(ctx, stored); err != nil {
			return err
		}
	}
	setsStatus := jsontree.AnyChange(stored.body.Get("status"), body.Get("status"), func(c jsontree.Change) bool { return !c.To.OnlyEmptyObjects() })
	if setsStatus && r.guardsStatus() && !r.client.statusInline {
		return fmt.Errorf("status: an annotation under %s would change it, which only the status subresource may; remove the annotation", kept.Prefix)
	}
	if r.client.schema == nil {
		return nil
	}
	noExcuse := func() *jsontree.Value { return nil }
	return schemaCheck{version: r.client, with: body, without: noExcuse, old: stored.body, supplied: true, budget: r.validationBudget()}.run(ctx)
}

// withWaitingStatus returns out, which answers a request in the client's own version,
// with the stored entries for the status if it has adopted any of them. The API server
// is about to put the stored status back, so they must wait for a write to the status.
func (r *routed) withWaitingStatus(ctx context.Context, out *jsontree.Value, request, stored view) (*jsontree.Value, error) {
	waiting := inStatus(stored.entries)
	if len(waiting) == 0 || r.sent != r.client || !r.guardsStatus() || r.client.statusInline {
		return out, nil
	}
	body, entries := kept.Read(out, r.kindName)
	if sameEntries(inStatus(entries), waiting) {
		return out, nil
	}
	if shown, err := r.applied(ctx, stored); err != nil || jsontree.Equal(shown.body.Get("status"), stored.body.Get("status")) {
		return out, err
	}
	entries = append(slices.DeleteFunc(entries, kept.Entry.InStatus), waiting...)
	out, err := kept.Write(body.With("status", request.body.Get("status")), r.kindName, entries, kept.MaxAnnotationBytes)
	return out, r.failure(err)
}
