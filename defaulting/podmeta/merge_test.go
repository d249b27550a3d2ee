package podmeta_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	metavalidation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kubeskew/skew/defaulting/podmeta"
	"github.com/kubeskew/skew/golden"
)

func TestMerge(t *testing.T) {
	type input struct {
		podmeta.Input
		Allow []string `json:"allow"`
		Deny  []string `json:"deny"`
	}
	golden.Run(t, "testdata/merge", golden.Typed(func(in input) (podmeta.Result, error) {
		return podmeta.Merge(in.Input, podmeta.Allow(in.Allow...), podmeta.Deny(in.Deny...))
	}))
}

func TestMergeAnnotationSize(t *testing.T) {
	const limit = 256 << 10
	sized := func(key string, size int) metav1.ObjectMeta {
		return metav1.ObjectMeta{Annotations: map[string]string{key: strings.Repeat("x", size-len(key))}}
	}
	for name, tc := range map[string]struct {
		in    podmeta.Input
		blame string
	}{
		"at the limit":       {podmeta.Input{Template: sized("t", limit-10), Owned: sized("o", 10)}, ""},
		"one byte over":      {podmeta.Input{Template: sized("t", limit-10), Owned: sized("o", 11)}, "Template.annotations.t"},
		"a parent's":         {podmeta.Input{Parents: []metav1.ObjectMeta{{}, sized("p", limit)}, Template: sized("t", 9)}, "Parents[1].annotations.p"},
		"the controller's":   {podmeta.Input{Owned: sized("o", limit+1)}, "Owned.annotations.o"},
		"overridden is gone": {podmeta.Input{Parents: []metav1.ObjectMeta{sized("t", 2*limit)}, Template: sized("t", 9)}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := podmeta.Merge(tc.in)
			var fieldErr *field.Error
			if tc.blame == "" && err != nil || tc.blame != "" && (!errors.As(err, &fieldErr) || fieldErr.Field != tc.blame || fieldErr.Type != field.ErrorTypeTooLong) {
				t.Errorf("error = %v, want the blame on %q", err, tc.blame)
			}
			if got.Annotations["t"] != tc.in.Template.Annotations["t"] || got.Annotations["o"] != tc.in.Owned.Annotations["o"] {
				t.Error("the result is incomplete")
			}
		})
	}
}

func TestApplyTo(t *testing.T) {
	result := podmeta.Result{Labels: map[string]string{"a": "1"}, Annotations: map[string]string{}}
	for _, dst := range []metav1.Object{&metav1.ObjectMeta{}, &unstructured.Unstructured{}} {
		dst.SetLabels(map[string]string{"old": ""})
		dst.SetAnnotations(map[string]string{"old": ""})
		result.ApplyTo(dst)
		if !maps.Equal(dst.GetLabels(), result.Labels) || dst.GetAnnotations() != nil {
			t.Errorf("%T has %v and %#v", dst, dst.GetLabels(), dst.GetAnnotations())
		}
		if clear(dst.GetLabels()); len(result.Labels) != 1 {
			t.Errorf("%T shares a map with the result", dst)
		}
	}
}

// metadata reads "a=1 @b=2" as the label a and the annotation b.
func metadata(text string) metav1.ObjectMeta {
	var m metav1.ObjectMeta
	for _, pair := range strings.Fields(text) {
		key, value, _ := strings.Cut(pair, "=")
		if key, ok := strings.CutPrefix(key, "@"); ok {
			metav1.SetMetaDataAnnotation(&m, key, value)
		} else {
			metav1.SetMetaDataLabel(&m, key, value)
		}
	}
	return m
}

// checkLaws holds for any layers, and any live child.
func checkLaws(t *testing.T, parent, template, owned, live string) {
	input := func() podmeta.Input {
		return podmeta.Input{Parents: []metav1.ObjectMeta{metadata(parent)}, Template: metadata(template), Owned: metadata(owned)}
	}
	in := input()
	got, err := podmeta.Merge(in)
	var pod metav1.ObjectMeta
	got.ApplyTo(&pod)

	// The template's keys and then the controller's are there, even with an error.
	want := metadata(template + " " + owned)
	for _, pair := range [][2]map[string]string{{want.Labels, got.Labels}, {want.Annotations, got.Annotations}} {
		for key, value := range pair[0] {
			if have, ok := pair[1][key]; !ok || have != value {
				t.Errorf("%q is %q, want %q", key, have, value)
			}
		}
	}
	if missing := podmeta.Missing(&in.Template, &pod); len(missing) > 0 {
		t.Errorf("missing: %v", missing)
	}
	refusals := append(metavalidation.ValidateLabels(got.Labels, nil), apivalidation.ValidateAnnotations(got.Annotations, nil)...)
	if (err == nil) != (len(refusals) == 0) {
		t.Errorf("error = %v, but the API server would say %v", err, refusals)
	}
	again, againErr := podmeta.Merge(in)
	if diff := cmp.Diff(got, again); diff != "" || fmt.Sprint(err) != fmt.Sprint(againErr) {
		t.Errorf("a second merge differs: %v, %v\n%s", err, againErr, diff)
	}
	if err == nil {
		checkSyncLaws(t, live, got)
	}
	for _, m := range []map[string]string{got.Labels, got.Annotations} {
		m["written"] = "later"
	}
	if diff := cmp.Diff(input(), in); diff != "" {
		t.Errorf("the input was changed or shared:\n%s", diff)
	}
}

func TestLaws(t *testing.T) {
	const seed = 1
	rng := rand.New(rand.NewPCG(seed, 0))
	keys := []string{"a", "b", "x.io/c", "helm.sh/chart", "@a", "@b", "@X.io/c", "@meta.helm.sh/release-name"}
	layer := func() (text string) {
		for range rng.IntN(4) {
			text += fmt.Sprintf("%s=%s ", keys[rng.IntN(len(keys))], []string{"", "1", "2"}[rng.IntN(3)])
		}
		return text + []string{"X.io/c=1", "a=-", "@/=1", 30: ""}[rng.IntN(31)]
	}
	for range 1000 {
		parent, template, owned, live := layer(), layer(), layer(), layer()
		if checkLaws(t, parent, template, owned, live); t.Failed() {
			t.Fatalf("seed %d: parent %q, template %q, owned %q, live %q", seed, parent, template, owned, live)
		}
	}
}

func FuzzMerge(f *testing.F) {
	f.Add("team=ml @meta.helm.sh/release-name=x", "app=mine @gke-gcsfuse/volumes=true", "app=web", "@kubectl.kubernetes.io/restartedAt=now app=old")
	f.Add("a=-", "@/=1", "a,b=", "")
	f.Fuzz(func(t *testing.T, parent, template, owned, live string) {
		checkLaws(t, parent, template, owned, live)
		checkLabelValue(t, template)
	})
}
