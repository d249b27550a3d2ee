package conversion

import (
	"context"
	"encoding/json"
	"fmt"

	"k8s.io/kube-openapi/pkg/validation/spec"
	"k8s.io/kube-openapi/pkg/validation/strfmt"
	"k8s.io/kube-openapi/pkg/validation/validate"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/hook"
	"github.com/kubeskew/skew/internal/kept"
	"github.com/kubeskew/skew/internal/shape"
)

// RouteValidating returns a validating webhook's handler for every version. h
// is written for the hub, and may be nil. Its errors and warnings are reported
// under the client's own field paths.
//
// It also refuses a write that would newly make the object unreadable in
// another served version, since one such object fails every list there. A stored
// object that has no form in the hub is treated as by [Converter.RouteMutating].
func (c *Converter) RouteValidating(h admission.Handler) admission.Handler {
	return c.route(h, validatingRoute)
}

func (r *routed) validate(ctx context.Context, h admission.Handler) (admission.Response, error) {
	hub, err := r.convert(ctx, r.obj, r.hub, unlimited)
	if err != nil {
		return admission.Response{}, err
	}
	resp, _, err := r.call(ctx, h, hub)
	if err != nil || !resp.Allowed {
		return resp, err
	}
	if err := r.checkReadable(ctx); err != nil {
		return hook.Refuse(err).WithWarnings(resp.Warnings...), nil
	}
	return resp, nil
}

func (r *routed) checkReadable(ctx context.Context) error {
	for _, v := range r.versions {
		if !v.served {
			continue
		}
		obj, err := r.convert(ctx, r.obj, v, kept.MaxAnnotationBytes)
		if err == nil && v == r.client && r.stored == nil {
			_, entries := r.readEntries(ctx, obj, v)
			if err := r.checkValues(entries); err != nil {
				return err
			}
		}
		if err == nil {
			continue
		}
		if r.stored != nil {
			if _, storedErr := r.convert(ctx, r.stored, v, kept.MaxAnnotationBytes); storedErr != nil {
				continue
			}
		}
		// Not wrapped: this is a verdict on the object, whatever went wrong inside.
		return fmt.Errorf("the object could not be read as %s: %s", v.name, r.translateText(err.Error()))
	}
	return nil
}

// checkValues holds the kept values of a new object, as a restored backup has,
// to the rules of the version that they belong to. The API server validates
// only the version that the client uses.
func (c *Converter) checkValues(entries []kept.Entry) error {
	validators := map[*shape.Shape]*validate.SchemaValidator{}
	for _, e := range entries {
		v := c.lookup(e.Version)
		if v == nil || e.Value == nil || (e.InStatus() && !v.statusInline) {
			continue
		}
		s := v.shape.At(e.Pattern())
		if s == nil || s.Schema == nil {
			continue
		}
		if validators[s] == nil {
			validators[s] = newValidator(s, "")
		}
		if validators[s].Validate(e.Value.Go()).IsValid() {
			continue
		}
		refusal := newValidator(s, e.String()).Validate(e.Value.Go()).Errors[0]
		return fmt.Errorf("an annotation under %s keeps a value that %s refuses: %w; remove it, or create the object as %s", kept.Prefix, v.name, brief(refusal), v.name)
	}
	return nil
}

// newValidator returns a validator for a schema's value rules, whose errors name a path.
func newValidator(s *shape.Shape, path string) *validate.SchemaValidator {
	var rules spec.Schema
	if data, err := json.Marshal(s.Schema); err != nil || json.Unmarshal(data, &rules) != nil {
		rules = spec.Schema{} // the API server would not have taken such a CRD
	}
	return validate.NewSchemaValidator(&rules, nil, path, strfmt.Default)
}
