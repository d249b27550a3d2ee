package laws_test

import (
	"context"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/golden/laws"
)

// queue has, in v1, a deprecated list of names beside the list that replaces it,
// and pointers for what are plain values in v2.
type queue[S any] struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	Spec              S `json:"spec,omitempty"`
}

func (*queue[S]) DeepCopyObject() runtime.Object { panic("nothing copies a queue") }

type queueV1 struct {
	Names  []string `json:"names,omitempty"`
	Checks []portV1 `json:"checks,omitempty"`
	Port   *int32   `json:"port,omitempty"`
	Paused *bool    `json:"paused,omitempty"`
}

type queueV2 struct {
	Checks []portV1 `json:"checks,omitempty"`
	Port   int32    `json:"port,omitempty"`
	Paused bool     `json:"paused,omitempty"`
}

// Neither a list that comes back under its new name, nor a zero that stays deleted,
// is a fault.
func FuzzRenamedListAndZeros(f *testing.F) {
	kind, s := schema.GroupKind{Group: "example.com", Kind: "Queue"}, runtime.NewScheme()
	s.AddKnownTypeWithName(kind.WithVersion("v1"), &queue[queueV1]{})
	s.AddKnownTypeWithName(kind.WithVersion("v2"), &queue[queueV2]{})
	laws.RoundTrip(f, must(conversion.FromScheme(s, kind, conversion.Hub("v2"), conversion.WithConvertFunc(func(_ context.Context, src, dst runtime.Object) error {
		copyAlike(dst, src)
		if old, ok := src.(*queue[queueV1]); ok && len(old.Spec.Names) > 0 {
			hub := dst.(*queue[queueV2])
			hub.Spec.Checks = nil
			for _, name := range old.Spec.Names {
				hub.Spec.Checks = append(hub.Spec.Checks, portV1{name})
			}
		}
		return nil
	}))), []byte("{apiVersion: example.com/v1, kind: Queue, metadata: {name: q}, spec: {names: [a, b], port: 0, paused: false}}"))
}
