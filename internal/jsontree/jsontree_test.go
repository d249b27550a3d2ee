package jsontree_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/testing/jsontest"
)

func parse(t testing.TB, text string) *jsontree.Value {
	t.Helper()
	v, err := jsontree.ParseString(text)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func random(r *rand.Rand, depth int) any {
	return jsontest.Random(r, depth, nil, true, false, int64(0), int64(1<<62+1), 0.5, "", "a", "b", "<\x01>")
}

// checkParse holds the parser to the API server's decoder.
func checkParse(t *testing.T, data []byte) {
	var want any
	wantErr := utiljson.Unmarshal(data, &want)
	v, err := jsontree.Parse(data)
	if (err == nil) != (wantErr == nil) {
		t.Fatalf("Parse(%q) error = %v, but the API server's is %v", data, err, wantErr)
	}
	if err != nil {
		return
	}
	if diff := cmp.Diff(want, v.Go()); diff != "" {
		t.Fatalf("Parse(%q) (-want +got):\n%s", data, diff)
	}
	if v.Kind() == jsontree.Object {
		like := parse(t, `{"a":[1,"a",{}],"b":{"a":1},"name":"a","":0}`)
		if shared, err := jsontree.ParseObjectLike(data, like); err != nil || !cmp.Equal(want, shared.Go()) {
			t.Fatalf("ParseObjectLike(%q) = %s, %v", data, shared, err)
		}
	}
	for _, encoded := range [][]byte{v.JSON(), v.AppendCanonical(nil)} {
		if !jsontree.Equal(v, parse(t, string(encoded))) {
			t.Fatalf("%q encodes as %q, which means something else", data, encoded)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		``, `{`, `{"a"}`, `{"a":1,}`, `{"a":1 "b"}`, `[1 2]`, `[1,]`, `tru`, `-`, `01`, `1.`, `1e`, `1e999`, `"\x"`, `"\u12"`, "\"\n\"", `1 1`,
		`{"b":{"x":1},"a":2,"b":{"y":1}}`, ` [ -0, 1.0, 1E+3, 9223372036854775808, 1.5e300 ] `, `"\ud83d\ude00\ud83d\/"`, "\"\xff\"",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(checkParse)
}

func TestParseAgreesWithTheAPIServer(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		data, _ := json.Marshal(random(r, 4))
		checkParse(t, data)
		data[r.IntN(len(data))] = `{}[]",:\0e `[r.IntN(11)]
		checkParse(t, data)
	}
}

func TestParseObjectLimits(t *testing.T) {
	for want, data := range map[string]string{
		"levels deep":    strings.Repeat(`{"a":`, 100_000),
		"over the limit": `{"a":"` + strings.Repeat("x", jsontree.MaxObjectBytes) + `"}`,
		"found a list":   `[]`,
	} {
		if _, err := jsontree.ParseObject([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want one with %q", err, want)
		}
	}
}

func TestEditsKeepUntouchedBytes(t *testing.T) {
	const text = `{"b": {"z": 1.0, "y": "\u0041"}, "a": [1, {"k": 2}]}`
	v := parse(t, text)
	edited := v.WithAt(jsontree.Path{jsontree.Field("a"), jsontree.Index(1), jsontree.Field("k")}, nil).
		WithAt(jsontree.Fields("c", "d"), jsontree.NewInt(3)).
		Merge([]jsontree.Member{{Key: "e", Value: jsontree.NewString("x")}, {Key: "missing"}})
	if got, want := edited.String(), `{"a":[1,{}],"b":{"z": 1.0, "y": "\u0041"},"c":{"d":3},"e":"x"}`; got != want {
		t.Errorf("edited = %s, want %s", got, want)
	}
	if v.String() != text {
		t.Errorf("the original became %s", v)
	}
}

func TestDiffIsAPatch(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 3000 {
		a, _ := jsontree.From(map[string]any{"k": []any{random(r, 3), random(r, 3), random(r, 1)}})
		b, _ := jsontree.From(map[string]any{"k": []any{random(r, 3), random(r, 1)}})
		ops := []map[string]any{}
		for _, c := range jsontree.Diff(a, b) {
			op := map[string]any{"op": "replace", "path": c.Path.Pointer(), "value": c.To}
			if c.From == nil {
				op["op"] = "add"
			} else if c.To == nil {
				op["op"] = "remove"
			}
			ops = append(ops, op)
		}
		text, _ := json.Marshal(ops)
		patch, err := jsonpatch.DecodePatch(text)
		if err != nil {
			t.Fatal(err)
		}
		got, err := patch.Apply(a.JSON())
		if err != nil || !jsontree.Equal(parse(t, string(got)), b) {
			t.Fatalf("%s patched with %s = %s, %v; want %s", a, text, got, err, b)
		}
	}
}

func TestDiffByPosition(t *testing.T) {
	a, b := parse(t, `{"grown": [1], "same": [1], "swapped": [{"n": 1}, {"n": 2}]}`), parse(t, `{"grown": [1, 2], "same": [1], "swapped": [{"n": 2}, {"n": 1}]}`)
	var got []string
	for _, c := range jsontree.DiffByPosition(a, b) {
		got = append(got, c.Path.String())
	}
	if diff := cmp.Diff([]string{"grown", "swapped[0].n", "swapped[1].n"}, got); diff != "" {
		t.Errorf("changed paths (-want +got):\n%s", diff)
	}
}

func TestShortDiffHasOneChangeBelowDeepNesting(t *testing.T) {
	nested := func(leaves string) *jsontree.Value {
		return parse(t, strings.Repeat(`{"a":`, 100)+leaves+strings.Repeat(`}`, 100))
	}
	a, b := nested(`{"x":1,"y":1}`), nested(`{"x":2,"y":2}`)
	changes := jsontree.ShortDiff(a, b)
	if len(changes) != 1 || len(changes[0].Path) != jsontree.DeepNesting || !jsontree.Equal(a.WithAt(changes[0].Path, changes[0].To), b) {
		t.Errorf("got %v", changes)
	}
}

func FuzzPath(f *testing.F) {
	for _, seed := range []string{"spec.ports[*].num", `a["x y"][3]`, "metadata.labels[example.com/a]", ".a", "", "a..b", "a[", "a[]", `a["x`, "a]", "[0]x"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p := jsontree.Fields("spec", text) // any key can be spelled
		if parsed, err := jsontree.ParsePath(text); err == nil {
			p = append(parsed, p...)
		}
		if again, err := jsontree.ParsePath(p.String()); err != nil || !cmp.Equal(p, again) {
			t.Fatalf("%#v prints as %s, which parses as %#v, %v", p, p, again, err)
		}
	})
}

func TestParsePath(t *testing.T) {
	got, err := jsontree.ParsePath(`spec.ports[*].labels[a.io/b]["c d"][2]`)
	want := append(jsontree.Fields("spec", "ports"), jsontree.Each(), jsontree.Field("labels"), jsontree.Field("a.io/b"), jsontree.Field("c d"), jsontree.Index(2))
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Errorf("error %v (-want +got):\n%s", err, diff)
	}
	for _, bad := range []string{"", "a..b", "a.", "a[", "a[]", "a.*", "a b", `a["x]`} {
		if _, err := jsontree.ParsePath(bad); err == nil {
			t.Errorf("ParsePath(%q) succeeded", bad)
		}
	}
}

func TestMatch(t *testing.T) {
	edited := jsontree.Matcher{Edited: true}
	for _, c := range []struct {
		why  string
		m    jsontree.Matcher
		a, b string
		want jsontree.Pairs
	}{
		{why: "name is the default key", a: `[{"name":"a","x":1},{"name":"b"}]`, b: `[{"name":"b"},{"name":"a","x":2}]`, want: []int{1, 0}},
		{why: "different keys never pair", m: edited, a: `[{"name":"a","x":1}]`, b: `[{"name":"b","x":1}]`, want: []int{-1}},
		{why: "a key can have several fields", m: jsontree.Matcher{Keys: []string{"p", "q"}}, a: `[{"p":1,"q":1,"x":1},{"p":1,"q":2,"x":1}]`, b: `[{"p":1,"q":2}]`, want: []int{-1, 0}},
		{why: "content tells a shared key apart", a: `[{"name":"v","at":1},{"name":"v","at":2}]`, b: `[{"name":"v","at":2,"ro":true},{"name":"v","at":1,"ro":true}]`, want: []int{1, 0}},
		{why: "a shared key still pairs an edit", a: `[{"name":"v","at":1},{"name":"v","at":2}]`, b: `[{"name":"v","at":3},{"name":"v","at":2}]`, want: []int{0, 1}},
		{why: "an unset key falls to containment", a: `[{"name":"","do":"y"},{"do":"x"}]`, b: `[{"name":"r0","do":"x"},{"name":"r1","do":"y"}]`, want: []int{1, 0}},
		{why: "the closest container wins", a: `[{"x":1}]`, b: `[{"x":1,"y":1,"n":0},{"x":1,"n":1}]`, want: []int{1}},
		{why: "a default that makes twins moves nothing", a: `[{"x":1},{"x":1,"y":1}]`, b: `[{"x":1,"y":1},{"x":1,"y":1}]`, want: []int{0, 1}},
		{why: "order inside an item counts", a: `[{"l":[1,2]},{"l":[2,1]}]`, b: `[{"l":[2,1]},{"l":[1,2]}]`, want: []int{1, 0}},
		{why: "an edit is a new item by default", a: `[{"x":1,"y":1}]`, b: `[{"x":2,"y":1}]`, want: []int{-1}},
		{why: "likeness beats position", m: edited, a: `[{"x":1,"y":1},{"x":2,"y":2}]`, b: `[{"x":2,"y":3}]`, want: []int{-1, 0}},
		{why: "position among what is left", m: edited, a: `[{"x":1},{"x":2},{"x":3}]`, b: `[{"x":3},{"x":1},{"x":9}]`, want: []int{1, 2, 0}},
		{why: "an unchanged position beats order", m: edited, a: `[{"x":1},{"x":2},{"x":3}]`, b: `[{"x":2},{"x":8},{"x":9}]`, want: []int{1, 0, 2}},
	} {
		if got := c.m.Match(parse(t, c.a).Items(), parse(t, c.b).Items()); !cmp.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.why, got, c.want)
		}
	}
}

func TestMatchFindsShuffledItemsThatGrew(t *testing.T) {
	const n = 500
	want := jsontree.Pairs(rand.New(rand.NewPCG(3, 3)).Perm(n))
	a, b := make([]*jsontree.Value, n), make([]*jsontree.Value, n)
	for i, j := range want {
		a[i] = parse(t, fmt.Sprintf(`{"port":%d,"protocol":"TCP"}`, i))
		b[j] = a[i].With("weight", jsontree.NewInt(1))
	}
	if diff := cmp.Diff(want, jsontree.Matcher{}.Match(a, b)); diff != "" {
		t.Error(diff)
	}
}
