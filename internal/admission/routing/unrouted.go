package routing

import (
	"bytes"
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/annotations/kept"
	"github.com/kubeskew/skew/internal/jsontree"
)

// maxWeight bounds what is read to find entries of another kind, which do no harm.
const maxWeight = 4 << 20

// refuseEntries returns h for a kind whose converter is out of reach. One may still be
// served elsewhere, and would restore whatever a client puts into an annotation. So a
// write that adds or changes one is refused.
func refuseEntries(h admission.Handler, kind schema.GroupKind) admission.Handler {
	return admission.HandlerFunc(func(ctx context.Context, req admission.Request) admission.Response {
		// Once the API server has converted a request, its annotations are the converter's.
		converted := req.RequestKind != nil && req.RequestKind.Version != req.Kind.Version
		if converted || req.SubResource != "" || !bytes.Contains(req.Object.Raw, []byte(kept.Prefix)) {
			return h.Handle(ctx, req)
		}
		obj, stored, err := hook.Objects(req)
		if err != nil {
			return hook.Refuse(err)
		}
		written := obj.WithAnnotations(obj.Annotations().Map(func(key jsontree.Step, value *jsontree.Value) *jsontree.Value {
			if jsontree.Equal(value, stored.Annotations().Child(key)) {
				return nil
			}
			return value
		}))
		if err := kept.CheckWeight(written, false, maxWeight); err != nil {
			return hook.Refuse(err)
		}
		if _, entries := kept.Read(written, kind.String()); len(entries) > 0 {
			return hook.Refuse(fmt.Errorf("%s: an annotation under %s would set it, and this webhook has no converter to check that with; "+
				"send those annotations as they are stored, or have the operator pass defaulting.WithRoutes", entries[0], kept.Prefix))
		}
		return h.Handle(ctx, req)
	})
}
