package defaulting

import (
	"context"

	admissionv1 "k8s.io/api/admission/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/admission/peek"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// plainAlwaysWritesZeros asks the controller-runtime that is linked in what its
// handler does. Newer releases send no patch if Default changes nothing. A zero that
// only the ratchet wrote could then break a rule of the schema, such as minLength.
func plainAlwaysWritesZeros() bool {
	req := admission.Request{}
	req.Operation, req.Object.Raw = admissionv1.Create, []byte(`{"apiVersion":"example.com/v1","kind":"Probe"}`)
	plain := admission.WithCustomDefaulter(runtime.NewScheme(), &zeroProbe{}, &zeroProbe{})
	return len(plain.Handler.Handle(context.Background(), req).Patches) > 0
}

// zeroProbe is an object with a field that is always written, and a defaulter
// that does nothing.
type zeroProbe struct {
	metav1.TypeMeta `json:",inline"`
	Zero            bool `json:"zero"`
}

func (p zeroProbe) DeepCopyObject() runtime.Object              { return &p }
func (zeroProbe) Default(context.Context, runtime.Object) error { return nil }

// addZeros writes each field that Go always encodes, such as false, "" or {}, in the
// new blocks of a result, as the plain defaulter does. The schema may require such a
// field, or have defaults inside it. stored is nil for a create, and defaulted says
// whether Default changes the request.
func (r *Ratchet) addZeros(ctx context.Context, result, stored *jsontree.Value, defaulted bool) *jsontree.Value {
	if !defaulted && !r.alwaysWritesZeros && !peek.WantsZeros(ctx) {
		return result
	}
	return r.addZerosAt(make(jsontree.Path, 0, 16), r.shape, result, stored)
}

func (c *config) addZerosAt(path jsontree.Path, s *fieldtype.Shape, v, stored *jsontree.Value) *jsontree.Value {
	if isScalar(s, v) || jsontree.Same(v, stored) {
		return v
	}
	if v.Kind() == jsontree.List {
		pairs := matchByMeaning(c.matcher(path, s), s, v.Items(), stored.Items())
		return v.Map(func(step jsontree.Step, item *jsontree.Value) *jsontree.Value {
			return c.addZerosAt(append(path, step), s.Child(step), item, stored.Item(pairs[step.Index]))
		})
	}
	inBody := func(key string) bool { return len(path) > 0 || !isMetadataOrStatus(key) }
	var added []jsontree.Member
	for _, key := range s.PrintedNames() {
		// A block that is stored without the field stays so, or sending its manifest
		// again would change it.
		storedWithout := stored != nil && stored.Get(key) == nil
		if v.Get(key) == nil && !storedWithout && inBody(key) {
			added = append(added, jsontree.Member{Key: key, Value: zeroOf(s.Field(key))})
		}
	}
	return v.Merge(added).Map(func(step jsontree.Step, child *jsontree.Value) *jsontree.Value {
		if !inBody(step.Key) {
			return child
		}
		return c.addZerosAt(append(path, step), s.Child(step), child, stored.Child(step))
	})
}

// zeroOf returns a field's zero value, or nil if that is null, which the API
// server would prune.
func zeroOf(field *fieldtype.Shape) *jsontree.Value {
	switch {
	case field.IsStructValue():
		return jsontree.NewObject(nil)
	case field.Zero.Kind() == jsontree.Null:
		return nil
	default:
		return field.Zero
	}
}
