package conversion_test

import (
	"context"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/conversion/testdata/gadgets"
)

// In v1 these are plain bools, and in the hub pointers, whose false means something.
type flagsV1 struct {
	table `json:",inline"`
	Spec  struct {
		Size   int  `json:"size"`
		Paused bool `json:"paused,omitempty"`
	} `json:"spec"`
	Status struct {
		Ready  bool `json:"ready"`
		Synced bool `json:"synced"`
	} `json:"status"`
}

type flagsV2 struct {
	table `json:",inline"`
	Spec  struct {
		Size   int   `json:"size"`
		Paused *bool `json:"paused,omitempty"`
	} `json:"spec"`
	Status struct {
		Ready  *bool `json:"ready,omitempty"`
		Synced *bool `json:"synced,omitempty"`
	} `json:"status"`
}

// The backup was written by v1's Go type, which omits one false and adds another.
func TestImportKeepsAnExplicitFalse(t *testing.T) {
	s := runtime.NewScheme()
	s.AddKnownTypeWithName(gadgets.Kind.WithVersion("v1"), &flagsV1{})
	s.AddKnownTypeWithName(gadgets.Kind.WithVersion("v2"), &flagsV2{})
	c := must(conversion.FromScheme(s, gadgets.Kind, conversion.Hub("v2"), conversion.ImportAnnotation(conversionData),
		conversion.WithConvertFunc(func(_ context.Context, src, dst runtime.Object) error {
			err := gadgets.CopyAlike(dst, src)
			if hub, ok := dst.(*flagsV2); ok {
				for _, flag := range []**bool{&hub.Spec.Paused, &hub.Status.Ready, &hub.Status.Synced} {
					if !ptr.Deref(*flag, false) {
						*flag = nil
					}
				}
			}
			return err
		})))
	backup := gadget("v1", `spec: {size: 1}, status: {ready: false, synced: false}`)
	backup.SetAnnotations(map[string]string{conversionData: `{"spec":{"size":1,"paused":false},"status":{"ready":false}}`})
	hub := via(t, c, backup, "v2")
	hub.SetAnnotations(nil)
	assertSame(t, "v2", gadget("v2", `spec: {size: 1, paused: false}, status: {ready: false}`), hub)
}
