package release_test

import (
	"fmt"
	"testing"

	"github.com/kubeskew/skew/internal/release"
)

func TestDescriptionsAreLeftOut(t *testing.T) {
	const crd = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, spec: {versions: [{schema: {openAPIV3Schema: {properties: {%s}}}}]}}`
	for _, tc := range []struct{ why, field, schema, want string }{
		{"one decides nothing", "spec", "{description: text}", ""},
		{"a field may have that name", "description", "{type: string, description: text}", ""},
		{"the API server refuses one on metadata", "metadata", "{description: text}", "text"},
	} {
		r, err := release.Read("release", fmt.Appendf(nil, crd, tc.field+": "+tc.schema))
		if err != nil {
			t.Fatal(err)
		}
		field, isThere := r.CRDs[0].Object.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties[tc.field]
		if !isThere || field.Description != tc.want {
			t.Errorf("%s: the field is there: %t, with the description %q", tc.why, isThere, field.Description)
		}
	}
}
