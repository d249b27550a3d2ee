package conversion_test

import (
	"context"
	"encoding/base64"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/conversion/testdata/gadgets"
	"github.com/kubeskew/skew/golden"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func object(data []byte) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	return must(obj, utiljson.Unmarshal(must(yaml.YAMLToJSON(data)), &obj.Object))
}

// gadget returns an object of a version with the given YAML fields.
func gadget(version, fields string) *unstructured.Unstructured {
	return object(fmt.Appendf(nil, "{apiVersion: example.com/%s, kind: Gadget, metadata: {name: g}, %s}", version, fields))
}

// via converts obj through each of the versions in turn.
func via(t testing.TB, c *conversion.Converter, obj *unstructured.Unstructured, versions ...string) *unstructured.Unstructured {
	t.Helper()
	for _, version := range versions {
		before := obj.DeepCopy()
		out, err := c.Convert(t.Context(), obj, version)
		if err != nil {
			t.Fatal(err)
		}
		assertSame(t, "the input", before, obj)
		obj = out
	}
	return obj
}

func assertSame(t testing.TB, what string, want, got *unstructured.Unstructured) {
	t.Helper()
	if diff := cmp.Diff(want.Object, got.Object); diff != "" {
		t.Errorf("%s (-want +got):\n%.2000s", what, diff)
	}
}

func assertError(t testing.TB, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("error = %v, want one with %q", err, want)
	}
}

func versionOf(obj *unstructured.Unstructured) string { return obj.GroupVersionKind().Version }

// Each case converts to the version that its name ends in, and must come back whole.
func TestConvert(t *testing.T) {
	gadgets.EachConverter(t, func(t *testing.T, c *conversion.Converter) {
		golden.Run(t, "testdata/convert", func(in golden.Case) (any, error) {
			obj := object(in.Before)
			out, err := c.Convert(t.Context(), obj, in.Name[len(in.Name)-2:])
			if err != nil {
				return nil, err
			}
			if obj.Object["metadata"] == nil {
				obj.Object["metadata"] = map[string]any{}
			}
			assertSame(t, in.Name+" there and back", obj, via(t, c, out, versionOf(obj)))
			return out, nil
		})
	})
}

// In each case a client reads stored.yaml in an older version, and writes
// before.yaml with the annotations that it read.
func TestEdit(t *testing.T) {
	gadgets.EachConverter(t, func(t *testing.T, c *conversion.Converter) {
		golden.Run(t, "testdata/edit", func(in golden.Case) (any, error) {
			stored, edited := object(in.Stored), object(in.Before)
			edited.SetAnnotations(via(t, c, stored, versionOf(edited)).GetAnnotations())
			return c.Convert(t.Context(), edited, versionOf(stored))
		})
	})
}

// These are annotations as releases have stored them. Add to them; never change one.
func TestStoredFormat(t *testing.T) {
	gadgets.EachConverter(t, func(t *testing.T, c *conversion.Converter) {
		golden.Run(t, "testdata/stored", func(in golden.Case) (any, error) { return c.Convert(t.Context(), object(in.Before), "v2") })
	})
}

func TestEveryRouteGivesTheSameObject(t *testing.T) {
	gadgets.EachConverter(t, func(t *testing.T, c *conversion.Converter) {
		obj := gadget("v3", `spec: {shards: 2, legacy: x, tier: gold, timeout: 90s, endpoints: [{port: 1, tls: true}]}`)
		assertSame(t, "v1", via(t, c, obj, "v1"), via(t, c, obj, "v2", "v1"))
		assertSame(t, "v3", obj, via(t, c, obj, "v1", "v2", "v1", "v3", "v3"))
	})
}

func TestVersionsShareAFieldThatTheHubLacks(t *testing.T) {
	assertSame(t, "v3", gadget("v3", `spec: {legacy: x}`), via(t, gadgets.FromCRD(), gadget("v1", `spec: {legacy: x}`), "v2", "v3"))
}

func TestEntriesSurviveAChangeOfHub(t *testing.T) {
	obj := gadget("v2", `spec: {tier: gold, endpoints: [{port: 1, tls: true}]}`)
	var moves []conversion.Option
	for _, v := range []string{"v2", "v3"} {
		moves = append(moves, conversion.Move(v, "spec.endpoints[*].port", "spec.ports[*].num"))
	}
	stored := via(t, must(conversion.FromCRD(gadgets.CRD(), append(moves, conversion.Hub("v1"))...)), obj, "v1")
	assertSame(t, "under the new hub", obj, via(t, gadgets.FromCRD(), stored, "v2"))

	// The same for Go types: v3 held a field while it was the hub.
	withFunc := func(hub string) *conversion.Converter {
		s := runtime.NewScheme()
		type plain struct{ gadgets.V3 }
		type other struct{ gadgets.V3 }
		s.AddKnownTypeWithName(gadgets.Kind.WithVersion("v1"), &gadgets.V1{})
		s.AddKnownTypeWithName(gadgets.Kind.WithVersion("v2"), &plain{})
		s.AddKnownTypeWithName(gadgets.Kind.WithVersion("v3"), &other{})
		return must(conversion.FromScheme(s, gadgets.Kind, conversion.Hub(hub),
			conversion.WithConvertFunc(func(_ context.Context, src, dst runtime.Object) error { return gadgets.CopyAlike(dst, src) })))
	}
	obj = gadget("v2", `spec: {size: 1, shards: 3}`)
	assertSame(t, "under the new Hub type", obj, via(t, withFunc("v2"), via(t, withFunc("v3"), obj, "v1"), "v2"))
}

