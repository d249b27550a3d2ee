package manifest_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/internal/release/manifest"
)

const (
	aYAML = "apiVersion: v1\nkind: A\nsize: 9007199254740993\n"
	bYAML = "apiVersion: v1\nkind: B\ntext: |\n  é\n  ---\n"
	aJSON = `{"apiVersion":"v1","kind":"A","size":9007199254740993}`
	bJSON = `{"apiVersion":"v1","kind":"B","text":"é\n---\n"}`
	both  = aYAML + "---\n" + bYAML
)

func utf16(order unicode.Endianness, bom unicode.BOMPolicy, s string) string {
	out, err := unicode.UTF16(order, bom).NewEncoder().String(s)
	if err != nil {
		panic(err)
	}
	return out
}

// spellings all hold the objects A and B.
var spellings = map[string]string{
	"plain":             both,
	"helm template":     "---\n# Source: a.yaml\n" + aYAML + "---\n# Source: off.yaml\n\n--- # next\n" + bYAML + "---\n",
	"null document":     aYAML + "---\nnull\n---\n" + bYAML,
	"markers":           "%YAML 1.1\n---\n" + aYAML + "...\n---\n...\n---\n" + bYAML + "...\n",
	"CRLF":              strings.ReplaceAll(both, "\n", "\r\n"),
	"CRLF twice":        strings.ReplaceAll(aYAML, "\n", "\r\r\n") + "---\r\r\n" + bYAML,
	"no last newline":   strings.TrimSuffix(both, "\n"),
	"BOM":               "\ufeff" + both,
	"joined with BOMs":  "\ufeff---\n" + aYAML + "---\n\ufeff" + bYAML,
	"CR in a comment":   aYAML + "---\n# b\r" + strings.ReplaceAll(bYAML, "\n", "\r"),
	"long last line":    aYAML + "---\n" + fmt.Sprintf("%4096s", bJSON),
	"UTF-16LE":          utf16(unicode.LittleEndian, unicode.UseBOM, strings.ReplaceAll(both, "\n", "\r\n")),
	"UTF-16BE":          utf16(unicode.BigEndian, unicode.UseBOM, both),
	"concatenated JSON": aJSON + bJSON,
	"JSON with tabs":    strings.ReplaceAll("\n"+aJSON+"\n"+bJSON, ",", ",\n\t"),
	"JSON with CR":      "{\r\"kind\": \"List\",\r\"items\": [" + aJSON + ",\r" + bJSON + "]}\r",
	"JSON, then YAML":   aJSON + " # a comment\n---\n" + bYAML,
	"flow YAML":         "{apiVersion: v1, kind: A, size: 9007199254740993}\n---\n" + bJSON,
	"List":              `{"apiVersion":"v1","kind":"List","items":[` + aJSON + `,{"kind":"List","items":[` + bJSON + `]}]}`,
	"typed list":        "apiVersion: v1\nkind: AList\nitems:\n- size: 9007199254740993\n---\nkind: List\n---\n" + bYAML,
	"merge keys":        "kind: List\nbase: &v {apiVersion: v1, kind: B}\nitems:\n- {<<: *v, kind: A, size: 9007199254740993}\n- {<<: *v, text: \"é\\n---\\n\"}\n",
}

func TestReadSpellings(t *testing.T) {
	for name, text := range spellings {
		t.Run(name, func(t *testing.T) {
			docs, err := manifest.Read("f", []byte(text))
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			for _, d := range docs {
				got = append(got, string(d.JSON))
			}
			if diff := cmp.Diff([]string{aJSON, bJSON}, got); diff != "" {
				t.Fatalf("(-want +got):\n%s", diff)
			}
			if got := docs[0].Object().Object["size"]; got != int64(9007199254740993) {
				t.Errorf("size = %#v, want the exact int64", got)
			}
		})
	}
}

