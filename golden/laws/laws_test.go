package laws_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/golden"
	"github.com/kubeskew/skew/golden/laws"
)

type portV1 struct {
	Name string `json:"name"`
}

type portV2 struct {
	Name string `json:"name"`
	TLS  bool   `json:"tls,omitempty"`
}

type spec[P any] struct {
	Size  int32 `json:"size,omitempty"`
	Ports []P   `json:"ports,omitempty"`
}

type app[P any] struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	Spec              *spec[P] `json:"spec,omitempty"`
}

type (
	v1 = app[portV1]
	v2 = app[portV2]
)

func (a *app[P]) DeepCopyObject() runtime.Object {
	out := &app[P]{}
	copyAlike(out, a)
	return out
}

func copyAlike(dst, src any) { must(0, json.Unmarshal(must(json.Marshal(src)), dst)) }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// converter copies alike fields, and then lets down and up, which may be nil, do their worst.
func converter(down func(*v2, *v1) error, up func(*v1, *v2)) *conversion.Converter {
	kind, s := schema.GroupKind{Group: "example.com", Kind: "App"}, runtime.NewScheme()
	s.AddKnownTypeWithName(kind.WithVersion("v1"), &v1{})
	s.AddKnownTypeWithName(kind.WithVersion("v2"), &v2{})
	return must(conversion.FromScheme(s, kind, conversion.Hub("v2"), conversion.WithConvertFunc(func(_ context.Context, src, dst runtime.Object) error {
		copyAlike(dst, src)
		if old, ok := dst.(*v1); ok && down != nil {
			return down(src.(*v2), old)
		} else if !ok && up != nil {
			up(src.(*v1), dst.(*v2))
		}
		return nil
	})))
}

// stashing keeps the whole spec in an annotation, and restores from it by hand.
func stashing(restore func(saved, dst *spec[portV2])) *conversion.Converter {
	return converter(func(src *v2, dst *v1) error {
		metav1.SetMetaDataAnnotation(&dst.ObjectMeta, "stash", string(must(json.Marshal(src.Spec))))
		return nil
	}, func(_ *v1, dst *v2) {
		var saved *spec[portV2]
		_ = json.Unmarshal([]byte(dst.Annotations["stash"]), &saved)
		if delete(dst.Annotations, "stash"); saved != nil && dst.Spec != nil {
			restore(saved, dst.Spec)
		}
	})
}

func ratchet(fn func(*corev1.Pod) error, opts ...defaulting.Option) *defaulting.Ratchet {
	return must(defaulting.New(&corev1.Pod{}, func(_ context.Context, pod *corev1.Pod) error { return fn(pod) }, opts...))
}

