package manifest_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/internal/release/manifest"
)

// allocated returns the MiB that f allocates, freed or not.
func allocated(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return (after.TotalAlloc - before.TotalAlloc) >> 20
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestEndlessInputIsRefused(t *testing.T) {
	var err error
	used := allocated(func() { _, err = manifest.ReadAll("f", endless{}) })
	if err == nil || !strings.Contains(err.Error(), "f: longer than 256 MiB") || used > 350 {
		t.Errorf("got %v after %d MiB, want the limit named after little more than it", err, used)
	}
}

func TestDenseInputIsRefusedUnparsed(t *testing.T) {
	ones := strings.Repeat("1,", 5<<20) + "1"
	for name, text := range map[string]string{
		"flow YAML":       aYAML + "a: [" + ones + "]",
		"block YAML":      aYAML + "a:\n" + strings.Repeat("- 1\n", 2500<<10),
		"JSON":            `{"apiVersion":"v1","kind":"A","a":[` + ones + `]}`,
		"in a YAML list":  "kind: List\nitems:\n- a: [" + ones + "]",
		"in a JSON list":  `{"kind":"List","items":[{"a":[` + ones + `]}]}`,
		"as a YAML list":  "kind: List\nitems:\n" + strings.Repeat("- 1\n", 2500<<10),
		"in the metadata": `{"kind":"AList","items":[],"metadata":{"name":"a","a":[` + ones + `]}}`,
	} {
		var err error
		used := allocated(func() { _, err = manifest.Read("f", []byte(text)) })
		if err == nil || !strings.Contains(err.Error(), "more than 1000000 values") || used > 200 {
			t.Errorf("%s: got %.200v after %d MiB, want the limit named after under 200", name, err, used)
		}
	}
}

// A long list is converted item by item, which must change nothing.
func TestLongListReadsAsItsItemsDo(t *testing.T) {
	const seed = 1
	rng := rand.New(rand.NewPCG(seed, 0))
	texts := []string{"plain", "- a\n- b\n", "items:\n- kind: A", "# no comment\n\n", "kept\n\n\n", strings.Repeat("folded - ", 300)}
	var items []any
	var want []string
	for i := range 3000 {
		item := map[string]any{"apiVersion": "v1", "kind": "A", "items": []any{i, texts[rng.IntN(len(texts))]}, "z": texts[rng.IntN(len(texts))]}
		text, _ := yaml.Marshal(item)
		data, _ := yaml.YAMLToJSON(text)
		items, want = append(items, item), append(want, string(data))
	}
	sequence, _ := yaml.Marshal(items)
	indented := "  " + strings.ReplaceAll(strings.TrimSuffix(string(sequence), "\n"), "\n", "\n  ") + "\n"
	for name, text := range map[string]string{
		"as kubectl prints it": fmt.Sprintf("apiVersion: v1\nitems:\n%skind: List\nmetadata:\n  resourceVersion: \"\"\n", sequence),
		"indented":             "kind: List\nitems:\n# all\n" + indented,
		"CRLF":                 strings.ReplaceAll("kind: List\nitems:\n"+string(sequence), "\n", "\r\n"),
		"with an alias":        "kind: List\nv: &v v1\nitems:\n" + strings.ReplaceAll(string(sequence), "apiVersion: v1", "apiVersion: *v"),
	} {
		if len(text) < 1<<20 {
			t.Fatalf("%s: %d bytes are not a long list", name, len(text))
		}
		docs, err := manifest.Read("f", []byte(text))
		var got []string
		for _, doc := range docs {
			got = append(got, string(doc.JSON))
		}
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("seed %d, %s: error %v, (-want +got):\n%.2000s", seed, name, err, diff)
		}
	}
}

func TestListMayHoldMoreValuesThanOneObject(t *testing.T) {
	item := "- {apiVersion: v1, kind: A, text: '" + strings.Repeat(",", 100_000) + "'}\n"
	docs, err := manifest.Read("f", []byte("kind: List\nitems:\n"+strings.Repeat(item, 11)))
	if err != nil || len(docs) != 11 {
		t.Errorf("got %d objects and %v, want 11", len(docs), err)
	}
	_, err = manifest.Read("f", []byte("kind: List\nitems:\n"+strings.Repeat(item, 11)+"- a: b: c\n"))
	if err == nil || !strings.Contains(err.Error(), "line 14") {
		t.Errorf("got %v, want the line of the broken item", err)
	}
}