func TestReadSources(t *testing.T) {
	text := "# header\n---\n\n" + aYAML + "---\n---\n" + aJSON + "\n\n" + bJSON + "\n---\n" +
		"kind: List\nitems: [" + aJSON + "]\n---\n" +
		// Neither of these is a list.
		"{apiVersion: v1, kind: AccessList, metadata: {name: x}, items: [1]}\n---\n{apiVersion: v1, kind: Cart, items: [1]}"
	docs, err := manifest.Read("f", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, d := range docs {
		got = append(got, d.Source.String())
	}
	want := []string{
		"f: document 1 (line 4)", "f: document 2 (line 9)", "f: document 3 (line 11)",
		"f: document 4 (line 13), items[0]", "f: document 5 (line 16)", "f: document 6 (line 18)",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestReadErrors(t *testing.T) {
	laughs := "a0: &a0 [x, x]\n"
	for i := range 80 {
		laughs += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	megabytes := func(n int) string {
		return "a: &a " + strings.Repeat("x", 1<<20) + "\nb: [" + strings.Repeat("*a,", n) + "]\n"
	}
	const first = aYAML + "---\n"
	for name, tc := range map[string]struct{ text, want string }{
		"tab":              {first + "a:\n\tb: 1\n", "f: document 2 (line 5): line 6: invalid YAML: found character that cannot start any token; indent with spaces"},
		"indentation":      {first + "a:\n  b: 1\n c: 2\n", "f: document 2 (line 5): line 7: invalid YAML"},
		"beside an anchor": {first + "a: &x 1\nb: c: d\n", "f: document 2 (line 5): line 6: invalid YAML"},
		"no-break space":   {"a:\u00a01\nb: 2", "a colon and a plain space"},
		"dropped text":     {first + "  a: 1\nb: 2\n", "line 6: invalid YAML: did not find expected <document start>: text after the end"},
		"separator":        {aYAML + "--- a: 1\n", `f: document 2 (line 4): only a comment may follow "---"`},
		"JSON":             {aJSON + "\n\n{\n\"a\" 1}", "f: document 2 (line 3): line 4: invalid JSON"},
		"truncated JSON":   {"{\n\"a\": 1,\n\"b\"", "f: document 1 (line 1): line 3: invalid JSON"},
		"flow YAML":        {"{a: 1,\n b: [}", "line 2: invalid YAML"},
		"template":         {"name: {{ .Values.name }}", "render it first"},
		"no kind":          {first + "apiVersion: v1", "f: document 2 (line 5): not a Kubernetes object: set kind"},
		"no apiVersion":    {"kind: List\nitems: [{kind: A}]", "items[0]: not a Kubernetes object: set apiVersion"},
		"prose":            {"404: [Not Found]\n---\nhello", "not a Kubernetes object"},
		"sequence":         {"- a", "want a mapping"},
		"items":            {"kind: List\nitems: 3", "items must be a sequence"},
		"null key":         {"~: 1", "a key is null"},
		"clashing keys":    {"a: [{1: x, '1': z}]", `two keys both read as "1"`},
		"infinity":         {"a: .inf", "put the value in quotes"},
		"number":           {`{"a": 1e999}`, "f: document 1 (line 1)"},
		"UTF-16, no BOM":   {utf16(unicode.LittleEndian, unicode.IgnoreBOM, both), "save the file as UTF-8"},
		"CR":               {strings.ReplaceAll(both, "\n", "\r"), "f: document 1 (line 1): a line ends in a carriage return (CR) alone"},
		"BOM before ---":   {aYAML + "\ufeff---\n" + bYAML, "f: document 1 (line 1): line 5: invalid YAML"},
		"Markdown":         {"```yaml\n" + aYAML + "```\n", "f: document 1 (line 1): this is a Markdown code fence"},
		"JSON comment":     {"// note\n" + aJSON, "has // comments"},
		"many aliases":     {laughs, "aliases expand to more than 16 MiB"},
		"long aliases":     {megabytes(2000), "aliases expand"},
		"aliases add up":   {aYAML + megabytes(9) + "---\n" + megabytes(9), "document 2 (line 7): invalid YAML: aliases expand"},
		"alias cycle":      {"a: &a [*a]", "contains itself"},
		"deep JSON":        {strings.Repeat(`{"a":`, 100000), "exceeded max depth"},
		"deep YAML":        {strings.Repeat("- ", 100000), "exceeded max depth"},
		"deep mixture":     {strings.Repeat("- ", 9000) + strings.Repeat("[", 2000) + strings.Repeat("]", 2000), "nested more than 10000 deep"},
		"deep lists":       {strings.Repeat("{kind: List, items: [", 40) + strings.Repeat("]}", 40), "lists are nested"},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := manifest.Read("f", []byte(tc.text)); err == nil || !strings.Contains(err.Error(), tc.want) {
				t.Errorf("error = %v, want one with %q", err, tc.want)
			}
		})
	}
}

func TestScanGoesOnAfterAProblem(t *testing.T) {
	text := "--- hunter2\n" + aYAML + "--- hunter2\r\n\r\n" + aJSON + "\n---\na: *hunter2\n---\n" + aYAML + "---hunter2"
	docs, problems := manifest.Scan("f", []byte(text))
	var objects, broken []int
	for _, doc := range docs {
		objects = append(objects, doc.Source.Line)
	}
	for _, p := range problems {
		broken = append(broken, p.Source.Line)
		if strings.Contains(p.Err.Error(), "hunter2") {
			t.Errorf("the error repeats a value: %v", p.Err)
		}
	}
	if diff := cmp.Diff([][]int{{2, 7, 11}, {1, 5, 9, 14}}, [][]int{objects, broken}); diff != "" {
		t.Errorf("the lines of objects and of problems (-want +got):\n%s", diff)
	}

	_, problems = manifest.Scan("f", []byte("---\n"+strings.Repeat("---\n[\n--- x\n[\n", 20)))
	if len(problems) != 20 || !strings.HasSuffix(problems[19].Err.Error(), "the rest of the file was not read") {
		t.Errorf("got %v, want 20 problems, and the rest given up", problems)
	}
}

func TestToJSON(t *testing.T) {
	for text, want := range map[string]string{
		"# c\n---\n- 1\n- yes\n---\n": "[1,true]",
		"null":                        "null",
		"'3.10'":                      `"3.10"`,
		"{\"b\": 1,\n\t\"a\": 2}":     `{"a":2,"b":1}`,
		"# nothing\n":                 "f: holds no document; write {} for an empty object",
		"a\n---\nb":                   "f: document 2 (line 3): only one document is allowed here; move this one to a file of its own",
		"a: *b":                       "f: document 1 (line 1): invalid YAML: an alias has no anchor; quote a value that starts with *",
	} {
		got, err := manifest.ToJSON("f", []byte(text))
		if err != nil {
			got = []byte(err.Error())
		}
		if string(got) != want {
			t.Errorf("ToJSON(%q) = %s, want %s", text, got, want)
		}
	}
}

// sigs.k8s.io/yaml is what kubectl converts with.
func TestToJSONAgreesWithKubectl(t *testing.T) {
	const seed = 1
	rng := rand.New(rand.NewPCG(seed, 0))
	scalars := strings.Fields(`a yes No on 1 -7 0x1f 0644 1_000 1.0 4.20 1e3 2001-01-01 1:30 "1.5" '<&>' é 9223372036854775807`)
	keys := append([]string{".inf", "-.inf", ".nan", "1e300", "0.1234567891"}, scalars...)
	var generate func(depth int) string
	generate = func(depth int) string {
		switch n := rng.IntN(4); {
		case depth == 0 || n == 0:
			return scalars[rng.IntN(len(scalars))]
		case n == 1:
			return "[" + generate(depth-1) + ", ~, " + generate(depth-1) + "]"
		}
		return "{" + keys[rng.IntN(len(keys))] + ": " + generate(depth-1) + ", z: " + generate(depth-1) + "}"
	}
	for range 500 {
		text := []byte("key: " + generate(3))
		want, err := yaml.YAMLToJSON(text)
		if err != nil {
			t.Fatalf("seed %d: %s: %v", seed, text, err)
		}
		if got, err := manifest.ToJSON("f", text); err != nil || string(got) != string(want) {
			t.Fatalf("seed %d: ToJSON(%s) = %s, %v; want %s", seed, text, got, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range spellings {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		docs, err := manifest.Read("f", data)
		if err != nil && !strings.HasPrefix(err.Error(), "f: ") {
			t.Fatalf("the error does not name the file: %v", err)
		}
		for _, d := range docs {
			again, err := manifest.Read("f", d.JSON)
			if err != nil || len(again) != 1 {
				t.Fatalf("reading %s again: %d objects, %v", d.JSON, len(again), err)
			}
			// Through JSON, since 1.0 is written as 1 and read back as an integer.
			var want map[string]any
			data, _ := json.Marshal(d.Object().Object)
			if err := utiljson.Unmarshal(data, &want); err != nil {
				t.Fatal(err)
			}
			// go-cmp takes exponential time on the nested lists that a fuzzer makes.
			if !reflect.DeepEqual(want, again[0].Object().Object) {
				t.Fatalf("JSON is %s, but Object is %s", d.JSON, data)
			}
		}
	})
}
