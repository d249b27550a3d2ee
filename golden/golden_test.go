package golden_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/golden"
)

// files maps the paths below a folder of cases to their contents.
type files map[string]string

func (f files) write(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range f {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func (f files) compare(t *testing.T, dir string) {
	t.Helper()
	got := files{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		got[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(f, got); diff != "" {
		t.Errorf("files (-want +got):\n%s", diff)
	}
}

// pair is a folder with the one case "c".
func pair(before, after string) files { return files{"c/before.yaml": before, "c/after.yaml": after} }

func (f files) with(name, text string) files {
	f = maps.Clone(f)
	f[name] = text
	return f
}

func echo(c golden.Case) (any, error) { return c.Before, nil }

func returning(result any, err error) func(golden.Case) (any, error) {
	return func(golden.Case) (any, error) { return result, err }
}

func setEnv(t *testing.T, update string) {
	t.Setenv("CI", "")
	t.Setenv("GOLDEN_UPDATE", update)
}

// A failure is a run that must fail.
type failure struct {
	files files
	fn    func(golden.Case) (any, error)
	opts  []golden.Option
	env   []string
	want  []string // Parts of the output.
}

// regenerating is for failures that regeneration must not paper over.
var regenerating = []string{"GOLDEN_UPDATE=1"}

// testFailures checks that each run fails, says why, and writes nothing. Run
// fails the test that calls it, so it is called in a child process.
func testFailures(t *testing.T, failures map[string]failure) {
	const dirVariable = "GOLDEN_TEST_FAILING_DIR"
	for name, f := range failures {
		t.Run(name, func(t *testing.T) {
			if dir := os.Getenv(dirVariable); dir != "" {
				golden.Run(t, dir, f.fn, f.opts...)
				return
			}
			dir := f.files.write(t)
			cmd := exec.Command(os.Args[0], "-test.run=^"+strings.ReplaceAll(t.Name(), "/", "$/^")+"$")
			if cover := flag.Lookup("test.gocoverdir"); cover != nil && cover.Value.String() != "" {
				cmd.Args = append(cmd.Args, "-test.gocoverdir="+cover.Value.String())
			}
			cmd.Env = append(append(os.Environ(), "CI=", "GOLDEN_UPDATE=", dirVariable+"="+dir), f.env...)
			out, err := cmd.CombinedOutput()
			if cmd.ProcessState.ExitCode() != 1 {
				t.Errorf("the run ended with %v, want a failed test:\n%s", err, out)
			}
			for _, want := range f.want {
				if !strings.Contains(string(out), want) {
					t.Errorf("the output lacks %q:\n%s", want, out)
				}
			}
			f.files.compare(t, dir)
		})
	}
}

func TestRun(t *testing.T) {
	var names []string
	golden.Run(t, "testdata/run", func(c golden.Case) (any, error) {
		names = append(names, c.Name)
		if c.Name == "error" {
			return nil, errors.New("first line \nsecond line")
		}
		return map[string]json.RawMessage{"before": c.Before, "stored": c.Stored}, nil
	})
	if diff := cmp.Diff([]string{"by-meaning", "error", "update"}, names); diff != "" {
		t.Errorf("cases run (-want +got):\n%s", diff)
	}
}

func TestRunResults(t *testing.T) {
	setEnv(t, "0")
	object := unstructured.Unstructured{Object: map[string]any{"kind": "A"}}
	for name, tc := range map[string]struct {
		result any
		after  string
	}{
		"bytes":                   {[]byte(`{"a": 1.0, "b": 1e19}`), "{a: 1, b: 10000000000000000000}"},
		"raw message":             {json.RawMessage(`[1e3, 0.50]`), "[1000, .5]"},
		"nil":                     {nil, "null"},
		"string":                  {"{}", `"{}"`},
		"unstructured":            {&object, "kind: A"},
		"unstructured as a value": {object, "kind: A"},
	} {
		t.Run(name, func(t *testing.T) { golden.Run(t, pair("{}", tc.after).write(t), returning(tc.result, nil)) })
	}
	t.Run("files saved on Windows", func(t *testing.T) {
		dir := files{"c/before.yaml": "\ufeffa: 1\r\n", "c/error.txt": "\ufeffone\r\ntwo\r\n"}.write(t)
		golden.Run(t, dir, returning(nil, errors.New("one\ntwo")))
	})
}

func TestAllowFiles(t *testing.T) {
	setEnv(t, "")
	dir := files{
		"README.md": "", ".DS_Store": "", "shared/crd.yaml": "",
		"c.md/before.yaml": "{}", "c.md/after.yaml": "hello", "c.md/note.md": "hello",
	}.write(t)
	golden.Run(t, dir, func(c golden.Case) (any, error) {
		note, err := os.ReadFile(filepath.Join(c.Dir, "note.md"))
		return string(note), err
	}, golden.AllowFiles("*.md"), golden.AllowFiles("shared"))
}

func TestRunFails(t *testing.T) {
	same, boom := pair("a: 1", "a: 1"), returning(nil, errors.New("boom"))
	long := strings.Repeat("x", 1000)
	many := map[string]int{}
	for i := range 60 {
		many[fmt.Sprint("k", i)] = i
	}
	testFailures(t, map[string]failure{
		"fields": {
			files: pair("spec: {ports: [{num: 1}, new], extra: null, size: '1'}", "spec: {ports: [{num: 2}], lost: {a: <b>}, size: 1}"),
			fn:    echo,
			want: []string{
				"spec.ports[0].num: want 2, got 1", `spec.ports[1]: want nothing, got "new"`, "spec.extra: want nothing, got null",
				`spec.lost: want {"a":"<b>"}, got nothing`, `spec.size: want 1, got "1"`,
				"GOLDEN_UPDATE=1 go test -run '^TestRunFails$/^fields$/^c$'",
			},
		},
		"int64":            {files: pair("a: 9007199254740992", "a: 9007199254740993"), fn: echo, want: []string{"want 9007199254740993, got 9007199254740992"}},
		"list order":       {files: pair("[a, b]", "[b, a]"), fn: echo, want: []string{"[0]: want"}},
		"inserted item":    {files: pair("[x, a, b]", "[a, b]"), fn: echo, want: []string{`[0]: want nothing, got "x"`}},
		"renamed item":     {files: pair("[{name: a}]", "[{name: b}]"), fn: echo, want: []string{`[0].name: want "b", got "a"`}},
		"root":             {files: pair("[]", "{}"), fn: echo, want: []string{"(root): want {}, got []"}},
		"long value":       {files: pair(long+"A"+long, long+"B"+long), fn: echo, want: []string{"want …x", "xAx", "xBx", "x…"}},
		"many differences": {files: pair("{}", "{}"), fn: returning(many, nil), want: []string{"and 10 more"}},
		"unexpected error": {files: same, fn: boom, want: []string{"expects a result; got the error: boom", "GOLDEN_UPDATE=1"}},
		"missing error":    {files: files{"c/before.yaml": "a: 1", "c/error.txt": "boom"}, fn: echo, want: []string{`expects the error "boom"; got the result: {"a":1}`}},
		"another error":    {files: files{"c/before.yaml": "{}", "c/error.txt": "bang"}, fn: boom, want: []string{"want: bang", "got:  boom"}},
		"empty error":      {files: files{"c/before.yaml": "{}", "c/error.txt": ""}, fn: boom, want: []string{"got:  boom"}},
		"both":             {files: same.with("c/error.txt", "boom"), fn: echo, want: []string{"has both"}},
		"neither":          {files: files{"c/before.yaml": "{}"}, fn: echo, want: []string{"has neither", "GOLDEN_UPDATE=1"}},
		"broken after":     {files: pair("{}", "a: 1\n\tb"), fn: echo, want: []string{"after.yaml: document 1 (line 1): line 2"}},
		"update in CI":     {files: pair("1", "2"), fn: echo, env: []string{"GOLDEN_UPDATE=1", "CI=true"}, want: []string{"refused when CI is set"}},
		"update misspelt":  {files: same, fn: echo, env: []string{"GOLDEN_UPDATE=please"}, want: []string{"set it to 1"}},
		"bad pattern":      {files: same, fn: echo, opts: []golden.Option{golden.AllowFiles("[")}, want: []string{`AllowFiles("[")`}},

		"no cases":       {files: files{}, fn: echo, env: regenerating, want: []string{"no cases"}},
		"stray at top":   {files: same.with("before.yaml", ""), fn: echo, env: regenerating, want: []string{"before.yaml: stray file"}},
		"stray in case":  {files: same.with("c/stored.yml", ""), fn: echo, env: regenerating, want: []string{"stored.yml: stray file"}},
		"no before":      {files: files{"c/after.yaml": "{}"}, fn: echo, env: regenerating, want: []string{"has no before.yaml"}},
		"broken stored":  {files: same.with("c/stored.yaml", "a\n---\nb"), fn: echo, env: regenerating, want: []string{"stored.yaml: document 2"}},
		"not JSON":       {files: same, fn: returning([]byte("a: 1"), nil), env: regenerating, want: []string{"is not JSON"}},
		"not marshaled":  {files: same, fn: returning(math.NaN(), nil), env: regenerating, want: []string{"is not JSON"}},
		"a huge number":  {files: same, fn: returning([]byte(`{"a":[1e999]}`), nil), env: regenerating, want: []string{"is not JSON"}},
		"panic":          {files: same, fn: func(golden.Case) (any, error) { panic("oops") }, env: regenerating, want: []string{"panicked: oops"}},
		"before changed": {files: same, env: regenerating, want: []string{"changed its input, Case.Before"}, fn: func(c golden.Case) (any, error) { c.Before[2] = 'b'; return c.Before, nil }},
		"stored changed": {files: same.with("c/stored.yaml", "a: 1"), env: regenerating, want: []string{"changed its input, Case.Stored"}, fn: func(c golden.Case) (any, error) { clear(c.Stored); return boom(c) }},
	})
}

func TestRegenerate(t *testing.T) {
	long := strings.Repeat("word ", 30) + "end"
	inputs := files{
		"new/before.yaml":     `{z: [{b: "on", a: "1.10"}], k10: 9007199254740993, k9: {}, text: "a\nb\n", long: ` + long + "}",
		"right/before.yaml":   "{a: 1, b: 2}",
		"right/after.yaml":    "# A comment survives.\n{b: 2, a: 1}",
		"wrong/before.yaml":   "a: 1",
		"failing/before.yaml": "{}",
		"fixed/before.yaml":   "a: 1",
	}
	dir := inputs.with("wrong/after.yaml", "a: [").with("failing/after.yaml", "{}").with("fixed/error.txt", "boom").write(t)
	want := inputs.with("wrong/after.yaml", "a: 1\n").with("failing/error.txt", "boom\n").with("fixed/after.yaml", "a: 1\n").
		with("new/after.yaml", "k10: 9007199254740993\nk9: {}\nlong: "+long+"\ntext: |\n  a\n  b\nz:\n- a: \"1.10\"\n  b: \"on\"\n")
	for _, update := range []string{"1", "1", ""} {
		setEnv(t, update)
		golden.Run(t, dir, func(c golden.Case) (any, error) {
			if c.Name == "failing" {
				return nil, errors.New("boom")
			}
			return c.Before, nil
		})
		want.compare(t, dir)
	}
}

func TestRegeneratedFilesPass(t *testing.T) {
	const seed = 1
	t.Log("seed", seed)
	rng := rand.New(rand.NewPCG(seed, 0))
	words := []string{"", "<<", "y", "No", "~", "1e3", "0o7", "1_0", "1:30", "2001-01-01", "---", "# a", " a", "a\n", "\n\ta", "a\r\n", "\x7f", "\u0085", "\ufeff", "é", "&a", "*a"}
	scalars := []any{nil, true, 0.1, 1e21, -1e-7, int64(math.MinInt64), uint64(math.MaxUint64), []any{}, map[string]any{}}
	word := func() string { return words[rng.IntN(len(words))] }
	var generate func(depth int) any
	generate = func(depth int) any {
		switch n := rng.IntN(4); {
		case depth > 0 && n == 0:
			return []any{generate(depth - 1), generate(depth - 1)}
		case depth > 0 && n == 1:
			return map[string]any{word(): generate(depth - 1), word(): generate(depth - 1)}
		case n == 2:
			return scalars[rng.IntN(len(scalars))]
		}
		return word()
	}
	inputs, results := files{}, map[string]any{}
	for i := range 200 {
		inputs[fmt.Sprint(i, "/before.yaml")], results[fmt.Sprint(i)] = "{}", generate(3)
	}
	dir := inputs.write(t)
	for _, update := range []string{"1", ""} {
		setEnv(t, update)
		golden.Run(t, dir, func(c golden.Case) (any, error) { return results[c.Name], nil })
	}
}

func TestNoFlagIsRegistered(t *testing.T) {
	flag.VisitAll(func(f *flag.Flag) {
		if !strings.HasPrefix(f.Name, "test.") {
			t.Errorf("flag -%s is registered", f.Name)
		}
	})
}