// Each case is named after a planted fault, and pins what is printed for it.
func TestPlantedFaultsAreCaught(t *testing.T) {
	faults := map[string]func() error{
		"appends-each-time": func() error {
			return laws.FirstRatchetFailure(ratchet(func(pod *corev1.Pod) error {
				pod.Spec.Tolerations = append(pod.Spec.Tolerations, corev1.Toleration{Key: "gpu"})
				return nil
			}))
		},
		"derives-spec-from-labels": func() error {
			return laws.FirstRatchetFailure(ratchet(func(pod *corev1.Pod) error {
				pod.Spec.Hostname = fmt.Sprint("host", len(pod.Labels))
				return nil
			}))
		},
		"defaulter-panics": func() error {
			return laws.FirstRatchetFailure(ratchet(func(pod *corev1.Pod) error { pod.Spec.Containers[0].Image = "x"; return nil }))
		},
		"refuses-everything": func() error {
			return laws.FirstRatchetFailure(ratchet(func(*corev1.Pod) error { return errors.New("no client") }))
		},
		"restores-by-index": func() error {
			return laws.FirstRoundTripFailure(stashing(func(saved, dst *spec[portV2]) {
				for i := range min(len(saved.Ports), len(dst.Ports)) {
					dst.Ports[i].TLS = saved.Ports[i].TLS
				}
			}))
		},
		"restores-over-an-edit": func() error {
			return laws.FirstRoundTripFailure(stashing(func(saved, dst *spec[portV2]) { dst.Size = saved.Size }))
		},
		"restores-deleted-items": func() error {
			return laws.FirstRoundTripFailure(stashing(func(saved, dst *spec[portV2]) { dst.Ports = saved.Ports }))
		},
		"aliases-its-input": func() error {
			return laws.FirstRoundTripFailure(converter(func(src *v2, dst *v1) error {
				dst.ObjectMeta = src.ObjectMeta
				metav1.SetMetaDataAnnotation(&dst.ObjectMeta, "converted", "true")
				return nil
			}, nil))
		},
		"panics-on-missing-spec": func() error {
			return laws.FirstRoundTripFailure(converter(func(src *v2, dst *v1) error { dst.Spec.Size = src.Spec.Size; return nil }, nil))
		},
		"requires-spec": func() error {
			return laws.FirstRoundTripFailure(converter(func(src *v2, _ *v1) error {
				if src.Spec == nil {
					return errors.New("spec is required")
				}
				return nil
			}, nil))
		},
	}
	golden.Run(t, "testdata/faults", func(c golden.Case) (any, error) { return "not caught", faults[c.Name]() })
}

func TestUnsteadyConversionIsCaught(t *testing.T) {
	err := laws.FirstRoundTripFailure(converter(func(_ *v2, dst *v1) error {
		metav1.SetMetaDataAnnotation(&dst.ObjectMeta, "at", fmt.Sprint(rand.Uint64()))
		return nil
	}, nil))
	if err == nil || !strings.Contains(err.Error(), "deterministic\nfield: metadata.annotations.at") {
		t.Errorf("got %v", err)
	}
}

func TestBadSeedsAreNamed(t *testing.T) {
	for want, seed := range map[string]string{"seed 1 holds no object": "# none", "seed 1": "a: [", `say "Pod"`: "{apiVersion: v1, kind: Pod}"} {
		if err := laws.FirstRoundTripFailure(converter(nil, nil), []byte(seed)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func FuzzTypedConversion(f *testing.F) {
	refusesLarge := converter(func(src *v2, _ *v1) error {
		if src.Spec != nil && src.Spec.Size > 100 {
			return errors.New("too large for v1")
		}
		return nil
	}, nil)
	laws.RoundTrip(f, refusesLarge, []byte("{apiVersion: example.com/v2, kind: App, metadata: {name: a}, spec: {ports: [{name: a, tls: true}, {name: b}]}}"))
}

func FuzzPodDefaults(f *testing.F) {
	laws.Ratchet(f, ratchet(func(pod *corev1.Pod) error {
		metav1.SetMetaDataAnnotation(&pod.ObjectMeta, "stamp", fmt.Sprint(rand.Uint64()))
		if pod.Spec.Hostname == "" {
			pod.Spec.Hostname = fmt.Sprint("host", rand.Uint64())
		}
		if !slices.ContainsFunc(pod.Spec.Containers, func(c corev1.Container) bool { return c.Name == "proxy" }) {
			pod.Spec.Containers = slices.Insert(pod.Spec.Containers, 0, corev1.Container{Name: "proxy"})
		}
		if pod.Spec.SecurityContext == nil {
			pod.Spec.SecurityContext = &corev1.PodSecurityContext{SeccompProfile: &corev1.SeccompProfile{Type: "RuntimeDefault"}, SupplementalGroups: []int64{1}}
		}
		for i := range pod.Spec.Tolerations {
			if t := &pod.Spec.Tolerations[i]; t.Operator == "" {
				t.Operator = corev1.TolerationOpEqual
			}
		}
		return nil
	}, defaulting.AlwaysDefault("metadata.annotations.stamp")))
}
