package podmeta_test

import (
	"maps"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubeskew/skew/defaulting/podmeta"
	"github.com/kubeskew/skew/golden"
)

func TestSync(t *testing.T) {
	type input struct {
		Live     metav1.ObjectMeta `json:"live"`
		Want     podmeta.Result    `json:"want"`
		LastKeys string            `json:"lastKeys"`
	}
	golden.Run(t, "testdata/sync", golden.Typed(func(in input) (map[string]any, error) {
		next, changed := podmeta.Sync(&in.Live, in.Want, in.LastKeys)
		return map[string]any{"next": next, "changed": changed, "keys": in.Want.Keys()}, nil
	}))
}

func TestLiveChildren(t *testing.T) {
	type input struct {
		Merged       podmeta.Result        `json:"merged"`
		Live         *metav1.ObjectMeta    `json:"live"`
		NewKeys      []string              `json:"newKeys"`
		LiveSelector *metav1.LabelSelector `json:"liveSelector"`
		Selector     *metav1.LabelSelector `json:"selector"`
	}
	golden.Run(t, "testdata/live", golden.Typed(func(in input) (map[string]any, error) {
		next, selector := in.Merged.NewChildrenOnly(in.Live, in.NewKeys...).KeepSelector(in.Live, in.LiveSelector, in.Selector)
		return map[string]any{"next": next, "selector": selector}, nil
	}))
}

func checkSyncLaws(t *testing.T, liveText string, want podmeta.Result) {
	live := metadata(liveText)
	first, _ := podmeta.Sync(&live, want, "")
	var synced metav1.ObjectMeta
	first.ApplyTo(&synced)
	if second, changed := podmeta.Sync(&synced, want, want.Keys()); changed || !cmp.Equal(first, second) {
		t.Errorf("not idempotent: changed = %t\n%s", changed, cmp.Diff(first, second))
	}

	// When the user removes every key, exactly the other parties' keys remain.
	last, _ := podmeta.Sync(&synced, podmeta.Result{}, want.Keys())
	others := metadata(liveText)
	maps.DeleteFunc(others.Labels, func(key, _ string) bool { _, ok := want.Labels[key]; return ok })
	maps.DeleteFunc(others.Annotations, func(key, _ string) bool { _, ok := want.Annotations[key]; return ok })
	// And those that no call takes from a live child.
	podmeta.Result{Labels: others.Labels, Annotations: others.Annotations}.ApplyTo(&synced)
	others = synced
	if !maps.Equal(last.Labels, others.Labels) || !maps.Equal(last.Annotations, others.Annotations) {
		t.Errorf("left with %v, want %v and %v", last, others.Labels, others.Annotations)
	}

	clear(first.Labels)
	clear(first.Annotations)
	if diff := cmp.Diff(metadata(liveText), live); diff != "" {
		t.Errorf("live was changed or shared:\n%s", diff)
	}
}

func TestMissing(t *testing.T) {
	type input struct {
		Template metav1.ObjectMeta `json:"template"`
		Pod      metav1.ObjectMeta `json:"pod"`
	}
	golden.Run(t, "testdata/missing", golden.Typed(func(in input) ([]string, error) {
		return podmeta.Missing(&in.Template, &in.Pod), nil
	}))
}

func TestNilIsEmpty(t *testing.T) {
	template := metav1.ObjectMeta{Labels: map[string]string{"team": "ml"}}
	want, err := podmeta.Merge(podmeta.Input{Template: template}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, none := range []metav1.Object{nil, (*corev1.PodTemplateSpec)(nil)} {
		if next, changed := podmeta.Sync(none, want, want.Keys()); !changed || !cmp.Equal(next, want) {
			t.Errorf("Sync(%#v) = %v, %t; want %v, true", none, next, changed, want)
		}
		if got := podmeta.Missing(&template, none); !cmp.Equal(got, []string{"metadata.labels.team"}) {
			t.Errorf("%#v lacks %q, want the one label", none, got)
		}
		if got := podmeta.Missing(none, &template); got != nil {
			t.Errorf("%#v has %q, want no key", none, got)
		}
		want.ApplyTo(none)
	}
}

// An earlier release made this child, and recorded the keys that it inherited.
func TestUpgradeOfTheLibraryRestartsNothing(t *testing.T) {
	const (
		inherited = "team=ml velero.io/restore-name=r1 @kopf.zalando.org/last-handled-configuration={} @policies.kyverno.io/last-applied-patches=p"
		restarted = " @kubectl.kubernetes.io/restartedAt=noon"
	)
	parent, made := metadata(inherited), metadata(inherited+restarted)
	lastKeys := podmeta.Result{Labels: parent.Labels, Annotations: parent.Annotations}.Keys()
	parent.Annotations["kopf.zalando.org/last-handled-configuration"] = "later"
	merged, err := podmeta.Merge(podmeta.Input{Parents: []metav1.ObjectMeta{parent}})
	if err != nil {
		t.Fatal(err)
	}
	take := func(live *metav1.ObjectMeta, r podmeta.Result) {
		live.Labels, live.Annotations = r.Labels, r.Annotations
	}
	for name, update := range map[string]func(live *metav1.ObjectMeta){
		"ApplyTo":         func(live *metav1.ObjectMeta) { merged.ApplyTo(live) },
		"NewChildrenOnly": func(live *metav1.ObjectMeta) { take(live, merged.NewChildrenOnly(live)) },
		"Sync": func(live *metav1.ObjectMeta) {
			next, _ := podmeta.Sync(live, merged, lastKeys)
			take(live, next)
		},
	} {
		live, fresh := *made.DeepCopy(), metav1.ObjectMeta{}
		update(&live)
		if diff := cmp.Diff(made, live); diff != "" {
			t.Errorf("%s changed the live child:\n%s", name, diff)
		}
		if update(&fresh); len(fresh.Labels) != 1 || len(fresh.Annotations) != 0 {
			t.Errorf("%s gave a new child %v and %v, want the team alone", name, fresh.Labels, fresh.Annotations)
		}
	}
}
