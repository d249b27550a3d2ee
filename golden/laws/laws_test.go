package laws_test

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
	clientscheme "k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/golden"
	"github.com/kubeskew/skew/golden/laws"
	"github.com/kubeskew/skew/internal/testing/ratchettest"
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

func firstSameAsPlainFailure(wrap func(admission.Handler) admission.Handler, steps []string, opts ...defaulting.Option) error {
	r := must(defaulting.New(&ratchettest.Widget{}, ratchettest.Defaults(steps...), opts...))
	return laws.FirstSameAsPlainFailure(r, wrap, ratchettest.Manifests)
}

func firstValidatorFailure(v defaulting.Validator[*ratchettest.Widget], wrap func(admission.Handler) admission.Handler) error {
	return laws.FirstValidatorFailure(must(defaulting.NewValidator(&ratchettest.Widget{}, v)), wrap, ratchettest.Manifests)
}

type firstErrorOnly struct{ ratchettest.Validator }

func (firstErrorOnly) ValidateUpdate(ctx context.Context, _, w *ratchettest.Widget) (admission.Warnings, error) {
	return nil, defaulting.Tightened(ctx, w, func(w *ratchettest.Widget) field.ErrorList {
		switch {
		case w.Spec.Image != "":
			return field.ErrorList{field.Forbidden(field.NewPath("spec", "image"), "")}
		case w.Spec.Cert != "":
			return field.ErrorList{field.Forbidden(field.NewPath("spec", "cert"), "")}
		default:
			return nil
		}
	}).ToAggregate()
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
		"ratchet-ignores-a-removal": func() error {
			return firstSameAsPlainFailure(nil, []string{"security", "tier"}, defaulting.WithoutRecord())
		},
		"ratchet-refuses-an-update": func() error {
			return firstSameAsPlainFailure(func(h admission.Handler) admission.Handler {
				return admission.HandlerFunc(func(ctx context.Context, req admission.Request) admission.Response {
					if req.Operation == admissionv1.Update {
						return admission.Denied("no")
					}
					return h.Handle(ctx, req)
				})
			}, nil)
		},
		"injects-after-defaulting-items": func() error { return firstSameAsPlainFailure(nil, []string{"pull", "sidecar"}) },
		"validator-needs-a-default": func() error {
			return firstValidatorFailure(ratchettest.Validator{Rules: []string{"needs-default"}}, nil)
		},
		"validator-stops-at-first-error": func() error { return firstValidatorFailure(firstErrorOnly{}, nil) },
		"validator-admits-everything": func() error {
			return firstValidatorFailure(ratchettest.Validator{Rules: []string{"image-on-list"}}, func(admission.Handler) admission.Handler {
				return admission.HandlerFunc(func(context.Context, admission.Request) admission.Response { return admission.Allowed("") })
			})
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
	golden.Run(t, "testdata/faults", func(c golden.Case) (any, error) { return "not caught", withoutLines(faults[c.Name]()) })
}

var sourceLine = regexp.MustCompile(`\S*/(\w+\.go):\d+`)

// withoutLines keeps a failure the same wherever the tests are, and as they grow.
func withoutLines(err error) error {
	if err == nil {
		return nil
	}
	return errors.New(sourceLine.ReplaceAllString(err.Error(), "$1:LINE"))
}

// clusterAPILike restores by index, and takes its annotation out of its input.
func clusterAPILike() *conversion.Converter {
	return converter(func(src *v2, dst *v1) error {
		metav1.SetMetaDataAnnotation(&dst.ObjectMeta, "stash", string(must(json.Marshal(src.Spec))))
		return nil
	}, func(src *v1, dst *v2) {
		var saved *spec[portV2]
		_ = json.Unmarshal([]byte(src.Annotations["stash"]), &saved)
		delete(src.Annotations, "stash")
		delete(dst.Annotations, "stash")
		if saved != nil && dst.Spec != nil {
			for i, port := range saved.Ports {
				dst.Spec.Ports[i].TLS = port.TLS
			}
		}
	})
}

func TestEachCauseIsReportedOnceAndCanBeAccepted(t *testing.T) {
	hint := regexp.MustCompile(`to accept it, add "(.*)" to Options.Ignore`)
	var options laws.Options
	failures := options.RoundTripFailures(clusterAPILike())
	for _, err := range failures {
		options.Ignore = append(options.Ignore, hint.FindStringSubmatch(err.Error())[1])
	}
	slices.Sort(options.Ignore)
	if want := []string{"edit=spec.ports", "input-changed=metadata.annotations.stash", "panic=laws_test.clusterAPILike"}; !slices.Equal(options.Ignore, want) {
		t.Fatalf("the failures name %q, want %q", options.Ignore, want)
	}
	if text := errors.Join(failures...).Error(); !strings.Contains(text, "restored by index") || !regexp.MustCompile(`\nat \S*laws_test.go:\d+\n`).MatchString(text) {
		t.Errorf("the failures lack the cause or the panic's line:\n%s", text)
	}
	if left := options.RoundTripFailures(clusterAPILike()); len(left) > 0 {
		t.Errorf("with all accepted: %v", left)
	}
	options.Ignore = options.Ignore[1:]
	if left := options.RoundTripFailures(clusterAPILike()); len(left) != 1 {
		t.Errorf("with all but one accepted: %v", left)
	}
	if err := errors.Join(laws.Options{Ignore: []string{"edits"}}.RoundTripFailures(clusterAPILike())...); err == nil || !strings.Contains(err.Error(), `no law has the id "edits"`) {
		t.Errorf("with a misspelt id: %v", err)
	}
}

// The defaulter decodes the old object itself, with a scheme that knows no example.com.
func FuzzDefaulterThatReadsTheOldObject(f *testing.F) {
	decoder := admission.NewDecoder(clientscheme.Scheme)
	laws.Ratchet(f, must(defaulting.New(&corev1.Pod{}, func(ctx context.Context, pod *corev1.Pod) error {
		if req := must(admission.RequestFromContext(ctx)); req.Operation == admissionv1.Update {
			if err := decoder.DecodeRaw(req.OldObject, &corev1.Pod{}); err != nil {
				return err
			}
		}
		pod.Spec.Hostname = cmp.Or(pod.Spec.Hostname, "host")
		return nil
	})))
}

// An API server always fills these in, so a handler need not test for them.
func TestRequestsAreComplete(t *testing.T) {
	r := must(defaulting.New(&corev1.Pod{}, func(ctx context.Context, _ *corev1.Pod) error {
		if req := must(admission.RequestFromContext(ctx)); *req.DryRun || req.RequestKind.Kind != "Pod" || req.RequestResource.Resource != "pods" {
			return errors.New("not a write of a Pod")
		}
		return nil
	}))
	if err := laws.FirstRatchetFailure(r); err != nil {
		t.Error(err)
	}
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

func TestBadArgumentsAreNamed(t *testing.T) {
	widgets := func(opts ...defaulting.Option) *defaulting.Ratchet {
		return must(defaulting.New(&ratchettest.Widget{}, ratchettest.Defaults(), opts...))
	}
	twoVersions := strings.Replace(string(ratchettest.Manifests), "  versions:\n", "  versions:\n  - name: v0\n", 1)
	for want, err := range map[string]error{
		"the ratchet is empty":         laws.FirstSameAsPlainFailure(nil, nil, ratchettest.Manifests),
		"CreateOnly differs":           laws.FirstSameAsPlainFailure(widgets(defaulting.CreateOnly()), nil, ratchettest.Manifests),
		`no CRD of the kind "Pod"`:     laws.FirstSameAsPlainFailure(ratchet(nil), nil, ratchettest.Manifests),
		"set APIVersion and Kind":      laws.FirstSameAsPlainFailure(widgets(), nil, []byte(twoVersions)),
		"with defaulting.NewValidator": laws.FirstValidatorFailure(widgets(), nil, ratchettest.Manifests),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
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
