package replay_test

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/golden/replay"
)

// No edit that is made up sets the one value that the new release refuses or drops.
func TestTheCallersEdits(t *testing.T) {
	t.Parallel()
	toSilver := func(obj *unstructured.Unstructured) { obj.Object["spec"] = map[string]any{"tier": "silver"} }
	const silver = `{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}, spec: {tier: silver}}`
	refuses := v1(tiered).deny(always, "silver", "spec.tier: Unsupported value")
	overwrites := v1(tiered).mutate(always, func(obj *unstructured.Unstructured) {
		if spec := obj.Object["spec"].(map[string]any); spec["tier"] == "silver" {
			spec["tier"] = "gold"
		}
	})
	for name, tc := range map[string]struct {
		from, to *operator
		want     string
	}{
		"refused":           {v1(tiered), refuses, replay.IDRefused},
		"without an effect": {v1(tiered), overwrites, replay.IDLost},
		"refused all along": {refuses, refuses, ""},
		"accepted":          {v1(tiered), v1(tiered), ""},
	} {
		for how, options := range map[string]replay.Options{
			"none": {}, "function": {Edits: []func(*unstructured.Unstructured){toSilver}}, "manifest": {Edited: []byte(silver)},
		} {
			report, err := options.Upgrade(t.Context(), tc.from.release("1"), tc.to.release("2"), object(`spec: {tier: gold}`))
			must(t, err)
			var got, want string
			for _, f := range report.Findings {
				got += f.ID + " " + f.Action + " " + f.Path
			}
			if how != "none" && tc.want != "" {
				want = tc.want + " spec edit spec.tier"
			}
			if got != want {
				t.Errorf("%s, %s: got %q, want %q", name, how, got, want)
			}
		}
	}
}

func TestAnEditedManifestOfNoObjectIsUnjudged(t *testing.T) {
	t.Parallel()
	r := v1(sized).release("1")
	options := replay.Options{Edited: []byte(`{apiVersion: example.com/v1, kind: Widget, metadata: {name: other}}`)}
	report, err := options.Upgrade(t.Context(), r, r, object(`spec: {size: 1}`))
	must(t, err)
	if len(report.Unjudged) != 1 || report.Unjudged[0].Object != "Widget other" {
		t.Errorf("got %v, want the manifest left unjudged", report.Unjudged)
	}
}

func TestBadOptions(t *testing.T) {
	t.Parallel()
	r := v1(sized).release("1")
	for want, options := range map[string]replay.Options{
		"Options.Edits[0]": {Edits: make([]func(*unstructured.Unstructured), 1)},
		"Options.Edited":   {Edited: []byte("a: [")},
		"Options.Ignore":   {Ignore: []string{"lost@"}},
	} {
		if _, err := options.Upgrade(t.Context(), r, r, object(`spec: {}`)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error that names %s", err, want)
		}
	}
}

func TestAMisspeltIDIsPointedOut(t *testing.T) {
	t.Parallel()
	report, err := replay.Options{Ignore: []string{"lots"}}.Upgrade(t.Context(), v1(tiered).release("1"), v1(sized).release("2"), object(`spec: {tier: gold}`))
	must(t, err)
	if len(report.Findings) != 1 || len(report.Notes) != 1 || !strings.Contains(report.Notes[0], `the closest is "lost"`) {
		t.Errorf("got findings %v and notes %q, want the finding and a note", report.Findings, report.Notes)
	}
}
