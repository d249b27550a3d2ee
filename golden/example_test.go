package golden_test

import (
	"context"
	"fmt"
	"strings"

	"gomodules.xyz/jsonpatch/v2"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/golden"
)

// In a test, pass the adapted function to Run. Here it is called as Run would.
func ExampleTyped() {
	fn := golden.Typed(func(words []string) (string, error) {
		return strings.Join(words, "-"), nil
	})
	fmt.Println(fn(golden.Case{Before: []byte(`["a", "b"]`)}))
	// Output: a-b <nil>
}

// In a test, pass the adapted handler to Run. Here it is called as Run would.
func ExampleAdmission() {
	fn := golden.Admission(admission.HandlerFunc(func(_ context.Context, req admission.Request) admission.Response {
		return admission.Patched("", jsonpatch.NewOperation("add", "/last", req.Operation))
	}))
	widget := []byte(`{"apiVersion":"example.com/v1","kind":"Widget"}`)
	after, err := fn(golden.Case{Before: widget, Stored: widget})
	fmt.Printf("%s %v\n", after, err)
	// Output: {"apiVersion":"example.com/v1","kind":"Widget","last":"UPDATE"} <nil>
}
