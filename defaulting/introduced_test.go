package defaulting_test

import (
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/defaulting"
)

// In each case both objects have the same error, in the same words.
func TestWhichErrorsAreInherited(t *testing.T) {
	const (
		invalid, required = field.ErrorTypeInvalid, field.ErrorTypeRequired
		small, large      = `spec: {size: 1, items: [{name: a}]}`, `spec: {size: 2, items: [{name: a}]}`
	)
	for _, c := range []struct {
		why, stored, obj, path string
		kind                   field.ErrorType
		untyped, inherited     bool
	}{
		{why: "the field is absent in both", stored: small, obj: large, path: "spec.tier", kind: invalid, inherited: true},
		{why: "the path has the Go field's name", stored: small, obj: large, path: "spec.Items[0].name", kind: invalid, inherited: true},
		{why: "the type has no such field", stored: small, obj: large, path: "spec.nothing", kind: required},
		{why: "without a type, a field that is asked for exists", stored: small, obj: large, path: "spec.tier", kind: required, untyped: true, inherited: true},
		{why: "without a type, no other absent field does", stored: small, obj: large, path: "spec.tier", kind: invalid, untyped: true},
		{why: "the path lacks an index, and the list is unchanged", stored: small, obj: large, path: "spec.items.image", kind: required, untyped: true, inherited: true},
		{why: "the path lacks an index, and the list changes", stored: small, obj: `spec: {items: [{name: b}]}`, path: "spec.items.image", kind: required},
		{why: "the path has an index into a list that both lack", stored: small, obj: large, path: "spec.rules[0]", kind: required, inherited: true},
		{why: "the path leads into a status that changes", stored: `status: {ready: 1}`, obj: `status: {ready: 2}`, path: "status.nothing", kind: invalid},
		{why: "a map that loses a key may lack just that", stored: `spec: {selector: {a: b, c: d}}`, obj: `spec: {selector: {a: b}}`, path: "spec.selector", kind: required},
		{why: "an invalid list is another list without an item", stored: `spec: {args: [a, b]}`, obj: `spec: {args: [a]}`, path: "spec.args", kind: invalid},
		{why: "a block that loses a field may lack just that", stored: `spec: {network: {dns: true}}`, obj: `spec: {network: {}}`, path: "spec.network", kind: required},
		{why: "an item changes", stored: small, obj: `spec: {size: 1, items: [{name: a, pull: Never}]}`, path: "spec.items", kind: required},
		{why: "a list has fewer bytes but more items", stored: `spec: {args: [very-long]}`, obj: `spec: {args: [a, b]}`, path: "spec.args", kind: field.ErrorTypeTooLong},
	} {
		decode := func(text string) runtime.Object {
			var obj runtime.Object = &Widget{}
			if c.untyped {
				obj = &unstructured.Unstructured{}
			}
			if err := yaml.Unmarshal([]byte("kind: Widget\n"+text), obj); err != nil {
				t.Fatal(err)
			}
			return obj
		}
		errs := field.ErrorList{{Type: c.kind, Field: c.path}}
		if _, inherited, err := defaulting.Introduced(errs, errs, decode(c.obj), decode(c.stored)); err != nil || (len(inherited) == 1) != c.inherited {
			t.Errorf("%s: inherited %v, with error %v; want %v", c.why, inherited, err, c.inherited)
		}
	}
}

func TestNothingIsInheritedOnCreate(t *testing.T) {
	errs := field.ErrorList{field.Required(field.NewPath("spec", "tier"), "")}
	for _, stored := range []runtime.Object{nil, (*Widget)(nil)} {
		if introduced, _, err := defaulting.Introduced(errs, errs, &Widget{}, stored); len(introduced) != 1 || err != nil {
			t.Errorf("with %#v stored: introduced %v, with error %v", stored, introduced, err)
		}
	}
}
