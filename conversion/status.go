package conversion

import (
	"context"
	"fmt"
	"slices"

	"github.com/kubeskew/skew/internal/kept"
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

// withKeptStatus returns w with status in place of its own entries for the status,
// and its view in the client's version.
func (r *routed) withKeptStatus(ctx context.Context, w whole, status []kept.Entry) (_ whole, v view, err error) {
	if v.body, v.entries, err = r.fromHub(ctx, w, r.client); err != nil {
		return w, v, err
	}
	if r.guardsStatus() && !sameEntries(inStatus(v.entries), status) {
		v.entries = append(slices.DeleteFunc(v.entries, kept.Entry.InStatus), status...)
		w, err = r.toHub(ctx, v.body, r.client, v.entries, true)
	}
	return w, v, err
}

// checkStatus refuses a request whose entries give another status than the stored ones do.
func (r *routed) checkStatus(ctx context.Context, request, stored view) error {
	if !r.guardsStatus() || sameEntries(request.entries, stored.entries) {
		return nil
	}
	got, want, err := r.effects(ctx, request, stored)
	if err != nil {
		return err
	}
	got, want = inStatus(got), inStatus(want)
	if changed := append(kept.Added(got, want), kept.Added(want, got)...); len(changed) > 0 {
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

func sameEntries(a, b []kept.Entry) bool {
	return len(a) == len(b) && len(kept.Added(a, b)) == 0 && len(kept.Added(b, a)) == 0
}
