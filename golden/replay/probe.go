package replay

import (
	"context"
	"fmt"
	"maps"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/golden/replay/internal/server"
	"github.com/kubeskew/skew/golden/replay/internal/webhook"
	"github.com/kubeskew/skew/internal/jsontree"
)

// maxProbes is how many objects one field is tried on.
const maxProbes = 3

// probe looks for fields that the new release loses on the way to a mutating
// webhook of another version. No old object can hold a field that is new, so
// it creates copies of the subject that do.
func (r *run) probe(ctx context.Context, s *subject) {
	crd := r.after.crds[s.crd]
	if len(crd.CRD.Spec.Versions) == 1 {
		return
	}
	for _, v := range crd.CRD.Spec.Versions {
		if !v.Served {
			continue
		}
		base, err := r.after.server.Convert(s.crd, s.manifest, v.Name)
		if err != nil {
			continue // The other actions report a conversion that fails.
		}
		r.createCopy(ctx, s, base)
		for _, call := range slices.Clone(r.calls) {
			if call.Type != webhook.Mutating || call.Skipped || call.Version == v.Name {
				continue
			}
			whole := tree(base.Object)
			unheld(nil, whole, v.Schema.OpenAPIV3Schema, crd.Version(call.Version).Schema.OpenAPIV3Schema, func(path jsontree.Path, field *apiextensionsv1.JSONSchemaProps) {
				if path[0].Key != "status" && path[0].Key != "metadata" {
					r.probeField(ctx, s, whole, path, field)
				}
			})
		}
	}
}

func (r *run) createCopy(ctx context.Context, s *subject, obj *unstructured.Unstructured) *unstructured.Unstructured {
	r.calls = nil
	r.store.Put(s.key, nil)
	created, _ := r.send(ctx, r.after, s, obj.GroupVersionKind().Version, server.Request{Verb: "create", Body: encode(obj)})
	return created
}

// probeField creates base with a value at path. If the made-up value is
// refused, nothing is learnt.
func (r *run) probeField(ctx context.Context, s *subject, base *jsontree.Value, path jsontree.Path, field *apiextensionsv1.JSONSchemaProps) {
	sym := symptom{id: idLost, path: path}
	if r.probed[sym.cause(s.crd)]++; r.probed[sym.cause(s.crd)] > maxProbes {
		return
	}
	value := base.At(path)
	if value == nil {
		value = sample(field)
	}
	obj := &unstructured.Unstructured{Object: base.WithAt(path, value).Go().(map[string]any)}
	gone := func(obj *unstructured.Unstructured) bool {
		now := tree(obj.Object).At(path)
		return now == nil || !jsontree.Equal(now, value) && jsontree.Equal(now, defaultOf(field))
	}
	created := r.createCopy(ctx, s, obj)
	version := obj.GroupVersionKind().Version
	call, detoured := r.detour(version)
	if created == nil || !detoured || !gone(created) {
		return
	}
	sym.mutator, sym.remedy = call.Name, remedyRoute
	sym.problem = fmt.Sprintf("A value set at %s is lost on a trip through %s for webhook %q", version, call.Version, call.Name)

	// If the storage version cannot hold it either, the webhook is not the cause.
	storage, finding := r.after.crds[s.crd].Storage, true
	stored, err := r.after.server.Convert(s.crd, obj, storage)
	if err == nil {
		stored, err = r.after.server.Convert(s.crd, stored, version)
	}
	if err == nil && gone(stored) {
		sym.problem, sym.remedy, finding = fmt.Sprintf("A value set at %s is lost on the way to the storage version, %s", version, storage), remedyKeep, false
	}
	r.ledger.add(sym, place{s.crd, s.label, r.after.name, actionCreate}, finding)
}

// unheld calls f for each outermost field that has declares and other does not.
// It enters a list only if value has an item there.
func unheld(path jsontree.Path, value *jsontree.Value, has, other *apiextensionsv1.JSONSchemaProps, f func(jsontree.Path, *apiextensionsv1.JSONSchemaProps)) {
	if has.Items != nil && other.Items != nil && value.Item(0) != nil {
		unheld(path.Child(jsontree.Index(0)), value.Item(0), has.Items.Schema, other.Items.Schema, f)
	}
	for _, name := range slices.Sorted(maps.Keys(has.Properties)) {
		field, child := has.Properties[name], path.Child(jsontree.Field(name))
		if counterpart, ok := other.Properties[name]; ok {
			unheld(child, value.Get(name), &field, &counterpart, f)
		} else if len(path) > 0 || jsontree.IsBody(name) {
			f(child, &field)
		}
	}
}

func defaultOf(s *apiextensionsv1.JSONSchemaProps) *jsontree.Value {
	if s.Default == nil {
		return nil
	}
	v, _ := jsontree.Parse(s.Default.Raw)
	return v
}

// sample returns a value that the schema is likely to accept, and that is
// neither empty nor the default.
func sample(s *apiextensionsv1.JSONSchemaProps) *jsontree.Value {
	var candidates []*jsontree.Value
	for _, e := range s.Enum {
		v, _ := jsontree.Parse(e.Raw)
		candidates = append(candidates, v)
	}
	switch {
	case len(candidates) > 0:
	case s.Type == "boolean":
		candidates = append(candidates, tree(true), tree(false))
	case s.Type == "integer", s.Type == "number", s.XIntOrString:
		least := 1
		if s.Minimum != nil {
			least = max(least, int(*s.Minimum))
		}
		candidates = append(candidates, jsontree.NewInt(int64(least)), jsontree.NewInt(int64(least)+1))
	case s.Type == "array":
		return jsontree.NewList([]*jsontree.Value{sample(s.Items.Schema)})
	case s.Type == "object":
		object := jsontree.NewObject(nil)
		for i, name := range slices.Sorted(maps.Keys(s.Properties)) {
			if field := s.Properties[name]; slices.Contains(s.Required, name) || i == 0 && len(s.Required) == 0 {
				object = object.With(name, sample(&field))
			}
		}
		if extra := s.AdditionalProperties; extra != nil && extra.Schema != nil {
			object = object.With("sample", sample(extra.Schema))
		}
		return object
	case s.Format == "date-time":
		candidates = append(candidates, jsontree.NewString(fixtureTime))
	default:
		candidates = append(candidates, jsontree.NewString("sample"))
	}
	if len(candidates) > 1 && jsontree.Equal(candidates[0], defaultOf(s)) {
		return candidates[1]
	}
	return candidates[0]
}
