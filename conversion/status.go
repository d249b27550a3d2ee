package conversion

import (
	"context"
	"fmt"
	"slices"

	"github.com/kubeskew/skew/internal/annotations/kept"
)

// A write to the main resource cannot set the status: the API server drops it on a
// create, and puts the stored one back on an update. But it does so in the client's
// version, where some of the status may be in annotations, which it leaves alone:
//
//	created as v1    metadata: {annotations: {kept…/volumeID-…: …vol-1…}}
//	stored as v2     status: {volumeID: vol-1}
//
// So the routes do for those entries what the server does for the rest.

// guardsStatus reports whether the request has no right to what is kept of the status.
func (r *routed) guardsStatus() bool {
	return r.req.SubResource == "" && slices.ContainsFunc(r.versions, func(v *version) bool { return !v.statusInline })
}

// withKeptStatus returns f with status in place of its own entries for the status.
func (r *routed) withKeptStatus(ctx context.Context, f *forms, status []kept.Entry) (*forms, error) {
	v, err := f.in(ctx, r.client)
	if err != nil || !r.guardsStatus() || sameEntries(inStatus(v.entries), status) {
		return f, err
	}
	return r.openView(ctx, view{v.body, append(withoutStatus(v.entries), status...)}, r.client), nil
}

// checkStatus refuses a request whose entries give another status than the stored ones do.
// request has been through the hub, so none of its entries hides under another name.
func (r *routed) checkStatus(ctx context.Context, request, stored view) error {
	if !r.guardsStatus() || sameEntries(inStatus(request.entries), inStatus(stored.entries)) {
		return nil
	}
	got, want, err := r.effects(ctx, request, stored)
	if err != nil {
		return err
	}
	got, want = inStatus(got), inStatus(want)
	return refuseStatus(append(kept.Added(got, want), kept.Added(want, got)...))
}

// checkDormant refuses a request with new entries for the status that have no effect yet,
// since their parent is missing. They would have one after the next write of the status.
func (r *routed) checkDormant(ctx context.Context, request, stored view) error {
	if !r.guardsStatus() || r.sent != r.client {
		return nil
	}
	_, sent := r.readEntries(ctx, r.obj, r.client)
	if sent = inStatus(sent); len(sent) <= len(inStatus(request.entries)) {
		return nil
	}
	return refuseStatus(kept.Added(sent, stored.entries))
}

func refuseStatus(changed []kept.Entry) error {
	if len(changed) > 0 {
		return fmt.Errorf("%s: the annotations under %s would change it, which only the status subresource may; send them as they are stored, and none for the status of a new object",
			changed[0], kept.Prefix)
	}
	return nil
}

func inStatus(entries []kept.Entry) (status []kept.Entry) {
	for _, e := range entries {
		if e.InStatus() {
			status = append(status, e)
		}
	}
	return status
}

func withoutStatus(entries []kept.Entry) []kept.Entry {
	return slices.DeleteFunc(slices.Clone(entries), kept.Entry.InStatus)
}

func sameEntries(a, b []kept.Entry) bool {
	return len(a) == len(b) && len(kept.Added(a, b)) == 0 && len(kept.Added(b, a)) == 0
}
