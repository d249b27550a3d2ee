package consumer_test

import (
	"encoding/json"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/mod/modfile"
)

const jobSet = "sigs.k8s.io/jobset"

func TestVendorBesideJobSet(t *testing.T) {
	for _, version := range []string{"v0.10.1", "v0.12.0"} {
		t.Run(version, func(t *testing.T) {
			r := newRelease(t)
			dir, env := newOperator(t, version), r.fromGit(t)
			before := versions(t, dir)

			run(t, dir, env, "go", "get", library+"@"+r.version)
			run(t, dir, env, "go", "mod", "vendor")

			after := versions(t, dir)
			if after[library] != r.version {
				t.Errorf("go.mod requires the library at %q, want %s", after[library], r.version)
			}
			wantUnmoved(t, before, after)
			for _, heavy := range []string{"google.golang.org/grpc", "go.etcd.io", library + "/golden"} {
				if len(glob(t, filepath.Join(dir, "vendor", heavy))) > 0 {
					t.Errorf("%s was vendored", heavy)
				}
			}

			// Without -trimpath, the scratch folder's name would make every run a cold build.
			out := run(t, dir, []string{"GOPROXY=off"}, "go", "run", "-mod=vendor", "-trimpath", ".")
			var got map[string]any
			if err := json.Unmarshal([]byte(out), &got); err != nil {
				t.Fatalf("%v in %s", err, out)
			}
			defaulted := map[string]any{"suspend": true, "startupPolicy": map[string]any{"startupPolicyOrder": "AnyOrder"}}
			want := map[string]any{
				"created":       defaulted,
				"replacedNew":   defaulted,
				"replacedOlder": map[string]any{"suspend": true},
				"labels":        map[string]any{"team": "ml", "owner": "train"},
				"kind":          "Widget",
				"atLeast":       true,
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("the operator's output (-want +got):\n%s", diff)
			}
		})
	}
}

// make compat builds the library at these versions, so only the module files are looked at here.
func TestPlainControllerRuntimeMovesNoVersion(t *testing.T) {
	r := newRelease(t)
	dir, env := t.TempDir(), r.fromGit(t)
	use := func(packages ...string) {
		t.Helper()
		for _, pkg := range packages {
			write(t, filepath.Join(dir, path.Base(pkg)+".go"), fmt.Appendf(nil, "package operator\n\nimport _ %q\n", pkg))
		}
		run(t, dir, env, "go", "mod", "tidy")
	}
	write(t, filepath.Join(dir, "go.mod"), []byte("module example.com/operator\n\ngo 1.24.0\n\nrequire sigs.k8s.io/controller-runtime v0.22.1\n"))
	use("sigs.k8s.io/controller-runtime")
	before := versions(t, dir)

	run(t, dir, env, "go", "get", library+"@"+r.version)
	use(library+"/defaulting", library+"/defaulting/podmeta", library+"/semver")
	wantUnmoved(t, before, versions(t, dir))
	// go.sum has such a line for each module whose source go mod tidy has needed.
	if heavy := regexp.MustCompile(`(?m)^(go\.etcd\.io|google\.golang\.org/grpc)\S* [^/ ]+ `).Find(read(t, filepath.Join(dir, "go.sum"))); heavy != nil {
		t.Errorf("go mod tidy has downloaded %s", heavy)
	}

	use(library+"/conversion", library+"/golden/rollout", library+"/golden/laws")
	wantUnmoved(t, before, versions(t, dir))
}

func wantUnmoved(t *testing.T, before, after map[string]string) {
	t.Helper()
	for module, was := range before {
		if after[module] != was {
			t.Errorf("%s moved from %s to %q", module, was, after[module])
		}
	}
}

// newOperator makes a module that requires JobSet, and everything that JobSet
// requires at JobSet's own versions.
func newOperator(t *testing.T, version string) string {
	t.Helper()
	dir := t.TempDir()
	var source struct{ Dir string }
	if err := json.Unmarshal([]byte(run(t, dir, nil, "go", "mod", "download", "-json", jobSet+"@"+version)), &source); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"go.mod", "go.sum"} {
		write(t, filepath.Join(dir, name), read(t, filepath.Join(source.Dir, name)))
	}
	write(t, filepath.Join(dir, "main.go"), read(t, "testdata/operator/main.go"))
	run(t, dir, nil, "go", "mod", "edit", "-module=example.com/operator")
	run(t, dir, nil, "go", "get", jobSet+"@"+version)
	return dir
}

// versions maps "go" and each module in dir's go.mod to its version.
func versions(t *testing.T, dir string) map[string]string {
	t.Helper()
	path := filepath.Join(dir, "go.mod")
	file, err := modfile.ParseLax(path, read(t, path), nil)
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]string{"go": file.Go.Version}
	for _, require := range file.Require {
		all[require.Mod.Path] = require.Mod.Version
	}
	return all
}