func TestEditedAnnotationsRestoreNothing(t *testing.T) {
	gadgets.EachConverter(t, func(t *testing.T, c *conversion.Converter) {
		for _, damage := range []func(string) string{
			func(s string) string { return strings.Replace(s, "gold", "lead", 1) },
			func(s string) string { return s[:len(s)/2] },
			func(s string) string { return "1z" + s[1:] },
			func(s string) string { return "x" + s },
			func(string) string { return "" },
		} {
			old := via(t, c, gadget("v2", `spec: {size: 1, tier: gold}`), "v1")
			annotations := old.GetAnnotations()
			for key, value := range annotations {
				annotations[key] = damage(value)
			}
			old.SetAnnotations(annotations)
			assertSame(t, fmt.Sprint(annotations), gadget("v2", `spec: {size: 1}`), via(t, c, old, "v2"))
		}
	})
}

func noise(n int) string {
	data := make([]byte, n*3/4)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	return base64.StdEncoding.EncodeToString(data)
}

func TestLargeValues(t *testing.T) {
	gadgets.EachConverter(t, func(t *testing.T, c *conversion.Converter) {
		obj := gadget("v2", `spec: {tier: gold, blob: `+strings.Repeat("abc", 100<<10)+`}`)
		if n := len(via(t, c, obj, "v1").GetAnnotations()); n != 2 {
			t.Errorf("a compressible value made %d annotations, want one for each leaf", n)
		}
		assertSame(t, "compressed", obj, via(t, c, obj, "v1", "v2"))

		obj = manyItems(4000)
		if n := len(via(t, c, obj, "v1").GetAnnotations()); n != 1 {
			t.Errorf("8,000 leaves made %d annotations, want them packed", n)
		}
		assertSame(t, "packed", obj, via(t, c, obj, "v1", "v2"))

		for _, blob := range []string{noise(300 << 10), strings.Repeat("a", 9<<20)} {
			obj = gadget("v2", `spec: {tier: gold}`)
			obj.Object["spec"].(map[string]any)["blob"] = blob
			_, err := c.Convert(t.Context(), obj, "v1")
			assertError(t, err, `Gadget "g" from v2 to v1: spec.blob`)
		}
	})
}

// manyItems returns an object with a keyed and a keyless list of n items, each with a kept leaf.
func manyItems(n int) *unstructured.Unstructured {
	var endpoints, rules []any
	for i := range int64(n) {
		endpoints = append(endpoints, map[string]any{"port": i + 1, "tls": true})
		rules = append(rules, map[string]any{"match": fmt.Sprint("m", i), "action": "allow", "weight": i%7 + 1})
	}
	obj := gadget("v2", "")
	obj.Object["spec"] = map[string]any{"endpoints": endpoints, "rules": rules}
	return obj
}

func TestKeptValuesFollowShuffledItems(t *testing.T) {
	gadgets.EachConverter(t, func(t *testing.T, c *conversion.Converter) {
		for seed := range uint64(20) {
			edit := func(obj *unstructured.Unstructured, lists ...string) *unstructured.Unstructured {
				r, spec := rand.New(rand.NewPCG(seed, 0)), obj.Object["spec"].(map[string]any)
				for _, name := range lists {
					items := spec[name].([]any)
					r.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
					spec[name] = items[r.IntN(len(items)):]
				}
				return obj
			}
			old := edit(via(t, c, manyItems(40), "v1"), "ports", "rules")
			assertSame(t, fmt.Sprint("seed ", seed), edit(manyItems(40), "endpoints", "rules"), via(t, c, old, "v2"))
		}
	})
}

func TestConvertErrors(t *testing.T) {
	gadgets.EachConverter(t, func(t *testing.T, c *conversion.Converter) {
		for _, bad := range []struct {
			obj           *unstructured.Unstructured
			version, want string
		}{
			{nil, "v1", "empty object"},
			{gadget("v2", ""), "example.com/v1", `no version "example.com/v1"; use one of v1, v2, v3`},
			{gadget("v9", ""), "v1", `no version "v9"`},
			{object([]byte(`{apiVersion: v1, kind: Pod}`)), "v1", `say "Pod"`},
			{&unstructured.Unstructured{Object: map[string]any{"spec": func() {}}}, "v1", "unsupported type"},
			{gadget("v2", `spec: {mode: Error}`), "v1", "no such mode"},
			{gadget("v2", `spec: {mode: Panic}`), "v1", "panicked: no such mode"},
			{gadget("v2", `spec: {timeout: soon}`), "v1", "spec.timeout"},
		} {
			_, err := c.Convert(t.Context(), bad.obj, bad.version)
			assertError(t, err, bad.want)
		}
	})
	_, err := new(conversion.Converter).Convert(t.Context(), gadget("v1", ""), "v2")
	assertError(t, err, "make it with FromCRD")
}

func TestConcurrentUse(t *testing.T) {
	gadgets.EachConverter(t, func(t *testing.T, c *conversion.Converter) {
		obj := manyItems(5)
		want := via(t, c, obj, "v1").GetAnnotations()
		var wg sync.WaitGroup
		for range 64 {
			wg.Add(1)
			go func() {
				defer wg.Done()
				if got, err := c.Convert(t.Context(), obj, "v1"); err != nil || !maps.Equal(got.GetAnnotations(), want) {
					t.Errorf("got %v, %v", got, err)
				}
			}()
		}
		wg.Wait()
	})
}
