package main

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"github.com/kubeskew/skew/golden"
)

const (
	v1, v2      = "testdata/v1.yaml", "testdata/v2.yaml"
	webhooks    = "testdata/webhooks.yaml"
	objectsFile = "testdata/objects.yaml"

	// asCommand makes the test binary act as skew, for what is read once a process.
	asCommand = "SKEW_TEST_AS_COMMAND"
)

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		os.Exit(run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	os.Exit(m.Run())
}

type outcome struct {
	Status int    `json:"status"`
	Stdout string `json:"stdout"`
	Stderr string `json:"stderr"`
}

func skew(stdin string, args ...string) outcome {
	var stdout, stderr strings.Builder
	status := run(context.Background(), args, strings.NewReader(stdin), &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

// edited returns a file's text, with each old text replaced by the new one.
func edited(t *testing.T, path string, oldnew ...string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.NewReplacer(oldnew...).Replace(string(data))
}

func TestCommands(t *testing.T) {
	golden.Run(t, "testdata/commands", func(c golden.Case) (any, error) {
		var in struct{ Args, Stdin string }
		if err := json.Unmarshal(c.Before, &in); err != nil {
			return nil, err
		}
		got := skew(in.Stdin, strings.Fields(in.Args)...)
		got.Stdout = withoutVersions(got.Stdout)
		return got, nil
	})
}

// withoutVersions takes out what differs from build to build.
func withoutVersions(text string) string {
	version, _ := versions()
	text = strings.ReplaceAll(text, version, "VERSION")
	return regexp.MustCompile(`("kubernetes": "|otherwise than )1\.\d+`).ReplaceAllString(text, "${1}VERSION")
}

func TestAcceptWritesTheList(t *testing.T) {
	path := filepath.Join(t.TempDir(), "v1.accepted")
	if got := skew("", "upgrade", "--from", v1, "--to", v2, objectsFile, "--accepted", path, "--accept"); got.Status != 0 {
		t.Fatalf("%+v", got)
	}
	if got, want := edited(t, path), edited(t, "testdata/changes.accepted"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if got := skew("", "upgrade", "--from", v1, "--to", v1, objectsFile, "--accepted", path); got.Status != 0 || !strings.Contains(got.Stderr, "matched nothing") {
		t.Errorf("with no change: %+v", got)
	}
}

func TestVariantsOfAManifestGiveTheSameResult(t *testing.T) {
	want := skew("", "audit", "--from", v1, v2)
	paths, err := filepath.Glob("testdata/variants/*")
	if err != nil || len(paths) == 0 || want.Status != 1 {
		t.Fatalf("variants %q, error %v, clean result %+v", paths, err, want)
	}
	for _, path := range append(paths, "testdata/variants") {
		if diff := cmp.Diff(want, skew("", "audit", "--from", v1, "--", path)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", path, diff)
		}
	}
	if diff := cmp.Diff(want, skew(edited(t, "testdata/variants/powershell.yaml"), "audit", "--from", v1, "-")); diff != "" {
		t.Errorf("UTF-16 on standard input (-want +got):\n%s", diff)
	}
}

func TestCouldNotCheck(t *testing.T) {
	const upgrade = "upgrade -o json --from " + v1 + " --to " + v2 + " "
	for _, tc := range []struct{ args, stdin, want string }{
		{"", "", "Usage:"},
		{"adit", "", `unknown command "adit"`},
		{"help adit", "", `unknown command "adit"`},
		{"version now", "", "takes no argument"},
		{"audit", "", "audit needs manifests"},
		{"audit --schema-only " + v1, "", `unknown flag: --schema-only; see "skew help audit"`},
		{"audit -strict " + v1, "", `in -strict; see "skew help audit"`},
		{"audit --\x1b[2J " + v1, "", `unknown flag: --\x1b[2J`},
		{"snapshot --kubeconfig missing.conf -namespace=demo " + v1, "", "as in --namespace demo"},
		{"adit --from " + v1, "", `unknown command "adit" for "skew": start with audit`},
		{"--", "", "no command is given"},
		{"audit -o yaml " + v1, "", "use text or json"},
		{"audit --from= " + v1, "", "give a file"},
		{"audit --from --strict " + v1, "", "give a file"},
		{"audit --ignore " + v1 + " " + v2, "", "is not an id"},
		{"audit --new-only " + v1, "", "add --from OLD"},
		{"audit -o json missing.yaml", "", "missing.yaml"},
		{"audit -- --strict", "", "--strict"},
		{"audit -o json -", "# nothing\n", "no CustomResourceDefinition in standard input"},
		{"audit --from " + objectsFile + " " + v1, "", "no CustomResourceDefinition in " + objectsFile},
		{"audit --from - -", edited(t, v1), "only once"},
		{"audit " + v1 + " " + v2, "", v2 + ": document 1 (line 1): the CRD widgets.example.com differs"},
		{"audit --fail-on warnings " + v1, "", `the closest is "warning"`},
		{"audit --kubernetes 2 " + v1, "", "give a version such as 1.31"},
		{"audit --set a=b " + v1, "", "no chart to apply to"},
		{"audit --values missing.yaml " + v1, "", "missing.yaml"},
		{"upgrade --cluster -A -n demo --to " + v1, "", "none of the others can be"},
		{"snapshot", "", "snapshot needs the manifests"},
		{"snapshot --kubeconfig missing.conf " + v1, "", "missing.conf"},
		{"snapshot --context= " + v1, "", "give a value"},
		{"upgrade --cluster --to " + v2 + " " + objectsFile, "", "leave out --from and the files"},
		{upgrade + "--context prod " + objectsFile, "", "add --cluster"},
		{"audit --exclude [ " + v1, "", "give a name or a pattern"},
		{"audit -", "apiVersion: v1\nkind: A\n---\na:\n\tb: 1", "standard input: document 2 (line 4): line 5"},
		{"audit " + webhooks + " -", "\n" + edited(t, v1, "storage: true", ""), "standard input: document 1 (line 2): spec.versions"},
		{"upgrade --from " + v1 + " " + objectsFile, "", "needs both --from OLD and --to NEW"},
		{upgrade, "", "upgrade needs objects"},
		{upgrade + v1, "", "no object to check in " + v1},
		{upgrade + "-", "kind: List\nitems: []", "no object to check in standard input"},
		{upgrade + "-", edited(t, objectsFile, "Widget", "Wigdet"), `no CRD for kind "Wigdet"`},
		{upgrade + "-", edited(t, objectsFile, "size: 1", "size: big"), "spec.size"},
		{upgrade + objectsFile + " --to -", edited(t, webhooks, "rules: [{", "rules: [3, {"), "standard input: document 1 (line 1)"},
		{upgrade + objectsFile + " --to-webhooks localhost:9443", "", "give a URL such as"},
		{upgrade + objectsFile + " --webhook-ca " + v1, "", "no server to apply to"},
	} {
		t.Run(tc.args, func(t *testing.T) {
			got := skew(tc.stdin, strings.Fields(tc.args)...)
			if got.Status != 2 || got.Stdout != "" || !strings.Contains(got.Stderr, tc.want) {
				t.Errorf("got %+v, want status 2, no stdout, and %q on stderr", got, tc.want)
			}
		})
	}
}

func TestManifestsCannotControlTheTerminal(t *testing.T) {
	const hostile = `\e[2J\u009b\u202e\r\nforged\U000e0001 ##[error]`
	name := `"w` + hostile + `"`
	for _, tc := range []struct{ args, stdin string }{
		{"audit --from - " + v2, edited(t, v1, "widgets.example.com", name)},
		{"audit --from - " + v2, edited(t, v1, "name: v1", "name: "+name)},
		{"audit --from - " + v2, edited(t, v1, "color", name)},
		{"audit -", edited(t, v1, "apiextensions.k8s.io/v1", name)},
		{"upgrade --from " + v1 + " --to " + v2 + " -", edited(t, objectsFile, "small", name)},
		{"upgrade --from " + v1 + " --to " + v2 + " -", edited(t, objectsFile, "example.com/v1", name)},
	} {
		for _, format := range formatNames() {
			got := skew(tc.stdin, append(strings.Fields(tc.args), "-o", format)...)
			all := got.Stdout + got.Stderr
			raw := strings.ContainsFunc(all, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) })
			if raw || strings.Contains(all, "##[") || strings.Contains(all, "\nforged") || !strings.Contains(all, "forged") {
				t.Errorf("%s -o %s printed %q, want the name escaped", tc.args, format, all)
			}
			if (format == "json" || format == "sarif") && got.Stdout != "" && !json.Valid([]byte(got.Stdout)) {
				t.Errorf("%s printed invalid JSON: %s", tc.args, got.Stdout)
			}
		}
	}
}

func TestHelp(t *testing.T) {
	for args, want := range map[string]string{
		"help": "skew version", "--help": "Examples:", "help audit": "--ignore", "audit x -h": "Examples:",
		"upgrade --help": "--to-webhooks", "version -h": "skew version",
	} {
		if got := skew("", strings.Fields(args)...); got.Status != 0 || got.Stderr != "" || !strings.Contains(got.Stdout, want) {
			t.Errorf("%s: got %+v, want help with %q", args, got, want)
		}
	}
}

func TestVersion(t *testing.T) {
	if got, want := skew("", "--version"), skew("", "version"); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := skew("", "version"); got.Status != 0 || !regexp.MustCompile(`^skew \S+ \(.*go.+\)\n$`).MatchString(got.Stdout) {
		t.Errorf("got %+v, want one line with a version", got)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestAReportThatWasNotWrittenIsNotClean(t *testing.T) {
	var stderr strings.Builder
	if status := run(t.Context(), []string{"audit", v1}, nil, fullDisk{}, &stderr); status != 2 || !strings.Contains(stderr.String(), "no space left") {
		t.Errorf("status %d and %q, want 2 and the cause", status, stderr.String())
	}
}

// The file is what a release stored. It is never regenerated.
func TestStoredFormat(t *testing.T) {
	const next = "# Source: a/templates/all.yaml\n{apiVersion: batch/v1, kind: Job, metadata: {name: a}}"
	got := skew(next, "audit", "-o", "json", "--from", "testdata/stored/installed.yaml", "-")
	for _, want := range []string{
		`"kubernetes": "1.29"`, "does not serve batch/v1", "the CRDs that the release drops", "so helm upgrade deletes the CRD", "Helm leaves it",
	} {
		if !strings.Contains(got.Stdout, want) {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
}
